"""What advancement picks buy: a point of an attribute, or an edge (pp. 208-209)."""

from collections.abc import Iterator

from model.engine.document import Document
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, Numeric
from model.games.actions import Action
from model.games.ambarquenta import homemade
from model.games.ambarquenta.character import ability_levels
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.checks import checks
from model.games.ambarquenta.creation import ability_prices, budgets, ledger, requisites
from model.games.ambarquenta.creation.libraries.abilities import choices_for
from model.games.ambarquenta.creation.requisite_figures import RequisiteContext
from model.games.ambarquenta.pages.ability_words import ability_effect
from model.games.ambarquenta.play import growth
from model.games.ambarquenta.rulebook import ATTRIBUTES, data
from model.games.outcomes import Event, Outcome, Worded
from model.games.questions import AnswerError, Answers, Option, Question, choice_question

CHOICES_NAMED = 5


def saved(sheet: Sheet, pick_class: str) -> int:
    return int(sheet[budgets.advancement[pick_class]])


def with_picks(document: Document, pick_class: str, change: int) -> Document:
    field = budgets.advancement[pick_class]
    return document.with_values({field: document[field] + change})


def shortfall(sheet: Sheet, pick_class: str, price: int) -> Iterator[Event]:
    if price > saved(sheet, pick_class):
        template = "It takes {price} {pick_class} picks: {missing} more must be saved."
        yield Event("shortfall", template, price=price, pick_class=pick_class, missing=price - saved(sheet, pick_class))


def attributes(sheet: Sheet, answers: Answers) -> list[Option]:
    """The nearest within reach come first."""

    def option(name: str) -> tuple[float, Option]:
        price = sheet[growth.raise_prices[name]]
        pick_class = ATTRIBUTES[name]["pick_class"]
        if not price:
            return float("inf"), Option(name, f"{name}, at its limit")
        label = f"{name}, {price} {pick_class} picks ({saved(sheet, pick_class)} saved)"
        return max(price - saved(sheet, pick_class), 0), Option(name, label)

    return [own for _, own in sorted(map(option, PRIMARY), key=lambda pair: pair[0])]


def raise_attribute(sheet: Sheet, answers: Answers) -> Outcome:
    name = answers["attribute"]
    attribute = PRIMARY[name]
    pick_class = ATTRIBUTES[name]["pick_class"]
    price = int(sheet[growth.raise_prices[name]])
    if not price:
        raise AnswerError("attribute", f"{name} is at its limit of {sheet[attribute.limit]}")
    if lacking := list(shortfall(sheet, pick_class, price)):
        return Outcome([*lacking, Event("own_class", "Only picks of its own class raise an attribute.")])
    paid = with_picks(sheet.document, pick_class, -price)
    after = sheet.after(paid.with_values({attribute.raised: sheet[attribute.raised] + 1}))
    template = "Raised {name} from a total of {before} to {total} for {price} {pick_class} picks."
    totals = {"before": sheet[attribute.total], "total": after[attribute.total]}
    return Outcome([Event("raise", template, name=name, price=price, pick_class=pick_class, **totals)], after.document)


def edge_options(sheet: Sheet) -> list[Option]:
    """Those whose requisites are met come first, the cheapest at the top."""
    levels = sheet.cached(ability_levels.levels_held)
    listed = []
    for entry in data("abilities"):
        if entry["type"] == "edge" or (entry["as_edge"] and entry["picks"]):
            name = entry["name"]
            is_barred = bool(requisites.unmet_for_ability(RequisiteContext(sheet, play_levels=1), name))
            facts = (
                "held already" if name in levels else entry["picks"] and f"{entry['picks']} picks",
                "requisites not met" if is_barred else "",
            )
            label = ", ".join((name, *filter(None, facts)))
            listed.append(((is_barred, name in levels, not entry["picks"], entry["picks"]), Option(name, label)))
    home = (row.get("name", "") for row in sheet.document.rows(homemade.abilities) if row.get("type", "edge") == "edge")
    return [*(Option(name, name) for name in home), *(option for _, option in sorted(listed))]


