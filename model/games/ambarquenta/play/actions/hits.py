"""Taking a hit (pp. 225-227)."""

from collections.abc import Iterator

from model.engine.numbers import Number
from model.engine.rules_data import check_name
from model.engine.sheet import Sheet
from model.engine.value_types import FLAG, whole
from model.games.actions import Action
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import body, origin
from model.games.ambarquenta.character.body import Spot
from model.games.ambarquenta.character.derived import DERIVED, injury_thresholds
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.equipment import protection
from model.games.ambarquenta.play import groups, health_track, penalties, tracks
from model.games.ambarquenta.play.injury_codes import DEADLY, DEATH, MINOR, Injury, injury_coded, subdued
from model.games.ambarquenta.rulebook import ASPECTS
from model.games.outcomes import DueTest, Event, Outcome, Worded, as_on_sheet, waiting
from model.games.questions import Answers, Option, Options, Question, choice_question, dice_question

FACE, EYE, GROIN, HIP, VITAL_ORGAN = (
    check_name(name, body.PARTS, "body part") for name in ("Face", "Eye", "Groin", "Hip", "Vital Organ")
)


def side_rolled(roll: int) -> str:
    return "L" if roll % 2 else "R"


def rolled_part(roll: int) -> Spot:
    name = next(name for name, row in body.PARTS.items() if row["roll_from"] <= roll <= row["roll_to"])
    return Spot(name, side_rolled(roll) if body.PARTS[name]["paired"] == "yes" else "")


def face_dice(sheet: Sheet, answers: Answers) -> str:
    """A hit in the face may be one in the eye."""
    return "1d100" if answers["where"] and rolled_part(answers["where"][0]).part == FACE else ""


def part_hit(sheet: Sheet, answers: Answers) -> Spot | None:
    """None until the dice have settled it (p. 226)."""
    spot: Spot | None = answers["part"]
    if spot is None:
        if not answers["where"] or (face_dice(sheet, answers) and not answers["face"]):
            return None
        is_in_eye = answers["face"] and answers["face"][0] >= CONSTANTS.roll_from_which_a_face_hit_is_in_the_eye
        spot = Spot(EYE, side_rolled(answers["face"][0])) if is_in_eye else rolled_part(answers["where"][0])
    return Spot(HIP) if spot.part == GROIN and sheet[origin.female] else spot


def protection_at(sheet: Sheet, part: str, aspect: str) -> Number:
    if part == EYE and aspect == "pointed":
        return 0
    points: Number = sheet[protection.by_part[body.PARTS[part]["armour_part"] or "face", aspect]]
    return points


def critical_injury(sheet: Sheet, part: str, net: Number, subdual: bool) -> Injury | None:
    reached = sum(net >= sheet[threshold] for threshold in injury_thresholds)
    if not (reached and sheet[optional_rules.critical_injuries]):
        return None
    injury = injury_coded(body.injuries_of(part)[reached - 1])
    return subdued(injury) if subdual else injury


def tests_due(after: Sheet, part: str, injury: Injury) -> Iterator[DueTest]:
    """The Shock test for a serious wound to head or trunk, and before it the death test for a deadly one (p. 227)."""
    severity, level = injury
    region = body.PARTS[part]["region"]
    stamina = after[DERIVED["Stamina"].test]
    usual_tn = level * CONSTANTS.shock_tn_for_each_injury_level
    vital_tn = usual_tn + CONSTANTS.shock_tn_for_a_vital_part
    is_vital = region == "head" or part == VITAL_ORGAN
    if severity == DEADLY:
        template = "Death test: {subject} {bonus:signed} against TN {tn}; if it succeeds, the injury is G{level}."
        yield DueTest("death_test", template, "Stamina", stamina, vital_tn if is_vital else usual_tn, level=level)
    if severity != MINOR and region in ("head", "thorax", "abdomen"):
        base = vital_tn if is_vital or part == GROIN else usual_tn
        penalty = after[penalties.universal_penalty]
        template = (
            "Shock test: {subject} {bonus:signed} against TN {tn} ({base}, and {penalty} for the Universal Penalty)."
        )
        yield DueTest("shock_test", template, "Stamina", stamina, base + penalty, base=base, penalty=penalty)


