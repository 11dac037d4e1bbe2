"""The files that were used last, and those that were open when the editor ended."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, Qt

from gui.components import settings
from gui.components.painting import picture_from
from gui.party.session import PartySession
from gui.session import Session
from gui.sheet.header import portrait_of
from model.engine.sheet import Sheet
from model.games import party
from model.games.game import game_of

MOST_RECENT = 8
# In pixels: enough for a card on a screen of double density.
THUMBNAIL = 96
MOST_MEMBERS = 4


class Glimpse(NamedTuple):
    """What the start screen shows of a file. It is remembered, so that the start reads no file and loads no rules."""

    name: str
    line: str = ""
    emblem: str = "grid"
    game: str = ""
    figures: Sequence[Sequence[str]] = ()
    portrait: str = ""
    used: float = 0
    # Of a party: each member's name, state and how full its track is; and the round of a fight in progress.
    members: Sequence[tuple[str, str, Sequence[float]]] = ()
    fight_round: int = 0


def remembered_paths(key: str) -> list[Path]:
    stored = settings.remembered(key)
    return [Path(line) for line in stored.splitlines() if line] if isinstance(stored, str) else []


def remember_paths(key: str, paths: Iterable[Path]) -> None:
    settings.remember(key, "\n".join(map(str, paths)))


def recent_files() -> dict[Path, Glimpse]:
    try:
        glimpses = {path: Glimpse(*parts) for path, parts in json.loads(str(settings.remembered("glimpses"))).items()}
    except (ValueError, TypeError, AttributeError):
        glimpses = {}
    return {path: glimpses.get(str(path), Glimpse(path.name)) for path in remembered_paths("recent")}


def thumbnail(encoded: str) -> str:
    picture = picture_from(encoded)
    if picture.isNull():
        return ""
    small = QBuffer()
    filling = Qt.AspectRatioMode.KeepAspectRatioByExpanding
    picture.scaled(THUMBNAIL, THUMBNAIL, filling, Qt.TransformationMode.SmoothTransformation).save(small, "JPEG")
    return bytes(small.data().toBase64().data()).decode()


def member_glimpse(sheet: Sheet) -> tuple[str, str, Sequence[float]]:
    track = next(iter(game_of(sheet).tracks.values()), None)
    if track is None or track.gauge is None:
        return sheet.name, "", ()
    return sheet.name, sheet.text(track), sheet.levels_filled(track.gauge)


def glimpse_of(session: Session) -> Glimpse:
    sheet = session.sheet
    if isinstance(session, PartySession):
        members = [member_glimpse(member.sheet) for member in session.members[:MOST_MEMBERS]]
        return Glimpse(sheet.name, session.line(), "flag", members=members, fight_round=sheet[party.fight_round])
    game = game_of(sheet)
    emblem, line, figures = sheet.cached(game.profile)
    return Glimpse(sheet.name, line, emblem, game.title, figures[:3], thumbnail(portrait_of(sheet)))


def remember(path: Path, session: Session | None = None) -> None:
    """A spreadsheet has no session until it is imported."""
    path = path.absolute()
    glimpse = glimpse_of(session) if session else Glimpse(path.name, "a file to import")
    others = [(other, own) for other, own in recent_files().items() if other != path]
    kept = [(path, glimpse._replace(used=datetime.now().timestamp())), *others][:MOST_RECENT]
    settings.remember("glimpses", json.dumps({str(file): own for file, own in kept}))
    remember_paths("recent", (file for file, _ in kept))
