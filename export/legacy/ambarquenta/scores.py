"""The people, the size and the attributes of an old sheet, worked back to what the player chose."""

import re
from collections.abc import Callable
from typing import Any

from export.legacy.ambarquenta import items
from export.legacy.builder import Builder
from export.legacy.reading import Fact
from export.legacy.words import key_of, number_in, tidy, words_of
from model.ambarquenta import attributes, homemade, options, origin, size
from model.ambarquenta.attributes import PRIMARY
from model.fields import Cell, Field
from model.kinds import Refusal
from model.numbers import Number, plain, rounded
from model.sheet import Sheet

UNITS = {
    "cm": "cm",
    "m": "m",
    "metres": "m",
    "meters": "m",
    "ft": "ft",
    "feet": "ft",
    "in": "in",
    "inches": "in",
    "kg": "kg",
    "lb": "lb",
    "lbs": "lb",
    "pounds": "lb",
}
Figures = dict[str, Fact]


def stated_figures(builder: Builder, name: str) -> Figures:
    """An attribute's figures by their heads. Of several without heads, the first is basic and the last the total."""
    facts = [fact for fact in builder.reading.of(name) if number_in(fact.value) is not None]
    bare = [fact for fact in facts if fact.role in ("", "score")]
    figures = {
        role: best
        for role in {fact.role for fact in facts} - {"", "score"}
        if (best := builder.best([f for f in facts if f.role == role]))
    }
    line = [
        fact
        for fact in bare
        if fact.label_at is not None and fact.label_at == bare[0].label_at and fact.place.tab is bare[0].place.tab
    ]
    pair = re.fullmatch(r"(\d+) ?(?:/|\(|->|→) ?(\d+)\)?", tidy(bare[0].value)) if bare else None
    # In a skin-changer's stat block the figure in brackets is the bear's.
    if pair and not any(key_of(entry.text) == "bearskin" for entry in builder.reading.entries):
        line = [bare[0]._replace(value=int(number)) for number in pair.groups()]
    if len(line) > 1 and not figures:
        return {"first": line[0], "last": line[-1]}
    if bare and (best := builder.best(bare)):
        # Beside a head for one of the two, the lone figure is the other.
        role = (
            "total" if "basic" in figures else "basic" if figures.keys() & {"total", "racial", "adjustment"} else "lone"
        )
        figures.setdefault(role, best)
    return figures


def value(figures: Figures, role: str) -> int | None:
    return rounded(number_in(figures[role].value) or 0) if role in figures else None


def racial_shift(figures: Figures) -> int | None:
    basic, total = value(figures, "basic") or value(figures, "first"), value(figures, "total") or value(figures, "last")
    if "racial" in figures:
        return value(figures, "racial")
    return total - basic - (value(figures, "misc") or 0) if basic is not None and total is not None else None


def read_people(builder: Builder, stated: dict[str, Figures]) -> None:
    facts = builder.reading.of("people")
    if not facts:
        return
    text = " ".join(dict.fromkeys(tidy(fact.value) for fact in sorted(facts, key=lambda fact: not fact.is_typed)))
    shifts = {name.lower(): shift for name, figures in stated.items() if (shift := racial_shift(figures)) is not None}
    candidates = (
        [each]
        if (each := next(filter(None, (items.PEOPLES.exact(str(fact.value)) for fact in facts)), None))
        else items.peoples_in(text)
    )
    if not candidates:
        name = builder.parsed(origin.people, text, facts[0].place) or origin.COMMON
        builder.add(
            homemade.peoples, [{"name": name, **{key: max(-99, min(shift, 99)) for key, shift in shifts.items()}}]
        )
        builder.set({origin.people: name})
        builder.report(facts[0].place, name, "This people is not in the book; it is kept as a home-made one.")
        return
    misses = {
        name: sum(origin.book.entries[name.lower()][key] != shift for key, shift in shifts.items())
        for name in candidates
    }
    best = [name for name in candidates if misses[name] == min(misses.values())]
    builder.set({origin.people: best[0]})
    if len(best) > 1:
        builder.report(
            facts[0].place,
            text,
            f"This may be {', '.join(best[:4])}{' or another' * (len(best) > 4)}; {best[0]} was taken.",
        )


