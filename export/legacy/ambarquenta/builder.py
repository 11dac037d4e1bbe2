"""Builds an Ambarquenta character from an old sheet, in the order in which the rules depend on each other."""

import re

from export.legacy.ambarquenta import belongings, scores, skills
from export.legacy.ambarquenta.dialect import FAMILIES, kinds_of
from export.legacy.ambarquenta.unlabelled import read_unlabelled
from export.legacy.builder import Builder
from export.legacy.reading import Entry
from export.legacy.words import key_of, tidy
from model.ambarquenta import derived, follow, money, origin, size, standing, tracks
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.body import PARTS
from model.fields import Cell
from model.kinds import Refusal
from model.sheet import Sheet

SEXES = {
    **dict.fromkeys(["m", "male", "man", "♂", "he", "hehim", "boy", "masculine"], "male"),
    **dict.fromkeys(["f", "w", "female", "woman", "♀", "she", "sheher", "girl", "feminine", "fem"], "female"),
}
# Read by their own rules below.
SPECIAL = (
    "people",
    "sex",
    "height_in",
    "weight_lb",
    "money",
    "renown_earned",
    "basic_ambar",
    "current_ambar",
    *PRIMARY,
)


def list_for(entry: Entry) -> str:
    """By its heading, unless its name plainly belongs elsewhere."""
    family, kinds = FAMILIES.get(entry.kind, entry.kind), kinds_of(entry.text)
    if not family:
        numbered = entry.details or entry.unheaded or any(map(str.isdigit, entry.text))
        family = next((kind for kind in kinds if numbered or kind != "skills"), "skills" if kinds else "")
    elif kinds and family not in kinds and family in ("skills", "abilities", "spells") and not entry.details:
        family = kinds[0] if kinds[0] in ("skills", "abilities", "spells") else family
    elif family == "skills" and kinds in (("spells",), ("abilities",)) and not entry.parent:
        family = kinds[0]
    return "belongings" if family in ("weapons", "armour", "gear") else family


class AmbarquentaBuilder(Builder):
    def standing_and_purse(self) -> None:
        for key, typed, result, sign in (
            ("renown_earned", standing.renown_earned, standing.renown, 1),
            ("basic_ambar", tracks.ambar_roll, tracks.basic_ambar, 1),
            ("current_ambar", tracks.ambar_spent, tracks.current_ambar, -1),
        ):
            if (fact := self.best(self.reading.of(key))) and (stated := skills.whole(fact.value)) is not None:
                # The second round makes up for what a floor at 0 hid in the first.
                for _ in range(3):
                    self.set(
                        {
                            typed: max(
                                -99 * (sign < 0), min(self.sheet[typed] + sign * (stated - self.sheet[result]), 99)
                            )
                        }
                    )
        for fact in self.reading.of("money")[:1]:
            try:
                coins = [(count, worth) for count, worth in money.coins_in(str(fact.value)) if worth in money.purse]
                if sum(count * worth for count, worth in coins) != money.MONEY.parse(fact.value):
                    coins = [(money.MONEY.parse(fact.value), 1)]
                self.set(
                    {
                        money.purse[worth]: money.purse[worth].parse(sum(n for n, each in coins if each == worth))
                        for _, worth in coins
                    }
                )
            except Refusal as refusal:
                self.report(fact.place, fact.wording, f"Not read: {refusal}.")
                self.unread.append((fact.place, f"Money: {fact.value}"))

    def report_strays(self, lists: dict[str, list[Entry]]) -> None:
        """A known name apart from its list may be a wish or a note."""
        for entries in lists.values():
            strays = [entry for entry in entries if not entry.kind and entry.key in self.read_as]
            if strays and len(strays) * 2 < len(entries):
                names = ", ".join(entry.text for entry in strays)
                self.report(strays[0].place, names, "Taken as the character's, though under no known heading.")

    def build(self) -> None:
        reading = self.reading
        read_unlabelled(self)
        plain = [fact for fact in reading.facts if fact.label.key not in SPECIAL]
        self.set({origin.age: 0})
        self.fill(plain)
        if fact := self.best(reading.of("sex")):
            self.set(
                {
                    origin.sex: self.parsed(origin.sex, SEXES.get(key_of(str(fact.value)), fact.value), fact.place)
                    or "male"
                }
            )
        stated = {name: scores.stated_figures(self, name) for name in PRIMARY}
        scores.read_people(self, stated)
        scores.read_measure(self, size.height_in, size.average_height, ("in", "cm", "m", "ft"))
        scores.read_measure(self, size.weight_lb, size.rolled_weight, ("lb", "kg"))
        lists: dict[str, list[Entry]] = {
            kind: [] for kind in ("abilities", "skills", "spells", "occupations", "belongings", "injuries", "")
        }
        for entry in skills.with_specialties(reading.entries):
            lists[list_for(entry)].append(entry)
        self.unread += [(entry.place, entry.text) for entry in lists[""]]
        belongings.read_abilities(self, lists["abilities"])
        scores.undo_size_abilities(self)
        scores.read_attributes(self, stated)
        belongings.read_occupations(self, lists["occupations"])
        skills.read_skills(self, lists["skills"])
        skills.read_spells(self, lists["spells"])
        belongings.read_belongings(self, lists["belongings"])
        belongings.read_injuries(self, lists["injuries"])
        self.sheet = self.sheet.after(
            follow.with_free_rows(
                Sheet(self.sheet.game.new()), self.sheet, follow.with_package_choices(self.sheet.document)
            )
        )
        self.report_strays(lists)
        self.standing_and_purse()
        self.compare(plain)
        for fact in reading.of("thresholds"):
            for field, number in zip(
                derived.injury_thresholds, re.findall(r"\d+", tidy(fact.value).partition("(")[0]), strict=False
            ):
                self.differs(Cell(field), number, fact.place)
        # The table of protection by body part only repeats what the armour gives.
        parts = {key_of(name) for name in PARTS}
        self.unread = [
            (place, text)
            for place, text in self.unread
            if key_of(text) not in parts and key_of(text) != key_of(self.sheet.name)
        ]
        self.missing()
        self.keep_the_rest()
