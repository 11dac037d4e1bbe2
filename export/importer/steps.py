"""Runs the steps of an import on one character's cells: tables, contents, the character, and the account of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from export.importer.account import Account, Tally
from export.importer.building.contents import contents_of, roles_by_heads
from export.importer.building.draft import Draft
from export.importer.building.leftovers import (
    comments_in,
    entries_in_passing,
    is_of_rules,
    keep_notes,
    loose_cells,
    remark_on_unread,
    scraps_in,
    strays_in,
    wanted_figures,
    wanted_strays,
)
from export.importer.building.records import Contents, Entry, Fact, Scrap
from export.importer.characters import Share
from export.importer.edits import Edits
from export.importer.language.terms import Label
from export.importer.language.vocabulary import Vocabulary
from export.importer.language.words import key_of

Builder = Callable[[Draft, Contents], Draft]


def with_name(name: str, facts: Sequence[Fact]) -> Iterator[Fact]:
    """The facts of one character among several. A plain Name with another name beside it is the player's."""
    yield Fact(Label("name"), name, None)
    for fact in facts:
        if fact.key != "name":
            yield fact
        elif key_of(fact.wording) == "name" and key_of(fact.value) not in key_of(name):
            yield fact.labelled("player")


def in_reading_order(scraps: Sequence[Scrap], shares: Sequence[Share]) -> list[Scrap]:
    order = {share.grid.tab: number for number, share in enumerate(shares)}
    return sorted(scraps, key=lambda scrap: (order[scrap.place.tab], scrap.place.position) if scrap.place else ())


def ask_for_missing(draft: Draft, facts: Sequence[Fact]) -> None:
    vocabulary = draft.vocabulary
    given = {fact.key for fact in facts} | {
        taken.origin.key for taken in draft.taken if isinstance(taken.origin, Label)
    }
    missing = [vocabulary.fields[key].label for key in vocabulary.essentials if not vocabulary.is_implied(key, given)]
    if missing:
        draft.ask(None, ", ".join(missing), "Not found; the starting value stands until you give one.")
    taken_lists = {taken.origin.list for taken in draft.taken if isinstance(taken.origin, Entry)}
    for key in sorted(set(vocabulary.lists_with_figures) - taken_lists):
        draft.ask(None, vocabulary.title(key), "None were found. If the sheet has them, outline their table.")
    if usual := [vocabulary.fields[key].label for key, _ in vocabulary.words("usual") if key not in given]:
        draft.remark(None, ", ".join(usual), "Not on the sheet, so the starting value stands.")


def tallies(draft: Draft) -> Iterator[Tally]:
    taken = Counter(taken.origin.list for taken in draft.taken if isinstance(taken.origin, Entry))
    for key in draft.vocabulary.lists:
        if seen := taken[key] + draft.left_out[key]:
            yield Tally(draft.vocabulary.noun(key, seen), seen, taken[key])


def account_of(shares: Sequence[Share], name: str, edits: Edits, vocabulary: Vocabulary, build: Builder) -> Account:
    """`name` is empty where the file has only this character."""
    shares = [edits.applied_to_cells(share) for share in shares]
    by_grid = {share.grid: list(edits.applied_to_tables(share)) for share in shares}
    tables = [table for own in by_grid.values() for table in own]

    draft = Draft(vocabulary, edits.answers, {label.key for label, text in edits.values.items() if not text})
    facts, entries, scraps = contents_of(tables, vocabulary)
    facts = list(with_name(name, facts)) if name else facts
    loose = {grid: loose_cells(grid, own) for grid, own in by_grid.items()}
    for grid, cells in loose.items():
        facts = [*facts, *wanted_figures(draft, grid, cells, facts)]
    strays = [entry for grid, own in by_grid.items() for entry in strays_in(grid, own, loose[grid])]
    entries = [*entries, *wanted_strays(draft, strays, entries)]
    loose_scraps = [scrap for grid, cells in loose.items() for scrap in scraps_in(grid, cells)]
    scraps = in_reading_order([*scraps, *loose_scraps], shares)
    entries += entries_in_passing(facts, scraps, vocabulary)
    contents = edits.applied_to_contents(Contents(facts, entries, scraps), vocabulary)

    draft = build(draft, contents)
    for fact in contents.facts:
        if fact.is_guess and fact.figure == 0:
            draft.remark(fact.place, fact.wording, f"Read as {vocabulary.fields[fact.key].label}.")
    ask_for_missing(draft, contents.facts)
    agreeing = draft.agreeing
    draft.ask_about_differences()
    remark_on_unread(draft, tables)
    if of_rules := [grid.tab.name for grid, own in by_grid.items() if is_of_rules(grid, own)]:
        draft.remark(None, ", ".join(of_rules), "Taken for tabs of rules; nothing of them is kept.")
    comments = [scrap for grid, own in by_grid.items() for scrap in comments_in(grid, own)]
    keep_notes(draft, [*draft.scraps, *scraps, *comments])
    return Account(
        sheet=draft.sheet,
        tables=tables,
        roles={table: draft.roles.get(table) or roles_by_heads(table, vocabulary) for table in tables},
        taken=draft.taken,
        tallies=list(tallies(draft)),
        compared=len(draft.comparisons),
        agreeing=agreeing,
        questions=draft.questions,
        remarks=draft.remarks,
    )
