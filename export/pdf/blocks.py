"""Things to set in a column: headings, tables, ruled paragraphs and pictures."""

import base64
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from io import BytesIO
from math import ceil
from typing import NamedTuple

from reportlab.lib.utils import ImageReader

from export.pdf.flow import Block, Strip
from export.pdf.text import (
    ACCENT,
    ASIDE,
    BODY,
    BOLD,
    GREY,
    HEAD,
    INK,
    TINT,
    Pen,
    Style,
    StyledText,
    TextLine,
    line_width,
    wrap,
)
from model.engine.refusal import Refusal

TITLE = Style(BOLD, 10.5, ACCENT)
# Heights: of a row, of each further line in it, and of a line to write on.
ROW, LINE, PENCIL = 12.4, 9.8, 14.0
PAD = 2.5
DETAIL_INDENT = 13.0
BOX, BOX_GROUP = 7.6, 5
# The most that a column is widened before the rest of the room goes to those that stretch.
AIR = 13.0
# A row with more lines than this may break across pages.
UNBROKEN = 6
# The break in a row's rule between two columns of a form.
GAP_IN_RULE = 10.0
DECIMAL = re.compile(r"([+−]?\d+)(?:\.(\d+))?(\D?)")


class Boxes(NamedTuple):
    """Boxes to tick, in fives; the first `crossed` are struck through."""

    number: int
    crossed: int = 0
    # Ranks are lozenges, which are filled in.
    are_ranks: bool = False


Content = str | Sequence[StyledText] | Boxes


@dataclass(frozen=True)
class Head:
    text: str = ""
    align: str = "left"
    style: Style = BODY
    # A column that stretches takes the room that is left, and wraps when there is none.
    stretch: bool = False
    least: float = 0
    tinted: bool = False
    indent: float = 0
    # The row's rule stops short of the next column, which begins something else.
    ends_rule: bool = False


def boxes_width(number: int) -> float:
    return number * BOX + (max(number, 1) - 1) // BOX_GROUP * 2.4


def with_even_places(rows: Sequence[Sequence[Content]], heads: Sequence[Head]) -> list[list[Content]]:
    """Gives the figures of each right-aligned column the same number of decimals, so that their digits line up."""
    even = [list(row) for row in rows]
    for column in (number for number, head in enumerate(heads) if head.align == "right"):
        figures = [(row, found) for row in even if (found := figure_in(row[column]))]
        if places := max((len(found[2] or "") for _, found in figures), default=0):
            for row, found in figures:
                row[column] = f"{found[1]}.{(found[2] or '').ljust(places, '0')}{found[3]}"
    return even


def figure_in(content: Content) -> re.Match[str] | None:
    return DECIMAL.fullmatch(content) if isinstance(content, str) else None


