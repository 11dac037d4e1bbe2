"""Spells that are still at work, and how they end (p. 305)."""

from model.games.ambarquenta.play import conditions
from model.games.ambarquenta.play.procedures import states
from model.games.procedures import Actor, Run

ACTIVE, CONCENTRATING = map(conditions.condition, ("Spell active", "Concentrating"))


def cause_of(caster: Actor, spell: str) -> str:
    return f"{caster.name}’s {spell}"


def let_go(run: Run, caster: Actor, spell: str) -> None:
    """With what it has laid on others, but for death. Of two castings of one spell, the earlier ends."""
    held = list(enumerate(caster.sheet.rows_of(conditions.name, conditions.cause)))
    active = [row for row, own in held if own == (ACTIVE, spell)]
    kept_up = [row for row, own in held if own == (CONCENTRATING, spell)]
    caster.edit(caster.document.without(conditions.table, active[:1] + kept_up))
    cause = cause_of(caster, spell)
    for other in (*run.actors, *run.company):
        laid = enumerate(other.sheet.rows_of(conditions.name, conditions.cause))
        if rows := [row for row, (name, own) in laid if own == cause and name != conditions.DEAD]:
            other.edit(other.document.without(conditions.table, rows))


def break_hold(run: Run, victim: Actor, condition: str) -> None:
    """The spell that laid the condition ends with it, unless it still holds another."""
    causes = {cause for name, cause in victim.sheet.rows_of(conditions.name, conditions.cause) if name == condition}
    if not causes:
        return
    states.end(victim, condition)
    everyone = (*run.actors, *run.company)
    causes -= {own.cause for other in everyone for own in states.conditions_of(other.sheet)}
    for caster in everyone:
        for own in states.conditions_of(caster.sheet):
            if own.name == ACTIVE and cause_of(caster, own.cause) in causes:
                let_go(run, caster, own.cause)
                run.say("ended", "{spell} ends.", spell=cause_of(caster, own.cause))


def lose_concentration(run: Run, caster: Actor) -> None:
    """One who lies helpless keeps no spell going."""
    held = caster.sheet.rows_of(conditions.name, conditions.cause)
    spells = dict.fromkeys(spell for name, spell in held if name == CONCENTRATING)
    if spells and states.bar_to(caster.sheet, "defence"):
        for spell in spells:
            let_go(run, caster, spell)
            run.say("ended", "{spell} ends.", spell=cause_of(caster, spell))
