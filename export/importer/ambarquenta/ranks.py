"""Tells ranks from totals by the rules: a total less its ranks is what the attributes and abilities give (p. 75)."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from export.importer.ambarquenta.vocabulary import VOCABULARY
from export.importer.cells import value_at
from export.importer.contents import Entry, text_at
from export.importer.draft import Draft
from export.importer.figures import Figure, figures_in, is_figure, tick_in, whole_in
from export.importer.tables import IGNORE, NOTE, Table
from export.importer.words import tidy
from export.spreadsheets.grid import Place
from model.ambarquenta import magic, skills

# Few characters have more ranks than the first, and none more than the second.
USUAL_RANKS, MOST_RANKS = 10, 20
WORST_UNTRAINED = -8
# Where more rows than this have a total but no ranks, they are untrained rather than forgotten.
MOST_FORGOTTEN = 3
# What a head adds to the merit of a reading, where one in which every row adds up has 1.
RANKS_HEAD, TOTAL_HEAD, OTHER_HEAD, CHOSEN = 0.6, 0.3, -0.5, 100
# Two readings whose merits lie closer than this are both possible.
CLOSE = 0.2


class Stated(NamedTuple):
    number: int
    place: Place | None


@dataclass(frozen=True)
class Skill:
    """A skill, an Art or a spell."""

    entry: Entry
    list: str
    name: str
    specialties: Sequence[str]
    # The figures that share a cell with the name.
    figures: Sequence[Figure]
    # What the name's own words say that the figure beside it is.
    role: str
    is_known: bool
    is_guess: bool
    family_indent: int
    ranks: int | None = None
    total: Stated | None = None
    misc: int = 0
    is_worked_back: bool = False


class Series(NamedTuple):
    """One figure of each row, by the row's number: a column, a part of each of its cells, or a sum of columns."""

    columns: tuple[int, ...]
    role: str
    figures: Mapping[int, Stated]
    is_chosen: bool = False


class Base(NamedTuple):
    """A total without its ranks, and what takes their place while there are none."""

    total: int
    untrained: int


NO_SERIES = Series((), "", {})


def bases_of(draft: Draft, found: Sequence[Skill]) -> dict[str, Base]:
    bases, document = {}, draft.document
    names = {
        table: list(dict.fromkeys(skill.name for skill in found if skill.list == table.key and skill.is_known))[:1000]
        for table in (skills.table, magic.table)
    }
    for table, own in names.items():
        document = document.with_rows(table, [{"name": name} for name in own])
    sheet = draft.sheet.after(document)
    for table, own in names.items():
        for row, name in enumerate(own):
            counted = sheet.get(table["rank_bonus" if table is skills.table else "held"], row)
            bases[name] = Base(sheet.get(table["total"], row) - counted, counted)
    return bases


def role_of_word(word: str) -> str:
    return VOCABULARY.role("skills", word)


def is_skill_figure(place: Place) -> bool:
    """Run | 90 ft is a pace."""
    return is_figure(value_at(place)) and not re.search(r"\d ?(?:ft|feet|yards?|yds?|m|lbs?|kg)\b", text_at(place))


def series_in(table: Table | None, found: Sequence[Skill], roles: Mapping[int, str]) -> list[Series]:
    name_column = table.name_column if table else 0
    parts: dict[tuple[int, int], dict[int, Stated]] = {}
    for number, skill in enumerate(found):
        cells = {
            column: (figures_in(value_at(place), role_of_word), place)
            for column, place in skill.entry.cells.items()
            if is_skill_figure(place)
        }
        for column, (figures, place) in {name_column: (skill.figures, skill.entry.place), **cells}.items():
            for index, figure in enumerate(
                figure
                for figure in figures
                if figure.role not in ("ranks", "total") and not (figure.role and column == name_column)
            ):
                if skill.role not in ("ranks", "total"):
                    parts.setdefault((column, index), {})[number] = Stated(figure.whole, place)
    chosen = table.chosen_roles if table else {}
    with_two = {column for column, index in parts if index}
    series = [
        Series(
            (column,),
            "" if column in with_two and column not in chosen else roles.get(column, "").replace("name", ""),
            figures,
            column in chosen and not index,
        )
        for (column, index), figures in sorted(parts.items())
        if chosen.get(column) not in (IGNORE, NOTE)
    ]
    stages = [each for each in series if each.role == "stage"]
    if stages:
        sums = {
            number: Stated(
                sum(stage.figures[number].number for stage in stages if number in stage.figures),
                found[number].entry.place,
            )
            for stage in stages
            for number in stage.figures
        }
        for index, other in enumerate(series):
            # The column that adds up the stages holds the ranks, though its head may say Total.
            equal = sum(
                number in other.figures and other.figures[number].number == stated.number
                for number, stated in sums.items()
            )
            if other.role in ("", "total") and not other.is_chosen and equal * 3 > len(sums) * 2:
                series[index] = other._replace(role="ranks")
        series.append(
            Series(tuple(stage.columns[0] for stage in stages), "sum", sums, any(stage.is_chosen for stage in stages))
        )
    ticked = {
        column
        for skill in found
        for column, place in skill.entry.cells.items()
        if tick_in(place.value) and column > name_column
    }
    if len(ticked) > 1:
        counts = {
            number: sum(bool(tick_in(place.value)) for column, place in skill.entry.cells.items() if column in ticked)
            for number, skill in enumerate(found)
        }
        series.append(
            Series(
                tuple(sorted(ticked)),
                "ranks",
                {number: Stated(count, found[number].entry.place) for number, count in counts.items()},
            )
        )
    return series


