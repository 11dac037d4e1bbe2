"""Taking a hit, and healing from it (pp. 225-236)."""

from collections.abc import Sequence

from model.actions import Action, Answers, Misanswer, Outcome, Question, pick, throw
from model.ambarquenta import attributes, body, holdings, options, origin, protection, tracks
from model.ambarquenta.actions.rolls import level_name, success_level
from model.ambarquenta.base import ASPECTS, CONSTANTS, data
from model.ambarquenta.derived import DERIVED, injury_thresholds
from model.data import listed
from model.document import Document
from model.fields import Cell
from model.kinds import FLAG, MODIFIER, whole
from model.numbers import Number, divided, figure, signed
from model.sheet import Sheet

ROLLED = "Roll for it"
SELF = "This character"
EYE_FROM = 86
RECOVERY = {row["name"]: row for row in data("recovery")}
TREATMENTS = {
    "Untreated": "untreated", "LoF −2 or worse": "botched", "LoF −1": "failed", "LSF ±0 or LoS +1": "treated",
    "LoS +2 or better": "well_treated",
}  # fmt: skip


def rolled_part(roll: int) -> str:
    name = next(name for name, row in body.PARTS.items() if row["roll_from"] <= roll <= row["roll_to"])
    return f"{name} ({'L' if roll % 2 else 'R'})" if body.PARTS[name]["paired"] == "yes" else name


def part_hit(sheet: Sheet, answers: Answers) -> tuple[str, str] | None:
    """The part and the side, once the dice have settled them (p. 226)."""
    part = answers["part"]
    if part == ROLLED:
        if not answers["where"] or (rolled_part(answers["where"][0]) == "Face" and not answers["face"]):
            return None
        part = rolled_part(answers["where"][0])
        if part == "Face" and answers["face"][0] >= EYE_FROM:
            part = f"Eye ({'L' if answers['face'][0] % 2 else 'R'})"
    if part == "Groin" and sheet[origin.female]:
        part = "Hip"
    name, _, side = part.partition(" (")
    return name, side[:1]


def protection_at(sheet: Sheet, part: str, aspect: str) -> Number:
    if part == "Eye" and aspect == "pointed":
        return 0
    points: Number = sheet[protection.by_part[body.PARTS[part]["armour_part"] or "face", aspect]]
    return points


def critical_injury(sheet: Sheet, part: str, net: Number, subdual: bool) -> str:
    """A code such as S2, the word Death, or nothing."""
    reached = sum(net >= sheet[threshold] for threshold in injury_thresholds)
    code: str = body.PARTS[part][f"injury_{reached}"] if reached and sheet[options.critical_injuries] else ""
    # Subdual damage is never deadly (p. 227).
    return code.replace("Death", "G5").replace("D", "G") if subdual else code


def tests_due(after: Sheet, part: str, code: str) -> str:
    """The Shock test for a serious wound to head or trunk, and before it the death test for a deadly one (p. 227)."""
    region, stamina = body.PARTS[part]["region"], signed(after[DERIVED["Stamina"].test])
    tn = int(code[1]) * CONSTANTS["Shock TN for each injury level"]
    vital = CONSTANTS["Shock TN for a vital part"] * (region == "head" or part == "Vital Organ")
    text = (
        f" Death test: Stamina {stamina} against TN {tn + vital}; if it succeeds, the injury is G{code[1]}."
        if code[0] == "D"
        else ""
    )
    if code[0] != "M" and region in ("head", "thorax", "abdomen"):
        tn += CONSTANTS["Shock TN for a vital part"] if part == "Groin" else vital
        penalty = after[tracks.universal_penalty]
        text += (
            f" Shock test: Stamina {stamina} against TN {tn + penalty} ({tn}, and {penalty} for the Universal Penalty)."
        )
    return text


def victims(sheet: Sheet, answers: Answers) -> Sequence[str]:
    return [SELF, *filter(None, sheet.column(tracks.alike["name"]))]


