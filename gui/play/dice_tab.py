"""The side panel's tab for play: the procedure that is under way, or else the latest rolls."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui import undoing
from gui.components import theme
from gui.components.buttons import link
from gui.components.layout import SectionTitle, column, holding
from gui.components.remarks import Remark, Remarks
from gui.components.widgets import timer
from gui.play.procedure_panel import ProcedurePanel
from gui.play.step_list import WIDTH
from gui.session import Edit, Session
from model.games.procedures import Record

MOST_ENTRIES = 12
INVITATION = "Press a die on the sheet, or choose from the Actions menu. Real dice can always be typed."


class DiceTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.panel = ProcedurePanel()
        self.panel.previewed.connect(self.show_record)
        self.undo_link = link("Undo", self.undo, "Undo the latest roll")
        self.entries = Remarks("Earlier rolls", WIDTH)
        head = column(
            theme.aside(INVITATION), SectionTitle("Earlier", "", self.undo_link), gap=8, margins=(0, 0, 12, 0)
        )
        self.earlier = holding(column(head, self.entries, gap=2, margins=(16, 10, 4, 8), grows=self.entries))
        self.setLayout(column(self.panel, self.earlier))
        self.panel.hide()
        # The history counts a step only after it has been shown.
        self.listing = timer(self, 0, self.list_entries)
        session.changed.connect(self.listing.start)

    def undo(self) -> None:
        undoing.undo(self, self.session)

    def show_record(self, record: Record | None) -> None:
        if self.panel.isHidden() != (record is None):
            self.earlier.setVisible(record is None)
            self.panel.setVisible(record is not None)
            if layout := self.layout():
                layout.activate()
            self.listing.start()

    def showEvent(self, event: QShowEvent) -> None:
        self.listing.start()

    def take_focus(self) -> None:
        if self.panel.record:
            self.panel.take_focus()
        else:
            self.entries.setFocus()

    def list_entries(self) -> None:
        log = self.session.sheet.rules.dice_log
        if log is None or not self.earlier.isVisible():
            return
        latest = [row.get("entry", "") for row in self.session.sheet.document.rows(log)[-MOST_ENTRIES:]][::-1]
        remarks = [Remark("sentence" if number else "gain", entry) for number, entry in enumerate(latest)]
        if self.session.is_in_a_party():
            remarks.append(Remark("sentence", "Rolls made in the party’s tab are in the party’s log."))
        self.entries.show_remarks(remarks or [Remark("sentence", "Nothing has been rolled yet.")])
        edit = self.session.next_step(back=True)
        self.undo_link.setVisible(isinstance(edit, Edit) and edit.before.rows(log) != edit.after.rows(log))
