"""Exertion and rest (pp. 237-238)."""

from collections.abc import Iterator
from fractions import Fraction

from model.engine.sheet import Sheet
from model.engine.value_types import whole
from model.games.actions import Action
from model.games.ambarquenta.character.derived import DERIVED
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import penalties, tracks, weariness_track
from model.games.ambarquenta.rulebook import data
from model.games.outcomes import DueTest, Event, Outcome, as_on_sheet
from model.games.questions import Answers, Option, Question, choice_question

EXERTION = [Option(row, f"{row['name']} ({row['unit']})") for row in data("exertion")]


def weariness_now(after: Sheet) -> Iterator[Event]:
    yield Event(
        "weariness_now",
        "Now {level}, Weariness Penalty {penalty}.",
        level=after[weariness_track.weariness_level],
        penalty=as_on_sheet(after, weariness_track.weariness_penalty),
    )
    if after[weariness_track.weariness_points] > after[tracks.LEVELS] * after[weariness_track.weariness_per_level]:
        # Past the last level, the heart may fail (p. 238).
        stamina = after[DERIVED["Stamina"].test] - after[penalties.universal_penalty]
        template = "Test {subject} {bonus:signed} against TN {tn}; LoF −3 is death."
        yield DueTest("exhaustion", template, "Stamina", stamina, CONSTANTS.tn_to_survive_exhaustion)


def with_weariness(sheet: Sheet, points: int) -> Sheet:
    return sheet.after(sheet.document.with_values({weariness_track.weariness_points: points}))


def exert(sheet: Sheet, answers: Answers) -> Outcome:
    activity = answers["activity"]
    points = int(activity["points"] * answers["length"] * sheet[weariness_track.exertion_factor])
    after = with_weariness(sheet, sheet[weariness_track.weariness_points] + points)
    exerted = Event(
        "exertion",
        "{activity}, {length} {unit}: {points} weariness.",
        activity=activity["name"],
        length=answers["length"],
        unit=activity["unit"],
        points=points,
    )
    return Outcome([exerted, *weariness_now(after)], after.document)


def rest(sheet: Sheet, answers: Answers) -> Outcome:
    """Each level takes longer to shake off than the one before (Table 9.25)."""
    minutes = answers["minutes"]
    step = sheet[weariness_track.weariness_step]
    points = sheet[weariness_track.weariness_points]
    if step == 1:
        # Within the first level, a point goes with each minute (p. 238).
        points = max(points - minutes // max(sheet[weariness_track.rest_factor], Fraction(1, 100)), 0)
    for level in data("levels")[1:]:
        minutes -= level["rest_minutes"] * sheet[weariness_track.rest_factor]
        if minutes < 0:
            break
        step -= 1
        points = min(points, step * sheet[weariness_track.weariness_per_level]) if step > 1 else 0
    after = with_weariness(sheet, int(points))
    rested = Event("rest", "Rested {minutes} minutes.", minutes=answers["minutes"])
    return Outcome([rested, *weariness_now(after)], after.document)


EXERT = Action(
    "Exert",
    exert,
    [choice_question("activity", "Activity", EXERTION), Question("length", "For how many", whole(1, 9999), 1)],
)
REST = Action("Rest", rest, [Question("minutes", "Minutes (days of rest are under Heal)", whole(1, 99_999), 10)])
