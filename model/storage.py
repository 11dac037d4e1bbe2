"""The .ambar format: indented UTF-8 JSON with a game id and a format version."""

import json
import re
from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction
from typing import Any

from model.data import Row
from model.document import ADJUSTMENTS, Adjustment, Document, updated
from model.fields import Field, Table
from model.game import Game, game_named
from model.kinds import DECIMAL, FLAG, TEXT, Choice, Kind, Numeric, Refusal, quoted
from model.spelling import same_name
from model.unknown_entries import TOP_KEYS
from resources import FOLDER

FORMAT = "ambar"
CAMPAIGN_FORMAT = "ambar-campaign"
VERSION = 1
DEEPEST = 30


def to_json(data: Any) -> str:
    def decimal(number: Fraction) -> int | float:
        return number.numerator if number.denominator == 1 else float(number)

    return json.dumps(data, indent=2, ensure_ascii=False, default=decimal) + "\n"


def written_row(table: Table | None, row: Row) -> Row:
    """In the order of the fields, so that the same character always gives the same file."""
    written = {key: row[key] for key in table.fields if key in row} | dict(row) if table else dict(row)
    if ADJUSTMENTS in row:
        written[ADJUSTMENTS] = {key: adjustment._asdict() for key, adjustment in sorted(row[ADJUSTMENTS].items())}
    return written


def to_data(document: Document, format_name: str = FORMAT) -> dict[str, Any]:
    tables = document.game.rules.tables
    lists = {key: [written_row(tables.get(key), row) for row in rows] for key, rows in sorted(document.tables.items())}
    values = lists.pop("values", [{}])[0]
    head = {"format": format_name, "version": VERSION, "game": document.game.id}
    return {**head, "values": values, "lists": lists, **document.unknown}


def dumps(document: Document, format_name: str = FORMAT) -> bytes:
    # Only an entry that the program does not know can hold a lone surrogate; the escape is valid JSON.
    return to_json(to_data(document, format_name)).encode(errors="backslashreplace")


def from_json(content: bytes | str) -> Any:
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        raise Refusal(f"it is damaged or cut short (line {error.lineno}: {error.msg.lower()})") from error
    except RecursionError as error:
        raise Refusal(f"it is nested more than {DEEPEST} levels deep") from error
    except ValueError as error:
        raise Refusal("it is damaged: it is not readable text, or holds an endless number") from error
    level = [data]
    for _ in range(DEEPEST):
        nests = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [inner for nest in nests for inner in nest]
    if level:
        raise Refusal(f"it is nested more than {DEEPEST} levels deep")
    return data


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


def from_data(data: Any, format_name: str = FORMAT) -> Document:
    data = respelt(data, TOP_KEYS) if isinstance(data, dict) else data
    found = data.get("format") if isinstance(data, dict) else None
    if found != format_name:
        if found == CAMPAIGN_FORMAT:
            raise Refusal("it holds campaign settings, not a character; load it under File ▸ Campaign Settings")
        raise Refusal(f"it is not an Ambarquenta {'character' if format_name == FORMAT else 'campaign'} file")
    if expect(data.get("version"), int, "the format version") > VERSION:
        raise Refusal(f"it has format version {quoted(data['version'])}, from a newer release; update the program")
    game = game_named(data.get("game"))
    unknown = {key: value for key, value in data.items() if key not in TOP_KEYS}
    document = Document(game, unknown=unknown)
    lists = respelt(expect(data.get("lists", {}), dict, "“lists”"), game.rules.tables)
    for key, rows in {**lists, "values": [data.get("values", {})]}.items():
        rows = [expect(row, dict, f"a row of {quoted(key)}") for row in expect(rows, list, f"the list {quoted(key)}")]
        table = game.rules.tables.get(key)
        if table and table.stored:
            document = document.with_rows(table, (read_row(table, row, number) for number, row in enumerate(rows, 1)))
        else:
            rows = [read_row(Table(game.rules, key, key), row, number) for number, row in enumerate(rows, 1)]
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


def adjustment_kind(field: Field, override: bool) -> Kind:
    """How the value of an adjustment to `field` is read."""
    if not isinstance(field.kind, Numeric):
        return TEXT if isinstance(field.kind, Choice) else field.kind
    if override:
        return replace(field.kind, optional=False, hide_zero=False)
    return replace(DECIMAL, whole=field.kind.whole, least=-field.kind.most, most=field.kind.most, style="signed")


def read_adjustment(field: Field | None, entry: Any) -> Adjustment:
    entry = respelt(expect(entry, dict, "an adjustment"), Adjustment._fields)
    if others := sorted(entry.keys() - Adjustment._fields):
        raise Refusal(f"an adjustment has {quoted(others[0])}, but only “value”, “override” and “reason” are known")
    value, override = entry.get("value", ""), FLAG.parse(entry.get("override") or "")
    if field is not None:
        if field.is_input or field.is_helper or not (override or isinstance(field.kind, Numeric)):
            raise Refusal(f"{quoted(field.key)} cannot be adjusted in this way")
        value = adjustment_kind(field, override).parse(value)
    return Adjustment(value, override, TEXT.parse(entry.get("reason", "")))


def sample(game: Game, name: str) -> Document:
    known = same_name(name, game.samples)
    if known is None:
        raise Refusal(f"{game.title} has no sample {quoted(name)}; it has: {', '.join(game.samples)}")
    return loads((FOLDER / game.rules.folder / "samples" / f"{known}.ambar").read_bytes())


def with_campaign(document: Document, campaign: Document) -> Document:
    """Takes over the options, and adds the home-made entries to those that the character already has."""
    if campaign.game is not document.game:
        raise Refusal(f"it holds settings for {campaign.game.title}, not for {document.game.title}")
    rules = document.game.rules
    document = document.with_values({field: campaign[field] for field in rules.values.inputs if field.campaign})
    for table in rules.tables.values():
        if table.campaign:
            names = {row.get(table.first.key, "").lower() for row in campaign.rows(table)}
            own = [row for row in document.rows(table) if row.get(table.first.key, "").lower() not in names]
            document = document.with_rows(table, [*own, *campaign.rows(table)])
    return document


def campaign_file(document: Document) -> bytes:
    return dumps(with_campaign(Document(document.game), document), CAMPAIGN_FORMAT)
