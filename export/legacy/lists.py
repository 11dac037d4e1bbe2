"""Finds the rows of lists: under a heading, beside one, or by a name that the game knows."""

from collections.abc import Iterator, Mapping
from itertools import islice, takewhile
from typing import NamedTuple

from export.cells import Position
from export.legacy.area import DOWN, LEFT, RIGHT, UP, Area, Meaning
from export.legacy.reading import Entry
from export.legacy.words import number_in, split_items, tidy

# After more filled rows than this with nothing in a list's column, only known names go on with the list.
LONGEST_GAP = 3
WIDEST_ROW = 40
# The head of a column whose word is unknown.
STRANGE = "strange"
# What each column of a list holds, by its number.
Heads = Mapping[int, str]


class Listed(NamedTuple):
    kind: str
    heading: str
    heads: Heads


class ListFinder:
    def __init__(self, area: Area) -> None:
        self.area, self.dialect = area, area.dialect
        self.entries: list[Entry] = []
        self.rows: set[Position] = set()

    def knows(self, at: Position) -> bool:
        value = self.area.cells[at]
        return isinstance(value, str) and any(
            map(self.dialect.recognise, islice([tidy(value), *split_items(value)], 6))
        )

    def is_number(self, at: Position | None) -> bool:
        return at is not None and number_in(self.area.cells[at]) is not None

    def heads_right_of(self, start: Position, kind: str, taken: Heads) -> dict[int, str]:
        area, heads = self.area, dict[int, str]()
        for at in islice(area.walk(start, RIGHT), WIDEST_ROW):
            meaning, after = area.meaning(at), area.next(at, RIGHT)
            column = meaning.column
            if meaning.heading and meaning.rest is None and self.dialect.is_column_of(kind, meaning.heading):
                own = column if column and meaning.heading == kind else "unused"
                column = "" if after and area.meaning(after).column in ("ranks", "specialties") else own
            elif meaning.heading or (meaning.label and self.is_number(after)) or at in area.used or self.is_number(at):
                break
            if column == "name" or (column != "unused" and column in (*taken.values(), *heads.values())):
                break
            if not column and (meaning.is_form or self.knows(at)):
                break
            heads[at[1]] = column or STRANGE
        known = [column for column, head in heads.items() if head != STRANGE]
        # An unknown word after the last head may as well be the title of something else.
        return {column: head for column, head in heads.items() if known and column <= known[-1]}

    def heads_left_of(self, start: Position) -> dict[int, str]:
        """Only where nothing else stands before them, or the list to the left has left them over."""
        area = self.area
        run = list(
            takewhile(
                lambda at: at not in area.used and area.meaning(at).column not in ("", "name"), area.walk(start, LEFT)
            )
        )
        before = area.next(run[-1], LEFT) if run else None
        first_row = area.next(run[-1], DOWN) if run else None
        beside_label = first_row and (label := area.next(first_row, LEFT)) and area.meaning(label).label
        under_label = any(
            (above := area.next(at, UP)) and area.meaning(above).label and area.rows_apart(at, above) <= 1 for at in run
        )
        heads = {at[1]: area.meaning(at).column for at in run}
        return {} if beside_label or under_label or (before and before not in area.form) else heads

    def take_heads(self, heading: Position, kind: str) -> tuple[Position, Heads]:
        """The cell under which the names stand, and the heads: in the heading's row, or in the next."""
        area, below = self.area, self.area.row_after(heading[0])
        names = [
            (below, heading[1] + offset)
            for offset in range(5)
            if area.meaning((below, heading[1] + offset)).column == "name"
        ]
        own_row = bool(self.heads_right_of(heading, kind, {}))
        top = heading
        if (
            names
            and not own_row
            and not area.meaning(names[0]).rest
            and not any(map(self.knows, self.cells_before(names[0], heading)))
        ):
            top = names[0]
        elif (
            not own_row
            and (below, heading[1]) not in area.cells
            and below > 0
            and self.heads_right_of((below, heading[1]), kind, {})
        ):
            top = (below, heading[1])
        left = self.heads_left_of(top)
        heads = left | self.heads_right_of(top, kind, left)
        area.take_form(heading, *(at for at in (top, *((top[0], column) for column in heads)) if at in area.cells))
        return top, heads

    def cells_before(self, at: Position, heading: Position) -> Iterator[Position]:
        return takewhile(lambda each: each[1] >= heading[1], self.area.walk(at, LEFT))

    def beside(self, heading: Position) -> list[Position]:
        """The items right of a heading that stands as a label."""
        area, first = self.area, self.area.next(heading, RIGHT)
        if first is None or first in area.used or not isinstance(area.cells[first], str):
            return []
        meaning, below, above = area.meaning(first), area.next(heading, DOWN), area.next(first, UP)
        nothing_under = below is None or area.meaning(below).is_form or area.rows_apart(heading, below) > 1
        kind = area.meaning(heading).heading
        belongs = any(self.dialect.belongs(item, kind) for item in split_items(area.cells[first]))
        if (
            meaning.is_form
            or meaning.column
            or not (belongs or (nothing_under and not self.knows(first) and not self.is_number(first)))
        ):
            return []
        if above and above not in area.used and area.meaning(above).heading and area.rows_apart(above, first) <= 1:
            return []
        more = takewhile(lambda at: at not in area.used and not area.meaning(at).is_form, area.walk(first, RIGHT))
        return [first, *(at for at in islice(more, WIDEST_ROW) if self.dialect.belongs(tidy(area.cells[at]), kind))]

    def ends_list(self, at: Position, listed: Listed) -> bool:
        meaning, text = self.area.meaning(at), tidy(self.area.cells[at])
        if self.dialect.is_subheading(text):
            return False
        if not (meaning.label or meaning.heading):
            before = self.area.next(at, LEFT)
            owner = self.area.meaning(before) if before and before not in self.area.used else Meaning()
            claimed = owner.rest is None and (owner.label or (owner.heading and self.knows(at)))
            return bool(claimed or meaning.is_title or meaning.column not in ("", "name")) and not self.dialect.belongs(
                text, listed.kind
            )
        # A word such as Armour is a row of the list where it has a row's numbers.
        numbered = any(self.is_number((at[0], column)) for column in listed.heads if (at[0], column) in self.area.cells)
        numbered = numbered or self.is_number(self.area.next(at, RIGHT)) or meaning.rest is not None
        return not (numbered and self.dialect.belongs(text, listed.kind))

    def under(self, top: Position, listed: Listed, until: Position | None = None) -> Iterator[Position]:
        area, last = self.area, None
        for at in area.walk(top, DOWN):
            if at in area.used or (until and at[0] >= until[0]) or self.ends_list(at, listed):
                return
            if area.rows_apart(last or (top if top in area.cells else at), at) > LONGEST_GAP and not self.knows(at):
                return
            # After a gap, a name from another catalogue begins another list.
            if (
                last
                and area.rows_apart(last, at) > 1
                and self.knows(at)
                and not self.dialect.belongs(tidy(area.cells[at]), listed.kind)
            ):
                return
            last = at
            if self.dialect.is_subheading(tidy(area.cells[at])) or area.meaning(at).column == "name":
                area.take_form(at, *(each for column in listed.heads if area.meaning(each := (at[0], column)).column))
            elif self.knows(at) or (isinstance(area.cells[at], str) and not self.is_number(at)):
                yield at

    def take_row(self, at: Position, listed: Listed) -> None:
        area = self.area
        entries = [
            Entry(listed.kind, item, area.place(at), listed.heading) for item in self.dialect.items(area.cells[at])
        ]
        self.entries += entries
        area.used.add(at)
        self.rows.add(at)
        if len(entries) != 1:
            return
        for column, head in listed.heads.items():
            # Under a merged head, the value may stand a little to the right.
            end = min((other for other in (*listed.heads, at[1]) if other > column), default=column + 1)
            cell = next((each for each in ((at[0], near) for near in range(column, end)) if each in area.cells), None)
            if cell and cell not in area.used:
                area.used.add(cell)
                entries[0].details.setdefault(head, area.place(cell))
        for cell in () if listed.heads else islice(area.walk(at, RIGHT), 12):
            is_abbreviation = area.meaning(cell).label and len(tidy(area.cells[cell])) <= 2 and not entries[0].unheaded
            above = area.next(cell, UP)
            if (
                cell in area.used
                or not (self.is_number(cell) or is_abbreviation)
                or (above and area.meaning(above).label and not is_abbreviation)
            ):
                break
            area.used.add(cell)
            entries[0].unheaded += [area.place(cell)] * self.is_number(cell)

    def headed_lists(self) -> None:
        area, earlier = self.area, dict[int, Listed]()
        for heading, meaning in area.meanings.items():
            kind, first = meaning.heading, area.next(heading, RIGHT)
            if not kind or heading in area.used:
                continue
            if meaning.rest is not None:
                area.used.add(heading)
                self.entries += [
                    Entry(kind, item, area.place(heading), meaning.wording) for item in self.dialect.items(meaning.rest)
                ]
                if meaning.rest:
                    continue
            if (
                first
                and meaning.label
                and (self.is_number(first) or self.dialect.is_choice(meaning.label, area.cells[first]))
            ):
                continue
            if cells := self.beside(heading):
                area.take_form(heading)
                listed = Listed(kind, meaning.wording, {})
                cells += self.under(cells[0], listed, area.next(heading, DOWN))
            else:
                top, heads = self.take_heads(heading, kind)
                # A second heading of the same kind shares the heads of the first.
                if not heads and top[1] in earlier and self.dialect.same_list(earlier[top[1]].kind, kind):
                    heads = earlier[top[1]].heads
                earlier[top[1]] = listed = Listed(kind, meaning.wording, heads)
                cells = list(self.under(top, listed))
                if not cells and not heads:
                    area.used.discard(heading)
            for at in cells:
                self.take_row(at, listed)

    def heads_above(self, at: Position) -> Heads:
        area = self.area
        for row in reversed(area.filled_rows[max(area.row_numbers[at[0]] - 250, 0) : area.row_numbers[at[0]]]):
            start = (row, at[1])
            if area.meaning(start).label and area.meaning(start).column != "name":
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
        area = self.area
        for at, meaning in area.meanings.items():
            if (
                at not in area.used
                and not meaning.label
                and not self.is_value(at)
                and self.knows(at)
                and (not meaning.heading or self.is_number(area.next(at, RIGHT)))
            ):
                self.take_row(at, Listed("", "", self.heads_above(at)))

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

    def find(self) -> list[Entry]:
        self.headed_lists()
        self.loose_rows()
        return self.entries
