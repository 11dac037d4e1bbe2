"""Beginning a project, attempts at it, and scrapping it."""

from fractions import Fraction

from model.engine.document import Document
from model.engine.fields import Field
from model.engine.numbers import Number, divided
from model.engine.refusal import Refusal
from model.engine.rules_data import band, load, split_list
from model.engine.sheet import Sheet
from model.games.actions import Action
from model.games.lore import character, project
from model.games.lore.character import ingots, inventory
from model.games.outcomes import Event, Outcome, Worded, waiting
from model.games.questions import Answers, Option, Options, choice_question, dice_question

BASE_CHARGES = 20
PROGRESS = {field: field.default for field in (project.begun, project.failures, project.flaws, project.ingots_lost)}


def with_ingots(sheet: Sheet, document: Document, share: Number) -> Document:
    """Adds `share` of the project's ingots to the stock."""
    for material, amount in project.ingots.items():
        if sheet[material] and sheet[amount]:
            if (row := document.find(ingots, sheet[material])) is None:
                row = len(document.rows(ingots))
                document = document.with_added(ingots, {"name": sheet[material]})
            document = document.with_row(
                ingots, row, {"count": document.rows(ingots)[row].get("count", 0) + sheet[amount] * share}
            )
    return document


def begin(sheet: Sheet, answers: Answers) -> Outcome:
    if sheet[project.begun]:
        raise Refusal("the project has begun already")
    if not sheet[project.item]:
        raise Refusal("choose an item first")
    if obstacle := next(project.obstacles(sheet), None):
        raise Refusal(obstacle.message)
    document = with_ingots(sheet, sheet.document, -1).with_values({**PROGRESS, project.begun: True})
    begun = Event(
        "begun",
        "Began: {job} {item}, Δ{difficulty}.",
        job=sheet[project.job].lower(),
        item=sheet[project.item],
        difficulty=sheet[project.difficulty],
    )
    return Outcome([begun], document)


def succeeds(sheet: Sheet, answers: Answers) -> bool:
    return not sheet[project.difficulty] or bool(answers["dice"] and sum(answers["dice"]) >= sheet[project.needed])


def charged(sheet: Sheet) -> list[str]:
    return [
        name
        for name in project.enchantments_of(sheet)
        if character.effects.entries.get(name.lower(), {}).get("charges") == "yes"
    ]


def with_costs_paid(sheet: Sheet, document: Document) -> Document:
    resources = {name: field for name, field in project.RESOURCES.items() if field.is_input}
    paid: dict[Field, Number] = {
        field: document[field] - sheet[project.costs[name]] for name, field in resources.items()
    }
    paid[character.endurance_paid] = sheet[character.endurance_paid] + sheet[project.costs["endurance"]]
    return document.with_values({**paid, **PROGRESS})


def with_product(sheet: Sheet, document: Document, row: int | None, charges: str) -> Document:
    """`row` is that of the item in the inventory, if it is there."""
    gained = {
        "enchantments": ", ".join(project.enchantments_of(sheet)),
        "flaws": sheet[project.flaws],
        "charges": charges,
    }
    if row is not None:
        merged = {key: ", ".join(filter(None, (sheet.get(inventory[key], row), text))) for key, text in gained.items()}
        return document.with_row(
            inventory, row, merged if sheet[project.job] == "Customize" else {**merged, "notches": 0}
        )
    if not sheet[project.making]:
        return document
    materials = ", ".join(filter(None, (sheet[material] for material in project.materials)))
    return document.with_added(inventory, {"name": sheet[project.item], "materials": materials, **gained})


def finish(sheet: Sheet, document: Document, answers: Answers) -> Outcome:
    document = with_costs_paid(sheet, document)
    # Charges use the Understanding that is left after paying.
    understanding = document[character.ratings["Understanding"]]
    pools = {
        name: BASE_CHARGES + die * understanding for name, die in zip(charged(sheet), answers["charges"], strict=True)
    }
    charges = ", ".join(f"{name} {pool}" for name, pool in pools.items())
    events = [Event("finished", "Finished: {job} {item}.", job=sheet[project.job].lower(), item=sheet[project.item])]
    if pools:
        events.append(Event("charges", "Charges: {pools}.", pools=Worded(pools, charges)))
    return Outcome(events, with_product(sheet, document, answers["which"], charges))


