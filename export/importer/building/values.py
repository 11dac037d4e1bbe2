"""Puts the facts of an old sheet into a game's fields, and works stated results back to their inputs."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from export.importer.building.draft import Draft
from export.importer.building.records import Fact
from export.importer.language.meanings import as_term
from export.importer.language.terms import SHORT, Label
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import capitalised, key_of, tidy, words_of
from model.engine.fields import Cell, Field
from model.engine.numbers import Number, figure
from model.engine.refusal import Refusal
from model.engine.value_types import Choice, Flag, Numeric

MOST_ANSWERS = 4


def shown(fact: Fact) -> str:
    return figure(fact.value) if fact.is_number else tidy(fact.value)[:40]


def likeliest(facts: Sequence[Fact]) -> Fact:
    """Of equally good showings of one value, that in a cell of its own, under a full label, and among others."""
    return min(
        facts,
        key=lambda fact: (
            fact.doubt,
            fact.place == fact.label_place,
            len(fact.wording) <= SHORT,
            not fact.table or len(fact.table.rows) == 1,
        ),
    )


def ask_about_others(draft: Draft, taken: Fact, facts: Sequence[Fact]) -> None:
    for other in facts:
        shorter, longer = sorted((key_of(shown(taken)), key_of(shown(other))), key=len)
        is_same = taken.value == other.value if taken.is_number and other.is_number else shorter in longer
        if taken.place and other.place != taken.place and other.doubt == taken.doubt and not is_same:
            text = f"It says {shown(other)} here but {shown(taken)} at {taken.place}, which was taken."
            draft.ask(other.place, other.wording, text)
            draft.keep(other.place, f"{as_term(other.wording)}: {other.value}")


def given_roles(bare: Sequence[Fact], stated: Collection[Label], vocabulary: Vocabulary) -> Iterator[Fact]:
    """Of two bare figures after a label, the larger is the maximum; beside a maximum, one is current."""
    key = bare[0].key
    maximum, current = Label(key, "max"), Label(key, "current")
    has_maximum = vocabulary.field(maximum) is not None
    is_pair = len(bare) > 1 and bare[0].is_number and bare[1].is_number
    may_be_of_a_track = len(bare) == 2 and maximum in vocabulary.parts and {maximum, current}.isdisjoint(stated)
    if is_pair and (has_maximum or may_be_of_a_track):
        lower, higher = sorted(bare[:2], key=lambda fact: fact.value)
        yield from (lower._replace(label=current), higher._replace(label=maximum))
    elif has_maximum and {maximum, current, Label(key, "left")}.intersection(stated):
        yield bare[0]._replace(label=current if maximum in stated else maximum)
    elif vocabulary.fields[key].changes_in_play and vocabulary.fields[key].is_input:
        yield from (fact for fact in bare if fact.figure == 0)
    elif key.endswith("_1"):
        # One label for a numbered row of fields, such as the hit dice.
        yield from (fact.labelled(f"{key[:-1]}{number}") for number, fact in enumerate(bare, 1))
    else:
        yield bare[0]


def is_misheaded(fact: Fact, vocabulary: Vocabulary) -> bool:
    """Whether the only figure of a value is that value, whatever its head. A present figure is also the full one."""
    if fact.label.role == "current":
        return fact.key in vocabulary.sources
    return fact.label.role != "tick" and vocabulary.field(fact.label) is None and fact.label not in vocabulary.parts


def with_roles(facts: Sequence[Fact], vocabulary: Vocabulary) -> Iterator[Fact]:
    stated = {fact.label for fact in facts}
    counts = Counter(fact.key for fact in facts)
    for (key, *_), group in groupby(facts, lambda fact: fact.showing):
        bare = []
        for fact in group:
            if counts[key] == 1 and is_misheaded(fact, vocabulary):
                yield fact.labelled(key)
            elif vocabulary.is_numeric(key) and fact.label.role in ("", "value"):
                bare.append(fact)
            else:
                yield fact
        yield from given_roles(bare, stated, vocabulary) if bare else ()


def by_field(facts: Sequence[Fact], vocabulary: Vocabulary) -> dict[Field, list[Fact]]:
    """In the order of the rules."""
    found: dict[Field, list[Fact]] = {field: [] for field in vocabulary.fields.values()}
    settled = list(with_roles(facts, vocabulary))
    with_total = {fact.key for fact in settled if vocabulary.field(fact.label) is not None}
    for fact in settled:
        # A value that has only a basic figure or a maximum has that figure.
        is_lone = (
            fact.label.role in ("basic", "max") and fact.key not in with_total and fact.label not in vocabulary.parts
        )
        if (field := vocabulary.field(Label(fact.key) if is_lone else fact.label)) is not None:
            found[field].append(fact)
    return {field: own for field, own in found.items() if own}


def latest(draft: Draft, facts: Sequence[Fact]) -> Sequence[Fact]:
    """Several figures after one label are a record kept in play, which ends with the present one."""
    if present := {fact.showing: fact for fact in facts if fact.label.role == "current"}:
        return list(present.values())
    line = [fact for fact in facts if fact.table and (fact.table, fact.wording) == (facts[0].table, facts[0].wording)]
    if len({fact.column for fact in line}) < 2:
        return facts
    headed = [fact for fact in line if fact.label.role]
    # After a count, a further amount is what it is worth.
    last = min(headed, key=lambda fact: fact.label.role != "value") if headed else line[-1]
    are_numbers = all(fact.is_number for fact in line)
    # Along a row, a formula after a count is its worth instead.
    formulas = [fact for fact in line if fact.place and fact.place.is_formula and fact.table and fact.table.is_across]
    is_computed = formulas == line[-1:]
    if is_computed or (are_numbers and len(line) > 2 and line[-1].value == sum(fact.value for fact in line[:-1])):
        # The record ends with its own sum.
        return [line[-1], *(fact for fact in facts if fact not in line)]
    if not headed and are_numbers and min(fact.value for fact in line) < 0:
        # Gains and losses add up.
        last = last._replace(value=sum(fact.value for fact in line))
    figures = {shown(fact): fact for fact in (last, *reversed(headed or line))}
    if len(figures) > 1:
        answers = {number: f"Take {number}" for number in list(figures)[:MOST_ANSWERS]}
        text = f"It has several figures; {shown(last)} was taken as the present one."
        last = figures[draft.ask(last.place, last.wording, text, answers)]
    return [last, *(fact for fact in facts if fact not in line)]


def fill_choice(draft: Draft, field: Field, fact: Fact) -> None:
    option = draft.vocabulary.option(field.key, fact.value)
    if option is None and getattr(field.value_type, "open", False):
        draft.remark(fact.place, fact.value, f"The book has no such {field.label.lower()}; it is kept as written.")
    elif option and len(words_of(fact.value)) > len(words_of(option)):
        draft.keep(fact.place, f"{field.label}: {fact.value}")
    draft.take(field, fact, option)


def fill_input(draft: Draft, field: Field, facts: Sequence[Fact]) -> None:
    if field.value_type.multiline:
        draft.take(field, facts[0], "\n".join(dict.fromkeys(str(fact.value) for fact in facts)))
        return
    facts = latest(draft, facts) if field.changes_in_play else facts
    fact = likeliest(facts)
    ask_about_others(draft, fact, facts)
    is_nothing = not fact.is_number and draft.vocabulary.is_nothing(fact.value)
    if is_nothing and not (isinstance(field.value_type, Flag) or draft.vocabulary.option(field.key, fact.value)):
        return
    if isinstance(field.value_type, Choice):
        fill_choice(draft, field, fact)
    else:
        draft.take(field, fact, capitalised(fact.value) if field.key == "name" and fact.value.isupper() else None)


def fill_inputs(draft: Draft, facts: Sequence[Fact]) -> None:
    for field, showings in by_field(facts, draft.vocabulary).items():
        if field.is_input:
            fill_input(draft, field, showings)


def work_back(draft: Draft, result: Field, source: Field, stated: Number) -> None:
    """Changes the input until the result is as stated, if it can be."""
    start = draft.sheet[source] or 0
    if draft.sheet[source] == "" and source.placeholder is not None:
        start = draft.sheet[source.placeholder]
    for direction in (1, -1):
        document, value = draft.document, start
        with suppress(Refusal):
            # Further steps make up for what a floor at 0 hid in the first.
            for _ in range(3):
                if difference := stated - draft.sheet[result]:
                    value += direction * difference
                    draft.set(source, source.parse(value))
        if draft.sheet[result] == stated:
            return
        draft.document = document


def fill_results(draft: Draft, facts: Sequence[Fact]) -> None:
    """A stated result sets its input where the sheet does not give that; otherwise it is compared with the rules."""
    stated = by_field(facts, draft.vocabulary)
    for field, showings in stated.items():
        fact, source = likeliest(showings), draft.vocabulary.sources.get(field.key)
        if field.is_input or not isinstance(field.value_type, Numeric):
            continue
        if not fact.is_number:
            draft.keep(fact.place, f"{field.label}: {fact.value}")
            continue
        if field.solve and not any(other in stated for other in field.sources):
            if (value := draft.parsed(field, fact.value, fact.place)) is not None:
                draft.document = field.solve(draft.sheet, 0, value)
                draft.note_taken(field, fact, value)
            continue
        if source is not None and source not in stated:
            work_back(draft, field, source, fact.value)
            draft.note_taken(field, fact, fact.value)
            if draft.sheet[field] == fact.value:
                continue
        draft.expect(Cell(field), fact.value, fact.place)
