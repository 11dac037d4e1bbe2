"""The mark of a finished character that was copied in, and so has no history of purchases."""

from model.engine.value_types import FLAG
from model.games.ambarquenta.rulebook import values

is_copied = values.input(
    "copied_from_paper",
    "Copied from paper",
    FLAG,
    help="Points and picks are not counted, and an occupation gives no ranks.",
)
