"""The list of spells, each with the card from which it can be cast."""

from export.pdf.blocks import Boxes, Content, Head, paragraph, table
from export.pdf.flow import Block
from export.pdf.sections import SectionPrinter
from export.pdf.text import ACCENT, ASIDE, BOLD, ITALIC, SMALL, STRONG, Style, StyledText
from model.games.ambarquenta.character import magic
from model.games.ambarquenta.pages.spell_cards import SpellCard, casting_rules, spell_card

TEXT = Style(size=8)
FIGURES = (magic.held, magic.total, magic.tn, magic.least_ranks, magic.corruption)
HEADS = (
    Head(align="centre"),
    Head(magic.name.label, stretch=True, least=110),
    Head("Ranks", "centre"),
    Head("Total", "centre", STRONG, tinted=True),
    Head("TN", "centre", STRONG),
    Head("Needs", "centre"),
    Head("Corr.", "centre"),
    *(Head(text, style=TEXT) for text in ("Time", "Range", "Duration")),
)
WIDTHS = (12.8, 0, 26, 26, 22, 27, 26, 62, 68, 92)


def spell_row(printer: SectionPrinter, row: int, card: SpellCard) -> list[Content]:
    is_art = printer.sheet.get(magic.is_art, row)
    aside = ", ".join(
        filter(None, ("" if is_art else card.way, f"p.\N{NO-BREAK SPACE}{card.page}" if card.page else ""))
    )
    return [
        printer.content(magic.table["marker"], row),
        [StyledText(printer.text(magic.name, row), Style(BOLD)), StyledText(f" {aside}", ASIDE)],
        *(printer.text(field, row) for field in FIGURES),
        card.time + printer.mark(magic.casting_time, row),
        card.range + printer.mark(magic.spell_range, row),
        card.duration + printer.mark(magic.duration, row),
    ]


def card_text(card: SpellCard) -> list[StyledText]:
    """The Corruption has a column, and its rule is the same for all, so that is printed once."""
    runs = [StyledText(f"{card.obstacle} ", Style(BOLD, 8, ACCENT))] if card.obstacle else []
    runs += [StyledText(card.effect, TEXT)] if card.effect else []
    parts = {"Resistance": card.resistance, "Weariness": card.weariness, "Scaling": " · ".join(card.scaling)}
    for label, text in parts.items():
        if text:
            runs += [StyledText(f"\n{label} " if runs else f"{label} ", Style(ITALIC, 8, ACCENT))]
            runs += [StyledText(text, TEXT if label == "Resistance" else SMALL)]
    return runs


def spell_table(printer: SectionPrinter) -> list[Block]:
    cards = [spell_card(printer.sheet, row) for row in printer.rows(magic.name)]
    rows = [spell_row(printer, row, card) for row, card in enumerate(cards)]
    spare: list[Content] = [Boxes(1), *[""] * (len(HEADS) - 1)]
    spells = table(magic.table.label, HEADS, rows, spare, widths=WIDTHS, details=[*map(card_text, cards)])
    rules = paragraph("", [StyledText(casting_rules(printer.sheet), SMALL)], ruled=False)
    return [spells, rules] if cards else [spells]
