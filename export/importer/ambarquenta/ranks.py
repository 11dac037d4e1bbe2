"""Tells ranks from totals by the rules: a total less its ranks is what the attributes and abilities give (p. 75)."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from export.importer.ambarquenta.skill_names import Skill, Stated, role_of_word
from export.importer.ambarquenta.vocabulary import VOCABULARY
from export.importer.building.draft import Draft
from export.importer.building.records import Roles, text_at
from export.importer.language.figures import FILLED_PIPS, Figure, figures_in, is_figure, tick_in
from export.importer.language.words import tidy
from export.importer.layout.grid import value_at
from export.importer.tables import IGNORE, NAME, NOTE, Table
from export.spreadsheets.grid import Place
from model.games.ambarquenta.character import magic, skills

RANKS, TOTAL, STAGE = "ranks", "total", "stage"
# Few characters have more ranks than the first, and none more than the second.
USUAL_RANKS, MOST_RANKS = 10, 20
WORST_UNTRAINED = -8
# Where more rows than this have a total but no ranks, they are untrained rather than forgotten.
MOST_FORGOTTEN = 3
MOST_SERIES = 24
# What a head adds to the merit of a reading, where one in which every row adds up has 1.
HEAD_MERITS, OTHER_HEAD, CHOSEN = {RANKS: 0.6, TOTAL: 0.3}, -0.5, 100
# Two readings whose merits lie closer than the first are both possible, and none is below the second.
CLOSE, LEAST_MERIT = 0.2, -0.9
# Run | 90 ft is a pace.
MEASURE = re.compile(r"\d ?(?:ft|feet|yards?|yds?|m|lbs?|kg)\b")


class Series(NamedTuple):
    """One figure of each row, by the row's number: a column, a part of each of its cells, or a sum of columns."""

    columns: tuple[int, ...]
    role: str
    figures: Mapping[int, Stated]
    is_chosen: bool = False

    def number(self, row: int) -> int:
        return self.figures[row].number if row in self.figures else 0


class Base(NamedTuple):
    """A total without its ranks, and what takes their place while there are none."""

    total: int
    untrained: int


NO_SERIES = Series((), "", {})


def bases_of(draft: Draft, found: Iterable[Skill]) -> dict[str, Base]:
    """Worked out on a trial sheet that has each of the skills without ranks."""
    known = {skill.name: skill.list for skill in found if skill.found}
    ranks_fields = {skills.table: skills.table["rank_bonus"], magic.table: magic.table["held"]}
    names = {table: [name for name, key in known.items() if key == table.key][:1000] for table in ranks_fields}
    document = draft.document
    for table, own in names.items():
        document = document.with_rows(table, [{"name": name} for name in own])
    sheet, bases = draft.sheet.after(document), {}
    for table, own in names.items():
        for row, name in enumerate(own):
            untrained = sheet.get(ranks_fields[table], row)
            bases[name] = Base(sheet.get(table["total"], row) - untrained, untrained)
    return bases


def figures_of(skill: Skill) -> Iterator[tuple[int, Sequence[Figure], Place | None]]:
    """The column, the figures and the place of the name's cell, and of each cell beside it."""
    entry = skill.entry
    yield (
        entry.table.name_column if entry.table else 0,
        [figure for figure in skill.figures if figure.role in ("", RANKS, TOTAL)],
        entry.place,
    )
    for column, place in entry.cells.items():
        if is_figure(value_at(place)) and not MEASURE.search(text_at(place)):
            yield column, figures_in(value_at(place), role_of_word), place
        elif (
            place.value in tuple(FILLED_PIPS)
            and entry.table
            and any(is_figure(at.value) for at in entry.table.column(column))
        ):
            # Among rows of pips, one alone is no tick.
            yield column, [Figure(1)], place


def tagged(skill: Skill, role: str) -> Stated | None:
    """A figure that its own words explain, as in rank 7."""
    found = (
        Stated(figure.whole, place)
        for _, figures, place in figures_of(skill)
        for figure in figures
        if (figure.role or skill.role) == role
    )
    return next(found, None)


def column_series(found: Sequence[Skill], roles: Roles, chosen: Roles) -> Iterator[Series]:
    """A head says nothing about a column that has two figures in a cell."""
    parts: dict[tuple[int, int], dict[int, Stated]] = {}
    for row, skill in enumerate(found):
        if skill.role not in (RANKS, TOTAL):
            for column, figures, place in figures_of(skill):
                for index, figure in enumerate(figure for figure in figures if figure.role not in (RANKS, TOTAL)):
                    parts.setdefault((column, index), {})[row] = Stated(figure.whole, place)
    for (column, index), stated in sorted(parts.items()):
        is_headed = column in chosen or ((column, 1) not in parts and roles.get(column) != NAME)
        if chosen.get(column) not in (IGNORE, NOTE):
            yield Series((column,), roles.get(column, "") if is_headed else "", stated, column in chosen and not index)


