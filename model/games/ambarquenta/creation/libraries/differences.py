"""What a choice changes on a sheet."""

from collections.abc import Iterator

from model.engine.fields import Field
from model.engine.numbers import Number, figure, signed
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import ability_levels, derived, magic, origin, size, skills, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.character.skill_names import SKILL_NAMES
from model.games.ambarquenta.creation import budgets, ledger, occupations
from model.games.ambarquenta.equipment import armour, movement, weapons
from model.games.ambarquenta.play import ambar, combat
from model.games.game import checks_of
from model.games.libraries import Comparison, Difference

KEY_FIGURES = {
    combat.defence: "Defence",
    derived.health: "Health",
    combat.action_allowance: "Action points",
    movement.bmr_combat: "Move",
}
# More of each is better.
FIGURES = {
    **{attribute.total: name for name, attribute in PRIMARY.items()},
    **{score.total: name for name, score in derived.DERIVED.items()},
    **KEY_FIGURES,
    derived.full_modifier: "Blunt damage",
    size.stature: "Stature",
    standing.rank: "Social Rank",
    standing.renown: "Renown",
    standing.starting_wealth: "Starting wealth",
    ambar.basic_ambar: "Ambar",
    budgets.hobby_ranks: "Free ranks",
    magic.art_limit: "Most ranks in an Art",
    magic.spell_ranks: "Spell ranks to place",
}


def difference(label: str, field: Field, old: Number, new: Number) -> Iterator[Difference]:
    if old != new:
        show = field.value_type.show
        yield Difference(label, show(old) or "0", show(new) or "0", new > old)


def differences_of_tests(before: Sheet, after: Sheet) -> Iterator[Difference]:
    """A test that merely follows its score is not worth a line of its own."""
    for score in derived.TESTED.values():
        if before[score.total] == after[score.total]:
            yield from difference(score.test.label, score.test, before[score.test], after[score.test])


def differences_of_skills(before: Sheet, after: Sheet) -> Iterator[Difference]:
    """Another attribute changes nearly all of them, so then only the trained ones are worth a line."""
    trained = [name for name, own in after.rows_of(skills.name, skills.own) if own]
    has_same_attributes = all(before[own.total] == after[own.total] for own in PRIMARY.values())
    names = dict.fromkeys([*trained, *(SKILL_NAMES if has_same_attributes else ())])
    old, new = (
        dict(skills.with_untrained(sheet, list(names)).rows_of(skills.name, skills.total)) for sheet in (before, after)
    )
    for name in names:
        if name in old and name in new:
            yield from difference(name, skills.total, old[name], new[name])


def differences_of_rows(field: Field, words: str, before: Sheet, after: Sheet) -> Iterator[Difference]:
    table = field.table
    earlier = {before.row_name(table, row): value for row, value in enumerate(before.column(field))}
    for row, value in enumerate(after.column(field)):
        name = after.row_name(table, row)
        yield from difference(f"{name}, {words}", field, earlier.get(name, value), value)


def picks_left(sheet: Sheet) -> int:
    return sheet.cached(ledger.count).left.total()


def differences(before: Sheet, after: Sheet) -> Iterator[Difference]:
    if ledger.is_counted(after) and (old := picks_left(before)) != (new := picks_left(after)):
        yield Difference("Picks left to spend", figure(old), figure(new), new > old)
    for field, label in FIGURES.items():
        yield from difference(label, field, before[field], after[field])
    yield from differences_of_tests(before, after)
    yield from differences_of_rows(weapons.attack, "attack", before, after)
    yield from differences_of_rows(magic.total, "casting", before, after)
    yield from differences_of_skills(before, after)
    if before[origin.kin] == after[origin.kin] and before[origin.age] != after[origin.age]:
        yield Difference("Age", before.text(origin.age), after.text(origin.age), after[origin.age] < before[origin.age])


def additions(before: Sheet, after: Sheet) -> Iterator[str]:
    """What was bought for the player, in a few words each."""
    for name, attribute in PRIMARY.items():
        if before[attribute.basic] != after[attribute.basic]:
            yield f"{name} {signed(after[attribute.basic] - before[attribute.basic])}"
    for table in (ability_levels.table, occupations.table, magic.table, weapons.table, armour.table):
        yield from (name for name in after.column(table.first) if before.find(table.first, name) is None)
    for table in (magic.table, skills.table):
        had = dict(before.rows_of(table.first, table["own"]))
        gains = {name: own - had.get(name, 0) for name, own in after.rows_of(table.first, table["own"])}
        yield from (
            f"{name} {signed(gains[name])}" for name in sorted(gains, key=lambda name: -gains[name]) if gains[name]
        )
    if chosen := sum(map(bool, after.column(skills.specialties))) - sum(map(bool, before.column(skills.specialties))):
        yield f"{chosen} free {'specialty' if chosen == 1 else 'specialties'}"


def compare(before: Sheet, after: Sheet) -> Comparison:
    warned = {check.cell for check in checks_of(before) if check.is_breach}
    warnings = (check for check in checks_of(after) if check.is_breach)
    return Comparison(
        list(differences(before, after)),
        [(label, after.text(field)) for field, label in KEY_FIGURES.items() if before[field] == after[field]],
        [check.message for check in warnings if check.cell not in warned],
    )
