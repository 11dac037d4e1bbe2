"""Which weapons a character fights with: those owned, or else those trained, or else the concept's and the people's."""

from collections.abc import Container, Sequence

from model.engine.rules_data import Row, check_name, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import skills
from model.games.ambarquenta.checks.equipment import size_checks, use_checks
from model.games.ambarquenta.creation.generating.customs import customs_of, is_shunned
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.equipment import weapons
from model.games.ambarquenta.rulebook import data

MELEE, SHIELD = frozenset(["melee"]), frozenset(["shield"])
# The skills by which a concept asks for a kind of weapon.
KINDS = {named.skill("Blades"): MELEE, named.BOWS: weapons.RANGED, named.skill("Shields"): SHIELD}
SHIELDS = [check_name(name, weapons.USES, "weapon") for name in ("Medium Shield", "Small Shield")]
WEAPON_SKILLS = {use["skill"] for use in data("weapons") if use["kind"] != "unarmed"}


def row_for(use: Row) -> Row:
    return {"name": use["name"], "use": use["use"]}


def usable_uses(sheet: Sheet) -> list[Row]:
    """The ways of using a weapon that suit this build. Each is tried in the character's hands."""
    uses = [use for use in data("weapons") if use["kind"] != "unarmed" and use["price"] >= 0]
    armed = sheet.after(sheet.document.with_rows(weapons.table, ()).with_added(weapons.table, *map(row_for, uses)))
    return [use for row, use in enumerate(uses) if not any(size_checks(armed, row)) and not any(use_checks(armed, row))]


def owned_uses(sheet: Sheet) -> list[Row]:
    held = sheet.rows_of(weapons.name, weapons.skill)
    firsts = (next((use for use in weapons.uses_of(name) if use["skill"] == skill), None) for name, skill in held)
    return [use for use in firsts if use]


def ranks_in(sheet: Sheet, skill: str) -> int:
    row = sheet.find(skills.name, skill)
    return 0 if row is None else int(sheet.get(skills.own, row))


def specialties_in(sheet: Sheet, skill: str) -> list[str]:
    row = sheet.find(skills.name, skill)
    return [] if row is None else split_list(sheet.get(skills.specialties, row), ",")


class Armoury:
    """The weapons that are open to one character, and the order in which they appeal."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.usable = usable_uses(draft.sheet)
        # Once the outfit is bought, no other weapons are to come.
        self.is_closed = False
        customs = customs_of(draft.sheet)
        usual = draft.loosely(split_list(customs["melee"]), 2.2)
        fitting = [name for name in draft.concept.weapons if not is_shunned(draft.sheet, name)]
        melee = [*(name for name in fitting[:3] if name in usual), *fitting, *usual]
        self.liked = {MELEE: melee, weapons.RANGED: split_list(customs["ranged"]), SHIELD: SHIELDS}

    def choices(self, kinds: frozenset[str]) -> list[Row]:
        """The best first."""
        sheet = self.draft.sheet
        liked = self.liked[kinds]

        def appeal(use: Row) -> tuple[int, ...]:
            specialties = specialties_in(sheet, use["skill"])
            is_untaught = bool(specialties) and use["name"] not in specialties
            place = liked.index(use["name"]) if use["name"] in liked else len(liked)
            is_awkward = use["use"] == "mounted" or use["handling"] < 0
            return is_untaught, -ranks_in(sheet, use["skill"]), is_awkward, place, not specialties

        fitting = (use for use in self.usable if use["kind"] in kinds)
        return sorted((use for use in fitting if use["name"] in liked or ranks_in(sheet, use["skill"])), key=appeal)

    def main(self, kinds: frozenset[str]) -> Row | None:
        owned = of_kinds(owned_uses(self.draft.sheet), kinds)
        owned.sort(key=lambda use: -ranks_in(self.draft.sheet, use["skill"]))
        if not owned and (self.is_closed or (kinds == SHIELD and not self.has_hand_free())):
            return None
        return next(iter(owned or self.choices(kinds)), None)

    def has_hand_free(self) -> bool:
        melee = self.main(MELEE)
        return melee is not None and melee["use"] != "two-handed"

    def best_of(self, skill: str) -> Row | None:
        """The weapon for a skill, whatever the character fights with most."""
        ranked = (use for kinds in self.liked for use in self.choices(kinds))
        return next((use for use in (*owned_uses(self.draft.sheet), *ranked) if use["skill"] == skill), None)


def of_kinds(uses: Sequence[Row], kinds: Container[str]) -> list[Row]:
    return [use for use in uses if use["kind"] in kinds]
