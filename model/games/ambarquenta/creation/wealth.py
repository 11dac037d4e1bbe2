"""The purse of a character who is being made follows the starting wealth and the savings (pp. 75, 180, 322).

`wealth_paid_in` has what the purse got in this way, so nothing is given twice. It is empty where the purse does not
follow: before the wealth roll, once play has begun, and in a character who was imported or came with a purse.
"""

from model.engine.document import Document
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import origin, standing
from model.games.ambarquenta.creation import budgets, careers
from model.games.ambarquenta.equipment import gear
from model.games.ambarquenta.equipment.money import after_paying, money, purse, wealth_paid_in


def savings(sheet: Sheet) -> int:
    return int(sheet[careers.veteran_savings] + sheet[careers.trade_savings])


def means(sheet: Sheet) -> int:
    """All that a new character has to spend."""
    return max(int(sheet[standing.starting_wealth]) + savings(sheet), 0)


def overspent(sheet: Sheet) -> int:
    """What was spent before the means were lowered, and could not be taken back."""
    return 0 if sheet[wealth_paid_in] == "" else max(int(sheet[wealth_paid_in]) - means(sheet), 0)


def awaits_wealth(sheet: Sheet) -> bool:
    """A purse that holds something, or was emptied on things or in play, has had its starting wealth."""
    is_spent = sheet[standing.wealth_roll] and any(sheet.size(table) for table in (*gear.THINGS, sheet.rules.log))
    return sheet[wealth_paid_in] == "" and not sheet[money] and not is_spent


def is_first_roll(before: Sheet, after: Sheet) -> bool:
    return after[standing.wealth_roll] not in (0, before[standing.wealth_roll]) and awaits_wealth(before)


def is_play(before: Sheet, after: Sheet) -> bool:
    """Whether the edit is income, a year that passes, a wound, a marker or the like. A typed coin may be a slip."""
    has_same_things = all(before.source[table] == after.source[table] for table in gear.THINGS)
    is_action = after.size(after.rules.log) > before.size(after.rules.log)
    has_aged = before[origin.age] < after[origin.age] and before[budgets.veteran_years] == after[budgets.veteran_years]
    running = (
        field
        for table in after.rules.tables.values()
        if table not in gear.THINGS and before.source[table] is not after.source[table]
        for field in table.inputs
        if field.changes_in_play and field not in purse.values()
    )
    has_run = any(sum(map(bool, after.column(field))) > sum(map(bool, before.column(field))) for field in running)
    is_income = after[money] > before[money] and has_same_things
    return (is_action and (is_income or has_aged)) or has_run


def with_wealth_in_purse(before: Sheet, after: Sheet, document: Document) -> Document:
    """`document` is that of `after`, with what else has followed from the edit."""
    paid_in = after[wealth_paid_in]
    is_purse_set = any(before[coin] != after[coin] for coin in purse.values())
    is_paid_in_set = paid_in != before[wealth_paid_in]
    if paid_in == "" and (is_purse_set or is_paid_in_set or not is_first_roll(before, after)):
        return document
    if is_purse_set and is_paid_in_set:
        return document
    due = means(after if document is after.document else after.after(document))
    if is_play(before, after) or (is_purse_set and due != means(before)):
        return document.with_values({wealth_paid_in: ""})
    # What is spent cannot be taken back, and stays on record as paid in.
    more = max(due - int(paid_in or 0), -after[money])
    is_sold_back = more < 0 and after[money] > before[money]
    if (is_purse_set and not is_sold_back) or (not more and paid_in != ""):
        return document
    held = {worth: after[coin] for worth, coin in purse.items()}
    # An untouched purse is counted out anew, so that it does not fill with small change.
    is_untouched = after[money] == paid_in
    coins = after_paying(dict.fromkeys(purse, 0), -due) if is_untouched else after_paying(held, -more)
    return document.with_values({**coins, wealth_paid_in: int(paid_in or 0) + more})
