"""Tells the characters of one file apart, and gives each its own cells."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from statistics import median_low

from export.importer.building.contents import contents_of
from export.importer.building.records import Fact
from export.importer.language.figures import whole_in
from export.importer.language.meanings import Meaning
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import key_of, tidy, words_of
from export.importer.layout.finding import is_named_for_rules, tables_in
from export.importer.layout.grid import RIGHT, UP, Grid
from export.importer.tables import VALUES, Table
from export.spreadsheets.grid import Position
from model.engine.refusal import Refusal

MOST_CHARACTERS = 200
MOST_COLUMNS_OF_ONE = 8
NO_ONE = ""
# Where each character's cells begin, with its name.
Starts = Mapping[Position, str]


@dataclass(frozen=True, eq=False)
class Share:
    """One character's cells of one tab."""

    grid: Grid

    @cached_property
    def tables(self) -> list[Table]:
        return tables_in(self.grid)

    @cached_property
    def facts(self) -> Sequence[Fact]:
        return contents_of([table for table in self.tables if table.kind == VALUES], self.grid.vocabulary).facts

    @cached_property
    def score_sets(self) -> int:
        """How often the game's scores are given."""
        counts = Counter(key for key, *_ in {fact.showing for fact in self.facts})
        return median_low(counts[key] for key in self.grid.vocabulary.signature)


def is_blank(facts: Sequence[Fact], vocabulary: Vocabulary) -> bool:
    """A blank form often shows the same starting number for every score."""
    given = {fact.key: fact.value for fact in reversed(facts) if fact.value}
    count = sum(vocabulary.is_implied(key, given) for key in vocabulary.signature)
    is_uniform = len({given[key] for key in vocabulary.scores if key in given}) == 1
    return count * 2 <= len(vocabulary.signature) or (is_uniform and "name" not in given)


def may_be_a_name(meaning: Meaning) -> bool:
    return meaning.is_text and not meaning.is_term


def has_scores(view: Grid, rows: Sequence[int], columns: range) -> bool:
    figures = (
        [whole_in(view.value((row, column))) or 0 for column in view.rows[row] if column in columns] for row in rows
    )
    # A list that stands beside the scores has figures in their rows too.
    is_a_list = sum(bool(view[row, columns.start].lists) for row in rows) * 2 > len(rows)
    with_scores = sum(max(numbers, default=0) >= view.vocabulary.least_score for numbers in figures)
    return with_scores * 2 > len(rows) and not is_a_list


def names_over_scores(view: Grid, column: int) -> Starts:
    """The names in a table that has one line of labels, and a line of values for each character."""
    vocabulary = view.vocabulary
    # Where there are two labels of a name, the plain Name is the player's.
    labelled = sorted(
        (row for row in view.columns[column] if view[row, column].labels),
        key=lambda row: key_of(view.text((row, column))) == "name",
    )
    rows = {view[row, column].key: row for row in reversed(labelled)}
    scores = [rows[key] for key in vocabulary.scores if key in rows]
    if len(scores) * 2 <= len(vocabulary.scores):
        return {}
    above = [row for row in view.rows if row < min(scores) and row not in labelled]
    origins = [key for key in vocabulary.identity[:1] if key in rows]
    for row in [rows["name"]] if "name" in rows else above[:-6:-1]:
        names = [at[1] for at in takewhile(lambda at: may_be_a_name(view[at]), view.walk((row, column), RIGHT))]
        stretches = pairwise([*names, max(names, default=0) + MOST_COLUMNS_OF_ONE])
        starts = [start for start, end in stretches if has_scores(view, scores, range(start, end))]
        # Each must have a people of its own, since two heads over one character's figures look the same.
        with_origin = [
            start for start in starts for key in origins if vocabulary.option(key, view.text((rows[key], start)))
        ]
        has_heads = any(view[view.touching((min(scores), start), UP)].is_form for start in starts)
        are_only_names = len(starts) > 1 and starts == names[: len(starts)] and not has_heads
        if len(with_origin) > 1 or (are_only_names and "name" in rows and not origins):
            return {view.place((row, start)).position: tidy(view.value((row, start))) for start in starts}
    return {}


def names_of_forms(share: Share) -> Starts:
    """The names on a tab with a whole form for each character: by their labels, or the title over each people."""
    grid = share.grid
    starts = [
        (min(fact.label_place.position, fact.place.position), fact)
        for fact in share.facts
        if fact.label_place and fact.place
    ]
    names = {start: tidy(fact.value) for start, fact in starts if fact.key == "name"}
    origins = [start for start, fact in starts if fact.key in grid.vocabulary.identity[:1]]
    if len(names) < 2 <= len(origins):
        titles = ([at for at in grid.nearest(origin, UP, 4) if may_be_a_name(grid[at])][:1] for origin in origins)
        names = {at: tidy(grid.value(at)) for found in titles for at in found}
    return names if len(set(names.values())) > 1 else {}


def several_on(share: Share) -> Starts:
    for view in (share.grid, share.grid.turned):
        for column in sorted({column for (_, column), meaning in view.meanings.items() if meaning.labels}):
            if starts := names_over_scores(view, column):
                return starts
    return names_of_forms(share) if share.score_sets > 1 else {}


def single_names(filled: Sequence[Share]) -> dict[Share, str]:
    """The name of the one character on each tab. Where none is given, a tab with a people of its own may bear it."""
    names = {share: tidy(fact.value) for share in filled for fact in reversed(share.facts) if fact.key == "name"}
    if not names:
        for share in filled:
            origins = (fact.place for fact in share.facts if fact.key in share.grid.vocabulary.identity[:1])
            if any(place and not place.is_formula for place in origins):
                names[share] = share.grid.tab.name
    return names