def head_merit(series: Series, wanted: str) -> float:
    if series.is_chosen:
        return CHOSEN if series.role in (wanted, "sum" if wanted == "ranks" else wanted) else -CHOSEN
    if series.role == wanted:
        return RANKS_HEAD if wanted == "ranks" else TOTAL_HEAD
    if series.role == "sum" and wanted == "ranks":
        return RANKS_HEAD / 2
    return OTHER_HEAD if series.role else 0


def share(count: float, rows: Sequence[object]) -> float:
    return count / max(len(rows), 1)


def merit(ranks: Series, total: Series, bases: Mapping[int, Base]) -> float:
    """How well one series does as the ranks and another as the totals. Either may be missing."""
    rank_rows, total_rows = [n for n in ranks.figures if n in bases], [n for n in total.figures if n in bases]
    numbers = [ranks.figures[number].number for number in rank_rows]
    score = head_merit(ranks, "ranks") + head_merit(total, "total")
    if ranks.figures:
        odd = sum(
            1 if not WORST_UNTRAINED <= number <= MOST_RANKS else 0.6 if number > USUAL_RANKS else 0
            for number in numbers
        )
        score += 0.3 - 1.5 * share(odd, numbers) - (0 if any(number > 0 for number in numbers) else 0.5)
    implied = {number: total.figures[number].number - bases[number].total for number in total_rows}
    if ranks.figures and total.figures:
        held = {number: max(ranks.figures[number].number, 0) if number in ranks.figures else 0 for number in total_rows}
        misses = Counter(implied[number] - (held[number] or bases[number].untrained) for number in total_rows)
        # Totals that are all off by the same amount still show which columns belong together.
        steady = max(misses.values(), default=0) if len(total_rows) > 2 else 0
        score += share(max(misses[0], 0.6 * steady), total_rows) - 0.25
    elif total.figures:
        possible = sum(0 < gap <= USUAL_RANKS + 2 or gap == bases[number].untrained for number, gap in implied.items())
        score += 1.4 * share(possible, total_rows) - 1
    covered = ranks.figures.keys() | total.figures.keys()
    return score + 0.5 * share(len(covered), list(bases))


def likeliest(
    draft: Draft, table: Table | None, found: Sequence[Skill], series: Sequence[Series], bases: Mapping[int, Base]
) -> tuple[Series, Series]:
    """The series of the ranks and that of the totals."""
    pairs = [
        (ranks, total)
        for ranks, total in product([*series, NO_SERIES], repeat=2)
        if ranks is not total and not (len(total.columns) > 1)
    ]
    # A language is mostly given by its ranks (p. 99).
    spoken = 0.3 if all(skill.name.startswith("Language") for skill in found) else 0
    merits = [merit(ranks, total, bases) + (spoken if ranks.figures else 0) for ranks, total in pairs]
    ranked = sorted(range(len(pairs)), key=lambda index: -merits[index])
    if not ranked or merits[ranked[0]] < -0.9:
        return NO_SERIES, NO_SERIES
    ranks, total = pairs[ranked[0]]
    swapped = [index for index in ranked if pairs[index][0] is total and pairs[index][1] is ranks]
    only = ranks if ranks.figures else total
    is_against_head = only.role in ("ranks", "total") and only.role != ("ranks" if ranks.figures else "total")
    if (
        not (ranks.figures and total.figures)
        and swapped
        and (merits[ranked[0]] - merits[swapped[0]] < CLOSE or is_against_head)
    ):
        words = {"ranks": "They are ranks", "total": "They are totals"}
        first = "ranks" if ranks.figures else "total"
        text = (
            f"The figures beside these may be ranks or totals; they were taken as {first.replace('total', 'totals')}."
        )
        subject = ", ".join(skill.name for skill in found[:3]) + ("…" if len(found) > 3 else "")
        if draft.ask(found[0].entry.place, subject, text, {first: words[first], **words}) != first:
            return total, ranks
    return ranks, total


