"""One character in someone else's file: which game it is of, what was read from where, and the player's corrections."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from export.cells import Place, Tab
from export.findings import Finding, Imported, Progress
from export.legacy.builder import Builder, Difference
from export.legacy.characters import MOST_CHARACTERS, characters_in, scores_in
from export.legacy.dialect import FOREIGN, Dialect, dialect_of
from export.legacy.reading import Fact, Reading
from export.legacy.stat_block import paragraphs
from export.legacy.words import Names, key_of, number_in, tidy, words_of
from model.document import Adjustment
from model.game import TITLES, game_named
from model.kinds import Refusal, quoted
from model.sheet import Sheet
from model.storage import adjustment_kind

# The share of a game's own scores that a sheet must name to be of that game.
ENOUGH = 0.66
# A tab of more filled cells than this is a database, not a character sheet.
MOST_CELLS_OF_A_TAB = 60_000
TOO_FULL = f"has more than {MOST_CELLS_OF_A_TAB:,} filled cells"
# Other text for a match, or the cell that holds it. No text drops the match.
Corrections = Mapping[str, str | Place]


class Match(NamedTuple):
    key: str
    title: str
    value: str
    place: Place | None
    read_as: str = ""


@dataclass(frozen=True)
class Review:
    sheet: Sheet
    matches: Sequence[Match]
    findings: Sequence[Finding]
    differences: Sequence[Difference]

    def imported(self, kept: Collection[str] = ()) -> Imported:
        """`kept` has the keys of the differences in which the old sheet's value is to stand."""
        sheet, findings = self.sheet, list(self.findings)
        order = sheet.game.rules.fields
        for difference in sorted(self.differences, key=lambda each: order.index(each.cell.field)):
            cell, kind = difference.cell, difference.cell.field.kind
            text = f"The old sheet has {kind.show(difference.theirs)}; the rules give {sheet.text(*cell) or 0}"
            if difference.key in kept and (change := difference.theirs - sheet.get(*cell)):
                adjustment = Adjustment(
                    adjustment_kind(cell.field, False).parse(change), reason=f"As on the old sheet, {difference.place}"
                )
                sheet = sheet.after(sheet.document.with_adjustment(cell, adjustment))
            findings.append(
                Finding(
                    str(difference.place),
                    sheet.title(cell),
                    f"{text}. {'The old value is kept' if difference.key in kept else 'The rules were followed'}.",
                )
            )
        return Imported(sheet.document, findings)


@dataclass(frozen=True, eq=False)
class Source:
    dialect: Dialect
    tabs: Sequence[Tab]
    reading: Reading

    @cached_property
    def name(self) -> str:
        return self.review().sheet.name

    def corrected(self, corrections: Corrections) -> Reading:
        def text_of(correction: str | Place) -> str:
            return (
                correction
                if isinstance(correction, str)
                else f"{correction.value or ''} {correction.tab.units.get(correction.position, '')}".strip()
            )

        def place_of(correction: str | Place, otherwise: Place) -> Place:
            return otherwise if isinstance(correction, str) else correction

        reading, nowhere = self.reading, Place(Tab("Typed"), (0, 0))
        facts = [fact for fact in reading.facts if fact.key not in corrections]
        for key, correction in corrections.items():
            name, _, role = key.rpartition("/")
            old = next((fact for fact in reading.facts if fact.key == key), None)
            label = old.label if old else self.dialect.by_key.get(name)
            if label and text_of(correction):
                facts.append(
                    Fact(label, text_of(correction), place_of(correction, old.place if old else nowhere), role, name)
                )
        entries = [
            replace(entry, text=text_of(corrections[entry.key]), alias=entry.key) if entry.key in corrections else entry
            for entry in reading.entries
        ]
        pointed = [correction for correction in corrections.values() if not isinstance(correction, str)]
        leftovers = [(place, text) for place, text in reading.leftovers if place not in pointed]
        return replace(reading, facts=facts, entries=[entry for entry in entries if entry.text], leftovers=leftovers)

    def review(self, corrections: Corrections | None = None) -> Review:
        reading = self.corrected(corrections or {})
        builder: Builder = self.dialect.builder(reading)
        builder.build()
        matches: dict[str, Match] = {}
        for fact in reading.facts:
            if fact.label.field is not None or fact.label.roles:
                field = fact.label.field
                title = fact.label.key if fact.label.roles or field is None else field.label
                read_as = builder.sheet.text(field) if field is not None and field.is_input and not fact.role else ""
                matches.setdefault(
                    fact.key,
                    Match(
                        fact.key, f"{title}, {fact.role}" if fact.role else title, tidy(fact.value), fact.place, read_as
                    ),
                )
        missing = [
            Match(f"{label.key}/", label.key if label.roles or label.field is None else label.field.label, "", None)
            for label in self.dialect.essentials
            if not reading.of(label.key)
        ]
        rows = [
            Match(entry.key, "List entry", entry.text, entry.place, builder.read_as[entry.key])
            for entry in reading.entries
            if entry.key in builder.read_as
        ]
        return Review(builder.sheet, [*missing, *matches.values(), *rows], builder.findings, builder.differences)

    def imported(self) -> Imported:
        return self.review().imported()


