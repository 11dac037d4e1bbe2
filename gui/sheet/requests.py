"""What the parts of an editor ask of it."""

from PySide6.QtCore import QObject, Signal


class Requests(QObject):
    # A cell has come under the cursor.
    explain = Signal(object)
    go_to = Signal(object)
    # The cell of a check, or a task of creation.
    settle = Signal(object)
    save = Signal()
    print_out = Signal()
    adjust = Signal(object)
    act = Signal(object)
    # An action or a procedure is taken at once, with the program's dice.
    roll = Signal(object)
    # A procedure, its first answers, and whether the program rolls its dice at once.
    perform = Signal(object, object, bool)
    turn_to = Signal(object)
    # The page's own tab of the side panel has something new.
    show_companion = Signal()
    # Likewise, but a hidden panel stays hidden.
    prefer_companion = Signal()
    # The library of a list.
    browse = Signal(object)
