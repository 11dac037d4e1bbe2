"""The rows of the party table."""

from collections.abc import Sequence

from model.engine.sheet import Sheet
from model.games.game import game_of


def party_row(sheet: Sheet) -> Sequence[tuple[str, str]]:
    game = game_of(sheet)
    row = game.party_row(sheet) if game.party_row else [(field.label, sheet.text(field)) for field in game.summary]
    return [("Name", sheet.name), *row]


def parties(sheets: Sequence[Sheet]) -> list[list[Sheet]]:
    """Characters of one game share a table."""
    return [
        [sheet for sheet in sheets if game_of(sheet) is game]
        for game in dict.fromkeys(game_of(sheet) for sheet in sheets)
    ]
