"""A table of roll buttons, in which nothing is typed."""

from gui.components.painting import RIGHT
from gui.tables.delegate import CellDelegate
from gui.tables.faces import Column, Face, roll_button_face
from gui.tables.models import SectionModel
from gui.tables.views import SectionView
from model.engine.fields import Cell
from model.engine.numbers import Number, signed

ROLL_COLUMN = Column(width=58, align=RIGHT)


def roll_face(name: str, bonus: Number, cell: Cell | None) -> Face:
    return roll_button_face(name, signed(bonus), cell)


class RollDelegate(CellDelegate):
    row_height = 27


class TwoLineRollDelegate(RollDelegate):
    row_height = 40


class RollView(SectionView):
    def __init__(self, model: SectionModel, title: str, delegate: type[RollDelegate] = RollDelegate) -> None:
        super().__init__(model, title, delegate)
        self.setEditTriggers(SectionView.EditTrigger.NoEditTriggers)
        # The arrows move within it, and Tab leaves it.
        self.setTabKeyNavigation(False)
        self.light_under_the_mouse()
