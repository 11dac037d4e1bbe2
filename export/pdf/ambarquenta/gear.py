"""The page of Gear & Movement."""

from export.pdf.blocks import Head, table
from export.pdf.flow import Block, Column, Leaf
from export.pdf.sections import Setter
from export.pdf.text import STRONG
from model.ambarquenta import armour, gear, money, pages, weapons
from model.sections import listing


def gear_and_movement(setter: Setter) -> Leaf:
    pieces = setter.listing(listing(armour.table, "name place fitted quality most least weight damage"))
    hindrance = (armour.maximum, armour.minimum, armour.armour_skill, armour.penalty, armour.donning)
    carried = setter.listing(listing(weapons.table, "name use quantity place quality weight", "Weapons carried"))
    return Leaf(
        "Gear & Movement",
        [
            [Column([setter.grid(pages.ENCUMBRANCE)]), Column([setter.grid(pages.PACES)], 1.55)],
            [Column([setter.grid(pages.RATES)])],
            [Column([pieces], 1.9), Column([setter.form("Armour penalty", *hindrance, armour.helm_penalty)])],
            [Column([carried], 1.9), Column([purse(setter)])],
            [Column([setter.listing(listing(gear.table, "name quantity place weight note"))])],
        ],
    )


def purse(setter: Setter) -> Block:
    heads = [
        Head(name, "centre", STRONG, stretch=True, tinted=number % 2 == 0) for number, name in enumerate(money.COINS)
    ]
    total = setter.text(money.money) if setter.sheet[money.money] else ""
    return table("Money", heads, [[setter.text(coin) for coin in money.purse.values()]], [""] * len(heads), aside=total)
