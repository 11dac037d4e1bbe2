"""Puts the facts of an old sheet into a game's fields, and works stated results back to their inputs."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from export.importer.contents import Fact, Scrap
from export.importer.draft import Draft
from export.importer.figures import is_figure
from export.importer.vocabulary import Label, Vocabulary
from export.importer.words import BRACKETS, capitalised, key_of, tidy, words_of
from model.fields import Cell, Field
from model.kinds import Choice, Numeric, Refusal
from model.numbers import Number, figure

# How many texts at the top of a sheet may say who the character is without a label.
MOST_TITLES = 12
HEADLINE = re.compile(r"^Re:|campaign|thread|posted|post by", re.IGNORECASE)
NAME = re.compile(
    r"[^\W\d_a-z][\w'’.-]*(?:,? (?:[^\W\d_a-z][\w'’.-]*|of|the|son|daughter|from|[a-z]{2}))*|[a-zà-ÿ]+(?: [a-zà-ÿ]+)?"
)
PLAYED_BY = re.compile(r"[Pp]layed by (\w+(?: [A-Z][a-z]+)?)")
TITLE_PARTS = re.compile(r" [-–—|/~·] |[^\w\s,.’\'-]|,(?! (?:son|daughter))|['’]s (?=[Ss]heet|[Cc]haracter)")


def doubt(fact: Fact) -> tuple[bool, ...]:
    """Lowest for the showing of a value that is to be believed: typed, in view, and under a label written out."""
    if fact.place is None:
        return ()
    is_apart = fact.table is None or len(fact.table.rows) == 1
    return fact.place.tab.hidden, fact.place.is_formula, len(fact.wording) <= 3, is_apart


def shown(fact: Fact) -> str:
    return tidy(fact.value)[:40] if isinstance(fact.value, str) else figure(fact.value)


def best(facts: Sequence[Fact], draft: Draft) -> Fact | None:
    """Of several showings of one value, the likeliest. Another that disagrees raises a question."""
    first = min(facts, key=doubt, default=None)
    for other in facts:
        if first and first.place and key_of(shown(other)) not in key_of(shown(first)) and other.place != first.place:
            if doubt(other)[:2] == doubt(first)[:2] and key_of(shown(first)) not in key_of(shown(other)):
                draft.ask(
                    other.place,
                    other.wording,
                    f"It says {shown(other)} here but {shown(first)} at {first.place}, which was taken.",
                )
                draft.keep(other.place, f"{other.wording.rstrip(':')}: {other.value}")
    return first


def with_roles(facts: Sequence[Fact], vocabulary: Vocabulary) -> Iterator[Fact]:
    """Gives roles to figures without one: of two, the larger is the maximum; beside a maximum, one is current."""
    stated = {Label(key, role.replace("left", "current")) for key, role in (fact.label for fact in facts)}
    for (key, *_), group in groupby(
        facts,
        lambda fact: (
            fact.label.key,
            fact.table,
            fact.wording,
            fact.place and fact.table and fact.place.position[fact.table.is_across],
        ),
    ):
        row = list(group)
        bare = [fact for fact in row if fact.label.role in ("", "value")]
        yield from (fact for fact in row if fact not in bare)
        has_maximum = vocabulary.field(Label(key, "max")) is not None
        if (
            len(bare) > 1
            and (has_maximum or (len(bare) == len(row) == 2 and vocabulary.has_part(Label(key, "max"))))
            and vocabulary.is_numeric(key)
            and all(map(is_number, bare[:2]))
        ):
            lower, higher = sorted(bare[:2], key=lambda fact: fact.value)
            yield lower._replace(label=Label(key, "current"))
            yield higher._replace(label=Label(key, "max"))
        elif bare and has_maximum and stated & {Label(key, "max"), Label(key, "current")}:
            yield bare[0]._replace(label=Label(key, "current" if Label(key, "max") in stated else "max"))
        elif len(bare) > 1 and key.endswith("_1") and not vocabulary.fields[key].changes_in_play:
            # One label for a numbered row of fields, such as the hit dice.
            yield from (fact._replace(label=Label(f"{key[:-1]}{number}")) for number, fact in enumerate(bare, 1))
        elif vocabulary.is_numeric(key) and vocabulary.fields[key].changes_in_play and vocabulary.fields[key].is_input:
            yield from (fact for fact in bare if fact.figure == 0)
        else:
            yield from bare[:1] if vocabulary.is_numeric(key) else bare


def is_number(fact: Fact) -> bool:
    return not isinstance(fact.value, str)


def by_field(facts: Sequence[Fact], vocabulary: Vocabulary) -> dict[Field, list[Fact]]:
    """In the order of the rules."""
    found: dict[Field, list[Fact]] = {field: [] for field in vocabulary.fields.values()}
    settled = list(with_roles(facts, vocabulary))
    with_total = {fact.label.key for fact in settled if vocabulary.field(fact.label) is not None}
    for fact in settled:
        field = vocabulary.field(fact.label)
        # A lone figure under any head, or the maximum of a value that has no other, is the value.
        if (
            field is None
            and fact.label.role in ("basic", "max")
            and fact.label.key not in with_total
            and not vocabulary.has_part(fact.label)
        ):
            field = vocabulary.fields.get(fact.label.key)
        if field is not None:
            found[field].append(fact)
    return {field: facts for field, facts in found.items() if facts}


def latest(facts: Sequence[Fact], draft: Draft) -> Sequence[Fact]:
    """Several figures after one label are a record kept in play, which ends with the present one."""
    line = [fact for fact in facts if (fact.table, fact.wording) == (facts[0].table, facts[0].wording) and fact.table]
    if len({fact.column for fact in line}) < 2:
        return facts
    marked = [fact for fact in line if fact.label.role in ("current", "total")]
    last = (marked or line)[-1]
    if not marked and len({fact.value for fact in line}) > 1:
        figures = {shown(fact): fact for fact in (last, *reversed(line))}
        text = f"It has several figures; the last, {shown(last)}, was taken."
        last = figures[
            draft.ask(last.place, last.wording, text, {figure: f"Take {figure}" for figure in list(figures)[:4]})
        ]
    return [last, *(fact for fact in facts if fact not in line)]


def fill_input(draft: Draft, field: Field, facts: Sequence[Fact]) -> None:
    if field.kind.multiline:
        typed = [fact for fact in facts if fact.place is None] or facts
        draft.take(field, typed[0], "\n".join(dict.fromkeys(str(fact.value) for fact in typed)))
    elif (fact := best(latest(facts, draft) if field.changes_in_play else facts, draft)) and not (
        isinstance(fact.value, str) and draft.vocabulary.is_nothing(fact.value) and not field.kind.blank is False
    ):
        option = draft.vocabulary.option(field.key, fact.value) if isinstance(field.kind, Choice) else None
        if isinstance(field.kind, Choice) and field.kind.open and option is None:
            draft.remark(fact.place, fact.value, f"The book has no such {field.label.lower()}; it is kept as written.")
        elif option and len(words_of(fact.value)) > len(words_of(option)):
            draft.keep(fact.place, f"{field.label}: {fact.value}")
        is_name = field.key == "name" and str(fact.value).isupper()
        draft.take(field, fact, capitalised(fact.value) if is_name else option)


def work_back(draft: Draft, result: Field, source: Field, stated: Number) -> None:
    """Changes the input until the result is as stated, as far as it can be."""
    current = (
        draft.sheet[source.placeholder]
        if draft.sheet[source] == "" and source.placeholder is not None
        else draft.sheet[source] or 0
    )
    # A second step makes up for what a floor at 0 hid in the first.
    for direction in (1, -1):
        document, value = draft.document, current
        try:
            for _ in range(3):
                if difference := stated - draft.sheet[result]:
                    value += direction * difference
                    draft.set(source, source.parse(value))
        except Refusal:
            pass
        if draft.sheet[result] == stated:
            return
        draft.document = document


def fill_inputs(draft: Draft, facts: Sequence[Fact]) -> None:
    for field, showings in by_field(facts, draft.vocabulary).items():
        if field.is_input:
            fill_input(draft, field, showings)


def fill_results(draft: Draft, facts: Sequence[Fact]) -> None:
    """A stated result sets its input where the sheet does not give that; otherwise it is compared with the rules."""
    stated = by_field(facts, draft.vocabulary)
    for field, showings in stated.items():
        fact = min(showings, key=doubt)
        if field.is_input or not isinstance(field.kind, Numeric) or not is_number(fact):
            continue
        source = draft.vocabulary.source(field)
        if field.solve and not any(source in stated for source in field.sources):
            if (value := draft.parsed(field, fact.value, fact.place)) is not None:
                draft.document = field.solve(draft.document, value)
                draft.note_taken(field, fact, value)
        elif source is not None and source not in stated:
            work_back(draft, field, source, fact.value)
            draft.note_taken(field, fact, fact.value)
            if draft.sheet[field] != fact.value:
                draft.expect(Cell(field), fact.value, fact.place)
        else:
            draft.expect(Cell(field), fact.value, fact.place)


def titles(scraps: Sequence[Scrap]) -> list[Scrap]:
    return [scrap for scrap in scraps if len(scrap.text) < 300 and scrap.place and not scrap.place.tab.hidden][
        :MOST_TITLES
    ]


def descriptions(facts: Sequence[Fact], scraps: Sequence[Scrap]) -> list[Scrap]:
    """The texts that may say who the character is in passing, as in Male, 23 years, 189 lb."""
    keys = ("people", "culture", "class", "name", "appearance", "occupations", "background")
    own = [Scrap(fact.place, str(fact.value)) for key in keys for fact in facts if fact.label.key == key]
    return titles(own[:4]) + sorted(titles(scraps), key=lambda scrap: len(scrap.text) > 70)


def unlabelled_name(scraps: Sequence[Scrap], vocabulary: Vocabulary) -> Iterator[Fact]:
    """Texts at the top that could be a name, the likeliest first."""
    for place, text in sorted(titles(scraps), key=lambda scrap: bool(HEADLINE.search(scrap.text))):
        for part in TITLE_PARTS.split(text):
            words = set(words_of(part))
            is_other = any(
                vocabulary.option(key, part) and vocabulary.recognises(key, part) for key in vocabulary.options
            )
            is_title = any(
                key in key_of(part) for key in ("sheet", "campaign", "character", key_of(vocabulary.game.title))
            )
            if (
                0 < len(words) <= 6
                and NAME.fullmatch(part.strip())
                and not (is_other or is_title or re.search(r"[\d!?]", part) or text.startswith(f"{part}:"))
            ):
                if (
                    not vocabulary.label(part)
                    and not vocabulary.is_head(part)
                    and key_of(part) not in vocabulary.form_words
                ):
                    yield Fact(Label("name"), part.strip(), place, "Name")


def rows_from(name: Fact, facts: Sequence[Fact]) -> int:
    """How far a text stands from the first value of its tab."""
    rows = [fact.place.position[0] for fact in facts if fact.place and name.place and fact.place.tab is name.place.tab]
    if not (rows and name.place):
        return 99
    # Where there is a choice of two rows above, the upper is the name and the lower a description.
    return max(min(rows) - name.place.position[0] - 4, 0) + 2 * max(name.place.position[0] - min(rows), 0)


def with_unlabelled(draft: Draft, facts: Sequence[Fact], scraps: Sequence[Scrap]) -> list[Fact]:
    """A title may give the name, and a line such as Female Dwarf of Erebor the choices that have no label."""
    vocabulary, stated = draft.vocabulary, {fact.label.key for fact in facts}
    found = (
        []
        if "name" in stated
        else sorted(
            unlabelled_name(scraps, vocabulary), key=lambda name: (name.value.islower(), rows_from(name, facts))
        )[:1]
    )
    players = ((scrap, PLAYED_BY.search(scrap.text)) for scrap in titles(scraps) if "player" not in stated)
    found += [Fact(Label("player"), player[1], scrap.place, "Player") for scrap, player in players if player][:1]
    texts = descriptions([fact for fact in facts if fact.label.key != "name"], scraps)
    for key in vocabulary.identity:
        options = ((scrap, vocabulary.option_within(key, scrap.text)) for scrap in texts if key not in stated)
        found += [
            Fact(Label(key), option, scrap.place, vocabulary.fields[key].label) for scrap, option in options if option
        ][:1]
    for fact in found:
        draft.remark(fact.place, fact.value, f"It has no label, and was taken as the {fact.wording.lower()}.")
    return [*facts, *found]
