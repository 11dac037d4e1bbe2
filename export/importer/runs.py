"""Finds runs of the book's names down a column. Each is the backbone of a list."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise, takewhile
from typing import Any

from export.importer.cells import DOWN, LEFT, RIGHT, UP, Grid
from export.importer.figures import details_in, tick_in
from export.importer.vocabulary import IGNORED, LOOK_UP, WISHES, Heading, Vocabulary
from export.importer.words import key_of
from export.spreadsheets.grid import Position

MOST_ROWS_BETWEEN_ENTRIES = 4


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


def heading_beside(grid: Grid, position: Position) -> Heading | None:
    """A heading at the left that has no list of its own beneath it, as in Talents | Bold."""
    for before in islice(grid.walk(position, LEFT), 1):
        heading, beneath = grid[before].heading, grid.beneath(before)
        has_own_list = beneath in grid.meanings and not grid[beneath].is_term
        families = set(map(grid.vocabulary.family, grid[position].lists))
        if (
            heading
            and families
            and grid.vocabulary.family(heading.list) not in families
            and heading.list != WISHES
            and before[1] + 1 < position[1]
        ):
            return None
        is_a_type = bool(grid[grid.next(before, LEFT)].lists) and not grid[position].lists
        if heading and not (heading.is_loose or has_own_list or is_a_type or grid.is_turned):
            return heading
    return None


def evidence_at(grid: Grid, position: Position) -> Counter[str]:
    """How strongly a cell speaks for each list."""
    meaning = grid[position]
    evidence: Any = Counter(meaning.lists)
    if meaning.is_text and (meaning.lists or not meaning.is_term) and (heading := heading_beside(grid, position)):
        if (
            meaning.lists
            or grid.vocabulary.takes_any_name(heading.list)
            or (has_figure(grid, position) and grid[position[0], position[1] - grid.step_across].heading)
        ):
            evidence[heading.list] += 2
    return Counter(evidence)


def slot_parts(grid: Grid, position: Position) -> list[Position]:
    """In a list of field and value, the lines Skill 2 Specialty and Skill 2 Ranks may follow Skill 2."""
    slot = re.match(r".*?\d+", grid.text(grid.above(position))) if grid[grid.above(position)].heading else None
    following = islice(grid.walk(position, RIGHT), 6)
    return list(takewhile(lambda at: slot and grid.text(grid.above(at)).startswith(f"{slot[0]} "), following))


def has_figure(grid: Grid, position: Position) -> bool:
    """Whether a figure or a tick stands beside a name, before any other table begins."""
    beside: Iterator[Position] = islice(grid.walk(position, RIGHT), 6)
    if grid.is_turned:
        if parts := slot_parts(grid, position):
            return any(grid[other].is_figure for other in parts)
        beside = islice(grid.walk(position, RIGHT), 1)
    own = takewhile(lambda other: not grid[other].labels or len(grid.text(other)) <= 3, beside)
    near = (other for other in own if not grid.is_turned or other[1] - position[1] <= 2 * grid.step_across)
    return any(grid[other].is_figure or tick_in(grid.value(other)) for other in near)


def is_dependent(grid: Grid, position: Position) -> bool:
    """Whether a cell says more about a name to its left, as the skill beside a weapon does."""
    names = (other for other in islice(grid.walk(position, LEFT), 8) if grid[other].lists)
    return any(grid.vocabulary.qualifies(grid.text(other), grid.text(position)) for other in names)


def is_heading(grid: Grid, position: Position, run: Run | None) -> bool:
    """Armour heads a list, and is also a skill; its neighbours tell which it is here."""
    meaning, following, beside = grid[position], grid[grid.next(position, DOWN)], grid[grid.next(position, RIGHT)]
    if meaning.heading is None:
        return False
    if not meaning.lists:
        return not meaning.heading.is_loose or bool(following.lists or following.is_term)
    if meaning.heading.list not in meaning.lists and meaning.heading.list in (*beside.lists, *following.lists):
        return True
    before = heading_beside(grid, position)
    is_like_the_next = bool(following.lists.keys() & meaning.lists.keys() - {meaning.heading.list})
    if has_figure(grid, position) or is_like_the_next or (before and before.list in meaning.lists):
        return False
    is_in_its_run = run is not None and bool(run.families & set(map(grid.vocabulary.family, meaning.lists)))
    return not is_in_its_run or (meaning.heading.list in meaning.lists and beside.is_form)


def heads_beside(grid: Grid, position: Position) -> list[str]:
    return [grid.text(other) for other in islice(takewhile(lambda at: grid[at].is_term, grid.walk(position, RIGHT)), 2)]


def is_same_list(one: Heading | None, other: Heading, grid: Grid) -> bool:
    return one == other or (one is not None and one.list == other.list and grid.vocabulary.needs_figures(other.list))


def goes_on(grid: Grid, position: Position, run: Run) -> bool:
    """Whether the next name is of the run's kind again, so that this one is a stranger within it."""
    following = grid.next(position, DOWN)
    if run.rows and grid.vocabulary.qualifies(grid.text(run.cells[-1]), grid.text(position)) and not grid.is_turned:
        return True
    if not (following and run.rows and following[0] - run.rows[-1] == 2 * grid.step):
        return False
    return not grid[following].heading and bool(run.families & set(map(grid.vocabulary.family, grid[following].lists)))


