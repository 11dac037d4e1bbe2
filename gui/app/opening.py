"""Hands a file or a folder to the program that the system has for it."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

LIBRARY_PATH = "LD_LIBRARY_PATH"


def show_on_desktop(path: Path) -> None:
    # The Linux bundle puts its own Qt first, and a program that inherited that might not start.
    ours = os.environ.get(LIBRARY_PATH) if getattr(sys, "frozen", False) else None
    if ours:
        os.environ[LIBRARY_PATH] = os.environ.get(f"{LIBRARY_PATH}_ORIG", "")
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    if ours:
        os.environ[LIBRARY_PATH] = ours
