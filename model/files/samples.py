"""The characters that come with each game."""

from model.engine.document import Document
from model.engine.refusal import Refusal, quoted
from model.engine.spelling import same_name
from model.files.ambar_format import loads
from model.games.game import Game
from resources import FOLDER


def sample(game: Game, name: str) -> Document:
    known = same_name(name, game.samples)
    if known is None:
        raise Refusal(f"{game.title} has no sample {quoted(name)}; it has: {', '.join(game.samples)}")
    return loads((FOLDER / game.rules.folder / "samples" / f"{known}.ambar").read_bytes())
