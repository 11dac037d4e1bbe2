"""Casting a spell, with what it costs in weariness and Corruption (pp. 304-306)."""

from collections.abc import Sequence

from model.actions import Action, Answers, Misanswer, Outcome, Question, pick, throw
from model.ambarquenta import magic, tracks
from model.ambarquenta.actions.rolls import chances, conditions, failing_roll, level_name, level_rolled
from model.ambarquenta.actions.scaling import USUAL_FORM, chosen_options, forms_of, options_of, scaled_tn
from model.ambarquenta.actions.spirit import weariness_now, with_corruption
from model.ambarquenta.base import data
from model.data import Row
from model.fields import Cell
from model.kinds import MODIFIER, TALLY, Numeric, whole
from model.numbers import divided, rounded, signed
from model.sheet import Sheet

# Corruption for each level of success, and for each level of failure (Table 7.4).
MOTIVES = {"neutral": (-1, 1), "good": (-2, 0), "evil": (1, 2)}
PER_OTHER_SPELL = -4
AT_WILL = "at will"


def spells(sheet: Sheet, answers: Answers) -> Sequence[str]:
    return [name for name, is_art in sheet.pairs(magic.name, magic.is_art) if name and not is_art]


def row_of(sheet: Sheet, answers: Answers) -> int:
    return sheet.find(magic.name, answers["spell"]) or 0


def forms(sheet: Sheet, answers: Answers) -> Sequence[str]:
    return [USUAL_FORM, *forms_of(answers["spell"])]


def scalings(sheet: Sheet, answers: Answers) -> dict[str, Row]:
    return options_of(answers["spell"], answers["form"], sheet.get(magic.way, row_of(sheet, answers)))


def form_of(sheet: Sheet, answers: Answers) -> Row:
    """The figures of the spell in the chosen form, before any scaling."""
    row, entry = row_of(sheet, answers), magic.book.entries.get(answers["spell"].lower(), {})
    usual = {
        "least_ranks": sheet.get(magic.least_ranks, row),
        "tn": sheet.get(magic.tn, row),
        "more_corruption": 0,
        "levels_lost": entry.get("levels_lost", 0),
        "rounds": entry.get("rounds", 0),
    }
    form = forms_of(answers["spell"]).get(answers["form"])
    # What an ability adds to the TN holds in every form.
    return {**usual, **form, "tn": form["tn"] + usual["tn"] - entry["tn"]} if form else usual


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


def is_without_test(sheet: Sheet, answers: Answers) -> bool:
    """A spell of an Art is cast at will without a test, by one who has the ranks for that (p. 304)."""
    row, options = row_of(sheet, answers), chosen_options(scalings(sheet, answers), answers["scaling"])
    needed = form_of(sheet, answers)["least_ranks"] + sum(option["cost"] for option in options)
    is_at_will = any(option["name"] == AT_WILL for option in options)
    return is_at_will and sheet.get(magic.way, row) == "Art" and sheet.get(magic.held, row) >= needed


def cast(sheet: Sheet, answers: Answers) -> Outcome:
    if is_without_test(sheet, answers):
        return Outcome(f"{answers['spell']}, at will: as an Art it takes 8 AP and no test.", sheet.document)
    row, form = row_of(sheet, answers), form_of(sheet, answers)
    costs = [option["cost"] for option in chosen_options(scalings(sheet, answers), answers["scaling"])]
    if not (answers["tn"] or form["tn"]):
        raise Misanswer("tn", "the book gives this spell no target number; type one")
    tn, ranks, way = (answers["tn"] or form["tn"]) + scaled_tn(costs), form["least_ranks"], sheet.get(magic.way, row)
    offered = conditions(sheet, Cell(magic.total, row))
    bonus = sheet.get(magic.now, row) + answers["modifier"] + PER_OTHER_SPELL * (answers["active"] + answers["recent"])
    bonus += sum(offered[name].amount for name in answers["conditions"])
    text, odds = f"{answers['spell']} {signed(bonus)} against TN {tn}", chances(bonus, tn, failing_roll(sheet))
    if scaled_tn(costs) != sum(costs):
        text += " (lesser options count in part, p. 305)"
    if ranks + sum(costs) > sheet.get(magic.held, row):
        text += f" (it needs {ranks + sum(costs)} ranks, and the caster has {sheet.get(magic.held, row)})"
    if not answers["dice"]:
        return Outcome(f"{text}.", chances=odds)
    level = level_rolled(sum(answers["dice"]), bonus, tn, failing_roll(sheet))
    weariness = weariness_for(sheet, way, ranks, sum(costs), level, answers["rounds"] or form["rounds"])
    if level >= 0:
        # Revive and Word of Command take whole levels from the caster (pp. 315, 318).
        weariness += int(form["levels_lost"] * sheet[tracks.weariness_per_level])
    listed_points = sheet.get(magic.corruption, row) + form["more_corruption"]
    corruption = corruption_for(way, listed_points, answers["motive"], level)
    document = with_corruption(sheet, corruption).with_values(
        {tracks.weariness_points: sheet[tracks.weariness_points] + weariness}
    )
    text += f": {level_name(level)}; {weariness} weariness and {corruption} Corruption. "
    text += weariness_now(sheet.after(document))
    miles = sensed_within(sheet, answers["active"])
    text += f" It can be sensed within {miles} {'mile' if miles == 1 else 'miles'}."
    return Outcome(text, document, odds)


CAST = Action(
    "Cast a spell",
    cast,
    [
        pick("spell", "Spell", spells, "the character knows no spell; add one under Magical Capabilities"),
        pick("form", "Form", forms),
        Question("scaling", "Scaling", options=lambda sheet, answers: list(scalings(sheet, answers)), several=True),
        Question(
            "conditions",
            "What applies",
            options=lambda s, a: list(conditions(s, Cell(magic.total, row_of(s, a)))),
            several=True,
        ),
        pick("motive", "Motive", tuple(MOTIVES)),
        Question("active", "Spells still active", whole(0, 20)),
        Question("recent", "Others cast this minute", whole(0, 20)),
        Question("rounds", "Rounds, if not the usual", TALLY),
        Question("tn", "Another base TN", Numeric(least=0, most=200, hide_zero=True)),
        Question("modifier", "Other modifier", MODIFIER),
        throw("dice", "Dice", lambda sheet, answers: "" if is_without_test(sheet, answers) else "2d10"),
    ],
)
