"""The age, the size, the purse and the occupations of an old sheet."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from export.importer.ambarquenta.names import names_of_kind
from export.importer.ambarquenta.vocabulary import COIN_KEYS, VOCABULARY
from export.importer.building.draft import Draft
from export.importer.building.records import Fact, Scrap
from export.importer.building.titles import descriptions
from export.importer.building.values import ask_about_others
from export.importer.language.terms import Label
from export.importer.language.words import Names, key_of, tidy, words_of
from model.engine.fields import Field
from model.engine.numbers import Number, rounded
from model.engine.refusal import Refusal
from model.games.ambarquenta.character import origin, size, skills
from model.games.ambarquenta.creation import consequences, occupations
from model.games.ambarquenta.equipment import money


class Measure(NamedTuple):
    field: Field
    # The people's average, and the size after abilities.
    usual: Field
    result: Field
    # The ways to write it with a unit, and the units that a bare number may be in. The book's come first.
    patterns: Sequence[str]
    units: Sequence[str]

    def written_in(self, text: str) -> str | None:
        found = (re.search(pattern, text, re.IGNORECASE) for pattern in self.patterns)
        return next((match[0].strip(" ,-").replace("#", " lb") for match in found if match), None)


HEIGHTS = (
    r"\d\d? ?(?:['’′`´]|ft\.?|feet|foot)[ ,-]*(?:and )?(?:\d\d?(?:[.,]\d|½)?(?! ?cm)(?!\d))?",
    r'(?<!\d)\d{2,3}(?:[.,]\d)? ?(?:in\b|inch\w*|["”″])',
    r"\d[.,]\d\d? ?m\b|\d ?m ?\d\d|\d{2,3}(?:[.,]\d)? ?cm",
)
WEIGHTS = (r"\d+ ?st(?:one)?\b(?: \d+)?|\d+(?:[.,]\d+)? ?(?:lbs?|pounds|#)", r"\d+(?:[.,]\d+)? ?(?:kg|kilos?)")
MEASURES = (
    Measure(size.height_in, size.average_height, size.height, HEIGHTS, ("in", "cm", "m", "ft")),
    Measure(size.weight_lb, size.rolled_weight, size.weight, WEIGHTS, ("lb", "kg")),
)
UNITS = names_of_kind("measure")
# A bare number must fit another unit so much better than the book's to be read in that.
CLEARLY_BETTER = 1.25
COUNT, COIN = r"(?P<count>\d[\d,]{0,12})", r"(?P<coin>[^\W\d_]+(?: (?!and\b)[^\W\d_]+)?)"
AGE = re.compile(r"\baged? (\d{1,4})\b|\b(\d{1,4})[ -](?:yrs?|years?(?! ago)|winters|summers|y/?o)\b", re.IGNORECASE)
OCCUPATIONS = Names((word, name) for name in occupations.PACKAGES for word in (name, *re.split(" or |/", name)))
LEVELS = re.compile("|".join(filter(None, occupations.LEVELS)), re.IGNORECASE)


def age_and_size_in_passing(facts: Sequence[Fact], scraps: Sequence[Scrap]) -> Iterator[Fact]:
    """Only from a text that lists at least two such things, since anyone can fall 20 feet."""
    for place, text in descriptions(facts, scraps):
        written = {measure.field: measure.written_in(text) for measure in MEASURES}
        written[origin.age] = next((age[1] or age[2] for age in AGE.finditer(text)), None)
        choices = [VOCABULARY.option_within(key, text) for key in VOCABULARY.identity if "," in text]
        if sum(map(bool, (*written.values(), *choices, Scrap(place, text) not in scraps))) > 1:
            yield from (Fact(Label(field.key), value, place, field.label) for field, value in written.items() if value)


def unit_of(fact: Fact) -> str | None:
    return next(filter(None, map(UNITS.exact, reversed(words_of(fact.wording)))), None)


def units_in(fact: Fact) -> set[str | None]:
    return set(map(UNITS.exact, words_of(f"{fact.wording} {fact.value}")))


def likeliest_unit(measure: Measure, number: str, usual: Number) -> str:
    misfits = {}
    for unit in measure.units:
        with suppress(Refusal):
            ratio = measure.field.parse(f"{number} {unit}") / usual
            misfits[unit] = max(ratio, 1 / ratio) * (1 if unit == measure.units[0] else CLEARLY_BETTER)
    return min(misfits, key=misfits.__getitem__, default=measure.units[0])


def read_measure(draft: Draft, measure: Measure, facts: Sequence[Fact]) -> None:
    """Feet and inches may each have a label, or stand together without their signs."""
    fact = min(facts, key=lambda fact: fact.doubt)
    inches = [other.value for other in facts if (unit_of(fact), unit_of(other)) == ("ft", "in")]
    text = re.sub(r"^(\d)[ -](\d\d?)$", r"\1'\2", " ".join([tidy(fact.value), *inches[:1]]))
    written = measure.written_in(text)
    if not written and (number := re.match(r"\D{0,8}(\d+(?:[.,]\d+)?)", text)):
        unit = unit_of(fact) or likeliest_unit(measure, number[1], draft.sheet[measure.usual])
        if unit not in (unit_of(fact), measure.units[0]):
            draft.remark(fact.place, measure.field.label, f"{number[1]} has no unit, and was read as {unit}.")
        written = f"{number[1]} {unit}"
    draft.take(measure.field, fact, written or text)
    ask_about_others(draft, fact, [other for other in facts if units_in(other) == units_in(fact)])


def take_out_abilities(draft: Draft, measure: Measure) -> None:
    """The old sheet shows the size after Gigantism and its like, which the rules would apply again."""
    stated = draft.sheet[measure.field]
    with suppress(Refusal):
        for _ in range(6):
            if (result := draft.sheet[measure.result]) != rounded(stated):
                nearer = draft.sheet[measure.field] * stated / max(result, 1)
                draft.set(measure.field, measure.field.parse(f"{float(nearer):.2f}"))


def read_size(draft: Draft, facts: Sequence[Fact]) -> None:
    """What the sheet does not give is the people's average."""
    for measure in MEASURES:
        draft.set(measure.field, draft.sheet[measure.usual])
        if own := [fact for fact in facts if fact.key == measure.field.key]:
            read_measure(draft, measure, own)
            take_out_abilities(draft, measure)


