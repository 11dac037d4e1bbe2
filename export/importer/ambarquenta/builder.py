"""Builds an Ambarquenta character in the order in which the rules depend on each other."""

import re
from collections.abc import Sequence

from export.importer.ambarquenta.abilities import read_abilities
from export.importer.ambarquenta.attributes import NAMES, Reading, read_attributes, read_people, readings, stated_people
from export.importer.ambarquenta.belongings import read_belongings
from export.importer.ambarquenta.harm import add_injury, marked_points, points_from_rest, points_in_passing
from export.importer.ambarquenta.identity import read_occupations, read_purse, read_size, unlabelled_age
from export.importer.ambarquenta.skills import compare_totals, read_skills
from export.importer.ambarquenta.vocabulary import TRACKS, VOCABULARY
from export.importer.contents import Contents, Entry, Fact
from export.importer.draft import Draft
from export.importer.plain_game import held
from export.importer.values import fill_inputs, fill_results, with_unlabelled
from export.importer.vocabulary import Label
from export.importer.words import key_of
from model.ambarquenta import attributes, combat, derived, follow, money, origin, size
from model.fields import Cell
from model.sheet import Sheet

# These have steps of their own.
OWN_STEPS = {*NAMES, origin.people.key, size.height_in.key, size.weight_lb.key, money.money.key}
MOST_ATTEMPTS = 8
# Readings whose merits lie closer than this are all tried, and so are others where more totals than this disagree.
CLOSE, MOST_DISAGREEING = 2, 0.2


def list_of(entry: Entry) -> str:
    """The family of its heading, unless its name plainly belongs to another."""
    family = VOCABULARY.family(entry.list)
    names = VOCABULARY.names(entry.text)
    families = [
        VOCABULARY.family(key)
        for key, name in names.items()
        if key in VOCABULARY.lists and key != "injuries" and not name.is_weak
    ]
    is_at_home = not families or family in map(VOCABULARY.family, names) or family in ("injuries", TRACKS)
    return (
        family
        if is_at_home or (family == "skills" and entry.cells) or (family == "belongings" and families[0] == "skills")
        else families[0]
    )


def with_defence(facts: Sequence[Fact]) -> list[Fact]:
    """Def is Deftness, unless that is also there under another name, or further up."""
    own = [fact for fact in facts if fact.label.key == attributes.deftness.key]
    first = min(
        own, key=lambda fact: (key_of(fact.wording) == "def", -len(fact.table.rows) if fact.table else 0), default=None
    )
    is_defence = [
        fact
        for fact in own
        if first
        and key_of(fact.wording) == "def"
        and fact.place
        and first.place
        and (fact.table is not first.table or fact.wording != first.wording)
        and fact.place.tab is first.place.tab
    ]
    return [fact._replace(label=Label(combat.defence.key)) if fact in is_defence else fact for fact in facts]


def attempt(start: Draft, reading: Reading, contents: Contents) -> Draft:
    """The whole character under one reading of its people and attributes."""
    draft, facts = start.fork(), contents.facts
    lists: dict[str, list[Entry]] = {family: [] for family in ("abilities", "skills", "belongings", "injuries", TRACKS)}
    for entry in contents.entries:
        lists[list_of(entry)].append(entry)
    read_people(draft, reading, facts)
    read_abilities(draft, held(lists["abilities"], draft))
    read_size(draft, facts, contents.scraps)
    read_attributes(draft, reading, facts)
    read_occupations(draft, facts)
    totals = read_skills(
        draft,
        [entry for entry in lists["skills"] if entry.list != "spells"]
        + held([entry for entry in lists["skills"] if entry.list == "spells"], draft),
    )
    read_belongings(draft, held(lists["belongings"], draft))
    for entry in lists["injuries"]:
        add_injury(draft, entry)
    stated = {fact.label.key for fact in facts if VOCABULARY.field(fact.label) is not None}
    fill_inputs(
        draft,
        [
            fact
            for fact in (
                *points_from_rest(facts),
                *points_in_passing(draft, contents.scraps, stated),
                *marked_points(draft, lists[TRACKS]),
            )
            if fact.label.key not in stated
        ],
    )
    draft.document = follow.with_free_rows(start.blank, draft.sheet, follow.with_package_choices(draft.document))
    compare_totals(draft, totals)
    fill_results(draft, [fact for fact in facts if fact.label.key not in OWN_STEPS])
    for fact in [fact for fact in facts if fact.label.key == "thresholds"][:1]:
        for field, number in zip(
            derived.injury_thresholds, re.findall(r"\d{1,3}", fact.value.partition("(")[0]), strict=False
        ):
            draft.expect(Cell(field), int(number), fact.place)
    return draft


