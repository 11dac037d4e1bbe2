"""Colours and type, for light and dark."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from resources import FOLDER

Role = QPalette.ColorRole


class Colours(NamedTuple):
    paper: QColor
    panel: QColor
    ink: QColor
    faint: QColor
    accent: QColor
    field: QColor
    field_edge: QColor
    rule: QColor
    selected: QColor
    changed: QColor
    warning: QColor
    bar: QColor
    due: QColor
    good: QColor


# Each colour in the light and in the dark.
PAIRS = {
    "paper": ("#fbf8f1", "#211e1b"),
    "panel": ("#f1ebde", "#2b2723"),
    "ink": ("#231f1a", "#ece5d8"),
    "faint": ("#635b4f", "#bdb3a2"),
    "accent": ("#7a2e1f", "#eba984"),
    "field": ("#ffffff", "#141210"),
    "field_edge": ("#b5a88d", "#6d6455"),
    "rule": ("#e2dac8", "#3a352f"),
    "selected": ("#efe0cd", "#463528"),
    "changed": ("#fbe9a8", "#4d4015"),
    "warning": ("#8f4400", "#f2b95e"),
    "bar": ("#e6ddca", "#181614"),
    "due": ("#fbefc4", "#40361a"),
    "good": ("#3a6234", "#9cc58f"),
}
LIGHT, DARK = (Colours(**{name: QColor(pair[side]) for name, pair in PAIRS.items()}) for side in (0, 1))


def colours() -> Colours:
    return DARK if QGuiApplication.palette().color(Role.Window).lightness() < 128 else LIGHT


def apply(dark: bool | None = None) -> None:
    """Follows the system unless told otherwise."""
    if dark is None:
        dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if dark else LIGHT
    palette = QPalette(chosen.panel, chosen.paper)
    for colour, roles in (
        (chosen.ink, (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)),
        (chosen.field, (Role.Base, Role.ToolTipBase)),
        (chosen.panel, (Role.AlternateBase,)),
        (chosen.faint, (Role.PlaceholderText,)),
        (chosen.accent, (Role.Highlight, Role.Link, Role.Accent)),
        (chosen.paper, (Role.HighlightedText,)),
        (chosen.warning, (Role.LinkVisited,)),
    ):
        for role in roles:
            palette.setColor(role, colour)
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, chosen.field_edge)
    QApplication.setPalette(palette)


@cache
def serif_family() -> str:
    for face in ("Regular", "Bold", "Italic"):
        QFontDatabase.addApplicationFont(str(FOLDER / "fonts" / f"GentiumBookPlus-{face}.ttf"))
    return "Gentium Book Plus"


def serif(scale: float = 1, bold: bool = False, italic: bool = False) -> QFont:
    """In proportion to the system's font; this face needs a little more size to look as large."""
    font = QFont(serif_family())
    font.setPointSizeF(max(QApplication.font().pointSizeF(), 9) * 1.2 * scale)
    font.setBold(bold)
    font.setItalic(italic)
    return font


def em() -> int:
    return em_at(QApplication.font().pointSizeF())


@cache
def em_at(size: float) -> int:
    return QFontMetrics(serif()).horizontalAdvance("M")


def icon() -> QIcon:
    return QIcon(str(FOLDER / "icons" / "ambarquenta.png"))


def label(
    text: str = "", font: QFont | None = None, role: QPalette.ColorRole = Role.WindowText, wrap: bool = False
) -> QLabel:
    """Plain text, so that what a player typed is never taken for markup."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setFont(font or serif())
    widget.setForegroundRole(role)
    widget.setWordWrap(wrap)
    return widget


def heading(text: str, scale: float = 1.12) -> QLabel:
    return label(text, serif(scale, bold=True), Role.Link)


def aside(text: str = "") -> QLabel:
    return label(text, serif(0.97, italic=True), Role.PlaceholderText, wrap=True)


def problem() -> QLabel:
    return label("", serif(bold=True), Role.LinkVisited, wrap=True)


def as_main_button(button: QPushButton) -> QPushButton:
    palette = button.palette()
    palette.setColor(Role.Button, colours().accent)
    palette.setColor(Role.ButtonText, colours().paper)
    button.setPalette(palette)
    return button


def literal(text: str) -> str:
    """For a tab, a menu or a button, where & marks a shortcut."""
    return text.replace("&", "&&")
