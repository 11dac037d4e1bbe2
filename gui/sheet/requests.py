"""What the parts of an editor ask of it."""

from PySide6.QtCore import QObject, Signal


class Requests(QObject):
    # A cell has come under the cursor.
    explain = Signal(object)
    go_to = Signal(object)
    adjust = Signal(object)
    act = Signal(object)
    # The library of a list.
    browse = Signal(object)
