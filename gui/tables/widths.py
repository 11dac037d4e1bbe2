"""The columns of a table: their alignment by what they hold, and their widths."""

from collections.abc import Sequence
from typing import NamedTuple

from gui.components.painting import ASIDE, CENTRE, LEFT, RIGHT
from gui.components.theme import px
from gui.tables.delegate import LEVEL_NAME, MARK, PAD
from gui.tables.faces import Column, Face, is_figure, is_typed
from gui.tables.heads import halves
from gui.tables.models import SectionModel
from model.engine.fields import Field
from model.engine.value_types import Choice, Flag, Numeric
from model.games.sections import Grid

# Only this many rows are measured.
SAMPLE = 80
# A column that stretches can also give way, to this share of its width.
SQUEEZED = 0.8
# In pixels before zooming.
FIGURE, SHORT_TEXT, LONGEST_LABEL, ROOM_TO_TYPE = 46, 116, 420, 80


class Need(NamedTuple):
    least: int
    # The width that shows all.
    full: int
    # Its share of the room that is left.
    stretch: int = 0


def column_for(head: str, fields: Sequence[Field]) -> Column:
    """Its width is measured."""
    if fields and all(isinstance(field.value_type, Flag) and field.is_input for field in fields):
        return Column(head, align=CENTRE if head else LEFT)
    return Column(head, align=RIGHT if fields and all(map(is_figure, fields)) else LEFT)


def grid_columns(grid: Grid) -> list[Column]:
    contents = [[cell for cell in cells if isinstance(cell, Field)] for cells in zip(*grid.cells, strict=True)]
    if grid.heads:
        return list(map(column_for, grid.heads, contents))
    return [Column(align=RIGHT if 2 * sum(map(is_figure, fields)) > len(fields) else LEFT) for fields in contents]


def face_need(face: Face, is_first: bool) -> Need:
    full = face.type.width(face.text[:90]) + px(2 * PAD + MARK)
    if face.cell is None:
        # A label is never cut short, unless it is a sentence of a look-up table.
        return Need(min(full, px(LONGEST_LABEL)), full)
    field = face.cell.field
    value_type = field.value_type
    if isinstance(value_type, Flag):
        return Need(px(36), px(36))
    if isinstance(value_type, Numeric):
        width = max(px(FIGURE), full - px(PAD - 2))
        return Need(width, width)
    if face.levels:
        return Need(px(LEVEL_NAME + 110), px(LEVEL_NAME + 110))
    is_closed = isinstance(value_type, Choice) and not value_type.open
    if isinstance(value_type, Choice) and is_closed:
        full = max(full, face.type.width(max(value_type.options, key=len, default="")) + px(3 * PAD + MARK))
    least = px((100 if is_first else 64) if is_typed(field) else 40)
    return Need(max(least, min(full, px(SHORT_TEXT))), max(least, full), int(is_typed(field) and not is_closed))


def need_of(model: SectionModel, number: int) -> Need:
    column = model.columns[number]
    if column.width:
        width = px(column.width)
        return Need(int(width * SQUEEZED), width, column.width) if column.stretches else Need(width, width)
    faces = [model.face(row, number) for row in range(min(model.count, SAMPLE))]
    # Measuring is slow, so of the faces of one field only the longest is.
    longest = {face.cell and face.cell.field: face for face in sorted(faces, key=lambda face: len(face.text))}
    head = Need(*(ASIDE.width(text) + px(PAD + 3) for text in (max(halves(column.head), key=len), column.head)))
    labels = (face for face in faces if face.cell is None)
    needs = [head, *(face_need(face, number == 0) for face in (*longest.values(), *labels))]
    return Need(*map(max, zip(*needs, strict=True)))


def share_out(model: SectionModel, needs: Sequence[Need], width: int, is_list: bool) -> list[int]:
    """First to the texts that are nearest to fitting. The rest goes to the columns that stretch, or else to all."""
    widths = [need.least for need in needs]
    wanting = sorted(range(len(needs)), key=lambda column: needs[column].full - needs[column].least)
    for number, column in enumerate(wanting):
        fair_share = (width - sum(widths)) // (len(wanting) - number)
        widths[column] += max(min(needs[column].full - needs[column].least, fair_share), 0)
    weights = [need.stretch for need in needs]
    if not model.columns[0].width:
        typed = [column for column, need in enumerate(needs) if need.stretch and is_list]
        more = max(min((width - sum(widths)) // max(len(typed), 1), px(ROOM_TO_TYPE)), 0)
        for column in typed:
            widths[column] += more
        ends_in_text = typed[-1:] == [len(needs) - 1]
        weights = [0] * (len(needs) - 1) + [1] if ends_in_text else [1] * len(needs)
    room = max(width - sum(widths), 0)
    return [own + room * weight // max(sum(weights), 1) for own, weight in zip(widths, weights, strict=True)]
