"""The size, the purse and the occupations of an old sheet."""

import re
from collections.abc import Sequence
from contextlib import suppress

from export.importer.ambarquenta.vocabulary import COIN_KEYS, VOCABULARY
from export.importer.contents import Entry, Fact, Scrap
from export.importer.draft import Draft
from export.importer.values import descriptions, doubt
from export.importer.vocabulary import Label
from export.importer.words import Names, key_of, tidy, words_of
from model.ambarquenta import money, occupations, origin, size
from model.fields import Field
from model.kinds import Refusal
from model.numbers import Number, rounded

UNITS = Names(
    (word, unit)
    for unit, words in {
        "cm": "cm",
        "m": "m metres meters",
        "ft": "ft feet",
        "in": "in inches",
        "kg": "kg kilos",
        "lb": "lb lbs pounds",
    }.items()
    for word in words.split()
)
# The first measure in a text, and the units that a bare number may be in, the book's first.
MEASURES = {
    size.height_in: (
        r"""\d ?(?:['’′`´]|ft\.?|feet|foot)[ ,-]*(?:and )?(?:\d\d?(?:[.,]\d|½)?(?! ?cm)(?!\d))?|\d[.,]\d\d? ?m\b|\d ?m ?\d\d|\d{2,3}(?:[.,]\d)? ?(?:cm|in\b|inch\w*|["”″])""",
        ("in", "cm", "m", "ft"),
    ),
    size.weight_lb: (r"\d+ ?st(?:one)?\b(?: \d+)?|\d+(?:[.,]\d+)? ?(?:lbs?|pounds|kg|kilos?)", ("lb", "kg")),
}
COUNT, COIN = r"(?P<count>\d[\d,]{0,12})", r"(?P<coin>[^\W\d_]+(?: (?!and\b)[^\W\d_]+)?)"
AGE = re.compile(r"\baged? (\d{1,4})\b|\b(\d{1,4})[ -](?:yrs?|years?(?! ago)|winters|summers|y/?o)\b", re.IGNORECASE)
OCCUPATIONS = Names((word, name) for name in occupations.PACKAGES for word in (name, *re.split(" or |/", name)))


def unit_of(fact: Fact) -> str | None:
    return next(filter(None, map(UNITS.exact, reversed(words_of(fact.wording)))), None)


def likeliest_unit(field: Field, number: str, usual: Number) -> str:
    """Only a clear misfit moves the reading off the book's own unit."""
    units, misfits = MEASURES[field][1], {}
    for unit in units:
        with suppress(Refusal):
            ratio = field.parse(f"{number} {unit}") / usual
            misfits[unit] = max(ratio, 1 / ratio) / (1.25 if unit == units[0] else 1)
    return min(misfits, key=misfits.__getitem__, default=units[0])


def read_measure(draft: Draft, field: Field, usual: Number, facts: Sequence[Fact], scraps: Sequence[Scrap]) -> bool:
    """Whether the sheet gives it; otherwise it is the people's average."""
    pattern = re.compile(MEASURES[field][0], re.IGNORECASE)
    own = [fact for fact in facts if fact.label.key == field.key]
    unlabelled = (
        Fact(Label(field.key), scrap.text, scrap.place)
        for scrap in descriptions(facts, scraps)
        if pattern.search(scrap.text)
    )
    fact = min(own, key=lambda fact: doubt(fact)[:2], default=None) or next(unlabelled, None)
    draft.set(field, usual)
    if fact is None:
        return False
    text = tidy(fact.value)
    inches = [other for other in own if unit_of(other) == "in" and unit_of(fact) == "ft"]
    text = re.sub(r"^(\d)[ -](\d\d?)$", r"\1'\2", " ".join([text, *(other.value for other in inches[:1])]))
    if found := pattern.search(text):
        text = found[0].strip(" ,-")
    elif number := re.match(r"\D{0,8}(\d+(?:[.,]\d+)?)", text):
        unit = unit_of(fact) or likeliest_unit(field, number[1], usual)
        if not unit_of(fact) and unit != MEASURES[field][1][0]:
            draft.remark(fact.place, field.label, f"{number[1]} has no unit, and was read as {unit}.")
        text = f"{number[1]} {unit}"
    draft.take(field, fact, text)
    return True