def victims(sheet: Sheet, answers: Answers) -> Options:
    """The character, or a row of the others alike."""
    others = (Option(row, name) for row, name in enumerate(sheet.column(groups.alike["name"])) if name)
    return [Option(None, "This character"), *others]


def body_parts(sheet: Sheet, answers: Answers) -> Options:
    return [Option(None, "Roll for it"), *(Option(spot, str(spot)) for spot in body.spots())]


def hit_one_of_a_group(sheet: Sheet, row: int, hit: Event, injury: Injury | None) -> Outcome:
    alike = groups.alike
    levels = injury.level if injury else 0
    changes = {
        "wound_points": sheet.get(alike["wound_points"], row) + hit["wounds"],
        "injury_levels": sheet.get(alike["injury_levels"], row) + levels,
    }
    after = sheet.after(sheet.document.with_row(alike, row, changes))
    events = [Event("victim", "{name}.", name=sheet.get(alike["name"], row)), hit]
    if injury:
        events.append(Event("injury", "{code}", code=str(injury)))
    events.append(Event("health_now", "Now {level}.", level=after.get(alike["health_level"], row)))
    return Outcome(events, after.document)


def health_after_hit(sheet: Sheet, after: Sheet) -> Iterator[Event]:
    yield Event(
        "health_now",
        "Now {level}, Injury Penalty {penalty}.",
        level=after[health_track.health_level],
        penalty=as_on_sheet(after, health_track.injury_penalty),
    )
    step = after[health_track.health_step]
    is_near_death = step == after[tracks.LEVELS] == after[health_track.health_levels]
    if is_near_death and sheet[health_track.health_step] < step:
        # p. 225
        yield DueTest("aging_roll", "The character faints, and an {subject} roll is due.", "Aging", None, None)


def take_hit(sheet: Sheet, answers: Answers) -> Outcome:
    spot = part_hit(sheet, answers)
    if spot is None:
        return waiting("Roll or type the d100 for the body part.")
    aspect = answers["aspect"]
    stopped = protection_at(sheet, spot.part, aspect)
    wounds = int(max(answers["damage"] - stopped, 0))
    hit = Event(
        "hit",
        "Hit on the {spot}: {damage} {aspect} less {stopped:figure} armour is {wounds} wound points.",
        spot=Worded(spot, str(spot)),
        damage=answers["damage"],
        aspect=aspect,
        stopped=stopped,
        wounds=wounds,
    )
    injury = critical_injury(sheet, spot.part, wounds, answers["subdual"])
    if answers["who"] is not None:
        return hit_one_of_a_group(sheet, answers["who"], hit, injury)
    document = sheet.document.with_values({health_track.wound_points: sheet[health_track.wound_points] + wounds})
    if answers["subdual"] and sheet[optional_rules.special_damage]:
        document = document.with_values({health_track.subdual_points: sheet[health_track.subdual_points] + wounds})
    if injury == DEATH:
        return Outcome([hit, Event("death", "The blow kills outright.")], document)
    if injury is None:
        return Outcome([hit, *health_after_hit(sheet, sheet.after(document))], document)
    row = {**spot._asdict(), **injury._asdict(), "aspect": aspect[0].upper()}
    after = sheet.after(document.with_added(health_track.injuries, row))
    injured = Event(
        "injury", "Critical injury: {code}.", code=Worded(str(injury), after.get(health_track.injury_notation, -1))
    )
    due = tests_due(after, spot.part, injury)
    return Outcome([hit, injured, *due, *health_after_hit(sheet, after)], after.document)


HIT = Action(
    "Take a hit",
    take_hit,
    [
        Question("damage", "Damage before armour", whole(0, 9999)),
        choice_question("aspect", "Aspect", ASPECTS),
        Question("part", "Body part", options=body_parts, figure=body.figure),
        dice_question("where", "Where", lambda sheet, answers: "1d100" if answers["part"] is None else ""),
        dice_question("face", "Where in the face", face_dice),
        Question("subdual", "Subdual", FLAG),
        choice_question("who", "Who", victims),
    ],
)
