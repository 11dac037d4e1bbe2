"""Casting a spell, countering one and keeping one up (pp. 304-308)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from model.engine.fields import Cell
from model.engine.numbers import Number, signed
from model.engine.refusal import Refusal
from model.engine.rules_data import Row, check_references
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import magic
from model.games.ambarquenta.character.conditional_effects import is_forbidden
from model.games.ambarquenta.constants import CONSTANTS
from model.games.ambarquenta.play import combat, spell_costs, spell_scaling
from model.games.ambarquenta.play.actions.corruption import with_corruption
from model.games.ambarquenta.play.procedures import (
    attacking,
    fighters,
    manoeuvres,
    markers,
    spell_targets,
    states,
    tiring,
)
from model.games.ambarquenta.play.procedures.active_spells import ACTIVE, CONCENTRATING, let_go
from model.games.ambarquenta.play.procedures.penalty_terms import penalty_terms
from model.games.ambarquenta.play.procedures.rolling import Result, Test, roll_test
from model.games.ambarquenta.play.procedures.states import CAST_LATELY
from model.games.ambarquenta.play.spell_scaling import Scaling
from model.games.ambarquenta.play.success_levels import level_spelt_out
from model.games.ambarquenta.rulebook import data
from model.games.outcomes import Worded
from model.games.party import ROUNDS_IN_A_MINUTE
from model.games.procedures import Actor, Procedure, Run
from model.games.questions import Option

IN_PLAY = {(row["spell"].lower(), row["form"]): row for row in data("spells_in_play")}
check_references(data("spells_in_play"), "spell", magic.book.names)
USUAL_TN = 20
LONGEST_CLOCK = 99_999_999


class Casting(NamedTuple):
    row: int
    name: str
    way: str
    # As `spell_costs.figures_of` gives them.
    figures: Row
    # Its row of spells_in_play.csv; empty for a spell that the book only names.
    in_play: Row
    options: Sequence[Row] = ()

    @property
    def scaling_ranks(self) -> int:
        return sum(option["cost"] for option in self.options)

    @property
    def is_untested(self) -> bool:
        return self.way == "Art" and any(option["name"] == spell_costs.AT_WILL for option in self.options)

    def added(self, what: str) -> int:
        return sum(option["adds"] == what for option in self.options)


def from_other_spells(sheet: Sheet) -> fighters.Terms:
    return [
        ("active spells", spell_costs.PER_OTHER_SPELL * len(fighters.held(sheet, ACTIVE))),
        ("cast lately", spell_costs.PER_OTHER_SPELL * len(fighters.held(sheet, CAST_LATELY))),
    ]


def casting_now(sheet: Sheet, row: int) -> Number:
    bonus: Number = sheet.get(magic.now, row) + sum(amount for _, amount in from_other_spells(sheet))
    return bonus


def spell_rows(sheet: Sheet) -> list[int]:
    return [row for row, (name, is_art) in enumerate(sheet.rows_of(magic.name, magic.is_art)) if name and not is_art]


def choose_spell(run: Run, actor: Actor) -> Casting:
    sheet = actor.sheet
    rows = spell_rows(sheet)
    if not rows:
        raise Refusal(f"{actor.name} knows no spell; add one under Magical Capabilities")
    options = [Option(row, f"{sheet.get(magic.name, row)} {signed(casting_now(sheet, row))}") for row in rows]
    castable = (row for row in rows if sheet.get(magic.held, row) >= sheet.get(magic.least_ranks, row))
    row = run.choose("spell", "Spell", options, next(castable, None))
    name = sheet.get(magic.name, row)
    way = sheet.get(magic.way, row)
    if summary := sheet.get(magic.summary, row):
        run.work("summary", "{summary}", summary=summary)
    if way != "Art" and is_forbidden(sheet, "Casting"):
        run.forbid("no_sorcery", f"{actor.name} cannot cast sorceries")
    return Casting(row, name, way, spell_costs.figures_of(sheet, row), IN_PLAY.get((name.lower(), ""), {}))


def choose_scaling(run: Run, sheet: Sheet, casting: Casting) -> Casting:
    """Options that the caster's ranks do not reach are folded away."""
    forms = {form["name"]: form for form in spell_scaling.greater_forms(casting.name)}
    form = forms.get(run.choose("form", "Form", [Option("", "as usual"), *forms])) if forms else None
    figures = spell_costs.figures_of(sheet, casting.row, form)
    ranks = sheet.get(magic.held, casting.row)
    offered = list(spell_scaling.scalings_of(casting.name, form, casting.way))

    def ticked() -> Iterator[Scaling]:
        for scaling in (own for own in offered if own.time == 1):
            option = scaling.row
            words = spell_scaling.price_words(scaling, offered, casting.way, figures["least_ranks"], ranks)
            price = sum(own["cost"] for own in spell_scaling.chosen_options(offered, [scaling]))
            ask = run.number if option["most"] > 1 else run.flag
            times = ask(option["name"], words, is_minor=figures["least_ranks"] + price > ranks)
            yield from [scaling] * min(times, option["most"])

    in_play = IN_PLAY.get((casting.name.lower(), form["name"] if form else ""), casting.in_play)
    return casting._replace(
        figures=figures, in_play=in_play, options=spell_scaling.chosen_options(offered, list(ticked()))
    )


