"""The words of old Ambarquenta sheets."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from export.legacy.ambarquenta import items
from export.legacy.builder import Builder
from export.legacy.dialect import Dialect, Label
from export.legacy.reading import Reading
from export.legacy.words import BRACKETS, Names, key_of, split_items, tidy
from model.ambarquenta import homemade, magic, origin, size
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.game import GAME
from model.ambarquenta.skill_names import book_skill

FAMILIES = {
    "skills": "skills", "languages": "skills", "abilities": "abilities", "talent": "abilities", "edge": "abilities",
    "flaw": "abilities", "racial": "abilities",
}  # fmt: skip
# Inputs and results that old sheets state; the labels of our other fields would only invite false matches.
STATED = """name player people sex age grace social_rank height_in weight_lb appearance background notes stature
stature_modifier girth size fortitude stamina swiftness wisdom esteem health prowess fea defence action_allowance
wound_points weariness_points corruption_points taint healing_rate health_level weariness_level corruption_level
injury_penalty weariness_penalty universal_penalty physical_penalty basic_ambar current_ambar gep_travel bmr_travel
renown_modifier"""
CATEGORIES = {key_of(name) for name in (*homemade.CATEGORIES, "Other", "Magical")}


@lru_cache(maxsize=20_000)
def kinds_of(item: str) -> tuple[str, ...]:
    """Every list in whose catalogue the item stands."""
    if len(item) > 200:
        return ()
    skill = items.skill_in(item, False)
    tests = {
        "armour": items.armour_in(item, False), "skills": skill.known, "abilities": items.ability_in(item, False).known,
        "weapons": items.weapon_in(item, False), "spells": items.SPELLS.exact(skill.name),
    }  # fmt: skip
    return tuple(kind for kind, found in tests.items() if found)


class Ambarquenta(Dialect):
    needs_majority = False

    def own_labels(self) -> dict[str, Label]:
        return {name: Label(name, None, {"basic": each.basic, "total": each.total}) for name, each in PRIMARY.items()}

    @cached_property
    def labels(self) -> Names[Label]:
        aliases = [(word, self.by_key.get(key) or Label(key)) for word, key in self.words("label")]
        own = [(self.values[key].label, self.by_key[key]) for key in STATED.split()]
        return Names([*((name, self.by_key[name]) for name in PRIMARY), *aliases, *own])

    @cached_property
    def roles(self) -> Names[str]:
        return Names(self.words("role"))

    @cached_property
    def headings(self) -> Names[str]:
        return Names([*self.words("list"), *((f"{name} skills", "skills") for name in CATEGORIES)])

    @cached_property
    def columns(self) -> Names[str]:
        return Names(self.words("column"))

    @cached_property
    def titles(self) -> set[str]:
        return {key_of(word) for word, _ in self.words("word")}

    @property
    def essentials(self) -> Sequence[Label]:
        fields = (self.game.rules.name, origin.people, origin.grace, origin.social_rank, size.height_in, size.weight_lb)
        return [self.by_key[key] for key in (*(field.key for field in fields), *PRIMARY)]

    def recognise(self, item: str) -> str | None:
        return next(iter(kinds_of(item)), None)

    def belongs(self, item: str, kind: str) -> bool:
        if kind in ("gear", "weapons", "armour"):
            return bool({"weapons", "armour"} & set(kinds_of(item))) or (
                kind == "gear" and items.GEAR.exact(item) is not None
            )
        return FAMILIES.get(kind, kind) in kinds_of(item) or (
            kind == "occupations" and items.OCCUPATIONS.exact(item) is not None
        )

    def items(self, text: str) -> list[str]:
        """A few names have commas of their own."""
        for name in magic.book.names:
            if "," in name and name.removeprefix("Art: ") in text:
                text = text.replace(name.removeprefix("Art: "), name.removeprefix("Art: ").replace(",", ""))
        parts, whole = split_items(text), tidy(text)
        one_name = (
            items.GEAR.exact(whole)
            or items.ARMOUR.exact(whole)
            or (len(parts) == 2 and not kinds_of(parts[1]) and self.qualifies(*parts))
        )
        return [whole] if one_name and "\n" not in text else parts

    def qualifies(self, item: str, rest: str) -> bool:
        """As in Battleaxe, two-handed; or Blades, Small."""
        family = items.SKILLS.exact(item)
        return bool(
            (items.use_in(rest) and len(rest) < 14)
            or (family and book_skill(family)["kind"] != "normal" and not any(map(str.isdigit, item)))
        )

    def same_list(self, kind: str, other: str) -> bool:
        return FAMILIES.get(kind, kind) == FAMILIES.get(other, other)

    def is_family(self, text: str) -> bool:
        family = items.SKILLS.exact(text)
        return family is not None and key_of(family) == key_of(text) and book_skill(family)["kind"] != "normal"

    def is_subheading(self, text: str) -> bool:
        return key_of(BRACKETS.sub("", text)) in CATEGORIES

    def is_column_of(self, kind: str, other: str) -> bool:
        return kind == "weapons" and other == "skills"

    def is_value(self, text: str) -> bool:
        return len(text) < 50 and (items.PEOPLES.exact(text) is not None or items.PEOPLE_WORDS.exact(text) is not None)

    def is_people(self, text: str) -> bool:
        return bool(items.peoples_in(text))

    def builder(self, reading: Reading) -> Builder:
        from export.legacy.ambarquenta.builder import AmbarquentaBuilder

        return AmbarquentaBuilder(self, reading)


DIALECT = Ambarquenta(GAME)
