"""The people and the attributes: which column is basic and which the total shows in basic + people = total."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from export.importer.ambarquenta.peoples import PEOPLES, peoples_in
from export.importer.ambarquenta.vocabulary import VOCABULARY
from export.importer.building.contents import roles_by_heads
from export.importer.building.draft import Draft
from export.importer.building.records import Fact
from export.importer.building.values import ask_about_others
from export.importer.language.words import tidy
from export.importer.tables import IGNORE
from model.engine.fields import Cell
from model.engine.numbers import rounded
from model.engine.sheet import Sheet
from model.games.ambarquenta import homemade, optional_rules
from model.games.ambarquenta.character import attributes, origin
from model.games.ambarquenta.character.attributes import PRIMARY

NAMES = {attribute.total.key: name for name, attribute in PRIMARY.items()}
HIGHEST_SCORE, LARGEST_ADJUSTMENT, MOST_SCORE_COLUMNS = 40, 15, 6
# How much a head speaks for its column being the basic and the total score, in rows that add up.
HEAD_VOTES = {"basic": (4, -4), "total": (-4, 4), "current": (-2, 2), "max": (-1, -2), "": (0, 0), "value": (0, 0)}
OTHER_HEAD, CHOSEN_VOTES = (-5, -5), {"basic": (100, -100), "total": (-100, 100)}
# What a row counts for in which total - basic is the people's adjustment, in which both are 0, and in which it is not.
ADDS_UP, BOTH_NONE, DIFFERS = 1, 0.25, -0.75
# One figure of each attribute, by the attribute's name.
Column = Mapping[str, Fact]
NO_COLUMN: Column = {}


class Columns(NamedTuple):
    scores: Sequence[Column]
    adjustments: Sequence[Column]

    def adjustment(self, name: str) -> int:
        return sum(rounded(column[name].value) for column in self.adjustments if name in column)


class Reading(NamedTuple):
    people: str
    basic: Column
    total: Column
    # Whether the optional adjustments for women apply.
    is_adjusted_for_sex: bool
    # How well the heads and the sums within the table support it.
    merit: float

    @property
    def only_column(self) -> Column:
        """Empty where it has both."""
        return {} if self.basic and self.total else self.basic or self.total


def role_of(column: Column) -> str:
    """A head may stand over only the first of several blocks."""
    roles = Counter(fact.label.role for fact in column.values() if fact.label.role)
    return next((role for role, count in roles.most_common() if count * 3 >= len(column)), "")


def columns_of(facts: Sequence[Fact]) -> Columns:
    """Each attribute's first figures make one column, its second another, and so on for each time that it is shown."""
    own = [fact for fact in facts if fact.key in NAMES and fact.is_number and fact.table]
    sizes = Counter(fact.table for fact in own)
    filled = {table: sorted({fact.column for fact in own if fact.table is table}) for table in sizes}
    columns: dict[object, dict[str, Fact]] = {}
    showings: dict[object, dict[object, int]] = {}
    for fact in sorted(own, key=lambda fact: (fact.doubt, sizes[fact.table] < 3)):
        assert fact.table
        earlier = showings.setdefault((fact.table.tab, fact.key), {})
        showing = earlier.setdefault(fact.showing, len(earlier))
        position = filled[fact.table].index(fact.column)
        columns.setdefault((fact.table.tab, showing, position, fact.figure), {})[NAMES[fact.key]] = fact
    scores, adjustments = [], []
    for column in columns.values():
        numbers = [fact.value for fact in column.values()]
        if sum(VOCABULARY.least_score <= number <= HIGHEST_SCORE for number in numbers) * 2 > len(numbers):
            scores.append(column)
        elif role_of(column) != IGNORE and max(map(abs, numbers)) <= LARGEST_ADJUSTMENT:
            adjustments.append(column)
    return Columns(scores[:MOST_SCORE_COLUMNS], adjustments)


def votes(column: Column) -> tuple[int, int]:
    for fact in column.values():
        chosen = fact.table.chosen_roles.get(fact.column, "") if fact.table and fact.figure == 0 else ""
        return CHOSEN_VOTES.get(chosen) or HEAD_VOTES.get(role_of(column), OTHER_HEAD)
    return 0, 0


def merit(people: str, basic: Column, total: Column, columns: Columns) -> float:
    """Each attribute that it covers counts most. Other things being equal, a lone column has the totals."""
    found = votes(basic)[0] + votes(total)[1] + 2 * len(basic.keys() | total.keys()) + (0.1 if total else 0)
    row = origin.book.entries.get(people.lower())
    if row is None:
        return found
    for name in basic.keys() & total.keys():
        difference = total[name].value - basic[name].value
        if difference == row[name.lower()]:
            found += ADDS_UP if difference else BOTH_NONE
        elif not difference or difference != columns.adjustment(name):
            found += DIFFERS
    stated = ({name: fact.value for name, fact in column.items()} for column in columns.adjustments)
    return found + max((sum(row[name.lower()] == own.get(name, 0) for name in PRIMARY) for own in stated), default=0)


def stated_people(facts: Sequence[Fact]) -> Fact | None:
    """Race and Culture may each say a part of it."""
    own = sorted((fact for fact in facts if fact.key == origin.people.key), key=lambda fact: fact.doubt)
    exact = [fact for fact in own if PEOPLES.exact(fact.value) or fact.place is None]
    if exact or not own:
        return exact[0] if exact else None
    return own[0]._replace(value=" ".join(dict.fromkeys(tidy(fact.value) for fact in own)))


