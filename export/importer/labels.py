"""Finds single values by their labels. A value stands on the side on which its label's neighbours have theirs."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice, takewhile
from typing import NamedTuple

from export.importer.cells import DOWN, LEFT, RIGHT, UP, Direction, Grid
from export.importer.figures import figures_in
from export.importer.lists import heads_of
from export.importer.phrases import phrases_in
from export.importer.tables import Row, Table, places_of
from export.importer.runs import has_figure, is_dependent
from export.importer.vocabulary import IGNORED, UNKNOWN, VALUES, Heading, Label, Vocabulary
from export.importer.words import key_of
from export.spreadsheets.grid import Place, Position

# How usual each side is for a value.
PREFERENCE = {RIGHT: 0.15, DOWN: 0.1, LEFT: 0.02, UP: 0.0}
MOST_FIGURES_OF_A_LABEL = 12


class Pair(NamedTuple):
    label: Position
    direction: Direction
    value: Position


def key_at(grid: Grid, label: Position) -> str:
    return next(filter(None, (*grid[label].labels, grid[label].guess))).key


def value_towards(grid: Grid, label: Position, way: Direction, taken: Collection[Place]) -> Position | None:
    key = key_at(grid, label)
    for position in islice(grid.walk(label, way), 4):
        meaning, value = grid[position], grid.value(position)
        if grid.place(position) in taken or (way[0] and grid.rows_apart(position[0], label[0]) > 2):
            return None
        # A short form or a tick may stand between a label and its figure.
        is_short_form = (meaning.labels and meaning.labels == grid[label].labels) or (
            isinstance(value, str) and len(value) <= 3 and not meaning.labels
        )
        if grid.vocabulary.is_numeric(key) and meaning.is_text and is_short_form and not way[0]:
            continue
        if grid.vocabulary.is_numeric(key) and meaning.is_tick:
            return position if grid.vocabulary.counts_ticks(key) and way == RIGHT else None
        is_known = isinstance(value, str) and not value.endswith(":") and grid.vocabulary.recognises(key, value)
        is_term = meaning.is_term and not (grid.vocabulary.is_prose(key) and meaning.has_phrases and way == RIGHT)
        if meaning.labels and key in ("name", "player") and key_at(grid, position) in grid.vocabulary.signature:
            # Will and Bea are names too.
            is_term = (
                any(grid[grid.next(position, side)].is_figure for side in (RIGHT, DOWN)) or position[1] - label[1] > 4
            )
        is_term = is_term or (
            meaning.heading is not None and key not in ("name", "player", "notes", "background") and "(" in str(value)
        )
        is_joint = len(grid[label].labels) > 1 and not is_term
        return position if is_known or is_joint or (not is_term and grid.vocabulary.accepts(key, value)) else None
    return None


def chains(grid: Grid, labels: Collection[Position]) -> dict[Position, list[Position]]:
    """For each label, those that stand with it in its column, itself among them."""
    found: dict[Position, list[Position]] = {}
    chain: list[Position] = []
    for label in sorted(labels, key=lambda label: (label[1], label[0])):
        between = takewhile(label.__ne__, islice(grid.walk(chain[-1], DOWN), 4)) if chain else ()
        is_near = chain and chain[-1][1] == label[1] and len(list(between)) < 4
        if not is_near or (not grid.is_turned and grid.rows_apart(chain[-1][0], label[0]) > 3):
            chain = []
        chain.append(label)
        found[label] = chain
    return found


def scored_pairs(grid: Grid, labels: Sequence[Position], taken: Collection[Place]) -> Iterator[tuple[float, Pair]]:
    values = {(label, way): value_towards(grid, label, way, taken) for label in labels for way in PREFERENCE}
    known = {
        (label, way)
        for (label, way), at in values.items()
        if at and grid.vocabulary.recognises(key_at(grid, label), grid.text(at))
    }
    in_column = chains(grid, labels)
    in_row = chains(grid.turned, [(column, row) for row, column in labels])
    for (label, way), value in values.items():
        if value is None:
            continue
        key = key_at(grid, label)
        peers = {*in_column[label][:40], *((row, column) for column, row in in_row[label[1], label[0]][:40]), label}
        # An empty field speaks for no side.
        filled = [
            peer
            for peer in peers
            if any(values[peer, side] for side in PREFERENCE) and (grid[peer].labels or peer == label)
        ]
        agreeing = sum(values[peer, way] is not None for peer in filled)
        share = agreeing / len(filled)
        usual = Counter(at[1] for peer in in_column[label][:40] if (at := values[peer, RIGHT])).most_common(1)
        is_known = (label, way) in known
        plain_sides = [side for peer in peers for side in PREFERENCE if (peer, side) in known]
        plain_sides = plain_sides or [
            side for peer, side in known if abs(peer[0] - label[0]) + abs(peer[1] - label[1]) < 10
        ]
        share += 0.3 * plain_sides.count(way) / max(len(plain_sides), 1)
        is_too_far = (
            way == RIGHT
            and usual
            and usual[0][1] > 2
            and value[1] > usual[0][0]
            and not grid.vocabulary.is_numeric(key)
        )
        distance = abs(value[0] - label[0]) + abs(value[1] - label[1])
        is_backwards = way in (LEFT, UP) and agreeing < 2 and (len(peers) > 1 or distance > 1)
        is_next_label = (
            way == DOWN
            and agreeing == 1
            and grid[value].is_text
            and grid.next(value, RIGHT) == (value[0], value[1] + 1)
        )
        is_beneath = (
            way == DOWN
            and grid[value].is_figure
            and value == grid.beneath(label)
            and (value[0], value[1] - 1) not in grid.meanings
        )
        is_guess = not grid[label].labels
        if is_guess and not is_known and (share < 0.5 or agreeing < 2 or way in (LEFT, UP)):
            continue
        if is_known or not (
            is_too_far or is_backwards or is_next_label or (share < 0.5 and way != RIGHT and not is_beneath)
        ):
            if way in (RIGHT, DOWN) or is_known or agreeing > 1 or grid[value].is_figure:
                yield (
                    share
                    + PREFERENCE[way]
                    + (0.5 if is_known else 0)
                    - (1 if is_guess else 0)
                    - min(distance, 10) / 100,
                    Pair(label, way, value),
                )


def pairs_in(grid: Grid, labels: Sequence[Position], taken: Collection[Place]) -> list[Pair]:
    """Each label and each value is used once, the likeliest pair first."""
    used: set[Position] = set()
    pairs = []
    for _, pair in sorted(scored_pairs(grid, labels, taken), key=lambda scored: -scored[0]):
        if used.isdisjoint((pair.label, pair.value)):
            used.update((pair.label, pair.value))
            pairs.append(pair)
    return sorted(pairs)


def cells_of(grid: Grid, pair: Pair, taken: Collection[Place]) -> list[Position]:
    """The value, and the further figures or lines of text that follow it."""
    key, cells = key_at(grid, pair.label), [pair.value]
    following = grid.walk(pair.value, DOWN if grid.vocabulary.is_prose(key) else pair.direction)
    for position in takewhile(lambda at: grid.place(at) not in taken, following):
        meaning = grid[position]
        gap = abs(position[0] - cells[-1][0])
        # A ledger of coins leaves a cell empty where nothing changed.
        is_ledger = (
            key in grid.vocabulary.fields
            and grid.vocabulary.fields[key].changes_in_play
            and not grid[grid.next(position, LEFT)].labels
        )
        is_next = gap <= grid.step or (
            is_ledger and gap < 12 and gap == grid.rows_apart(position[0], cells[-1][0]) * grid.step
        )
        if grid.vocabulary.is_prose(key):
            belongs = (
                not meaning.is_term
                and meaning.is_text
                and (pair.direction == DOWN or (position[0], pair.label[1]) not in grid.meanings)
            )
        else:
            is_unit = (
                key_of(grid.text(position)) in grid.vocabulary.keys("unit") | {"in"}
                and key not in grid.vocabulary.signature
            )
            belongs = (grid.vocabulary.is_numeric(key) or len(grid[pair.label].labels) > 1) and (
                not meaning.is_text or is_unit
            )
        after = (position[0], position[1] + 1)
        leads_a_name = (
            position[1] - cells[-1][1] > 1 and (grid[after].lists or grid[after].labels) and not has_figure(grid, after)
        )
        has_own_label = (
            pair.direction == RIGHT
            and bool(grid[grid.above(position)].labels)
            and not grid[grid.above(position)].is_form
        )
        if leads_a_name or has_own_label or not (belongs and is_next):
            break
        cells.append(position)
    before = (pair.label[0], pair.label[1] - 1)
    if grid.vocabulary.counts_ticks(key) and ticks_lead(grid):
        return (
            [before, *(at for at in cells if not grid[at].is_tick)]
            if grid[before].is_tick
            else cells[:1]
            if grid[cells[0]].is_figure
            else cells
        )
    return cells


@lru_cache(maxsize=8)
def ticks_lead(grid: Grid) -> bool:
    """Whether ticks stand before the labels that they mark, rather than after their figures."""
    ticks = (position for position, meaning in grid.meanings.items() if meaning.is_tick)
    return any(grid[row, column + 1].labels and (row, column - 1) not in grid.meanings for row, column in ticks)


def grouped(grid: Grid, pairs: Sequence[Pair], taken: Collection[Place]) -> Iterator[Table]:
    """Labels that follow each other in a line, with their values on the same side, make one table."""
    taken = {*taken, *(grid.place(pair.value) for pair in pairs)}
    for way in PREFERENCE:
        is_across = bool(way[0])
        view = grid.turned if is_across else grid
        by_label = {
            (pair.label[1], pair.label[0]) if is_across else pair.label: pair for pair in pairs if pair.direction == way
        }
        groups: list[list[Position]] = []
        for label in sorted(by_label, key=lambda label: (label[1], label[0])):
            if (
                not groups
                or view.next(label, UP) != groups[-1][-1]
                or (not is_across and view.rows_apart(label[0], groups[-1][-1][0]) > 1)
            ):
                groups.append([])
            groups[-1].append(label)
        for group in groups:
            rows = []
            for label in group:
                cells = cells_of(grid, by_label[label], taken)
                if grid.vocabulary.is_prose(key_at(view, label)):
                    rows += [
                        Row(view.place(label), view.text(label), {at[0 if is_across else 1]: grid.place(at)})
                        for at in cells
                    ]
                else:
                    rows.append(
                        Row(
                            view.place(label),
                            view.text(label),
                            {at[0 if is_across else 1]: grid.place(at) for at in cells},
                        )
                    )
                role, figure = view.beneath(label), view.next(view.beneath(label), RIGHT)
                is_role = view[role].is_form and not view[role].labels and figure and view[figure].is_figure
                if (
                    figure
                    and is_role
                    and len(group) < 3
                    and not taken & {view.place(role), view.place(figure)}
                    and view.vocabulary.label(text := f"{view.text(label)} {view.text(role)}")
                ):
                    # A second figure of the label, under it: Body | 6, favoured | 8.
                    rows.append(Row(view.place(role), text, {figure[1]: view.place(figure)}))
            columns = sorted({column for row in rows for column in row.cells})
            is_numeric = sum(grid.vocabulary.is_numeric(key_at(view, label)) for label in group) * 2 > len(group)
            heads, form = heads_of(view, group[0][0], [group[0][1], *columns], VALUES) if is_numeric else ({}, [])
            yield Table(
                VALUES, tuple(rows), group[0][1], heads, tuple(place for place in form if place not in taken), is_across
            )


def box_at(grid: Grid, label: Position, taken: Collection[Place]) -> Table | None:
    """A label over or before small heads of its own, each with a figure: Ambar | Basic | 13 | Current | 9."""

    def is_head(position: Position) -> bool:
        is_role = grid[position].is_form and grid.vocabulary.role(VALUES, grid.text(position)) != ""
        return (
            is_role
            and grid.place(position) not in taken
            and (not grid[position].labels or not grid.vocabulary.is_numeric(key_at(grid, position)))
        )

    next_label = next((at for at in grid.walk(label, RIGHT) if grid[at].labels and not is_head(at)), (0, 10**6))
    beside, beneath = grid.next(label, RIGHT), grid.beneath(label)
    for first in (
        filter(None, (beside, beneath)) if not (beside and grid[beside].is_figure and beside[1] - label[1] < 4) else ()
    ):
        for way, sides in ((RIGHT, (DOWN, RIGHT)), (DOWN, (RIGHT, DOWN))):
            line = takewhile(
                lambda at: (is_head(at) or grid[at].is_figure) and at[1] < next_label[1],
                [first, *islice(grid.walk(first, way), 12)],
            )
            heads = list(filter(is_head, line))
            for side in sides if heads[:1] == [first] else ():
                cells = {
                    head: at
                    for head in heads
                    if (at := grid.next(head, side)) and grid[at].is_figure and at[0] - head[0] <= grid.step
                }
                if (len(cells) > 1 or (cells and first == beneath and side == DOWN)) and not any(
                    grid.place(at) in taken for at in cells.values()
                ):
                    row = Row(grid.place(label), grid.text(label), dict(enumerate(map(grid.place, cells.values()))))
                    return Table(
                        VALUES, (row,), -1, dict(enumerate(map(grid.text, cells))), tuple(map(grid.place, heads))
                    )
    return None


def divided_label(grid: Grid, label: Position) -> Table | None:
    """A label that goes on in the row beneath, as Gold over pieces and pennies."""
    start, end = grid.beneath(label), next((column for _, column in grid.walk(label, RIGHT)), 10**6)
    parts = takewhile(lambda at: at[1] < end and grid[at].is_text, [start, *islice(grid.walk(start, RIGHT), 3)])
    rows = [
        Row(grid.place(at), text, {0: grid.place(grid.beneath(at))})
        for at in parts
        if grid[grid.beneath(at)].is_figure
        and not grid[at].labels
        and key_of(grid.text(at))
        and at in grid.meanings
        and grid.vocabulary.labels.exact(text := f"{grid.text(label)} {grid.text(at)}")
    ]
    return Table(VALUES, tuple(rows), -1, form=(grid.place(label),), is_across=True) if rows else None


def phrase_tables(grid: Grid, taken: Collection[Place]) -> Iterator[Table]:
    """Cells that hold labels together with their values. Those that follow each other make one table."""
    cells = [at for at, meaning in grid.meanings.items() if meaning.has_phrases and grid.place(at) not in taken]
    rows: list[Row] = []
    for position in sorted(cells, key=lambda at: (at[1], at[0])):
        place = grid.place(position)
        if rows and grid.next(position, UP) != rows[-1].place.position:
            yield Table(VALUES, tuple(rows), rows[0].place.position[1])
            rows = []
        for term, wording, rest in phrases_in(grid.text(position), grid.vocabulary):
            if isinstance(term, Heading) and rest:
                yield Table(term.list, (Row(place, rest, heading=term),), position[1], {position[1]: wording})
            elif rest:
                rows.append(Row(place, wording, rest=rest))
    if rows:
        yield Table(VALUES, tuple(rows), rows[0].place.position[1])


def boxes_and_pairs(grid: Grid, labels: Sequence[Position], taken: Collection[Place]) -> tuple[list[Table], list[Pair]]:
    numeric = (label for label in labels if grid[label].labels and grid.vocabulary.is_numeric(key_at(grid, label)))
    boxes = [box for label in numeric if (box := divided_label(grid, label) or box_at(grid, label, taken))]
    taken = {*taken, *places_of(boxes)}
    return boxes, pairs_in(grid, [label for label in labels if grid.place(label) not in taken], taken)


def scores_in(grid: Grid) -> list[Table]:
    """The tables of the game's scores. A column of the scores that govern skills has repeats, and is none."""
    scores = [key for key in grid.vocabulary.signature if grid.vocabulary.is_numeric(key)]
    labels = [at for at, meaning in sorted(grid.meanings.items()) if meaning.labels and key_at(grid, at) in scores]
    labels = [label for label in labels if not is_dependent(grid, label) or is_among_scores(grid, label, scores)]
    boxes, pairs = boxes_and_pairs(grid, labels, ())
    directions = Counter(pair.direction for pair in pairs)
    showings = Counter(key_at(grid, pair.label) for pair in pairs)
    lines = Counter((pair.direction, pair.label[0 if pair.direction[0] else 1]) for pair in pairs)
    pairs = [pair for pair in pairs if directions[pair.direction] * 2 > len(scores)]
    pairs = [
        pair
        for pair in pairs
        if showings[key_at(grid, pair.label)] == 1
        or lines[pair.direction, pair.label[0 if pair.direction[0] else 1]] > 1
    ]
    return [*boxes, *grouped(grid, pairs, places_of(boxes))]


def is_among_scores(grid: Grid, label: Position, scores: Collection[str]) -> bool:
    for ways in ((UP, DOWN), (LEFT, RIGHT)):
        lines = (takewhile(lambda at: grid[at].labels, islice(grid.walk(label, way), 8)) for way in ways)
        keys = [key for at in (label, *(at for line in lines for at in line)) if (key := key_at(grid, at)) in scores]
        if len(keys) == len(set(keys)) > len(scores) / 2:
            return True
    return False


def values_in(grid: Grid, found: Sequence[Table]) -> list[Table]:
    """The single values that stand outside the tables found so far."""
    taken = places_of(found)
    labels = [
        at
        for at, meaning in sorted(grid.meanings.items())
        if (meaning.labels or meaning.guess) and grid.place(at) not in taken
    ]
    boxes, pairs = boxes_and_pairs(grid, labels, taken)
    tables = [*boxes, *grouped(grid, pairs, taken | places_of(boxes))]
    return [*tables, *phrase_tables(grid, taken | places_of(tables))]
