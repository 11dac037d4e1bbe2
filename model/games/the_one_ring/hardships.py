"""Blows and hazards, rest and healing, and the Shadow."""

from model.engine.rules_data import load, split_list
from model.games.outcomes import Worded
from model.games.procedures import Procedure, Run
from model.games.questions import options_of
from model.games.the_one_ring import hero, subjects
from model.games.the_one_ring.dice import EYE
from model.games.the_one_ring.rolls import USUAL_TN, offer_tenacity, roll_test, set_points

HAZARDS = {row["name"]: row for row in load(hero.rules.folder, "hazards") if row["per"] == "round"}
SHADOWS = {row["name"]: row for row in load(hero.rules.folder, "shadow")}
MADNESSES = {row["name"]: row["effect"] for row in load(hero.rules.folder, "screen") if row["table"] == "madness"}
RESTS = {
    "night": "A night’s sleep",
    "safe_night": "A night in a safe place",
    "after_combat": "Half an hour after combat",
}
# Table 2.7: each step of a fall costs so much, and from the second on it is added to the TN of a Protection test.
FEET_IN_A_STEP, LOSS_FOR_A_STEP, TN_OF_A_FALL = 3, 2, 10
# Table 1.5: a night gives so much with an untreated wound, and otherwise.
HEALED_UNTREATED, HEALED_IN_A_NIGHT = 1, 2


def tell_state(run: Run) -> None:
    actor = run.actor
    held = [Worded(field.key, field.label) for field in hero.CONDITIONS if actor[field]]
    template = "Endurance {endurance} of {most}" + ("; {conditions}." if held else ".")
    run.say("state", template, endurance=actor[hero.current_endurance], most=actor[hero.max_endurance], conditions=held)


def fall(run: Run) -> tuple[int, int]:
    """The loss of Endurance, and the TN of the Protection test if there is one."""
    steps = max(run.number("feet", "Feet", 2 * FEET_IN_A_STEP), 0) // FEET_IN_A_STEP
    loss = LOSS_FOR_A_STEP * steps
    if run.flag("tries_athletics", "Try Athletics to halve it", True):
        run.step("Athletics")
        if roll_test(run, subjects.skill(run.actor.sheet, "Athletics"), USUAL_TN, "athletics").degree:
            loss //= 2
    return loss, TN_OF_A_FALL + steps if steps > 1 else 0


def suffer_wound(run: Run) -> None:
    actor = run.actor
    actor.set({hero.wounds: min(actor[hero.wounds] + 1, 2), hero.treated: False, hero.come_round: False})
    run.say_for_good(actor, "wound", "{name} is wounded.", name=actor.name)
    with run.in_view_of_the_outcome():
        offer_tenacity(run, "wound", "a wound")


def take_harm(run: Run) -> None:
    run.step("The harm")
    source = run.choose("source", "From", ["A blow", "A fall", *HAZARDS])
    if source == "A fall":
        loss, tn = fall(run)
    elif source in HAZARDS:
        loss, tn = HAZARDS[source]["loss"] * max(run.number("rounds", "Rounds", 1), 0), HAZARDS[source]["tn"]
    else:
        loss = max(run.number("loss", "Endurance lost"), 0)
        tn = run.number("injury", "The weapon’s Injury", USUAL_TN) if run.flag("piercing", "A Piercing blow") else 0
    run.say("harm", "{source} takes {loss} Endurance.", source=source, loss=loss)
    if tn:
        # The test is made before the loss can make the hero Weary.
        run.step("Protection")
        if not roll_test(run, subjects.protection(run.actor.sheet), tn, "protection").degree:
            suffer_wound(run)
    set_points(run, hero.current_endurance, -loss)
    tell_state(run)


def sleep(run: Run, is_safe: bool) -> None:
    actor = run.actor
    healed = HEALED_IN_A_NIGHT + actor[hero.basic["Heart"]]
    if actor[hero.wounded]:
        healed = HEALED_IN_A_NIGHT if actor[hero.treated] else HEALED_UNTREATED
    set_points(run, hero.current_endurance, healed)
    actor.set({hero.still_weary: False, hero.come_round: actor[hero.wounds] > 1})
    if is_safe:
        actor.set({hero.journey_fatigue: max(actor[hero.journey_fatigue] - 1, 0)})
    if actor[hero.current_endurance] >= actor[hero.max_endurance]:
        actor.set({hero.wounds: 0, hero.treated: False, hero.poisoned: False, hero.come_round: False})


