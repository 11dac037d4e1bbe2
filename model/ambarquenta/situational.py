"""Effects that stand beside a value rather than in it: the conditional ones, and those that no number holds."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from model.ambarquenta import bonuses, holdings, origin
from model.ambarquenta.base import data
from model.data import Row
from model.fields import Field, Note
from model.numbers import Number, figure, signed
from model.sheet import Sheet

GENERAL = ("all tests", "all skills", "any penalty")
BY_SOURCE: dict[str, list[Row]] = {}
for each in data("effects"):
    if each["use"] == "beside":
        BY_SOURCE.setdefault(each["source"], []).append(each)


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


def effects_of(source: str, level: int, variant: str = "", choice: str = "") -> Iterator[Effect]:
    for row in BY_SOURCE.get(source, ()):
        if row["variant"].lower() in ("", variant.lower()) and row["from_level"] <= level <= bonuses.last_level(row):
            yield Effect(
                holdings.titled(source, level) + (f" ({choice})" if choice and "{" not in row["target"] else ""),
                row["target"].format(choice=choice, variant=variant).strip(),
                row["operation"],
                row["amount"] + row["per_level"] * (min(level, row["to_level"]) - row["from_level"]),
                row["words"].replace("L", str(level)) if "×L" in row["words"] else row["words"],
                row["condition"],
                row["note"],
            )


def held_effects(sheet: Sheet) -> dict[str, list[Effect]]:
    """By lower-case target. An effect on a specialty is filed under its skill."""
    levels = sheet.once(holdings.levels_held)
    rows = sheet.pairs(holdings.name, holdings.level, holdings.variant, holdings.chosen)
    found = [effect for name, level, *rest in rows for effect in effects_of(name, max(level, free(sheet, name)), *rest)]
    unlisted = levels.keys() - {row[0] for row in rows}
    found += [effect for name in levels if name in unlisted for effect in effects_of(name, levels[name])]
    home = bonuses.home
    for source, target, amount, condition, level in sheet.pairs(*home.inputs, home["level"]):
        if condition and level:
            found.append(Effect(source, target, "add", amount * level, condition=condition))
    by_target: dict[str, list[Effect]] = {}
    for effect in found:
        by_target.setdefault(effect.target.partition(" (")[0].lower(), []).append(effect)
    return by_target


def free(sheet: Sheet, ability: str) -> int:
    return holdings.BY_BIRTH[sheet[origin.kin]].get(ability, 0)


def effects_on(sheet: Sheet, targets: str) -> list[Effect]:
    held = sheet.once(held_effects)
    return [effect for target in dict.fromkeys(targets.lower().split(";")) for effect in held.get(target, ())]


def standing_amount(sheet: Sheet, targets: str, operation: str = "add") -> Number:
    """The sum of the unconditional effects on something that plain Python counts, such as a rank's price."""
    return sum(e.amount for e in effects_on(sheet, targets) if e.operation == operation and not e.condition)


def beside(targets: str | Field, skill: Field | None = None) -> Callable[[Sheet, int], list[Note]]:
    """Lists the effects on the targets, except those that make an exception of this row's `skill`."""

    def notes(sheet: Sheet, row: int) -> list[Note]:
        names = targets if isinstance(targets, str) else sheet.get(targets, row)
        excepted = "" if skill is None else sheet.get(skill, row)
        return [
            Note(effect.source, str(effect), effect.amount if rolled(effect) else 0, effect.target.lower() in GENERAL)
            for effect in effects_on(sheet, names)
            if not (excepted and effect.note.startswith("except") and excepted in effect.note)
        ]

    return notes


def rolled(effect: Effect) -> bool:
    """Whether the amount is added to a roll of the dice."""
    others = (" difficulty", " improvement", " rank cost", " damage", " AP", "Extra dice")
    return effect.operation == "add" and not effect.target.endswith(others)
