"""What each page and each step of creation holds."""

from functools import partial

from model.games.sections import Grid, Page, Single, across, form, listing
from model.games.steps import step_page
from model.games.traits_and_passions import character
from model.games.traits_and_passions.character import rules, ticks, traits

MANUAL = "traits-and-passions.md"
FAMILY = (character.homeland, character.fathers_class, character.siblings)
TRAIT_PAIRS = Grid(
    "Traits",
    [[ticks[left], left, traits[left], traits[right], right, ticks[right]] for left, right in character.PAIRS.items()],
    ["Tick", "", "Score", "Score", "", "Tick"],
)
SCORES = Grid(
    "Characteristics",
    [[name, character.rolled[name], character.modifiers[name], score] for name, score in character.scores.items()],
    ["", "Rolled", "Culture", "Total"],
)
DERIVED = (character.hit_points, character.damage_dice, character.base_healing, character.healing_rate)
IDEAL = (character.ideal, character.ideal_traits, character.least_trait, character.tier, character.benefit_kind)
BENEFITS = (character.benefit_now, character.natural_armour, character.extra_damage, character.easterling_bonus)
FEATURES = Single("Distinctive features", character.features)
CHARACTER = Page(
    "Character",
    [
        across(form("Character", rules.name, rules.player, character.culture, *FAMILY, columns=3)),
        across(TRAIT_PAIRS, [SCORES, form("Derived", *DERIVED, character.glory, character.feature_count, columns=2)]),
        across(form("Cultural ideal", *IDEAL, *BENEFITS)),
        across(listing(character.passions), listing(character.skills)),
        across(FEATURES, Single("Notes", rules.notes)),
        across(Single("Portrait", character.portrait)),
    ],
    symbol="user",
    manual=MANUAL,
)
COMBAT = Page(
    "Combat",
    [
        across(form("State", character.current, character.unconscious, character.dying, columns=3)),
        across(listing(character.weapons), listing(character.armour)),
        across(listing(character.wounds)),
    ],
    symbol="swords",
    manual=MANUAL,
)
POSSESSIONS = Page(
    "Possessions",
    [
        across(form("Money and horse", character.money, character.horse, character.horse_notes)),
        across(listing(character.equipment)),
    ],
    symbol="pack",
    manual=MANUAL,
)

step = partial(step_page, MANUAL)
CULTURE = step(
    "Culture", "A culture has an ideal to live up to.", form("Who", rules.name, rules.player, character.culture)
)
BODY = step(
    "Characteristics",
    "Roll them, or type your own dice.",
    SCORES,
    FEATURES,
    form("Family", *FAMILY, character.base_healing),
)
TRAITS = step(
    "Traits",
    "Roll them. Then add your culture’s modifiers and up to six points, which you count yourself.",
    TRAIT_PAIRS,
)
PASSIONS = step(
    "Passions and skills",
    "The rules have no list of skills: type those that the game master allows.",
    listing(character.passions),
    listing(character.skills),
)
GEAR = step(
    "Arms",
    "The game master gives each weapon’s die and each armour’s worth.",
    *map(listing, (character.weapons, character.armour)),
)
FINISH = step("Finish", "Here is the character. Every step stays open.")
STEPS = [CULTURE, BODY, TRAITS, PASSIONS, GEAR, FINISH]
