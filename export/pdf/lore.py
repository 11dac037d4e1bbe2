"""The printed sheet of Lore: one page, with the project if there is one, then the journal."""

from export.pdf import parts
from export.pdf.blocks import Head, table
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.parts import TOTAL, Tile, figure
from export.pdf.sections import LABEL, SectionPrinter
from model.engine.fields import Field
from model.games.lore import character, items, project
from model.games.lore.character import inventory, rules
from model.games.lore.pages import CRAFTS, MEANS

BOXES_ON_A_BLANK = 30


def key_figures(printer: SectionPrinter) -> list[PrintedColumn]:
    text = printer.text
    paid = f"{text(character.endurance_paid)} given to the forge" if printer.number(character.endurance_paid) else ""
    shifted = (
        f"{text(character.shifted)} Valour shifted" if printer.number(character.shifted) else "before the weapon’s own"
    )
    return parts.tiles(
        Tile("Endurance", text(character.max_endurance), paid),
        Tile("Defense", text(character.defense)),
        Tile("Against missiles", text(character.missile_defense)),
        Tile("Attack", text(character.attack), shifted),
        Tile("Slots", text(character.slots_used), f"of {text(character.slot_limit) or '____'}"),
    )


def ratings(printer: SectionPrinter) -> Block:
    rows = [[name, printer.text(field)] for name, field in character.ratings.items()]
    return table("Ratings", [Head(stretch=True), TOTAL], rows, height=13.4)


def item_table(printer: SectionPrinter) -> Block:
    def about(row: int) -> str:
        own = {"Flaws": character.flaws, "Charges": inventory["charges"], "Notch limit": inventory["notch_limit"]}
        facts = (f"{label}: {text}" for label, field in own.items() if (text := printer.text(field, row)))
        return ". ".join(filter(None, (printer.text(items.properties, row), printer.text(items.effects, row), *facts)))

    heads = {
        "worn": Head("Worn", "centre"),
        "name": Head(stretch=True),
        "materials": Head("Materials", stretch=True),
        "enchantments": Head("Enchantments", stretch=True),
        **{key: figure(inventory[key].label) for key in ("attack", "damage", "slots", "notches")},
    }
    return parts.rows_of(printer, inventory, heads, details=list(map(about, printer.rows(inventory.first))))


def forge(printer: SectionPrinter) -> list[PrintedColumn]:
    """Without a plan, its lines are left for a pencil."""

    def text(field: Field) -> str:
        return printer.text(field) if printer.sheet[project.item] else ""

    def material_line(material: Field) -> str:
        given = ", ".join(filter(None, map(text, project.chosen[material])))
        return f"{text(material)} ({text(project.ingots[material])})" + (f": {given}" if given else "")

    costs = (f"{text(cost)} {name.capitalize()}" for name, cost in project.costs.items() if printer.sheet[cost])
    bundle = ", with its enchantments" if printer.sheet[project.bundled] else ""
    lines = {
        "Work": " ".join((text(project.job), text(project.item))),
        "Forge": text(project.forge) + bundle,
        "Ingots": "; ".join(material_line(material) for material in project.materials if text(material)),
        "Cost": ", ".join(costs),
        "Flaws": text(project.flaws),
    }
    figures = {
        "Difficulty Δ": project.difficulty,
        "Failures so far": project.failures,
        "Roll needed": project.needed,
        "Attempts to expect": project.expected_attempts,
        "Days to expect": project.expected_days,
        "Silver to expect": project.expected_silver,
    }
    plan = table(
        "At the forge",
        [Head(style=LABEL), Head(stretch=True)],
        list(lines.items()),
        aside="begun" if printer.sheet[project.begun] else "",
        height=14,
        air=0,
    )
    odds = table(
        "The test",
        [Head(style=LABEL, stretch=True), figure()],
        [[label, text(field)] for label, field in figures.items()],
    )
    stock = parts.rows_of(printer, character.ingots, {"name": Head(stretch=True), "count": figure()})
    return [PrintedColumn([plan], 2), PrintedColumn([odds]), PrintedColumn([stock])]


def smith_page(printer: SectionPrinter) -> PrintedPage:
    most = BOXES_ON_A_BLANK if printer.blank else int(printer.sheet[character.max_endurance])
    return PrintedPage(
        "Character",
        [
            parts.identity(printer, {field.label: field for field in (rules.name, character.folk, rules.player)}),
            key_figures(printer),
            [
                PrintedColumn([ratings(printer)]),
                PrintedColumn([parts.ticks(printer, CRAFTS.title, CRAFTS.fields)]),
                PrintedColumn([printer.form("Means", *MEANS, character.downtime)]),
            ],
            [PrintedColumn([parts.track("Damage taken", [("", most, printer.number(character.damage_taken))])])],
            [PrintedColumn([item_table(printer)])],
            forge(printer),
            [PrintedColumn([printer.adjustments(), parts.prose(printer, rules.notes)])],
        ],
    )


def summary(printer: SectionPrinter) -> list[PrintedPage]:
    return [smith_page(printer)]


def pages(printer: SectionPrinter) -> list[PrintedPage]:
    return [smith_page(printer), parts.journal(printer)]
