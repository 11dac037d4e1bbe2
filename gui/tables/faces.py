"""What a cell shows. Models make faces from the sheet, and delegates paint them."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from gui.components.painting import BOLD, ITALIC, LEFT, PLAIN, Type
from model.engine.fields import Cell, Field
from model.engine.sheet import Sheet
from model.engine.value_types import Choice, Flag, Numeric

ADJUSTED, NOTED = "†", "°"
# A longer result is a sentence, and is not set in bold.
LONGEST_BOLD = 18
Control = Literal["", "box", "choice", "stepper", "tick", "ticked", "group", "folded group", "roll", "button", "pips"]
# These are pressed: one with a die, and one with words alone.
BUTTONS = ("roll", "button")


class Face(NamedTuple):
    text: str = ""
    # The value that it stands for. A face without one is a label.
    cell: Cell | None = None
    type: Type = PLAIN
    # The name of one of the theme's colours.
    tone: str = "ink"
    control: Control = ""
    # Small words after the text, at the far right, and beneath it.
    aside: str = ""
    trailer: str = ""
    note: str = ""
    # A tile's words.
    title: str = ""
    symbol: str = ""
    mark: str = ""
    is_warned: bool = False
    # How full its meter is, or each level of its track.
    share: float | None = None
    levels: tuple[float, ...] = ()
    pips: tuple[str, ...] = ()
    # Those of −1 and 1 that a stepper can take, and why it cannot go up.
    steps: tuple[int, ...] = ()
    bar_to_more: str = ""
    # An input that waits for the player.
    is_due: bool = False
    # A card's lines, each with its label.
    facts: tuple[tuple[str, str], ...] = ()

    @property
    def spoken(self) -> str:
        facts = (f"{label}: {text}" for label, text in self.facts)
        return ", ".join(filter(None, (self.text, self.aside, self.trailer, self.note, *facts)))


BLANK = Face()
Faces = Sequence[Sequence[Face]]


class Column(NamedTuple):
    head: str = ""
    # In pixels before zooming. The columns that stretch share the room that is left, in proportion.
    width: int = 0
    align: Any = LEFT
    stretches: bool = False
    # Its inputs show their boxes only in the row under the cursor, so that a long list stays calm.
    is_quiet: bool = False


def is_typed(field: Field) -> bool:
    return field.is_input or field.solve is not None


def is_figure(field: Field) -> bool:
    return isinstance(field.value_type, Numeric) and not field.value_type.unit


def mark_of(sheet: Sheet, cell: Cell) -> str:
    if cell.field.key in sheet.adjusted[cell.field.table] and sheet.document.adjustment(cell):
        return ADJUSTED
    return NOTED if cell.field.notes and any(not note.general for note in sheet.notes(cell)) else ""


def control_of(field: Field, value: object) -> Control:
    if not is_typed(field):
        return ""
    if isinstance(field.value_type, Flag):
        return "ticked" if value else "tick"
    return "choice" if isinstance(field.value_type, Choice) else "box"


def face_of(sheet: Sheet, field: Field, row: int = 0, /, **changes: Any) -> Face:
    """An input has a box, and a result stands bold on the page."""
    cell = Cell(field, row)
    value = sheet.get(field, row)
    text = field.value_type.show(value)
    control = "" if field.lock(sheet, row) else control_of(field, value)
    is_short = isinstance(field.value_type, Numeric) or (len(text) < LONGEST_BOLD and field.table.single)
    mark = mark_of(sheet, cell)
    look: dict[str, Any] = {"text": text, "type": BOLD if is_short and not control else PLAIN}
    if mark == ADJUSTED:
        look["tone"] = "accent"
    if not text and field.placeholder is not None:
        look = {"text": sheet.text(field.placeholder, row), "type": ITALIC, "tone": "faint"}
    if not field.holds_for(sheet, row):
        look = {"text": "–", "tone": "faint"}
        mark = ""
    if field.gauge:
        look["levels"] = sheet.levels_filled(field.gauge)
    return Face(cell=cell, control=control, mark=mark, **(look | changes))


def stepper_face(sheet: Sheet, field: Field, row: int = 0, bar_to_more: str = "") -> Face:
    assert isinstance(field.value_type, Numeric)
    value = sheet.get(field, row)
    steps = (*([-1] if value > field.value_type.least else []), *([] if bar_to_more else [1]))
    return face_of(sheet, field, row)._replace(control="stepper", steps=steps, bar_to_more=bar_to_more)


def pips_face(sheet: Sheet, field: Field, row: int = 0) -> Face:
    """A small number as a row of marks to click."""
    assert isinstance(field.value_type, Numeric)
    value = sheet.get(field, row)
    pips = tuple("youth" if number < value else "empty" for number in range(field.value_type.most))
    return face_of(sheet, field, row)._replace(control="pips", pips=pips)


def roll_button_face(name: str, text: str, cell: Cell | None) -> Face:
    return Face(text, cell, BOLD, control="roll", title=name, note=f"Roll {name}")


def label(text: str, aside: str = "") -> Face:
    return Face(text, aside=aside)
