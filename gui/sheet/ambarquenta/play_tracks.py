"""The tracks of the Play page, with boxes to click and totals to type, and the injuries on the body figure."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gui.components.body_figure import BodyFigure
from gui.components.layout import column, holding
from gui.components.painting import BOLD, CENTRE, RIGHT
from gui.components.theme import px
from gui.components.track_boxes import Track, TrackBoxes
from gui.sheet.ambarquenta.armour_figure import COVERED_BY
from gui.sheet.composer import Composer
from gui.tables.delegate import CellDelegate, TwoLineDelegate
from gui.tables.faces import Column, Face, Faces, face_of
from model.engine.fields import Field
from model.engine.numbers import figure, signed
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import body
from model.games.ambarquenta.play import ambar, corruption_track, health_track, recovery, weariness_track
from model.games.ambarquenta.play.actions import corruption
from model.games.ambarquenta.play.health_track import injuries
from model.games.ambarquenta.play.injury_words import SEVERITIES
from model.games.ambarquenta.play.procedures import harm, healing, resting, using_ambar
from model.games.ambarquenta.rulebook import data

# In pixels before zooming.
FIGURE_HEIGHT, TOTAL_WIDTH = 230, 54


class TotalDelegate(CellDelegate):
    row_height = 24
    is_ruled = False


def level_rows(kind: str) -> list[tuple[str, str]]:
    rows = data("levels")
    penalties = [signed(-row[f"{kind}_penalty"]) if row[f"{kind}_penalty"] else "" for row in rows]
    return list(zip((row[kind] for row in rows), [*penalties[:-1], "out"], strict=True))


def health(sheet: Sheet) -> Track:
    levels = level_rows("health")[: max(int(sheet[health_track.health_levels]), 1)]
    points, per_level = int(sheet[health_track.wound_points]), int(sheet[health_track.wounds_per_level])
    return Track(levels, per_level, points, sheet[health_track.health_step] - 1)


def weariness(sheet: Sheet) -> Track:
    points, per_level = int(sheet[weariness_track.weariness_points]), int(sheet[weariness_track.weariness_per_level])
    return Track(level_rows("weariness"), per_level, points, sheet[weariness_track.weariness_step] - 1)


def taint(sheet: Sheet) -> Track:
    """Only the present level, as it seldom changes."""
    penalty = sheet[corruption_track.corruption_penalty]
    level = (sheet[corruption_track.corruption_level], signed(-penalty) if penalty else "")
    per_level = int(sheet[corruption_track.corruption_per_level])
    skipped = (sheet[corruption_track.corruption_step] - 1) * per_level
    return Track([level], per_level, sheet[corruption_track.corruption_points], skipped=skipped)


def fate(sheet: Sheet) -> Track:
    current, basic = int(sheet[ambar.current_ambar]), int(sheet[ambar.basic_ambar])
    return Track([(f"{current} of {basic}", "")], max(current, basic), current)


def track_block(
    composer: Composer, title: str, points: Field, unit: str, track_of: Callable[[Sheet], Track], *links: QWidget
) -> QWidget:
    columns = [Column(width=TOTAL_WIDTH, align=CENTRE)]
    total = composer.table(points.label, columns, lambda sheet: [[face_of(sheet, points)]], TotalDelegate)
    total.setFixedWidth(px(TOTAL_WIDTH))
    boxes = TrackBoxes(title, is_round=points is ambar.current_ambar)
    boxes.marked.connect(lambda marked: composer.commit() and total.source.put([(0, 0, marked)]))
    composer.followers.append(lambda sheet: boxes.show_track(track_of(sheet)))
    head = composer.following_title(title, lambda sheet: unit, total, *links)
    return holding(column(head, boxes, gap=3))


def track_blocks(composer: Composer) -> list[QWidget]:
    link = composer.procedure_link
    block = partial(track_block, composer)
    tempt = composer.action_link(corruption.CORRUPTION, "Test")
    return [
        block("Health", health_track.wound_points, "wounds", health, link(healing.TREAT), link(healing.HEAL)),
        block(
            "Weariness", weariness_track.weariness_points, "points", weariness, link(resting.EXERT), link(resting.REST)
        ),
        block("Corruption", corruption_track.corruption_points, "points", taint, tempt),
        block("Ambar", ambar.current_ambar, "fate, to bend a roll", fate, link(using_ambar.AMBAR, "Use")),
    ]


def injured_spots(sheet: Sheet) -> dict[int, str]:
    """By the rows of the injuries."""
    rows = enumerate(sheet.rows_of(injuries["part"], injuries["side"]))
    return {row: str(body.Spot(part, side)) for row, (part, side) in rows if part}


def mending_in_words(sheet: Sheet, row: int) -> str:
    treatment = sheet.get(recovery.treatment, row) or "untreated"
    if needed := sheet.get(recovery.days_needed, row):
        return f"{treatment}, {figure(sheet.get(recovery.days_served, row), 1)} of {figure(needed, 1)} days"
    days = sheet.get(recovery.days_untreated, row)
    return f"{treatment} for {days} day{'s' if days > 1 else ''}" if days else treatment


def injury_faces(sheet: Sheet) -> Faces:
    lines = []
    for number, (row, spot) in enumerate(injured_spots(sheet).items(), 1):
        severity = SEVERITIES[sheet.get(injuries["severity"], row)]
        counted = sheet.get(injuries["counted"], row)
        level = Face(signed(-counted) if counted else "", type=BOLD, tone="accent")
        lines.append([Face(f"{number}  {spot}", aside=severity, note=mending_in_words(sheet, row)), level])
    return lines


def show_injuries(drawing: BodyFigure, sheet: Sheet) -> None:
    numbers: dict[str, str] = {}
    for number, spot in enumerate(injured_spots(sheet).values(), 1):
        if spot in drawing.shapes:
            numbers[spot] = f"{numbers[spot]},{number}" if spot in numbers else str(number)
    drawing.show_parts({}, numbers, set(numbers))


def injury_block(composer: Composer) -> QWidget:
    drawing = BodyFigure({name: body.figure()[name] for name in COVERED_BY}, FIGURE_HEIGHT)
    drawing.setToolTip("Click where a blow lands")
    drawing.picked.connect(lambda spot: composer.requests.perform.emit(harm.TAKE_A_HIT, {"part": spot}, False))
    composer.followers.append(partial(show_injuries, drawing))
    columns = [Column(width=130, stretches=True), Column(width=30, align=RIGHT)]
    listed = composer.table("Injuries in brief", columns, injury_faces, TwoLineDelegate)
    listed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    title = composer.following_title("Injuries", lambda sheet: "" if injured_spots(sheet) else "none")
    stack = column(title, drawing, listed, gap=4)
    stack.setAlignment(drawing, Qt.AlignmentFlag.AlignHCenter)
    return holding(stack)
