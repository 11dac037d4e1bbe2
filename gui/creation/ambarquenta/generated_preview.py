"""Shows a generated character as one page of text, which can be read aloud and copied."""

from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTextBrowser

from gui.components import theme
from gui.components.layout import with_slim_bar
from gui.components.theme import px
from gui.components.widgets import named, on_paper
from model.games.ambarquenta.creation.generating.preview import Block, Line, Preview

# In percent.
COLUMN_WIDTHS = (39, 32, 29)


def styled(text: str, size: int, colour: QColor, style: str = "") -> str:
    return f'<span style="font-size: {px(size)}px; color: {colour.name()}; {style}">{escape(text)}</span>'


def note(text: str) -> str:
    return styled(text, theme.NOTE, theme.colours().faint)


def table(rows: str, spacing: int = 0) -> str:
    return f'<table width="100%" cellspacing="{px(spacing)}" cellpadding="0">{rows}</table>'


def tiles(lines: Sequence[Line]) -> str:
    colours = theme.colours()
    cells = (
        f'<td align="center" width="{100 / len(lines):.1f}%" bgcolor="{colours.panel.name()}">'
        f"{styled(line.figure, theme.HEADING, colours.ink, 'font-weight: bold')}<br>{note(line.name)}</td>"
        for line in lines
    )
    return table(f"<tr>{''.join(cells)}</tr>", 3)


def block_text(block: Block) -> str:
    colours = theme.colours()
    ruled = f'style="border-bottom: 1px solid {colours.accent.name()}; padding-top: {px(6)}px"'
    title = styled(block.title, theme.HEADING, colours.accent, "font-weight: bold")
    rows = [f'<tr><td {ruled}>{title}</td><td align="right" valign="bottom" {ruled}>{note(block.remark)}</td></tr>']
    for line in block.lines:
        figure = f'<td align="right" style="white-space: nowrap"><b>{escape(line.figure)}</b></td>'
        rows.append(f'<tr><td width="80%">{escape(line.name)} {note(line.remark)}</td>{figure}</tr>')
    prose = table(f"<tr><td>{escape(block.prose)}</td></tr>") if block.prose else ""
    return table("".join(rows)) + prose


class PreviewPage(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        named(on_paper(self), "The character", theme.serif())
        with_slim_bar(self)
        self.setTabChangesFocus(True)
        self.viewport().setAutoFillBackground(False)

    def show_character(self, preview: Preview) -> None:
        colours = theme.colours()
        cells = (
            f'<td width="{width}%" style="padding-left: {px(3)}px; padding-right: {px(10)}px">'
            f"{''.join(map(block_text, blocks))}</td>"
            for width, blocks in zip(COLUMN_WIDTHS, preview.columns, strict=True)
        )
        name = styled(preview.name, theme.TITLE, colours.ink, "font-weight: bold")
        heading = f"<div>{name}<br>{styled(preview.about, theme.TEXT, colours.faint)}</div>"
        self.setHtml(heading + tiles(preview.attributes) + tiles(preview.scores) + table(f"<tr>{''.join(cells)}</tr>"))

    def show_problem(self, text: str) -> None:
        self.setHtml(styled(text, theme.HEADING, theme.colours().warning))