def runs_down(grid: Grid, column: int) -> Iterator[Run]:
    """A run ends at a figure, a label, a long gap, or the start of another list. It is yielded as it begins."""
    run: Run | None = None
    last_row = grid.columns[column][0]
    for row in grid.columns[column]:
        position = (row, column)
        meaning = grid[position]
        if not meaning.is_text or grid.rows_apart(last_row, row) > MOST_ROWS_BETWEEN_ENTRIES:
            run = None
        if not meaning.is_text:
            continue
        last_row, families = row, set(map(grid.vocabulary.family, evidence_at(grid, position)))
        if meaning.heading and is_heading(grid, position, run):
            family = grid.vocabulary.family(meaning.heading.list)
            repeats = run and run.heading and run.heading[:2] == meaning.heading[:2]
            repeats = repeats and grid.vocabulary.needs_figures(meaning.heading.list)
            repeats = (
                repeats
                and run
                and heads_beside(grid, position) in ([], *(heads_beside(grid, (at, column)) for at in run.form_rows))
            )
            is_head = run and not run.rows and (family in run.families or WISHES in run.families)
            if not (run and (repeats or (is_head and (WISHES in run.families or not meaning.heading.sort)))):
                yield (run := Run(grid, column, {family}, meaning.heading))
            run.form_rows.append(row)
        elif (
            meaning.own_heading
            and not (run and run.rows and is_same_list(grid[run.cells[-1]].own_heading, meaning.own_heading, grid))
            and not (run and WISHES in run.families)
            and not (
                run
                and run.heading
                and grid.vocabulary.needs_figures(run.heading.list)
                and meaning.own_heading.list == run.heading.list
            )
        ):
            yield (run := Run(grid, column, {grid.vocabulary.family(meaning.own_heading.list)}, rows=[row]))
        elif families and run and (families & run.families or WISHES in run.families or goes_on(grid, position, run)):
            run.families = run.families & families or run.families
            run.rows.append(row)
        elif (
            run
            and meaning.is_form
            and not (meaning.labels and has_figure(grid, position))
            and not grid.text(position).endswith(":")
        ):
            run.form_rows.append(row)
        elif families:
            yield (run := Run(grid, column, families, rows=[row]))
        elif meaning.labels or meaning.has_phrases or (meaning.is_form and not has_figure(grid, position)):
            run = None
        elif run:
            run.rows.append(row)


def without_strangers(run: Run, has_heading: bool) -> list[int]:
    """The rows of a run, less the unknown texts that neither follow on from its entries nor have figures like them."""
    grid = run.grid
    known = {row for row in run.rows if evidence_at(grid, (row, run.column))}
    step = min((after - before for before, after in pairwise(sorted(known))), default=1)
    in_capitals = any(grid.text((row, run.column)).isupper() for row in known)
    sure = {row for row in known if max(evidence_at(grid, (row, run.column)).values()) >= 1}
    if not has_heading and len(sure) < 2 and len(run.rows) > 1:
        return sorted(sure)
    kept: list[int] = []
    for row in run.rows:
        position = (row, run.column)
        beside = grid.next(position, RIGHT)
        is_slot = (
            beside
            and row not in sure
            and run.families
            & {grid.vocabulary.family(key) for key, weight in grid[beside].lists.items() if weight >= 1}
        )
        if (
            beside
            and is_slot
            and not grid.is_turned
            and beside[1] - run.column <= grid.step_across
            and not is_dependent(grid, beside)
            and not grid.vocabulary.needs_figures(list_of(run))
            and len(sure) * 2 < len(run.rows)
        ):
            continue
        above = grid.next(position, UP)
        follows = above is not None and row - above[0] <= max(min(step, 2), grid.step)
        follows = follows and above is not None and (above[0] in kept[-1:] or (above[0] in run.form_rows and not kept))
        is_title = grid.text(position).isupper() and not in_capitals and not has_figure(grid, position)
        is_enclosed = bool(kept) and row < max(known, default=0)
        is_like_entries = has_figure(grid, position) or bool(details_in(grid.text(position)).figures)
        if row in known or (is_enclosed and is_like_entries):
            kept.append(row)
        elif follows and not is_title and (has_heading or is_enclosed or is_like_entries):
            kept.append(row)
    return kept


