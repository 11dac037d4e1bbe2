"""The Cover Sheet."""

from export.pdf.ambarquenta.drawings import MOST_TALLIES
from export.pdf.blocks import Boxes, Content, Head, paragraph, table
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.sections import LABEL, SectionPrinter
from export.pdf.text import ASIDE, BOLD, SMALL, STRONG, Style, StyledText
from model.games.ambarquenta.character import ability_levels, attributes, derived, origin, size, standing
from model.games.ambarquenta.creation import ability_prices, budgets, careers
from model.games.ambarquenta.pages.ability_words import ability_effect, racial_effects
from model.games.ambarquenta.pages.stat_block import bracketed
from model.games.ambarquenta.play import ambar
from model.games.ambarquenta.rulebook import ATTRIBUTES, rules

EFFECT = Style(size=8.2)


def identity(printer: SectionPrinter) -> list[PrintedColumn]:
    fields = (
        rules.name,
        origin.people,
        careers.occupation,
        origin.appearance,
        rules.player,
        origin.sex,
        origin.age,
        origin.grace,
        standing.rank,
        standing.station,
        size.height,
        size.weight,
        size.stature,
        size.stature_modifier,
        size.girth,
    )
    labels = [
        {standing.rank: "Social Rank", size.height: "Height", size.weight: "Weight"}.get(field, field.label)
        for field in fields
    ]
    portrait = printer.portrait(112)
    if portrait:
        return [
            PrintedColumn([printer.form("", *fields, size.size, columns=2, labels=[*labels, "Size"])], 4.2),
            PrintedColumn(portrait),
        ]
    return [PrintedColumn([printer.form("", *fields, size.size, columns=3, labels=[*labels, "Size"])])]


def attribute_table(printer: SectionPrinter) -> Block:
    heads = [
        Head(stretch=True),
        *(Head(text, "right", least=17) for text in ("Basic", "Limit", "People", "Sex", "Misc.")),
    ]
    heads += [
        Head("Total", "centre", Style(BOLD, 10.5), least=24, tinted=True),
        Head("Test", "right"),
        Head("Mark", "centre"),
    ]
    rows: list[list[Content]] = [
        [
            [StyledText(name), StyledText(f"  {ATTRIBUTES[name]['short']}", SMALL)],
            *map(
                printer.content,
                (
                    attribute.basic,
                    attribute.limit,
                    attribute.people,
                    attribute.sex,
                    attribute.other,
                    attribute.total,
                    attribute.test,
                    attribute.marker,
                ),
            ),
        ]
        for name, attribute in attributes.PRIMARY.items()
    ]
    return table("Attributes", heads, rows, height=13.4)


def derived_table(printer: SectionPrinter) -> Block:
    heads = [
        Head(stretch=True),
        Head("Score", "centre", Style(BOLD, 10.5), least=24, tinted=True),
        Head("Test", "right"),
        Head("Mark", "centre"),
    ]
    rows = [
        [name, *map(printer.content, (score.total, score.test, score.marker))]
        for name, score in derived.DERIVED.items()
    ]
    modifier = "" if printer.blank else f"{printer.text(derived.full_modifier)}/{printer.text(derived.half_modifier)}"
    return table("Derived attributes", heads, [*rows, ["Damage modifier", "", modifier, ""]], height=13.4)


def ambar_table(printer: SectionPrinter) -> Block:
    basic = printer.number(ambar.basic_ambar)
    known = not printer.blank and (printer.sheet[ambar.ambar_roll] or basic)
    spent = 0 if printer.hides(ambar.ambar_spent) else printer.sheet[ambar.ambar_spent]
    rows: list[list[Content]] = [
        ["Basic", printer.text(ambar.basic_ambar) if known else ""],
        ["Current", printer.text(ambar.current_ambar) if known else ""],
        ["Spent", Boxes(min(basic, MOST_TALLIES) if known else 20, spent)],
    ]
    return table("Ambar", [Head(style=LABEL), Head(style=STRONG, stretch=True)], rows)


def ability_table(printer: SectionPrinter) -> Block:
    sheet = printer.sheet
    rows: list[list[Content]] = []
    for row in printer.rows(ability_levels.name):
        name, level, variant, choice = (
            sheet.get(field, row)
            for field in (ability_levels.name, ability_levels.level, ability_levels.variant, ability_levels.chosen)
        )
        title = [
            StyledText(ability_levels.titled(name, level), Style(BOLD)),
            StyledText(bracketed("", variant, choice), ASIDE),
        ]
        rows.append([title, sheet.get(ability_prices.kind, row), ability_effect(sheet, row)])
    heads = [Head(), Head(style=SMALL), Head(style=EFFECT, stretch=True)]
    return table("Talents, edges and flaws", heads, rows, ["", "", ""], widths=(128, 30, 0))


def racial_abilities(printer: SectionPrinter) -> Block:
    pairs = [] if printer.blank else racial_effects(printer.sheet)
    runs = [
        run
        for title, effect in pairs
        for run in (StyledText(f"{title} ", Style(BOLD, 8.6)), StyledText(f"{effect}   ", EFFECT))
    ]
    return paragraph("Racial abilities", runs, ruled=not runs)


def cover(printer: SectionPrinter) -> PrintedPage:
    picks = printer.form(
        "Advancement picks", *budgets.advancement.values(), labels=[name.capitalize() for name in budgets.advancement]
    )
    return PrintedPage(
        "Cover Sheet",
        [
            identity(printer),
            [PrintedColumn([attribute_table(printer)], 1.62), PrintedColumn([derived_table(printer)])],
            [
                PrintedColumn([ambar_table(printer)], 1.62),
                PrintedColumn([printer.form("Renown", standing.renown, standing.renown_modifier)]),
                PrintedColumn([picks]),
            ],
            [PrintedColumn([racial_abilities(printer)])],
            [PrintedColumn([ability_table(printer)])],
            [PrintedColumn([paragraph("Background", [StyledText(printer.text(origin.background))])])],
        ],
    )
