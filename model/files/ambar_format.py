"""The .ambar format: indented UTF-8 JSON with a game id and a format version."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from model.engine.document import ADJUSTMENTS, Adjustment, Document, updated
from model.engine.fields import Field, Rules, Table
from model.engine.refusal import Refusal, quoted
from model.engine.rules_data import Row
from model.engine.value_types import DECIMAL, FLAG, TEXT, Choice, Numeric, ValueType
from model.files.json_text import from_json, to_json
from model.files.migrations import migrated
from model.files.unknown_entries import TOP_KEYS
from model.games.game import game_named, game_of

FORMAT = "ambar"
CAMPAIGN_FORMAT = "ambar-campaign"
PARTY_FORMAT = "ambar-party"
KINDS = {FORMAT: "character", CAMPAIGN_FORMAT: "campaign", PARTY_FORMAT: "party"}
VERSION = 2


def written_row(table: Table | None, row: Row) -> dict[str, Any]:
    """In the order of the fields, so that the same character always gives the same file."""
    written = {key: row[key] for key in table.fields if key in row} | dict(row) if table else dict(row)
    if ADJUSTMENTS in row:
        written[ADJUSTMENTS] = {key: adjustment._asdict() for key, adjustment in sorted(row[ADJUSTMENTS].items())}
    return written


def written_tables(document: Document) -> tuple[Row, dict[str, list[dict[str, Any]]]]:
    """The values and the lists."""
    tables = document.rules.tables
    lists = {key: [written_row(tables.get(key), row) for row in rows] for key, rows in sorted(document.tables.items())}
    return lists.pop("values", [{}])[0], lists


def to_data(document: Document, format_name: str = FORMAT) -> dict[str, Any]:
    values, lists = written_tables(document)
    head = {"format": format_name, "version": VERSION, "game": game_of(document).id}
    return {**head, "values": values, "lists": lists, **document.unknown}


def dumps(document: Document, format_name: str = FORMAT) -> bytes:
    # Only an entry that the program does not know can hold a lone surrogate; the escape is valid JSON.
    return to_json(to_data(document, format_name)).encode(errors="backslashreplace")


def loads(content: bytes, format_name: str = FORMAT) -> Document:
    return from_data(from_json(content), format_name)


def expect(value: Any, shape: type, what: str) -> Any:
    if not isinstance(value, shape):
        raise Refusal(f"it is damaged: {what} holds {quoted(value)}")
    return value


def respelt(entries: Row, known: Collection[str]) -> Row:
    """With keys such as Basic Strength as the format spells them. One that is there in both ways stays as it is."""
    spelt = {}
    for key, value in entries.items():
        usual = key if key in known else re.sub(r"[\s-]+", "_", key.strip().lower())
        spelt[usual if usual in known and usual not in entries and usual not in spelt else key] = value
    return spelt


def check_head(data: Any, format_name: str) -> None:
    found = data.get("format") if isinstance(data, dict) else None
    if found != format_name:
        if found == CAMPAIGN_FORMAT:
            advice = "load it under File ▸ Campaign Settings"
            raise Refusal(f"it holds campaign settings, not a {KINDS[format_name]}; {advice}")
        if found == PARTY_FORMAT:
            raise Refusal("it holds a whole party")
        raise Refusal(f"it is not an Ambarquenta {KINDS[format_name]} file")
    if expect(data.get("version"), int, "the format version") > VERSION:
        raise Refusal(f"it has format version {quoted(data['version'])}, from a newer release; update the program")
    if data["version"] is True or data["version"] < 1:
        raise Refusal(f"it has format version {quoted(data['version'])}, which no release has written")


def from_data(data: Any, format_name: str = FORMAT) -> Document:
    data = respelt(data, TOP_KEYS) if isinstance(data, dict) else data
    check_head(data, format_name)
    game = game_named(data.get("game"))
    unknown = {key: value for key, value in data.items() if key not in TOP_KEYS}
    lists = respelt(expect(data.get("lists", {}), dict, "“lists”"), game.rules.tables)
    document = read_tables(game.rules, data.get("values", {}), migrated(data["version"], game.id, lists))
    return replace(document, unknown=unknown)


def read_tables(rules: Rules, values: Any, lists: Row) -> Document:
    document = Document(rules)
    for key, rows in {**lists, "values": [values]}.items():
        rows = [expect(row, dict, f"a row of {quoted(key)}") for row in expect(rows, list, f"the list {quoted(key)}")]
        table = rules.tables.get(key)
        if table and table.stored:
            document = document.with_rows(table, (read_row(table, row, number) for number, row in enumerate(rows, 1)))
        else:
            rows = [read_row(Table(rules, key, key), row, number) for number, row in enumerate(rows, 1)]
            document = replace(document, tables={**document.tables, key: tuple(rows)})
    return document


def read_row(table: Table, row: Row, number: int) -> Row:
    values = {}
    for key, raw in respelt(respelt(row, table.fields), [ADJUSTMENTS]).items():
        field = table.fields.get(key)
        try:
            if key == ADJUSTMENTS:
                entries = respelt(expect(raw, dict, "“adjustments”"), table.fields).items()
                values[key] = {name: read_adjustment(table.fields.get(name), entry) for name, entry in entries}
            elif field is not None and field.is_input:
                values[key] = field.parse(raw)
            else:
                values[key] = raw
        except Refusal as refusal:
            place = "" if table.single else f"{table.label}, row {number}, "
            raise Refusal(f"{place}{key if field is None else field.label}: {refusal}") from refusal
    return updated(table, {}, values)


def adjustment_kind(field: Field, override: bool) -> ValueType:
    """How the value of an adjustment to `field` is read."""
    if not isinstance(field.value_type, Numeric):
        return TEXT if isinstance(field.value_type, Choice) else field.value_type
    if override:
        return replace(field.value_type, optional=False, hide_zero=False)
    return replace(
        DECIMAL, whole=field.value_type.whole, least=-field.value_type.most, most=field.value_type.most, style="signed"
    )


def read_adjustment(field: Field | None, entry: Any) -> Adjustment:
    entry = respelt(expect(entry, dict, "an adjustment"), Adjustment._fields)
    if others := sorted(entry.keys() - Adjustment._fields):
        raise Refusal(f"an adjustment has {quoted(others[0])}, but only “value”, “override” and “reason” are known")
    value = entry.get("value", "")
    override = FLAG.parse(entry.get("override") or "")
    if field is not None:
        if field.is_input or field.is_helper or not (override or isinstance(field.value_type, Numeric)):
            raise Refusal(f"{quoted(field.key)} cannot be adjusted in this way")
        value = adjustment_kind(field, override).parse(value)
    return Adjustment(value, override, TEXT.parse(entry.get("reason", "")))
