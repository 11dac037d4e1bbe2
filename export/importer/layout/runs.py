"""Finds runs of the book's names down a column or along a row. Each is the backbone of a list."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile

from export.importer.language.figures import figures_in
from export.importer.language.meanings import HEADED, SURE, WEAK
from export.importer.layout.grid import DOWN, LEFT, RIGHT, UP, Grid, least_gap
from export.importer.layout.neighbours import (
    families_of,
    has_figure,
    heading_beside,
    is_dependent,
    is_plain_value,
    slot_parts,
)
from export.importer.tables import LOOK_UP, WISHES, Heading
from export.spreadsheets.grid import Position

MOST_ROWS_BETWEEN_ENTRIES = 4
SHORTEST_LOOK_UP = 4
# With no name of the book in it, a longer table of figures is one of the rules.
LONGEST_HOME_MADE_LIST = 4


@dataclass
class Run:
    grid: Grid
    column: int
    families: set[str]
    heading: Heading | None = None
    # The rows of its entries, and of the headings and heads among them.
    rows: list[int] = field(default_factory=list)
    form_rows: list[int] = field(default_factory=list)

    @property
    def cells(self) -> list[Position]:
        return [(row, self.column) for row in self.rows]

    @property
    def last(self) -> Position | None:
        return (self.rows[-1], self.column) if self.rows else None

    @cached_property
    def kind(self) -> str:
        """The list that its heading names, or else most of its entries."""
        if self.heading:
            return self.heading.list
        votes: dict[str, float] = defaultdict(float)
        for cell in self.cells:
            for list_key, weight in evidence_at(self.grid, cell).items():
                votes[list_key] += weight
        family = self.grid.vocabulary.family
        return max(votes, key=lambda key: (family(key) in self.families, votes[key]), default=LOOK_UP)

    @property
    def needs_figures(self) -> bool:
        return self.kind in self.grid.vocabulary.lists_with_figures

    @cached_property
    def has_groups(self) -> bool:
        """Whether a cell such as 4 ranks stands before any of its names."""
        grid = self.grid
        before = (at for cell in self.cells for at in grid.nearest(cell, LEFT, 8) if grid[at].is_figure)
        return any(grid.vocabulary.role(self.kind, grid.text(at)) == "ranks" for at in before)

    @property
    def shared_figure(self) -> Position | None:
        """A figure that holds for the whole list, as 3 ranks over a column of skills."""
        grid, first = self.grid, (self.rows[0], self.column)
        above = grid.touching(first, UP)
        is_ranks = grid[above].is_figure and grid.vocabulary.role(self.kind, grid.text(above)) == "ranks"
        return above if is_ranks and not grid.is_turned and not has_figure(grid, first) else None


def evidence_at(grid: Grid, position: Position) -> Mapping[str, float]:
    lists, heading = grid[position].lists, heading_beside(grid, position)
    return {**lists, heading.list: lists.get(heading.list, 0) + HEADED} if heading else lists


def weight_at(grid: Grid, position: Position) -> float:
    return max(evidence_at(grid, position).values(), default=0)


def heading_at(grid: Grid, position: Position, run: Run | None) -> Heading | None:
    """Armour heads a list, and is also a skill; its neighbours tell which it is here."""
    heading, lists = grid[position].heading, grid[position].lists
    if heading is None:
        return None
    following, beside = grid[grid.next(position, DOWN)], grid[grid.next(position, RIGHT)]
    if not lists:
        return heading if not heading.is_loose or following.lists or following.is_term else None
    has_details = any(is_dependent(grid, at) for at in grid.nearest(position, RIGHT, 1))
    is_like_the_next = bool(following.lists.keys() & lists.keys() - {heading.list})
    is_in_its_run = run is not None and bool(run.families & families_of(grid, lists))
    if is_in_its_run and is_like_the_next and not beside.is_form:
        return None
    if heading.list not in lists and heading.list in (*beside.lists, *({} if has_details else following.lists)):
        return heading
    if has_figure(grid, position) or is_like_the_next or heading_beside(grid, position):
        return None
    return heading if not is_in_its_run or (heading.list in lists and beside.is_form) else None


def heads_beside(grid: Grid, position: Position) -> list[str]:
    return [grid.text(at) for at in takewhile(lambda at: grid[at].is_term, grid.nearest(position, RIGHT, 2))]


def goes_on_under(run: Run, heading: Heading, position: Position) -> bool:
    """Whether a heading is only the head under the run's title, or repeats its heads for the next category."""
    grid = run.grid
    if not run.rows:
        is_own_title = heading.list != run.kind and not grid.vocabulary.is_head(grid.text(position))
        is_head = grid.vocabulary.family(heading.list) in run.families and not heading.sort and not is_own_title
        return WISHES in run.families or is_head
    is_repeated = run.heading is not None and run.heading[:2] == heading[:2] and run.needs_figures
    earlier_heads = (heads_beside(grid, (row, run.column)) for row in run.form_rows)
    return is_repeated and heads_beside(grid, position) in ([], *earlier_heads)


