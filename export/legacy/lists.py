"""Finds the rows of lists: under a heading or beside one."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from export.cells import Position
from export.legacy.area import DOWN, LEFT, RIGHT, UP, Area, Meaning
from export.legacy.heads import LONGEST_GAP, WIDEST_ROW, HeadFinder, Heads
from export.legacy.reading import Entry
from export.legacy.words import split_items, tidy


class Listed(NamedTuple):
    kind: str
    heading: str
    heads: Heads


class ListFinder(HeadFinder):
    def __init__(self, area: Area) -> None:
        super().__init__(area)
        self.entries: list[Entry] = []
        # The cells taken as rows, each with its entry if it has only one.
        self.rows: dict[Position, Entry | None] = {}

    def has_number(self, at: Position) -> bool:
        """Beside it, with or without a head between; or else before or under it."""
        area, beside = self.area, self.area.next(at, RIGHT)
        if beside and area.meaning(beside).column == "ranks":
            beside = area.next(beside, RIGHT)
        cells = [beside] if beside else [area.next(at, LEFT), area.next(at, DOWN)]
        return any(cell and cell not in area.used and self.is_number(cell) and not self.knows(cell) for cell in cells)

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

    def is_stranger(self, at: Position, listed: Listed) -> bool:
        """A known name that is of another list."""
        items = self.dialect.items(str(self.area.cells[at]))[:6]
        return self.knows(at) and not any(self.dialect.belongs(item, listed.kind) for item in items)

    def opens_family(self, at: Position, listed: Listed) -> bool:
        """History is a label and Language a heading, but among skills they stand over their sub-skills."""
        area, text, below = self.area, tidy(self.area.cells[at]), self.area.row_after(at[0])
        return (
            self.dialect.is_family(text)
            and self.dialect.belongs(text, listed.kind)
            and not any(area.meaning((at[0], column)).column for column in listed.heads)
            and any(
                (row, each) in area.cells and self.is_number((row, each))
                for row in (at[0], below)
                for each in listed.heads or [at[1] + 1]
            )
        )

    def heads_another(self, at: Position, listed: Listed) -> bool:
        """Whether an unknown word has heads beside it and the names of another list under it."""
        area, below = self.area, self.area.next(at, DOWN)
        return (
            below is not None
            and not self.knows(at)
            and not self.is_number(area.next(at, RIGHT))
            and self.is_stranger(below, listed)
            and bool(self.heads_right_of(at, listed.kind, {}))
        )

    def ends_list(self, at: Position, listed: Listed) -> bool:
        meaning, text = self.area.meaning(at), tidy(self.area.cells[at])
        if self.dialect.is_subheading(text) or self.opens_family(at, listed):
            return False
        if self.heads_another(at, listed):
            return True
        if not (meaning.label or meaning.heading):
            before = self.area.next(at, LEFT)
            owner = self.area.meaning(before) if before and before not in self.area.used else Meaning()
            claimed = owner.rest is None and (owner.label or (owner.heading and self.knows(at)))
            return bool(claimed or meaning.is_title or meaning.column not in ("", "name")) and not self.dialect.belongs(
                text, listed.kind
            )
        # A word such as Armour is a row of the list where it has a row's numbers.
        numbered = any(self.is_number((at[0], column)) for column in listed.heads if (at[0], column) in self.area.cells)
        numbered = numbered or self.has_number(at) or meaning.rest is not None
        return not (numbered and self.dialect.belongs(text, listed.kind))

    def under(self, top: Position, listed: Listed, until: Position | None = None) -> Iterator[Position]:
        area, last = self.area, None
        first = list(islice(area.walk(top, DOWN), 2))
        # A heading with nothing filled in may have another list under it.
        if len(first) == 2 and all(self.is_stranger(at, listed) for at in first):
            return
        for at in area.walk(top, DOWN):
            if at in area.used or (until and at[0] >= until[0]) or self.ends_list(at, listed):
                return
            if area.rows_apart(last or (top if top in area.cells else at), at) > LONGEST_GAP and not self.knows(at):
                return
            # After a gap, a name from another catalogue begins another list.
            if last and area.rows_apart(last, at) > 1 and self.is_stranger(at, listed):
                return
            last = at
            if self.dialect.is_subheading(tidy(area.cells[at])) or area.meaning(at).column == "name":
                area.take_form(at, *(each for column in listed.heads if area.meaning(each := (at[0], column)).column))
            elif self.knows(at) or (isinstance(area.cells[at], str) and not self.is_number(at)):
                yield at

    def indented(self, at: Position, listed: Listed) -> Iterator[Position]:
        """The rows under `at` that leave its column empty and have their name further right."""
        area, end = self.area, min((column for column in listed.heads if column > at[1]), default=at[1])
        columns = [
            *range(at[1] + 1, min(end, at[1] + 4)),
            *(n for n, head in listed.heads.items() if head == "sub_skill"),
        ]
        row = at[0]
        while (row := area.row_after(row)) > 0 and (row, at[1]) not in area.cells:
            name = next((each for column in columns if (each := (row, column)) in area.meanings), None)
            if name is None or name in area.used or self.is_number(name):
                return
            if self.ends_list(name, listed) and not self.is_number(area.next(name, RIGHT)):
                return
            if area.meaning(name).label and not self.dialect.belongs(tidy(area.cells[name]), listed.kind):
                return
            yield name

    def take_rows(self, top: Position, cells: list[Position], listed: Listed) -> None:
        # Categories are part of the form, and the rows under them may be indented too.
        groups = takewhile(lambda at: at in self.area.form or at in cells, self.area.walk(top, DOWN))
        for at in sorted({top, *groups, *cells}):
            if at in cells:
                self.take_row(at, listed)
            for name in list(self.indented(at, listed)):
                self.take_row(name, listed, tidy(self.area.cells[at]) if at in cells else "")

    def take_row(self, at: Position, listed: Listed, parent: str = "") -> None:
        area = self.area
        entries = [
            Entry(listed.kind, item, area.place(at), listed.heading, parent=parent)
            for item in self.dialect.items(area.cells[at])
        ]
        # In a cell under no heading, a home-made name is of the same list as the known ones.
        kinds = {self.dialect.recognise(entry.text) for entry in entries} - {None}
        for entry in entries if not listed.kind and len(kinds) == 1 else ():
            entry.kind = "" if self.dialect.recognise(entry.text) else str(*kinds)
        self.entries += entries
        area.used.add(at)
        self.rows[at] = entries[0] if len(entries) == 1 else None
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
            # A row may carry its own heads: Ranks, 3.
            head, value = area.meaning(cell).column, area.next(cell, RIGHT)
            if head in ("ranks", "total", "level") and value and self.is_number(value) and cell not in area.used:
                entries[0].details[head] = area.place(value)
                area.take_form(cell)
                area.used.add(value)
            if any(
                place == area.place(each) for place in entries[0].details.values() for each in (cell, value or cell)
            ):
                continue
            is_abbreviation = area.meaning(cell).label and len(tidy(area.cells[cell])) <= 2 and not entries[0].unheaded
            if cell in area.used or not (is_abbreviation or (self.is_number(cell) and not self.is_anothers(cell, at))):
                break
            area.used.add(cell)
            entries[0].unheaded += [area.place(cell)] * self.is_number(cell)

    def implied(self, at: Position) -> str:
        """The kind of a list that is headed Name, or by unknown words: that of its tab, or of the names under it."""
        area, meaning, beside = self.area, self.area.meaning(at), self.area.next(at, RIGHT)
        is_named = meaning.column == "name"
        if is_named and (of_tab := self.dialect.heading(area.tab.name)) and self.heads_right_of(at, of_tab, {}):
            return of_tab
        if not is_named and (meaning.is_head or meaning.label or not beside or self.is_number(beside)):
            return ""
        below = takewhile(lambda each: not area.meaning(each).label, islice(area.walk(at, DOWN), 4))
        texts = [tidy(area.cells[each]) for each in below]
        kinds = list(filter(None, map(self.dialect.recognise, texts)))
        if len(kinds) * 2 <= len(texts) or self.knows(at) or self.is_number(at):
            return ""
        return kinds[0] if is_named or self.heads_right_of(at, "", {}) else ""

    def is_row(self, at: Position, kind: str) -> bool:
        """Armour with a number beside it is a skill, unless pieces of armour follow."""
        area, below = self.area, self.area.next(at, DOWN)
        return (
            area.meaning(at).rest is None
            and self.knows(at)
            and self.has_number(at)
            and not (below and self.dialect.belongs(tidy(area.cells[below]), kind))
        )

    def headed_lists(self) -> None:
        area, earlier, as_labels = self.area, dict[int, Listed](), set[Position]()
        for heading, meaning in area.meanings.items():
            if heading in area.used:
                continue
            kind, first = meaning.heading or self.implied(heading), area.next(heading, RIGHT)
            if not kind or self.is_row(heading, kind):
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
            if cells := self.beside(heading) if meaning.heading else []:
                area.take_form(heading)
                listed = Listed(kind, meaning.wording, {})
                as_labels.add(heading)
                top = cells[0]
                cells += self.under(top, listed, area.next(heading, DOWN))
            else:
                top, heads = self.take_heads(heading, kind)
                # A second heading of the same kind shares the heads of the first.
                if not heads and top[1] in earlier and self.dialect.same_list(earlier[top[1]].kind, kind):
                    heads = earlier[top[1]].heads
                earlier[top[1]] = listed = Listed(kind, meaning.wording, heads)
                cells = list(self.under(top, listed))
                # Among headings that have their items beside them, one with none is empty.
                if not heads and area.next(heading, UP) in as_labels and not any(map(self.knows, cells[:1])):
                    as_labels.add(heading)
                    area.take_form(heading)
                    continue
                if not cells and not heads:
                    area.used.discard(heading)
            self.take_rows(top, cells, listed)