def rest(run: Run) -> None:
    actor = run.actor
    run.step("The rest")
    kind = run.choose("kind", "Rest", options_of(RESTS))
    if actor[hero.dying]:
        run.forbid("dying", f"{actor.name} is dying, and needs the wound treated first")
    if kind == "after_combat":
        actor.set({hero.still_weary: actor[hero.weary]})
        set_points(run, hero.current_endurance, 0 if actor[hero.wounded] else actor[hero.basic["Heart"]])
    else:
        for _ in range(min(max(run.number("nights", "Nights", 1), 1), 365)):
            sleep(run, kind == "safe_night")
    run.say("rest", "{name} rests.", name=actor.name)
    tell_state(run)


def treat_wound(run: Run) -> None:
    actor = run.actor
    run.step("The healer")
    if not actor[hero.wounded]:
        run.forbid("unhurt", f"{actor.name} is not Wounded")
    if actor[hero.unconscious] or run.flag("by_another", "A companion has made the Healing roll", True):
        is_treated = run.flag("succeeded", f"It reached TN {USUAL_TN}", True)
    else:
        run.step("Healing")
        is_treated = bool(roll_test(run, subjects.skill(actor.sheet, "Healing"), USUAL_TN).degree)
    actor.set({hero.treated: is_treated or actor[hero.treated]})
    run.say("treated", "The wound is treated." if is_treated else "It can be tried again after a day.")


def gain_shadow(run: Run) -> None:
    actor = run.actor
    run.step("The cause")
    cause = SHADOWS[run.choose("cause", "Cause", list(SHADOWS))]
    gain = cause["automatic"]
    if cause["failed"]:
        tested = run.choose("tested", "Tested by", [hero.wisdom.label, hero.valour.label], is_minor=True)
        tn = run.number("tn", "Target number", cause["tn"] or USUAL_TN)
        run.step("Corruption test")
        result = roll_test(run, subjects.renown(actor.sheet, tested), tn)
        if not result.degree and (result.throw.feat == EYE or not cause["needs_the_eye"]):
            gain += cause["failed"]
    if not gain:
        run.say("shadow", "{cause}: no Shadow.", cause=cause["name"], gain=0)
        return
    actor.add(hero.temporary_shadow, gain)
    template = "{cause}: Shadow +{gain}, now {shadow}" + ("; Miserable." if actor[hero.miserable] else ".")
    run.say_for_good(actor, "shadow", template, cause=cause["name"], gain=gain, shadow=actor[hero.shadow])


def madness(run: Run) -> None:
    actor = run.actor
    run.step("The bout")
    kind = run.choose("kind", "Madness", list(MADNESSES))
    run.work("effect", "{effect}", effect=MADNESSES[kind])
    actor.set({hero.temporary_shadow: 0, hero.permanent_shadow: actor[hero.permanent_shadow] + 1})
    run.say_for_good(actor, "madness", "{kind}: all temporary Shadow becomes one permanent point.", kind=kind)
    held = split_list(actor[hero.flaws], ",")
    calling = hero.entry_of(actor.sheet, hero.calling)
    flaw = next((calling[key] for key in calling if key.startswith("flaw") and calling[key] not in held), "")
    if flaw and run.flag("flaw", f"Take the calling’s next Flaw, {flaw}", True):
        actor.set({hero.flaws: ", ".join([*held, flaw])})
        run.say_for_good(actor, "flaw", "{name} becomes {flaw}.", name=actor.name, flaw=flaw)


TAKE_HARM = Procedure("Take harm", take_harm)
REST = Procedure("Rest", rest)
TREAT = Procedure("Treat a wound", treat_wound)
GAIN_SHADOW = Procedure("Gain Shadow", gain_shadow)
MADNESS = Procedure("Bout of madness", madness)
