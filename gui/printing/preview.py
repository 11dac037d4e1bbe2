"""The print preview. Pages are set in another process, so the preview never slows an edit."""

import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from PySide6.QtCore import QSize
from PySide6.QtGui import QHideEvent, QPageSize, QShowEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QVBoxLayout, QWidget

from export.pdf.options import LAYOUTS, PAPERS, PrintOptions, local_paper, page_numbers
from gui.components import dialogs, theme
from gui.components.flow_layout import FlowLayout
from gui.components.widgets import LineEdit, named, side_button, ticking, timer
from gui.printing.pages import PagesView, page_size, print_pdf
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.engine.spelling import with_capital
from model.files import ambar_format
from model.files.disk import write_file

PAUSE_MS, POLL_MS = 400, 40
Request = tuple[Sequence[Sheet], PrintOptions]
Printed = tuple[bytes, list[str]]


class Preview(QDialog):
    def __init__(
        self, parent: QWidget, printed: Callable[[bool, PrintOptions], Request], commit: Callable[[], bool]
    ) -> None:
        """`printed` gives the character or the party in view, or all that are open."""
        super().__init__(parent)
        self.setWindowTitle("Print Preview")
        self.printed = printed
        self.commit = commit
        self.pool: ProcessPoolExecutor | None = None
        self.job: Future[Printed] | None = None
        self.layouts = named(QComboBox(), "What to print")
        self.paper = named(QComboBox(), "Paper")
        self.layouts.addItems(list(LAYOUTS.values()))
        self.paper.addItems([name.capitalize() for name in PAPERS])
        self.paper.setCurrentText(local_paper().capitalize())
        self.pages = named(LineEdit(), "Pages")
        self.pages.setPlaceholderText("Pages: all, or 1,3-4")
        self.pencil = ticking(QCheckBox("Leave empty what changes in play"))
        self.everyone = ticking(QCheckBox("All open characters"))
        self.message = theme.problem()
        self.problem_role = self.message.foregroundRole()
        self.view = named(PagesView(), "Pages as printed")
        save = side_button("Save PDF…", self.save)
        printing = side_button("Print…", self.print)
        layout = QVBoxLayout(self)
        layout.addLayout(tools := FlowLayout(8, justified=False))
        for widget in (self.layouts, self.paper, self.pages, save, printing, self.pencil, self.everyone):
            tools.addWidget(widget)
        layout.addWidget(self.message)
        layout.addWidget(self.view, 1)
        self.pause = timer(self, PAUSE_MS, self.start)
        self.poll = timer(self, POLL_MS, self.collect, repeats=True)
        for signal in (
            self.layouts.activated,
            self.paper.activated,
            self.pages.textChanged,
            self.pencil.toggled,
            self.everyone.toggled,
        ):
            signal.connect(self.outdate)
        self.resize(self.screen().availableSize().boundedTo(QSize(760, 940)) * 0.95)

    def request(self) -> Request:
        layout = list(LAYOUTS)[self.layouts.currentIndex()]
        options = PrintOptions(
            self.paper.currentText().lower(), layout, page_numbers(self.pages.text()), self.pencil.isChecked()
        )
        sheets, options = self.printed(self.everyone.isChecked() or layout == "party", options)
        if not sheets:
            raise Refusal("no character is open")
        return sheets, options

    def title(self) -> str:
        sheets, options = self.printed(False, PrintOptions())
        return options.party or sheets[0].name

    def say(self, text: str, is_problem: bool = True) -> None:
        self.message.setForegroundRole(self.problem_role if is_problem else theme.Role.WindowText)
        self.message.setText(text and f"{with_capital(text)}.")
        self.message.setVisible(bool(text))

    def outdate(self) -> None:
        if self.isVisible():
            self.pause.start()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.start()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.pause.stop()
        self.poll.stop()
        if self.pool:
            self.pool.shutdown(cancel_futures=True)
        self.pool = self.job = None
        self.view.close_pdf()

    def start(self) -> None:
        from export.pdf.worker import leave_with_parent, set_pages

        if self.job is not None:
            self.pause.start()
            return
        try:
            sheets, options = self.request()
        except Refusal as refusal:
            is_half_typed = self.pages.hasFocus() and self.pages.text().rstrip().endswith(("-", ","))
            self.say("" if is_half_typed else str(refusal))
            return
        self.pool = self.pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), leave_with_parent)
        try:
            self.job = self.pool.submit(set_pages, [ambar_format.dumps(sheet.document) for sheet in sheets], options)
        except BrokenProcessPool:
            self.pool = None
            self.pause.start()
        self.poll.start()

    def collect(self) -> None:
        if self.job is not None and self.job.done():
            job = self.job
            self.job = None
            self.poll.stop()
            try:
                self.show_pages(*job.result())
            except Refusal as refusal:
                self.say(str(refusal))
            except BrokenProcessPool:
                self.pool = None
                self.say("The preview was cut short. It comes back with the next change")

    def show_pages(self, content: bytes, warnings: list[str]) -> None:
        self.view.show_pdf(content)
        self.say(" ".join(warnings))

    def up_to_date(self) -> bytes | None:
        """The pages as of this moment, whatever the preview has got to."""
        from export.pdf.printing import to_pdf

        try:
            content, warnings = to_pdf(*self.request()) if self.commit() else (b"", [])
        except Refusal as refusal:
            dialogs.tell(self, f"The sheet cannot be printed: {refusal}.")
            return None
        if content:
            self.show_pages(content, warnings)
        return content or None

    def save(self) -> None:
        if (content := self.up_to_date()) and (path := dialogs.ask_save(self, "Save PDF", self.title(), ".pdf", "PDF")):
            try:
                write_file(path, content)
            except Refusal as refusal:
                dialogs.tell(self, f"{path.name} was not saved: {refusal}.")
            else:
                self.say(f"Saved as {path}", is_problem=False)

    def print(self) -> None:
        if self.up_to_date() and (pdf := self.view.pdf):
            printer = QPrinter(QPrinter.PrinterMode.HighResolution)
            printer.setFullPage(True)
            printer.setDocName(self.title())
            printer.setPageSize(QPageSize(page_size(pdf, 0).toSize()))
            dialog = QPrintDialog(printer, self)
            dialog.setMinMax(1, len(pdf))
            if not dialogs.run(dialog):
                return
            if printer.pageRanges().firstPage() > len(pdf):
                dialogs.tell(self, f"Nothing was printed: the last page is page {len(pdf)}.")
            else:
                print_pdf(pdf, printer)