def is_blank(reading: Reading, dialect: Dialect) -> bool:
    """A form often shows the same starting number for every score."""
    scores = {
        number_in(fact.value)
        for fact in reading.facts
        if fact.label.key in dialect.signature and fact.role in ("", "basic", "total", "score")
    }
    return scores_in(reading, dialect) < ENOUGH * len(dialect.signature) or (
        len(scores) <= 1 and not reading.of("name")
    )


def fits(readings: Sequence[Reading], dialect: Dialect) -> bool:
    labels = {label for reading in readings for label in reading.labels}
    if len(labels & dialect.signature) < ENOUGH * len(dialect.signature) + (len(dialect.signature) <= 4):
        return False
    leftovers = [text for reading in readings for _, text in reading.leftovers if number_in(text) is None]
    understood = sum(len(reading.facts) + len(reading.entries) + len(reading.form) for reading in readings)
    return not dialect.needs_majority or (FOREIGN not in labels and understood > 2 * len(leftovers))


def mentions_scores(words: Collection[str], dialect: Dialect) -> bool:
    """A quick test that spares a foreign sheet the full reading."""
    found = {label.key for word in words if (label := dialect.labels.exact(word))}
    # The companions' scores are everyday words, so a slip for one proves nothing.
    scores = Names(
        (word, label.key) for word, label in dialect.labels.meanings.items() if label.key in dialect.signature
    )
    slips = () if dialect.needs_majority else words
    found |= {key for word in slips if (key := scores.near(word) or scores.abbreviated(word))}
    return len(found & dialect.signature) * 2 >= len(dialect.signature) and FOREIGN not in found


def sources_in(tabs: Sequence[Tab], progress: Progress = lambda text: None) -> list[Source]:
    huge = [tab for tab in tabs if len(tab.cells) > MOST_CELLS_OF_A_TAB]
    texts = {value for tab in tabs for value in tab.cells.values() if isinstance(value, str)}
    words = {word for text in texts for word in words_of(text)}
    for game in map(game_named, TITLES):
        dialect = dialect_of(game)
        if not mentions_scores(words, dialect):
            continue
        progress(f"labels of {game.title}")
        shaped = [paragraphs(tab, dialect) if tab.lines else tab for tab in tabs if tab not in huge]
        readings = characters_in(shaped, dialect)
        for reading in readings:
            reading.findings += [Finding(tab.name, "", f"This tab {TOO_FULL}, and was not read.") for tab in huge]
        if fits(readings, dialect):
            sources = [Source(dialect, shaped, reading) for reading in readings if not is_blank(reading, dialect)]
            if len(sources) > MOST_CHARACTERS:
                raise Refusal(f"it holds more than {MOST_CHARACTERS} characters")
            if sources:
                return sources
            if any(at not in tab.cells for tab in tabs for at in tab.formulas) and not any(
                at in tab.cells for tab in tabs for at in tab.formulas
            ):
                raise Refusal("its formulas have no stored values; open it in a spreadsheet program and save it again")
            raise Refusal(f"it is a blank form for {game.title}: no character is filled in")
    if huge:
        raise Refusal(f"its tab {quoted(huge[0].name)} {TOO_FULL}, and no other holds a character")
    kind = "text" if any(tab.lines for tab in tabs) else "workbook"
    raise Refusal(
        f"this {kind} holds no character of Ambarquenta or its companion games; "
        "it is of another game, or no character sheet"
    )


def source_named(sources: Sequence[Source], name: str | None) -> Source:
    if name is None and len(sources) == 1:
        return sources[0]
    wanted = key_of(name or "")
    found = [source for source in sources if key_of(source.name) == wanted] or [
        source for source in sources if wanted in key_of(source.name)
    ]
    if name is None or len(found) != 1:
        problem = (
            "it holds several characters"
            if name is None
            else f"{quoted(name)} names {'several' if found else 'none'} of its characters"
        )
        raise Refusal(f"{problem}; choose one with --character: {'; '.join(source.name for source in sources)}")
    return found[0]
