"""Critical injuries in plain words, with their codes last (p. 227)."""

from model.engine.sheet import Sheet
from model.games.ambarquenta.play.health_track import injuries
from model.games.ambarquenta.play.injury_codes import SEVERITY_WORDS

KINDS = {"B": "blunt injury", "E": "cut", "P": "stab wound", "F": "burn"}
SIDES = {"L": "left ", "R": "right "}
# An infection has a row of its own among the injuries.
SEVERITIES = {**SEVERITY_WORDS, "INF": "infected"}


def place_in_words(sheet: Sheet, row: int) -> str:
    return f"{SIDES.get(sheet.get(injuries['side'], row), '')}{sheet.get(injuries['part'], row).lower()}"


def injury_in_words(sheet: Sheet, row: int) -> str:
    """As in "serious cut in the right calf (S2-E)". Not for an infection."""
    severity, level, aspect = (sheet.get(injuries[key], row) for key in ("severity", "level", "aspect"))
    return (
        f"{SEVERITY_WORDS[severity]} {KINDS[aspect]} in the {place_in_words(sheet, row)} ({severity}{level}-{aspect})"
    )
