"""Bonuses that are always on, and so enter a total. Each is a record of source, target, operation and amount."""

from collections.abc import Sequence

from model.engine.expression import Expr, If, Operand, Unexplained, as_expression
from model.engine.fields import Field
from model.engine.functions import added, at_least, at_most, before, highest, joined, lowest, switch
from model.engine.lookups import Among, Earlier, Largest, Lookup, Total, Where
from model.engine.rules_data import Row, check_references
from model.engine.sheet import Sheet
from model.engine.typed_numbers import LARGEST
from model.engine.value_types import FLAG, MODIFIER, TEXT, Choice
from model.games.ambarquenta import homemade, named
from model.games.ambarquenta.character import ability_levels, origin
from model.games.ambarquenta.character.skill_names import SKILL_NAMES
from model.games.ambarquenta.character.targets import GROUP_TARGETS, SINGLE_TARGETS, check_targets
from model.games.ambarquenta.rulebook import data, rules, values

BEAR_SHAPE = "Bear shape"
THINGS = [row["name"] for row in (*data("gear"), *data("weapons"))]
check_references(data("effects"), "source", [*ability_levels.book.names, BEAR_SHAPE, *THINGS])
IN_TOTALS = [row for row in data("effects") if row["use"] == "total"]
TARGETS_IN_TOTALS = {row["target"] for row in IN_TOTALS}
TOP_LEVELS = {row["source"]: row["to_level"] for row in sorted(data("effects"), key=lambda row: row["to_level"])}


def last_level(effect: Row) -> int:
    """A level past the book's last still has the last level's effect."""
    return 99 if effect["to_level"] == TOP_LEVELS[effect["source"]] else int(effect["to_level"])


def effect_size(amount: Operand, per_level: Operand, level: Operand, from_level: Operand, to_level: Operand) -> Expr:
    """An effect begins at `amount`, and grows with each further level up to its last."""
    return as_expression(amount) + as_expression(per_level) * (lowest(level, to_level) - from_level)


def offered_targets(sheet: Sheet, row: int) -> Sequence[str]:
    return [*SINGLE_TARGETS, *GROUP_TARGETS, *sheet.column(homemade.skills["name"]), *SKILL_NAMES]


TARGET = Choice(open=True, offer=offered_targets)

bear_shape = values.input("bear_shape", "In bear shape", FLAG, page=53, help="For a Beorning with Bear-skin.")

states = rules.table("states", "Temporary states")
states.input("name", "State", help="Poison, a spell, a fever: anything that holds for a while.")
states.input("on", "On", FLAG, True)
states.input("target", "Changes", TARGET)
states.input("amount", "By", MODIFIER)
states.helper("added", If(states["on"], states["amount"], 0))


def at_rest(sheet: Sheet) -> Sheet:
    """The character without what holds only for a while."""
    document = sheet.document.with_values({bear_shape: False}).with_rows(states, ())
    return sheet.after(document) if sheet[bear_shape] or sheet.size(states) else sheet


def offered_sources(sheet: Sheet, row: int) -> Sequence[str]:
    return [
        *sheet.column(homemade.abilities["name"]),
        *sheet.column(homemade.peoples["name"]),
        *ability_levels.book.names,
    ]


home = rules.table("home_bonuses", "Home-made bonuses", campaign=True)
home.input("source", "Ability or people", Choice(open=True, offer=offered_sources))
home.input("target", "Changes", TARGET)
home.input("amount", "For each level", MODIFIER)
home.input("condition", "Only when", help="Left empty, the bonus enters the total; otherwise it is listed beside it.")
home.helper("level", highest(ability_levels.level_of(home["source"]), If(home["source"].equals(origin.people), 1, 0)))
home.helper("added", If(home["condition"].equals(""), home["amount"] * home["level"], 0))

is_widened = (
    Largest(
        ability_levels.held, Where(ability_levels.name, named.WOODCRAFTY), Where(ability_levels.variant, "all terrains")
    )
    > 0
)
# What an effect's column "when" may ask of the character, also with "not" before it.
CIRCUMSTANCES = {
    # p. 158
    "keen-sensed": values.condition(
        "keen_sensed", ability_levels.level_of("Keen-eared") + ability_levels.level_of("Keen-nosed") >= 3
    ),
    # p. 58
    "forest-bound": values.condition("forest_bound", (ability_levels.level_of("Tree-folk") > 0) & ~is_widened),
    "bold": values.condition("is_bold", ability_levels.level_of("Bold") > 0),
}
check_references(data("effects"), "when", [*CIRCUMSTANCES, *(f"not {name}" for name in CIRCUMSTANCES)])
circumstances = rules.book("circumstances", [{"name": f"{no}{name}"} for name in CIRCUMSTANCES for no in ("", "not ")])
cases = {
    f"{no}{name}": If(test, int(not no), int(bool(no))) for name, test in CIRCUMSTANCES.items() for no in ("", "not ")
}
holds = circumstances.helper("holds", switch(circumstances["name"], cases))