def read_measure(builder: Builder, field: Field, usual: Field, guesses: tuple[str, ...]) -> None:
    """A bare number is in the unit that makes it likeliest for the people."""
    fact = builder.best(
        builder.reading.of(field.key)[:1]
        if len(builder.reading.of(field.key)) > 1 and units_differ(builder, field)
        else builder.reading.of(field.key)
    )
    if fact is None:
        builder.set({field: builder.sheet[usual]})
        return
    text, named = tidy(fact.value), unit_named(fact)
    inches = next((each for each in builder.reading.of(field.key) if unit_named(each) == "in"), None)
    if named == "ft" and text.isdigit() and inches and number_in(inches.value) in range(12):
        text = f"{text} {number_in(inches.value)}"
    if feet := re.fullmatch(r"(\d) (\d\d?)", text):
        text = f"{feet[1]}'{feet[2]}"
    elif both := re.match(r"(.*?\d.*?(?:\"|”|″|cm|kg|lbs?\.?|in)) (\d.*)", text):
        text = both[1]
    if re.fullmatch(r"[\d.,]+", text) and not named:
        readings = {unit: number for unit in guesses if (number := attempt(field.kind.parse, f"{text} {unit}"))}
        # Only a clear misfit moves the reading off the book's own unit.
        named = min(
            readings,
            key=lambda unit: misfit(readings[unit], builder.sheet[usual]) / (1.25 if unit == guesses[0] else 1),
            default="",
        )
        if named not in ("", guesses[0]):
            builder.report(fact.place, fact.wording, f"{text} has no unit, and was read as {named}.")
    measure = builder.parsed(field, f"{text} {named}" if re.fullmatch(r"[\d.,]+", text) else text, fact.place)
    builder.set({field: builder.sheet[usual] if measure is None else measure})


def unit_named(fact: Fact) -> str:
    """The last, as in Height in cm."""
    return next((UNITS[word] for word in reversed(words_of(fact.wording)) if word in UNITS), "")


def units_differ(builder: Builder, field: Field) -> bool:
    return len({(fact.wording, re.sub(r"[\d.,]", "", str(fact.value))) for fact in builder.reading.of(field.key)}) > 1


def attempt(parse: Callable[[str], Any], text: str) -> Any:
    try:
        return parse(text)
    except Refusal:
        return None


def misfit(number: Number, usual: Number) -> float:
    return float(max(number / usual, usual / number))


def undo_size_abilities(builder: Builder) -> None:
    """The old sheet shows the size after Gigantism and its like, which the rules would apply again."""
    wanted = {size.height: builder.sheet[size.height_in], size.weight: builder.sheet[size.weight_lb]}
    for typed, result in ((size.height_in, size.height), (size.weight_lb, size.weight)):
        for _ in range(6 if builder.reading.of(typed.key) else 0):
            if builder.sheet[result] != rounded(wanted[result]):
                nearer = builder.sheet[typed] * wanted[result] / max(builder.sheet[result], 1)
                builder.set({typed: attempt(typed.kind.parse, f"{float(nearer):.2f}") or builder.sheet[typed]})


def with_figures(builder: Builder, stated: dict[str, Figures], lone_is_total: bool, as_woman: bool) -> Sheet:
    sheet = builder.sheet.after(builder.sheet.document.with_values({options.women_adjusted: as_woman}))
    changes: dict[Field, int] = {}
    for name, figures in stated.items():
        attribute = PRIMARY[name]
        basic, total = basic_and_total(figures, sheet[attribute.total] - sheet[attribute.basic], lone_is_total)
        if basic is None and total is not None:
            basic = next(iter(basics_for(sheet, name, total)), total - sheet[attribute.people])
        if basic is not None:
            changes[attribute.basic] = max(1, min(basic, 99))
    return sheet.after(sheet.document.with_values(changes))


