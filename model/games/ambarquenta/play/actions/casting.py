"""Casting a spell, with what it costs in weariness and Corruption (pp. 304-306)."""

from collections.abc import Iterator, Sequence

from model.engine.fields import Cell
from model.engine.numbers import divided, rounded
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.engine.value_types import MODIFIER, TALLY, Numeric, whole
from model.games.actions import Action
from model.games.ambarquenta.character import magic
from model.games.ambarquenta.play import weariness_track
from model.games.ambarquenta.play.actions.corruption import with_corruption
from model.games.ambarquenta.play.actions.spell_scaling import (
    Scaling,
    chosen_options,
    forms_of,
    label_of,
    scaled_tn,
    scalings_of,
)
from model.games.ambarquenta.play.actions.subjects import conditions
from model.games.ambarquenta.play.actions.weariness import weariness_now
from model.games.ambarquenta.play.success_levels import chances, failing_roll, level_rolled, worded_level
from model.games.ambarquenta.rulebook import data
from model.games.outcomes import FULL_STOP, Event, Outcome, Worded
from model.games.questions import AnswerError, Answers, Option, Options, Question, choice_question, dice_question

# Corruption for each level of success, and for each level of failure (Table 7.4).
MOTIVES = {"neutral": (-1, 1), "good": (-2, 0), "evil": (1, 2)}
PER_OTHER_SPELL = -4
# For a spell that is not in the repertory of its Art (p. 303).
IMPROVISED = -12
AT_WILL = "at will"
# The levels of success from which a sorcery tires less (p. 305).
SCALING_FREE_FROM = 2
HALVED_FROM = 3


def spells(sheet: Sheet, answers: Answers) -> Options:
    rows = enumerate(sheet.rows_of(magic.name, magic.is_art))
    return [Option(row, name) for row, (name, is_art) in rows if name and not is_art]


def name_of(sheet: Sheet, answers: Answers) -> str:
    return str(sheet.get(magic.name, answers["spell"]))


def forms(sheet: Sheet, answers: Answers) -> Options:
    return forms_of(name_of(sheet, answers))


def open_scalings(sheet: Sheet, answers: Answers) -> Iterator[Scaling]:
    return scalings_of(name_of(sheet, answers), answers["form"], sheet.get(magic.way, answers["spell"]))


def scalings(sheet: Sheet, answers: Answers) -> Options:
    return [Option(scaling, label_of(scaling)) for scaling in open_scalings(sheet, answers)]


def applicable(sheet: Sheet, answers: Answers) -> Options:
    return conditions(sheet, Cell(magic.total, answers["spell"]))


def figures_of(sheet: Sheet, row: int, form: Row | None = None) -> Row:
    """The figures of a spell in its usual or a greater form, before any scaling."""
    entry = magic.book.entries.get(sheet.get(magic.name, row).lower(), {})
    usual = {
        "least_ranks": sheet.get(magic.least_ranks, row),
        "tn": sheet.get(magic.tn, row),
        "more_corruption": 0,
        **{column: entry.get(column, 0) for column in ("levels_lost", "levels_lost_on_failure", "rounds")},
    }
    # What an ability adds to the TN holds in every form.
    return {**usual, **form, "tn": form["tn"] + usual["tn"] - entry["tn"]} if form else usual


def form_of(sheet: Sheet, answers: Answers) -> Row:
    return figures_of(sheet, answers["spell"], answers["form"])


def levels_lost(figures: Row, level: int) -> int:
    """Revive takes whole Weariness Levels if it works, and Word of Command in any case (pp. 315, 318)."""
    return int(figures["levels_lost" if level >= 0 else "levels_lost_on_failure"])


def weariness_for(sheet: Sheet, way: str, ranks: int, scaling: int, level: int, rounds: int) -> int:
    """The points for a casting that needs `ranks`, and `scaling` more, at this level of success (pp. 305-306)."""
    whole_level = sheet[weariness_track.weariness_per_level]
    if way == "Art":
        return rounds // 3 + (ranks + scaling if level < 0 else 0)
    if level < 0:
        points = -level * max(whole_level, ranks + scaling)
    elif level >= HALVED_FROM:
        points = min(whole_level, rounded(divided(ranks, 2)))
    else:
        points = min(whole_level, ranks if level >= SCALING_FREE_FROM else ranks + scaling)
    return int(max(points + sheet[magic.weariness_change], 0))


def corruption_for(way: str, listed_points: int, motive: str, level: int) -> int:
    for_success, for_failure = MOTIVES[motive]
    change = (for_failure if level < 0 else for_success) * abs(level)
    if way == "Art":
        return 0
    return max(listed_points + change, listed_points if way == "Necromancy" else 0)


def sensed_within(sheet: Sheet, active: int) -> int:
    """Each spell that is still active widens the distance by a step of Table 11.2 (p. 306)."""
    steps = [row["miles"] for row in data("detection") if row["miles"] >= sheet[magic.miles]] or [sheet[magic.miles]]
    return int(steps[min(active, len(steps) - 1)])


