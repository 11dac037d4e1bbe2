"""FOME, as the rest of the program sees it."""

from collections.abc import Sequence

from model.engine.sheet import Sheet
from model.games.fome import belongings, character, creation, harm, pages, rolls
from model.games.fome.checks import checks
from model.games.game import Alert, Game, Profile
from model.games.steps import progress_by_checks


def state_in_words(sheet: Sheet) -> str:
    return next((field.label for field in (character.dead, character.unconscious) if sheet[field]), "")


def figures(sheet: Sheet) -> list[tuple[str, str]]:
    return [
        ("Hit points", f"{sheet.text(character.margin)} of {sheet.text(character.max_hit_points)}"),
        *((field.label, sheet.text(field)) for field in (character.armour_class, character.thac0)),
    ]


def class_and_level(sheet: Sheet) -> str:
    return f"{sheet[character.profession]} {sheet[character.level]}"


def profile(sheet: Sheet) -> Profile:
    line = f"{class_and_level(sheet)} · {sheet[character.alignment]}"
    return Profile("tower", line, [(text, label) for label, text in figures(sheet)])


def party_row(sheet: Sheet) -> list[tuple[str, str]]:
    return [
        ("Class", class_and_level(sheet)),
        *figures(sheet),
        ("Move", sheet.text(belongings.movement)),
        ("State", state_in_words(sheet)),
        ("Languages", sheet[character.languages]),
    ]


def party_note(sheets: Sequence[Sheet]) -> str:
    slowest = min(sheets, key=lambda sheet: sheet[belongings.movement])
    return f"The slowest is {slowest.name}, who moves {slowest.text(belongings.movement)} feet a turn."


GAME = Game(
    "fome",
    character.rules,
    [pages.CHARACTER, pages.COMBAT, pages.BELONGINGS],
    checks,
    summary=[
        character.profession,
        character.level,
        character.max_hit_points,
        character.margin,
        character.armour_class,
        character.thac0,
    ],
    signature=[character.profession, *character.scores.values()],
    steps=pages.STEPS,
    with_consequences=creation.with_consequences,
    progress=progress_by_checks,
    libraries=creation.LIBRARIES,
    party_row=party_row,
    party_note=party_note,
    profile=profile,
    alert=lambda sheet: Alert(words) if (words := state_in_words(sheet)) else None,
    concerns={
        **dict.fromkeys(character.thief_skills, creation.is_thief),
        **dict.fromkeys((character.casting, *pages.SLOTS.fields), creation.is_caster),
        character.order: lambda sheet: sheet[character.order],
        character.turns: lambda sheet: sheet[character.unconscious],
    },
    roll_of=rolls.roll_of,
    procedure_groups={
        "Rolls": [rolls.ATTACK, rolls.SAVE, rolls.THIEVING, rolls.CAST],
        "Harm and Healing": [harm.TAKE_A_HIT, harm.SPELL_DAMAGE, harm.REMEDY, harm.REST, harm.NEW_DAY],
        "Growth": [creation.LEVEL, creation.HIT_DICE, creation.ABILITIES, creation.GOLD],
    },
)
