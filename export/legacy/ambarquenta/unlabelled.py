"""What a sheet says of its character without labels: the name as a title, and a line such as "Male Dwarf, age 45"."""

import re

from export.cells import Place
from export.legacy.ambarquenta import items
from export.legacy.builder import Builder
from export.legacy.reading import Fact
from export.legacy.words import words_of

TITLE_WORDS = {
    "ambarquenta", "sheet", "record", "campaign", "character", "characters", "archetypes", "version", "chapter", "page",
    "main", "front", "cover", "summary", "overview", "text", "stats", "party", "npc", "npcs", "pc", "basics",
}  # fmt: skip
PATTERNS = {
    "sex": re.compile(r"\b((?:fe)?male)\b", re.IGNORECASE),
    "age": re.compile(r"\baged?:? (\d{1,4})\b|\b(\d{1,4})[ -](?:years?|yrs)\b", re.IGNORECASE),
    "height_in": re.compile(r"""\b(\d ?(?:['’′]|ft\.?) ?\d\d?|\d{2,3} ?cm|[012][.,]\d\d ?m)\b"""),
    "weight_lb": re.compile(r"\b(\d{2,3}(?:[.,]\d)? ?(?:lbs?|pounds|kg))\b", re.IGNORECASE),
}
LONGEST_LINE = 90


def take(builder: Builder, key: str, value: str, place: Place) -> None:
    label = builder.dialect.by_key[key]
    builder.reading.facts.append(Fact(label, value, place))
    if not (place.tab.lines and key == "name") and label.field is not None:
        builder.report(place, value, f"No label says so, but this was taken as the {label.field.label.lower()}.")


def head_lines(builder: Builder, first: Fact) -> list[tuple[Place, str]]:
    """What was not understood down to the row of a fact."""
    return [
        (place, text)
        for place, text in builder.unread
        if place.tab is first.place.tab and place.position[0] <= first.place.position[0] and len(text) <= LONGEST_LINE
    ]


def read_description(builder: Builder, lines: list[tuple[Place, str]]) -> None:
    reading = builder.reading
    labelled = [(fact.place, str(fact.value)) for fact in reading.of("people")]
    for place, text in (*labelled, *lines):
        found = {
            key: next(filter(None, match.groups()))
            for key, pattern in PATTERNS.items()
            if not reading.of(key) and (match := pattern.search(text))
        }
        for key, value in found.items():
            take(builder, key, value, place)
    # The line that narrows it down most; a campaign's title may name a land too.
    peoples = [(len(each), n) for n, (_, text) in enumerate(lines) if (each := items.peoples_in(text))]
    peoples = [(count, n) for count, n in peoples if not TITLE_WORDS.intersection(words_of(lines[n][1]))]
    if peoples and not reading.of("people"):
        place, text = lines[min(peoples, key=lambda each: (each[0], -each[1]))[1]]
        take(builder, "people", text, place)


def read_name(builder: Builder, lines: list[tuple[Place, str]], first: Fact) -> None:
    """A stat block has the name alone on the line before its first label, and so have some sheets."""

    def may_be_name(text: str) -> bool:
        return len(text) <= 60 and not re.search(r"[:\d]", text) and not TITLE_WORDS.intersection(words_of(text))

    described = {fact.place for fact in builder.reading.facts}
    titles = [(place, text) for place, text in lines if may_be_name(text) and place not in described]
    tab = first.place.tab
    if titles:
        # In text the title of a chapter may come first; on a sheet a motto may come second.
        place, text = titles[-1] if tab.lines else titles[0]
        place, text = next((each for each in titles if set(words_of(tab.name)) & set(words_of(each[1]))), (place, text))
        builder.unread.remove((place, text))
        take(builder, "name", items.capitalised(text), place)
    elif may_be_name(tab.name) and not builder.dialect.label(tab.name):
        builder.reading.facts.append(Fact(builder.dialect.by_key["name"], tab.name, Place(tab, (0, 0))))
        builder.report(None, tab.name, "No name was found, so the tab's was taken.")


def read_unlabelled(builder: Builder) -> None:
    scores = [fact for fact in builder.reading.facts if fact.label.roles]
    if not scores:
        return
    first = min(
        (fact for fact in builder.reading.facts if fact.place.tab is scores[0].place.tab),
        key=lambda fact: fact.place.position,
    )
    above = head_lines(builder, first)
    read_description(builder, head_lines(builder, scores[0]))
    if not builder.reading.of("name"):
        read_name(builder, above, first)