def figure_over(run: Run) -> Position | None:
    """A figure that holds for the whole list, as 3 ranks over a column of skills."""
    above = run.grid.above(run.cells[0])
    is_shared = run.grid[above].is_figure and run.grid.vocabulary.role(list_of(run), run.grid.text(above)) == "ranks"
    return above if is_shared and not run.grid.is_turned and not has_figure(run.grid, run.cells[0]) else None


def list_of(run: Run) -> str:
    if run.heading:
        return run.heading.list
    votes = sum((evidence_at(run.grid, position) for position in run.cells), Counter[str]())
    return max(votes, key=lambda key: (run.grid.vocabulary.family(key) in run.families, votes[key]), default=LOOK_UP)


def strength(run: Run) -> float:
    """Where runs cross, the stronger keeps the cell. A run of strength 0 is no list."""
    grid = run.grid
    evidence = [max(evidence_at(grid, position).values(), default=0) for position in run.cells]
    with_figures = len(run.rows) if figure_over(run) else sum(has_figure(grid, position) for position in run.cells)
    before = [grid[grid.next(run.cells[0], way)] for way in (LEFT, UP)]
    labels = [label.key for meaning in before if not meaning.is_form or meaning.labels for label in meaning.labels]
    known = [position for position, weight in zip(run.cells, evidence, strict=True) if weight]
    if list_of(run) == LOOK_UP and len(known) < 4:
        return 0
    if not run.heading and len(known) * 3 <= len(run.rows) and not run.grid.vocabulary.needs_figures(list_of(run)):
        return 0
    if len(known) == 1 and not run.heading and max(evidence) < 3:
        is_value = any(not run.grid.vocabulary.is_numeric(key) and key != IGNORED for key in labels)
        alternates = any(
            grid[other].lists.keys() & grid[known[0]].lists.keys() for other in islice(grid.walk(known[0], RIGHT), 1, 4)
        )
        if alternates and not is_value and has_figure(grid, known[0]):
            return 2
        if is_value or (
            max(evidence) < 2
            and not run.grid.vocabulary.stands_alone(
                grid.text(known[0]), bool(has_figure(grid, known[0]) or figure_over(run))
            )
        ):
            return 0
    is_headed = (
        run.heading is not None
        and not run.heading.is_loose
        and (not grid.is_turned or with_figures == len(run.rows) > 1)
    )
    is_headed = is_headed and not has_figure(grid, (run.form_rows[0], run.column))
    is_headed = is_headed and ((with_figures > 0 and len(run.rows) < 5) or grid.vocabulary.takes_any_name(list_of(run)))
    if sum(evidence) < (0.5 if run.heading else 1) and not is_headed:
        return 0
    if sum(is_dependent(grid, position) for position in run.cells[:20]) * 2 > len(run.cells[:20]):
        return 0.1
    if (
        run.grid.vocabulary.needs_figures(list_of(run))
        and len(run.rows) == 1
        and not with_figures
        and sum(evidence) < 1
    ):
        return 1
    if grid.is_turned and slot_parts(grid, run.cells[0]):
        return 10
    if grid.is_turned and not (run.heading or with_figures):
        return 0.4 * len(known)
    return (
        sum(min(each, 1.5) for each in evidence)
        + with_figures
        + (1.5 if run.heading or heading_beside(grid, run.cells[0]) else 0)
        + (0 if grid.is_turned else 0.25)
    )


def runs_in(grid: Grid) -> list[Run]:
    """Those down the columns and those along the rows, the strongest first."""
    tab_heading = grid.vocabulary.heading(grid.tab.name)
    found = []
    for way in (grid, grid.turned):
        columns = {column for (_, column), meaning in way.meanings.items() if meaning.lists or meaning.heading}
        beside_headings = (way.next(at, RIGHT) for at, meaning in way.meanings.items() if meaning.heading)
        for column in sorted(columns | {position[1] for position in beside_headings if position}):
            for run in list(runs_down(way, column)):
                is_on_its_tab = tab_heading is not None and grid.vocabulary.family(tab_heading.list) in run.families
                run.rows = without_strangers(run, run.heading is not None or is_on_its_tab)
                run.rows = [
                    row for row in run.rows if key_of(way.text((row, column))) not in grid.vocabulary.nothing_words
                ]
                if run.rows and is_on_its_tab and not run.heading and not way.is_turned:
                    run.heading = tab_heading._replace(is_loose=True) if tab_heading else None
                if run.rows and (score := strength(run)):
                    found.append((score, run))
    return [run for _, run in sorted(found, key=lambda pair: -pair[0])]
