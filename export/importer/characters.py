"""Tells the characters of one file apart, and gives each its own cells."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise, takewhile
from statistics import median_low
from typing import NamedTuple

from export.importer.cells import RIGHT, UP, Grid, Meaning
from export.importer.contents import Fact, contents_of
from export.importer.figures import whole_in
from export.importer.finding import is_named_for_rules, tables_in
from export.importer.tables import Table
from export.importer.vocabulary import VALUES, Label, Vocabulary
from export.importer.words import key_of, tidy, words_of
from export.spreadsheets.grid import Position
from model.kinds import Refusal

MOST_CHARACTERS = 200
NO_ONE = ""
# Where each character's cells begin, with its name.
Starts = Mapping[Position, str]


class Share(NamedTuple):
    """One character's cells of one tab, and the tables in them."""

    grid: Grid
    tables: Sequence[Table]


def values_on(share: Share, vocabulary: Vocabulary) -> Sequence[Fact]:
    return contents_of([table for table in share.tables if table.kind == VALUES], vocabulary).facts


def score_sets(facts: Sequence[Fact], vocabulary: Vocabulary) -> int:
    """How often the game's scores are given."""
    showings = {(fact.label.key, fact.table) for fact in facts if fact.table and len(fact.table.rows) < 2}
    counts = Counter(key for key, _ in showings)
    rows = {
        (fact.label.key, fact.place.position[fact.table.is_across])
        for fact in facts
        if fact.table and fact.place and len(fact.table.rows) > 1
    }
    counts.update(key for key, _ in rows)
    return median_low(counts[key] for key in vocabulary.signature)


def is_blank(facts: Sequence[Fact], vocabulary: Vocabulary) -> bool:
    """A blank form often shows the same starting number for every score."""
    scores = {
        fact.label.key: fact.value for fact in reversed(facts) if fact.label.key in vocabulary.signature and fact.value
    }
    is_named = any(fact.label.key == "name" for fact in facts)
    numbers = {score for key, score in scores.items() if vocabulary.is_numeric(key)}
    return len(scores) * 2 <= len(vocabulary.signature) or (len(numbers) == 1 and not is_named)


def is_a_name(meaning: Meaning) -> bool:
    return meaning.is_text and not meaning.is_term


def names_over_scores(view: Grid, column: int, vocabulary: Vocabulary) -> Starts:
    """The names in a table that has one line of labels, and a line of values for each character."""
    rows = {
        meaning.labels[0].key: row for row in reversed(view.columns[column]) if (meaning := view[row, column]).labels
    }
    scores = [row for key, row in rows.items() if key in vocabulary.signature and vocabulary.is_numeric(key)]
    if len(scores) * 2 <= len(vocabulary.signature):
        return {}
    above = [row for row in view.rows if row < min(scores) and row not in rows.values()]
    # Where there are two, the plain Name is the player's.
    named = sorted(
        (row for row in view.columns[column] if Label("name") in view[row, column].labels),
        key=lambda row: key_of(view.text((row, column))) == "name",
    )
    for row in named[:1] or above[:-6:-1]:
        names = list(
            takewhile(
                lambda at: (
                    is_a_name(view[at])
                    or (named and view[at].is_form and not view[at].labels and view.text(at).isalpha())
                ),
                view.walk((row, column), RIGHT),
            )
        )
        stretches = pairwise([*(name[1] for name in names), names[-1][1] + 8] if names else ())

        def has_scores(start: int, end: int) -> bool:
            figures = (
                [whole_in(view.value((score, at))) or 0 for at in view.rows[score] if start <= at < end]
                for score in scores
            )
            return sum(max(numbers, default=0) >= vocabulary.least_score for numbers in figures) * 2 > len(scores)

        starts = [start for start, end in stretches if has_scores(start, end)]
        choices = [(key, line) for key, line in rows.items() if key in vocabulary.options and key != "sex"]
        chosen = [
            start for start in starts for key, line in choices if vocabulary.option(key, view.text((line, start)))
        ]
        has_heads = any(view[min(scores) - 1, start].is_form for start in starts)
        if len(starts) > 1 and (len(set(chosen)) > 1 or (not choices and "name" in rows and not has_heads)):
            return {view.place((row, start)).position: tidy(view.value((row, start))) for start in starts}
    return {}


def names_of_forms(grid: Grid, facts: Sequence[Fact], vocabulary: Vocabulary) -> Starts:
    """The names on a tab that has a whole form for each character: by a label, or as the title over each people."""
    starts: dict[Position, str] = {}
    for fact in facts:
        if fact.label.key == "name" and fact.table and fact.place:
            row = next(row for row in fact.table.rows if fact.place in (row.place, *row.cells.values()))
            starts[min(row.place.position, fact.place.position)] = tidy(fact.value)
    choices = [fact for fact in facts if fact.label.key in vocabulary.options and fact.table and fact.place]
    if len(starts) < 2 and sum(fact.label == choices[0].label for fact in choices) < 2:
        return {}
    for fact in choices if len(starts) < 2 else ():
        if fact.label.key == choices[0].label.key and fact.table and fact.place:
            over = islice(grid.walk((fact.place.position[0], fact.table.area.left), UP), 4)
            starts |= {
                title: tidy(grid.value(title)) for title in islice((at for at in over if is_a_name(grid[at])), 1)
            }
    return starts if len(set(starts.values())) > 1 else {}


