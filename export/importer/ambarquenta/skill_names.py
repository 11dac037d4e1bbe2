"""The name, the sub-skill and the specialties of each skill or spell, as an old sheet writes them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from export.importer.ambarquenta.names import is_family, names_of_kind, sub_skills_of
from export.importer.ambarquenta.vocabulary import VOCABULARY
from export.importer.building.contents import roles_by_heads
from export.importer.building.records import Entry, Roles, named_values, text_at
from export.importer.language.figures import Figure, details_in, is_figure, tick_in
from export.importer.language.terms import SHORT, Name
from export.importer.language.words import BRACKETS, Names, capitalised, key_of, tidy
from export.importer.tables import NAME, Table
from export.spreadsheets.grid import Place
from model.engine.rules_data import split_list
from model.games.ambarquenta.character.skill_names import book_skill, book_specialties, parent_of

LANGUAGE = "Language"
SPECIALTY = re.compile(r"^spec(?:iali?t\w+|s?)[.:]+ *", re.IGNORECASE)
# A word such as "ranks" in "Climb ranks" says what stands beside the name.
DETAIL_WORDS = names_of_kind("detail")


class Stated(NamedTuple):
    number: int
    place: Place | None


@dataclass(frozen=True)
class Skill:
    """A skill, an Art or a spell."""

    entry: Entry
    list: str
    name: str
    specialties: Sequence[str]
    # The figures that share a cell with the name.
    figures: Sequence[Figure]
    # What its own words say that the figure beside it is.
    role: str
    # None for one that the book lacks.
    found: Name | None
    # How far in it stands, or the name of its family above it.
    family_indent: int
    ranks: int | None = None
    total: Stated | None = None
    misc: int = 0
    is_worked_back: bool = False

    @property
    def is_language(self) -> bool:
        return parent_of(self.name) == LANGUAGE


def role_of_word(word: str) -> str:
    return VOCABULARY.role("skills", word)


def is_detail(entry: str, text: str) -> bool:
    name = VOCABULARY.names(entry).get("skills")
    return (
        bool(SPECIALTY.match(text))
        or VOCABULARY.qualifies(entry, text)
        or (name is not None and is_family(name.name) and not key_of(name.rest))
    )


def text_roles(table: Table | None) -> dict[int, str]:
    """Columns of text without a known head are told by what they hold."""
    roles = roles_by_heads(table, VOCABULARY)
    if table is None:
        return roles
    for column in table.columns:
        values = named_values(table, column)
        texts = [(name, value) for name, value in values if not is_figure(value) and tick_in(value) is None]
        if column in table.chosen_roles or len(texts) * 2 <= len(values):
            continue
        is_open = column > table.name_column and role_of_word(table.heads.get(column, "")) in ("", NAME)
        has_words = any(len(text) > SHORT for _, text in texts)
        if sum(bool(VOCABULARY.governing(text)) for _, text in texts) * 2 > len(texts):
            roles[column] = "attributes"
        elif is_open and has_words and sum(is_detail(name, text) for name, text in texts) * 3 >= len(texts):
            roles[column] = "specialties"
    return roles


def indent(entry: Entry) -> int:
    """By its column, and within that by the spaces or dashes before it."""
    if entry.place is None or entry.table is None or entry.table.is_across:
        return 0
    text = str(entry.place.value)
    return entry.place.position[1] * 100 + len(text) - len(text.lstrip(" \xa0\t-–•>·"))


def family_above(entry: Entry, above: Skill | None) -> str | None:
    """An entry may stand under the name of its family, as Medium under Blades."""
    if not (above and above.found and above.list == "skills" and is_family(family := parent_of(above.name))):
        return None
    names = VOCABULARY.names(entry.text)
    is_indented, is_under_heading = indent(entry) > above.family_indent, is_family(above.name)
    goes_on = is_under_heading or above.found.rest == f": {above.entry.text}"
    if sub_skills_of(family).exact("".join(details_in(entry.text).texts[:1])):
        is_under = is_indented or not names or (goes_on and bool(entry.cells))
    else:
        is_under = (is_indented and "skills" not in names) or (is_under_heading and not (names or above.entry.cells))
    return family if is_under else None


def name_in(entry: Entry, above: Skill | None) -> tuple[str, Name | None]:
    """The list and the name. Under Languages, any word that does not begin with a skill's name is a tongue."""
    names = VOCABULARY.names(entry.text)
    order = ("spells", "skills") if entry.list == "spells" else ("skills", "spells")
    known = [key for key in order if key in names]
    if entry.sort == "language":
        family = parent_of(names["skills"].name) if "skills" in names else None
        is_other_name = family not in (None, LANGUAGE) and not key_of(entry.text).startswith(key_of(family or ""))
        if is_other_name or (not known and (above is None or above.is_language)):
            return "skills", Name(LANGUAGE, f": {entry.text}")
    key = known[0] if known else order[0]
    return key, VOCABULARY.name(key, entry.text)


