"""The names of skills and spells as an old sheet writes them, and their rows in the character."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from export.importer.ambarquenta.ranks import Skill, with_ranks
from export.importer.ambarquenta.vocabulary import VOCABULARY, is_family
from export.importer.cells import value_at
from export.importer.contents import Entry, roles_by_heads
from export.importer.draft import Draft
from export.importer.figures import details_in, is_figure, tick_in, whole_in
from export.importer.tables import NOTE, Table
from export.importer.vocabulary import Name
from export.importer.words import BRACKETS, Names, capitalised, key_of, tidy
from model.ambarquenta import gear, homemade, magic, skills, tracks
from model.ambarquenta.skill_names import book_skill, book_specialties, parent_of
from model.data import listed
from model.fields import Cell

# A sheet with more untrained rows than this has every skill printed on it.
MOST_UNTRAINED = 12
ROLE_WORDS = Names(
    [
        ("ranks", "ranks"),
        ("total", "total"),
        ("tsb", "total"),
        ("bonus", "total"),
        ("total bonus", "total"),
        ("specialty", "specialties"),
        ("speciality", "specialties"),
    ]
)
METHODS = Names((method, method) for method in ("Art", "Wizardry", "Sorcery", "Necromancy"))


def text_roles(table: Table | None) -> dict[int, str]:
    """Columns of text without a known head are told by what they hold."""
    roles = roles_by_heads(table, VOCABULARY)
    for column in table.columns if table else ():
        assert table
        pairs = [(row.text, str(value_at(row.cells[column]))) for row in table.rows if column in row.cells]
        texts = [
            (name, text)
            for name, text in pairs
            if not is_figure(text) and tick_in(text) is None and text not in ("True", "False")
        ]
        if column in table.chosen_roles or len(texts) * 2 <= len(pairs):
            continue
        names = [(VOCABULARY.names(name).get("skills"), name, text) for name, text in texts]
        qualifying = sum(
            VOCABULARY.qualifies(name, text) or bool(found and is_family(found.name) and not key_of(found.rest))
            for found, name, text in names
        )
        if sum(bool(VOCABULARY.governing(text)) for _, text in texts) * 2 > len(texts):
            roles[column] = "attributes"
        elif (
            not VOCABULARY.role("skills", table.heads.get(column, "")).replace("name", "")
            and column > table.name_column
            and qualifying * 3 >= len(texts)
            and max(len(text) for _, text in texts) > 3
        ):
            roles[column] = "specialties"
    return roles


def indent(entry: Entry) -> int:
    if entry.place is None or entry.table is None or entry.table.is_across:
        return 0
    text = str(entry.place.value)
    return entry.place.position[1] * 100 + len(text) - len(text.lstrip(" \xa0\t-–•>·"))


def with_sub_skill(family: str, texts: Sequence[str]) -> tuple[str, Sequence[str]]:
    """The first of the texts is the sub-skill, unless it is a specialty that only one sub-skill has."""
    sub_skills, first = VOCABULARY.sub_skills(family), texts[0]
    owners = [
        name
        for name in listed(book_skill(family)["sub_skills"])
        if key_of(first) in map(key_of, book_specialties(f"{family}: {name}"))
    ]
    if not sub_skills.exact(first) and len(owners) == 1:
        return f"{family}: {owners[0]}", texts
    first, _, specialty = first.partition(": ") if not sub_skills.exact(first) else (first, "", "")
    return f"{family}: {sub_skills.guess(first) or capitalised(first)}", [*filter(None, [specialty]), *texts[1:]]


def name_in(entry: Entry, above: Skill | None) -> tuple[str, Name | None]:
    """The list and the name. An entry may stand under the name of its family, as Medium under Blades."""
    names = VOCABULARY.names(entry.text)
    family = parent_of(above.name) if above and above.is_known and above.list == "skills" else ""
    if above and is_family(family):
        start = "".join(details_in(entry.text).texts[:1])
        is_heading = is_family(above.name)
        is_indented = indent(entry) > above.family_indent
        is_listed = VOCABULARY.sub_skills(family).exact(start) and (
            is_indented or not names or (is_heading and bool(entry.cells))
        )
        if (
            is_listed
            or (not names and (is_indented or (is_heading and not above.entry.cells)))
            or (is_indented and "skills" not in names)
        ):
            return "skills", Name(family, f": {entry.text}")
    is_a_tongue = "skills" in names and not key_of(entry.text).startswith(key_of(parent_of(names["skills"].name)))
    if entry.sort == "language" and is_a_tongue and not names["skills"].name.startswith("Language"):
        return "skills", Name("Language", f": {entry.text}")
    order = ("spells", "skills") if entry.list == "spells" else ("skills", "spells")
    for key in order:
        if key in names:
            return key, names[key]
    if entry.sort == "language" and (above is None or family == "Language"):
        return "skills", Name("Language", f": {entry.text}")
    return order[0], VOCABULARY.name(order[0], entry.text)


def skill_of(entry: Entry, above: Skill | None, roles: Mapping[int, str]) -> Skill:
    key, found = name_in(entry, above)
    figures, texts = details_in(found.rest if found else entry.text, lambda word: VOCABULARY.role("skills", word))
    # A word such as "ranks" in "Climb ranks" says what the figure beside the name is.
    stated_roles = [text for text in texts if ROLE_WORDS.exact(text)]
    is_specialty_row = entry.sort == "specialties" or any(ROLE_WORDS.exact(text) == "specialties" for text in texts)
    own_texts = (
        [place.value for place in entry.cells.values() if not is_figure(place.value)] if is_specialty_row else []
    )
    beside = [
        part
        for value in own_texts or entry.beside(roles, "sub_skill", "specialties")
        for part in details_in(str(value).replace(" / ", ",")).texts
    ]
    texts = [
        text
        for text in (*texts, *beside)
        if text not in stated_roles and not VOCABULARY.is_nothing(text) and not (len(VOCABULARY.governing(text)) == 3)
    ]
    name = found.name if found else capitalised(texts.pop(0)) if texts else tidy(entry.text)
    if found and is_family(name) and texts:
        name, rest = with_sub_skill(name, texts)
        texts = list(rest)
    spelt = Names((specialty, specialty) for specialty in book_specialties(name)) if texts else None
    is_under = above and found and found.rest == f": {entry.text}" and entry.sort != "language"
    return Skill(
        entry,
        key,
        name[:200],
        [(spelt and spelt.exact(text)) or text for text in texts],
        figures,
        role=next(
            filter(None, map(ROLE_WORDS.exact, stated_roles)),
            entry.sort if entry.sort in ("ranks", "total") and len(figures) + len(entry.cells) == 1 else "",
        ),
        is_known=found is not None,
        is_guess=bool(found and found.is_guess),
        family_indent=above.family_indent if above and is_under else indent(entry),
    )


def skills_in(entries: Sequence[Entry], roles: Mapping[int, str]) -> list[Skill]:
    found: list[Skill] = []
    for entry in entries:
        above = found[-1] if found else None
        skill = skill_of(entry, above, roles)
        is_specialty = (
            above
            and not is_family(above.name)
            and indent(entry) > indent(above.entry)
            and len(entry.cells) < max(len(above.entry.cells), 1)
        )
        if (
            above
            and is_specialty
            and not VOCABULARY.sub_skills(parent_of(above.name)).exact(entry.text)
            and "skills" not in VOCABULARY.names(entry.text)
        ):
            found[-1] = replace(above, specialties=[*above.specialties, *details_in(entry.text).texts])
        else:
            found.append(skill)
    return found


def merged(found: Sequence[Skill], draft: Draft) -> list[Skill]:
    """One row for each skill. Where it is shown twice, the longer table and typed ranks are believed."""
    sizes = Counter(skill.entry.table for skill in found)
    rows: dict[str, Skill] = {}
    for skill in sorted(
        found, key=lambda skill: (skill.entry.table is not None, skill.ranks is None, sizes[skill.entry.table] < 5)
    ):
        first = rows.setdefault(key_of(skill.name), skill)
        if first is skill or first.entry.table is None:
            continue
        if (
            skill.ranks
            and first.ranks
            and skill.ranks != first.ranks
            and sizes[skill.entry.table] >= min(5, sizes[first.entry.table])
        ):
            draft.ask(
                skill.entry.place,
                skill.name,
                f"It has {skill.ranks} ranks here but {first.ranks} at {first.entry.place}, which was taken.",
            )
        is_untrained = not first.ranks and skill.ranks
        rows[key_of(skill.name)] = replace(
            first,
            specialties=list(dict.fromkeys([*first.specialties, *skill.specialties])),
            ranks=skill.ranks if is_untrained else first.ranks,
            total=first.total or skill.total,
        )
    order = {id(skill.entry): number for number, skill in enumerate(found)}
    return sorted(rows.values(), key=lambda skill: order[id(skill.entry)])


def add_home_made(draft: Draft, skill: Skill, roles: Mapping[int, str]) -> None:
    texts = [*map(str, skill.entry.beside(roles, "attributes")), *BRACKETS.findall(skill.entry.text)]
    governing = [name for text in texts for name in VOCABULARY.governing(text)][:3]
    cutbacks = [
        -abs(number) for value in skill.entry.beside(roles, "cutback") if (number := whole_in(value)) is not None
    ]
    row = {"name": skill.name, **{f"attribute_{number}": name for number, name in enumerate(governing, 1)}}
    draft.add(homemade.skills, skill.entry, {**row, "cutback": cutbacks[0] if cutbacks else None})
    advice = "" if len(governing) == 3 else " Give its attributes under House Rules."
    draft.remark(skill.entry.place, skill.name, f"It is not in the book, and is kept as a home-made skill.{advice}")


def add_skill(draft: Draft, skill: Skill, ranks: int) -> Cell:
    """Gives the cell of its total."""
    entry = skill.entry
    if skill.is_guess:
        draft.remark(entry.place, entry.text, f"Read as {skill.name}.")
    methods = [method for text in skill.specialties if (method := METHODS.exact(text))]
    details = ", ".join(methods[:1] if skill.list == "spells" else skill.specialties)
    shown = f"{skill.name} ({details})" if details else skill.name
    shown += f", {ranks} {'rank' if ranks == 1 else 'ranks'}"
    if skill.list == "skills":
        return Cell(
            skills.total,
            draft.add(skills.table, entry, {"name": skill.name, "specialties": details, "ranks": ranks}, shown),
        )
    if not skill.is_known:
        draft.remark(entry.place, skill.name, "This spell is not in the book, and is kept by its name.")
    # A spell in the repertory of an Art has the Art's ranks (p. 303).
    is_of_an_art = details == "Art" and not skill.name.startswith("Art:")
    row = {
        "name": skill.name,
        "method": details if not skill.name.startswith("Art:") else "",
        "ranks": 0 if is_of_an_art else ranks,
    }
    return Cell(magic.total, draft.add(magic.table, entry, row, shown))


def compare_totals(draft: Draft, totals: Sequence[tuple[Cell, Skill]]) -> None:
    """A total may be written with the penalties of the moment, or with those of the load alone (p. 218)."""
    sheet = draft.sheet
    for cell, skill in totals:
        assert skill.total is not None
        stated, place = skill.total
        ours = sheet.get(*cell)
        now = sheet.get(cell.field.table["now"], cell.row)
        alternatives = (now, ours - sheet[gear.gep_combat], now + sheet[tracks.universal_penalty])
        if stated == ours or stated in alternatives or not (skill.is_known or skill.list == "skills"):
            draft.expect(cell, stated, place, alternatives)
        elif not skill.is_known or (
            skill.misc
            and stated - ours
            == skill.misc
            - (
                sheet.get(skills.table["modifiers"], cell.row)
                if skill.list == "skills" and skill.misc != stated - ours
                else 0
            )
        ):
            draft.document = draft.document.with_cell(
                Cell(cell.field.table["misc"], cell.row), max(-999, min(stated - ours, 999))
            )
            if skill.is_known:
                draft.remark(
                    place,
                    skill.name,
                    f"Your sheet adds {stated - ours:+} that the rules do not explain; it is kept under Misc.",
                )
        else:
            draft.expect(cell, stated, place)


def read_skills(draft: Draft, entries: Sequence[Entry]) -> list[tuple[Cell, Skill]]:
    """Gives the totals that the old sheet states beside the ranks."""
    tables = list(dict.fromkeys(entry.table for entry in entries))
    roles = {table: text_roles(table) for table in tables}
    groups = {table: skills_in([entry for entry in entries if entry.table is table], roles[table]) for table in tables}
    found = merged(list(with_ranks(draft, groups, roles)), draft)
    is_printed = sum(not skill.ranks for skill in found if skill.is_known) > MOST_UNTRAINED
    totals = []
    for skill in found:
        entry, own_roles = skill.entry, draft.roles.get(skill.entry.table, {}) if skill.entry.table else {}
        has_figure = skill.ranks is not None or skill.total is not None
        for note in entry.beside(own_roles, NOTE):
            if skill.ranks:
                draft.keep(entry.place, f"{skill.name}: {note}")
        if not skill.ranks and (
            is_family(skill.name) or (is_printed and not (skill.specialties and skill.list == "spells"))
        ):
            continue
        if not skill.is_known and not has_figure and skill.list == "skills":
            draft.keep(entry.place, entry.text)
            continue
        if not skill.is_known and skill.list == "skills":
            add_home_made(draft, skill, own_roles)
        elif not has_figure and skill.list == "skills":
            draft.ask(entry.place, skill.name, "It has neither ranks nor a total, and was taken without ranks.")
        elif is_family(skill.name):
            draft.ask(entry.place, skill.name, "It lacks its sub-skill, as in Blades: Medium.")
        cell = add_skill(draft, skill, skill.ranks or 0)
        if skill.total is not None and (not skill.is_worked_back or not skill.ranks or not skill.is_known):
            totals.append((cell, skill))
    return totals