def merit(draft: Draft, reading: Reading) -> float:
    is_spent = draft.sheet[attributes.points_left] == 0
    return (
        reading.merit
        + 2 * draft.agreeing()
        - len(draft.comparisons)
        + (1 if is_spent and not (reading.basic and reading.total) else 0)
    )


def build(draft: Draft, contents: Contents) -> Draft:
    """Where many totals disagree, the reading is what is wrong, so others are tried before the sheet is blamed."""
    facts = with_defence(with_unlabelled(draft, contents.facts, contents.scraps))
    facts += unlabelled_age(facts, contents.scraps)
    contents = contents._replace(facts=facts)
    # Without an age the character counts as a grown adult, whatever its people.
    draft.set(origin.age, 0)
    fill_inputs(draft, [fact for fact in facts if fact.label.key not in OWN_STEPS])
    read_purse(draft, facts)
    candidates = readings(draft, facts)
    tried: list[tuple[Reading, Draft]] = []
    for reading in candidates[:MOST_ATTEMPTS]:
        if tried:
            best_reading, best = tried[0]
            disagreeing = len(best.comparisons) - best.agreeing()
            is_sound = disagreeing <= MOST_DISAGREEING * len(best.comparisons)
            is_proven = disagreeing == 0 and len(best.comparisons) > 15 and reading.people == best_reading.people
            if is_proven or (is_sound and reading.merit < best_reading.merit - CLOSE):
                continue
        tried.append((reading, attempt(draft, reading, contents)))
        tried.sort(key=lambda pair: -merit(pair[1], pair[0]))
    return chosen(draft, tried, candidates, contents)


def chosen(
    start: Draft, tried: Sequence[tuple[Reading, Draft]], candidates: Sequence[Reading], contents: Contents
) -> Draft:
    """The best attempt, with a question wherever another did as well."""
    reading, best = tried[0]
    top = merit(best, reading)
    beaten = [other for other, draft in tried if merit(draft, other) < top - 0.5]
    rivals = [other for other, _ in tried if other not in beaten]
    rivals += [other for other in candidates[MOST_ATTEMPTS:] if other.merit >= reading.merit]
    asked, answered = start.fork(), reading
    peoples = list(dict.fromkeys(other.people for other in rivals))
    if len(peoples) > 1 and (fact := stated_people(contents.facts)):
        text = f"It can mean several peoples; {reading.people} was taken."
        answered = answered._replace(people=asked.ask(fact.place, fact.value, text, {name: name for name in peoples}))
    lone = reading.basic or reading.total
    if any(
        other.basic is reading.total
        and other.total is reading.basic
        or (other.basic or other.total) is lone
        and bool(other.basic) != bool(reading.basic)
        and not (other.basic and other.total)
        for other, draft in tried
        if merit(draft, other) > top - CLOSE and not (reading.basic and reading.total) and lone
    ):
        answers = {"basic": "They are basic scores", "total": "They are totals"}
        first = "basic" if reading.basic else "total"
        text = f"These may be basic or total scores; they were taken as {first} scores."
        if asked.ask(next(iter(lone.values())).place, "Attributes", text, {first: answers[first], **answers}) != first:
            answered = answered._replace(basic=reading.total, total=reading.basic)
    return attempt(asked, answered, contents) if len(asked.questions) > len(start.questions) else best
