"""Effects that stand beside a value rather than in it: the conditional ones, and those that no number holds."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from model.engine.expression import value_of
from model.engine.fields import Field, Note
from model.engine.numbers import Number, figure, signed
from model.engine.rules_data import Row, split_list
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import ability_levels, bonuses
from model.games.ambarquenta.character.skill_names import parent_of
from model.games.ambarquenta.character.targets import check_targets
from model.games.ambarquenta.rulebook import data, rules, values

GENERAL = ("all tests", "all skills", "any penalty")
DICE_BY_LEVEL = re.compile(r"\((\d+)×L([+-]\d+)\)")
THINGS = frozenset(bonuses.THINGS)
BY_SOURCE: dict[str, list[Row]] = {}
for effect_row in data("effects"):
    if effect_row["use"] == "beside":
        BY_SOURCE.setdefault(effect_row["source"], []).append(effect_row)


class Effect(NamedTuple):
    source: str
    target: str
    operation: str
    amount: Number
    words: str = ""
    condition: str = ""
    note: str = ""

    def __str__(self) -> str:
        size = self.words or (signed(self.amount) if self.operation == "add" else figure(self.amount))
        phrase = {
            "add": f"{size} {self.target}",
            "multiply": f"{self.target} × {size}",
            "set": f"{self.target} is {size}",
            "cap": f"{self.target} at most {size}",
            "offset": f"{self.target} eased by {size}",
            "forbid": f"no {self.target}",
            "note": f"{self.target}: {size}",
        }[self.operation]
        return phrase + (f" ({aside})" if (aside := "; ".join(filter(None, (self.condition, self.note)))) else "")


@cache
def size_of(amount: Number, per_level: Number, level: int, from_level: int, to_level: int) -> Number:
    size: Number = value_of(bonuses.effect_size(amount, per_level, level, from_level, to_level))
    return size


def circumstance_holds(sheet: Sheet, when: str) -> bool:
    """For a column "when", in which an empty cell asks nothing."""
    return not when or bool(sheet.get(bonuses.holds, bonuses.circumstances.names.index(when)))


def rows_in_force(sheet: Sheet, rows: Iterable[Row], level: int, variant: str) -> Iterator[tuple[Row, Number]]:
    """Those rows of effects.csv that hold for this character at this level, each with its amount."""
    for row in rows:
        is_reached = row["from_level"] <= level <= bonuses.last_level(row)
        if is_reached and circumstance_holds(sheet, row["when"]) and row["variant"].lower() in ("", variant.lower()):
            amount = size_of(row["amount"], row["per_level"], level, row["from_level"], row["to_level"])
            yield row, amount * sheet[values[row["per"]]] if row["per"] else amount


def words_at(row: Row, level: int) -> str:
    """An amount that is no number, such as dice. In "(4×L+2)d6", L is the level."""
    return DICE_BY_LEVEL.sub(lambda found: str(int(found[1]) * level + int(found[2])), row["words"])


def effects_of(sheet: Sheet, source: str, level: int, variant: str = "", choice: str = "") -> Iterator[Effect]:
    for row, amount in rows_in_force(sheet, BY_SOURCE.get(source, ()), level, variant):
        yield Effect(
            ability_levels.titled(source, level) + (f" ({choice})" if choice and "{" not in row["target"] else ""),
            row["target"].format(choice=choice, variant=variant, family=parent_of(choice)).strip(),
            row["operation"],
            amount,
            words_at(row, level),
            row["condition"],
            row["note"],
        )


def things_at_hand(sheet: Sheet) -> list[str]:
    tables = (rules.tables[key] for key in ("gear", "weapons"))
    rows = (row for table in tables for row in sheet.rows_of(table["name"], table["place"]))
    return list(dict.fromkeys(name for name, place in rows if place != "left" and name in THINGS))


def held_effects(sheet: Sheet) -> dict[str, list[Effect]]:
    """By lower-case target. An effect on a specialty is filed under its skill."""
    sources: dict[tuple[str, str, str], int] = {}
    for row, key in enumerate(sheet.rows_of(ability_levels.name, ability_levels.variant, ability_levels.chosen)):
        sources[key] = max(ability_levels.figure_level(sheet, row), sources.get(key, 0))
    listed_names = {name for name, _, _ in sources}
    sources |= {
        (name, "", ""): level
        for name, level in sheet.cached(ability_levels.levels_held).items()
        if name not in listed_names
    }
    sources |= {(name, "", ""): 1 for name in things_at_hand(sheet)}
    found = [
        effect
        for (name, variant, choice), level in sources.items()
        for effect in effects_of(sheet, name, level, variant, choice)
    ]
    home = bonuses.home
    for source, target, amount, condition, level in sheet.rows_of(*home.inputs, home["level"]):
        if condition and level:
            found.append(Effect(source, target, "add", amount * level, condition=condition))
    by_target: dict[str, list[Effect]] = {}
    for effect in found:
        by_target.setdefault(effect.target.partition(" (")[0].lower(), []).append(effect)
    return by_target


@lru_cache(maxsize=4000)
def names_in(targets: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(targets.lower().split(";")))


def effects_on(sheet: Sheet, targets: str) -> list[Effect]:
    held = sheet.cached(held_effects)
    return [effect for target in names_in(targets) if target in held for effect in held[target]]


def standing_amount(sheet: Sheet, targets: str, operation: str = "add") -> Number:
    """The sum of the unconditional effects on something that plain Python counts, such as a rank's price."""
    effects = effects_on(sheet, targets)
    return sum(effect.amount for effect in effects if effect.operation == operation and not effect.condition)


def is_forbidden(sheet: Sheet, targets: str) -> bool:
    return any(effect.operation == "forbid" and not effect.condition for effect in effects_on(sheet, targets))


def is_excepted(effect: Effect, targets: str) -> bool:
    """Whether its note makes an exception of one of the targets, as "except Combat" does of the Combat skills."""
    names = split_list(effect.note.removeprefix("except "), ",") if effect.note.startswith("except ") else ()
    return any(target in targets.split(";") for name in names for target in (name, f"{name} skills"))


def conditional_notes(targets: str | Field) -> Callable[[Sheet, int], list[Note]]:
    """Gives the function that lists, beside a field, the effects on the targets."""
    if isinstance(targets, str):
        check_targets(targets)

    def notes(sheet: Sheet, row: int) -> list[Note]:
        names = targets if isinstance(targets, str) else sheet.get(targets, row)
        return [
            Note(effect.source, str(effect), effect.amount if rolled(effect) else 0, effect.target.lower() in GENERAL)
            for effect in effects_on(sheet, names)
            if not is_excepted(effect, names)
        ]

    return notes


def rolled(effect: Effect) -> bool:
    """Whether the amount is added to a roll of the dice."""
    others = (" difficulty", " improvement", " rank cost", " damage", " AP", "Extra dice")
    return effect.operation == "add" and not effect.target.endswith(others)
