"""What the pages of a party ask of its view and of the window."""

from PySide6.QtCore import QObject, Signal


class PartyRequests(QObject):
    # The session of a member or a foe.
    open_sheet = Signal(object)
    undo = Signal()
    print_out = Signal()
    add_from_files = Signal()
    add_foes = Signal()
    # The id of a member who is missing.
    locate = Signal(int)
    # The id of a page.
    turn_to = Signal(str)