def goes_on_with(run: Run, position: Position) -> bool:
    """Whether a name belongs to the run: as one of its kind, as a detail of the last, or as a stranger within it."""
    grid, own_heading = run.grid, run.grid[position].own_heading
    if WISHES in run.families:
        return True
    if own_heading:
        last = grid[run.last].own_heading or run.heading
        is_ranked = own_heading.list in grid.vocabulary.lists_with_figures
        return last is not None and (last == own_heading or (is_ranked and last.list == own_heading.list))
    if run.families & families_of(grid, evidence_at(grid, position)):
        return True
    if run.last is None or grid.touching(run.last, DOWN) != position:
        return False
    following = grid[grid.touching(position, DOWN)]
    is_enclosed = not following.heading and bool(run.families & families_of(grid, following.lists))
    return is_enclosed or (not grid.is_turned and grid.vocabulary.qualifies(grid.text(run.last), grid.text(position)))


def begins_heads(run: Run, position: Position) -> bool:
    """Whether an unknown word stands in a new row of heads, as in Harness | Protects | lb."""
    grid = run.grid
    heads = [grid.text(at) for at in grid.nearest(position, RIGHT, 2) if grid[at].is_text]
    roles = {grid.vocabulary.role(run.kind, head) for head in heads if grid.vocabulary.is_head(head)}
    return bool(run.rows) and not has_figure(grid, position) and not roles.isdisjoint(("quantity", "weight", "level"))


def after_cell(run: Run | None, grid: Grid, position: Position) -> Run | None:
    """The run that is open after one more cell of its column: the same, a new one or none."""
    meaning, (row, column) = grid[position], position
    if heading := heading_at(grid, position, run):
        if not (run and goes_on_under(run, heading, position)):
            run = Run(grid, column, families_of(grid, [heading.list]), heading)
        run.form_rows.append(row)
        return run
    families = families_of(grid, [meaning.own_heading.list] if meaning.own_heading else evidence_at(grid, position))
    is_subtitle = (
        meaning.is_form
        and not (meaning.labels and has_figure(grid, position))
        and not grid.text(position).endswith(":")
    )
    if run and families and goes_on_with(run, position):
        run.families = run.families & families or run.families
        run.rows.append(row)
    elif run and not families and begins_heads(run, position):
        return None
    elif run and is_subtitle:
        run.form_rows.append(row)
    elif families:
        return Run(grid, column, families, rows=[row])
    elif meaning.labels or meaning.has_phrases or (meaning.is_form and not has_figure(grid, position)):
        return None
    elif run:
        run.rows.append(row)
    return run


def runs_down(grid: Grid, column: int) -> list[Run]:
    """A run also ends at a figure or a long gap."""
    runs: list[Run] = []
    run, last_row = None, grid.columns[column][0]
    for row in grid.columns[column]:
        is_near = grid.rows_apart(last_row, row) <= MOST_ROWS_BETWEEN_ENTRIES
        run = after_cell(run if is_near else None, grid, (row, column)) if grid[row, column].is_text else None
        if run and (not runs or runs[-1] is not run):
            runs.append(run)
        last_row = row
    return runs


def entry_rows(run: Run) -> Iterator[int]:
    """Unknown texts count as entries where they follow on from the others, or have figures as these do."""
    grid = run.grid
    weights = {row: weight_at(grid, (row, run.column)) for row in run.rows}
    known = [row for row in run.rows if weights[row]]
    sure = [row for row in known if weights[row] >= SURE]
    if not run.heading and len(sure) < 2 and len(run.rows) > 1:
        yield from sure
        return
    step = max(min(least_gap(known), 2), grid.row_step)
    in_capitals = any(grid.text((row, run.column)).isupper() for row in known)
    last, has_begun = max((row for row in run.form_rows if row < run.rows[0]), default=None), False
    for row in run.rows:
        cell = (row, run.column)
        text, above = grid.text(cell), grid.next(cell, UP)
        follows = above is not None and above[0] == last and row - above[0] <= (step if has_begun else max(step, 2))
        is_enclosed = has_begun and row < known[-1] if known else False
        has_figures = has_figure(grid, cell) or bool(figures_in(text))
        is_title = text.isupper() and not in_capitals and not has_figures
        if (
            weights[row]
            or (is_enclosed and has_figures)
            or (follows and not is_title and (run.heading or is_enclosed or has_figures))
        ):
            last, has_begun = row, True
            if not grid.vocabulary.is_nothing(text) and not is_slot(run, cell):
                yield row


