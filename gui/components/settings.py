"""The few things that the editor remembers between starts."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSettings


def remembered(key: str) -> object:
    return QSettings().value(key)


def remember(key: str, value: object) -> None:
    settings = QSettings()
    # Qt waits 30 seconds for a lock that a killed editor has left. It replaces the file whole, so none is needed.
    with suppress(OSError):
        Path(f"{settings.fileName()}.lock").unlink()
    settings.setValue(key, value)
    settings.sync()
