"""Finds the value of each label: in its own cell, or right of, below, left of or above it."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise, takewhile

from export.cells import Position
from export.findings import Finding
from export.legacy.area import DOWN, LEFT, RIGHT, UP, Area, Direction, meaning_of
from export.legacy.dialect import JOINT, SCORES, Label
from export.legacy.reading import Fact, Reading
from export.legacy.words import is_tick, number_in, split_items, tidy

DIRECTIONS = (RIGHT, DOWN, LEFT, UP)
# A label over or beside more values than this heads a table of the rules.
LONGEST_SERIES = 9
# How many labels either way in its row and its column have a say in where a label's value is.
NEIGHBOURS = 9
UNIT = re.compile(r"""(ft|feet|in|inch|inches|cm|m|kg|lbs?|pounds|'|"|’|”|′|″)\.?""", re.IGNORECASE)


def across(direction: Direction) -> Direction:
    """Where the heads are, for values that run in `direction`."""
    return UP if direction[1] else LEFT


class ValueFinder:
    def __init__(self, area: Area, reading: Reading) -> None:
        self.area, self.reading, self.dialect = area, reading, area.dialect
        self.labels = {
            at: meaning.label for at, meaning in area.meanings.items() if meaning.label and at not in area.used
        }
        # The heads of the lists say nothing about a score beside them.
        self.listed = set(area.used)
        reading.labels |= {label.key for label in self.labels.values()}

    def add(self, label_at: Position, at: Position, value: object = None, role: str = "") -> None:
        meaning = self.area.meaning(label_at)
        value = self.area.cells[at] if value is None else value
        self.reading.facts.append(
            Fact(self.labels[label_at], value, self.area.place(at), meaning.role or role, meaning.wording, label_at)
        )
        self.area.used.add(at)
        if at != label_at:
            self.area.take_form(label_at)

    def inline(self, at: Position, text: str, role: str = "") -> None:
        """One cell with one label and value, or with several: Deftness 15, Nimbleness 16."""
        meaning = meaning_of(self.dialect, text)
        if meaning.label is None or meaning.rest is None:
            self.reading.leftovers.append((self.area.place(at), text))
            return
        self.reading.labels.add(meaning.label.key)
        if meaning.label.key == JOINT:
            self.joint(at, meaning.wording, meaning.rest)
            return
        # Scores may follow each other with only spaces between: Def 15 Nim 16.
        is_score = meaning.label.roles or meaning.label.key == SCORES
        items = split_items(re.sub(r"(?<=\d) +(?=[^\W\d]+[:.]? ?\d)", ", ", meaning.rest) if is_score else meaning.rest)
        others = [item for item in items if (inner := meaning_of(self.dialect, item)).label and inner.rest is not None]
        if meaning.label.key == SCORES or (others and not meaning.label.is_prose):
            for item in others:
                self.inline(at, item, meaning.role or self.dialect.role_in(meaning.wording) or role)
            text = ", ".join(item for item in items if item not in others)
        else:
            text = meaning.rest
        if text and meaning.label.key != SCORES:
            self.reading.facts.append(
                Fact(
                    meaning.label,
                    text,
                    self.area.place(at),
                    meaning.role or role or self.title_role(at),
                    meaning.wording,
                )
            )

    def joint(self, at: Position, wording: str, text: str) -> None:
        labels = self.dialect.joined(wording)
        splits = (re.split(marks, text) for marks in ("[/|]", "[,;&]| and ", " "))
        values = next((parts for parts in splits if len(parts) == len(labels)), None)
        if values is None:
            self.reading.findings.append(
                Finding(str(self.area.place(at)), wording, f"“{tidy(text)[:40]}” was taken as the first of these.")
            )
        for label, value in zip(labels, values or [text], strict=False):
            self.inline(at, f"{label}: {value}")

    def title_role(self, at: Position) -> str:
        """A title such as Attributes (totals) says what the lone values under it are."""
        for above in islice(self.area.walk(at, UP), 12):
            meaning = self.area.meaning(above)
            if (meaning.label and meaning.label.key == SCORES) or not (
                meaning.label or number_in(self.area.cells[above]) is not None
            ):
                text = tidy(self.area.cells[above])
                return self.dialect.role_in(text) if re.search("attribut|score|stat", text, re.IGNORECASE) else ""
        return ""

    def is_value(self, at: Position, label: Label) -> bool:
        meaning = self.area.meaning(at)
        free = at not in self.area.used and (
            not meaning.is_form or (meaning.is_title and self.dialect.is_choice(label, self.area.cells[at]))
        )
        return free and label.accepts(self.area.cells[at])

    def candidate(self, at: Position, direction: Direction) -> Position | None:
        found = self.area.next(at, direction)
        if found is None or not self.is_value(found, self.labels[at]) or self.area.rows_apart(at, found) > 2:
            return None
        # 1 2 3 4 5 is a scale to circle.
        run = [number_in(self.area.cells[each]) for each in islice(self.area.walk(at, direction), 5)]
        return None if run in ([1, 2, 3, 4, 5], [0, 1, 2, 3, 4]) else found

    def directions(self, at: Position, open_ways: dict[Position, list[Direction]]) -> list[Direction]:
        """The ways in which the label has a value; first the one that most labels in its row and column share."""
        votes: Counter[Direction] = Counter()
        for way in DIRECTIONS:
            peers = (each for each in islice(self.area.walk(at, way), 6 * NEIGHBOURS) if each in open_ways)
            last = at
            for peer in islice(peers, NEIGHBOURS):
                if self.area.rows_apart(last, peer) > 4:
                    break
                votes.update(open_ways[last := peer])
        votes.update(open_ways[at])
        ranked = sorted(DIRECTIONS, key=lambda direction: -votes[direction])
        # Values seldom stand before their labels, so those ways need the word of other labels too.
        return [
            ranked[0],
            *(direction for direction in ranked[1:] if direction in (RIGHT, DOWN) or votes[direction] > 2),
        ]

    def head_of(self, at: Position, direction: Direction) -> Position | None:
        last, is_number = at, number_in(self.area.cells[at]) is not None
        for each in islice(self.area.walk(at, across(direction)), 25):
            # A column of adjustments may be empty for all the scores above, and one of ticks for many more.
            gap = 2 if self.is_figure(each) or self.area.meaning(each).label else LONGEST_SERIES + 2
            if self.area.rows_apart(last, each) > (gap if is_number else 25):
                break
            if not self.is_figure(last := each):
                return each
        return None

    def is_figure(self, at: Position) -> bool:
        return number_in(self.area.cells[at]) is not None or is_tick(self.area.cells[at])

    def series(self, at: Position, direction: Direction) -> list[Position]:
        run = takewhile(lambda each: each not in self.area.used and self.is_figure(each), self.area.walk(at, direction))
        cells = list(islice(run, LONGEST_SERIES + 1))
        return [each for _, each in takewhile(lambda pair: self.area.rows_apart(*pair) <= 2, pairwise([at, *cells]))]

    def role_of(self, head: Position | None) -> str:
        if head is None or head in self.listed or (head in self.area.used and head not in self.area.form):
            return ""
        meaning, text = self.area.meaning(head), tidy(self.area.cells[head])
        if meaning.label and meaning.label.key != SCORES:
            # Race and Age head a column only among other heads.
            around = (self.area.meaning(each) for way in DIRECTIONS for each in islice(self.area.walk(head, way), 3))
            return meaning.head if any(each.head and not each.label for each in around) else ""
        return meaning.head or (self.dialect.role_in(text) if len(text) < 30 else "")

    def several(self, at: Position, direction: Direction) -> None:
        """A score with its basic, racial and total figures, each under or beside its head."""
        cells = self.series(at, direction)
        heads = [self.head_of(cell, direction) for cell in cells]
        # The figures of a neighbouring table stand under labels of their own.
        foreign = [
            n
            for n, head in enumerate(heads)
            if n and head in self.labels and not self.labels[head].roles and not self.role_of(head)
        ]
        cells, heads = cells[: min(foreign, default=None)], heads[: min(foreign, default=None)]
        if (
            len(cells) > LONGEST_SERIES
            or sum(self.dialect.is_value(tidy(self.area.cells[head])) for head in heads if head) > 1
        ):
            self.reading.has_tables = True
            self.area.take_form(at, *cells)
            return
        roles = list(map(self.role_of, heads))
        for number, (cell, head, role) in enumerate(zip(cells, heads, roles, strict=True)):
            following = self.area.next(cell, direction)
            # A last figure without a head belongs to the label after it, if that has no other.
            is_next_labels = following in self.labels and (
                direction == LEFT or not self.candidate(following, direction)
            )
            if number and not role and is_next_labels:
                break
            if role and head:
                self.area.take_form(head)
            if role or not any(roles):
                self.add(at, cell, role=role or (self.title_role(at) if len(cells) == 1 else ""))
            self.area.used.add(cell)

    def boxed(self, at: Position) -> bool:
        """A score that has heads of its own, right of it or under it."""
        area, (top, left) = self.area, at
        beside, below = area.next(at, RIGHT), area.next(at, DOWN)
        in_table = beside is not None and self.is_figure(beside) and self.role_of(self.head_of(beside, RIGHT))
        heads = [
            first for first in (beside, below) if first and area.meaning(first).head and area.rows_apart(at, first) <= 1
        ]
        # In a table the last score has the sum under it, and the last of a row a head beside it.
        if not heads or (
            in_table and not any(self.is_figure(each) for head in heads if (each := area.next(head, DOWN)))
        ):
            return False
        right = next(
            (each[1] for each in area.walk(at, RIGHT) if area.meaning(each).is_form and not area.meaning(each).head),
            10**9,
        )
        bottom = next(
            (each[0] for each in area.walk(at, DOWN) if area.meaning(each).is_form and not area.meaning(each).head),
            10**9,
        )
        rows = takewhile(lambda row: row < bottom, area.filled_rows[area.row_numbers[top] :][:6])
        found = False
        for head in [
            (row, column)
            for row in rows
            for column in area.rows[row]
            if left <= column < right and area.meaning((row, column)).head
        ]:
            beside = area.next(head, RIGHT)
            for cell in (beside if beside and beside[1] < right else None, area.next(head, DOWN)):
                if (
                    cell
                    and cell not in area.used
                    and head not in area.used
                    and number_in(area.cells[cell]) is not None
                    and area.rows_apart(head, cell) <= 1
                ):
                    self.add(at, cell, role=area.meaning(head).head)
                    area.take_form(head)
                    found = True
        return found

    def single(self, at: Position, direction: Direction, cell: Position) -> None:
        area, label = self.area, self.labels[at]
        onward = list(islice(takewhile(lambda each: each not in area.used, area.walk(cell, direction)), LONGEST_SERIES))
        choices = [each for each in (cell, *onward) if self.dialect.is_value(tidy(area.cells[each]))]
        figures = (
            [each for each in self.series(at, direction) if area.next(each, LEFT) not in self.labels]
            if direction == DOWN
            else []
        )
        if len(choices) > 3 or (label.is_numeric and len(figures) > LONGEST_SERIES):
            self.reading.has_tables = True
            area.take_form(at)
        elif label.is_prose:
            lines = [cell, *self.prose_under(cell, at)]
            self.add(at, cell, "\n".join(str(area.cells[each]) for each in lines))
            area.used.update(lines)
        elif label.key in (SCORES, JOINT):
            self.inline(cell, f"{area.meaning(at).wording}: {area.cells[cell]}")
            area.take_form(at, cell)
        elif label.field is None or label.measures("1"):
            # Feet and inches, coins, or a row of thresholds may take several cells.
            cells = [cell]
            for each in islice(area.walk(cell, RIGHT if direction != DOWN or label.field is not None else DOWN), 11):
                if not self.is_part(each, cells, label):
                    break
                cells.append(each)
            self.add(at, cell, " ".join(f"{area.cells[each]} {area.tab.units.get(each, '')}".strip() for each in cells))
            area.used.update(cells)
        else:
            self.add(at, cell)

    def is_part(self, at: Position, before: list[Position], label: Label) -> bool:
        area, value = self.area, self.area.cells[at]
        neighbours = (each for way in (UP, DOWN) if (each := area.next(at, way)) and area.rows_apart(at, each) <= 1)
        if at in area.used or (
            at[0] == before[0][0]
            and any(
                each in self.labels and each[0] != at[0] and area.next(each, LEFT) in self.labels for each in neighbours
            )
        ):
            return False
        if label.field is None:
            return number_in(value) is not None
        feet = number_in(area.cells[before[0]])
        return bool(UNIT.fullmatch(tidy(value))) or (
            len(before) < 3 and feet is not None and 2 < feet < 13 and number_in(value) in range(12)
        )

    def prose_under(self, first: Position, label: Position) -> Iterator[Position]:
        end = self.area.next(label, DOWN) if first[1] != label[1] else None
        last = first
        for at in self.area.walk(first, DOWN):
            if (
                at in self.area.used
                or self.area.meaning(at).is_form
                or (end and at[0] >= end[0])
                or self.area.rows_apart(last, at) > 2
            ):
                return
            yield (last := at)

    def find(self) -> None:
        area = self.area
        for at in list(self.labels):
            if area.meaning(at).rest is not None:
                del self.labels[at]
                area.used.add(at)
                self.inline(at, str(area.cells[at]))
            elif self.labels[at].key == SCORES and not self.holds_scores(area.next(at, RIGHT)):
                del self.labels[at]
                area.take_form(at)
        # Scores go first: the heads of their table, such as Race and Age, are labels too.
        for scores in (True, False):
            waiting = [at for at, label in self.labels.items() if bool(label.roles) == scores and at not in area.used]
            waiting = [at for at in waiting if not (scores and self.boxed(at))]
            open_ways = {
                at: [way for way in DIRECTIONS if self.candidate(at, way)] for at in self.labels if at not in area.used
            }
            ranked = {at: self.directions(at, open_ways) for at in waiting if at in open_ways}
            for attempt in range(len(DIRECTIONS)):
                for at, ways in ranked.items():
                    way = ways[attempt] if attempt < len(ways) else None
                    if (
                        way
                        and at not in area.used
                        and (cell := self.candidate(at, way))
                        and (not attempt or self.is_unclaimed(cell, at))
                    ):
                        if scores:
                            self.several(at, way)
                        else:
                            self.single(at, way, cell)
        for at, label in self.labels.items():
            if at not in area.used and label.key == JOINT:
                self.reading.leftovers.append((area.place(at), tidy(area.cells[at])))
            elif at not in area.used:
                self.unreadable(at, label)

    def holds_scores(self, at: Position | None) -> bool:
        return (
            at is not None
            and at not in self.labels
            and any(meaning_of(self.dialect, item).rest for item in split_items(str(self.area.cells[at])))
        )

    def is_unclaimed(self, cell: Position, label: Position) -> bool:
        """A second-best cell is not taken from under or beside an unknown label."""
        if cell < label:
            return True
        other = self.area.next(cell, LEFT if cell[1] == label[1] else UP)
        close = other is not None and self.area.rows_apart(cell, other) <= 1 and abs(other[1] - cell[1]) <= 1
        return not (
            close
            and other
            and other not in self.area.used
            and isinstance(self.area.cells[other], str)
            and number_in(self.area.cells[other]) is None
        )

    def worded(self, at: Position, cell: Position) -> bool:
        """Takes the one number among the words beside a label, as in Freeman (+1)."""
        area = self.area
        if cell[0] != at[0] or cell not in area.meanings or cell in area.used or area.meaning(cell).is_form:
            return False
        found = re.fullmatch(r"[^\d#]{1,30}?([+\-−–]?\d{1,4}(?: ?(?:lbs?|pounds|kg|cm))?)[).]?", tidy(area.cells[cell]))
        if found:
            self.add(at, cell, found[1])
            message = f"“{found[0]}” was read as {found[1]}."
            self.reading.findings.append(Finding(area.tab.address(cell), area.meaning(at).wording, message))
        return bool(found)

    def unreadable(self, at: Position, label: Label) -> None:
        """Says so where a label has something beside it that cannot be its value."""
        area = self.area
        area.take_form(at)
        if label.is_numeric and (label.roles or (label.field is not None and label.field.is_input)):
            for cell in ((at[0], at[1] + 1), area.next(at, RIGHT) or at, (at[0] + 1, at[1])):
                if self.worded(at, cell):
                    return
                uncached = cell in area.tab.formulas and cell not in area.tab.cells
                if uncached or (cell in area.cells and cell not in area.used and not area.meaning(cell).is_form):
                    problem = (
                        "Its formula has no stored value"
                        if uncached
                        else f"“{tidy(area.cells[cell])[:40]}” is not a number"
                    )
                    self.reading.findings.append(
                        Finding(area.tab.address(cell), area.meaning(at).wording, f"{problem}, so it was not read.")
                    )
                    return
