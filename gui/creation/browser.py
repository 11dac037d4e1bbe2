"""A library's list beside the preview of one offer, with its settings and the button that takes it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from gui.components import theme
from gui.components.buttons import Button
from gui.components.flow_layout import FlowLayout
from gui.components.layout import column, holding, row
from gui.components.painting import PLAIN
from gui.components.remarks import Remark, Remarks
from gui.components.theme import px
from gui.components.widgets import named, timer
from gui.creation.changes import PAUSE_MS, Changes, comparison_remarks
from gui.creation.live_offers import LiveOffers
from gui.session import Session
from gui.sheet.composer import Composer
from gui.sheet.explanation import TEXT_WIDTH
from model.engine.fields import Cell
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.engine.spelling import with_capital
from model.games.game import game_of
from model.games.libraries import Comparison, Library, Preview, Setting

# In pixels before zooming.
LIST_WIDTH, LEAST_HEIGHT = 250, 300
MOST_SETTINGS = 7
NOTHING_FOUND = "Nothing is found. Try another word."


def preview_remarks(preview: Preview) -> Iterator[Remark]:
    yield Remark(
        "small", " · ".join(filter(None, (preview.kind, f"Rulebook, p. {preview.page}" if preview.page else "")))
    )
    yield Remark("fact", preview.description)
    if preview.requisites:
        yield Remark("heading", "Needs")
    for words, is_met in preview.requisites:
        yield Remark("check", with_capital(words), symbol={True: "okay", False: "warn", None: "ask"}[is_met])
    for heading, facts in preview.facts.items():
        lines = [Remark("fact", text, label=label) for label, text in facts if text]
        yield from (Remark("heading", heading), *lines) if lines else ()


class SettingBox(QWidget):
    # Brings the text of the new value.
    settled = Signal(object, str)

    def __init__(self) -> None:
        super().__init__()
        self.setting: Setting | None = None
        self.shown = ""
        self.label = theme.label("", role=theme.Role.PlaceholderText)
        self.box = QComboBox()
        self.box.setMaxVisibleItems(16)
        self.box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.box.setMaximumWidth(px(230))
        self.box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.box.activated.connect(self.settle)
        self.setLayout(row(self.label, self.box, gap=6))

    def show_setting(self, setting: Setting, value: str) -> None:
        if setting != self.setting:
            self.setting = setting
            self.label.setText(setting.label)
            named(self.box, setting.label)
            self.box.clear()
            self.box.addItems(list(setting.options))
            self.box.view().setMinimumWidth(max(map(PLAIN.width, setting.options), default=0) + px(34))
            self.box.setMinimumWidth(px(150 if setting.takes_any_text else 0))
            if setting.takes_any_text != self.box.isEditable():
                self.box.setEditable(setting.takes_any_text)
                if line := self.box.lineEdit():
                    line.editingFinished.connect(self.settle)
        self.shown = value
        self.box.setCurrentIndex(self.box.findText(value))
        if line := self.box.lineEdit():
            line.setText(value)
            line.setCursorPosition(0)
            line.setPlaceholderText("choose or type" if setting.options else "in your own words")

    def settle(self) -> None:
        if self.setting and self.box.currentText() != self.shown:
            self.shown = self.box.currentText()
            self.settled.emit(self.setting, self.shown)


class Browser(QWidget):
    # The cell of the row that was taken.
    added = Signal(object)

    def __init__(self, session: Session, library: Library, changes: Changes | None) -> None:
        """Without `changes` it stands in the side panel, and lists what changes under the preview."""
        super().__init__()
        self.session = session
        self.library = library
        self.changes = changes
        # What the player has set on the offer in view, which is not yet taken, by label.
        self.settings: dict[str, Any] = {}
        self.offered = ""
        self.tried = session.sheet
        self.lines: list[Remark] = []
        self.offers = LiveOffers(library.title, session, library.shelves, is_in_panel=changes is None)
        self.title = theme.heading("", theme.TITLE if changes else theme.HEADING)
        self.title.setWordWrap(True)
        self.take_button = Button("Take", self.take, "check", "main")
        self.drop_button = Button("Drop", self.drop, "x")
        self.boxes = [SettingBox() for _ in range(MOST_SETTINGS)]
        self.preview = Remarks("Preview", 0 if changes else TEXT_WIDTH)
        self.comparing = timer(self, PAUSE_MS, self.append_comparison)
        self.lay_out()
        self.setFocusProxy(self.offers)
        self.offers.moved.connect(self.show_offer)
        self.offers.taken.connect(self.take)

    def lay_out(self) -> None:
        flow = FlowLayout(px(16), justified=False, line_gap=px(4))
        for box in self.boxes:
            flow.addWidget(box)
            box.settled.connect(self.settle)
        head = row(self.title, self.drop_button, self.take_button, gap=8, margins=(0, 0, 12, 0), grows=self.title)
        details = column(head, holding(flow), self.preview, gap=2, grows=self.preview)
        if self.changes:
            self.offers.setFixedWidth(px(LIST_WIDTH))
            self.setMinimumHeight(px(LEAST_HEIGHT))
            self.setLayout(row(self.offers, details, gap=20, grows=details))
        else:
            self.setLayout(stacked := column(self.offers, details, gap=8, grows=details))
            stacked.setStretch(0, 1)

    def with_offer(self) -> Sheet:
        """One setting may bring others, as a higher level brings more to choose."""
        assert self.offers.offer
        sheet = self.session.sheet
        game = game_of(sheet)
        number = sheet.size(self.library.table)
        tried = game.edited(sheet, sheet.document.with_added(self.library.table, self.offers.offer.row), self.tried)
        for label, value in self.settings.items():
            for setting in self.library.settings(tried, number):
                if setting.label == label:
                    tried = game.edited(tried, tried.document.with_cell(setting.cell, value))
        return tried

    def show_offer(self) -> None:
        offer = self.offers.offer
        sheet = self.session.sheet
        if self.offers.is_outdated:
            self.offers.reload()
            return
        if offer is None or offer.name != self.offered:
            self.settings = {}
        self.offered = offer.name if offer else ""
        self.take_button.setVisible(offer is not None and offer.held is None)
        self.take_button.look = "main" if offer and offer.is_open else "plain"
        self.take_button.update()
        self.drop_button.setVisible(offer is not None and offer.held is not None)
        if offer is None:
            self.show_nothing(NOTHING_FOUND if self.offers.search.text() else "Open a group, or search.")
            return
        try:
            self.tried = sheet if offer.held is not None else self.with_offer()
        except Refusal as refusal:
            self.show_nothing(f"Nothing more can be taken: {refusal}.")
        else:
            self.show_row(sheet.size(self.library.table) if offer.held is None else offer.held)

    def show_nothing(self, words: str) -> None:
        self.title.clear()
        self.show_settings([])
        self.comparing.stop()
        self.preview.show_remarks([Remark("sentence", words)])
        if self.changes:
            self.changes.expect("", "", None)

    def show_row(self, number: int) -> None:
        preview = self.library.preview(self.tried, number)
        self.title.setText(preview.title)
        self.show_settings(self.library.settings(self.tried, number))
        self.lines = list(preview_remarks(preview))
        self.preview.show_remarks(self.lines)
        is_held = self.tried is self.session.sheet
        if self.changes:
            words = "It is chosen. This is what it does." if is_held else "Nothing changes until you take it."
            self.changes.expect(preview.title, words, partial(self.comparison, self.session.sheet, self.tried, number))
        elif not is_held:
            self.comparing.start()

    def show_settings(self, settings: Sequence[Setting]) -> None:
        for box, setting in zip(self.boxes, settings, strict=False):
            box.show_setting(setting, str(self.tried.get(*setting.cell)))
        for place, box in enumerate(self.boxes):
            box.setVisible(place < len(settings))

    def comparison(self, sheet: Sheet, tried: Sheet, number: int) -> Comparison:
        without = game_of(sheet).edited(sheet, sheet.document.without(self.library.table, [number]))
        return self.library.compare(without if tried is sheet else sheet, tried)

    def append_comparison(self) -> None:
        comparison = self.library.compare(self.session.sheet, self.tried)
        self.preview.show_remarks([*self.lines, *comparison_remarks(comparison)])

    def settle(self, setting: Setting, text: str) -> None:
        """On a row that is chosen already, it is an edit."""
        offer = self.offers.offer
        try:
            value = setting.cell.field.parse(text)
        except Refusal as refusal:
            self.session.refuse(f"{setting.label}: {refusal}.")
            return
        if offer and offer.held is not None:
            self.session.edit(self.session.sheet.document.with_cell(setting.cell, value), f"Change {offer.name}")
        else:
            self.settings[setting.label] = value
        self.show_offer()

    def take(self) -> None:
        self.offers.reload()
        for box in self.boxes:
            if box.isVisible():
                box.settle()
        offer = self.offers.offer
        if offer and offer.held is None:
            try:
                self.session.edit(self.with_offer().document, f"Take {offer.name}")
            except Refusal as refusal:
                self.session.refuse(f"{offer.name}: {refusal}.")
                return
            self.settings = {}
            self.offers.reload()
            self.added.emit(Cell(self.library.table.first, self.session.sheet.size(self.library.table) - 1))
        self.offers.search.setFocus()
        self.offers.search.selectAll()

    def drop(self) -> None:
        self.offers.reload()
        if (offer := self.offers.offer) and offer.held is not None:
            self.session.edit(
                self.session.sheet.document.without(self.library.table, [offer.held]), f"Drop {offer.name}"
            )
            self.offers.reload()


def add_browser(composer: Composer, library: Library) -> Browser:
    composer.companion = changes = Changes()
    composer.first_stop = browser = Browser(composer.session, library, changes)
    browser.offers.moved.connect(composer.requests.prefer_companion)
    composer.add(browser, fills=True)
    return browser