def coins_in(text: str) -> Counter[str] | None:
    """The coins in a text such as 2 gold, 3 sp. None if it has a number that counts something else."""
    is_count_first = text[:1].isdigit()
    coins = []
    for found in re.finditer(f"{COUNT}[ ×]*{COIN}" if is_count_first else f"{COIN}[ :=×]+{COUNT}", text):
        label = VOCABULARY.label(found["coin"]) or VOCABULARY.label(found["coin"].split()[0 if is_count_first else -1])
        if label and label.key in COIN_KEYS.values():
            coins.append(Counter({label.key: int(found["count"].replace(",", ""))}))
    return sum(coins, Counter()) if len(coins) == len(re.findall(COUNT, text)) else None


def read_purse(draft: Draft, facts: Sequence[Fact]) -> None:
    """Beside coins that have labels of their own, a sum of money is mostly their worth."""
    labelled = {fact.key for fact in facts}.intersection(COIN_KEYS.values())
    for fact in (fact for fact in facts if fact.key == money.money.key):
        coins = coins_in(str(fact.value))
        if coins is not None:
            is_one_more = len(coins) == 1 and coins.keys().isdisjoint({*labelled, "copper_pennies"})
            if is_one_more or not labelled:
                for key, count in coins.items():
                    draft.take(VOCABULARY.fields[key], fact.labelled(key), count)
        elif not labelled and (worth := draft.parsed(money.money, fact.value, fact.place)):
            for field, count in money.after_paying(dict.fromkeys(money.purse, 0), -max(rounded(worth), 0)).items():
                draft.set(field, count)
            draft.note_taken(money.money, fact, worth)
            draft.remark(fact.place, fact.value, f"It was changed into {money.MONEY.show(worth)}.")
        elif labelled:
            draft.keep(fact.place, f"{fact.wording}: {fact.value}")


def add_package(draft: Draft, name: str, level: str) -> bool:
    """Only if the character has all that the package brings, so that it gains no ranks that its sheet lacks."""
    before = draft.sheet
    document = consequences.with_package_choices(
        draft.document.with_added(occupations.table, {"name": name, "level": level})
    )
    after = before.after(consequences.with_free_rows(before, before.after(document), document))
    is_held = after.column(skills.total) == before.column(skills.total)
    if is_held:
        draft.document = after.document
    return is_held


def read_occupations(draft: Draft, facts: Sequence[Fact]) -> None:
    """Without a level an occupation is a description."""
    own = (fact for fact in facts if fact.key == occupations.table.key)
    places = {tidy(part): fact.place for fact in own for part in re.split(r"[,;](?![^(]*\))", str(fact.value))}
    for text, place in places.items():
        levels = [level for level in occupations.LEVELS if level and key_of(level) in key_of(text)]
        name = OCCUPATIONS.near(re.split(r"[:(]| [-–] ", LEVELS.sub("", text))[0])
        if text and not (name and levels and add_package(draft, name, levels[-1])):
            draft.keep(place, f"Occupation: {text}")
            draft.remark(place, text, "Kept in the notes. As an occupation of the book it would add ranks of its own.")
