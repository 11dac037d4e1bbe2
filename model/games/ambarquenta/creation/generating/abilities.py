"""Talents, edges and flaws."""

from collections.abc import Sequence

from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.ambarquenta import named
from model.games.ambarquenta.character import ability_levels, attributes
from model.games.ambarquenta.checks.abilities import CHOICES, ability_checks
from model.games.ambarquenta.checks.skills import skill_checks
from model.games.ambarquenta.creation import ability_prices, budgets, requisites
from model.games.ambarquenta.creation.generating.arms import MELEE, Armoury
from model.games.ambarquenta.creation.generating.customs import is_shunned
from model.games.ambarquenta.creation.generating.draft import Draft
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext
from model.games.ambarquenta.equipment import weapons

# How many of each type a hero gets, and an ordinary NPC, whose picks go on skills (p. 348).
FOR_A_HERO = {"flaw": 2, "talent": 2, "edge": 2}
FOR_AN_NPC = {"flaw": 1, "talent": 0, "edge": 1}
# Once abilities have cost this much more than flaws gave, the rest is kept for skills.
PICKS_BEYOND_FLAWS = 15
WEAPON_KINDS = {"a melee weapon": MELEE, "a ranged weapon": weapons.RANGED}


def row_for(entry: Row, armoury: Armoury) -> Row:
    kinds = WEAPON_KINDS.get(entry["choice_must_be"])
    use = armoury.main(kinds) if kinds else None
    return {"name": entry["name"], "choice": use["name"] if use else ""}


def has_picks_to_spare(sheet: Sheet, kind: str) -> bool:
    """There are always enough for the first of a type."""
    spent = sheet[ability_prices.allowance_spent] - sheet[ability_prices.flaw_picks]
    is_first = kind not in sheet.column(ability_prices.kind)
    return bool(is_first or sheet[budgets.experience_level] or spent < PICKS_BEYOND_FLAWS)


def choose_abilities(draft: Draft, armoury: Armoury, kind: str) -> None:
    """Of one type, until the character has the usual number."""
    sheet = draft.sheet
    is_plain = sheet[attributes.method] == "NPC" and not sheet[budgets.experience_level]
    wanted = (FOR_AN_NPC if is_plain else FOR_A_HERO)[kind] - sheet.column(ability_prices.kind).count(kind)
    names: Sequence[str] = draft.concept.flaws if kind == "flaw" else draft.concept.abilities
    for name in draft.loosely(names, len(names) * 2 if kind == "flaw" else 8):
        entry = ability_levels.book.entries[name.lower()]
        if (
            wanted > 0
            and (kind == "flaw" or has_picks_to_spare(draft.sheet, kind))
            and entry["type"] == kind
            and not ability_levels.has(draft.sheet, name)
            and not is_shunned(sheet, name)
        ):
            row = row_for(entry, armoury)
            if not requisites.unmet_for_ability(RequisiteContext(draft.sheet, choice=row["choice"]), name):
                wanted -= draft.attempt(
                    draft.document.with_added(ability_levels.table, row), ability_checks, skill_checks
                )


def choose_noldorin_lore(draft: Draft) -> None:
    sheet = draft.sheet
    if ability_levels.has(sheet, named.NOLDORIN_LORE) and sheet.find(ability_levels.name, named.NOLDORIN_LORE) is None:
        own = [name for name in draft.concept.skills if CHOICES["one Lore or Craft skill"](name, "")]
        row = {"name": named.NOLDORIN_LORE, "choice": own[0] if own else named.GOLDSMITH}
        draft.edit(draft.document.with_added(ability_levels.table, row))