def tagged(skill: Skill, role: str) -> Stated | None:
    """A figure that its own words explain, as in rank 7."""
    cells = [
        (figures_in(value_at(place), role_of_word), place)
        for place in skill.entry.cells.values()
        if is_figure(value_at(place))
    ]
    for figures, place in [(skill.figures, skill.entry.place), *cells]:
        for figure in figures:
            if (figure.role or skill.role) == role:
                return Stated(figure.whole, place)
    return None


def with_figures(
    skill: Skill, ranks: Stated | None, total: Stated | None, base: Base | None, spoken_as_ranks: bool
) -> Skill:
    ranks, total = tagged(skill, "ranks") or ranks, tagged(skill, "total") or total
    if ranks is None and total is not None and spoken_as_ranks and skill.name.startswith("Language"):
        ranks, total = total, None
    if ranks is not None:
        # The book has the untrained penalty written in the column for ranks (p. 75).
        return replace(skill, ranks=max(0, min(ranks.number, 99)), total=total)
    return replace(skill, total=total)


def worked_back(skill: Skill, base: Base | None) -> Skill:
    if skill.ranks is not None or skill.total is None or base is None:
        return skill
    return replace(skill, ranks=max(0, min(skill.total.number - base.total, 99)), is_worked_back=True)


def with_ranks(
    draft: Draft, groups: Mapping[Table | None, Sequence[Skill]], roles: Mapping[Table | None, Mapping[int, str]]
) -> Iterator[Skill]:
    all_bases = bases_of(draft, [skill for found in groups.values() for skill in found])
    for table, found in groups.items():
        series = series_in(table, found, roles[table])
        spoken = [number for number, skill in enumerate(found) if skill.name.startswith("Language")]
        bases = {
            number: all_bases[skill.name]
            for number, skill in enumerate(found)
            if skill.name in all_bases and (number not in spoken or len(spoken) * 2 > len(found))
        }
        has_tagged_ranks = sum(tagged(skill, "ranks") is not None for skill in found) * 2 > len(found)
        if has_tagged_ranks:
            series.append(
                Series(
                    (),
                    "ranks",
                    {number: stated for number, skill in enumerate(found) if (stated := tagged(skill, "ranks"))},
                )
            )
        ranks, total = likeliest(draft, table, found, series, bases)
        spoken_as_ranks = all(
            total.figures[number].number <= USUAL_RANKS for number in spoken if number in total.figures
        )
        blanks = len(total.figures.keys() - ranks.figures.keys())
        miscs = [each for each in series if each.role == "misc" and each is not ranks and each is not total]
        for number, skill in enumerate(found):
            base = all_bases.get(skill.name)
            own_ranks = ranks.figures.get(number)
            cell = skill.entry.cells.get(ranks.columns[0]) if len(ranks.columns) == 1 else None
            if (
                cell
                and own_ranks is None
                and not tagged(skill, "ranks")
                and tick_in(cell.value) is None
                and not VOCABULARY.is_nothing(str(cell.value))
                and not VOCABULARY.is_head(str(cell.value))
                and len(str(cell.value)) > 1
            ):
                draft.ask(cell, skill.name, f"“{tidy(cell.value)[:40]}” is no number of ranks.")
            own_total = total.figures.get(number)
            if (
                own_ranks is None
                and own_total is None
                and (bare := [figure for figure in skill.figures if not figure.role])
                and not skill.entry.cells
            ):
                # A row that is written differently from the rest of its table.
                stated = Stated(bare[0].whole, skill.entry.place)
                is_total = base is not None and stated.number > max(base.total, USUAL_RANKS if number in spoken else 0)
                own_ranks, own_total = (None, stated) if is_total else (stated, None)
            skill = with_figures(skill, own_ranks, own_total, base, spoken_as_ranks)
            misc = sum(each.figures[number].number for each in miscs if number in each.figures)
            if skill.ranks is None and blanks > MOST_FORGOTTEN and ranks.figures and number not in spoken:
                skill = replace(skill, ranks=0)
            yield worked_back(replace(skill, misc=misc), base)
        if table:
            unused = {column: "" if role in ("ranks", "total") else role for column, role in roles[table].items()}
            used = {column: "stage" if ranks.role == "sum" else "ranks" for column in ranks.columns} | dict.fromkeys(
                total.columns, "total"
            )
            draft.roles[table] = unused | used
