"""The page of Gear & Movement."""

from export.pdf.blocks import Head, table
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.sections import SectionPrinter
from export.pdf.text import STRONG
from model.games.ambarquenta.equipment import armour, gear, money, weapons
from model.games.ambarquenta.pages import sheet_pages
from model.games.sections import listing


def gear_and_movement(printer: SectionPrinter) -> PrintedPage:
    pieces = printer.listing(listing(armour.table, "name place fitted quality most least weight damage"))
    hindrance = (armour.maximum, armour.minimum, armour.armour_skill, armour.penalty, armour.donning)
    carried = printer.listing(listing(weapons.table, "name use quantity place quality weight", "Weapons carried"))
    return PrintedPage(
        "Gear & Movement",
        [
            [
                PrintedColumn([printer.grid(sheet_pages.ENCUMBRANCE)]),
                PrintedColumn([printer.grid(sheet_pages.PACES)], 1.55),
            ],
            [PrintedColumn([printer.grid(sheet_pages.RATES)])],
            [
                PrintedColumn([pieces], 1.9),
                PrintedColumn([printer.form("Armour penalty", *hindrance, armour.helm_penalty)]),
            ],
            [PrintedColumn([carried], 1.9), PrintedColumn([purse(printer)])],
            [PrintedColumn([printer.listing(listing(gear.table, "name quantity place weight note"))])],
        ],
    )


def purse(printer: SectionPrinter) -> Block:
    heads = [
        Head(name, "centre", STRONG, stretch=True, tinted=number % 2 == 0) for number, name in enumerate(money.COINS)
    ]
    total = printer.text(money.money) if printer.sheet[money.money] else ""
    return table(
        "Money", heads, [[printer.text(coin) for coin in money.purse.values()]], [""] * len(heads), aside=total
    )
