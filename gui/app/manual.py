"""Help ▸ Manual, which shows the docs, and Help ▸ Glossary."""

import re
from functools import partial
from html import escape

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QImage,
    QKeySequence,
    QShortcut,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
    QTextTableFormat,
)
from PySide6.QtWidgets import QDialog, QLineEdit, QTextBrowser, QToolTip, QWidget

from gui.components import theme
from gui.components.layout import Panel, column, row, with_slim_bar
from gui.components.navigation import Navigation, Stop
from gui.components.theme import px
from gui.components.widgets import named, on_paper
from model.engine.spelling import matches
from model.games.catalogue import TITLES
from model.games.glossary import glossary
from resources import FOLDER

DOCS = FOLDER.parent / "docs"
# By file: its title and its symbol.
CHAPTERS = {
    "getting-started.md": ("Getting started", "home"),
    "the-sheet.md": ("The sheet", "user"),
    "making-a-character.md": ("Making a character", "quill"),
    "shopping.md": ("Shopping", "scales"),
    "from-paper.md": ("Entering from paper", "paper"),
    "generating.md": ("Generating", "die"),
    "playing.md": ("Playing", "die"),
    "fighting.md": ("Fighting", "swords"),
    "rest-and-healing.md": ("Rest and healing", "drop"),
    "parties.md": ("Parties", "party"),
    "riding.md": ("Riding", "paw"),
    "hazards.md": ("Hazards", "shield"),
    "after-the-adventure.md": ("After the adventure", "up"),
    "printing.md": ("Printing", "print"),
    "spreadsheets.md": ("Spreadsheets", "grid"),
    "house-rules.md": ("House rules", "rules"),
    "rulings.md": ("Rulings", "scales"),
    "companions.md": ("Companion games", "book"),
    "the-one-ring.md": ("The One Ring", "ring"),
    "traits-and-passions.md": ("Traits and Passions", "scales"),
    "fome.md": ("FOME", "tower"),
    "lore.md": ("Lore", "anvil"),
    "command-line.md": ("Command line", "list"),
    "file-format.md": ("File format", "paper"),
}
# In pixels before zooming.
PICTURE_WIDTH = 680
SMOOTHLY = Qt.TransformationMode.SmoothTransformation


