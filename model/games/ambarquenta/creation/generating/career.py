"""Social Rank, occupation and age."""

from collections.abc import Callable, Iterable, Sequence

from model.engine.fields import Cell
from model.engine.rules_data import Row, check_name
from model.engine.sheet import Sheet
from model.games.ambarquenta import named, optional_rules
from model.games.ambarquenta.character import ability_levels, attributes, origin, standing
from model.games.ambarquenta.checks.abilities import ability_checks
from model.games.ambarquenta.checks.origin import origin_checks
from model.games.ambarquenta.checks.packages import needs_of_package, unmet_by_people, unmet_for_package
from model.games.ambarquenta.creation import careers, occupations, requisites
from model.games.ambarquenta.creation.generating.customs import is_shunned
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.creation.requisite_conditions import SAME_LEVEL, has_own
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext
from model.games.ambarquenta.rulebook import data
from model.games.game import Check

# Before the middle of the Third Age, this is enough for the pure-blooded (p. 48).
RANK_OF_THE_PURE_BLOODED = 3
# Of a concept's occupations that are open to a people, the first few are drawn from.
LIKELY_OCCUPATIONS = 3
# A horse takes the wealth of this rank.
RANK_OF_A_RIDER = 2
HIGHEST_RANK = 10
# Anyone may choose these, but unasked they go to one sex.
USUAL_SEX = {
    check_name(name, occupations.PACKAGES, "occupation"): sex
    for name, sex in (("Midwife", "female"), ("Lady", "female"), ("Courtesan", "female"), ("Lord", "male"))
}


def wants_more_rank(needs: Iterable[requisites.Need]) -> bool:
    return any(need.bounds_social_rank(">=") for need in needs)


def packages_for(draft: Draft, occupation: str) -> list[Row]:
    """The package, after any other that it rests on."""
    army = origin.people_row(draft.sheet)["army"]
    levels = occupations.PACKAGES[occupation]
    names = [level["level"] for level in levels]
    is_trained = draft.sheet[attributes.method] != "NPC" and "Journeyman" in names
    own = {"name": occupation, "level": "Journeyman" if is_trained else names[0]}
    needs = levels[0]["requisites"]
    if packages := requisites.arguments_of("package", needs):
        units, level = packages[0]
        fitting = [unit for unit in units.split("|") if unit.split()[-1] == occupation.split()[-1]]
        return [{"name": (fitting or units.split("|"))[0], "level": level}, own]
    if armies := requisites.arguments_of("unit", needs):
        wanted, level = armies[0]
        units_of_army = [
            name
            for name in (*draft.concept.occupations, *occupations.PACKAGES)
            if occupations.PACKAGES[name][0]["army"] == (army if wanted == "any" else wanted)
            and occupations.PACKAGES[name][0]["kind"] == "military"
        ]
        return [{"name": units_of_army[0], "level": own["level"] if level == SAME_LEVEL else level}, own]
    knights = [row["name"] for row in data("occupations") if row["army"] == army and row["level"] == "Knight"]
    if knights and requisites.arguments_of("knight", needs):
        # A knight's training leaves picks for no more than the first level of another.
        return [*packages_for(draft, knights[0]), {**own, "level": names[0]}]
    return [own]


def meet_requisites(draft: Draft, package: Row) -> None:
    """Takes the edges that a package asks for, and rises to the Social Rank that it or they need."""
    for (edge,) in requisites.arguments_of("own", package["requisites"]):
        if not has_own(RequisiteContext(draft.sheet), edge):
            draft.edit(draft.document.with_added(ability_levels.table, {"name": edge}))
        of_edge = ability_levels.book.entries[edge.lower()]["requisites"]
        rise_while(draft, lambda sheet, needed=of_edge: requisites.needs(RequisiteContext(sheet), needed))
    rise_while(draft, lambda sheet: needs_of_package(sheet, package))


def rise_while(draft: Draft, needs: Callable[..., Iterable[requisites.Need]]) -> None:
    for rank in range(draft.sheet[origin.social_rank] + 1, HIGHEST_RANK + 1):
        if not wants_more_rank(needs(draft.sheet)):
            return
        draft.set({origin.social_rank: rank})


def take_packages(draft: Draft, packages: Sequence[Row]) -> None:
    draft.edit(draft.document.with_added(occupations.table, *packages))
    for package in packages:
        meet_requisites(draft, occupations.levels_taken(package["name"], package["level"])[-1])


def package_requisite_checks(sheet: Sheet) -> list[Check]:
    highest = (level for row in range(sheet.size(occupations.table)) for level in careers.levels(sheet, row)[-1:])
    return [Check(need, Cell(origin.social_rank)) for level in highest for need in unmet_for_package(sheet, level)]


def is_open_occupation(sheet: Sheet, occupation: str) -> bool:
    """Another army's units may be allowed, but are not offered."""
    package = occupations.PACKAGES[occupation][0]
    return package["army"] in ("", origin.people_row(sheet)["army"]) and not unmet_by_people(sheet, package)


def is_customary(sheet: Sheet, occupation: str) -> bool:
    if USUAL_SEX.get(occupation, sheet[origin.sex]) != sheet[origin.sex]:
        return False
    edges = requisites.arguments_of("own", occupations.PACKAGES[occupation][0]["requisites"])
    return not any(is_shunned(sheet, name) for name in (occupation, *(edge for (edge,) in edges)))


def choose_occupation(draft: Draft) -> None:
    sheet = draft.sheet
    # The enemy races do without (p. 348).
    is_enemy = origin.people_row(sheet)["player_use"] == "npc"
    if sheet.size(occupations.table) or not sheet[optional_rules.use_occupations] or is_enemy:
        return
    fitting = [
        name for name in draft.concept.occupations if is_open_occupation(sheet, name) and is_customary(sheet, name)
    ]
    likely = draft.loosely(fitting[:LIKELY_OCCUPATIONS], LIKELY_OCCUPATIONS + 1)
    for name in (*likely, *fitting[LIKELY_OCCUPATIONS:][:2]):
        take_packages(draft, packages_for(draft, name))
        is_rank_changed = sheet[origin.social_rank] and draft.sheet[origin.social_rank] != sheet[origin.social_rank]
        if is_rank_changed:
            draft.sheet = sheet
        elif draft.kept_since(sheet, package_requisite_checks, ability_checks, origin_checks):
            return


def take_least_rank(draft: Draft) -> None:
    least = min(origin.people_row(draft.sheet)["least_rank"], RANK_OF_THE_PURE_BLOODED)
    if draft.sheet[origin.social_rank] == 0 < least:
        draft.attempt(draft.document.with_values({origin.social_rank: least}))


def choose_rank(draft: Draft) -> None:
    """Wealth follows the rank, so once that is rolled the rank stays."""
    sheet = draft.sheet
    if not sheet[origin.social_rank] and not sheet[standing.wealth_roll]:
        is_rider = any(slot.name == named.RIDE for _, slot in occupations.held_slots(draft.document))
        wished = draft.concept.social_rank - (sheet[attributes.method] == "NPC" and draft.concept.social_rank > 1)
        for rank in range(max(wished, RANK_OF_A_RIDER * is_rider), 0, -1):
            document = draft.document.with_values({origin.social_rank: rank})
            if draft.attempt(document, package_requisite_checks, ability_checks, origin_checks):
                return
