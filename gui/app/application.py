"""Starts the editor, and catches what nothing else does."""

import gc
import os
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QLocale, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from gui.app.place import return_to_place
from gui.app.recent import remembered_paths
from gui.app.rescuing import recover
from gui.app.window import Window
from gui.components import dialogs, theme
from model import VERSION
from model.files import parties
from model.files.disk import exists


class Guard:
    """After an unexpected exception: keeps the work, writes a log and says so. The window stays open."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.showing = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        details = "".join(traceback.format_exception(kind, error, trace))
        log = self.window.recovery.folder.with_name("errors.log")
        self.window.recovery.due.update(self.window.filed)
        kept = self.window.recovery.write()
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"{datetime.now().isoformat(timespec='seconds')} Ambarquenta {VERSION}\n{details}\n")
        if not self.showing:
            # The exception may come from painting, where no dialog can be opened.
            self.showing = True
            work = (
                "Your work is still open, and a copy is kept for recovery."
                if kept
                else "Your work is still open; please save it."
            )
            QTimer.singleShot(
                0,
                self.window,
                lambda: self.tell(f"Something went wrong in the program. {work}\n\nThe details are in {log}.", details),
            )

    def tell(self, text: str, details: str) -> None:
        dialogs.tell(self.window, text, details)
        self.showing = False


class FileOpener(QObject):
    """On macOS, a file that is double-clicked comes as an event to the application."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            QTimer.singleShot(0, self.window, partial(self.window.files.open_all, [Path(event.file())]))
            return True
        return False


def prepare(application: QApplication) -> None:
    application.setOrganizationName("Ambarquenta")
    application.setApplicationName("Ambarquenta")
    application.setApplicationVersion(VERSION)
    application.setDesktopFileName("ambarquenta")
    application.setStyle("Fusion")
    application.setWindowIcon(theme.icon())
    theme.apply_zoom()
    theme.apply_colours()
    application.styleHints().colorSchemeChanged.connect(lambda scheme: theme.apply_colours())


def open_window(window: Window, paths: list[Path]) -> None:
    """With no files to open, those come back that were open last time."""
    is_returning = not paths
    paths = paths or list(filter(exists, remembered_paths("open")))
    own = [path for path in paths if path.suffix.lower() in (".ambar", parties.SUFFIX)]
    window.files.open_all(own)
    if is_returning:
        return_to_place(window)
    window.show()
    # These may ask questions, which need the window behind them.
    QTimer.singleShot(0, window, lambda: window.files.open_all([path for path in paths if path not in own]))
    QTimer.singleShot(0, window, lambda: recover(window))


def run_editor(paths: list[Path]) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        print(
            "ambarquenta: there is no display for the editor; the commands new, convert and show need none",
            file=sys.stderr,
        )
        return 2
    application = QApplication(sys.argv[:1])
    prepare(application)
    window = Window()
    sys.excepthook = Guard(window)
    if sys.platform == "darwin":
        application.installEventFilter(FileOpener(window))
        # A program that Finder starts is not told the region, which decides the paper.
        os.environ.setdefault("LANG", f"{QLocale.system().name()}.UTF-8")
    open_window(window, paths)
    # The rules live as long as the program, so no later collection need look at them.
    gc.freeze()
    gc.enable()
    status = application.exec()
    window.deleteLater()
    return status