def read_size(draft: Draft, facts: Sequence[Fact], scraps: Sequence[Scrap]) -> None:
    """The old sheet shows the size after Gigantism and its like, which the rules would apply again."""
    for field, usual, result in (
        (size.height_in, size.average_height, size.height),
        (size.weight_lb, size.rolled_weight, size.weight),
    ):
        if read_measure(draft, field, draft.sheet[usual], facts, scraps):
            stated = draft.sheet[field]
            for _ in range(6):
                if draft.sheet[result] != rounded(stated):
                    with suppress(Refusal):
                        draft.set(
                            field,
                            field.parse(f"{float(draft.sheet[field] * stated / max(draft.sheet[result], 1)):.2f}"),
                        )


def unlabelled_age(facts: Sequence[Fact], scraps: Sequence[Scrap]) -> list[Fact]:
    if any(fact.label.key == origin.age.key for fact in facts):
        return []
    ages = ((scrap, AGE.search(scrap.text)) for scrap in descriptions(facts, scraps))
    return [Fact(Label(origin.age.key), int(age[1] or age[2]), scrap.place, "Age") for scrap, age in ages if age][:1]


def coins_in(fact: Fact) -> list[Fact]:
    """The coins in a text such as 2 gold, 3 sp. A sum in the coins of other lands is changed into the book's."""
    coins = []
    is_count_first = str(fact.value)[:1].isdigit()
    for found in re.finditer(f"{COUNT}[ ×]*{COIN}" if is_count_first else f"{COIN}[ :=×]+{COUNT}", str(fact.value)):
        label = VOCABULARY.label(found["coin"]) or VOCABULARY.label(found["coin"].split()[0 if is_count_first else -1])
        if label and label.key in COIN_KEYS.values():
            coins.append(fact._replace(label=Label(label.key), value=int(found["count"].replace(",", ""))))
    return coins


def read_purse(draft: Draft, facts: Sequence[Fact]) -> None:
    stated = {fact.label.key for fact in facts}
    for fact in (fact for fact in facts if fact.label.key == money.money.key):
        coins = coins_in(fact)
        if len(coins) == len(re.findall(r"\d[\d,]*", str(fact.value))):
            for coin in (
                coin for coin in coins if coin.label.key not in stated or not stated & set(COIN_KEYS.values())
            ):
                if not stated & set(COIN_KEYS.values()) or len(coins) == 1 and coin.label.key != "copper_pennies":
                    field = VOCABULARY.fields[coin.label.key]
                    draft.take(field, coin, sum(other.value for other in coins if other.label == coin.label))
        elif not stated & set(COIN_KEYS.values()) and (total := draft.parsed(money.money, fact.value, fact.place)):
            for field, count in money.after_paying(dict.fromkeys(money.purse, 0), -max(rounded(total), 0)).items():
                draft.set(field, count)
            draft.note_taken(money.money, fact, total)
            draft.remark(fact.place, fact.value, f"It was changed into {money.MONEY.show(total)}.")


def read_occupations(draft: Draft, facts: Sequence[Fact]) -> None:
    """Without a level an occupation is a description, and must not bring the ranks of a package."""
    texts = {
        tidy(part): fact.place
        for fact in facts
        if fact.label.key == "occupations"
        for part in re.split(r"[,;](?![^(]*\))", str(fact.value))
    }
    for text, place in texts.items():
        levels = [level for level in occupations.LEVELS if level and key_of(level) in key_of(text)]
        name = OCCUPATIONS.near(
            re.split(r"[:(]| [-–] ", re.sub("(?i)" + "|".join(occupations.LEVELS[1:]), "", text))[0]
        )
        if name and levels:
            draft.add(occupations.table, Entry(occupations.table.key, text, place), {"name": name, "level": levels[-1]})
        elif text:
            draft.keep(place, f"Occupation: {text}")