def basic_and_total(figures: Figures, shift: int, lone_is_total: bool) -> tuple[int | None, int | None]:
    if "first" in figures:
        first, last = value(figures, "first") or 0, value(figures, "last") or 0
        return (last, first) if shift and first - last == shift else (first, last)
    lone = value(figures, "lone")
    return value(figures, "basic") or (None if lone_is_total else lone), value(figures, "total") or (
        lone if lone_is_total else None
    )


def basics_for(sheet: Sheet, name: str, total: int) -> list[int]:
    """Every basic score that gives the total. A Hobbit's Strength has several, as it never falls below half."""
    attribute = PRIMARY[name]
    plain_guess = total - sheet[attribute.people] - sheet[attribute.sex] - sheet[attribute.other]
    if not (name == "Strength" and sheet[origin.race] == "Hobbit"):
        return [plain_guess]
    return [
        basic
        for basic in range(20, 0, -1)
        if sheet.after(sheet.document.with_values({attribute.basic: basic}))[attribute.total] == total
    ]


def agreement(builder: Builder, sheet: Sheet, stated: dict[str, Figures]) -> int:
    """How many of the old sheet's own results come out."""
    results = [
        (field, facts[0])
        for field, facts in builder.by_field(builder.reading.facts).items()
        if field.expr is not None and not facts[0].label.roles
    ]
    score = sum(sheet[field] == number_in(fact.value) for field, fact in results)
    score += sum(
        sheet[PRIMARY[name].total] == (value(figures, "total") or value(figures, "last"))
        for name, figures in stated.items()
    )
    return int(score + (sheet[attributes.points_left] == 0))


def read_attributes(builder: Builder, stated: dict[str, Figures]) -> None:
    lone = next((figures["lone"] for figures in stated.values() if "lone" in figures), None)
    ways = [
        (total, woman)
        for total in ((True, False) if lone else (True,))
        for woman in ((False, True) if builder.sheet[origin.female] else (False,))
    ]
    sheets = {way: with_figures(builder, stated, *way) for way in ways}
    scores = {way: agreement(builder, sheet, stated) for way, sheet in sheets.items()}
    lone_is_total, as_woman = best = max(ways, key=lambda way: scores[way])
    builder.sheet = sheets[best]
    if lone and scores[best] - scores[not lone_is_total, as_woman] < 2:
        taken = "total" if lone_is_total else "basic"
        builder.report(lone.place, "Attributes", f"These may be basic or total scores; they were taken as {taken}.")
    for name, figures in stated.items():
        attribute, sheet = PRIMARY[name], builder.sheet
        basic, total = basic_and_total(figures, sheet[attribute.total] - sheet[attribute.basic], lone_is_total)
        place = next((fact.place for fact in figures.values()), None)
        if basic is None and total is not None and len(basics := basics_for(sheet, name, total)) > 1:
            fitting = [
                b
                for b in basics
                if sheet.after(sheet.document.with_values({attribute.basic: b}))[attributes.points_left] == 0
            ]
            chosen = (fitting or basics)[0]
            builder.set({attribute.basic: chosen})
            builder.report(
                place, name, f"A basic score of {' or '.join(map(plain, basics))} gives this total; {chosen} was taken."
            )
        if basic is None and total is None and builder.reading.of(name):
            builder.report(place, name, "Neither a basic nor a total score was found; it has its starting value.")
        if basic is not None and not 1 <= basic <= 99:
            builder.report(place, name, f"{basic} is no possible score; {sheet[attribute.basic]} was taken.")
        # The column of other adjustments holds what age and abilities add, which the rules add themselves.
        stated_misc = value(figures, "misc") or (
            (value(figures, "adjustment") or sheet[attribute.people]) - sheet[attribute.people] - sheet[attribute.sex]
            if "adjustment" in figures
            else 0
        )
        if basic is not None and stated_misc:
            misc = stated_misc - sheet[attribute.other] if total is None else total - sheet[attribute.total]
            builder.set({attribute.misc: max(-99, min(misc, 99))})
        if total is not None and (fact := figures.get("total") or figures.get("last") or figures.get("lone")):
            builder.differs(Cell(attribute.total), total, fact.place)