def readings(draft: Draft, facts: Sequence[Fact]) -> list[Reading]:
    """The ways to read the people and the attributes, the likeliest first."""
    columns, fact = columns_of(facts), stated_people(facts)
    peoples = (peoples_in(fact.value) or [tidy(fact.value)[:60]]) if fact else [origin.COMMON]
    pairs = list(permutations([*columns.scores, NO_COLUMN], 2)) or [(NO_COLUMN, NO_COLUMN)]
    found = [
        Reading(people, basic, total, False, merit(people, basic, total, columns))
        for people in peoples
        for basic, total in pairs
    ]
    if draft.sheet[origin.female]:
        found += [reading._replace(is_adjusted_for_sex=True, merit=reading.merit - 0.2) for reading in found]
    return sorted(found, key=lambda reading: -reading.merit)


def read_people(draft: Draft, reading: Reading, facts: Sequence[Fact]) -> None:
    draft.set(optional_rules.women_adjusted, reading.is_adjusted_for_sex)
    fact = stated_people(facts)
    if fact is None:
        return
    if reading.people.lower() not in origin.book.entries:
        row = {"name": origin.people.parse(reading.people)}
        for name in reading.basic.keys() & reading.total.keys():
            row[name.lower()] = max(-99, min(rounded(reading.total[name].value - reading.basic[name].value), 99))
        draft.document = draft.document.with_added(homemade.peoples, row)
        draft.ask(fact.place, reading.people, "This people is not in the book; it is kept as a home-made one.")
    draft.take(origin.people, fact, reading.people)
    named = (other for other in facts if other.key == fact.key and peoples_in(other.value))
    ask_about_others(draft, fact, [other for other in named if reading.people not in peoples_in(other.value)])


def basics_for(sheet: Sheet, name: str, total: int) -> list[int]:
    """Every basic score that gives the total. A Hobbit's Strength has several, as it never falls below half (p. 30)."""
    attribute = PRIMARY[name]
    if name != "Strength" or sheet[origin.race] != "Hobbit":
        return [total - sheet[attribute.people] - sheet[attribute.sex] - sheet[attribute.other]]
    candidates = range(min(total + 8, 30), 2, -1)
    trials = {basic: sheet.after(sheet.document.with_values({attribute.basic: basic})) for basic in candidates}
    fitting = [basic for basic, trial in trials.items() if trial[attribute.total] == total]
    return sorted(fitting, key=lambda basic: trials[basic][attributes.points_left] != 0) or [total]


def read_total(draft: Draft, sheet: Sheet, name: str, total: Fact) -> None:
    attribute, fitting = PRIMARY[name], basics_for(sheet, name, rounded(total.value))
    if (basic := draft.parsed(attribute.basic, fitting[0], total.place)) is not None:
        draft.set(attribute.basic, basic)
        draft.note_taken(attribute.total, total.labelled(total.key), total.value)
    if len(fitting) > 1:
        draft.remark(total.place, name, f"Several basic scores give this total; {fitting[0]} was taken.")


def compare_total(draft: Draft, name: str, basic: Fact, total: Fact | None, columns: Columns) -> None:
    """A difference that the sheet's own adjustments explain is the character's."""
    attribute, adjusted = PRIMARY[name], basic.value + columns.adjustment(name)
    has_misc = len(columns.adjustments) > 1 and any(
        name in own and role_of(own) == "misc" for own in columns.adjustments
    )
    misc = rounded(adjusted - draft.sheet[attribute.total])
    if 0 < abs(misc) < 10 and (total.value == adjusted if total else has_misc):
        draft.set(attribute.misc, misc)
        draft.remark(
            basic.place, name, f"Your sheet adds {misc:+} that the rules do not explain; it is kept under Misc."
        )
    elif total:
        draft.expect(Cell(attribute.total), total.value, total.place)


def ask_about_other_showings(draft: Draft, reading: Reading, columns: Columns) -> None:
    used = {fact.showing for column in (reading.basic, reading.total) for fact in column.values()}
    for column in (column for column in columns.scores if role_of(column) in ("", "value", "basic", "total")):
        for name, fact in column.items():
            basic, total = draft.sheet[PRIMARY[name].basic], draft.sheet[PRIMARY[name].total]
            if fact.showing not in used and fact.value not in (basic, total):
                draft.ask(fact.place, fact.wording, f"It says {fact.value} here, but {total} was taken from elsewhere.")
                draft.keep(fact.place, f"{fact.wording}: {fact.value}")


def note_roles(draft: Draft, reading: Reading) -> None:
    for role, column in (("basic", reading.basic), ("total", reading.total)):
        for fact in (fact for fact in column.values() if fact.figure == 0):
            roles = draft.roles.get(fact.table) or roles_by_heads(fact.table, VOCABULARY)
            draft.roles[fact.table] = {at: "" if own == role else own for at, own in roles.items()} | {
                fact.column: role
            }


def read_attributes(draft: Draft, reading: Reading, facts: Sequence[Fact]) -> None:
    basics, totals, columns, before = dict(reading.basic), dict(reading.total), columns_of(facts), draft.sheet
    for fact in (fact for fact in facts if fact.key in NAMES and fact.place is None and fact.is_number):
        (basics if fact.label.role == "basic" else totals)[NAMES[fact.key]] = fact
    places = {NAMES[fact.key]: fact.place for fact in facts if fact.key in NAMES}
    # Strength comes last, since the points that are left tell a Hobbit's.
    for name in sorted(PRIMARY, key=lambda name: name == "Strength"):
        if name in basics:
            draft.take(PRIMARY[name].basic, basics[name].labelled(basics[name].key, "basic"))
        elif name in totals:
            read_total(draft, draft.sheet if name == "Strength" else before, name, totals[name])
        elif name in places:
            draft.ask(places[name], name, "Neither a basic nor a total score was found; it has its starting value.")
    for name, basic in basics.items():
        compare_total(draft, name, basic, totals.get(name), columns)
    ask_about_other_showings(draft, reading, columns)
    note_roles(draft, reading)
