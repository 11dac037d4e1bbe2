"""The choice of one value from a list, beside its preview."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.buttons import Button
from gui.components.layout import column, row
from gui.components.remarks import Remark, Remarks
from gui.components.theme import px
from gui.creation.browser import LEAST_HEIGHT, LIST_WIDTH, NOTHING_FOUND, preview_remarks
from gui.creation.changes import Changes
from gui.creation.live_offers import LiveOffers
from gui.session import Session
from gui.sheet.composer import Composer
from gui.tables.faces import Column, Faces, face_of, label
from model.engine.fields import Field
from model.engine.sheet import Sheet
from model.games.choosers import Chooser
from model.games.sections import Page


class ChooserView(QWidget):
    def __init__(self, session: Session, chooser: Chooser, changes: Changes) -> None:
        super().__init__()
        self.session = session
        self.chooser = chooser
        self.changes = changes
        self.offers = LiveOffers(chooser.title, session, chooser.shelves)
        self.offers.setFixedWidth(px(LIST_WIDTH))
        self.title = theme.heading("", theme.TITLE)
        self.choose_button = Button("Choose", self.choose, "check", "main")
        self.preview = Remarks("Preview")
        head = row(self.title, self.choose_button, gap=8, margins=(0, 0, 12, 0), grows=self.title)
        details = column(head, self.preview, gap=2, grows=self.preview)
        self.setLayout(row(self.offers, details, gap=20, grows=details))
        self.setMinimumHeight(px(LEAST_HEIGHT))
        self.setFocusProxy(self.offers)
        self.offers.moved.connect(self.show_offer)
        self.is_looked_through = False
        self.offers.moved.connect(self.note_looking)
        self.offers.view.clicked.connect(self.note_looking)
        self.offers.taken.connect(self.choose)

    def show_offer(self) -> None:
        offer = self.offers.offer
        sheet = self.session.sheet
        is_other = offer is not None and offer.name != sheet[self.chooser.field]
        self.choose_button.setVisible(is_other)
        if offer is None:
            self.title.clear()
            self.preview.show_remarks([Remark("sentence", NOTHING_FOUND)])
            self.changes.expect("", "", None)
            return
        tried = self.chooser.chosen(sheet, offer.name) if is_other else sheet
        preview = self.chooser.preview(tried)
        self.title.setText(preview.title)
        self.preview.show_remarks(list(preview_remarks(preview)))
        if is_other:
            words = "Nothing changes until you choose it."
            self.changes.expect(offer.name, words, lambda: self.chooser.compare(sheet, tried))
        else:
            self.changes.expect(offer.name, "It is chosen. Select another to see what it would change.", None)

    def hideEvent(self, event: QHideEvent) -> None:
        """A player may take the name under the cursor for the chosen one."""
        offer = self.offers.offer
        if offer and offer.name != self.session.sheet[self.chooser.field] and self.is_looked_through:
            reminder = f"{offer.name} was not chosen. To take it, go back and press Choose."
            QTimer.singleShot(0, self, partial(self.session.tell, reminder))
        self.is_looked_through = False

    def note_looking(self) -> None:
        self.is_looked_through = self.offers.isAncestorOf(self.window().focusWidget() or self)

    def choose(self) -> None:
        if offer := self.offers.offer:
            document = self.session.sheet.document.with_values({self.chooser.field: offer.name})
            self.session.edit(document, f"Choose {offer.name}")
            self.offers.reload()
            self.offers.search.selectAll()


def compose_choice(step: Page, chooser: Chooser, above: Sequence[Field], composer: Composer) -> None:
    """The fields `above`, such as the name, stand in a line over the list."""

    def faces(sheet: Sheet) -> Faces:
        return [[face for field in above for face in (label(field.label), face_of(sheet, field))]]

    composer.step_head(step)
    if above:
        composer.add(composer.table("Who", [Column(width=90), Column(width=150, stretches=True)] * len(above), faces))
    composer.companion = changes = Changes()
    view = ChooserView(composer.session, chooser, changes)
    composer.first_stop = view
    view.offers.moved.connect(composer.requests.prefer_companion)
    composer.add(view, fills=True)