def several_on(share: Share, facts: Sequence[Fact], vocabulary: Vocabulary) -> Starts:
    for view in (share.grid, share.grid.turned):
        for column in {column for (_, column), meaning in view.meanings.items() if meaning.labels}:
            if starts := names_over_scores(view, column, vocabulary):
                return starts
    return names_of_forms(share.grid, facts, vocabulary) if score_sets(facts, vocabulary) > 1 else {}


def owner_named(text: str, names: Sequence[str]) -> str | None:
    """The one character that has this name, or a name that begins with these words."""
    words = words_of(text)
    same = [name for name in names if words_of(name) == words]
    alike = same or [name for name in names if words and words_of(name)[: len(words)] == words]
    return alike[0] if len(alike) == 1 else None


def shared_out(grid: Grid, starts: Starts) -> Iterator[tuple[str, Grid]]:
    """Names side by side own the columns beneath them; a name alone in its row owns that row and those that follow."""
    owners: dict[Position, str | None] = {}
    first = [position for position in sorted(starts) if position[0] == min(starts)[0]]
    columns = first if len(first) > 1 else []
    owner: str | None = None
    named_rows = sorted({row for row, _ in starts})
    is_roster = sum(after - before == 1 for before, after in pairwise(named_rows)) * 2 > len(named_rows) - 1 > 0
    for row, filled in grid.rows.items():
        named = [(row, column) for column in filled if (row, column) in starts]
        if len({starts[position] for position in named}) > 1:
            columns, owner = named, None
            # A further head after the names, such as Best, is no one's.
            others = (at for at in grid.walk(named[-1], RIGHT) if grid[at].is_text and not grid[named[-1]].is_term)
            columns += islice(others, 1)
        elif named and not (columns and named[0][1] >= columns[0][1]):
            columns, owner = [], starts[named[0]]
        elif is_roster:
            owner = NO_ONE if any(grid[row, column].is_figure for column in filled) else None
        for column in filled:
            index = bisect_right(columns, column, key=lambda position: position[1])
            owners[row, column] = starts.get(columns[index - 1], NO_ONE) if index else owner
    for name in dict.fromkeys(starts.values()):
        own = (at for at in grid.meanings if owners[at] in (name, None))
        # The names have done their work, and would only stand between the labels and the values.
        yield name, grid.only(at for at in own if at not in starts or grid[at].is_term)


def characters_in(grids: Sequence[Grid], vocabulary: Vocabulary) -> dict[str, list[Share]]:
    """Each character's shares, under its name. One alone has all that is not a blank form, under no name."""
    shares = [Share(grid, tables_in(grid, vocabulary)) for grid in grids]
    facts = {share.grid: values_on(share, vocabulary) for share in shares}
    starts = {share.grid: dict(several_on(share, facts[share.grid], vocabulary)) for share in shares}
    filled = [grid for grid in grids if not is_blank(facts[grid], vocabulary) and not starts[grid]]
    filled = [grid for grid in filled if not is_named_for_rules(grid.tab, vocabulary)] or filled
    stated = {grid: tidy(fact.value) for grid in filled for fact in reversed(facts[grid]) if fact.label.key == "name"}
    for grid in filled if not stated else ():
        # A tab may bear its character's name. One that only repeats another tab has formulas.
        if any(
            fact.label.key in vocabulary.options and fact.place and not fact.place.is_formula for fact in facts[grid]
        ):
            stated[grid] = grid.tab.name
    names: list[str] = []
    for name in (name for grid in grids for name in [*starts[grid].values(), *filter(None, [stated.get(grid)])]):
        if not any(owner_named(name, [other]) or owner_named(other, [name]) for other in names):
            names.append(name)
        if len(names) > MOST_CHARACTERS:
            raise Refusal(f"it holds more than {MOST_CHARACTERS} characters")
    shares = [
        share
        for share in shares
        if not filled
        or share.grid in filled
        or starts[share.grid]
        or not score_sets(facts[share.grid], vocabulary)
        or is_named_for_rules(share.grid.tab, vocabulary)
        and len(names) < 2
    ]
    if len(names) < 2:
        return {"": shares}
    found: dict[str, list[Share]] = {name: [] for name in names}
    owner = names[0]
    for share in shares:
        grid = share.grid
        texts = (
            (at, grid.text(at)) for at, meaning in grid.meanings.items() if is_a_name(meaning) and grid not in stated
        )
        mentions = {at: name for at, text in texts if len(text) < 60 and (name := owner_named(text, names))}
        is_of_forms = any(grid[at].is_term for at in starts[grid])
        own_starts = {at: owner_named(name, names) or name for at, name in starts[grid].items()}
        own_starts = own_starts if is_of_forms else mentions | own_starts
        if len(set(own_starts.values())) > 1:
            for name, part in shared_out(grid, own_starts):
                found.setdefault(name, []).append(Share(part, tables_in(part, vocabulary)))
            continue
        by_tab = [
            name
            for name in names
            if words_of(name)[0] in (word.removesuffix("s") for word in words_of(grid.tab.name))
            or words_of(name)[0] in words_of(grid.tab.name)
        ]
        own = stated.get(grid, "")
        owner = (
            owner_named(own, names)
            or next((name for name in names if owner_named(name, [own])), None)
            or next(iter([*by_tab, *mentions.values()]), owner)
        )
        found[owner].append(share)
    return found