def with_sub_skill(family: str, texts: Sequence[str]) -> tuple[str, list[str]]:
    """The first of the texts is the sub-skill, unless it is a specialty that only one sub-skill has."""
    first, *others = texts
    if sub_skill := sub_skills_of(family).exact(first):
        return f"{family}: {sub_skill}", others
    names = (f"{family}: {name}" for name in split_list(book_skill(family)["sub_skills"]))
    owners = [name for name in names if key_of(first) in map(key_of, book_specialties(name))]
    if len(owners) == 1:
        return owners[0], list(texts)
    written, *specialty = first.split(": ", 1)
    return f"{family}: {sub_skills_of(family).guess(written) or capitalised(written)}", [*specialty, *others]


def texts_beside(entry: Entry, roles: Roles, has_only_specialties: bool) -> Iterator[str]:
    """The sub-skill and the specialties in other cells. One may share the cell of the ranks, as in 5 (Hatchet)."""
    for column, place in sorted(entry.cells.items()):
        text = text_at(place)
        if roles.get(column) in ("sub_skill", "specialties") or (has_only_specialties and not is_figure(text)):
            yield from details_in(SPECIALTY.sub("", text).replace(" / ", ",")).texts
        elif is_figure(text):
            asides = (part for aside in BRACKETS.findall(text) for part in details_in(aside).texts)
            yield from (
                part
                for part in asides
                if part[0].isupper() and not (VOCABULARY.is_head(part) or VOCABULARY.governing(part))
            )


def skill_of(entry: Entry, above: Skill | None, roles: Roles) -> Skill:
    family = family_above(entry, above)
    key, found = ("skills", Name(family, f": {entry.text}")) if family else name_in(entry, above)
    figures, texts = details_in(found.rest if found else entry.text, role_of_word)
    said = [role for text in texts if (role := DETAIL_WORDS.exact(text))]
    if entry.sort == "specialties" or (entry.sort in ("ranks", "total") and len(figures) + len(entry.cells) == 1):
        said.append(entry.sort)
    texts = [part for text in texts for part in re.split(" [-–—] ", text)]
    texts += texts_beside(entry, roles, "specialties" in said)
    texts = [text for text in texts if not (DETAIL_WORDS.exact(text) or VOCABULARY.is_nothing(text))]
    texts = [
        text
        for text in texts
        if len(VOCABULARY.governing(text)) != 3 and not (" " in text and VOCABULARY.is_head(text) and text.islower())
    ]
    name = found.name if found else capitalised(texts.pop(0)) if texts else tidy(entry.text)
    if found and is_family(name) and texts:
        name, texts = with_sub_skill(name, texts)
    spelt = Names((specialty, specialty) for specialty in book_specialties(name) if texts)
    specialties = [spelt.exact(text) or text for text in texts]
    family_indent = above.family_indent if above and family else indent(entry)
    return Skill(entry, key, name[:200], specialties, figures, said[0] if said else "", found, family_indent)


def is_specialty_of(above: Skill, entry: Entry) -> bool:
    """Whether an entry stands further in under a skill, without the figures of one."""
    is_under = indent(entry) > indent(above.entry) and len(entry.cells) < max(len(above.entry.cells), 1)
    is_skill = sub_skills_of(parent_of(above.name)).exact(entry.text) or "skills" in VOCABULARY.names(entry.text)
    return is_under and not (is_family(above.name) or is_skill)


def skills_in(entries: Sequence[Entry], roles: Roles) -> list[Skill]:
    found: list[Skill] = []
    for entry in entries:
        if found and is_specialty_of(found[-1], entry):
            found[-1] = replace(found[-1], specialties=[*found[-1].specialties, *details_in(entry.text).texts])
        else:
            found.append(skill_of(entry, found[-1] if found else None, roles))
    return found
