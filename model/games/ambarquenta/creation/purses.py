"""The budgets of creation, as meters show them."""

from collections.abc import Sequence
from typing import NamedTuple

from model.engine.fields import Field
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import attributes, magic
from model.games.ambarquenta.checks.magic import free_places
from model.games.ambarquenta.creation import ability_prices, budgets, ledger
from model.games.ambarquenta.rulebook import CLASSES

# What youth leaves over may be spent in apprenticeship (p. 72).
STAGES_PAYING = {"youth": ("youth",), "apprenticeship": ("apprenticeship", "youth"), "veteran": ("veteran",)}
CLASS_USES = {
    "physical": "for skills of the body",
    "general": "for senses and will",
    "mental": "for skills of the mind",
}


class Budget(NamedTuple):
    title: str
    # The value that explains it.
    field: Field
    left: int
    whole: int
    note: str = ""

    @property
    def share_left(self) -> float:
        return max(self.left, 0) / self.whole if self.whole > 0 else 0


def picks_of_classes(sheet: Sheet, stage: str) -> Sequence[Budget]:
    left = sheet.cached(ledger.count).left
    stages = STAGES_PAYING[stage]
    return [
        Budget(
            f"{name.capitalize()} picks",
            ledger.left[stage, name],
            sum(left[own, name] for own in stages),
            sum(sheet[budgets.picks[own, name]] for own in stages),
            CLASS_USES[name],
        )
        for name in CLASSES
    ]


def extra_picks(sheet: Sheet, stage: str) -> Budget:
    pools = [(own, name) for own in STAGES_PAYING[stage] for name in ("any", "skills")]
    left = sheet.cached(ledger.count).left
    supply = ledger.supply(sheet)
    return Budget(
        "Extra picks",
        ledger.left[stage, "any"],
        sum(left[pool] for pool in pools),
        sum(supply[pool] for pool in pools),
        "any class; flaws give more",
    )


def free_ranks(sheet: Sheet, stage: str) -> Budget:
    if stage == "youth":
        left = sheet[ledger.hobby_left] or 0
        return Budget("Free ranks", ledger.hobby_left, left, sheet[budgets.hobby_ranks], "languages and hobbies")
    left = sheet[ledger.skilled_left] or 0
    return Budget("Free ranks", ledger.skilled_left, left, sheet[budgets.skilled_ranks], "for any skill")


def all_picks(sheet: Sheet, stage: str) -> Sequence[Budget]:
    return [*picks_of_classes(sheet, stage), extra_picks(sheet, stage)]


def budgets_of_stage(sheet: Sheet, stage: str) -> Sequence[Budget]:
    return [*all_picks(sheet, stage), free_ranks(sheet, stage)]


def budgets_of_abilities(sheet: Sheet) -> Sequence[Budget]:
    """Talents are paid from the picks of youth, and edges from those of either stage (p. 124)."""
    left = sheet.cached(ledger.count).left
    supply = ledger.supply(sheet)
    allowance = sheet[ability_prices.allowance]
    flaw_limit = sheet[ability_prices.flaw_limit]

    def picks_of(stage: str, note: str) -> Budget:
        pools = [pool for pool in supply if pool[0] == stage]
        field = ledger.left[stage, "general"]
        whole = sum(supply[pool] for pool in pools)
        return Budget(stage.capitalize(), field, sum(left[pool] for pool in pools), whole, note)

    return [
        picks_of("youth", "picks for talents and skills"),
        picks_of("apprenticeship", "picks for edges and skills"),
        Budget(
            "Abilities",
            ability_prices.allowance_spent,
            allowance - sheet[ability_prices.allowance_spent],
            allowance,
            "the most picks on them",
        ),
        Budget(
            "Flaws",
            ability_prices.flaw_picks,
            flaw_limit - sheet[ability_prices.flaw_picks],
            flaw_limit,
            "the most picks from them",
        ),
    ]


def budgets_of_magic(sheet: Sheet) -> Sequence[Budget]:
    """Arts are paid from general or mental picks, and the first ranks of a sorcery come from edges (pp. 296, 303)."""
    _, general, mental = picks_of_classes(sheet, "apprenticeship")
    places = sheet.cached(free_places)
    art_ranks = sum(held for held, is_art in sheet.rows_of(magic.held, magic.is_art) if is_art)
    placed = sum(ranks for ranks, way in sheet.rows_of(magic.table["ranks"], magic.way) if way != "Art")
    taught = sheet[magic.spell_ranks]
    return [
        general._replace(note="buy ranks in Arts"),
        mental._replace(note="buy ranks in Arts"),
        extra_picks(sheet, "apprenticeship"),
        Budget("Places", magic.art_limit, places.total(), art_ranks, "for spells, in the Arts"),
        Budget("Spell ranks", magic.spell_ranks, taught - placed, taught, "from a book or teacher"),
    ]


def attribute_points(sheet: Sheet) -> Budget:
    left = sheet[attributes.points_left]
    return Budget("Points", attributes.points_left, left, sheet[attributes.points], "more Grace gives more")
