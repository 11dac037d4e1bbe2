"""After the adventure: awards, and buying off a flaw (pp. 197, 207-209)."""

from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import ability_levels, standing
from model.games.ambarquenta.creation import ability_prices, budgets
from model.games.ambarquenta.play import ambar, corruption_track, growth, health_track
from model.games.ambarquenta.play.actions.corruption import with_corruption
from model.games.ambarquenta.rulebook import CLASSES
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

OCCASIONS = [
    Option("", "Not said"),
    Option("the main goal", "The main goal"),
    Option("a lesser goal", "A lesser goal"),
    Option("a great deed", "A great deed"),
    Option("good roleplaying", "Good roleplaying"),
    Option("keeping a journal", "Keeping a journal"),
]
PICK_CLASSES = [Option(name, f"{name} (buy any edge)" if name == "general" else name) for name in CLASSES]
SHARING = [Option(False, "For each"), Option(True, "Shared among all")]


def shares(amount: int, heads: int, is_shared: bool) -> list[int]:
    """What does not divide goes to the first."""
    each, left_over = divmod(amount, heads) if is_shared else (amount, 0)
    return [each + (number < left_over) for number in range(heads)]


def restore_ambar(run: Run, actor: Actor) -> None:
    """A spent point takes Corruption with it. Only dramatic heroism lets Ambar pass its basic score (pp. 197, 293)."""
    if actor[ambar.ambar_spent] <= 0 and not actor[optional_rules.dramatic_heroism]:
        run.say("ambar_full", "{name} has spent no Ambar.", name=actor.name)
        return
    actor.add(ambar.ambar_spent, -1)
    run.say_for_good(actor, "ambar", "{name} regains a point of Ambar.", name=actor.name)
    before = actor[corruption_track.corruption_points]
    if before > with_corruption(actor.sheet, -before)[corruption_track.corruption_points]:
        actor.edit(with_corruption(actor.sheet, -run.total("relief", "Corruption lost", "1d5")))
        lost = before - actor[corruption_track.corruption_points]
        run.say_for_good(actor, "corruption", "{name} loses {lost} Corruption.", name=actor.name, lost=lost)


def counted(amount: int, thing: str) -> str:
    return f"{amount} {thing}{'' if amount == 1 else 's'}" if amount else ""


def award(run: Run) -> None:
    living = [actor for actor in run.actors if not actor[health_track.is_dead]]
    if not living:
        raise Refusal("The dead gain nothing")
    run.step("The award")
    run.work(
        "guide",
        "The book suggests 10 to 15 picks, shared by the group, for an adventure’s main goal and up to 8 for a lesser "
        "one; as a rule no more than 2 or 3 each for a session (pp. 206–207). Picks are saved up until they buy an "
        "edge (about 10) or a point of an attribute (20 or more), on each sheet’s Improvement page.",
    )
    is_shared = len(living) > 1 and run.choose("shared", "The amounts are", SHARING)
    picks = max(run.number("picks", "Advancement picks"), 0)
    pick_class = run.choose("class", "Their class", PICK_CLASSES, "general") if picks else "general"
    renown = max(run.number("renown", "Renown"), 0)
    rerolls = max(run.number("rerolls", "Re-rolls of improvement"), 0)
    gives_ambar = run.flag("ambar", "A point of Ambar")
    occasion = run.choose("occasion", "For", OCCASIONS, is_minor=True)
    if not (picks or renown or rerolls or gives_ambar):
        raise Refusal("Say what is awarded")
    portions = zip(living, shares(picks, len(living), is_shared), shares(renown, len(living), is_shared), strict=True)
    for actor, own_picks, own_renown in portions:
        run.step(actor.name)
        actor.add(budgets.advancement[pick_class], own_picks)
        actor.add(standing.renown_earned, own_renown)
        actor.add(growth.rerolls, rerolls)
        gains = (
            counted(own_picks, f"{pick_class} pick"),
            own_renown and f"{own_renown} Renown",
            counted(rerolls, "re-roll"),
        )
        if any(gains):
            template = "{name} gains {gains}" + (", for {occasion}." if occasion else ".")
            run.say_for_good(actor, "award", template, name=actor.name, gains=[*filter(None, gains)], occasion=occasion)
        if gives_ambar:
            restore_ambar(run, actor)


def flaws_of(sheet: Sheet) -> list[Option]:
    """Those that were taken for picks; what a people gives cannot be bought off."""
    rows = enumerate(sheet.rows_of(ability_levels.name, ability_levels.level, ability_levels.chosen))
    return [
        Option(row, ability_levels.titled(name, level) + (f" ({choice})" if choice else ""))
        for row, (name, level, choice) in rows
        if sheet.get(ability_prices.gained, row)
    ]


def lessen(actor: Actor, row: int, levels: int) -> int:
    """Gives the picks that those levels once earned. What creation counted stays as it was."""
    before = actor.sheet
    left = before.get(ability_levels.level, row) - levels
    table = ability_levels.table
    is_gone = left <= before.get(ability_prices.free, row)
    actor.edit(
        actor.document.without(table, [row]) if is_gone else actor.document.with_row(table, row, {"level": left})
    )
    former = {
        "name": before.get(ability_levels.name, row),
        "stage": "youth" if before.get(ability_levels.stage, row) in ("", "youth") else "apprenticeship",
        "picks": max(before[ability_prices.flaw_picks] - actor[ability_prices.flaw_picks], 0),
        "ambar": max(
            sum(before.column(ability_prices.costs_ambar)) - sum(actor.sheet.column(ability_prices.costs_ambar)), 0
        ),
    }
    price = before.get(ability_prices.picks, row) - (0 if is_gone else actor.sheet.get(ability_prices.picks, row))
    actor.edit(actor.document.with_added(ability_prices.former_flaws, former))
    return int(price)


def pay_picks(run: Run, actor: Actor, price: int) -> None:
    """From the chosen class, and then from the others."""
    fullest = sorted(CLASSES, key=lambda pick_class: -actor[budgets.advancement[pick_class]])
    first = run.choose("class", "Paid first from", CLASSES, fullest[0])
    held = sum(actor[field] for field in budgets.advancement.values())
    if held < price:
        run.forbid("too_few", f"That takes {price} advancement picks, and {actor.name} has {held}")
    for pick_class in dict.fromkeys([first, *fullest]):
        paid = min(price, actor[budgets.advancement[pick_class]])
        actor.add(budgets.advancement[pick_class], -paid)
        price -= paid


def buy_off(run: Run) -> None:
    actor = run.actor
    flaws = flaws_of(actor.sheet)
    if not flaws:
        raise Refusal(f"{actor.name} has no flaw to buy off")
    run.step("The flaw")
    row = run.choose("flaw", "Flaw", flaws)
    name = actor.sheet.get(ability_levels.name, row)
    most = actor.sheet.get(ability_levels.level, row) - actor.sheet.get(ability_prices.free, row)
    levels = most
    if most > 1 and actor.sheet.get(ability_levels.agreed, row) == "":
        levels = run.choose("levels", "Levels", [Option(count, str(count)) for count in range(most, 0, -1)])
    price = int(run.figure("price", "Price in picks", lessen(actor, row, levels)))
    pay_picks(run, actor, price)
    what = name if levels == most else f"{counted(levels, 'level')} of {name}"
    run.say_for_good(
        actor, "bought_off", "{name} buys off {what} for {price} picks.", name=actor.name, what=what, price=price
    )


AWARD = Procedure("Award", award)
BUY_OFF = Procedure("Buy off a flaw", buy_off)
