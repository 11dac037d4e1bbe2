"""Finds the rows of lists that stand under no heading, and numbers that stand before or under their names."""

from itertools import pairwise, product, takewhile

from export.cells import Position
from export.legacy.area import DOWN, LEFT, RIGHT, UP, Direction
from export.legacy.heads import Heads
from export.legacy.lists import Listed, ListFinder
from export.legacy.reading import Entry
from export.legacy.words import number_in, tidy
from model.kinds import Flag

TICKS = Flag.YES | {"t"}
Lists = list[dict[Position, Entry]]


class LooseFinder(ListFinder):
    def heads_above(self, at: Position) -> Heads:
        area = self.area
        for row in reversed(area.filled_rows[max(area.row_numbers[at[0]] - 250, 0) : area.row_numbers[at[0]]]):
            start = (row, at[1])
            # A label or a number in the column of the names belongs to another table.
            is_number = start in area.cells and self.is_number(start) and not self.knows(start)
            if is_number or (area.meaning(start).label and area.meaning(start).column != "name"):
                break
            first = area.next(start, RIGHT)
            if first and area.meaning(first).column and start not in self.rows and not area.meaning(first).heading:
                heads = {
                    cell[1]: area.meaning(cell).column
                    for cell in takewhile(
                        lambda cell: area.meaning(cell).column not in ("", "name"), area.walk(start, RIGHT)
                    )
                }
                area.take_form(*((row, column) for column in heads))
                return heads
        return {}

    def loose_rows(self) -> None:
        """Known names under no heading."""
        area, heads = self.area, dict[Position, Heads]()

        def take(at: Position, kind: str) -> None:
            above = area.next(at, UP)
            goes_on = above in heads and area.rows_apart(above or at, at) == 1
            heads[at] = heads[above] if above and goes_on else self.heads_above(at)
            self.take_row(at, Listed(kind, "", heads[at]))

        for at, meaning in area.meanings.items():
            if at in area.used or meaning.label or self.is_value(at):
                continue
            if self.knows(at) and (not meaning.heading or self.has_number(at)):
                take(at, "")
            elif not meaning.is_form and (kind := self.kind_around(at)):
                take(at, kind)

    def kind_around(self, at: Position) -> str | None:
        """An unknown name with a number, between two rows of one list, is of that list."""
        area, above, below = self.area, self.area.next(at, UP), self.area.next(at, DOWN)
        if above is None or below is None or above not in self.rows or area.rows_apart(above, below) > 2:
            return None
        kind = self.dialect.recognise(tidy(area.cells[above]))
        is_between = kind and self.dialect.belongs(tidy(area.cells[below]), kind)
        return kind if is_between and self.is_number(area.next(at, RIGHT)) and not self.is_number(at) else None

    def is_value(self, at: Position) -> bool:
        """Whether a label for text, such as Name, stands before the cell."""
        labels = (
            self.area.meaning(each)
            for way in (LEFT, UP)
            if (each := self.area.next(at, way)) and self.area.rows_apart(each, at) <= 1
        )
        return any(
            m.label
            and m.rest is None
            and not m.label.is_numeric
            and m.label.field is not None
            and not self.is_number(self.area.next(at, RIGHT))
            for m in labels
        )

    def free_number(self, at: Position, way: Direction) -> Position | None:
        """A number next to `at` with nothing before it that it could belong to."""
        area, cell = self.area, self.area.next(at, way)
        if cell is None or cell in area.used or not self.is_number(cell) or area.rows_apart(at, cell) > 1:
            return None
        return None if area.next(cell, LEFT) else cell

    def lists_found(self) -> Lists:
        lists: dict[tuple[int, str | None], dict[Position, Entry]] = {}
        for at, entry in self.rows.items():
            if entry and (kind := self.dialect.recognise(entry.text) or entry.kind):
                lists.setdefault((at[1], kind), {})[at] = entry
        return list(lists.values())

    def ticks_elsewhere(self, lists: Lists) -> None:
        area = self.area
        for rows, way in product(lists, (LEFT, RIGHT)):
            beside = {at: cell for at in rows if (cell := area.next(at, way)) and cell not in area.used}
            marks = {at: cell for at, cell in beside.items() if abs(cell[1] - at[1]) == 1 and not self.is_number(cell)}
            words = {at: tidy(area.cells[cell]).lower() for at, cell in marks.items()}
            if TICKS & set(words.values()) and set(words.values()) <= TICKS | Flag.NO:
                area.used.update(marks.values())
                for at, entry in rows.items():
                    entry.ticked = words.get(at) in TICKS

    def numbers_elsewhere(self, lists: Lists) -> None:
        for rows in lists:
            for way in (LEFT, DOWN):
                cells = {at: cell for at in sorted(rows) if (cell := self.free_number(at, way))}
                numbers = [number_in(self.area.cells[cell]) or 0 for cell in cells.values()]
                is_counting = len(numbers) > 1 and all(after == one + 1 for one, after in pairwise(numbers))
                has_numbers = any(entry.details or entry.unheaded for entry in rows.values())
                if len(cells) > 1 and len(cells) * 3 >= len(rows) * 2 and not (is_counting or has_numbers):
                    for at, cell in cells.items():
                        rows[at].unheaded.append(self.area.place(cell))
                        self.area.used.add(cell)

    def find(self) -> list[Entry]:
        self.headed_lists()
        self.loose_rows()
        lists = self.lists_found()
        self.numbers_elsewhere(lists)
        self.ticks_elsewhere(lists)
        return self.entries
