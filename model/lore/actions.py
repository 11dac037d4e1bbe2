"""Beginning a project, attempts at it, and scrapping it."""

from fractions import Fraction

from model.actions import Action, Answers, Outcome, pick, throw
from model.data import band, listed, load
from model.document import Document
from model.fields import Field
from model.kinds import Refusal
from model.lore import character, project
from model.lore.character import ingots, inventory
from model.numbers import Number, divided, figure
from model.sheet import Sheet

BASE_CHARGES = 20
UNLISTED = "Not in the inventory"
PROGRESS = {field: field.default for field in (project.begun, project.failures, project.flaws, project.ingots_lost)}


def with_ingots(sheet: Sheet, document: Document, share: Number) -> Document:
    """Adds `share` of the project's ingots to the stock."""
    for material, amount in project.ingots.items():
        if sheet[material] and sheet[amount]:
            if (row := document.find(ingots, sheet[material])) is None:
                row, document = len(document.rows(ingots)), document.with_added(ingots, {"name": sheet[material]})
            document = document.with_row(
                ingots, row, {"count": document.rows(ingots)[row].get("count", 0) + sheet[amount] * share}
            )
    return document


def begin(sheet: Sheet, answers: Answers) -> Outcome:
    if sheet[project.begun] or not sheet[project.item]:
        raise Refusal("the project has begun already" if sheet[project.begun] else "choose an item first")
    if obstacle := next(project.obstacles(sheet), None):
        raise Refusal(obstacle.message)
    document = with_ingots(sheet, sheet.document, -1).with_values({**PROGRESS, project.begun: True})
    return Outcome(
        f"Began: {sheet[project.job].lower()} {sheet[project.item]}, Δ{sheet[project.difficulty]}.", document
    )


def succeeds(sheet: Sheet, answers: Answers) -> bool:
    return not sheet[project.difficulty] or bool(answers["dice"] and sum(answers["dice"]) >= sheet[project.needed])


def charged(sheet: Sheet) -> list[str]:
    return [
        name
        for name in project.enchantments_of(sheet)
        if character.effects.entries.get(name.lower(), {}).get("charges") == "yes"
    ]


def finish(sheet: Sheet, document: Document, answers: Answers) -> Outcome:
    paid: dict[Field, Number] = {
        field: document[field] - sheet[project.costs[name]]
        for name, field in project.RESOURCES.items()
        if field.is_input
    }
    paid[character.endurance_paid] = sheet[character.endurance_paid] + sheet[project.costs["endurance"]]
    document = document.with_values({**paid, **PROGRESS})
    # Charges use the Understanding that is left after paying.
    understanding = document[character.ratings["Understanding"]]
    pools = [
        f"{name} {BASE_CHARGES + die * understanding}"
        for name, die in zip(charged(sheet), answers["charges"], strict=True)
    ]
    made = {
        "materials": ", ".join(filter(None, (sheet[material] for material in project.materials))),
        "enchantments": ", ".join(project.enchantments_of(sheet)), "flaws": sheet[project.flaws],
        "charges": ", ".join(pools),
    }  # fmt: skip
    if answers["which"] != UNLISTED:
        row = int(answers["which"].partition(".")[0]) - 1
        merged = {
            key: ", ".join(filter(None, (sheet.get(inventory[key], row), text)))
            for key, text in made.items()
            if key != "materials"
        }
        document = document.with_row(
            inventory, row, merged if sheet[project.job] == "Customize" else {**merged, "notches": 0}
        )
    elif sheet[project.making]:
        document = document.with_added(inventory, {"name": sheet[project.item], **made})
    return Outcome(
        f"Finished: {sheet[project.job].lower()} {sheet[project.item]}."
        + (f" Charges: {made['charges']}." if pools else ""),
        document,
    )


def fail(sheet: Sheet, document: Document, roll: int) -> Outcome:
    mishap = band(load(character.rules.folder, "mishaps"), "roll", roll)
    name, changes = mishap["name"], {project.failures: sheet[project.failures] + 1}
    if name == "Wasted resources":
        changes[project.ingots_lost] = min(
            sheet[project.ingots_lost] + divided(sheet[project.main_ingots], 2), sheet[project.main_ingots]
        )
    elif mishap["effect"] and (name != "Obsessed" or project.enchantments_of(sheet)):
        changes[project.flaws] = ", ".join([*listed(sheet[project.flaws], ","), name])
    if name == "Willful":
        changes[character.ratings["Strength"]] = sheet[character.ratings["Strength"]] - 1
    effect = f" {name}: {mishap['effect']}." if len(changes) > 1 else " No mishap."
    return Outcome(f"The attempt at {sheet[project.item]} fails.{effect}", document.with_values(changes))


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
    return Outcome(f"2d6 must reach {sheet[project.needed]}.", chances=[("Failure", 1 - chance), ("Success", chance)])


def scrap(sheet: Sheet, answers: Answers) -> Outcome:
    if not sheet[project.begun] or "Obsessed" in sheet[project.flaws]:
        raise Refusal("an obsessed smith cannot scrap it" if sheet[project.begun] else "no project has begun")
    left = max(sheet[project.main_ingots] - sheet[project.ingots_lost], 0)
    document = with_ingots(sheet, sheet.document, divided(left, sheet[project.main_ingots])).with_values(PROGRESS)
    return Outcome(f"Scrapped {sheet[project.item]}; {figure(left)} ingots return.", document)


def worked_on(sheet: Sheet, answers: Answers) -> list[str]:
    rows = enumerate(sheet.column(character.name), 1) if sheet[project.job] != "New" else ()
    return [*(f"{number}. {name}" for number, name in rows if name == sheet[project.item]), UNLISTED]


ACTIONS = [
    Action("Begin", begin),
    Action(
        "Attempt",
        attempt,
        [
            pick("which", "The item worked on", worked_on),
            throw("dice", "Test", lambda sheet, answers: "2d6" if sheet[project.difficulty] else ""),
            throw(
                "mishap",
                "Mishap",
                lambda sheet, answers: "2d6" if answers["dice"] and not succeeds(sheet, answers) else "",
            ),
            throw("charges", "Charges", lambda s, a: f"{len(charged(s))}d4" if succeeds(s, a) and charged(s) else ""),
        ],
    ),
    Action("Scrap", scrap),
]
