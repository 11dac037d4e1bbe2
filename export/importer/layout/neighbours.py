"""What the cells around a name say about it: its figures, its heading, and the heads over its table."""

import re
from collections.abc import Iterable
from itertools import takewhile

from export.importer.language.figures import tick_in
from export.importer.language.terms import SHORT
from export.importer.layout.grid import DOWN, LEFT, RIGHT, UP, Grid
from export.importer.tables import LOOK_UP, VALUES, WISHES, Heading
from export.spreadsheets.grid import Place, Position

MOST_ROWS_TO_A_HEAD, LONGEST_HEAD = 3, 45


def families_of(grid: Grid, lists: Iterable[str]) -> set[str]:
    return set(map(grid.vocabulary.family, lists))


def slot_parts(grid: Grid, name: Position) -> list[Position]:
    """In a list of field and value, the lines Skill 2 Specialty and Skill 2 Ranks may follow Skill 2."""
    head = grid.touching(name, UP)
    slot = re.match(r".*?\d+", grid.text(head)) if grid.is_turned and grid[head].heading else None
    following = grid.nearest(name, RIGHT, 6) if slot else []
    return list(takewhile(lambda at: slot and grid.text(grid.touching(at, UP)).startswith(f"{slot[0]} "), following))


def has_figure(grid: Grid, name: Position) -> bool:
    """Whether a figure or a tick stands beside a name, before any other table begins."""
    if grid.is_turned:
        beside = slot_parts(grid, name) or [
            at for at in grid.nearest(name, RIGHT, 1) if at[1] - name[1] <= 2 * grid.column_step
        ]
    else:
        beside = list(
            takewhile(lambda at: not grid[at].labels or len(grid.text(at)) <= SHORT, grid.nearest(name, RIGHT, 6))
        )
    return any(grid[at].is_figure or (grid[at].is_tick and tick_in(grid.value(at))) for at in beside)


def leads_a_name(grid: Grid, figure: Position) -> bool:
    """Whether a figure stands right before a name or a label that has none after it, as in 3 | Climb."""
    name = (figure[0], figure[1] + 1)
    return bool(grid[name].lists or grid[name].labels) and not grid[figure[0], figure[1] + 2].is_figure


def is_dependent(grid: Grid, position: Position) -> bool:
    """Whether a cell says more about a name to its left, as the skill beside a weapon does."""
    is_set_off = grid.touching(position, LEFT) not in grid.meanings and grid[grid.next(position, LEFT)].is_figure
    if is_set_off and grid[grid.touching(position, RIGHT)].is_figure and not grid.is_turned:
        return False
    names = (at for at in grid.nearest(position, LEFT, 8) if grid[at].lists)
    return any(grid.vocabulary.qualifies(grid.text(at), grid.text(position)) for at in names)


def heading_beside(grid: Grid, position: Position) -> Heading | None:
    """A heading at the left that has no list of its own beneath it, as in Talents | Bold."""
    before = grid.next(position, LEFT)
    heading = grid[before].heading
    if before is None or heading is None or heading.is_loose or grid.is_turned:
        return None
    beneath = grid.touching(before, DOWN)
    if beneath in grid.meanings and not grid[beneath].is_term:
        return None
    is_touching = grid.touching(position, LEFT) == before
    if families := families_of(grid, grid[position].lists):
        return (
            heading
            if is_touching or heading.list == WISHES or grid.vocabulary.family(heading.list) in families
            else None
        )
    # After a name, as in Bold | Talent | Goes in first, it is the type of that name.
    is_a_type = bool(grid[grid.next(before, LEFT)].lists)
    may_be_entry = grid.vocabulary.takes_any_name(heading.list) or (is_touching and has_figure(grid, position))
    return heading if may_be_entry and not is_a_type and grid[position].is_text and not grid[position].is_term else None


def heads_over(grid: Grid, top: int, column: int, kind: str) -> list[Position]:
    """The one or two texts above a column, that which gives it a role first."""
    vocabulary = grid.vocabulary
    near = (
        at
        for at in grid.nearest((top, column), UP, 2)
        if grid.rows_apart(at[0], top) <= MOST_ROWS_TO_A_HEAD and not is_sentence(grid.text(at))
    )
    texts = list(
        takewhile(lambda at: not (grid[at].is_figure or grid[at].has_phrases or is_plain_value(grid, at)), near)
    )
    if len(texts) == 2 and grid.touching(texts[0], UP) != texts[1]:
        texts.pop()
    heads = [
        at
        for at in texts
        if grid[at].is_term or vocabulary.is_head(grid.text(at)) or not (grid[at].lists or is_labelled(grid, at))
    ]
    return sorted(heads, key=lambda at: not vocabulary.role(kind, grid.text(at)))


def is_sentence(text: str) -> bool:
    return len(text) > LONGEST_HEAD and not text.endswith(("?", ":", "]"))


def is_plain_value(grid: Grid, position: Position) -> bool:
    """F heads a column of ticks, but not after Sex."""
    labels = (grid[grid.next(position, side)] for side in (LEFT, UP))
    return any(grid.vocabulary.recognises(label.key, grid.text(position)) for label in labels)


def is_labelled(grid: Grid, position: Position) -> bool:
    before = grid[grid.next(position, LEFT)]
    return bool(before.labels) and not before.is_form


def heads_of(grid: Grid, top: int, columns: Iterable[int], kind: str) -> tuple[dict[int, str], list[Place]]:
    """The head of each column, and the cells that are nothing but heads."""
    over = {column: cells for column in columns if (cells := heads_over(grid, top, column, kind))}
    roles = {at: grid.vocabulary.role(kind, grid.text(at)) for cells in over.values() for at in cells}
    # Name and Weight are labels too, and make no row of heads by themselves.
    rows = {
        at[0] for at, role in roles.items() if not grid[at].labels and (role or grid[at].heading or grid[at].is_form)
    }
    has_role = {at for at, role in roles.items() if role and not (kind == VALUES and grid[at].labels)}
    heads = {column: grid.text(first) for column, (first, *_) in over.items() if first[0] in rows or first in has_role}
    form = []
    for at, role in roles.items():
        is_plain_head = grid[at].is_term or role or (kind != VALUES and at[0] == max(rows, default=None))
        if at[0] in rows and is_plain_head and (role or not grid[at].labels or kind == LOOK_UP):
            form.append(grid.place(at))
    return heads, form
