"""Traits and Passions, as the rest of the program sees it."""

from collections.abc import Iterator

from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.game import Check, Game
from model.games.sections import Grid, Page, Single, across, form, listing
from model.games.traits_and_passions import actions, character
from model.games.traits_and_passions.character import rules, ticks, traits


def checks(sheet: Sheet) -> Iterator[Check]:
    if sheet[character.culture] == "Easterling" and sheet[character.tier] and not sheet[character.easterling_bonus]:
        yield Check(
            "The Easterling benefit is earned, but the document lacks its size; type it.",
            Cell(character.easterling_bonus),
        )
    names = sheet.column(character.passions["name"])
    if sum(row["merges_with"] == "optional" and row["name"] in names for row in character.PASSIONS) > 3:
        yield Check("A Rider starts with three hates and fears at most.", Cell(character.passions["name"]))


CHARACTER = Page(
    "Character",
    [
        across(
            form(
                "Character",
                rules.name,
                rules.player,
                character.culture,
                character.homeland,
                character.fathers_class,
                character.siblings,
                columns=3,
            )
        ),
        across(
            Grid(
                "Traits",
                [
                    [ticks[left], left, traits[left], traits[right], right, ticks[right]]
                    for left, right in character.PAIRS.items()
                ],
                ["Tick", "", "Score", "Score", "", "Tick"],
            ),
            [
                Grid(
                    "Characteristics",
                    [
                        [name, character.rolled[name], character.modifiers[name], score]
                        for name, score in character.scores.items()
                    ],
                    ["", "Rolled", "Culture", "Total"],
                ),
                form(
                    "Derived",
                    character.hit_points,
                    character.damage_dice,
                    character.extra_damage,
                    character.natural_armour,
                    character.base_healing,
                    character.healing_rate,
                    character.glory,
                    character.feature_count,
                    columns=2,
                ),
            ],
        ),
        across(
            form(
                "Cultural ideal",
                character.ideal,
                character.ideal_traits,
                character.benefit_kind,
                character.least_trait,
                character.tier,
                character.easterling_bonus,
                columns=2,
            )
        ),
        across(listing(character.passions), listing(character.skills)),
        across(Single("Distinctive features", character.features), Single("Notes", rules.notes)),
    ],
    [actions.CREATE, actions.ROLL, actions.PASSION],
    symbol="user",
)
COMBAT = Page(
    "Combat",
    [
        across(form("State", character.current, character.unconscious, character.dying, columns=3)),
        across(listing(character.weapons), listing(character.armour)),
        across(listing(character.wounds)),
    ],
    [actions.ROLL, actions.BLOW, actions.HEAL],
    symbol="swords",
)

GAME = Game(
    "traits-and-passions",
    rules,
    [CHARACTER, COMBAT],
    checks,
    summary=[character.culture, character.hit_points, character.current, character.damage_dice, character.tier],
    signature=[traits[name] for name in character.PAIRS],
)