def require_ranks(run: Run, actor: Actor, casting: Casting) -> None:
    needed = casting.figures["least_ranks"] + casting.scaling_ranks
    held = actor.sheet.get(magic.held, casting.row)
    template = "It needs {needed} " + ("rank" if needed == 1 else "ranks") + "; {name} has {held}."
    run.work("ranks", template, name=actor.name, needed=needed, held=held)
    if needed > held:
        run.forbid("too_few_ranks", f"{casting.name} needs {needed} ranks, and {actor.name} has {held}")


def points_of(sheet: Sheet, casting: Casting) -> int:
    """A spell that takes a round or more takes all of this one's."""
    if casting.is_untested:
        return CONSTANTS.points_of_a_spell_at_will
    return int(casting.in_play.get("points") or max(sheet[combat.round_points_at_start], 1))


def pay_points(run: Run, actor: Actor, casting: Casting) -> None:
    if not fighters.is_fighting(actor.sheet):
        return
    points = int(run.figure("points", "Action points", points_of(actor.sheet, casting)))
    if not casting.in_play.get("points") and casting.figures["rounds"] > 1:
        run.forbid("too_slow", f"{casting.name} takes {casting.figures['rounds']} rounds; go on in the last of them")
    # The points of Wary pay for no spell, and are taken to be the first that a bodily action uses (p. 130).
    bodily = (
        0 if actor[combat.round_activity] else max(actor[combat.action_allowance] - actor[combat.mental_allowance], 0)
    )
    kept = min(bodily, actor[combat.round_points])
    actor.add(combat.round_points, -kept)
    fighters.spend(run, actor, points, may_run_over=True)
    actor.add(combat.round_points, kept)
    actor.set({combat.weapon_in_hand: fighters.SPELLS})
    states.end(actor, fighters.ON_GUARD)
    if points > CONSTANTS.points_that_fit_the_first_pass:
        run.work("slow", "It is slow, so it takes effect only after everyone’s first turn of the round.")


def is_broken_off(run: Run, actor: Actor) -> bool:
    if not (fighters.is_fighting(actor.sheet) and run.flag("attacked", "Attacked while casting", is_minor=True)):
        return False
    run.step("Casting on")
    result = run.number("attack_result", "The attack’s result", USUAL_TN)
    tn = min(result, CONSTANTS.tn_to_keep_casting_when_hurt + run.number("attack_damage", "Its damage before armour"))
    holds = roll_test(run, actor, Test("will", fighters.attribute_terms(actor.sheet, "Will"), tn)).is_success
    run.say("casts_on", "{name} casts on." if holds else "{name} loses the spell.", name=actor.name, holds=holds)
    return not holds


