"""Builds an Ambarquenta character under each likely reading of its people and attributes, and keeps the best."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from export.importer.ambarquenta.abilities import read_abilities
from export.importer.ambarquenta.attributes import NAMES, Reading, read_attributes, read_people, readings, stated_people
from export.importer.ambarquenta.belongings import read_belongings
from export.importer.ambarquenta.harm import add_injury, read_points
from export.importer.ambarquenta.identity import age_and_size_in_passing, read_occupations, read_purse, read_size
from export.importer.ambarquenta.names import TRACKS
from export.importer.ambarquenta.skills import compare_total, read_skills
from export.importer.ambarquenta.vocabulary import VOCABULARY
from export.importer.building.draft import Draft
from export.importer.building.plain_game import held
from export.importer.building.records import Contents, Entry, Fact
from export.importer.building.titles import unlabelled, with_unlabelled
from export.importer.building.values import fill_inputs, fill_results
from export.importer.language.figures import figures_in
from export.importer.language.words import key_of
from model.engine.fields import Cell
from model.games.ambarquenta.character import attributes, derived, origin, size
from model.games.ambarquenta.equipment import money
from model.games.ambarquenta.play import combat

__all__ = ["VOCABULARY", "build"]

WITH_OWN_STEPS = {*NAMES, origin.people.key, size.height_in.key, size.weight_lb.key, money.money.key}
MOST_ATTEMPTS = 8
# Merits that lie closer than these are close, and the same.
CLOSE, SAME = 2, 0.5
# A reading is sound if no greater share of its totals disagrees, and proven if so many agree and none disagrees.
MOST_DISAGREEING, PROOF = 0.2, 16


class Attempt(NamedTuple):
    reading: Reading
    draft: Draft
    merit: float

    def makes_needless(self, other: Reading) -> bool:
        compared = len(self.draft.comparisons)
        disagreeing = compared - self.draft.agreeing
        is_proven = not disagreeing and compared >= PROOF and other.people == self.reading.people
        return is_proven or (disagreeing <= MOST_DISAGREEING * compared and other.merit < self.reading.merit - CLOSE)


def family_of(entry: Entry) -> str:
    """That of its heading, unless its name plainly belongs to another."""
    family, names = VOCABULARY.family(entry.list), VOCABULARY.names(entry.text)
    if family in ("injuries", TRACKS, *map(VOCABULARY.family, names)) or (family == "skills" and entry.cells):
        return family
    sure = [
        VOCABULARY.family(key) for key, name in names.items() if VOCABULARY.may_be_counted(key) and not name.is_weak
    ]
    # Among the weapons, a skill without a figure is that of a weapon.
    is_detail = family == "belongings" and sure[:1] == ["skills"] and (entry.cells or not figures_in(entry.text))
    return sure[0] if sure and not is_detail else family


def with_defence(facts: Sequence[Fact]) -> list[Fact]:
    """Def is Deftness, unless that is on the same tab under another name, or in a longer table."""
    own = [fact for fact in facts if fact.key == attributes.deftness.key and fact.table]
    own.sort(key=lambda fact: (key_of(fact.wording) == "def", -len(fact.table.rows) if fact.table else 0))
    tabs = {fact.showing: fact.table.tab for fact in own if fact.table}
    others = {showing for showing, tab in tabs.items() if showing != own[0].showing and tab is tabs[own[0].showing]}
    return [
        fact.labelled(combat.defence.key) if fact.showing in others and key_of(fact.wording) == "def" else fact
        for fact in facts
    ]


def compare_thresholds(draft: Draft, facts: Sequence[Fact]) -> None:
    for fact in [fact for fact in facts if fact.key == "thresholds"][:1]:
        numbers = re.findall(r"\d{1,3}", fact.value.partition("(")[0])
        for field, number in zip(derived.injury_thresholds, numbers, strict=False):
            draft.expect(Cell(field), int(number), fact.place)


def attempt(start: Draft, reading: Reading, contents: Contents) -> Attempt:
    """The whole character, in the order in which the rules depend on each other."""
    draft, (facts, entries, scraps) = start.fork(), contents
    lists: dict[str, list[Entry]] = {family: [] for family in ("abilities", "skills", "belongings", "injuries", TRACKS)}
    for entry in entries:
        lists[family_of(entry)].append(entry)
    read_people(draft, reading, facts)
    read_abilities(draft, list(held(draft, lists["abilities"])))
    read_size(draft, facts)
    read_attributes(draft, reading, facts)
    spells = held(draft, [entry for entry in lists["skills"] if entry.list == "spells"])
    with_totals = read_skills(draft, [*(entry for entry in lists["skills"] if entry.list != "spells"), *spells])
    read_belongings(draft, list(held(draft, lists["belongings"])))
    for entry in lists["injuries"]:
        add_injury(draft, entry)
    read_points(draft, facts, scraps, lists[TRACKS])
    read_occupations(draft, facts)
    sheet = draft.sheet
    for cell, skill in with_totals:
        compare_total(draft, sheet, cell, skill)
    fill_results(draft, [fact for fact in facts if fact.key not in WITH_OWN_STEPS])
    compare_thresholds(draft, facts)
    # Basic scores that spend exactly the points of a new character are seldom chance.
    is_spent = bool(reading.only_column) and draft.sheet[attributes.points_left] == 0
    return Attempt(reading, draft, reading.merit + 2 * draft.agreeing - len(draft.comparisons) + is_spent)


def answered(draft: Draft, attempts: Sequence[Attempt], untried: Sequence[Reading], facts: Sequence[Fact]) -> Reading:
    """The best reading, after a question wherever another did as well."""
    reading, _, top = attempts[0]
    rivals = [other for other, _, merit in attempts if merit >= top - SAME]
    peoples = {
        other.people: other.people for other in (*rivals, *(other for other in untried if other.merit >= reading.merit))
    }
    if len(peoples) > 1 and (fact := stated_people(facts)):
        text = f"It can mean several peoples; {reading.people} was taken."
        reading = reading._replace(people=draft.ask(fact.place, fact.value, text, peoples))
    close = (other for other, _, merit in attempts if merit > top - CLOSE)
    if reading.only_column and any((other.basic, other.total) == (reading.total, reading.basic) for other in close):
        taken, other = ("basic", "total") if reading.basic else ("total", "basic")
        answers = {role: f"They are {role} scores" for role in (taken, other)}
        text = f"These may be basic or total scores; they were taken as {taken} scores."
        if draft.ask(next(iter(reading.only_column.values())).place, "Attributes", text, answers) == other:
            reading = reading._replace(basic=reading.total, total=reading.basic)
    return reading


def build(draft: Draft, contents: Contents) -> Draft:
    """Where many totals disagree, the reading is what is wrong, so others are tried before the sheet is blamed."""
    stated, _, scraps = contents
    in_passing = (*unlabelled(stated, scraps, VOCABULARY), *age_and_size_in_passing(stated, scraps))
    facts = with_defence(with_unlabelled(draft, stated, in_passing))
    contents = contents._replace(facts=facts)
    # Without an age the character counts as a grown adult, whatever its people.
    draft.set(origin.age, 0)
    fill_inputs(draft, [fact for fact in facts if fact.key not in WITH_OWN_STEPS])
    read_purse(draft, facts)
    candidates = readings(draft, facts)
    attempts: list[Attempt] = []
    for reading in candidates[:MOST_ATTEMPTS]:
        if not (attempts and attempts[0].makes_needless(reading)):
            attempts.append(attempt(draft, reading, contents))
            attempts.sort(key=lambda tried: -tried.merit)
    asked = draft.fork()
    reading = answered(asked, attempts, candidates[MOST_ATTEMPTS:], facts)
    if reading != attempts[0].reading:
        return attempt(asked, reading, contents).draft
    best = attempts[0].draft
    best.questions[: len(draft.questions)] = asked.questions
    return best
