"""Settles a basket: the things change hands, and so does the money (pp. 179-193)."""

from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.engine.row_names import second_uses
from model.engine.sheet import Sheet
from model.games.actions import Action
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import armour, gear, weapons
from model.games.ambarquenta.equipment.money import after_paying, money, purse, wealth_paid_in, worded_money
from model.games.ambarquenta.equipment.whereabouts import holder_of
from model.games.ambarquenta.shop.basket import Basket, Line
from model.games.ambarquenta.shop.goods import ARROWS
from model.games.outcomes import Event, Outcome

# A row that says more than this, such as a container, a weight or a name of its own, is a thing apart.
KEYS_OF_A_HEAP = {gear.name.key, gear.place.key, gear.quantity.key}


def heap_for(sheet: Sheet, line: Line) -> int | None:
    """What is bought joins a plain heap of its like. Containers are not heaped."""
    stored = sheet.document.rows(gear.table)
    rows = enumerate(sheet.rows_of(gear.name, gear.place, gear.is_holder))
    alike = (row for row, found in rows if found == (line.ware.name, line.place, False))
    return next((row for row in alike if stored[row].keys() <= KEYS_OF_A_HEAP), None)


def with_bought(sheet: Sheet, document: Document, line: Line) -> Document:
    table = line.ware.table
    row = {**line.ware.as_row(), "place": line.place}
    if not line.place:
        return document
    if table is armour.table:
        return document.with_added(table, *[row] * line.quantity)
    if table is weapons.table:
        return document.with_added(table, {**row, "quantity": line.quantity, "draw_strength": line.draw_strength})
    heap = heap_for(sheet, line)
    if heap is None:
        return document.with_added(table, {**row, "quantity": line.quantity})
    return document.with_cell(Cell(gear.quantity, heap), sheet.get(gear.quantity, heap) + line.quantity)


def arrows_in(lines: list[Line]) -> int:
    return int(sum(line.quantity for line in lines if line.ware.is_arrows) * CONSTANTS.arrows_in_a_bundle)


def with_arrows_counted(sheet: Sheet, document: Document, basket: Basket) -> Document:
    """Arrows are the ammunition of the bow that is bought with them, or else of the first that is kept.

    That bow also gets those of a bow that is sold, and a first bow gets the bundles that were waiting for one.
    """
    had = [row for row, kind in enumerate(sheet.column(weapons.kind)) if kind == "bow"]
    sold = {line.ware.row for line in basket.sold if line.ware.is_bow and line.quantity == line.ware.owned}
    new = [line.ware for line in basket.bought if line.ware.table is weapons.table]
    bows = [row for row, ware in enumerate(new, sheet.size(weapons.table)) if ware.is_bow]
    bows += [row for row in had if row not in sold]
    more = arrows_in(basket.bought) - arrows_in(basket.sold)
    more += sum(sheet.get(weapons.ammunition, row) for row in had if row in sold)
    if not had:
        bundles = sum(count for name, count in sheet.rows_of(gear.name, gear.quantity) if name == ARROWS)
        more += bundles * CONSTANTS.arrows_in_a_bundle
    for row in bows:
        cell = Cell(weapons.ammunition, row)
        if change := max(more, -document.get(cell)):
            document = document.with_cell(cell, document.get(cell) + change)
            more -= change
    return document


def without_sold(sheet: Sheet, document: Document, basket: Basket) -> Document:
    """A weapon takes its other uses with it, and a container leaves its contents behind."""
    gone: dict[object, list[int]] = {table: [] for table in gear.THINGS}
    for line in basket.sold:
        table, row = line.ware.table, line.ware.row
        assert row is not None
        left = 0 if table is armour.table else document.get(Cell(table["quantity"], row)) - line.quantity
        if left:
            document = document.with_cell(Cell(table["quantity"], row), left)
        else:
            gone[table] += [row, *(use for use, thing in second_uses(sheet.columns, table).items() if thing == row)]
    for table in gear.THINGS:
        for row in range(sheet.size(table)):
            if holder_of(sheet, table, row) in gone[gear.table]:
                document = document.with_cell(Cell(table["container"], row), "")
        if gone[table]:
            document = document.without(table, gone[table])
    return document


def with_things(sheet: Sheet, basket: Basket) -> Document:
    """The purse is left as it is."""
    document = sheet.document
    for line in basket.bought:
        document = with_bought(sheet, document, line)
    return without_sold(sheet, with_arrows_counted(sheet, document, basket), basket)


def named(lines: list[Line]) -> str:
    return "; ".join(line.ware.name if line.quantity == 1 else f"{line.quantity} × {line.ware.name}" for line in lines)


def paid_for(sheet: Sheet, basket: Basket, is_in_play: bool = True) -> Outcome:
    for line in basket.lines:
        if line.cost(sheet) is None:
            raise Refusal(f"{line.ware.name} has no list price; type the one agreed")
    price = basket.cost(sheet)
    coins = after_paying({worth: sheet[coin] for worth, coin in purse.items()}, price)
    document = with_things(sheet, basket).with_values(coins)
    if is_in_play and basket.sold:
        # That is money earned, so the purse no longer follows the starting wealth.
        document = document.with_values({wealth_paid_in: ""})
    events = [
        Event(event_id, template, things=named(lines), price=worded_money(abs(Basket(tuple(lines)).cost(sheet))))
        for event_id, template, lines in (
            ("purchase", "Bought for {price}: {things}.", basket.bought),
            ("sale", "Sold for {price}: {things}.", basket.sold),
        )
        if lines
    ]
    left = Event("purse", "{left} in the purse.", left=worded_money(sheet[money] - price))
    return logged(sheet, Outcome([*events, left], document))


def taken_freely(sheet: Sheet, basket: Basket) -> Outcome:
    """A gift, or loot."""
    events = [
        Event(event_id, template, things=named(lines))
        for event_id, template, lines in (
            ("taken", "Took without paying: {things}.", basket.bought),
            ("given", "Gave away: {things}.", basket.sold),
        )
        if lines
    ]
    return logged(sheet, Outcome(events, with_things(sheet, basket)))


def logged(sheet: Sheet, outcome: Outcome) -> Outcome:
    return Action("Shop", lambda sheet, answers: outcome).perform(sheet, {})
