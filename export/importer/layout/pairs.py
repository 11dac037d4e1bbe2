"""Pairs labels with their values. A value stands on the side on which its label's neighbours have theirs."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from export.importer.language.meanings import PLAIN
from export.importer.language.terms import SHORT, Label
from export.importer.layout.grid import DOWN, LEFT, RIGHT, UP, Direction, Grid
from export.spreadsheets.grid import Place, Position

# What speaks for a pair, beside the share of neighbours that agree: how usual its side is, and a plain value.
USUAL_SIDES = {RIGHT: 0.15, DOWN: 0.1, LEFT: 0.02, UP: 0.0}
PLAIN_VALUE, PLAIN_VALUES_NEARBY = 0.5, 0.3
MOST_CELLS_BETWEEN_PEERS, MOST_PEERS = 3, 40


class Pair(NamedTuple):
    label: Position
    direction: Direction
    value: Position

    @property
    def distance(self) -> int:
        return abs(self.value[0] - self.label[0]) + abs(self.value[1] - self.label[1])


def is_value_of(grid: Grid, label: Position, cell: Position) -> bool:
    vocabulary, key, meaning, value = grid.vocabulary, grid[label].key, grid[cell], grid.value(cell)
    if isinstance(value, str) and not value.endswith(":") and vocabulary.recognises(key, value):
        return True
    if meaning.is_tick and vocabulary.is_numeric(key):
        return cell[0] == label[0] and cell > label and vocabulary.field(Label(key, "tick")) is not None
    if key in ("name", "player") and meaning.key in vocabulary.signature and cell[1] - label[1] <= 4:
        # Will and Bea are names too.
        return not any(grid[grid.next(cell, side)].is_figure for side in (RIGHT, DOWN))
    if meaning.is_figure and cell[0] == label[0] and vocabulary.is_numeric(key) and vocabulary.runs_on(key):
        # A row such as In purse may have its figures under the labels of the coins.
        head = next((grid[at] for at in grid.nearest(cell, UP, MOST_PEERS) if not grid[at].is_figure), PLAIN)
        if head.labels and vocabulary.may_follow_its_figure(head.key):
            return False
    if meaning.has_phrases:
        return vocabulary.is_prose(key) and cell[0] == label[0] and cell > label
    is_next_title = meaning.heading is not None and "(" in str(value) and not vocabulary.is_prose(key)
    return not (meaning.is_term or is_next_title) and (len(grid[label].labels) > 1 or vocabulary.accepts(key, value))


def is_a_type(grid: Grid, cell: Position) -> bool:
    """Whether a label only says what sort the one before it is, as in Silver | coin | 2 over Copper | coin | 5."""
    is_repeated = any(grid[grid.touching(cell, side)].labels == grid[cell].labels for side in (UP, DOWN))
    return bool(grid[cell].labels and grid[grid.touching(cell, LEFT)].labels) and is_repeated


def stands_between(grid: Grid, label: Position, cell: Position) -> bool:
    """Whether a cell may come before a label's figure: its short form, its sort, or a word that describes a score."""
    key, meaning = grid[label].key, grid[cell]
    if not (meaning.is_text and cell[0] == label[0] and grid.vocabulary.is_numeric(key)):
        return False
    if meaning.labels:
        return meaning.labels == grid[label].labels or is_a_type(grid, cell)
    is_plain = not (meaning.is_term or meaning.lists) and len(grid.text(label)) > SHORT and cell > label
    return len(grid.text(cell)) <= SHORT or (is_plain and key in grid.vocabulary.scores)


def pair_towards(grid: Grid, label: Position, side: Direction, taken: Collection[Place]) -> Pair | None:
    for cell in grid.nearest(label, side, 3):
        if grid.place(cell) in taken or grid.rows_apart(cell[0], label[0]) > 2:
            break
        if not stands_between(grid, label, cell):
            return Pair(label, side, cell) if is_value_of(grid, label, cell) else None
    return None


def chains(grid: Grid, labels: Collection[Position]) -> dict[Position, list[Position]]:
    """For each label, those that stand with it in its column, itself among them."""
    found: dict[Position, list[Position]] = {}
    chain: list[Position] = []
    for label in sorted(labels, key=lambda label: (label[1], label[0])):
        is_near = bool(chain) and label in grid.nearest(chain[-1], DOWN, MOST_CELLS_BETWEEN_PEERS + 1)
        if (
            not is_near
            or len(chain) == MOST_PEERS
            or (not grid.is_turned and grid.rows_apart(chain[-1][0], label[0]) > 3)
        ):
            chain = []
        chain.append(label)
        found[label] = chain
    return found