# Effects whose target is the same for everyone.
effects = rules.book(
    "effects",
    [
        {**row, "number": number, "last_level": last_level(row)}
        for number, row in enumerate(IN_TOTALS, 1)
        if "{" not in row["target"]
    ],
)
source = effects["source"]
wanted = effects["variant"]
operation = effects["operation"]
with_variant = Largest(ability_levels.held, Where(ability_levels.name, source), Where(ability_levels.variant, wanted))
level = effects.helper(
    "level",
    If(
        source.equals(BEAR_SHAPE),
        If(bear_shape, 1, 0),
        If(wanted.equals(""), ability_levels.level_of(source), with_variant),
    ),
)
is_reached = (level >= effects["from_level"]) & (level <= effects["last_level"])
active = effects.helper("active", If(is_reached, Lookup(holds, effects["when"], 1), 0))
full_size = effect_size(effects["amount"], effects["per_level"], level, effects["from_level"], effects["to_level"])
size = effects.helper("size", If(active > 0, full_size, 0))
effects.helper("added", If(operation.equals("add"), size, 0))
effects.helper("change", If(operation.equals("multiply"), size - active, 0))

# Effects on something that the player chose. An ability has two at most.
chosen_rows: list[Row] = []
for effect in IN_TOTALS:
    if "{" in effect["target"]:
        slot = 1 + sum(row["source"] == effect["source"] for row in chosen_rows)
        column, _, suffix = effect["target"][1:].partition("}")
        chosen_rows.append({"name": f"{effect['source']} {slot}", **effect, "column": column, "suffix": suffix.strip()})
chosen_effects = rules.book("chosen_effects", chosen_rows)

# Rows with the same ability and choice count once, at their highest level.
same_choice = ability_levels.table.helper(
    "same_choice", joined(ability_levels.name, "/", ability_levels.variant, "/", ability_levels.chosen), TEXT
)
counted_level = ability_levels.table.helper(
    "counted_level", If(Earlier(same_choice) > 0, 0, Largest(ability_levels.held, Where(same_choice, same_choice)))
)
SUBJECTS = {
    "variant": ability_levels.variant,
    "family": before(ability_levels.chosen, ":"),
    "pair": joined(ability_levels.variant, "/", ability_levels.chosen),
}


def chosen_effect(slot: int) -> tuple[Field, Field]:
    def figure(column: str) -> Expr:
        return Lookup(chosen_effects[column], joined(ability_levels.name, f" {slot}"))

    subject = switch(figure("column"), SUBJECTS, ability_levels.chosen)
    target = If(figure("suffix").equals(""), subject, joined(subject, " ", figure("suffix")))
    amount = effect_size(figure("amount"), figure("per_level"), counted_level, 1, figure("to_level"))
    unmet = (
        subject.equals("")
        | counted_level.equals(0)
        | ~(figure("variant").equals("") | figure("variant").equals(ability_levels.variant))
    )
    return (
        ability_levels.table.helper(f"target_{slot}", target, TEXT),
        ability_levels.table.helper(f"added_{slot}", Unexplained("", If(unmet, 0, amount))),
    )


CHOSEN = [chosen_effect(1), chosen_effect(2)]


def bonus(targets: str | Expr) -> Expr:
    """All that is added to the targets: names with semicolons between them, or a row's own list of such names."""
    records = [(table["target"], table["added"]) for table in (effects, home, states)]
    if isinstance(targets, str):
        check_targets(targets)
        if TARGETS_IN_TOTALS.isdisjoint(targets.split(";")):
            del records[0]
    else:
        records += CHOSEN
    select = Where if isinstance(targets, str) and ";" not in targets else Among
    return added(*(Total(amount, select(target, targets)) for target, amount in records))


def scaled(targets: Operand) -> Expr:
    """The factor for targets that one effect at most multiplies."""
    return 1 + Total(effects["change"], Among(effects["target"], targets))


def capped_at(target: Operand) -> Expr:
    """The most that an effect allows the target; 0 where none does."""
    return Largest(size, Where(effects["target"], target), Where(operation, "cap"))


def modified(target: str, base: Operand) -> Expr:
    """`base` after every effect that multiplies the target, bounds it or sets it anew."""
    check_targets(target)
    result = as_expression(base)
    for row in effects.fixed or ():
        if row["target"] == target and row["operation"] != "add":
            on = Lookup(active, row["number"], by=effects["number"]) > 0
            amount = Unexplained(row["source"], Lookup(size, row["number"], by=effects["number"]))
            if row["operation"] == "multiply":
                result = result * If(on, amount, 1)
            elif row["operation"] == "cap":
                result = at_most(result, If(on, amount, LARGEST))
            elif row["operation"] == "floor":
                result = at_least(result, If(on, amount, -LARGEST))
            else:
                result = If(on, amount, result)
    return result
