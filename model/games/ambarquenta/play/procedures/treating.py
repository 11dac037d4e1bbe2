"""A healer's work: bleeding, shock, pain and critical injuries (pp. 233-235, 238)."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from model.engine.numbers import divided, rounded
from model.engine.refusal import Refusal
from model.engine.rules_data import check_name
from model.games.ambarquenta import named
from model.games.ambarquenta.character.derived import health
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import conditions, health_track, penalties, recovery, weariness_track
from model.games.ambarquenta.play.health_track import health_step, wound_points
from model.games.ambarquenta.play.injury_codes import GRIEVOUS, survived
from model.games.ambarquenta.play.injury_words import injury_in_words, place_in_words
from model.games.ambarquenta.play.procedures import (
    fighters,
    healers,
    mending,
    passing,
    poison,
    resisting,
    resting,
    states,
    tiring,
)
from model.games.ambarquenta.play.procedures.healers import FIELD_CARE, TREAT_WOUNDS, Craft, Healer, craft
from model.games.ambarquenta.play.procedures.rolling import roll_test
from model.games.ambarquenta.play.procedures.states import Condition
from model.games.ambarquenta.rulebook import data
from model.games.party import ROUNDS_IN_A_MINUTE
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

PATCH_WOUND = craft(named.FIRST_AID, "Patch Wound")
CLOSE_WOUND = craft(named.PHYSICIAN, "Surgery;Cauterise")
TREAT_SHOCK = craft(named.FIRST_AID, "Treat Shock")
NURSING = check_name("Nursing or first aid", fighters.EFFORT, "activity")
METHODS = {row["name"]: row for row in data("treatments")}
CRAFTS = {
    name: [
        *([FIELD_CARE._replace(modifier=row["first_aid"])] if row["first_aid"] else []),
        craft(named.PHYSICIAN, row["specialty"]),
    ]
    for name, row in METHODS.items()
}


class Need(NamedTuple):
    # As it is answered: "pain", "shock", "exhaustion", "bleeding 0", "poison 0" or "injury 0", with a row's number.
    id: str
    title: str
    treat: Callable[[Run, Actor], None]
    is_done: bool = False


def note_leechcraft(patient: Actor) -> None:
    """The weeks count from the first treatment that succeeds."""
    if patient[wound_points] and not patient[recovery.has_had_leechcraft]:
        patient.set({recovery.has_had_leechcraft: True, recovery.days_healed: 0})


def healer_for(run: Run, patient: Actor, ways: Sequence[Craft]) -> Healer:
    healer = healers.choose_healer(run, patient, ways)
    assert healer
    if healer.actor is patient and any(states.has(patient.sheet, name) for name in passing.SHOCK_EFFECTS):
        run.forbid("self", f"{patient.name} is too shaken to do it alone")
    return healer


def take_time(run: Run, healer: Healer, patient: Actor, rounds: int) -> bool:
    """Gives whether the patient lives through it."""
    taken = max(int(run.figure("rounds", "Rounds that it takes", rounds)), 0)
    run.work("time", "It takes {time}.", time=passing.span(taken))
    passing.pass_time(run, [patient, healer.actor or patient], taken)
    if healer.actor:
        tiring.exert(run, healer.actor, Fraction(taken, ROUNDS_IN_A_MINUTE) * fighters.EFFORT[NURSING], is_hard=False)
    return bool(passing.surviving([patient]))


def stop_bleeding(wound: Condition, run: Run, patient: Actor) -> None:
    healer = healer_for(run, patient, [PATCH_WOUND, CLOSE_WOUND])
    is_first_aid = healer.craft is PATCH_WOUND
    row = wound.row or 0
    if is_first_aid and patient.sheet.get(conditions.is_bound, row):
        run.forbid("bound", "First Aid has done what it can for this wound; it needs a Physician")
    most = min(wound.amount, CONSTANTS.most_bleeding_for_first_aid) if is_first_aid else wound.amount
    each = CONSTANTS.rounds_to_bind_a_point if is_first_aid else CONSTANTS.rounds_to_stitch_a_point
    if not take_time(run, healer, patient, most * each):
        return
    # Conditions before it may have ended meanwhile.
    rows = [
        own.row for own in states.conditions_of(patient.sheet) if own[:2] == wound[:2] and own.amount == wound.amount
    ]
    level = healers.roll_healer(run, healer, patient, CONSTANTS.tn_to_stop_bleeding)
    left = wound.amount - min(max(level + 1, 0) * CONSTANTS.bleeding_stopped_by_a_level, most)
    if level >= 0 and rows:
        row = row if row in rows else rows[0] or 0
        changes = {conditions.amount.key: left, conditions.is_bound.key: True}
        document = patient.document
        patient.edit(
            document.with_row(conditions.table, row, changes) if left else document.without(conditions.table, [row])
        )
        note_leechcraft(patient)
    template = "{name} still bleeds {left} a round from this wound." if left else "{name}’s wound stops bleeding."
    run.say("bleeding_treated", template, name=patient.name, left=left)


def treat_shock(run: Run, patient: Actor) -> None:
    healer = healer_for(run, patient, [TREAT_SHOCK])
    level = healers.roll_healer(run, healer, patient, passing.healing_tn(patient.sheet))
    if level >= 0:
        passing.shake_off_shock(run, patient, level * CONSTANTS.help_for_each_level_of_a_healer)
    else:
        run.say("still_in_shock", "{name} does not come to.", name=patient.name)
    take_time(run, healer, patient, CONSTANTS.rounds_to_treat_shock)


def rouse(run: Run, patient: Actor, help_given: int = 0) -> None:
    """From Exhausted back to Spent (p. 238)."""
    run.step(f"{patient.name}: coming round")
    penalty = ("Universal Penalty", -patient[penalties.universal_penalty])
    tn = CONSTANTS.tn_to_survive_exhaustion - help_given * CONSTANTS.margin_of_one_level_of_success
    if roll_test(run, patient, tiring.stamina_test(patient, "rousing", tn, penalty)).is_success:
        patient.set({weariness_track.weariness_points: resting.SPENT * patient[weariness_track.weariness_per_level]})
        run.say(
            "roused", "{name} comes round, {level}.", name=patient.name, level=patient[weariness_track.weariness_level]
        )
    else:
        run.say("not_roused", "{name} does not come round.", name=patient.name)


def treat_exhaustion(run: Run, patient: Actor) -> None:
    healer = healer_for(run, patient, [FIELD_CARE])
    rouse(run, patient, max(healers.roll_healer(run, healer, patient, passing.healing_tn(patient.sheet)), 0))
    take_time(run, healer, patient, 1)


def is_eased(patient: Actor) -> bool:
    return bool(patient[health_step] <= patient[recovery.pain_eased_at])


def ease_pain(run: Run, patient: Actor) -> None:
    if is_eased(patient):
        run.forbid("eased", f"{patient.name}’s pain has been eased, and cannot be again until it is worse than before")
    healer = healer_for(run, patient, [FIELD_CARE, TREAT_WOUNDS])
    is_first_aid = healer.craft is FIELD_CARE
    tn = passing.healing_tn(patient.sheet)
    if not take_time(
        run, healer, patient, tn * CONSTANTS.time_to_ease_pain * (1 if is_first_aid else ROUNDS_IN_A_MINUTE)
    ):
        return
    if healers.roll_healer(run, healer, patient, tn) < 0:
        run.say("pain_stays", "{name}’s pain is no less.", name=patient.name)
        return
    step = patient[health_step]
    in_level = patient[wound_points] - (step - 1) * patient[health_track.wounds_per_level]
    points = min(rounded(Fraction(patient[health], 2)), in_level) if is_first_aid else patient[health]
    note_leechcraft(patient)
    patient.set({recovery.pain_eased_at: step})
    healed = passing.restore(patient, run.figure("points", "Wound points healed", points))
    template = "The pain eases: {name} heals {points} and is {level}."
    run.say("pain_eased", template, name=patient.name, points=healed, level=patient[health_track.health_level])


def treat_injury(row: int, run: Run, patient: Actor) -> None:
    sheet = patient.sheet
    injury = injury_in_words(sheet, row)
    if sheet.get(recovery.treatment, row):
        run.forbid("treated", f"The {injury} has been treated, which can be done only once")
    entry = mending.entry_of(sheet, row)
    method = METHODS[entry["method"]]
    healer = healer_for(run, patient, CRAFTS[entry["method"]])
    if healer.actor is patient and survived(sheet.get(mending.severity, row)) == GRIEVOUS:
        run.forbid("self", "Nobody can treat their own grievous injury")
    run.work("method", "{method}.", method=method["name"])
    tn = entry["treatment_tn"] + max(sheet.get(recovery.days_untreated, row) - 1, 0)
    healers.warn_of_a_botch(run, healer, patient, tn)
    minutes = method["minutes_a_level"] * sheet.get(mending.level, row) or run.total(
        "minutes", "Minutes", method["minutes"]
    )
    if not take_time(run, healer, patient, minutes * ROUNDS_IN_A_MINUTE):
        return
    level = healers.roll_healer(run, healer, patient, tn)
    botched, failed, treated, well_treated = recovery.TREATMENTS
    treatment = botched if level < -1 else failed if level < 0 else treated if level < 2 else well_treated
    outlook = mending.outlook(sheet, row, treatment)
    days = outlook[recovery.base_days]
    if needed := sheet.get(recovery.days_needed, row):
        # The Vigour test of this level stands.
        pace = mending.pace_of(sheet)
        shifted = needed * pace + days - sheet.get(recovery.base_days, row)
        outlook[recovery.days_needed] = divided(max(shifted, mending.LEAST_DAYS), pace)
    mending.note(patient, row, {**outlook, recovery.treatment: treatment, recovery.days_untreated: 0})
    if level >= 0:
        note_leechcraft(patient)
    verdict = (
        "{name}’s {injury} is {treatment}." if level >= 0 else "The treatment of {name}’s {injury} has {treatment}."
    )
    verdict = "The treatment of {name}’s {injury} is {treatment}." if treatment == botched else verdict
    ending = ", and it will leave a lasting loss." if outlook[recovery.lasting_loss] else "."
    template = verdict + " A level takes about {days} " + ("day" if days == 1 else "days") + ending
    run.say("treatment", template, name=patient.name, injury=injury, treatment=treatment, days=days)


def needs_of(patient: Actor) -> Iterator[Need]:
    """The most urgent first."""
    sheet = patient.sheet
    for own in sheet.cached(states.conditions_of):
        if own.name == conditions.BLEEDING:
            title = f"Stop the bleeding: {own.cause or own.amount}"
            yield Need(f"bleeding {own.row}", title, partial(stop_bleeding, own))
    for dose in poison.doses(patient):
        is_eased_already = dose.name == poison.MILDLY_POISONED
        yield Need(f"poison {dose.row}", f"Treat {dose.cause}", partial(poison.treat_poison, dose), is_eased_already)
    if any(states.has(sheet, name) for name in passing.SHOCK_EFFECTS):
        yield Need("shock", "Treat the shock", treat_shock)
    if states.has(sheet, conditions.EXHAUSTED):
        yield Need("exhaustion", "Bring round", treat_exhaustion)
    for row in mending.worst_first(sheet):
        title = f"Treat the {place_in_words(sheet, row)}"
        yield Need(f"injury {row}", title, partial(treat_injury, row), bool(sheet.get(recovery.treatment, row)))
    if sheet[wound_points]:
        yield Need("pain", "Ease the pain", ease_pain, is_eased(patient))


def tell_what_is_left(run: Run, patient: Actor) -> None:
    sheet = patient.sheet
    left = ["bleeding"] if states.has(sheet, conditions.BLEEDING) else []
    left += ["poison"] if any(dose.name != poison.MILDLY_POISONED for dose in poison.doses(patient)) else []
    left += ["shock"] if any(states.has(sheet, name) for name in passing.SHOCK_EFFECTS) else []
    left += [f"a {injury_in_words(sheet, row)}" for row in mending.untreated_rows(sheet)]
    left += ["pain"] if sheet[wound_points] and not is_eased(patient) else []
    if left:
        run.say_last("untreated", "Still to treat for {name}: {left}.", name=patient.name, left=left)


def treat(run: Run) -> None:
    """One treatment for each patient who needs any."""
    run.step("Treatment")
    actors = resisting.living(run)
    patients = [actor for actor in actors if any(len(actors) == 1 or not need.is_done for need in needs_of(actor))]
    if not patients:
        raise Refusal("There is nothing to treat")
    for number, patient in enumerate(patients):
        needs = {need.id: need for need in sorted(needs_of(patient), key=lambda need: need.is_done)}
        if not (needs and passing.surviving([patient])):
            continue
        if number:
            run.may_rest_here()
            run.step("")
        run.current.title = f"Treating {patient.name}"
        options = [Option(need.id, need.title + (" (done)" if need.is_done else "")) for need in needs.values()]
        if chosen := run.choose("need", "Treatment", [*options, Option("", "None")] if len(patients) > 1 else options):
            needs[chosen].treat(run, patient)
    resting.settle_dues(run, patients)
    for patient in passing.surviving(patients):
        tell_what_is_left(run, patient)


def come_round(run: Run) -> None:
    """The patient's own test, at a moment that the game master allows."""
    is_down = False
    for actor in run.actors:
        if states.has(actor.sheet, passing.IN_SHOCK):
            is_down = True
            passing.shake_off_shock(run, actor)
        if states.has(actor.sheet, conditions.EXHAUSTED):
            is_down = True
            rouse(run, actor)
    if not is_down:
        raise Refusal("Only one who is Exhausted or in shock can try to come round")


COME_ROUND = Procedure("Come round", come_round)
