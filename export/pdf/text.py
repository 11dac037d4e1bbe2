"""Type: bundled fonts with a fallback for each letter, and wrapping that never cuts anything off."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from resources import FOLDER

REGULAR, BOLD, ITALIC = (f"GentiumBookPlus-{face}.ttf" for face in ("Regular", "Bold", "Italic"))
FALLBACKS = ("DejaVuSans.ttf", "wqy-microhei.ttc")
MISSING = "\ufffd"
Colour = tuple[float, float, float]
INK = (0.1, 0.09, 0.08)
GREY = (0.36, 0.34, 0.31)
ACCENT = (0.48, 0.18, 0.12)
RULE = (0.68, 0.65, 0.6)
TINT = (0.955, 0.94, 0.91)


class Style(NamedTuple):
    font: str = REGULAR
    size: float = 9
    colour: Colour = INK


BODY = Style()
STRONG = Style(BOLD, 9.5)
SMALL = Style(size=7.5, colour=GREY)
ASIDE = Style(ITALIC, 8, GREY)
HEAD = Style(ITALIC, 7.5, GREY)


class StyledText(NamedTuple):
    text: str
    style: Style = BODY


TextLine = list[StyledText]


@cache
def face(font: str) -> Any:
    """Loaded on first use; the font for Chinese, Japanese and Korean is large."""
    loaded = TTFont(font, str(FOLDER / "fonts" / font))
    pdfmetrics.registerFont(loaded)
    return loaded.face


def font_for(letter: str, font: str) -> str | None:
    # reportlab neither maps letters beyond U+FFFF back to text nor sets a script from right to left.
    if ord(letter) > 0xFFFF or unicodedata.bidirectional(letter) in ("R", "AL"):
        return None
    return next(
        (candidate for candidate in (font, REGULAR, *FALLBACKS) if face(candidate).charToGlyph.get(ord(letter))), None
    )


@lru_cache(maxsize=20_000)
def pieces(text: str, font: str) -> tuple[tuple[str, str, float], ...]:
    """The text in stretches of one font each, with their widths at a size of one point."""
    found = []
    for chosen, letters in [(font, text)] if text.isascii() else groupby(text, lambda letter: font_for(letter, font)):
        part = "".join(letters if chosen else (MISSING for _ in letters))
        chosen = chosen or font_for(MISSING, font) or font
        widths = face(chosen).charWidths
        found.append((chosen, part, sum(widths.get(ord(letter), 500) for letter in part) / 1000))
    return tuple(found)


def missing_letters(text: str) -> set[str]:
    return set() if text.isascii() else {letter for letter in text if font_for(letter, REGULAR) is None}


def width(run: StyledText) -> float:
    return sum(piece[2] for piece in pieces(run.text, run.style.font)) * run.style.size


def line_width(line: Sequence[StyledText]) -> float:
    return sum(map(width, line))


def words(runs: Sequence[StyledText], room: float) -> Iterator[StyledText]:
    """Words with their spaces, and line breaks. A word wider than the room comes letter by letter."""
    for text, style in runs:
        for word in re.findall(r"\n|[^ \n]+ *| +", text.replace("\t", " ")):
            fits = word == "\n" or width(StyledText(word.rstrip(), style)) <= room
            yield from (StyledText(part, style) for part in ([word] if fits else word))


def wrap(runs: Sequence[StyledText], room: float) -> list[TextLine]:
    if not any("\n" in run.text or "\t" in run.text for run in runs) and line_width(runs) <= room:
        return [list(runs)]
    lines: list[TextLine] = [[]]
    used = 0.0
    for word in words(runs, room):
        if word.text == "\n" or (lines[-1] and used + width(StyledText(word.text.rstrip(), word.style)) > room):
            lines.append([])
            used = 0
        if word.text != "\n":
            lines[-1].append(word)
            used += width(word)
    merged = [
        [StyledText("".join(run.text for run in group), style) for style, group in groupby(line, lambda run: run.style)]
        for line in lines
    ]
    return [[*line[:-1], StyledText(line[-1].text.rstrip(), line[-1].style)] if line else [] for line in merged]


class Pen:
    """Draws on a canvas, with y running down from the top of the page."""

    def __init__(self, canvas: Canvas, page_height: float) -> None:
        self.canvas = canvas
        self.top = page_height
        self.missing: set[str] = set()

    def text(self, x: float, baseline: float, line: Sequence[StyledText], align: str = "left", room: float = 0) -> None:
        if not any(run.text for run in line):
            return
        if align != "left":
            x += (room - line_width(line)) / (2 if align == "centre" else 1)
        text = self.canvas.beginText(round(x, 2), round(self.top - baseline, 2))
        for run in line:
            self.missing |= missing_letters(run.text)
            text.setFillColorRGB(*run.style.colour)
            for font, part, _ in pieces(run.text, run.style.font):
                text.setFont(font, run.style.size)
                text.textOut(part)
        self.canvas.drawText(text)

    def shape(
        self,
        points: Sequence[tuple[float, float]],
        stroke: Colour | None = RULE,
        fill: Colour | None = None,
        weight: float = 0.4,
    ) -> None:
        """A line through two points, or a closed outline through more."""
        path = " ".join(f"{x:.2f} {self.top - y:.2f} {'l' if number else 'm'}" for number, (x, y) in enumerate(points))
        colours = ("{} {} {} RG ".format(*stroke) if stroke else "") + ("{} {} {} rg ".format(*fill) if fill else "")
        paint = "b" if fill and stroke else "f" if fill else "s" if len(points) > 2 else "S"
        self.canvas.addLiteral(f"{colours}{weight} w {path} {paint}")

    def rule(self, x: float, y: float, length: float, colour: Colour = RULE, weight: float = 0.3) -> None:
        self.shape([(x, y), (x + length, y)], colour, weight=weight)

    def box(
        self, x: float, y: float, wide: float, high: float, stroke: Colour | None = GREY, fill: Colour | None = None
    ) -> None:
        self.shape([(x, y), (x + wide, y), (x + wide, y + high), (x, y + high)], stroke, fill)

    def lozenge(self, x: float, y: float, size: float) -> None:
        self.shape([(x - size, y), (x, y - size * 0.62), (x + size, y), (x, y + size * 0.62)], None, ACCENT)
