"""The step in which a new character gets Ambar, money and gear."""

from model.games.ambarquenta.character import standing
from model.games.ambarquenta.creation import actions
from model.games.ambarquenta.equipment import armour, money, trade, weapons
from model.games.ambarquenta.pages import sheet_pages
from model.games.ambarquenta.play import ambar
from model.games.sections import Page, across, form, listing

AMBAR_AND_GEAR = Page(
    "Ambar and gear",
    [
        across(
            form("Ambar", ambar.ambar_roll, ambar.ambar_gift, ambar.basic_ambar, standing.renown_earned),
            form("Wealth", standing.wealth_dice, standing.wealth_roll, standing.starting_wealth, money.money),
        ),
        across(listing(weapons.table, "name use place penalty attack damage")),
        across(listing(armour.table, "name place fitted damage most least")),
        across(sheet_pages.GEAR),
    ],
    [actions.ROLL_AMBAR, actions.ROLL_WEALTH, trade.BUY],
    "Roll Ambar and money, then buy what the character carries. Typing into a list adds an item without paying.",
)