def is_without_test(sheet: Sheet, answers: Answers) -> bool:
    """A spell of an Art is cast at will without a test, by one who has the ranks for that (p. 304)."""
    row = answers["spell"]
    options = chosen_options(open_scalings(sheet, answers), answers["scaling"])
    needed = form_of(sheet, answers)["least_ranks"] + sum(option["cost"] for option in options)
    is_at_will = any(option["name"] == AT_WILL for option in options)
    return is_at_will and sheet.get(magic.way, row) == "Art" and sheet.get(magic.held, row) >= needed


def bonus_of(sheet: Sheet, answers: Answers) -> int:
    other_spells = PER_OTHER_SPELL * (answers["active"] + answers["recent"])
    by_conditions = sum(note.amount for note in answers["conditions"])
    bonus: int = sheet.get(magic.now, answers["spell"]) + answers["modifier"] + other_spells + by_conditions
    return bonus


def remarks_on_scaling(costs: Sequence[int], least_ranks: int, held: int) -> Iterator[Event]:
    if scaled_tn(costs) != sum(costs):
        yield Event("lesser_options", "(lesser options count in part, p. 305)")
    needed = least_ranks + sum(costs)
    if needed > held:
        yield Event("too_few_ranks", "(it needs {needed} ranks, and the caster has {held})", needed=needed, held=held)


def toll(sheet: Sheet, answers: Answers, scaling_ranks: int, level: int) -> Outcome:
    """What a casting with this level of success costs its caster."""
    form = form_of(sheet, answers)
    way = sheet.get(magic.way, answers["spell"])
    rounds = answers["rounds"] or form["rounds"]
    weariness = weariness_for(sheet, way, form["least_ranks"], scaling_ranks, level, rounds)
    weariness += int(levels_lost(form, level) * sheet[weariness_track.weariness_per_level])
    listed_points = sheet.get(magic.corruption, answers["spell"]) + form["more_corruption"]
    corruption = corruption_for(way, listed_points, answers["motive"], level)
    weary = {weariness_track.weariness_points: sheet[weariness_track.weariness_points] + weariness}
    after = sheet.after(with_corruption(sheet, corruption).with_values(weary))
    paid = Event(
        "toll",
        ": {level}; {weariness} weariness and {corruption} Corruption.",
        level=worded_level(level),
        weariness=weariness,
        corruption=corruption,
    )
    miles = sensed_within(sheet, answers["active"])
    distance = Worded(miles, f"{miles} {'mile' if miles == 1 else 'miles'}")
    echo = Event("echo", "It can be sensed within {miles}.", miles=distance)
    return Outcome([paid, *weariness_now(after), echo], after.document)


def cast(sheet: Sheet, answers: Answers) -> Outcome:
    spell = name_of(sheet, answers)
    if is_without_test(sheet, answers):
        return Outcome(
            [Event("at_will", "{spell}, at will: as an Art it takes 8 AP and no test.", spell=spell)], sheet.document
        )
    form = form_of(sheet, answers)
    if not (answers["tn"] or form["tn"]):
        raise AnswerError("tn", "the book gives this spell no target number; type one")
    costs = [option["cost"] for option in chosen_options(open_scalings(sheet, answers), answers["scaling"])]
    tn = (answers["tn"] or form["tn"]) + scaled_tn(costs)
    bonus = bonus_of(sheet, answers)
    odds = chances(bonus, tn, failing_roll(sheet))
    events = [
        Event("test", "{subject} {bonus:signed} against TN {tn}", subject=spell, bonus=bonus, tn=tn),
        *remarks_on_scaling(costs, form["least_ranks"], sheet.get(magic.held, answers["spell"])),
    ]
    if not answers["dice"]:
        return Outcome([*events, FULL_STOP], chances=odds)
    paid = toll(sheet, answers, sum(costs), level_rolled(sum(answers["dice"]), bonus, tn, failing_roll(sheet)))
    return Outcome([*events, *paid.events], paid.document, odds)


CAST = Action(
    "Cast a spell",
    cast,
    [
        choice_question("spell", "Spell", spells, "the character knows no spell; add one under Magical Capabilities"),
        choice_question("form", "Form", forms),
        Question("scaling", "Scaling", options=scalings, several=True),
        Question("conditions", "What applies", options=applicable, several=True),
        choice_question("motive", "Motive", tuple(MOTIVES)),
        Question("active", "Spells still active", whole(0, 20)),
        Question("recent", "Others cast this minute", whole(0, 20)),
        Question("rounds", "Rounds, if not the usual", TALLY),
        Question("tn", "Another base TN", Numeric(least=0, most=200, hide_zero=True)),
        Question("modifier", "Other modifier", MODIFIER),
        dice_question("dice", "Dice", lambda sheet, answers: "" if is_without_test(sheet, answers) else "2d10"),
    ],
)
