"""The One Ring, as the rest of the program sees it."""

from collections.abc import Sequence

from model.engine.sheet import Sheet
from model.games.game import Alert, Game, Profile
from model.games.steps import progress_by_checks
from model.games.the_one_ring import choices, encounters, growth, hardships, hero, loremaster, pages, rolls
from model.games.the_one_ring.checks import checks
from model.games.the_one_ring.consequences import with_consequences


def conditions_in_words(sheet: Sheet) -> str:
    return ", ".join(field.label for field in hero.CONDITIONS if sheet[field])


def alert(sheet: Sheet) -> Alert | None:
    return Alert(words) if (words := conditions_in_words(sheet)) else None


def pools(sheet: Sheet) -> list[tuple[str, str]]:
    return [
        ("Endurance", f"{sheet.text(hero.current_endurance)} of {sheet.text(hero.max_endurance)}"),
        ("Fatigue", sheet.text(hero.fatigue)),
        ("Hope", f"{sheet.text(hero.current_hope)} of {sheet.text(hero.max_hope)}"),
        ("Shadow", sheet.text(hero.shadow)),
    ]


def profile(sheet: Sheet) -> Profile:
    culture = sheet[hero.culture] if sheet[hero.culture] != hero.culture.default else ""
    line = " · ".join(filter(None, (culture, sheet[hero.calling]))) or GAME.title
    return Profile("ring", line, [(text, label) for label, text in pools(sheet)])


def party_row(sheet: Sheet) -> list[tuple[str, str]]:
    figures = (hero.parry, hero.protection, hero.valour, hero.wisdom)
    return [
        *pools(sheet),
        *((field.label, sheet.text(field)) for field in figures),
        ("Conditions", conditions_in_words(sheet)),
    ]


def party_note(sheets: Sequence[Sheet]) -> str:
    hobbits = sum(sheet[hero.blessing] == rolls.FAVOURING[hero.wisdom.label] for sheet in sheets)
    tolerance = f"In an encounter, Tolerance starts at {encounters.basic_tolerance(sheets)}."
    return tolerance + (f" Hobbit-sense adds {hobbits} to the Fellowship pool." if hobbits else "")


PROCEDURE_GROUPS = {
    "Tests": [rolls.ROLL, rolls.ATTACK, encounters.ENCOUNTER],
    "Harm and Rest": [hardships.TAKE_HARM, hardships.TREAT, hardships.REST],
    "Shadow": [hardships.GAIN_SHADOW, hardships.MADNESS],
    "Growth": [growth.SPEND, growth.END_ADVENTURE],
}
GAME = Game(
    "the-one-ring",
    hero.rules,
    [pages.HERO, pages.ADVENTURE, pages.GROWTH, loremaster.TABLES],
    checks,
    summary=[
        hero.culture,
        hero.current_endurance,
        hero.fatigue,
        hero.current_hope,
        hero.shadow,
        hero.parry,
        hero.protection,
    ],
    signature=[*hero.basic.values()],
    steps=pages.STEPS,
    with_consequences=with_consequences,
    progress=progress_by_checks,
    libraries=choices.LIBRARIES,
    party_row=party_row,
    party_note=party_note,
    profile=profile,
    alert=alert,
    concerns={
        hero.in_woods: lambda sheet: sheet[hero.blessing] == hero.WOODCRAFTY,
        hero.treated: lambda sheet: sheet[hero.wounded],
        hero.come_round: lambda sheet: sheet[hero.wounds] > 1,
        hero.still_weary: lambda sheet: False,
        hero.endurance_base: lambda sheet: not hero.entry_of(sheet, hero.culture),
        hero.hope_base: lambda sheet: not hero.entry_of(sheet, hero.culture),
    },
    roll_of=rolls.roll_of,
    procedure_groups=PROCEDURE_GROUPS,
)
