"""The party file: members by the paths of their own files, and foes and house rules kept whole inside it."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from model.engine.document import Document
from model.engine.refusal import Refusal, quoted
from model.engine.rules_data import Row
from model.files import ambar_format
from model.files.ambar_format import CAMPAIGN_FORMAT, PARTY_FORMAT, expect
from model.files.campaigns import with_campaign
from model.files.disk import is_plain_file, read_file, real_path
from model.files.json_text import from_json, to_json
from model.games import party
from model.games.catalogue import DEFAULT
from model.games.game import game_named, game_of

SUFFIX = ".ambar-party"
CHARACTER = "character"
LONGEST_PATH = 4096
LISTED_TWICE = "that file is listed twice"
OWN_KEYS = ("format", "version", "page", "values", "lists", "house_rules")
FORMAT_ENTRY = re.compile(rb'"format"\s*:\s*"%s"' % PARTY_FORMAT.encode())


class Party(NamedTuple):
    # Here the paths of the members are absolute.
    document: Document
    # By their ids. One who cannot be read is not among them, and stays in the document as the file had it.
    foes: Mapping[int, Document]
    house_rules: Document
    page: str = ""


def new(name: str, campaign: Document | None = None) -> Party:
    """With the house rules of that character."""
    blank = Document(game_named(DEFAULT).rules)
    return Party(party.new(name), {}, with_campaign(blank, campaign or game_of(blank).new()))


def is_party(path: Path, content: bytes) -> bool:
    is_json = content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")
    return path.suffix.lower() == SUFFIX or (is_json and FORMAT_ENTRY.search(content) is not None)


def written_path(path: str, folder: Path | None) -> str:
    """Relative, unless it lies on another drive."""
    if path and folder:
        with suppress(ValueError):
            return Path(os.path.relpath(real_path(Path(path)), real_path(folder))).as_posix()
    return path


def to_data(whole: Party, folder: Path | None) -> dict[str, Any]:
    """Without a folder, the paths stay absolute."""
    values, lists = ambar_format.written_tables(whole.document)
    for row in lists.get(party.members.key, ()):
        row[party.FILE] = written_path(row.get(party.FILE, ""), folder)
    for row in lists.get(party.foes.key, ()):
        if row["id"] in whole.foes:
            row[CHARACTER] = ambar_format.to_data(whole.foes[row["id"]])
    return {
        "format": PARTY_FORMAT,
        "version": ambar_format.VERSION,
        "page": whole.page,
        "values": values,
        "lists": lists,
        "house_rules": ambar_format.to_data(whole.house_rules, CAMPAIGN_FORMAT),
        **whole.document.unknown,
    }


def dumps(whole: Party, path: Path) -> bytes:
    return to_json(to_data(whole, folder_of(path))).encode(errors="backslashreplace")


def loads(content: bytes, path: Path) -> Party:
    return from_data(from_json(content), folder_of(path))


def folder_of(path: Path) -> Path:
    return real_path(path).parent


def with_ids(document: Document) -> Document:
    """A file that was written by hand may leave them out, or give one twice."""
    given = {row.get("id", 0) for roster in (party.members, party.foes) for row in document.rows(roster)}
    free = (number for number in count(1) if number not in given)
    taken = {0}
    for roster in (party.members, party.foes):
        if len(document.rows(roster)) > party.MOST_LISTED:
            raise Refusal(f"it lists more than {party.MOST_LISTED} {roster.label.lower()}")
        for number, row in enumerate(document.rows(roster)):
            if row.get("id", 0) in taken:
                document = document.with_row(roster, number, {"id": next(free)})
            taken.add(row.get("id", 0))
    return document


def can_be_a_path(text: str) -> bool:
    try:
        return len(text) <= LONGEST_PATH and b"\0" not in os.fsencode(text)
    except UnicodeError:
        return False


def located(row: Row, folder: Path) -> Row:
    written = expect(row.get(party.FILE, ""), str, "the file of a member")
    if not can_be_a_path(written):
        raise Refusal(f"it is damaged: the file of a member is {quoted(written)}")
    return {**row, party.FILE: written and os.path.normpath(folder / written)}


def read_foe(row: Row) -> Document:
    foe = ambar_format.from_data(row.get(CHARACTER))
    if game_of(foe).id != DEFAULT:
        raise Refusal(f"it is of {game_of(foe).title}, which has no fights here")
    return foe


def from_data(data: Any, folder: Path) -> Party:
    ambar_format.check_head(data, PARTY_FORMAT)
    unknown = {key: value for key, value in data.items() if key not in OWN_KEYS}
    lists = expect(data.get("lists", {}), dict, "“lists”")
    document = with_ids(ambar_format.read_tables(party.rules, data.get("values", {}), lists))
    document = document.with_rows(party.members, [located(row, folder) for row in document.rows(party.members)])
    foes = {}
    for row in document.rows(party.foes):
        with suppress(Refusal):
            foes[row["id"]] = read_foe(row)
    rows = [
        {key: value for key, value in row.items() if key != CHARACTER or row["id"] not in foes}
        for row in document.rows(party.foes)
    ]
    house_rules = new("").house_rules
    if "house_rules" in data:
        house_rules = ambar_format.from_data(data["house_rules"], CAMPAIGN_FORMAT)
    if game_of(house_rules).id != DEFAULT:
        raise Refusal(f"its house rules are for {game_of(house_rules).title}")
    document = replace(document.with_rows(party.foes, rows), unknown=unknown)
    return Party(document, foes, house_rules, party.PAGE.parse(data.get("page", "")))


def member_content(row: Row) -> bytes:
    if not row[party.FILE]:
        raise Refusal("it was never saved")
    if not is_plain_file(Path(row[party.FILE])):
        raise Refusal("there is no such file")
    return read_file(Path(row[party.FILE]))


def absence(row: Row, refusal: Refusal) -> str:
    """The words for a member or a foe who cannot be read."""
    place = f" from {row[party.FILE]}" if row.get(party.FILE) else ""
    return f"{row.get('name') or 'One of the party'} cannot be opened{place}: {refusal}."


def unread_foes(whole: Party) -> Iterator[tuple[int, str]]:
    for row in whole.document.rows(party.foes):
        if row["id"] not in whole.foes:
            try:
                read_foe(row)
            except Refusal as refusal:
                yield row["id"], absence(row, refusal)


def read_members(whole: Party) -> tuple[list[Document], list[str]]:
    """Those who can be read, and the words for each member or foe who cannot."""
    members: dict[Path, Document] = {}
    absences = []
    for row in whole.document.rows(party.members):
        try:
            if (place := real_path(Path(row[party.FILE]))) in members:
                raise Refusal(LISTED_TWICE)
            members[place] = ambar_format.loads(member_content(row))
        except Refusal as refusal:
            absences.append(absence(row, refusal))
    return list(members.values()), [*absences, *(words for _, words in unread_foes(whole))]
