"""The body figure, shaded by what the armour takes off a blow."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from gui.components.body_figure import BodyFigure
from gui.sheet.composer import Composer
from model.engine.fields import Cell, Field
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import body
from model.games.ambarquenta.equipment import protection
from model.games.ambarquenta.play import health_track

# The protection that is shaded darkest: that of mail.
FULL_SHADE = 10
# The part of the armour table that covers each shape of the figure. A vital organ lies under the chest.
COVERED_BY = {
    str(spot): body.PARTS[spot.part]["armour_part"]
    for spot in body.spots()
    if body.PARTS[spot.part]["hit_chance"] and str(spot) in body.figure()
}
# The parts in the order in which they are listed, under the word for several of them.
REGIONS = {
    "head": ("skull", "face", "neck"),
    "trunk": ("shoulder", "chest", "belly", "hip", "groin"),
    "thighs": ("thigh",),
    "arms": ("upper_arm", "elbow", "forearm"),
    "hands": ("hand",),
    "lower legs": ("knee", "calf", "foot"),
}
PLURALS = {"calf": "calves", "foot": "feet"}
PAIRED = {row["armour_part"] for row in body.PARTS.values() if row["paired"] == "yes"}


def part_names(parts: Sequence[str]) -> Iterator[str]:
    for part in parts:
        whole = (name for name, members in REGIONS.items() if part in members and set(members) <= set(parts))
        own = PLURALS.get(part, f"{part}s") if part in PAIRED else part
        yield next(whole, own.replace("_", " "))


def parts_alike(sheet: Sheet, aspect: str) -> list[tuple[str, Field]]:
    """Each run of parts that have the same protection, with the field of the first of them."""
    in_order = (part for members in REGIONS.values() for part in members)
    groups = [list(run) for _, run in groupby(in_order, lambda part: sheet[protection.by_part[part, aspect]])]
    names = [", ".join(dict.fromkeys(part_names(parts))) if groups[1:] else "all over" for parts in groups]
    return [
        (name.capitalize(), protection.by_part[parts[0], aspect]) for name, parts in zip(names, groups, strict=True)
    ]


class ArmourFigure(BodyFigure):
    def __init__(self, composer: Composer, height: int, has_figures: bool) -> None:
        super().__init__({name: body.figure()[name] for name in COVERED_BY}, height)
        self.session = composer.session
        self.requests = composer.requests
        self.has_figures = has_figures
        self.aspect = "edged"
        self.picked.connect(self.go_to_part)
        composer.followers.append(self.show_sheet)

    def show_aspect(self, aspect: str) -> None:
        self.aspect = aspect
        self.show_sheet(self.session.sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        values = {name: sheet[protection.by_part[part, self.aspect]] for name, part in COVERED_BY.items()}
        injuries = sheet.rows_of(health_track.injuries["part"], health_track.injuries["side"])
        self.show_parts(
            {name: float(value / FULL_SHADE) for name, value in values.items()},
            {name: str(value) for name, value in values.items() if value and self.has_figures},
            {str(body.Spot(*injury)) for injury in injuries},
        )

    def go_to_part(self, name: str) -> None:
        self.requests.go_to.emit(Cell(protection.by_part[COVERED_BY[name], self.aspect]))
