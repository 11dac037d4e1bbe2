"""Beginning a project, attempts at it, and scrapping it."""

from fractions import Fraction

from model.engine.document import Document
from model.engine.fields import Cell
from model.engine.numbers import Number, divided, exact, figure
from model.engine.refusal import Refusal
from model.engine.rules_data import band, load, split_list
from model.engine.sheet import Sheet
from model.games.lore import character, project
from model.games.lore.character import ingots, inventory
from model.games.lore.items import effect_entry
from model.games.lore.obstacles import obstacles
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

BASE_CHARGES = 20
PROGRESS = (project.begun, project.begun_as, project.failures, project.flaws, project.ingots_lost)


def planned_ingots(sheet: Sheet) -> list[tuple[str, Number]]:
    pairs = ((sheet[material], sheet[amount]) for material, amount in project.ingots.items())
    return [(material, amount) for material, amount in pairs if material and amount]


def ingots_in_the_work(sheet: Sheet) -> list[tuple[str, Number]]:
    """The main material comes first. Where no record was made at the beginning, the plan says what was taken."""
    return sheet.rows_of(*project.in_the_fire.inputs) if sheet[project.begun_as] else planned_ingots(sheet)


def take_from_stock(actor: Actor, material: str, amount: Number) -> None:
    for row, (name, count) in enumerate(actor.sheet.rows_of(*ingots.inputs)):
        if name.lower() == material.lower() and (taken := min(count, amount)):
            actor.edit(actor.document.with_cell(Cell(ingots["count"], row), exact(count - taken)))
            amount -= taken


def return_to_stock(actor: Actor, material: str, amount: Number) -> None:
    if (row := actor.document.find(ingots, material)) is None:
        actor.edit(actor.document.with_added(ingots, {"name": material, "count": amount}))
    else:
        actor.edit(
            actor.document.with_row(ingots, row, {"count": exact(actor.sheet.get(ingots["count"], row) + amount)})
        )


def without_progress(document: Document) -> Document:
    return document.with_values({field: field.default for field in PROGRESS}).with_rows(project.in_the_fire, ())


def begin(run: Run) -> None:
    actor = run.actor
    sheet = actor.sheet
    run.step("The project")
    if sheet[project.begun]:
        raise Refusal("The project has begun already")
    if not sheet[project.item]:
        raise Refusal("Choose an item first")
    if obstacle := next(obstacles(sheet), None):
        raise Refusal(obstacle.message)
    taken = planned_ingots(sheet)
    for material, amount in taken:
        take_from_stock(actor, material, amount)
    rows = ({"name": material, "count": amount} for material, amount in taken)
    actor.edit(without_progress(actor.document).with_added(project.in_the_fire, *rows))
    actor.set({project.begun: True, project.begun_as: project.plan_in_words(sheet)})
    template = "Began: {job} {item}, Δ{difficulty}" + (", with {ingots}." if taken else ".")
    figures = {"job": sheet[project.job].lower(), "item": sheet[project.item], "difficulty": sheet[project.difficulty]}
    run.say_for_good(actor, "begun", template, ingots=[f"{figure(amount)} {name}" for name, amount in taken], **figures)


def pay_costs(actor: Actor) -> None:
    sheet = actor.sheet
    for name, field in project.RESOURCES.items():
        if field.is_input:
            actor.add(field, -sheet[project.costs[name]])
    actor.add(character.endurance_paid, sheet[project.costs["endurance"]])


def with_product(sheet: Sheet, row: int | None, charges: str) -> Document:
    """`row` is that of the item in the inventory, if it is there."""
    gained = {
        "enchantments": ", ".join(project.enchantments_of(sheet)),
        "flaws": sheet[project.flaws],
        "charges": charges,
    }
    if row is not None:
        merged = {key: ", ".join(filter(None, (sheet.get(inventory[key], row), text))) for key, text in gained.items()}
        return sheet.document.with_row(
            inventory, row, merged if sheet[project.job] == "Customize" else {**merged, "notches": 0}
        )
    if not sheet[project.making]:
        return sheet.document
    materials = ", ".join(filter(None, (sheet[material] for material in project.materials)))
    place = character.items.entries[sheet[project.item].lower()]["place"]
    is_taken = (place, True) in sheet.rows_of(character.place, character.worn)
    return sheet.document.with_added(
        inventory, {"name": sheet[project.item], "materials": materials, "worn": not is_taken, **gained}
    )


