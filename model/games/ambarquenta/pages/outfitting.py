"""The step in which a new character gets Ambar, money and gear, and the shop for play."""

from model.games.ambarquenta.character import standing
from model.games.ambarquenta.creation import actions
from model.games.ambarquenta.equipment import money
from model.games.ambarquenta.play import ambar
from model.games.sections import Page, across, form

AMBAR_AND_GEAR = Page(
    "Ambar and gear",
    [
        across(
            form("Ambar", ambar.ambar_roll, ambar.ambar_gift, ambar.basic_ambar),
            form("Wealth", standing.wealth_dice, standing.wealth_roll, standing.starting_wealth, money.wealth_paid_in),
        )
    ],
    [actions.ROLL_AMBAR, actions.ROLL_WEALTH, actions.ROLL_AMBAR_AND_WEALTH],
    "Roll Ambar and money, then fill the basket and pay for it.",
    manual="shopping.md",
)
SHOP = Page(
    "Shop",
    [],
    intro="Fill the basket, to buy or to sell. Nothing changes until it is paid for.",
    symbol="scales",
    manual="shopping.md",
)
