"""The ways into the procedures of play. Their sixty modules are imported on first use, to keep the start quick."""

from collections.abc import Iterator, Mapping, Sequence

from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.ambarquenta.play import conditions, health_track
from model.games.ambarquenta.play.due_tests import due_rows
from model.games.game import Alert
from model.games.procedures import Opening, Procedure


def alert(sheet: Sheet) -> Alert | None:
    if sheet[health_track.is_dead]:
        return Alert(conditions.DEAD)
    if not due_rows(sheet):
        return None
    from model.games.ambarquenta.play.procedures.marking import alert_of_dues

    return alert_of_dues(sheet)


def roll_of(sheet: Sheet, cell: Cell) -> Opening | None:
    from model.games.ambarquenta.play.procedures import cell_rolls

    return cell_rolls.roll_of(sheet, cell)


class ProcedureGroups(Mapping[str, Sequence[Procedure]]):
    @property
    def groups(self) -> Mapping[str, Sequence[Procedure]]:
        from model.games.ambarquenta.play.procedures.catalogue import PROCEDURE_GROUPS

        return PROCEDURE_GROUPS

    def __bool__(self) -> bool:
        return True

    def __getitem__(self, subject: str) -> Sequence[Procedure]:
        return self.groups[subject]

    def __iter__(self) -> Iterator[str]:
        return iter(self.groups)

    def __len__(self) -> int:
        return len(self.groups)
