"""Lore, as the rest of the program sees it."""

from functools import partial

from model.engine.sheet import Sheet
from model.games.game import Game, Profile
from model.games.lore import character, forging, items, pages, project, rolls
from model.games.lore.checks import checks
from model.games.own_names import with_own_names
from model.games.steps import progress_by_checks


def figures(sheet: Sheet) -> list[tuple[str, str]]:
    return [
        ("Endurance", f"{sheet.text(character.current_endurance)} of {sheet.text(character.max_endurance)}"),
        *((field.label, sheet.text(field)) for field in (character.attack, character.defense)),
    ]


def profile(sheet: Sheet) -> Profile:
    line = " · ".join(filter(None, (sheet[character.folk], GAME.title)))
    return Profile("anvil", line, [(text, label) for label, text in figures(sheet)])


def party_row(sheet: Sheet) -> list[tuple[str, str]]:
    return [
        *figures(sheet),
        *((field.label, sheet.text(field)) for field in (character.ratings["Valour"], character.morale)),
        ("At the forge", sheet[project.item] if sheet[project.begun] else ""),
    ]


def has_bundle(sheet: Sheet) -> bool:
    return sheet[project.forge].lower() in project.forges.entries


def lacks_ingots(sheet: Sheet) -> bool:
    entry = character.items.entries.get(sheet[project.item].lower())
    return entry is not None and not entry["ingots"]


GAME = Game(
    "lore",
    character.rules,
    [pages.CHARACTER, pages.FORGE],
    checks,
    summary=[character.folk, character.max_endurance, character.attack, character.defense, character.slots_used],
    signature=[character.ratings[name] for name in ("Understanding", "Beauty", "Subtlety", "Valour")],
    steps=pages.STEPS,
    with_consequences=with_own_names,
    progress=progress_by_checks,
    libraries={character.inventory: items.LIBRARY},
    party_row=party_row,
    profile=profile,
    concerns={
        project.bundled: has_bundle,
        project.wondrous: lambda sheet: "Wondrous" in project.enchantments_of(sheet),
        project.own_ingots: lacks_ingots,
        **dict.fromkeys(pages.SETBACKS, lambda sheet: sheet[project.begun]),
        **{cost: partial(Sheet.get, field=cost) for cost in project.costs.values()},
    },
    roll_of=rolls.roll_of,
    procedure_groups={
        "Play": [rolls.TEST, rolls.ATTACK, rolls.TAKE_DAMAGE, rolls.HEAL],
        "Forge": [forging.BEGIN, forging.ATTEMPT, forging.SCRAP],
    },
)
