"""The player's corrections in the review, and what each does to the cells, the tables or their contents."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from export.importer.building.contents import roles_by_heads, typed_facts
from export.importer.building.records import Contents, Entry, Roles
from export.importer.characters import Share
from export.importer.language.terms import Label
from export.importer.language.vocabulary import Vocabulary
from export.importer.layout.grid import grid_at
from export.importer.layout.outlining import outside, table_outlined, with_name_column
from export.importer.tables import NAME, NOTE, Area, Key, Table
from export.spreadsheets.grid import Position

# The review shows none of these in an entry's line.
UNSHOWN_ROLES = (NOTE, "weight", "place", "held", "fitted")


def retyped(entry: Entry, text: str, vocabulary: Vocabulary) -> Entry:
    """The text takes the place of all that its line showed."""
    roles = roles_by_heads(entry.table, vocabulary)
    cells = {column: place for column, place in entry.cells.items() if roles[column] in UNSHOWN_ROLES}
    return entry._replace(text=text, table=entry.table if cells else None, cells=cells, written=entry.text)


@dataclass(frozen=True)
class Edits:
    """The source itself is never changed. Cells and areas go by the name of their tab."""

    cells: Mapping[tuple[str, Position], str] = field(default_factory=dict)
    outlined: Sequence[tuple[str, Area, str]] = ()
    kinds: Mapping[Key, str] = field(default_factory=dict)
    roles: Mapping[Key, Roles] = field(default_factory=dict)
    # Empty text drops a value or an entry.
    values: Mapping[Label, str] = field(default_factory=dict)
    entries: Mapping[Key, str] = field(default_factory=dict)
    # The list and the text of each.
    added: Sequence[tuple[str, str]] = ()
    answers: Mapping[str, str] = field(default_factory=dict)

    def applied_to_cells(self, share: Share) -> Share:
        tab = share.grid.tab
        retyped = {position: text for (name, position), text in self.cells.items() if name == tab.name}
        if not retyped:
            return share
        positions = share.grid.meanings.keys() | retyped.keys()
        return Share(grid_at(replace(tab, cells=tab.cells | retyped), sorted(positions), share.grid.vocabulary))

    def applied_to_tables(self, share: Share) -> Iterator[Table]:
        tables = list(share.tables)
        for tab_name, area, kind in self.outlined:
            if tab_name == share.grid.tab.name and (outlined := table_outlined(share.grid, area, kind)):
                tables = [*(rest for table in tables for rest in outside(table, area)), outlined]
        for table in sorted(tables, key=lambda table: table.area):
            roles = self.roles.get(table.key, {})
            if table.key in self.kinds:
                table = replace(table, kind=self.kinds[table.key], is_chosen=True)
            for column in (column for column, role in roles.items() if role == NAME):
                table = with_name_column(table, column)
            yield replace(table, chosen_roles={column: role for column, role in roles.items() if role != NAME})

    def applied_to_contents(self, contents: Contents, vocabulary: Vocabulary) -> Contents:
        replaced = {vocabulary.field(label) for label in self.values} - {None}
        facts = [fact for fact in contents.facts if vocabulary.field(fact.label) not in replaced]
        for label, text in self.values.items():
            facts += typed_facts(label, text, vocabulary) if text else []
        entries, seen = [], Counter[Key]()
        for found in (*contents.entries, *(Entry(list_key, text, None) for list_key, text in self.added)):
            entry = found._replace(repeat=seen[found.key])
            seen[found.key] += 1
            entries.append(retyped(entry, self.entries[entry.key], vocabulary) if entry.key in self.entries else entry)
        return Contents(facts, [entry for entry in entries if entry.text], contents.scraps)
