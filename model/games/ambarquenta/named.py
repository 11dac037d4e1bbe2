"""The races, abilities and skills that a rule names in code. One that the data lacks fails on load."""

from model.engine.rules_data import check_name
from model.games.ambarquenta.rulebook import data

ABILITY_NAMES = {row["name"] for row in data("abilities")}
SKILL_NAMES = {row["name"].partition(":")[0] for row in data("skills")} | {row["name"] for row in data("skills")}


def ability(name: str) -> str:
    return check_name(name, ABILITY_NAMES, "ability")


def skill(name: str) -> str:
    return check_name(name, SKILL_NAMES, "skill")


def race(name: str) -> str:
    return check_name(name, {row["race"] for row in data("peoples")}, "race")


DWARF = race("Dwarf")
ELF = race("Elf")
HOBBIT = race("Hobbit")
TROLL = race("Troll")

AGED = ability("Aged")
ALLY = ability("Ally")
ARTIFICER = ability("Artificer")
BEAR_SKIN = ability("Bear-skin")
CORPULENT = ability("Corpulent")
DWARVEN_MAKING = ability("Dwarven Making")
DEADLY_SHOT = ability("Deadly Shot")
HAMMERHAND = ability("Hammerhand")
LION_HEARTED = ability("Lion-hearted")
LUCKY_BLOW = ability("Lucky Blow")
PERIPHERAL_VISION = ability("Peripheral Vision")
PRECISION = ability("Precision")
ENEMY = ability("Enemy")
HIGH_RANKING = ability("High-ranking")
IMMUNE = ability("Immune")
MASTERWORK = ability("Masterwork")
METHOD_OF_SORCERY = ability("Method of Sorcery")
NOLDORIN_LORE = ability("Noldorin Lore")
POOR = ability("Poor")
QUIRKS = ability("Quirks")
RAGE = ability("Rage")
TWO_HANDED_FIGHTING = ability("Two-handed Fighting")
WOODCRAFTY = ability("Woodcrafty")
YOUNG = ability("Young")

ARCANE_LORE = skill("Arcane Lore")
ARMOUR = skill("Armour")
ARMOURSMITH = skill("Armoursmith")
BOWS = skill("Bows")
CLEANSING_MEDITATION = skill("Cleansing Meditation")
CLIMB = skill("Climb")
CULTURE_LORE = skill("Culture Lore")
DEBATE = skill("Debate")
DISCERN = skill("Discern")
DODGE = skill("Dodge")
ETIQUETTE = skill("Etiquette")
FIRST_AID = skill("First Aid")
GAMES = skill("Games")
GOLDSMITH = skill("Goldsmith")
HIDE = skill("Hide")
HISTORY = skill("History")
JUMP = skill("Jump")
LANGUAGE = skill("Language")
LANGUAGE_ORKISH = skill("Language: Orkish")
LEAD = skill("Lead")
LEGERDEMAIN = skill("Legerdemain")
NATURE_LORE = skill("Nature Lore")
OBSERVE = skill("Observe")
PERSUADE = skill("Persuade")
PHYSICIAN = skill("Physician")
RECKON = skill("Reckon")
REGION_LORE = skill("Region Lore")
RIDE = skill("Ride")
RUN = skill("Run")
SEARCH = skill("Search")
SING = skill("Sing")
SNEAK = skill("Sneak")
STONECRAFT = skill("Stonecraft")
SWIM = skill("Swim")
WARFARE = skill("Warfare")
WORDSMITH = skill("Wordsmith")
