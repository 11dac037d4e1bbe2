"""Casting a spell, with what it costs in weariness and Corruption (pp. 304-306)."""

from collections.abc import Sequence

from model.actions import Action, Answers, Misanswer, Outcome, Question, pick, throw
from model.ambarquenta import magic, tracks
from model.ambarquenta.actions.rolls import chances, conditions, level_name, success_level
from model.ambarquenta.actions.spirit import weariness_now, with_corruption
from model.ambarquenta.base import data
from model.data import listed
from model.fields import Cell
from model.kinds import MODIFIER, Numeric, whole
from model.numbers import divided, rounded, signed
from model.sheet import Sheet

# Corruption for each level of success, and for each level of failure (Table 7.4).
MOTIVES = {"neutral": (-1, 1), "good": (-2, 0), "evil": (1, 2)}
PER_OTHER_SPELL = -4


def spells(sheet: Sheet, answers: Answers) -> Sequence[str]:
    return [name for name, is_art in sheet.pairs(magic.name, magic.is_art) if name and not is_art]


def row_of(sheet: Sheet, answers: Answers) -> int:
    return sheet.find(magic.name, answers["spell"]) or 0


def scalings(sheet: Sheet, answers: Answers) -> Sequence[str]:
    return [
        option.replace("=", " +")
        for option in listed(magic.book.entries.get(answers["spell"].lower(), {}).get("scaling", ""))
    ]


def scaled_tn(options: Sequence[int]) -> int:
    """The largest option counts whole, the second half, the third a third (p. 305)."""
    return rounded(sum(divided(option, place) for place, option in enumerate(sorted(options, reverse=True), 1)))


def weariness_for(sheet: Sheet, way: str, ranks: int, scaling: int, level: int, rounds: int) -> int:
    whole_level = sheet[tracks.weariness_per_level]
    if way == "Art":
        return rounds // 3 + (ranks + scaling if level < 0 else 0)
    if level < 0:
        points = -level * max(whole_level, ranks + scaling)
    else:
        points = min(
            whole_level, rounded(divided(ranks, 2)) if level >= 3 else ranks if level == 2 else ranks + scaling
        )
    return int(max(points + sheet[magic.weariness_change], 0))


def corruption_for(way: str, listed_points: int, motive: str, level: int) -> int:
    change = MOTIVES[motive][level < 0] * abs(level)
    if way == "Art":
        return 0
    return max(listed_points + change, listed_points if way == "Necromancy" else 0)


def sensed_within(sheet: Sheet, active: int) -> int:
    """Each spell that is still active widens the distance by a step of Table 11.2 (p. 306)."""
    steps = [row["miles"] for row in data("detection") if row["miles"] >= sheet[magic.miles]] or [sheet[magic.miles]]
    return int(steps[min(active, len(steps) - 1)])


def cast(sheet: Sheet, answers: Answers) -> Outcome:
    row = row_of(sheet, answers)
    options = [int(option.rpartition("+")[2]) for option in answers["scaling"]]
    tn = (answers["tn"] or sheet.get(magic.tn, row)) + scaled_tn(options)
    if not tn:
        raise Misanswer("tn", "the book gives this spell no target number; type one")
    ranks, way = sheet.get(magic.least_ranks, row), sheet.get(magic.way, row)
    offered = conditions(sheet, Cell(magic.total, row))
    bonus = sheet.get(magic.now, row) + answers["modifier"] + PER_OTHER_SPELL * (answers["active"] + answers["recent"])
    bonus += sum(offered[name].amount for name in answers["conditions"])
    text = f"{answers['spell']} {signed(bonus)} against TN {tn}"
    if ranks + sum(options) > sheet.get(magic.held, row):
        text += f" (it needs {ranks + sum(options)} ranks)"
    if not answers["dice"]:
        return Outcome(f"{text}.", chances=chances(bonus, tn))
    level = success_level(sum(answers["dice"]) + bonus - tn)
    weariness = weariness_for(sheet, way, ranks, sum(options), level, answers["rounds"])
    corruption = corruption_for(way, sheet.get(magic.corruption, row), answers["motive"], level)
    document = with_corruption(sheet, corruption).with_values(
        {tracks.weariness_points: sheet[tracks.weariness_points] + weariness}
    )
    text += f": {level_name(level)}; {weariness} weariness and {corruption} Corruption. "
    text += weariness_now(sheet.after(document))
    text += "" if way == "Art" else f" It can be sensed within {sensed_within(sheet, answers['active'])} miles."
    return Outcome(text, document, chances(bonus, tn))


CAST = Action(
    "Cast a spell",
    cast,
    [
        pick("spell", "Spell", spells, "the character knows no spell; add one under Magical Capabilities"),
        Question("scaling", "Scaling", options=scalings, several=True),
        Question(
            "conditions",
            "What applies",
            options=lambda s, a: list(conditions(s, Cell(magic.total, row_of(s, a)))),
            several=True,
        ),
        pick("motive", "Motive", tuple(MOTIVES)),
        Question("active", "Spells still active", whole(0, 20)),
        Question("recent", "Others cast this minute", whole(0, 20)),
        Question("rounds", "Rounds of casting", whole(1, 9999), 1),
        Question("tn", "Another base TN", Numeric(least=0, most=200, hide_zero=True)),
        Question("modifier", "Other modifier", MODIFIER),
        throw("dice", "Dice", "2d10"),
    ],
)
