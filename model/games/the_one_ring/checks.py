"""What is left to choose, and what breaks a rule."""

from collections.abc import Iterator, Sequence

from model.engine.fields import Cell, Field
from model.engine.sheet import Sheet
from model.games.game import Check
from model.games.steps import to_do
from model.games.the_one_ring import hero, subjects
from model.games.the_one_ring.consequences import offered
from model.games.the_one_ring.hero import armour, entry_of, weapons

MOST_QUALITIES = 3


def pick_checks(sheet: Sheet, picks: Sequence[Field], words: str) -> Iterator[Check]:
    """One that is written under Traits counts as chosen."""
    chosen = [sheet[pick] for pick in picks if sheet[pick]]
    written = {name for name in offered(sheet, picks[0]) if name.lower() in sheet[hero.traits].lower()}
    if len(set(chosen)) < len(chosen):
        yield Check(f"{chosen[0]} is chosen twice.", Cell(picks[-1]))
    elif len({*chosen, *written}) < len(picks):
        yield to_do(f"Choose {words}.", Cell(next(pick for pick in picks if not sheet[pick])))


def calling_skill_checks(sheet: Sheet) -> Iterator[Check]:
    """A skill of the calling's groups that is ticked by hand counts as chosen."""
    inborn = {entry_of(sheet, source).get("favoured_skill") for source in (hero.culture, hero.background)}
    favoured = {name for name in offered(sheet, hero.calling_skills[0]) if sheet[hero.ticks[name]]} - inborn
    for pick in hero.calling_skills:
        if sheet[pick] in inborn:
            yield Check(f"{sheet[pick]} is favoured already; choose another.", Cell(pick))
            return
    if len(favoured) < len(hero.calling_skills):
        waiting = next((pick for pick in hero.calling_skills if not sheet[pick]), hero.calling_skills[-1])
        yield to_do("Choose two skills of the calling to be favoured.", Cell(waiting))


def creation_checks(sheet: Sheet) -> Iterator[Check]:
    if not sheet[hero.rules.name]:
        yield to_do("The hero has no name.", Cell(hero.rules.name))
    if entry_of(sheet, hero.culture):
        yield from pick_checks(sheet, hero.specialities, "two specialities")
        if not sheet[hero.background]:
            yield to_do("Choose a background.", Cell(hero.background))
    elif "" in (sheet[hero.endurance_base], sheet[hero.hope_base]):
        yield to_do("Choose a culture, or type the base Endurance and Hope.", Cell(hero.culture))
        yield to_do("Choose a background, once there is a culture.", Cell(hero.background))
    if entry_of(sheet, hero.background):
        yield from pick_checks(sheet, hero.features, "two distinctive features")
    if entry_of(sheet, hero.calling):
        yield from pick_checks(sheet, [hero.calling_trait], "the trait of the calling")
        yield from calling_skill_checks(sheet)
    elif not sheet[hero.calling]:
        yield to_do("Choose a calling.", Cell(hero.calling))
    if not sheet.size(hero.weapon_skills):
        yield to_do("Choose the starting weapon skills.", Cell(hero.weapon_set))
    if not sheet.size(weapons):
        yield to_do("The hero has no weapon.", Cell(weapons.first))


def item_checks(sheet: Sheet) -> Iterator[Check]:
    for table, book in ((weapons, hero.weapon_book), (armour, hero.armour_book)):
        for row, name in enumerate(sheet.column(table.first)):
            if name and name.lower() not in book.entries and not sheet.source[table][row].get("adjustments"):
                yield Check(f"“{name}” is in no table; override its figures.", Cell(table.first, row))
    qualities = sheet.rows_of(*(armour[key] for key in ("cunning_make", "close_fitting", "reinforced")))
    for row in (row for row, own in enumerate(qualities) if sum(own) > MOST_QUALITIES):
        message = f"An item has three qualities at most, and {sheet.row_name(armour, row)} has more."
        yield Check(message, Cell(armour.first, row))
    for row in range(sheet.size(weapons)):
        if subjects.edge_of(sheet, row) is None:
            yield Check("An Edge is a number, or G for the Gandalf rune.", Cell(weapons["edge"], row))
    if subjects.protection_of(sheet) is None:
        yield Check("Protection is written as 3d+4.", Cell(hero.protection))


def wearing_checks(sheet: Sheet) -> Iterator[Check]:
    worn: dict[str, int] = {}
    for row, (kind, is_carried) in enumerate(sheet.rows_of(armour["kind"], armour["carried"])):
        if is_carried and kind != "other" and worn.setdefault(kind, row) != row:
            names = " and ".join(sheet.row_name(armour, own) for own in (worn[kind], row))
            yield Check(f"{names} cannot be used together; only the better protects.", Cell(armour["carried"], row))
    carried = [name for name, is_carried in sheet.rows_of(weapons.first, weapons["carried"]) if is_carried]
    hands = [hero.weapon_book.entries.get(name.lower(), {}).get("hands", 1) for name in carried]
    if "shield" in worn and min(hands, default=1) > 1:
        yield Check(
            "Each weapon takes both hands, which leaves none for the shield.", Cell(armour["carried"], worn["shield"])
        )


def checks(sheet: Sheet) -> Iterator[Check]:
    if sorted(sheet[field] for field in hero.bonus.values()) != [1, 2, 3]:
        yield Check("The favoured bonuses are +3, +2 and +1, one each.", Cell(hero.bonus["Body"]))
    if entry_of(sheet, hero.background).get("culture", sheet[hero.culture]) != sheet[hero.culture]:
        yield Check("This background belongs to another culture.", Cell(hero.background))
    yield from item_checks(sheet)
    yield from wearing_checks(sheet)
    yield from creation_checks(sheet)
