"""Colours, type and sizes, for light and dark and for each zoom."""

from functools import cache
from html import escape
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QFontMetrics, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QLabel

from gui.components import settings
from resources import FOLDER

Role = QPalette.ColorRole
# Sizes of type, in pixels before zooming.
NOTE, TEXT, HEADING, TITLE, KEY_NUMBER = 13, 15, 17, 22, 34
# In per cent.
ZOOMS = (80, 90, 100, 110, 125, 150, 175, 200)
LARGE_SCREEN = (1900, 1050)
SCHEMES = ("system", "light", "dark")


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
    ochre: QColor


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
    "ochre": ("#b08433", "#c9a552"),
}
LIGHT, DARK = (Colours(**{name: QColor(pair[side]) for name, pair in PAIRS.items()}) for side in (0, 1))


@cache
def colours() -> Colours:
    return DARK if QGuiApplication.palette().color(Role.Window).lightness() < 128 else LIGHT


def scheme() -> str:
    remembered = settings.remembered("scheme")
    return str(remembered) if remembered in SCHEMES else SCHEMES[0]


def choose_scheme(chosen: str) -> None:
    settings.remember("scheme", chosen)
    apply_colours()


def apply_colours() -> None:
    is_system_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = is_system_dark if scheme() == "system" else scheme() == "dark"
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
    colours.cache_clear()
    QApplication.setPalette(palette)


@cache
def serif_family() -> str:
    for face in ("Regular", "Bold", "Italic"):
        QFontDatabase.addApplicationFont(str(FOLDER / "fonts" / f"GentiumBookPlus-{face}.ttf"))
    return "Gentium Book Plus"


@cache
def system_scale() -> float:
    """Above 1 for someone who has set large type in the system. Asked first, before our own type is set."""
    return max(QFontInfo(QApplication.font()).pixelSize() / TEXT, 1)


@cache
def zoom() -> int:
    """Until the player chooses, a large screen gets larger type rather than wider gaps."""
    remembered = str(settings.remembered("zoom"))
    if remembered in map(str, ZOOMS):
        return int(remembered)
    screen = QGuiApplication.primaryScreen().size()
    is_large = screen.width() >= LARGE_SCREEN[0] and screen.height() >= LARGE_SCREEN[1]
    return 125 if is_large and system_scale() == 1 else 100


@cache
def px(size: float) -> int:
    """A size of the design, on this screen and at this zoom."""
    return round(size * system_scale() * zoom() / 100)


def apply_zoom() -> None:
    """Holds for the widgets that are made from now on."""
    for remembering in (zoom, px, serif, metrics):
        remembering.cache_clear()
    QApplication.setFont(serif())


@cache
def serif(size: int = TEXT, bold: bool = False, italic: bool = False) -> QFont:
    font = QFont(serif_family())
    font.setPixelSize(px(size))
    font.setBold(bold)
    font.setItalic(italic)
    return font


@cache
def metrics(size: int = TEXT, bold: bool = False, italic: bool = False) -> QFontMetrics:
    return QFontMetrics(serif(size, bold, italic))


def em() -> int:
    return px(13)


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


def heading(text: str, size: int = HEADING) -> QLabel:
    return label(text, serif(size, bold=True), Role.Link)


def aside(text: str = "") -> QLabel:
    return label(text, serif(italic=True), Role.PlaceholderText, wrap=True)


def problem() -> QLabel:
    return label("", serif(bold=True), Role.LinkVisited, wrap=True)


def plain_tip(text: str) -> str:
    """For a tool tip, which takes whatever looks like markup for markup."""
    return text and f"<p>{escape(text)}</p>"


def literal(text: str) -> str:
    """For a tab, a menu or a button, where & marks a shortcut."""
    return text.replace("&", "&&")
