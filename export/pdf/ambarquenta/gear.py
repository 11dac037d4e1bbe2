"""The page of Gear & Movement."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from export.pdf.blocks import Boxes, Content, Head, table, with_even_places
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.sections import LABEL, SectionPrinter, head_for
from export.pdf.text import STRONG
from model.engine.fields import Field, Table
from model.engine.numbers import figure
from model.engine.value_types import Flag
from model.games.ambarquenta.equipment import armour, gear, money, weapons
from model.games.ambarquenta.equipment.whereabouts import PLACE_TITLES, holder_of, things_of, whereabouts
from model.games.ambarquenta.pages import sheet_pages
from model.games.sections import Grid, listing

WHERE = Head("Where", least=40, indent=8)
# Enough to write a thing's name by hand.
NAME_ROOM = 95


def gear_and_movement(printer: SectionPrinter) -> PrintedPage:
    sheet = printer.sheet
    pieces = things(
        printer, "Armour", armour.table, "name place fitted quality most least weight damage", printer.rows(armour.name)
    )
    hindrance = (armour.maximum, armour.minimum, armour.armour_skill, armour.penalty, armour.donning)
    # A fist is no burden, and a weapon's second use is no second weapon.
    arms = [
        row for kind, row in things_of(sheet) if kind is weapons.table and sheet.get(weapons.kind, row) != "unarmed"
    ]
    carried = things(printer, "Weapons carried", weapons.table, "name quantity place quality weight", arms)
    return PrintedPage(
        "Gear & Movement",
        [
            [
                PrintedColumn([figures(printer, sheet_pages.ENCUMBRANCE)]),
                PrintedColumn([figures(printer, sheet_pages.PACES, even_places=True)], 1.45),
            ],
            [PrintedColumn([printer.grid(sheet_pages.RATES)])],
            [
                PrintedColumn([pieces], 2.1),
                PrintedColumn([printer.form("Armour penalty", *hindrance, armour.helm_penalty)]),
            ],
            [PrintedColumn([carried], 2.1), PrintedColumn([purse(printer)])],
            [PrintedColumn([gear_table(printer)])],
        ],
    )


def figures(printer: SectionPrinter, grid: Grid, even_places: bool = False) -> Block:
    """With the room that is left behind the figures. Only a column of like figures is given even places."""
    heads = [Head(style=LABEL)]
    for text, cell in zip(grid.heads[1:], grid.cells[0][1:], strict=True):
        heads.append(head_for(cell, text) if isinstance(cell, Field) else Head(text))
    rows = [[cell if isinstance(cell, str) else printer.content(cell) for cell in row] for row in grid.cells]
    rows = with_even_places(rows, heads) if even_places else rows
    return table(grid.title, [*heads, Head(stretch=True)], [[*row, ""] for row in rows], air=8)


def cell_of(printer: SectionPrinter, field: Field, row: int) -> Content:
    if field.key == "place":
        return where(printer, field.table, row)
    if field is gear.note and printer.sheet.get(gear.is_holder, row) and (held := filling(printer, row)):
        # The book's note on a container would only repeat its capacity.
        return "; ".join(filter(None, (printer.text(gear.breed, row), held, printer.sheet.get(field, row))))
    return printer.content(field, row)


def where(printer: SectionPrinter, kind: Table, row: int) -> str:
    """The container that a thing lies in, or else its place."""
    place = printer.sheet.get(kind["where"], row)
    if holder_of(printer.sheet, kind, row) is not None:
        return printer.text(kind["container"], row)
    if printer.sheet.get(kind["is_off_the_character"], row) and place != "left":
        return "not carried"
    return PLACE_TITLES[place].lower()


def filling(printer: SectionPrinter, row: int) -> str:
    contents = printer.text(gear.contents, row)
    capacity = printer.text(gear.capacity, row)
    if contents and capacity:
        return f"holds {contents} of {capacity} lb"
    return f"holds {contents} lb" if contents else f"room for {capacity} lb" if capacity else ""


def things(printer: SectionPrinter, title: str, kind: Table, keys: str, rows: Iterable[int], aside: str = "") -> Block:
    fields: Sequence[Field] = listing(kind, keys).columns
    heads = [WHERE if field.key == "place" else head_for(field, field.label) for field in fields]
    heads[0] = replace(heads[0], least=NAME_ROOM)
    cells = [[cell_of(printer, field, row) for field in fields] for row in rows]
    spare = [Boxes(1) if isinstance(field.value_type, Flag) else "" for field in fields]
    return table(title, heads, with_even_places(cells, heads), spare, aside, air=6)


def gear_table(printer: SectionPrinter) -> Block:
    """What is in one place stands together."""
    groups = whereabouts(printer.sheet)
    rows = [row for group in groups for kind, row in group.things if kind is gear.table]
    carried = (group for group in groups if group.holder is None and group.weight)
    weights = ", ".join(f"{group.title.lower()} {figure(group.weight)} lb" for group in carried)
    aside = f"With weapons and armour: {weights}" if weights else ""
    return things(printer, "Gear", gear.table, "name quantity place weight note", rows, aside)


def purse(printer: SectionPrinter) -> Block:
    heads = [
        Head(name, "centre", STRONG, stretch=True, tinted=number % 2 == 0) for number, name in enumerate(money.COINS)
    ]
    total = printer.text(money.money) if printer.sheet[money.money] else ""
    return table(
        "Money", heads, [[printer.text(coin) for coin in money.purse.values()]], [""] * len(heads), aside=total
    )