def fail(sheet: Sheet, document: Document, roll: int) -> Outcome:
    mishap = band(load(character.rules.folder, "mishaps"), "roll", roll)
    name = mishap["name"]
    changes = {}
    if name == "Wasted resources":
        lost = sheet[project.ingots_lost] + divided(sheet[project.main_ingots], 2)
        changes[project.ingots_lost] = min(lost, sheet[project.main_ingots])
    elif mishap["effect"] and (name != "Obsessed" or project.enchantments_of(sheet)):
        changes[project.flaws] = ", ".join([*split_list(sheet[project.flaws], ","), name])
    if name == "Willful":
        changes[character.ratings["Strength"]] = sheet[character.ratings["Strength"]] - 1
    failed = Event("failure", "The attempt at {item} fails.", item=sheet[project.item])
    harm = (
        Event("mishap", "{name}: {effect}.", name=name, effect=mishap["effect"])
        if changes
        else Event("no_mishap", "No mishap.")
    )
    return Outcome([failed, harm], document.with_values({**changes, project.failures: sheet[project.failures] + 1}))


def attempt(sheet: Sheet, answers: Answers) -> Outcome:
    if not sheet[project.begun]:
        raise Refusal("begin the project first")
    if sheet[project.rent] > sheet[character.silver]:
        raise Refusal(f"the rent is {sheet[project.rent]} silver")
    document = sheet.document.with_values({character.silver: sheet[character.silver] - sheet[project.rent]})
    if succeeds(sheet, answers) and (answers["charges"] or not charged(sheet)):
        return finish(sheet, document, answers)
    if answers["mishap"]:
        return fail(sheet, document, sum(answers["mishap"]))
    chance = Fraction(
        sum(ways for roll, ways in project.ROLLS.items() if roll >= sheet[project.needed]), project.ROLLS.total()
    )
    return waiting(
        "2d6 must reach {needed}.", [("Failure", 1 - chance), ("Success", chance)], needed=sheet[project.needed]
    )


def scrap(sheet: Sheet, answers: Answers) -> Outcome:
    if not sheet[project.begun] or "Obsessed" in sheet[project.flaws]:
        raise Refusal("an obsessed smith cannot scrap it" if sheet[project.begun] else "no project has begun")
    left = max(sheet[project.main_ingots] - sheet[project.ingots_lost], 0)
    document = with_ingots(sheet, sheet.document, divided(left, sheet[project.main_ingots])).with_values(PROGRESS)
    scrapped = Event(
        "scrapped", "Scrapped {item}; {ingots:figure} ingots return.", item=sheet[project.item], ingots=left
    )
    return Outcome([scrapped], document)


def mishap_dice(sheet: Sheet, answers: Answers) -> str:
    return "2d6" if answers["dice"] and not succeeds(sheet, answers) else ""


def charge_dice(sheet: Sheet, answers: Answers) -> str:
    return f"{len(charged(sheet))}d4" if succeeds(sheet, answers) and charged(sheet) else ""


def worked_on(sheet: Sheet, answers: Answers) -> Options:
    unlisted = Option(None, "Not in the inventory")
    if sheet[project.job] == "New":
        return [unlisted]
    rows = enumerate(sheet.column(character.name))
    alike = (row for row, name in rows if name == sheet[project.item])
    return [*(Option(row, sheet.row_name(inventory, row)) for row in alike), unlisted]


ACTIONS = [
    Action("Begin", begin),
    Action(
        "Attempt",
        attempt,
        [
            choice_question("which", "The item worked on", worked_on),
            dice_question("dice", "Test", lambda sheet, answers: "2d6" if sheet[project.difficulty] else ""),
            dice_question("mishap", "Mishap", mishap_dice),
            dice_question("charges", "Charges", charge_dice),
        ],
    ),
    Action("Scrap", scrap),
]