def owner_named(text: str, names: Sequence[str]) -> str | None:
    """The one character that has this name, or a shorter or longer form of it."""
    words = words_of(text)
    alike = [name for name in names if words_of(name) == words]
    alike = alike or [name for name in names if words and words_of(name)[: len(words)] == words]
    return alike[0] if len(alike) == 1 else None


def full_owner(name: str, names: Sequence[str]) -> str | None:
    return owner_named(name, names) or next((other for other in names if owner_named(other, [name])), None)


def with_numbers(grid: Grid, starts: Starts) -> Starts:
    """Where the names stand under 1, 2 and 3, a later row of those numbers stands for them."""
    names = sorted(starts)
    if not all(number in map(grid.value, grid.nearest(at, UP, 2)) for number, at in enumerate(names, 1)):
        return starts
    found = dict(starts)
    for row, columns in grid.rows.items():
        typed = [
            (row, column)
            for column in columns
            if grid[row, column].is_figure and not grid.place((row, column)).is_formula
        ]
        if (
            row > names[0][0]
            and len(typed) >= len(names)
            and [grid.value(at) for at in typed] == list(range(1, len(typed) + 1))
        ):
            found |= {at: starts[name] for at, name in zip(typed, names, strict=False)}
    return found


def owners_of(grid: Grid, starts: Starts) -> dict[Position, str | None]:
    """Names side by side own the columns beneath them, and a name alone the rows from its own on. None is everyone."""
    named_rows = sorted({row for row, _ in starts})
    is_roster = sum(after - before == 1 for before, after in pairwise(named_rows)) * 2 > len(named_rows) - 1 > 0
    columns = [at for at in sorted(starts) if at[0] == named_rows[0]]
    columns, owner, owners = columns if len(columns) > 1 else [], None, {}
    for row, filled in grid.rows.items():
        named = [(row, column) for column in filled if (row, column) in starts]
        if len({starts[at] for at in named}) > 1:
            # A further head after the names, such as Best, is no one's.
            last = grid[named[-1]]
            alike = (at for at in grid.walk(named[-1], RIGHT) if grid[at].is_text == last.is_text and not last.is_term)
            heads = [at for at in alike if not grid.place(at).is_formula]
            columns, owner = [*named, *heads[:1]], None
        elif named and not (columns and named[0][1] >= columns[0][1]):
            columns, owner = [], starts[named[0]]
        elif is_roster:
            owner = NO_ONE if any(grid[row, column].is_figure for column in filled) else None
        for column in filled:
            index = bisect_right(columns, column, key=lambda at: at[1])
            owners[row, column] = starts.get(columns[index - 1], NO_ONE) if index else owner
    return owners


def shared_out(grid: Grid, starts: Starts) -> Iterator[tuple[str, Share]]:
    cells: dict[str | None, list[Position]] = {name: [] for name in (None, NO_ONE, *starts.values())}
    for at, owner in owners_of(grid, starts).items():
        # The names have done their work, and would only stand between the labels and the values.
        if at not in starts or grid[at].is_term:
            cells[owner].append(at)
    for name in dict.fromkeys(starts.values()):
        yield name, Share(grid.only([*cells[None], *cells[name]]))


def with_owners(
    shares: Sequence[Share], names: Sequence[str], starts: Mapping[Share, Starts], single: Mapping[Share, str]
) -> Iterator[tuple[str, Share]]:
    """A tab without scores is shared out by the names on it, or goes to the character that it names or follows."""
    owner = names[0]
    for share in shares:
        grid = share.grid
        own = {at: full_owner(name, names) or name for at, name in starts[share].items()}
        if share not in single and not any(grid[at].is_term for at in own):
            texts = ((at, grid.text(at)) for at, meaning in grid.meanings.items() if may_be_a_name(meaning))
            own |= {at: name for at, text in texts if len(text) < 60 and (name := owner_named(text, names))}
        if len(set(own.values())) > 1:
            yield from shared_out(grid, with_numbers(grid, own))
            continue
        in_tab_name = (
            owner_named(form, names) for word in words_of(grid.tab.name) for form in (word, word.removesuffix("s"))
        )
        owner = next(filter(None, (full_owner(single.get(share, ""), names), *in_tab_name, *own.values())), owner)
        yield owner, share


def characters_in(grids: Sequence[Grid], vocabulary: Vocabulary) -> dict[str, list[Share]]:
    """Each character's shares, under its name. One alone has all that is not a blank form, under no name."""
    shares = [Share(grid) for grid in grids]
    starts = {share: several_on(share) for share in shares}
    filled = [share for share in shares if not starts[share] and not is_blank(share.facts, vocabulary)]
    single = single_names([share for share in filled if not is_named_for_rules(share.grid.tab, vocabulary)] or filled)
    names: list[str] = []
    for name in (name for share in shares for name in (*starts[share].values(), single.get(share)) if name):
        names += [] if full_owner(name, names) else [name]
        if len(names) > MOST_CHARACTERS:
            raise Refusal(f"it holds more than {MOST_CHARACTERS} characters")
    if filled:
        shares = [share for share in shares if share in filled or starts[share] or not share.score_sets]
    if len(names) < 2:
        return {NO_ONE: shares}
    found: dict[str, list[Share]] = {name: [] for name in names}
    for name, share in with_owners(shares, names, starts, single):
        found.setdefault(name, []).append(share)
    return found
