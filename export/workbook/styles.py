"""How cells look: inputs shaded and boxed, results bold, and what formulas cannot follow in grey italics."""

from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils.indexed_list import IndexedList

from model.engine.fields import Field
from model.engine.value_types import Flag, Numeric

ACCENT, GREY = "7A2E1F", "5F5A52"
HAIR = Side("thin", "D9D2C3")
RULE = Side("medium", ACCENT)
BOX = Side("thin", "C9B98F")


def font(size: float = 10, colour: str = "000000", name: str = "Arial", **more: Any) -> Font:
    return Font(name=name, size=size, color=colour, **more)


ROLES: dict[str, dict[str, Any]] = {
    "title": {"font": font(18, ACCENT, "Georgia")},
    "section": {"font": font(12, ACCENT, "Georgia", bold=True), "border": Border(bottom=RULE)},
    "remark": {"font": font(9, GREY, italic=True)},
    "alarm": {"font": font(10, "B00020", bold=True), "border": Border(bottom=RULE)},
    "head": {"font": font(9, GREY, bold=True), "border": Border(bottom=HAIR)},
    "label": {"font": font(), "border": Border(bottom=HAIR)},
    "input": {
        "font": font(colour="1F3A6E"),
        "fill": PatternFill("solid", fgColor="FFF8E1"),
        "border": Border(BOX, BOX, BOX, BOX),
    },
    "result": {"font": font(bold=True), "border": Border(bottom=HAIR)},
    "words": {"font": font(), "border": Border(bottom=HAIR)},
    "adjusted": {"font": font(colour=ACCENT, bold=True, underline="double"), "border": Border(bottom=HAIR)},
    "frozen": {"font": font(colour=GREY, italic=True), "border": Border(bottom=HAIR)},
}


def number_format(field: Field, role: str) -> str:
    kind = field.value_type
    if not isinstance(kind, Numeric):
        return "@" if role == "input" else "General"
    is_short = field.is_input or kind.style or kind.unit or kind.is_rounded
    digits = "0" if kind.whole else "General" if is_short else "0.00"
    digits += f'" {kind.unit}"' if kind.unit else ""
    plus, minus = {"signed": ("+", "\\−"), "penalty": ("\\−", "+")}.get(kind.style, ("", "\\−"))
    zero = "" if kind.hide_zero else "+0" if kind.style == "signed" else digits
    return f"{plus}{digits};{minus}{digits};{zero};@"


def is_centred(field: Field) -> bool:
    return isinstance(field.value_type, Numeric | Flag)


class Styles:
    """Named styles, made as they are first asked for."""

    def __init__(self, workbook: Workbook) -> None:
        self.workbook = workbook
        # Column widths are measured in the first font, so it must be as wide on every system.
        normal: Any = workbook
        normal._fonts = IndexedList([font()])
        normal._named_styles["Normal"].font = font()
        self.ids = {("", False): 0}
        self.names: dict[tuple[str, str, str, bool, int], str] = {}

    def name(self, role: str, number: str = "General", align: str = "left", wrap: bool = False, indent: int = 0) -> str:
        key = (role, number, align, wrap, indent)
        if key not in self.names:
            self.names[key] = f"Sheet {role} {len(self.names)}"
            alignment = Alignment(align, "top" if wrap and role != "head" else "center", wrap_text=wrap, indent=indent)
            self.workbook.add_named_style(
                NamedStyle(self.names[key], number_format=number, alignment=alignment, **ROLES[role])
            )
        return self.names[key]

    def id_of(self, name: str, needs_quote: bool, worksheet: Any) -> int:
        """The number by which a cell refers to a style; 0 for none. A quoted text is never taken for a formula."""
        if (name, needs_quote) not in self.ids:
            sample: Any = WriteOnlyCell(worksheet)
            sample.style = name or "Normal"
            sample.quotePrefix = needs_quote
            self.ids[name, needs_quote] = sample.style_id
        return self.ids[name, needs_quote]

    def of_field(self, field: Field, role: str, wrap: bool = False) -> str:
        role = "words" if role == "result" and not is_centred(field) else role
        return self.name(role, number_format(field, role), "center" if is_centred(field) else "left", wrap)
