"""The three kinds of damage, and healing. Nothing heals the dead."""

import math
from fractions import Fraction

from model.engine.rules_data import band, load
from model.games.fome import character
from model.games.fome.character import subdual, wound
from model.games.fome.rolls import require_life
from model.games.procedures import Procedure, Run
from model.games.questions import options_of

REMEDIES = {row["name"]: row for row in load(character.rules.folder, "remedies")}
SAVES = {"failed": "Failed", "passed": "Passed", "natural_one": "Natural 1"}
FRESH = {
    field: field.default for field in (*character.used.values(), *(fields[-1] for fields in character.slots.values()))
}
MOST_SPELL_DICE = 40


def tell_state(run: Run) -> None:
    actor = run.actor
    if actor[character.dead]:
        run.say_for_good(actor, "dead", "{name} is dead.", name=actor.name)
    elif actor[character.unconscious]:
        run.say("unconscious", "Unconscious for {turns} turns.", turns=actor[character.turns])
    else:
        run.say("state", "{hit_points} hit points left.", hit_points=actor[character.margin])


def maim(run: Run, damage: int) -> int:
    """Gives what is not lost for good, which is wound damage."""
    row = band(load(character.rules.folder, "maiming"), "roll", run.total("maiming", "What is maimed", "2d6"))
    lost = math.ceil(Fraction(damage, row["divisor"]))
    run.actor.edit(run.actor.document.with_added(character.maimings, {"maimed": row["maimed"], "lost": lost}))
    run.say_for_good(run.actor, "maiming", "Maimed: {lost} {maimed} lost for good.", lost=lost, maimed=row["maimed"])
    return damage - lost


def hurt(run: Run, subdued: int, wounded: int) -> None:
    run.actor.add(subdual, subdued)
    run.actor.add(wound, wounded)
    run.say("damage", "Took {subdual} subdual and {wound} wound damage.", subdual=subdued, wound=wounded)
    tell_state(run)


def take_hit(run: Run) -> None:
    run.step("The hit")
    damage = max(run.number("damage", "Damage"), 0)
    is_twenty = run.flag("twenty", "The attack was a natural 20")
    is_top = run.flag("top", "The damage roll was its highest")
    if is_twenty and is_top:
        hurt(run, 0, maim(run, damage))
    elif is_twenty or is_top:
        hurt(run, 0, damage)
    else:
        hurt(run, damage, 0)


def spell_damage(run: Run) -> None:
    run.step("The spell")
    count = min(max(run.number("count", "Number of dice", 4), 1), MOST_SPELL_DICE)
    sides = min(max(run.number("sides", "Their sides", 6), 2), 100)
    save = run.choose("save", "The save", options_of(SAVES))
    run.work("guide", "Dice that show their top face wound; the others subdue.")
    faces = run.roll("dice", "Damage dice", f"{count}d{sides}")
    tops = [face for face in faces if face == sides]
    others = sum(faces) - sum(tops)
    if save == "natural_one":
        hurt(run, 0, others + sum(maim(run, face) for face in tops))
    else:
        share = 2 if save == "passed" else 1
        hurt(run, others // share, sum(tops) // share)


def take_remedy(run: Run) -> None:
    actor = run.actor
    run.step("The remedy")
    remedy = REMEDIES[run.choose("remedy", "Remedy", list(REMEDIES))]
    kinds = ["subdual", "wound"] if remedy["wound"] else ["subdual"]
    kind = run.choose("kind", "Damage to heal", kinds, "wound" if actor[wound] else "subdual")
    require_life(run)
    tick = character.used[remedy["limit"]]
    if actor[tick]:
        run.forbid("limit", f"That limit is reached: {tick.label.lower()}")
    amount = run.total("dice", "Healed", remedy[kind]) if remedy[kind] else max(run.number("amount", "Healed"), 0)
    damage = subdual if kind == "subdual" else wound
    points = min(amount, actor[damage])
    actor.set({damage: actor[damage] - points, tick: True})
    run.say("healing", "{remedy} heals {points} {kind} damage.", remedy=remedy["name"], points=points, kind=kind)
    tell_state(run)


def rest(run: Run) -> None:
    actor = run.actor
    run.step("The rest")
    require_life(run)
    if run.choose("kind", "Rest", options_of({"turns": "For some turns", "days": "For days, in bed"})) == "turns":
        turns = max(run.number("turns", "Turns of 10 minutes", max(actor[subdual], 1)), 0)
        actor.set({subdual: max(actor[subdual] - turns, 0), character.used["drink"]: False})
        run.say("rest", "Turns rested: {turns}.", turns=turns)
    else:
        days = max(run.number("days", "Days", 1), 1)
        daily = 1 + max(run.number("healer", "A healer’s WIS bonus"), 0)
        actor.set({subdual: 0, wound: max(actor[wound] - days * daily, 0), **FRESH})
        run.say("rest", "Days in bed: {days}.", days=days)
    tell_state(run)


def new_day(run: Run) -> None:
    run.step("A new day")
    require_life(run)
    run.actor.set(FRESH)
    run.say("new_day", "Remedies and spell slots are fresh.")


TAKE_A_HIT = Procedure("Take a hit", take_hit)
SPELL_DAMAGE = Procedure("Spell damage", spell_damage)
REMEDY = Procedure("Remedy", take_remedy)
REST = Procedure("Rest", rest)
NEW_DAY = Procedure("New day", new_day)
