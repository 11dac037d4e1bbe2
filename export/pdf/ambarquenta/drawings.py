"""The drawn parts of the Combat Sheet: the body figure, the tracks and the table of critical injuries."""

from dataclasses import replace

from export.pdf.blocks import Boxes, Content, Head, heading, table
from export.pdf.flow import Block, Strip
from export.pdf.sections import LABEL, SectionPrinter
from export.pdf.text import GREY, RULE, SMALL, STRONG, Pen, Style, StyledText, line_width
from model.engine.fields import Field
from model.engine.numbers import signed
from model.games.ambarquenta.character import body, derived
from model.games.ambarquenta.equipment import protection
from model.games.ambarquenta.rulebook import ASPECTS, data

# A level of more points than this gets a line to write on instead of boxes.
MOST_BOXES = 100
# More boxes than this for Ambar or arrows would fill the page.
MOST_TALLIES = 60
BLANK_BOXES = {"Health": 20, "Weariness": 20, "Corruption": 55}
FIGURE_HEIGHT = 182
# Top to bottom, so that no two pointers cross.
LEFT_SIDE = ("skull", "neck", "shoulder", "upper_arm", "elbow", "forearm", "hand", "knee")
RIGHT_SIDE = ("face", "chest", "belly", "hip", "groin", "thigh", "calf", "foot")
LAST_LEVELS = {"Health": "out", "Weariness": "out", "Corruption": "lost"}


def track(
    printer: SectionPrinter, name: str, points: Field, per_level: Field, levels: int = 6, aside: str = ""
) -> Block:
    size = BLANK_BOXES[name] if printer.blank else int(printer.sheet[per_level])
    rows: list[list[Content]] = []
    for number, level in enumerate(data("levels")[:levels]):
        penalty = LAST_LEVELS[name] if number == 5 else signed(-level[f"{name.lower()}_penalty"]) if number else ""
        rows.append(
            [
                level[name.lower()],
                penalty,
                Boxes(size, printer.number(points) - number * size) if size <= MOST_BOXES else "",
            ]
        )
    held = f"{printer.text(points)} taken" if printer.number(points) else ""
    facts = ", ".join(filter(None, (held, "" if printer.blank else f"{printer.text(per_level)} points a level", aside)))
    return table(
        name, [Head(style=Style(size=8.5)), Head(align="right", style=SMALL), Head(stretch=True)], rows, aside=facts
    )


def protection_text(printer: SectionPrinter, part: str) -> str:
    return "" if printer.blank else " / ".join(printer.text(protection.by_part[part, aspect]) for aspect in ASPECTS)


def draw_figure(printer: SectionPrinter, width: float, pen: Pen, x: float, y: float) -> None:
    scale = (FIGURE_HEIGHT - 4) / body.FIGURE_SIZE[1]
    left = x + (width - body.FIGURE_SIZE[0] * scale) / 2
    shapes = body.figure()
    outlines = {
        name: [(left + px * scale, y + 3 + py * scale) for px, py in points]
        for name, points in shapes.items()
        if name != "Vital Organ"
    }
    for name, outline in outlines.items():
        part = body.PARTS[name.partition(" (")[0]]["armour_part"]
        covered = not printer.blank and any(printer.sheet[protection.by_part[part, aspect]] for aspect in ASPECTS)
        pen.shape(outline, GREY, (0.88, 0.86, 0.82) if covered else None, 0.5)
    room = left - x - 2
    step = FIGURE_HEIGHT / len(LEFT_SIDE)
    for parts, side, edge in ((LEFT_SIDE, "R", x), (RIGHT_SIDE, "L", x + width - room)):
        for number, part in enumerate(parts):
            name = part.replace("_", " ").title()
            top = y + number * step
            outline = outlines.get(name) or outlines[f"{name} ({side})"]
            middle = (
                sum(point[0] for point in outline) / len(outline),
                sum(point[1] for point in outline) / len(outline),
            )
            align = "left" if side == "R" else "right"
            figures = protection_text(printer, part)
            pen.text(edge, top + 9, [StyledText(name.capitalize(), SMALL)], align, room)
            fitted = next(
                (
                    text
                    for text in (figures, figures.replace(" ", ""))
                    if line_width([StyledText(text, STRONG)]) <= room
                ),
                None,
            )
            pen.text(
                edge,
                top + 19,
                [StyledText(fitted, STRONG) if fitted is not None else StyledText(figures.replace(" ", ""), SMALL)],
                align,
                room,
            )
            start = edge + room - 8 if side == "R" else edge + 8
            pen.rule(edge + (8 if side == "L" else 0), top + 21.5, room - 8)
            pen.shape([(start, top + 21.5), middle], RULE, weight=0.3)
            pen.box(middle[0] - 0.6, middle[1] - 0.6, 1.2, 1.2, None, GREY)


def body_figure(printer: SectionPrinter) -> Block:
    def strips(width: float) -> list[Strip]:
        figure = Strip(FIGURE_HEIGHT, lambda pen, x, y: draw_figure(printer, width, pen, x, y), keep=True)
        average = table(
            "",
            [Head(style=LABEL, stretch=True), Head("", "right", STRONG)],
            [["Average", protection_text(printer, "average")]],
        )
        return [*heading("Protection", width, "blunt / edged / pointed / fire"), figure, *average(width)]

    return strips


def injury_tables(printer: SectionPrinter) -> list[Block]:
    """Table 9.16 in two halves, under this character's own thresholds."""
    plain = Style(size=8)
    heads = [Head("d100", "right", SMALL), Head(style=plain, stretch=True), Head("Aimed", "right", SMALL)]
    heads += [Head(f"IT {number}", "centre", plain, least=22, tinted=number % 2 == 1) for number in range(1, 6)]
    thresholds: list[Content] = ["", [StyledText("Net damage", LABEL._replace(size=7.5))], ""]
    thresholds += [
        [StyledText(f"{printer.text(field)}+" if not printer.blank else "", STRONG)]
        for field in derived.injury_thresholds
    ]
    rows: list[list[Content]] = [
        [
            f"{row['roll_from']}–{row['roll_to']}" if row["roll_to"] else "",
            name,
            signed(row["called_shot"]),
            *(row[f"injury_{n}"] for n in range(1, 6)),
        ]
        for name, row in body.PARTS.items()
    ]
    halves = (("Critical injuries", "head and arms", rows[:9]), ("Critical injuries", "trunk and legs", rows[9:]))
    return [
        unbroken(table(title, heads, [thresholds, *half], aside=aside, height=11.2)) for title, aside, half in halves
    ]


def unbroken(block: Block) -> Block:
    def strips(width: float) -> list[Strip]:
        *body_strips, last = block(width)
        return [*(replace(strip, keep=True) for strip in body_strips), last]

    return strips
