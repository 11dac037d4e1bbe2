"""Traits and Passions, as the rest of the program sees it."""

from collections.abc import Callable, Iterator

from model.engine.fields import Cell
from model.engine.rules_data import check_name
from model.engine.sheet import Sheet
from model.games.game import Alert, Check, Game, Profile
from model.games.procedures import Opening
from model.games.steps import progress_by_checks
from model.games.traits_and_passions import character, combat, contests, creation, culture, pages, rolls
from model.games.traits_and_passions.character import armour, passions, skills, weapons


def is_of(name: str) -> Callable[[Sheet], bool]:
    check_name(name, character.cultures.names, "culture")
    return lambda sheet: bool(sheet[character.culture] == name)


def checks(sheet: Sheet) -> Iterator[Check]:
    if is_of("Easterling")(sheet) and sheet[character.tier] and not sheet[character.easterling_bonus]:
        message = "The Easterling benefit is earned, but the rules lack its size; type it."
        yield Check(message, Cell(character.easterling_bonus))
    for row, location in enumerate(sheet.column(armour.first)):
        if location and sheet.find(armour.first, location) != row:
            yield Check(f"{location} is armoured twice; a blow meets only one piece.", Cell(armour.first, row))
    for table in (skills, passions):
        for row, written in enumerate(sheet.column(table["written"])):
            if contests.score_written(written) is None:
                yield Check("A score is written as 15, or with mastery as 4m2.", Cell(table["written"], row))
    yield from creation.creation_checks(sheet)


def conditions_in_words(sheet: Sheet) -> str:
    return ", ".join(field.label for field in (character.unconscious, character.dying) if sheet[field])


def figures(sheet: Sheet) -> list[tuple[str, str]]:
    return [
        ("Hit points", f"{sheet.text(character.current)} of {sheet.text(character.hit_points)}"),
        ("Damage dice", sheet.text(character.damage_dice)),
        ("Glory", sheet.text(character.glory)),
    ]


def profile(sheet: Sheet) -> Profile:
    people = sheet[character.culture] if sheet[character.culture] != character.culture.default else ""
    line = " · ".join(filter(None, (people, sheet[character.homeland]))) or GAME.title
    return Profile("scales", line, [(text, label) for label, text in figures(sheet)])


def party_row(sheet: Sheet) -> list[tuple[str, str]]:
    strongest = sorted(sheet.rows_of(passions["score"], passions.first), reverse=True)[:3]
    return [
        *figures(sheet),
        ("Valourous", sheet.text(character.traits["Valourous"])),
        ("State", conditions_in_words(sheet)),
        ("Strongest passions", "; ".join(f"{name} {score}" for score, name in strongest)),
    ]


def roll_of(sheet: Sheet, cell: Cell) -> Opening | None:
    table = cell.field.table
    if table is weapons and cell.row < sheet.size(weapons):
        return Opening(combat.DAMAGE, {"weapon": cell.row})
    subject = Cell(table["score"], cell.row) if table in (skills, passions) else cell
    if subject not in rolls.subjects(sheet):
        return None
    return Opening(rolls.PASSION if table is passions else rolls.ROLL, {"subject": subject})


GAME = Game(
    "traits-and-passions",
    character.rules,
    [pages.CHARACTER, pages.COMBAT, pages.POSSESSIONS],
    checks,
    summary=[character.culture, character.hit_points, character.current, character.damage_dice, character.tier],
    signature=[character.traits[name] for name in character.PAIRS],
    steps=pages.STEPS,
    with_consequences=culture.with_consequences,
    progress=progress_by_checks,
    party_row=party_row,
    profile=profile,
    alert=lambda sheet: Alert(words) if (words := conditions_in_words(sheet)) else None,
    concerns={
        character.natural_armour: is_of("Dunadain"),
        character.extra_damage: is_of("Rohirrim"),
        character.easterling_bonus: is_of("Easterling"),
    },
    roll_of=roll_of,
    procedure_groups={
        "Tests": [rolls.ROLL, rolls.PASSION, rolls.EXPERIENCE],
        "Combat": [combat.DAMAGE, combat.BLOW, combat.HEAL],
        "New Character": [creation.CHARACTERISTICS, creation.TRAITS, creation.PASSION_DICE],
    },
)