def roll_casting(run: Run, actor: Actor, casting: Casting, more: fighters.Terms) -> Result:
    sheet = actor.sheet
    run.step("Casting")
    base = casting.figures["tn"] or run.number("base_tn", "Its TN, which the book does not give", USUAL_TN)
    tn = base + spell_scaling.scaled_tn([option["cost"] for option in casting.options])
    total = sheet.get(magic.total, casting.row)
    terms = [
        (casting.name, total),
        *penalty_terms(sheet, sheet.get(magic.now, casting.row) - total, is_physical=True),
        *from_other_spells(sheet),
        *more,
        *fighters.circumstances(run, sheet, Cell(magic.total, casting.row), "cast"),
    ]
    test = Test("cast", terms, tn)
    result = roll_test(run, actor, test)
    states.begin(actor, CAST_LATELY, casting.name, ROUNDS_IN_A_MINUTE)
    if result.is_success and markers.earns_marker(sheet, test.bonus, tn, True):
        markers.offer_marker(run, actor, casting.name, marker_of(sheet, casting))
    return result


def marker_of(sheet: Sheet, casting: Casting) -> Cell:
    """A spell of an Art marks that Art."""
    arts = (sheet.find(magic.name, sheet.get(realm, casting.row)) for realm in magic.realms if casting.way == "Art")
    return Cell(magic.table["marker"], next((row for row in arts if row is not None), casting.row))


def choose_motive(run: Run, casting: Casting) -> str:
    return str("neutral" if casting.way == "Art" else run.choose("motive", "Motive", list(spell_costs.MOTIVES)))


def pay_toll(run: Run, actor: Actor, casting: Casting, level: int, motive: str | None) -> None:
    """Without a motive there is no Corruption."""
    sheet = actor.sheet
    figures = casting.figures
    run.step("Its cost")
    rounds = figures["rounds"]
    if casting.way == "Art":
        rounds = run.number("rounds", "Rounds of casting", rounds, is_minor=True)
    points = spell_costs.weariness_for(sheet, casting.way, figures["least_ranks"], casting.scaling_ranks, level, rounds)
    listed = sheet.get(magic.corruption, casting.row) + figures["more_corruption"]
    corruption = spell_costs.corruption_for(casting.way, listed, motive, level) if motive else 0
    points = int(run.figure("weariness", "Weariness", points))
    corruption = int(run.figure("corruption", "Corruption", corruption))
    template = "It costs {weariness} weariness" + (" and {corruption} Corruption." if corruption else ".")
    run.say("toll", template, weariness=points, corruption=corruption)
    if corruption:
        actor.edit(with_corruption(actor.sheet, corruption))
    if points:
        tiring.tire(run, actor, points)
    if levels := spell_costs.levels_lost(figures, level):
        tiring.lose_levels(run, actor, levels)
    miles = spell_costs.sensed_within(sheet, len(fighters.held(actor.before, ACTIVE)))
    run.work("echo", "It can be sensed within {miles}.", miles=Worded(miles, spell_scaling.counted(miles, "mile")))


def take_effect(run: Run, actor: Actor, casting: Casting, level: int) -> int:
    """Gives the rounds that it lasts; 0 if it is over at once, or has no fixed end."""
    scaled = [option["rounds_a_rank"] for option in casting.options if option["rounds_a_rank"]]
    rounds = max([*scaled, casting.in_play.get("rounds_a_rank", 0)]) * actor.sheet.get(magic.held, casting.row)
    # Scaling raises the limit of concentration where there is one, and else takes the place of concentration.
    has_limit = casting.in_play.get("rounds_a_rank")
    is_kept_up = casting.in_play.get("needs_concentration") == "yes" and (has_limit or not scaled)
    template = "{spell} works, {level}."
    if rounds or is_kept_up:
        rounds = min(rounds, LONGEST_CLOCK)
        states.begin(actor, ACTIVE, casting.name, rounds)
        template += " It lasts" + (" while {name} concentrates" if is_kept_up else "")
        template += (", at most {time}." if is_kept_up else " {time}.") if rounds else "."
    if is_kept_up:
        states.begin(actor, CONCENTRATING, casting.name, rounds)
    time = Worded(rounds, states.Condition(ACTIVE, rounds=rounds).clock)
    run.say("works", template, spell=casting.name, name=actor.name, level=level_spelt_out(level), time=time)
    return int(rounds)


