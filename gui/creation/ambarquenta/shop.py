"""The step of Ambar and gear, and the shop for play."""

from functools import partial

from gui.components import theme
from gui.components.buttons import link
from gui.components.layout import STRETCH, column, holding, row
from gui.components.painting import PLAIN, RIGHT
from gui.creation.ambarquenta.shop_counter import Counter
from gui.sheet.composer import Composer
from gui.tables.faces import Column, Faces, face_of, label
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import origin, standing
from model.games.ambarquenta.creation import actions, wealth
from model.games.ambarquenta.equipment.money import MONEY, wealth_paid_in
from model.games.ambarquenta.pages.outfitting import AMBAR_AND_GEAR, SHOP
from model.games.ambarquenta.play import ambar

ROLL_COLUMNS = [
    Column(width=78),
    Column(width=42),
    Column(width=46, align=RIGHT),
    Column(width=136, stretches=True),
    Column(width=140),
    Column(width=100, stretches=True),
]


def roll_faces(sheet: Sheet) -> Faces:
    return [
        [
            label("Ambar roll"),
            label(origin.people_row(sheet)["ambar_dice"])._replace(tone="faint"),
            face_of(sheet, ambar.ambar_roll),
            face_of(sheet, ambar.basic_ambar, symbol="arrow", aside="Ambar (fate)"),
            label("Further Ambar roll"),
            face_of(sheet, ambar.ambar_gift),
        ],
        [
            label("Wealth roll"),
            face_of(sheet, standing.wealth_dice, type=PLAIN, tone="faint"),
            face_of(sheet, standing.wealth_roll),
            face_of(sheet, standing.starting_wealth, symbol="arrow"),
            label("Paid into the purse"),
            face_of(sheet, wealth_paid_in),
        ],
    ]


def purse_remark(sheet: Sheet) -> str:
    if sheet[wealth_paid_in] == "":
        is_rolled = sheet[standing.wealth_roll]
        return "The purse no longer follows the wealth roll, as it has been in use." if is_rolled else ""
    if overspent := wealth.overspent(sheet):
        return f"{MONEY.show(overspent)} more is spent than the character now starts with. Sell something back."
    return f"Savings of {MONEY.show(saved)} are paid in too." if (saved := wealth.savings(sheet)) else ""


def add_counter(composer: Composer, is_in_play: bool) -> Counter:
    counter = Counter(composer.session, composer.requests, is_in_play)
    composer.add(counter, fills=True)
    composer.followers.append(counter.follow)
    composer.companion = counter.panel
    return counter


def compose_step(composer: Composer) -> None:
    title = theme.label(AMBAR_AND_GEAR.title, theme.serif(theme.TITLE), theme.Role.Link)
    both = composer.roll_button(actions.ROLL_AMBAR_AND_WEALTH, "Roll both")
    rolls = (
        link("Roll", partial(composer.requests.roll.emit, action), action.label)
        for action in (actions.ROLL_AMBAR, actions.ROLL_WEALTH)
    )
    table = composer.table("Ambar and wealth", ROLL_COLUMNS, roll_faces)
    remark = theme.aside()
    composer.followers.append(lambda sheet: remark.setText(purse_remark(sheet)))
    head = row(column(title, both), row(column(*rolls, STRETCH, gap=2), column(table, STRETCH), gap=6), gap=16)
    head.setStretch(1, 1)
    composer.add(holding(column(head, composer.shown_if(remark, purse_remark))))
    add_counter(composer, is_in_play=False)
    composer.first_stop = both


def compose_shop(composer: Composer) -> None:
    composer.step_head(SHOP)
    composer.first_stop = add_counter(composer, is_in_play=True).search
