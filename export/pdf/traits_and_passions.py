"""The printed sheet of Traits and Passions: one page, then the journal."""

from export.pdf import parts
from export.pdf.blocks import Content, Head, paragraph, table
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.parts import DETAIL, TOTAL, Tile, figure
from export.pdf.sections import SectionPrinter
from export.pdf.text import BODY, BOLD, Style, StyledText
from model.engine.fields import Table
from model.engine.rules_data import split_list
from model.games.game import applies
from model.games.traits_and_passions import character, culture
from model.games.traits_and_passions.character import rules, ticks, traits
from model.games.traits_and_passions.pages import FAMILY

BOXES_ON_A_BLANK = 35


def key_figures(printer: SectionPrinter) -> list[PrintedColumn]:
    text = printer.text
    extra = text(character.extra_damage) if applies(printer.sheet, character.extra_damage) else ""
    return parts.tiles(
        Tile("Hit points", text(character.hit_points), "senseless below a quarter"),
        Tile("Damage dice", text(character.damage_dice), f"and {extra} more" if extra else "of the weapon’s size"),
        Tile("Major Wound", text(character.scores["CON"]), "any wound above this"),
        Tile("Knocked Down", text(character.scores["SIZ"]), "any blow above this"),
        Tile("Healing rate", text(character.healing_rate)),
        Tile("Glory", text(character.glory)),
    )


def trait_pairs(printer: SectionPrinter) -> Block:
    ideal = split_list(printer.sheet[character.ideal_traits])

    def title(name: str) -> Content:
        return [StyledText(name, Style(BOLD) if name in ideal else BODY)]

    rows = [
        [
            printer.content(ticks[left]),
            title(left),
            printer.text(traits[left]),
            printer.text(traits[right]),
            title(right),
            printer.content(ticks[right]),
        ]
        for left, right in character.PAIRS.items()
    ]
    heads = [
        Head(least=8),
        Head(stretch=True),
        TOTAL,
        TOTAL,
        Head(align="right", stretch=True),
        Head(align="right", least=8),
    ]
    return table(
        "Traits", heads, rows, aside="the ideal’s are bold" if ideal else "each pair makes 20", height=14, air=4
    )


def characteristics(printer: SectionPrinter) -> Block:
    heads = [Head(name, "centre", TOTAL.style, stretch=True, tinted=True) for name in character.scores]
    return table("Characteristics", heads, [list(map(printer.text, character.scores.values()))], height=15)


def ideal(printer: SectionPrinter) -> Block:
    if printer.blank or not culture.entry_of(printer.sheet):
        return paragraph("The culture’s ideal", [])
    now = [StyledText(" Now: ", DETAIL), StyledText(printer.text(character.benefit_now), Style(BOLD, 8.6))]
    return paragraph(
        "The culture’s ideal", [StyledText(culture.ideal_in_words(printer.sheet), DETAIL), *now], ruled=False
    )


def scored(printer: SectionPrinter, things: Table, aside: str = "") -> Block:
    return parts.rows_of(
        printer, things, {"tick": Head(least=8), "name": Head(stretch=True), "written": TOTAL}, aside=aside
    )


def hit_points(printer: SectionPrinter) -> Block:
    most = BOXES_ON_A_BLANK if printer.blank else int(printer.sheet[character.hit_points])
    lost = 0 if printer.hides(character.current) else most - printer.number(character.current)
    return parts.track("Hit points lost", [("", most, lost)])


def character_page(printer: SectionPrinter) -> PrintedPage:
    who = (rules.name, character.culture, character.homeland, rules.player, *FAMILY[1:])
    name = Head(stretch=True)
    arms = {"name": name, "type": Head("Type"), "damage": figure("Damage")}
    wounds = {"location": name, "amount": figure("Wound"), "healed": figure("Healed")}
    means = {"Money": character.money, "Horse": character.horse, "": character.horse_notes}
    return PrintedPage(
        "Character",
        [
            parts.identity(printer, {field.label: field for field in who}),
            key_figures(printer),
            [
                PrintedColumn([trait_pairs(printer)]),
                PrintedColumn([characteristics(printer), ideal(printer), parts.prose(printer, character.features)]),
            ],
            [
                PrintedColumn([scored(printer, character.passions, "16 or more earns Glory")]),
                PrintedColumn([scored(printer, character.skills, "each m stands for 20 more")]),
            ],
            [
                PrintedColumn([parts.rows_of(printer, character.weapons, arms)], 1.5),
                PrintedColumn([parts.rows_of(printer, character.armour, {"name": name, "total": figure("Stops")})]),
                PrintedColumn([parts.rows_of(printer, character.wounds, wounds)], 1.2),
            ],
            [
                PrintedColumn([hit_points(printer)], 2.2),
                PrintedColumn([parts.ticks(printer, "State", (character.unconscious, character.dying), 2)]),
            ],
            [
                PrintedColumn(
                    [
                        parts.rows_of(
                            printer,
                            character.equipment,
                            {"name": name, "quantity": figure(), "note": Head(style=DETAIL, stretch=True)},
                        )
                    ]
                ),
                PrintedColumn(
                    [
                        parts.facts(printer, "Money and horse", means),
                        printer.adjustments(),
                        parts.prose(printer, rules.notes),
                    ]
                ),
            ],
        ],
    )


def summary(printer: SectionPrinter) -> list[PrintedPage]:
    return [character_page(printer)]


def pages(printer: SectionPrinter) -> list[PrintedPage]:
    return [character_page(printer), parts.journal(printer)]