def choose_targets(run: Run, casting: Casting) -> list[Actor | None]:
    targets: list[Actor | None] = []
    if casting.in_play.get("on_target") == "granted" and run.flag("on_oneself", "On the caster", True):
        targets.append(run.actor)
    while casting.in_play.get("on_target") and len(targets) <= casting.added("target"):
        targets.append(fighters.choose_target(run, "Target", "One without a sheet", list(filter(None, targets))))
    return targets


def cast(run: Run) -> None:
    actor = run.actor
    run.step("Spell")
    states.require_able(run, actor, "attack")
    casting = choose_scaling(run, actor.sheet, choose_spell(run, actor))
    require_ranks(run, actor, casting)
    targets = choose_targets(run, casting)
    motive = choose_motive(run, casting)
    pay_points(run, actor, casting)
    if is_broken_off(run, actor):
        return
    level = 0
    total: Number = casting.figures["tn"]
    if not casting.is_untested:
        total, level, *_ = roll_casting(run, actor, casting, [])
    if level < 0:
        run.say("fails", "{spell} fails, {level}.", spell=casting.name, level=level_spelt_out(level))
    else:
        rounds = take_effect(run, actor, casting, level)
        dice = next((own["dice"] for own in casting.options if own["dice"]), casting.in_play.get("dice"))
        working = spell_targets.Working(
            actor, {**casting.in_play, "dice": dice}, total, rounds, casting.added("damage"), casting.added("contest")
        )
        for target in targets:
            spell_targets.ON_TARGET[casting.in_play["on_target"]](run, working, target)
    if not casting.is_untested:
        pay_toll(run, actor, casting, level, motive)
    attacking.settle_new_tests(run, [*filter(None, targets), actor])


def counter(run: Run) -> None:
    """p. 307"""
    actor = run.actor
    run.step("Counter-spell")
    states.require_able(run, actor, "attack")
    casting = choose_spell(run, actor)
    if casting.way != "Necromancy":
        require_ranks(run, actor, casting)
    foe = fighters.choose_target(run, "Cast by", "One without a sheet")
    motive = None if casting.way == "Necromancy" else choose_motive(run, casting)
    lacking = 0
    if fighters.is_fighting(actor.sheet):
        points = max(points_of(actor.sheet, casting) - CONSTANTS.points_that_a_counter_spell_saves, 0)
        lacking = max(points - actor[combat.round_points], 0)
        fighters.spend(run, actor, points - lacking)
    result = roll_casting(run, actor, casting, [("points lacking", -lacking)])
    is_countered = result.is_success
    terms = fighters.attribute_terms(actor.sheet, "Fëa")
    if is_countered and foe:
        is_countered = manoeuvres.wins(run, actor, terms, foe, fighters.attribute_terms(foe.sheet, "Fëa"))
    elif is_countered:
        run.step("Fëa")
        opposing = run.number("opposing", "The other’s Fëa result", USUAL_TN)
        is_countered = roll_test(run, actor, Test("contest", terms, opposing + 1)).is_success
    template = "{spell} is countered." if is_countered else "The counter-spell fails."
    run.say("countered", template, spell=casting.name, is_countered=is_countered)
    if is_countered and foe:
        let_go(run, foe, casting.name)
    pay_toll(run, actor, casting, result.level, motive)


def keep_up(run: Run) -> None:
    actor = run.actor
    if not (active := list(dict.fromkeys(own.cause for own in fighters.held(actor.sheet, ACTIVE)))):
        raise Refusal(f"{actor.name} has no active spell")
    run.step("Active spell")
    spell = run.choose("spell", "Spell", active)
    if fighters.held(actor.sheet, CONCENTRATING, spell) and run.flag("distracted", "Try to keep it, though distracted"):
        test = Test("wits", fighters.attribute_terms(actor.sheet, "Wits"), CONSTANTS.tn_to_keep_concentrating)
        if roll_test(run, actor, test).is_success:
            run.say("kept", "{name} keeps {spell} going.", name=actor.name, spell=spell)
            return
    let_go(run, actor, spell)
    run.say("ended", "{spell} ends.", spell=spell)


CAST = Procedure("Cast a spell", cast, "Apply the casting")
COUNTER = Procedure("Counter a spell", counter)
KEEP_UP = Procedure("End or keep up a spell", keep_up)
