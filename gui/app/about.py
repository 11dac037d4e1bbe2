"""The About box: credits and the licences of the fonts."""

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QTabWidget, QVBoxLayout, QWidget

from gui.components import theme
from gui.components.widgets import OK, dialog_buttons, named
from model import VERSION
from resources import FOLDER

CREDITS = """The roleplaying game Ambarquenta is the work of the Heren Turambarion. This editor follows its beta of \
January 2012, and is no substitute for the book.

The companion sheets follow The One Ring (first edition, by Francesco Nepitello and Marco Maggi), Traits and \
Passions (after Pendragon), FOME (after the B/X rules) and the forging rules of Lore (from the blog Rise Up Comus).

Middle-earth is the creation of J. R. R. Tolkien. This program is unofficial.

It is made with Qt and PySide6, openpyxl, ReportLab, PDFium, Pillow, RapidFuzz, charset-normalizer, xlrd, \
msoffcrypto-tool and filelock, and set in \
Gentium Book Plus, with DejaVu Sans and WenQuanYi Micro Hei for other scripts. It never uses the network."""


class About(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("About Ambarquenta")
        tabs = named(QTabWidget(), "Credits and licences")
        licences = {
            file.stem.partition("-")[2]: file.read_text("utf-8")
            for file in sorted((FOLDER / "fonts").glob("LICENSE-*"))
        }
        for title, text in {"Credits": CREDITS, **licences}.items():
            tabs.addTab(page := named(QPlainTextEdit(text), title, theme.serif()), title)
            page.setReadOnly(True)
        layout = QVBoxLayout(self)
        for widget in (theme.heading(f"Ambarquenta {VERSION}", theme.TITLE), tabs, dialog_buttons(self, OK)):
            layout.addWidget(widget)
        self.resize(50 * theme.em(), 38 * theme.em())