def paying_classes(sheet: Sheet, answers: Answers) -> list[Option]:
    """The fullest comes first."""
    classes = sorted(dict.fromkeys(ledger.ability_classes(answers["edge"])), key=lambda own: -saved(sheet, own))
    return [Option(own, f"{own} picks ({saved(sheet, own)} saved)") for own in classes]


def with_further_level(sheet: Sheet, name: str, choice: str) -> tuple[Sheet, int]:
    """The sheet with one more level of an ability, and the ability's row."""
    table = ability_levels.table
    for row, (held, chosen) in enumerate(sheet.rows_of(ability_levels.name, ability_levels.chosen)):
        if held == name and choice.lower() in ("", chosen.lower()):
            changes = {key: sheet.get(table[key], row) + 1 for key in ("level", "play_levels")}
            return sheet.after(sheet.document.with_row(table, row, changes)), row
    row = sheet.size(table)
    added = sheet.after(sheet.document.with_added(table, {"name": name, "choice": choice}))
    # The people or a package may have given the first levels.
    changes = {"level": added.get(ability_prices.free, row) + 1, "play_levels": 1}
    return added.after(added.document.with_row(table, row, changes)), row


def objections(sheet: Sheet, after: Sheet, row: int, choice: str) -> Iterator[Event]:
    entry = ability_levels.book_entry(after, row)
    if entry.get("choice") and not after.get(ability_levels.chosen, row):
        examples = choices_for(after, row, entry)[:CHOICES_NAMED]
        template = "Type a choice: {what}" + (", such as {examples}." if examples else ".")
        yield Event("choice", template, what=entry["choice"], examples=list(examples))
        return
    context = RequisiteContext(sheet, after.get(ability_levels.level, row), choice, play_levels=1)
    if missing := requisites.unmet_for_ability(context, after.get(ability_levels.name, row)):
        yield Event("requisites", "It needs {missing}.", missing=missing)
        return
    known = {check.message for check in checks(sheet)}
    for check in checks(after):
        is_its_own = check.cell.field.table is ability_levels.table and check.cell.row == row
        if is_its_own and check.is_breach and check.message not in known:
            yield Event("breach", "{message}", message=check.message)


def gain_edge(sheet: Sheet, answers: Answers) -> Outcome:
    """An edge costs the list price of its new level, without the surcharge of creation (p. 209)."""
    name = answers["edge"]
    pick_class = answers["class"]
    after, row = with_further_level(sheet, name, answers["choice"])
    level = after.get(ability_levels.level, row)
    price = int(after.get(ability_prices.top_level_price, row)) if answers["price"] == "" else answers["price"]
    edge = Worded((name, level), ability_levels.titled(name, level))
    effect = Event("effect", "{edge}: {effect}", edge=edge, effect=ability_effect(after, row))
    objected = [] if answers["overrule"] else objections(sheet, after, row, answers["choice"])
    if obstacles := [*objected, *shortfall(sheet, pick_class, price)]:
        return Outcome([effect, Event("barred", "It cannot be bought yet."), *obstacles])
    gained = Event("edge", "Gained for {price} {pick_class} picks.", edge=edge, price=price, pick_class=pick_class)
    return Outcome([effect, gained], with_picks(after.document, pick_class, -price))


RAISE_ATTRIBUTE = Action("Raise an attribute", raise_attribute, [choice_question("attribute", "Attribute", attributes)])
NEW_EDGE = Action(
    "New edge",
    gain_edge,
    [
        choice_question("edge", "Edge", lambda sheet, answers: sheet.cached(edge_options)),
        Question("choice", "Choice, if it has one"),
        choice_question("class", "Paid from", paying_classes),
        Question("price", "Picks, if not the book’s", Numeric(least=0, optional=True)),
        Question("overrule", "Allow it, whatever it needs", FLAG),
    ],
)