def anchor_of(heading: str) -> str:
    """As a link in Markdown spells it."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def plain_text_of(chapter: str) -> str:
    document = QTextDocument()
    document.setMarkdown((DOCS / chapter).read_text("utf-8"))
    return document.toPlainText()


def reader(name: str) -> QTextBrowser:
    text = named(on_paper(QTextBrowser()), name, theme.serif())
    text.setOpenLinks(False)
    text.document().setDocumentMargin(px(20))
    with_slim_bar(text)
    return text


def rule_tables(document: QTextDocument) -> None:
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            look = table.format()
            look.setBorderStyle(QTextTableFormat.BorderStyle.BorderStyle_Solid)
            look.setBorderBrush(theme.colours().rule)
            look.setBorder(1)
            look.setBorderCollapse(True)
            look.setCellPadding(px(4))
            look.setBottomMargin(px(8))
            table.setFormat(look)


def space_paragraphs(document: QTextDocument) -> None:
    for block in map(document.findBlockByNumber, range(document.blockCount())):
        cursor = QTextCursor(block)
        look = block.blockFormat()
        if cursor.currentTable() is None and not look.nonBreakableLines():
            look.setTopMargin(px(18 if look.headingLevel() > 1 else 4))
            look.setBottomMargin(px(4 if block.textList() else 8))
            cursor.setBlockFormat(look)
        if look.headingLevel():
            accent = QTextCharFormat()
            accent.setForeground(theme.colours().accent)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(accent)


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Manual")
        self.chapter = ""
        self.stops = [Stop(title, partial(self.turn_to, file), symbol) for file, (title, symbol) in CHAPTERS.items()]
        self.chapters = Navigation("Chapters")
        self.text = reader("Manual")
        self.text.anchorClicked.connect(self.follow)
        self.search = named(QLineEdit(), "Search the manual")
        self.search.setPlaceholderText("Search, then Enter")
        self.search.returnPressed.connect(self.find_next)
        QShortcut(QKeySequence.StandardKey.Find, self).activated.connect(self.search.setFocus)
        side = Panel(190)
        side.setLayout(column(column(self.search, margins=(10, 12, 10, 8)), self.chapters, grows=self.chapters))
        self.setLayout(row(side, self.text, grows=self.text))
        self.resize(self.screen().availableSize().boundedTo(QSize(px(940), px(680))))

    def find_next(self) -> None:
        """Further down in this chapter, or else in the next that has it."""
        words = self.search.text().strip()
        if words and not self.text.find(words):
            chapters = list(CHAPTERS)
            following = chapters.index(self.chapter) + 1
            for chapter in chapters[following:] + chapters[:following]:
                if words.lower() in plain_text_of(chapter).lower():
                    self.turn_to(chapter)
                    self.text.find(words)
                    break
            else:
                QToolTip.showText(self.search.mapToGlobal(self.search.rect().bottomLeft()), "That is on no page.")
        self.search.setFocus()

    def follow(self, link: QUrl) -> None:
        """Only within the manual, as the program is offline."""
        if link.isRelative() and (link.path() or self.chapter) in CHAPTERS:
            self.turn_to(f"{link.path() or self.chapter}#{link.fragment()}")

    def turn_to(self, topic: str) -> None:
        """A file of the docs, and after a # one of its headings."""
        self.chapter, _, anchor = topic.partition("#")
        self.chapters.show_stops(self.stops, list(CHAPTERS).index(self.chapter))
        markdown = (DOCS / self.chapter).read_text("utf-8")
        document = self.text.document()
        self.text.setMarkdown(markdown)
        for name in re.findall(r"\]\(([\w-]+\.png)\)", markdown):
            ratio = self.devicePixelRatioF()
            picture = QImage(DOCS / name).scaledToWidth(round(px(PICTURE_WIDTH) * ratio), SMOOTHLY)
            picture.setDevicePixelRatio(ratio)
            document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
        rule_tables(document)
        space_paragraphs(document)
        self.show()
        blocks = map(document.findBlockByNumber, range(document.blockCount()))
        headings = (block for block in blocks if block.blockFormat().headingLevel())
        if heading := next((block for block in headings if anchor_of(block.text()) == anchor), None):
            self.text.setTextCursor(QTextCursor(heading))
            self.text.verticalScrollBar().setValue(
                int(document.documentLayout().blockBoundingRect(heading).top()) - px(12)
            )
        self.text.setFocus()
        self.raise_()
        self.activateWindow()


class Glossary(QDialog):
    def __init__(self, parent: QWidget, game_id: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Glossary of {TITLES[game_id]}")
        self.terms = sorted(glossary(game_id), key=lambda term: term.name.lower())
        self.search = named(QLineEdit(), "Find a term")
        self.search.setPlaceholderText("Find a term, such as GEP")
        self.search.textChanged.connect(self.show_terms)
        self.text = reader("Terms")
        self.setLayout(column(column(self.search, margins=(20, 14, 20, 0)), self.text, grows=self.text))
        self.resize(px(620), px(560))
        self.show_terms("")
        self.search.setFocus()

    def show_terms(self, search: str) -> None:
        colours = theme.colours()
        found = [term for term in self.terms if matches(f"{term.name} {term.meaning}", search)]
        found.sort(key=lambda term: not matches(term.name, search))
        entries = (
            f'<p><b style="color:{colours.accent.name()}">{escape(term.name)}</b>&ensp;{escape(term.meaning)}'
            f' <i style="color:{colours.faint.name()}">{f"p. {term.page}" if term.page else ""}</i></p>'
            for term in found
        )
        self.text.setHtml("".join(entries) or "No such term.")
