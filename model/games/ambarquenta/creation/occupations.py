"""Occupation packages and the ranks that they grant (Appendix A, pp. 320-335)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from model.engine.document import Document
from model.engine.rules_data import Row, check_references, split_list
from model.engine.sheet import Sheet
from model.engine.value_types import TALLY, TEXT, WHOLE, Choice, Numeric
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character.skill_names import LEARNABLE, SKILL_NAMES, book, book_skill, parent_of
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.creation import paper
from model.games.ambarquenta.rulebook import data, rules

USUAL_WAGE_SHARE = CONSTANTS.journeymans_share_of_the_wage_in_percent
CAVEAT = "The workbook cannot follow a change here. Import it into Ambarquenta to bring ranks and picks up to date."

check_references((row for row in data("occupation_grants") if row["grant"] == "skill"), "name", book.names)
PACKAGES: dict[str, list[Row]] = {}
for package_level in data("occupations"):
    PACKAGES.setdefault(package_level["name"], []).append(package_level)


class Slot(NamedTuple):
    """One skill or edge of a package, with the ranks of all the levels taken."""

    entry: str
    name: str
    specialty: str
    ranks: int
    choice: str
    is_edge: bool
    # What may stand in its place: skills of these categories and this difficulty.
    swap_categories: str = ""
    difficulty: str = ""
    # Whether its ranks may be spread over two skills.
    is_spread: bool = False

    @property
    def is_open(self) -> bool:
        """Whether the player must name a sub-skill before the ranks can be given."""
        return not self.is_edge and ":" not in self.name and book_skill(self.name)["kind"] != "normal"


def levels_taken(name: str, level: str) -> list[Row]:
    """All levels up to `level`; the first alone if it names none of them."""
    levels = PACKAGES.get(name, [])
    names = [row["level"] for row in levels]
    return levels[: names.index(level) + 1 if level in names else 1]


@cache
def slots(name: str, level: str) -> list[Slot]:
    taken = {row["level"] for row in levels_taken(name, level)}
    found: dict[int, Slot] = {}
    for row in data("occupation_grants"):
        if row["occupation"] == name and row["level"] in taken:
            skill = f"{row['name']}: {row['sub_skill']}" if row["sub_skill"] else row["name"]
            first = Slot(f"{row['slot']}. {skill}", skill, row["specialty"], 0, row["choice"], row["grant"] == "edge")
            first = first._replace(
                swap_categories=row["swap_categories"], difficulty=row["difficulty"], is_spread=bool(row["spread"])
            )
            slot = found.get(row["slot"], first)
            found[row["slot"]] = slot._replace(ranks=slot.ranks + row["ranks"])
    return list(found.values())


def offered_levels(sheet: Sheet, row: int) -> Sequence[str]:
    return [level["level"] for level in PACKAGES.get(sheet.get(table["name"], row), ())]


def slot_of(document: Document, choice: Row) -> Slot | None:
    return next(
        (
            slot
            for name, slot in held_slots(document)
            if (name, slot.entry) == (choice.get("occupation"), choice.get("entry"))
        ),
        None,
    )


def offered_skills(sheet: Sheet, row: int) -> Sequence[str]:
    slot = slot_of(sheet.document, sheet.document.rows(choices)[row])
    if slot is None or slot.swap_categories:
        return LEARNABLE
    return [name for name in LEARNABLE if parent_of(name) == parent_of(slot.name)]


table = rules.table("occupations", "Occupations")
table.input(
    "name",
    "Occupation",
    Choice(options=tuple(PACKAGES), open=True),
    page=320,
    page_of=lambda name: PACKAGES[name][0]["page"] if name in PACKAGES else None,
)
LEVELS = ("", "Novice", "Apprentice", "Journeyman", "Master", "Grand Master", "Knight", "Option")
table.input("level", "Level", Choice(options=LEVELS, offer=offered_levels), help="The highest level taken.")
wage_share = table.input(
    "wage_share",
    "Journeyman's %",
    Numeric(least=30, most=60, optional=True),
    page=322,
    help=f"In a guild, 30 to 60 % of the master's wage. Left empty, {USUAL_WAGE_SHARE} %.",
)

choices = rules.table("package_choices", "Choices in the packages")
choices.input("occupation", "Occupation")
choices.input("entry", "Entry")
SKILL = Choice(options=SKILL_NAMES, open=True, offer=offered_skills)
choices.input("skill", "Skill chosen", SKILL, help="Name the sub-skill, as in Region Lore: The Shire.")
choices.input(
    "other_skill", "Second skill", SKILL, page=322, help="Where ranks may be spread, the skill that shares them."
)
choices.input("moved", "Its ranks", TALLY)


def held(document: Document) -> list[tuple[str, str]]:
    rows = document.rows(table) if document[optional_rules.use_occupations] else ()
    highest: dict[str, str] = {}
    for name, level in ((row.get("name", ""), row.get("level", "")) for row in rows):
        # Each level is gained once, however many rows name it (p. 321).
        if name not in highest or len(levels_taken(name, level)) > len(levels_taken(name, highest[name])):
            highest[name] = level
    return list(highest.items())


def held_slots(document: Document) -> Iterator[tuple[str, Slot]]:
    """What a package gave a character from paper is among the ranks and edges that were copied."""
    packages = () if document[paper.is_copied] else held(document)
    return ((name, slot) for name, level in packages if name in PACKAGES for slot in slots(name, level))


def combined(by_package: Mapping[str, Counter[str]]) -> Counter[str]:
    """Two military units do not stack in one skill. A knight's package or an option adds to its own unit (p. 328)."""
    stacking: Counter[str] = Counter()
    military: Counter[str] = Counter()
    for name, ranks in by_package.items():
        package = PACKAGES[name][0]
        if package["adds_to"]:
            military |= ranks
            for unit in (unit for unit in split_list(package["adds_to"]) if unit in by_package):
                military |= by_package[unit] + ranks
        elif package["kind"] == "military":
            military |= ranks
        else:
            stacking += ranks
    return stacking + military


def granted(document: Document) -> list[Row]:
    chosen = {(row.get("occupation"), row.get("entry")): row for row in document.rows(choices)}
    by_package: dict[str, Counter[str]] = {}
    specialties: dict[str, str] = {}
    for name, slot in held_slots(document):
        choice = chosen.get((name, slot.entry), {})
        skill = choice.get("skill") or ("" if slot.is_open else slot.name)
        moved = min(choice.get("moved", 0), slot.ranks) if choice.get("other_skill") else 0
        by_package.setdefault(name, Counter()).update({skill: slot.ranks - moved})
        by_package[name].update({choice.get("other_skill", ""): moved})
        specialties.setdefault(skill, slot.specialty if parent_of(skill) == parent_of(slot.name) else "")
    trades = (ranks for name, ranks in by_package.items() if PACKAGES[name][0]["kind"] != "basic_military")
    first = next(trades, Counter())
    return [
        {"name": skill, "ranks": ranks, "first": int(skill in first), "specialty": specialties.get(skill, "")}
        for skill, ranks in combined(by_package).items()
        if skill
    ]


grants = rules.derived("package_ranks", "Ranks from packages", granted)
grants.given("name", TEXT)
grants.given("ranks", WHOLE)