def with_sum_of_stages(series: Sequence[Series]) -> Iterator[Series]:
    """The column that adds up the stages of a character's life holds the ranks, though its head may say Total."""
    stages = [stage for stage in series if stage.role == STAGE]
    # A stage under a head of its own has a few ranks in some rows.
    rows = max((len(other.figures) for other in series), default=0)
    sparse = (other for other in series if not other.role and len(other.figures) < 0.8 * rows)
    stages += [other for other in sparse if all(0 <= other.number(row) <= USUAL_RANKS for row in other.figures)]
    stages = stages if len(stages) > 1 or any(stage.role for stage in stages) else []
    places = {row: stated.place for stage in stages for row, stated in stage.figures.items()}
    sums = {row: Stated(sum(stage.number(row) for stage in stages), place) for row, place in places.items()}
    for other in series:
        equal = sum(row in other.figures and other.number(row) == stated.number for row, stated in sums.items())
        is_their_sum = other.role in ("", TOTAL) and not other.is_chosen and equal * 3 > len(sums) * 2
        yield other._replace(role=RANKS) if is_their_sum else other
    if stages:
        yield Series(tuple(stage.columns[0] for stage in stages), "sum", sums, any(stage.is_chosen for stage in stages))


def series_in(table: Table | None, found: Sequence[Skill], roles: Roles) -> list[Series]:
    series = list(
        with_sum_of_stages(list(column_series(found, roles, table.chosen_roles if table else {}))[:MOST_SERIES])
    )
    start = table.name_column if table else 0
    ticks = [[at for at, place in skill.entry.cells.items() if at > start and tick_in(place.value)] for skill in found]
    if len(columns := sorted({column for own in ticks for column in own})) > 1:
        counts = {row: Stated(len(own), found[row].entry.place) for row, own in enumerate(ticks)}
        series.append(Series(tuple(columns), RANKS, counts))
    in_words = {row: stated for row, skill in enumerate(found) if (stated := tagged(skill, RANKS))}
    return [*series, Series((), RANKS, in_words)] if len(in_words) * 2 > len(found) else series


def head_merit(series: Series, wanted: str) -> float:
    role = RANKS if series.role == "sum" else series.role
    if series.is_chosen:
        return CHOSEN if role == wanted else -CHOSEN
    if role == wanted:
        return HEAD_MERITS[role] / (2 if series.role == "sum" else 1)
    return OTHER_HEAD if role else 0


def share(count: float, rows: Collection[int]) -> float:
    return count / max(len(rows), 1)


def merit_as_ranks(numbers: Collection[int]) -> float:
    odd = sum(1 if not WORST_UNTRAINED <= number <= MOST_RANKS else 0.6 * (number > USUAL_RANKS) for number in numbers)
    return (0.3 if any(number > 0 for number in numbers) else -0.2) - 1.5 * share(odd, numbers)


def merit_as_totals(total: Series, ranks: Series, bases: Mapping[int, Base]) -> float:
    implied = {row: total.number(row) - bases[row].total for row in total.figures if row in bases}
    if ranks is NO_SERIES:
        possible = sum(0 < gap <= USUAL_RANKS + 2 or gap == bases[row].untrained for row, gap in implied.items())
        return 1.4 * share(possible, implied) - 1
    misses = Counter(gap - (max(ranks.number(row), 0) or bases[row].untrained) for row, gap in implied.items())
    # Totals that are all off by the same amount still show which columns belong together.
    steady = max(misses.values()) if len(implied) > 2 else 0
    return share(max(misses[0], 0.6 * steady), implied) - 0.25


def merit(ranks: Series, total: Series, found: Sequence[Skill], bases: Mapping[int, Base]) -> float:
    """How well one series does as the ranks and another as the totals. Either may be missing."""
    score = (
        head_merit(ranks, RANKS) + head_merit(total, TOTAL) + 0.5 * share(len({*ranks.figures, *total.figures}), bases)
    )
    if ranks is not NO_SERIES:
        score += merit_as_ranks([ranks.number(row) for row in ranks.figures if row in bases])
        # A language is mostly given by its ranks (p. 99).
        score += 0.3 if all(skill.is_language for skill in found) else 0
    return score + (merit_as_totals(total, ranks, bases) if total is not NO_SERIES else 0)