def is_slot(run: Run, cell: Position) -> bool:
    """Whether a text only says where the entry beside it is worn, as in Headgear | Helm."""
    grid = run.grid
    beside = grid.touching(cell, RIGHT)
    has_entry = grid[beside].weight >= SURE and bool(run.families & families_of(grid, grid[beside].lists))
    return (
        has_entry
        and grid[cell].weight < SURE
        and not (grid.is_turned or run.needs_figures or is_dependent(grid, beside))
    )


def is_a_list(run: Run) -> bool:
    grid, vocabulary = run.grid, run.grid.vocabulary
    known = [cell for cell in run.cells if weight_at(grid, cell)]
    if run.kind == LOOK_UP:
        return len(known) >= SHORTEST_LOOK_UP
    texts = {grid.text(cell) for cell in known}
    if len(texts) == 1 < len(known) and any(grid[grid.touching(cell, RIGHT)].labels for cell in known):
        # One word before several labels is their category, as in track | wounds over track | weariness.
        return False
    if run.heading:
        with_figures = sum(has_figure(grid, cell) for cell in run.cells)
        is_plain = not run.heading.is_loose and not has_figure(grid, (run.form_rows[0], run.column))
        is_upright = not grid.is_turned or (with_figures == len(run.rows) > 1 and vocabulary.takes_any_name(run.kind))
        is_likely = vocabulary.takes_any_name(run.kind) or 0 < with_figures <= LONGEST_HOME_MADE_LIST
        return bool(known) or (is_plain and is_upright and is_likely)
    if len(known) != 1 or weight_at(grid, known[0]) >= HEADED:
        return len(known) * 3 > len(run.rows) or (run.needs_figures and bool(known))
    if is_plain_value(grid, known[0]):
        return False
    has_details = run.kind == "injuries" and any(is_dependent(grid, at) for at in grid.nearest(known[0], RIGHT, 4))
    has_own_figure = has_figure(grid, known[0]) or run.shared_figure is not None or has_details
    # In a row such as Climb | 3 | Armour | 2, each name vouches for the others.
    alternates = any(grid[at].lists.keys() & grid[known[0]].lists.keys() for at in grid.nearest(known[0], RIGHT, 4)[1:])
    return (alternates and has_own_figure) or vocabulary.stands_alone(grid.text(known[0]), has_own_figure)


def strength(run: Run) -> float:
    """Where runs cross, the stronger keeps the cell. Each name counts, and so do its figure and a heading."""
    grid, cells = run.grid, run.cells
    if sum(is_dependent(grid, cell) and not slot_parts(grid, cell) for cell in cells[:20]) * 2 > len(cells[:20]):
        return 0
    names = sum(min(weight_at(grid, cell), SURE + WEAK) for cell in cells)
    figures = len(cells) if run.shared_figure else sum(has_figure(grid, cell) for cell in cells)
    heading = SURE + WEAK if run.heading or heading_beside(grid, cells[0]) else 0
    if grid.is_turned:
        return (names + figures + heading + 4 * len(slot_parts(grid, cells[0]))) * (1 if figures or heading else 0.4)
    is_doubtful = run.needs_figures and not figures and names < SURE
    return names + figures + (0 if is_doubtful else heading) + 0.25


def runs_in(grid: Grid) -> list[Run]:
    """Those down the columns and those along the rows, the strongest first."""
    tab_heading = grid.vocabulary.heading(grid.tab.name)
    found = []
    for view in (grid, grid.turned):
        columns = {column for (_, column), meaning in view.meanings.items() if meaning.lists or meaning.heading}
        beside_headings = (view.next(at, RIGHT) for at, meaning in view.meanings.items() if meaning.heading)
        for column in sorted(columns | {position[1] for position in beside_headings if position}):
            for run in (run for run in runs_down(view, column) if run.rows):
                if (
                    tab_heading
                    and not (run.heading or view.is_turned)
                    and run.families & families_of(grid, [tab_heading.list])
                ):
                    run = replace(run, heading=tab_heading._replace(is_loose=True))
                run = replace(run, rows=list(entry_rows(run)))
                if run.rows and is_a_list(run):
                    found.append(run)
    return sorted(found, key=strength, reverse=True)