def finish(run: Run, row: int | None) -> None:
    actor = run.actor
    paid = [f"{actor[cost]} {name.capitalize()}" for name, cost in project.costs.items() if actor[cost]]
    enchantments = project.enchantments_of(actor.sheet)
    pay_costs(actor)
    template = "The {item}" + (" of {enchantments}" if enchantments else "") + " is finished."
    template += " It is in the inventory." if actor[project.making] else ""
    template += " It costs {paid}." if paid else ""
    run.say_for_good(actor, "finished", template, item=actor[project.item], enchantments=enchantments, paid=paid)
    # Charges use the Understanding that is left after paying.
    understanding = actor[character.ratings["Understanding"]]
    charged = [name for name in project.enchantments_of(actor.sheet) if effect_entry(name).get("charges") == "yes"]
    pools = ", ".join(
        f"{name} {BASE_CHARGES + understanding * run.total('charges', f'Charges of {name}', '1d4')}" for name in charged
    )
    if pools:
        run.say("charges", "Charges: {pools}.", pools=pools)
    actor.edit(without_progress(with_product(actor.sheet, row, pools)))
    actor.set({field: field.default for field in project.PLAN if field is not project.forge})
    for cell in actor.document.adjusted_cells():
        if cell.field.declared_in == project.__name__:
            actor.edit(actor.document.with_adjustment(cell, None))


def fail(run: Run) -> None:
    actor = run.actor
    run.say(
        "failure",
        "The attempt at {item} fails; the next gains +{bonus} more.",
        item=actor[project.item],
        bonus=project.BONUS_PER_FAILURE,
    )
    run.step("Mishap")
    mishap = band(load(character.rules.folder, "mishaps"), "roll", run.total("mishap", "Dice", "2d6"))
    name = mishap["name"]
    actor.add(project.failures, 1)
    if not mishap["effect"] or (name == "Obsessed" and not project.enchantments_of(actor.sheet)):
        run.say("no_mishap", "No mishap.")
        return
    if name == "Wasted resources":
        whole = actor[project.main_ingots]
        actor.set({project.ingots_lost: min(exact(actor[project.ingots_lost] + divided(whole, 2)), whole)})
    else:
        actor.set({project.flaws: ", ".join([*split_list(actor[project.flaws], ","), name])})
    if name == "Willful":
        actor.add(character.ratings["Strength"], -1)
    run.say_for_good(actor, "mishap", "{name}: {effect}.", name=name, effect=mishap["effect"])


def worked_on(run: Run) -> int | None:
    sheet = run.actor.sheet
    if sheet[project.job] == "New":
        return None
    alike = (row for row, name in enumerate(sheet.column(character.name)) if name == sheet[project.item])
    options = [*(Option(row, sheet.row_name(inventory, row)) for row in alike), Option(None, "Not in the inventory")]
    row: int | None = run.choose("which", "The item", options, options[0].value)
    return row


def attempt(run: Run) -> None:
    actor = run.actor
    step = run.step("The attempt")
    if not (actor[project.begun] and actor[project.item]):
        raise Refusal("Begin the project first")
    if project.is_altered(actor.sheet):
        raise Refusal("The plan is not the one that was begun; put it back, or scrap the project")
    row = worked_on(run)
    made_of = "" if row is None else actor.sheet.get(inventory["materials"], row)
    main = actor[project.materials[0]]
    if actor[project.job] == "Reforge" and made_of and main.lower() not in made_of.lower():
        run.forbid("other_material", f"The broken item gives the material, and it is of {made_of}, not of {main}")
    if actor[project.rent] > actor[character.silver]:
        run.forbid("rent", f"The rent is {actor[project.rent]} silver")
    actor.set({character.silver: max(actor[character.silver] - actor[project.rent], 0)})
    needed = actor[project.needed]
    if actor[project.difficulty]:
        run.work("needed", "2d6 must reach {needed}", needed=needed)
        step.chance_of_success = Fraction(project.ways_to_reach(needed), project.ROLLS.total())
    if not actor[project.difficulty] or run.total("dice", "Dice", "2d6") >= needed:
        finish(run, row)
    else:
        fail(run)


def scrap(run: Run) -> None:
    actor = run.actor
    run.step("The project")
    if not actor[project.begun]:
        raise Refusal("No project has begun")
    if "Obsessed" in actor[project.flaws]:
        run.forbid("obsessed", "An obsessed smith cannot scrap it")
    taken = ingots_in_the_work(actor.sheet)
    share = max(1 - divided(actor[project.ingots_lost], taken[0][1]), 0) if taken and taken[0][1] else 0
    returned = [(material, exact(amount * share)) for material, amount in taken if share]
    for material, amount in returned:
        return_to_stock(actor, material, amount)
    actor.edit(without_progress(actor.document))
    words = [f"{figure(amount)} {material}" for material, amount in returned] or ["nothing"]
    run.say_for_good(actor, "scrapped", "The project is scrapped. Back in the stock: {ingots}.", ingots=words)


BEGIN = Procedure("Begin", begin, "Begin the work")
ATTEMPT = Procedure("Attempt", attempt)
SCRAP = Procedure("Scrap", scrap, "Scrap it")