class Candidates:
    """Every pair that the labels of a grid could form, and how likely each is."""

    def __init__(self, grid: Grid, labels: Sequence[Position], taken: Collection[Place]) -> None:
        self.grid = grid
        self.of = {
            label: [pair for side in USUAL_SIDES if (pair := pair_towards(grid, label, side, taken))]
            for label in labels
        }
        self.all = [pair for pairs in self.of.values() for pair in pairs]
        self.plain = {
            pair for pair in self.all if grid.vocabulary.recognises(grid[pair.label].key, grid.text(pair.value))
        }
        self.in_column = chains(grid, labels)
        self.in_row = chains(grid.turned, [(column, row) for row, column in labels])

    def peers(self, label: Position) -> set[Position]:
        """The labels in line with it. An empty field or a guess speaks for no side."""
        in_line = {*self.in_column[label], *((row, column) for column, row in self.in_row[label[1], label[0]])}
        return {peer for peer in in_line if self.of[peer] and self.grid[peer].labels} | {label}

    def is_out_of_line(self, pair: Pair) -> bool:
        """Whether the field is empty, and the text further on is something else."""
        grid = self.grid
        if pair.direction == DOWN:
            return grid[pair.value].is_text and (pair.value[0], pair.value[1] + 1) in grid.meanings
        usual = Counter(
            other.value[1] for peer in self.in_column[pair.label] for other in self.of[peer] if other.direction == RIGHT
        )
        column, count = usual.most_common(1)[0]
        return count > 2 and pair.value[1] > column and not grid.vocabulary.is_numeric(grid[pair.label].key)

    def is_possible(self, pair: Pair, agreeing: int, peer_count: int) -> bool:
        grid, is_usual = self.grid, agreeing > 1 and agreeing * 2 >= peer_count
        if not grid[pair.label].labels:
            is_close = pair.value == grid.touching(pair.label, RIGHT) and grid[pair.value].is_figure
            return is_close or (is_usual and pair.direction != LEFT)
        if pair.direction == RIGHT:
            return not self.is_out_of_line(pair)
        is_close_figure = grid[pair.value].is_figure and pair.value == grid.touching(pair.label, pair.direction)
        if pair.direction == DOWN and not is_usual:
            is_alone = peer_count <= 2 and not self.is_out_of_line(pair)
            before = grid.touching(pair.value, LEFT)
            return is_alone or (is_close_figure and (before not in grid.meanings or grid[before].is_figure))
        return is_usual or (is_close_figure and peer_count == 1)

    def likelihood(self, pair: Pair) -> float | None:
        peers = self.peers(pair.label)
        around = [other for peer in peers for other in self.of[peer]]
        agreeing = sum(other.direction == pair.direction for other in around)
        if pair not in self.plain and not self.is_possible(pair, agreeing, len(peers)):
            return None
        plain = [other for other in around if other in self.plain]
        plain = plain or [other for other in self.plain if Pair(pair.label, RIGHT, other.label).distance < 10]
        nearby = sum(other.direction == pair.direction for other in plain) / max(len(plain), 1)
        own = (
            (PLAIN_VALUE if pair in self.plain else 0)
            - (0 if self.grid[pair.label].labels else 1)
            - min(pair.distance, 10) / 100
        )
        return agreeing / len(peers) + USUAL_SIDES[pair.direction] + PLAIN_VALUES_NEARBY * nearby + own


def pairs_in(grid: Grid, labels: Sequence[Position], taken: Collection[Place]) -> list[Pair]:
    """Each label and each value is used once, the likeliest pair first."""
    candidates = Candidates(grid, labels, taken)
    possible = {pair: likelihood for pair in candidates.all if (likelihood := candidates.likelihood(pair)) is not None}
    used: set[Position] = set()
    pairs = []
    for pair in sorted(possible, key=possible.__getitem__, reverse=True):
        if used.isdisjoint((pair.label, pair.value)):
            used.update((pair.label, pair.value))
            pairs.append(pair)
    return sorted(pairs)