def lines_of(content: Content, head: Head, room: float) -> list[TextLine | Boxes]:
    if isinstance(content, Boxes) and content.are_ranks:
        return [content]
    if isinstance(content, Boxes):
        groups = ceil(content.number / BOX_GROUP) or 1
        fit = max((room + 2.4) // (boxes_width(BOX_GROUP) + 2.4), 1)
        # Lines of even length leave no box alone on the last.
        across = ceil(groups / ceil(groups / fit)) * BOX_GROUP
        return [
            content._replace(number=min(across, content.number - start), crossed=content.crossed - start)
            for start in range(0, content.number, across)
        ]
    return [*wrap([StyledText(content, head.style)] if isinstance(content, str) else content, room)]


def natural(content: Content, head: Head) -> float:
    if isinstance(content, Boxes):
        return boxes_width(content.number)
    line = [StyledText(content[:300], head.style)] if isinstance(content, str) else content
    return line_width(line)


def column_widths(
    heads: Sequence[Head], rows: Sequence[Sequence[Content]], width: float, most_air: float
) -> list[float]:
    needs = [
        max(head.least, line_width([StyledText(head.text, HEAD)]), *(natural(row[n], head) for row in rows))
        + 2 * PAD
        + head.indent
        + 0.1
        for n, head in enumerate(heads)
    ]
    if sum(needs) <= width:
        air = min(most_air, (width - sum(needs)) / (len(heads) + 2))
        needs = [need + air for need in needs]
        takers = [head.stretch for head in heads] if any(head.stretch for head in heads) else [True] * len(heads)
        return [need + taker * (width - sum(needs)) / sum(takers) for need, taker in zip(needs, takers, strict=True)]
    # The widest columns give way first.
    room = width
    for number, need in enumerate(sorted(needs)):
        if need > (cap := room / (len(needs) - number)):
            break
        room -= need
    return [min(need, cap) for need in needs]


def draw_tick_box(pen: Pen, x: float, y: float, is_crossed: bool) -> None:
    pen.box(x, y, BOX, BOX)
    if is_crossed:
        pen.shape([(x + 1, y + BOX - 1), (x + BOX - 1, y + 1)], INK, weight=0.9)


def draw_rank(pen: Pen, x: float, y: float, is_held: bool) -> None:
    middle = BOX / 2
    corners = [(x + middle, y), (x + BOX - 0.6, y + middle), (x + middle, y + BOX), (x + 0.6, y + middle)]
    pen.shape(corners, ACCENT if is_held else GREY, ACCENT if is_held else None)


def draw_line(
    heads: Sequence[Head],
    widths: Sequence[float],
    cells: Sequence[TextLine | Boxes],
    first: bool,
    height: float,
    ruled: bool,
    pen: Pen,
    x: float,
    y: float,
) -> None:
    baseline = y + (9.2 if first else 6.9)
    left = rule_start = x
    for head, room, cell in zip(heads, widths, cells, strict=True):
        if head.tinted:
            pen.box(left, y + 0.2 * first, room, height - 0.2 * first, None, TINT)
        if isinstance(cell, Boxes):
            slack = room - 2 * PAD - head.indent - boxes_width(cell.number)
            start = left + PAD + head.indent + {"centre": slack / 2, "right": slack}.get(head.align, 0)
            for number in range(cell.number):
                edge = start + (number * BOX if cell.are_ranks else boxes_width(number + 1) - BOX)
                top = baseline - BOX + 0.9
                (draw_rank if cell.are_ranks else draw_tick_box)(pen, edge, top, number < cell.crossed)
        else:
            pen.text(left + PAD + head.indent, baseline, cell, head.align, room - 2 * PAD - head.indent)
        left += room
        if ruled and head.ends_rule:
            pen.rule(rule_start, y + height, left - GAP_IN_RULE - rule_start)
            rule_start = left
    if ruled:
        pen.rule(rule_start, y + height, left - rule_start)


def row_strips(
    heads: Sequence[Head], widths: Sequence[float], row: Sequence[Content], height: float = ROW, ruled: bool = True
) -> list[Strip]:
    cells = [
        lines_of(content, head, room - 2 * PAD - head.indent)
        for content, head, room in zip(row, heads, widths, strict=True)
    ]
    depth = max(1, *map(len, cells))
    strips = []
    for number in range(depth):
        line = [cell[number] if number < len(cell) else [] for cell in cells]
        high = LINE if number else height
        last = number == depth - 1
        strips.append(
            Strip(
                high,
                partial(draw_line, heads, widths, line, not number, high, last and ruled),
                keep=not (last and ruled) and depth <= UNBROKEN,
            )
        )
    return strips


def detail_strips(runs: Sequence[StyledText], width: float) -> list[Strip]:
    """Text across a table, beneath the row that it belongs to."""
    lines = wrap(runs, width - 2 * PAD - DETAIL_INDENT)

    def draw(line: TextLine, is_last: bool, pen: Pen, x: float, y: float) -> None:
        pen.text(x + PAD + DETAIL_INDENT, y + 6.9, line)
        if is_last:
            pen.rule(x, y + LINE + 1.5, width)

    kept = [Strip(LINE, partial(draw, line, False), keep=len(lines) <= 2 * UNBROKEN) for line in lines[:-1]]
    return [*kept, Strip(LINE + 1.5, partial(draw, lines[-1], True))]


def heading(title: str, width: float, aside: str = "") -> list[Strip]:
    def draw(pen: Pen, x: float, y: float) -> None:
        pen.text(x, y + 10, [StyledText(title, TITLE)])
        if line_width([StyledText(title, TITLE), StyledText(aside, ASIDE)]) + 8 < width:
            pen.text(x, y + 10, [StyledText(aside, ASIDE)], "right", width)
        pen.rule(x, y + 13.4, width, ACCENT, 0.7)

    return [Strip(13.8, draw, keep=True)] if title else []


def table(
    title: str,
    heads: Sequence[Head],
    rows: Sequence[Sequence[Content]],
    spare: Sequence[Content] | None = None,
    aside: str = "",
    height: float = ROW,
    widths: Sequence[float] = (),
    details: Sequence[Sequence[StyledText]] = (),
    air: float = AIR,
) -> Block:
    """`spare` is the content of a line for the pencil. `widths` fixes all columns but the one that stretches.

    `details` has a text to set beneath each row.
    """

    def strips(width: float) -> list[Strip]:
        fixed = [
            width - sum(widths) if head.stretch else other_width
            for head, other_width in zip(heads, widths, strict=False)
        ]
        across = fixed or column_widths(heads, [*rows, spare or [""] * len(heads)], width, air)
        top = heading(title, width, aside)
        if any(head.text for head in heads):
            plain = [replace(head, style=HEAD, tinted=False) for head in heads]
            top += [replace(strip, keep=True) for strip in row_strips(plain, across, [head.text for head in heads])]
        body = []
        for row, detail in zip(rows, details or [()] * len(rows), strict=True):
            body += row_strips(heads, across, row, height, ruled=not detail)
            body += detail_strips(detail, width) if detail else []
        if spare:
            line = row_strips(heads, across, spare, PENCIL)[0]
            body = [*(body or [line]), replace(line, spare=True)]
        return [*top, *(replace(strip, heads=top) for strip in body)] if body else []

    return strips


def paragraph(title: str, runs: Sequence[StyledText], ruled: bool = True) -> Block:
    def draw(line: TextLine, pen: Pen, x: float, y: float) -> None:
        pen.text(x + PAD, y + 9.2, line)

    def strips(width: float) -> list[Strip]:
        top = heading(title, width)
        lines = wrap(runs, width - 2 * PAD) if any(run.text for run in runs) else []
        body = [Strip(11.2, partial(draw, line), heads=top) for line in lines]
        if ruled:
            blank = Strip(PENCIL, lambda pen, x, y: pen.rule(x, y + PENCIL, width))
            body = [*(body or [blank]), replace(blank, spare=True)]
        return [*top, *body] if body else []

    return strips


def picture(encoded: str, height: float) -> Block:
    try:
        image = ImageReader(BytesIO(base64.b64decode(encoded)))
        image.getRGBData()  # type: ignore[no-untyped-call]
    except Exception as error:
        # Pillow raises all manner of errors on a damaged image.
        raise Refusal("the portrait is not a readable picture; choose another or remove it") from error

    def strips(width: float) -> list[Strip]:
        def draw(pen: Pen, x: float, y: float) -> None:
            wide, high = image.getSize()
            scale = min(width / wide, height / high)
            left = x + (width - wide * scale) / 2
            pen.canvas.drawImage(image, left, pen.top - y - high * scale, wide * scale, high * scale)
            pen.box(left, y, wide * scale, high * scale, GREY)

        return [Strip(height, draw)]

    return strips
