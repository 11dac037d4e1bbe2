"""Where a hit lands, and the armour there (pp. 226, 260, 264)."""

from typing import NamedTuple

from model.engine.numbers import Number, signed
from model.engine.rules_data import band, check_name, check_references
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import body, origin
from model.games.ambarquenta.character.body import Spot
from model.games.ambarquenta.equipment import protection
from model.games.ambarquenta.play.injury_words import SIDES
from model.games.ambarquenta.rulebook import data
from model.games.procedures import Run
from model.games.questions import Option

FACE, EYE, GROIN, HIP, VITAL_ORGAN, SKULL = (
    check_name(name, body.PARTS, "body part") for name in ("Face", "Eye", "Groin", "Hip", "Vital Organ", "Skull")
)
LEFT, RIGHT = "L", "R"
SPOTS = [Option(spot, str(spot)) for spot in body.spots()]
check_references(data("hit_locations"), "counts_as", body.PARTS)


class Location(NamedTuple):
    spot: Spot
    # A cheek has one, though the face does not.
    side: str
    words: str


def located(name: str, part: str, is_paired: bool, roll: int) -> Location:
    side = (LEFT if roll % 2 else RIGHT) if is_paired else ""
    words = SIDES.get(side, "") + name.lower()
    return Location(Spot(part, side if body.PARTS[part]["paired"] == "yes" else ""), side, words)


def chosen(spot: Spot) -> Location:
    return located(spot.part, spot.part, bool(spot.side), int(spot.side == LEFT))


def roll_on(run: Run, table: str) -> Location:
    """The table is that of the "face" or of the "arm"."""
    roll = run.total(table, f"Where on the {table}", "1d100")
    row = band([row for row in data("hit_locations") if row["table"] == table], "roll_from", roll)
    return located(row["name"], row["counts_as"], row["paired"] == "yes", roll)


def roll_location(run: Run, shift: int = 0) -> Location:
    roll = max(1, min(run.total("where", "Where", "1d100") + shift, 100))
    if shift:
        run.work("shift", "{shift} for height makes {roll}", shift=signed(shift), roll=roll)
    name = next(name for name, row in body.PARTS.items() if row["roll_from"] <= roll <= row["roll_to"])
    return roll_on(run, "face") if name == FACE else located(name, name, body.PARTS[name]["paired"] == "yes", roll)


def on_this_body(sheet: Sheet, location: Location) -> Location:
    return chosen(Spot(HIP)) if location.spot.part == GROIN and sheet[origin.female] else location


def protection_at(sheet: Sheet, part: str, aspect: str) -> Number:
    if part == EYE and aspect == "pointed":
        return 0
    points: Number = sheet[protection.by_part[body.PARTS[part]["armour_part"] or "face", aspect]]
    return points
