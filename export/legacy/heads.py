"""Finds the heads of a list's columns, and where the table beside it begins."""

from collections.abc import Iterator, Mapping
from itertools import islice, takewhile

from export.cells import Position
from export.legacy.area import DOWN, LEFT, RIGHT, UP, Area, Meaning
from export.legacy.words import number_in, split_items, tidy

# After more filled rows than this with nothing in a list's column, only known names go on with the list.
LONGEST_GAP = 3
WIDEST_ROW = 40
# The head of a column whose word is unknown.
STRANGE = "strange"
NUMBER_COLUMNS = ("held", "quantity", "ranks", "total", "bonus", "weight")
# What each column of a list holds, by its number.
Heads = Mapping[int, str]


class HeadFinder:
    def __init__(self, area: Area) -> None:
        self.area, self.dialect = area, area.dialect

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
            if self.begins_another(at, max(heads, default=start[1])):
                break
            if meaning.heading and meaning.rest is None and self.dialect.is_column_of(kind, meaning.heading):
                own = column if column and meaning.heading == kind else "unused"
                column = "" if after and area.meaning(after).column in ("ranks", "specialties") else own
            elif meaning.heading or (meaning.label and self.is_number(after)) or at in area.used or self.is_number(at):
                break
            if column == "specialties" and column in heads.values():
                column = "more_specialties"
            # Over the names of other things, a word such as Carried is a heading.
            if (
                column in NUMBER_COLUMNS
                and (below := area.next(at, DOWN))
                and area.rows_apart(at, below) == 1
                and self.knows(below)
            ):
                break
            if column == "name" or (column != "unused" and column in (*taken.values(), *heads.values())):
                break
            if not column and (meaning.is_form or self.knows(at)):
                break
            heads[at[1]] = column or STRANGE
        known = [column for column, head in heads.items() if head != STRANGE]
        # An unknown word after the last head may as well be the title of something else.
        return {column: head for column, head in heads.items() if known and column <= known[-1]}

    def begins_another(self, head: Position, previous: int) -> bool:
        """Whether a head is the first of the table beside this one."""
        area, (row, column) = self.area, head
        # A title such as Attributes may stand over figures, with the scores' names after them.
        last = column + bool(area.meaning(head).label)
        if any(area.has_scores_under((row, each)) for each in range(max(previous, column - WIDEST_ROW) + 1, last + 1)):
            return True
        is_title = area.meaning(head).heading and area.meaning((area.row_after(row), column)).column == "name"
        return bool(is_title) or self.has_ranks_before((row, column + 1))

    def has_ranks_before(self, heading: Position) -> bool:
        """Whether a list's only head for ranks stands directly before its names, with cells under it."""
        area, (row, column) = self.area, heading
        if area.meaning((row, column - 1)).column != "ranks" or not area.meaning(heading).heading:
            return False
        after = takewhile(lambda meaning: meaning.column, map(area.meaning, area.walk(heading, RIGHT)))
        names = list(filter(self.knows, islice(area.walk(heading, DOWN), WIDEST_ROW)))
        return (
            not any(meaning.column == "ranks" for meaning in after)
            and len(names) > LONGEST_GAP
            and all((at[0], column - 1) in area.cells for at in names[:LONGEST_GAP])
            and self.dialect.same_list(area.meaning(heading).heading, "skills")
        )

    def heads_left_of(self, start: Position) -> dict[int, str]:
        """Only where nothing else stands before them, or the list to the left has left them over."""
        area = self.area
        if self.has_ranks_before(start):
            return {start[1] - 1: "ranks"}

        def is_head(at: Position) -> bool:
            """A word over the figures of a label that follows them is the title of another table."""
            following = (below := area.next(at, DOWN)) and area.next(below, RIGHT)
            labelled = following and following[1] < start[1] and area.meaning(following).label
            is_taken = labelled or at in area.used or area.has_scores_under(at) or area.is_among_scores(at)
            return area.meaning(at).column not in ("", "name") and not is_taken

        run = list(takewhile(is_head, area.walk(start, LEFT)))
        before = area.next(run[-1], LEFT) if run else None
        first_row = area.next(run[-1], DOWN) if run else None
        label = first_row and area.next(first_row, LEFT)
        owner = area.meaning(label) if label else Meaning()
        beside_label = label and owner.label and owner.rest is None and not self.follows_its_figure(label)
        under_label = any(
            (above := area.next(at, UP)) and area.meaning(above).label and area.rows_apart(at, above) <= 1 for at in run
        )
        after_other = before and before not in area.form and not area.meaning(before).label
        return {} if beside_label or under_label or after_other else {at[1]: area.meaning(at).column for at in run}

    def follows_its_figure(self, label: Position) -> bool:
        figure = self.area.next(label, LEFT)
        return figure is not None and self.is_number(figure) and self.area.next(figure, LEFT) is None

    def take_heads(self, heading: Position, kind: str) -> tuple[Position, Heads]:
        """The cell under which the names stand, and the heads: in the heading's row, or in the next."""
        area, below = self.area, self.area.row_after(heading[0])
        names = [
            (below, heading[1] + offset)
            for offset in range(5)
            if area.meaning((below, heading[1] + offset)).column == "name"
        ]
        own_row = bool(self.heads_right_of(heading, kind, {})) and not (
            names and self.heads_right_of(names[0], kind, {})
        )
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

    def is_anothers(self, figure: Position, name: Position) -> bool:
        """Whether a figure in a row without heads belongs to a label, or to the list after it."""
        area, after = self.area, (figure[0], figure[1] + 1)
        above = area.next(figure, UP)
        if above and area.meaning(above).label and area.rows_apart(above, figure) <= 1:
            return True
        if area.meaning(after).label and figure[1] > name[1] + 1 and not self.is_number(area.next(after, RIGHT)):
            return True
        head = next((at for at in islice(area.walk(figure, UP), WIDEST_ROW) if area.meaning(at).column), None)
        return head is not None and self.has_ranks_before((head[0], head[1] + 1))