def likeliest(
    draft: Draft, found: Sequence[Skill], series: Sequence[Series], bases: Mapping[int, Base]
) -> tuple[Series, Series]:
    """The series of the ranks and that of the totals. A lone one that could be either raises a question."""
    pairs = [(ranks, total) for ranks, total in permutations([*series, NO_SERIES], 2) if len(total.columns) <= 1]
    ranks, total = max(pairs, key=lambda pair: merit(pair[0], pair[1], found, bases), default=(NO_SERIES, NO_SERIES))
    best = merit(ranks, total, found, bases)
    if not pairs or best < LEAST_MERIT:
        return NO_SERIES, NO_SERIES
    lone, taken, other = (ranks, RANKS, TOTAL) if total is NO_SERIES else (total, TOTAL, RANKS)
    could_be_other = lone.role == other or best - merit(total, ranks, found, bases) < CLOSE
    if NO_SERIES in (ranks, total) and len(lone.columns) <= 1 and could_be_other:
        words = {RANKS: "ranks", TOTAL: "totals"}
        subject = ", ".join(skill.name for skill in found[:3]) + ("…" if len(found) > 3 else "")
        text = f"The figures beside these may be ranks or totals; they were taken as {words[taken]}."
        if (
            draft.ask(found[0].entry.place, subject, text, {role: f"They are {words[role]}" for role in (taken, other)})
            == other
        ):
            return total, ranks
    return ranks, total


def ask_if_no_number(draft: Draft, skill: Skill, ranks: Series) -> None:
    for place in (skill.entry.cells[column] for column in ranks.columns[:1] if column in skill.entry.cells):
        text = tidy(place.value)
        if (
            len(text) > 1
            and tick_in(place.value) is None
            and not (VOCABULARY.is_nothing(text) or VOCABULARY.is_head(text))
        ):
            draft.ask(place, skill.name, f"“{text[:40]}” is no number of ranks.")


def with_figures(skill: Skill, ranks: Stated | None, total: Stated | None, base: Base | None) -> Skill:
    bare = [figure.whole for figure in skill.figures if not figure.role]
    if not (ranks or total or skill.entry.cells) and bare:
        # A row that is written differently from the rest of its table.
        is_total = base is not None and bare[0] > max(base.total, USUAL_RANKS if skill.is_language else 0)
        ranks, total = (None, Stated(bare[0], skill.entry.place)) if is_total else (Stated(bare[0], None), None)
    ranks, total = tagged(skill, RANKS) or ranks, tagged(skill, TOTAL) or total
    # The book has the untrained penalty written in the column for ranks (p. 75).
    return replace(skill, ranks=max(0, min(ranks.number, 99)) if ranks else None, total=total)


def stated_bases(series: Sequence[Series], total: Series, bases: Mapping[int, Base]) -> Series:
    """The column of totals without ranks, if the sheet has one. It may count an edge that the rules leave out."""
    for other in series:
        agreeing = sum(row in other.figures and other.number(row) == base.total for row, base in bases.items())
        if other is not total and agreeing * 3 > len(bases) * 2:
            return other
    return NO_SERIES


def with_ranks(
    draft: Draft, table: Table | None, found: Sequence[Skill], roles: Roles, all_bases: Mapping[str, Base]
) -> Iterator[Skill]:
    """The skills of one table, each with its ranks as they are stated or follow from its total."""
    languages = {row for row, skill in enumerate(found) if skill.is_language}
    telling = set(range(len(found))) - (languages if len(languages) * 2 <= len(found) else set())
    series = series_in(table, found, roles)
    bases = {row: all_bases[found[row].name] for row in telling if found[row].name in all_bases}
    ranks, total = likeliest(draft, found, series, bases)
    unused = {column: "" if role in (RANKS, TOTAL) else role for column, role in roles.items()}
    draft.roles[table] = (
        unused
        | dict.fromkeys(ranks.columns, STAGE if ranks.role == "sum" else RANKS)
        | dict.fromkeys(total.columns, TOTAL)
    )
    languages_have_ranks = all(total.number(row) <= USUAL_RANKS for row in languages)
    blank_is_untrained = bool(ranks.figures) and len(total.figures.keys() - ranks.figures.keys()) > MOST_FORGOTTEN
    miscs = [other for other in series if other.role == "misc" and other not in (ranks, total)]
    own_bases = stated_bases(series, total, bases)
    for row, written in enumerate(found):
        base = all_bases.get(written.name)
        skill = with_figures(written, ranks.figures.get(row), total.figures.get(row), base)
        skill = replace(skill, misc=sum(misc.number(row) for misc in miscs))
        if skill.ranks is None:
            ask_if_no_number(draft, skill, ranks)
            if skill.total and skill.is_language and languages_have_ranks:
                skill = replace(skill, ranks=max(0, min(skill.total.number, 99)), total=None)
            elif blank_is_untrained and not skill.is_language:
                skill = replace(skill, ranks=0)
            elif skill.total and row in own_bases.figures and skill.total.number > own_bases.number(row):
                skill = replace(skill, ranks=min(skill.total.number - own_bases.number(row), 99))
            elif skill.total and base:
                skill = replace(skill, ranks=max(0, min(skill.total.number - base.total, 99)), is_worked_back=True)
        yield skill