def take_hit(sheet: Sheet, answers: Answers) -> Outcome:
    if (hit := part_hit(sheet, answers)) is None:
        return Outcome("Roll or type the d100 for the body part.")
    (part, side), aspect, document = hit, answers["aspect"], sheet.document
    stopped = protection_at(sheet, part, aspect)
    net = int(max(answers["damage"] - stopped, 0))
    place = f"{part} ({side})" if side else part
    text = f"Hit on the {place}: {answers['damage']} {aspect} less {figure(stopped)} armour is {net} wound points."
    code = critical_injury(sheet, part, net, answers["subdual"])
    if answers["who"] != SELF:
        row, alike = sheet.find(tracks.alike["name"], answers["who"]) or 0, tracks.alike
        levels = 99 if code == "Death" else int(code[1:] or 0)
        changes = {
            key: sheet.get(alike[key], row) + more for key, more in (("wound_points", net), ("injury_levels", levels))
        }
        document = document.with_row(alike, row, changes)
        return Outcome(
            f"{answers['who']}. {text} {code} Now {sheet.after(document).get(alike['health_level'], row)}.", document
        )
    document = document.with_values({tracks.wound_points: sheet[tracks.wound_points] + net})
    if answers["subdual"] and sheet[options.special_damage]:
        document = document.with_values({tracks.subdual_points: sheet[tracks.subdual_points] + net})
    if code == "Death":
        return Outcome(f"{text} The blow kills outright.", document)
    if code:
        injury = {"part": part, "side": side, "severity": code[0], "level": int(code[1]), "aspect": aspect[0].upper()}
        document = document.with_added(tracks.injuries, injury)
    after = sheet.after(document)
    if code:
        text += f" Critical injury: {after.get(tracks.injury_notation, -1)}.{tests_due(after, part, code)}"
    text += f" Now {after[tracks.health_level]}, Injury Penalty {after.text(tracks.injury_penalty)}."
    if sheet[tracks.health_step] < after[tracks.health_step] == after[tracks.LEVELS] == after[tracks.health_levels]:
        # p. 225
        text += " The character faints, and an Aging roll is due."
    return Outcome(text, document)


def with_wounds_healed(sheet: Sheet, points: int, subdual: int) -> Document:
    left = max(sheet[tracks.wound_points] - points - subdual, 0)
    special = {each: sheet[each] for each in tracks.special_wounds}
    special[tracks.subdual_points] -= subdual
    return sheet.document.with_values(
        {tracks.wound_points: left, **{each: min(held, left) for each, held in special.items()}}
    )


def heal(sheet: Sheet, answers: Answers) -> Outcome:
    """Daily care doubles the rate; each level of success in the weekly Health test adds one day's worth (p. 234)."""
    rate = sheet[tracks.healing_rate]
    points = int(rate * (answers["days"] * (2 if answers["tended"] else 1) + answers["success"])) + answers["more"]
    faster = int(rate * answers["days"] * CONSTANTS["Extra healing of subdual damage a day"])
    subdual = min(faster, sheet[tracks.subdual_points]) if sheet[options.special_damage] else 0
    after = sheet.after(with_wounds_healed(sheet, points, subdual))
    healed = sheet[tracks.wound_points] - after[tracks.wound_points]
    return Outcome(
        f"Healed {healed} wound points by day {answers['days']}. Now {after[tracks.health_level]}.", after.document
    )


def open_injuries(sheet: Sheet, answers: Answers) -> Sequence[str]:
    return [f"{row + 1}. {notation}" for row, notation in enumerate(sheet.column(tracks.injury_notation))]


def at_level(sheet: Sheet, row: int, level: int) -> Document:
    if level > 0:
        return sheet.document.with_cell(Cell(tracks.injuries["level"], row), level)
    return sheet.document.without(tracks.injuries, [row])


