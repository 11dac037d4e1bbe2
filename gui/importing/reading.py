"""Reads a file or a pasted text off the main thread, with progress and a way to cancel, and has it reviewed."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QProgressDialog, QVBoxLayout, QWidget

from export.findings import Imported, Progress
from export.importer.source import Foreign
from gui.components import dialogs, theme
from gui.components.widgets import dialog_buttons, named, timer
from model.engine.refusal import Refusal

T = TypeVar("T")
# A read that ends within this time shows no dialog.
PATIENCE_S = 0.25


def with_progress(parent: QWidget, title: str, read: Callable[[Progress], T]) -> T | None:
    """None if it was cancelled."""
    cancelled, doing = Event(), [""]

    def progress(text: str) -> None:
        if cancelled.is_set():
            raise Refusal("cancelled")
        doing[0] = text

    pool = ThreadPoolExecutor(1)
    future = pool.submit(read, progress)
    pool.shutdown(wait=False)
    if not wait([future], PATIENCE_S).done:
        dialog, label = QProgressDialog("", dialogs.CANCEL, 0, 0, parent), theme.label(title)
        dialog.setLabel(label)
        dialog.setWindowTitle("Import")
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        dialog.canceled.connect(dialog.reject)

        def poll() -> None:
            label.setText(f"{title}\n{doing[0]}")
            if future.done():
                dialog.accept()

        polling = timer(dialog, 40, poll, repeats=True)
        polling.start()
        finished = dialogs.run(dialog)
        polling.stop()
        if not finished:
            cancelled.set()
            return None
    return future.result()


def built(found: Imported | Foreign) -> Imported | Foreign:
    """With the first character worked out, so that the window does not wait for that."""
    if isinstance(found, Foreign) and found.sources:
        _ = found.sources[0].first_account
    return found


def ask_for_text(parent: QWidget) -> str:
    dialog = QDialog(parent)
    dialog.setWindowTitle("Paste a Character")
    text = named(QPlainTextEdit(QApplication.clipboard().text()), "Text or cells", theme.serif())
    text.setTabChangesFocus(True)
    layout = QVBoxLayout(dialog)
    for widget in (
        theme.aside("Paste cells copied from a spreadsheet, a stat block, a forum post or the text of a PDF."),
        text,
        dialog_buttons(dialog),
    ):
        layout.addWidget(widget)
    text.selectAll()
    dialog.resize(50 * theme.em(), 34 * theme.em())
    return text.toPlainText() if dialogs.run(dialog) else ""
