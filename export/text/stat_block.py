"""A character as a stat block."""

import textwrap
from collections.abc import Sequence

from model.engine.row_names import OWN_NAME
from model.engine.sheet import Sheet
from model.engine.value_types import Picture
from model.games.game import game_of
from model.games.own_names import full_name


def stat_lines(sheet: Sheet) -> Sequence[tuple[str, str]]:
    game = game_of(sheet)
    if game.stat_block:
        return game.stat_block(sheet)
    values = game.rules.values
    told = (field for field in values.inputs if not isinstance(field.value_type, Picture))
    fields = [field for field in told if sheet[field] != field.default or field in game.signature]
    lines = [
        ("Game", game.title),
        *((field.label, sheet.text(field)) for field in dict.fromkeys([*fields, *game.summary])),
    ]
    for table in game.rules.tables.values():
        if table.stored and table not in (values, game.rules.log, game.rules.dice_log):
            entries = []
            for row in range(sheet.size(table)):
                filled = (f for f in table.inputs[1:] if f.key != OWN_NAME and sheet.get(f, row) != f.default)
                details = [f"{field.label} {sheet.text(field, row)}" for field in filled]
                entries.append(full_name(sheet, table, row) + (f" ({'; '.join(details)})" if details else ""))
            lines.append((table.label, ", ".join(entries)))
    return [(label, text) for label, text in lines if text]


def stat_block(sheet: Sheet) -> str:
    paragraphs = (f"{label.upper()}: {text}" for label, text in stat_lines(sheet))
    wrapped = (
        textwrap.fill(text, 100, subsequent_indent="  ", break_on_hyphens=False, break_long_words=False)
        for text in paragraphs
    )
    return "\n".join(wrapped)