def fight_infection(sheet: Sheet, row: int, success: int) -> tuple[str, Document]:
    fatal = CONSTANTS["Fatal infection level"]
    level = min(sheet.get(tracks.injuries["level"], row) - success, fatal)
    state = "beaten" if level < 1 else "fatal" if level == fatal else f"at level {level}"
    return f"The infection is {state}.", at_level(sheet, row, level)


def mend(sheet: Sheet, row: int, success: int, treatment: str) -> tuple[str, Document]:
    injury = {key: sheet.get(tracks.injuries[key], row) for key in ("part", "side", "severity", "level", "aspect")}
    recovery = RECOVERY[f"{injury['severity'].replace('D', 'G')}-{injury['aspect']}"]
    immune = sheet[origin.race] == "Elf" or "Immune" in sheet.once(holdings.levels_held)
    if success < -1 and recovery["open"] == "yes" and not immune:
        infected = sheet.document.with_added(tracks.injuries, {**injury, "severity": "INF"})
        return "The wound is infected, and does not heal until the infection is beaten.", infected
    pace = divided(sheet[tracks.healing_rate], max(sheet[DERIVED["Health"].total] // 5, 1))
    text = f"One level heals in {figure(divided(max(recovery[treatment] - success, divided(1, 2)), pace))} days."
    if injury["level"] == 1 and treatment in listed(recovery["impairs"]):
        text += " It leaves a lasting loss of 1d3 in one basic attribute."
    return text, at_level(sheet, row, injury["level"] - 1)


def heal_injury(sheet: Sheet, answers: Answers) -> Outcome:
    """One Vigour test for each level says how many days it takes to heal (pp. 235-236)."""
    row = int(answers["injury"].partition(".")[0]) - 1
    held = sheet.pairs(*(tracks.injuries[key] for key in ("severity", "part", "side", "aspect")))
    severity, *wound = held[row]
    if severity != "INF" and ("INF", *wound) in held:
        raise Misanswer("injury", "its infection must be beaten first")
    tn = 10 + 5 * sheet.get(tracks.injuries["level"], row)
    vigour = sheet[attributes.PRIMARY["Vigour"].test] - sheet[tracks.weariness_penalty] + answers["modifier"]
    if not answers["dice"]:
        return Outcome(f"Vigour {signed(vigour)} against TN {tn}.")
    success = success_level(sum(answers["dice"]) + vigour - tn)
    if severity == "INF":
        result, document = fight_infection(sheet, row, success)
    else:
        result, document = mend(sheet, row, success, TREATMENTS[answers["treatment"]])
    notation = sheet.get(tracks.injury_notation, row)
    return Outcome(f"{notation}: Vigour test against TN {tn}, {level_name(success)}. {result}", document)


HIT = Action(
    "Take a hit",
    take_hit,
    [
        Question("damage", "Damage before armour", whole(0, 9999)),
        pick("aspect", "Aspect", ASPECTS),
        Question("part", "Body part", options=lambda sheet, answers: [ROLLED, *body.sided_parts()], figure=body.figure),
        throw("where", "Where", lambda sheet, answers: "1d100" if answers["part"] == ROLLED else ""),
        throw(
            "face",
            "Where in the face",
            lambda _, answers: "1d100" if [*map(rolled_part, answers["where"])] == ["Face"] else "",
        ),
        Question("subdual", "Subdual", FLAG),
        pick("who", "Who", victims),
    ],
)
HEAL = Action(
    "Heal", heal,
    [
        Question("days", "Days of rest", whole(0, 9999), 1),
        Question("tended", "Tended with success each day", FLAG),
        Question("success", "LoS of the weekly Health test", whole(0, 20)),
        Question("more", "Points from first aid or herbs", whole(0, 9999)),
    ],
)  # fmt: skip
HEAL_INJURY = Action(
    "Heal an injury", heal_injury,
    [
        pick("injury", "Injury", open_injuries, "the character has no critical injury"),
        pick("treatment", "The healer's test", tuple(TREATMENTS)),
        Question("modifier", "Other modifier", MODIFIER),
        throw("dice", "Vigour test", "2d10"),
    ],
)  # fmt: skip
