"""The One Ring, as the rest of the program sees it."""

from collections.abc import Iterator
from typing import Any

from model.engine.document import Document
from model.engine.fields import Cell, Field
from model.engine.rules_data import load
from model.engine.sheet import Sheet
from model.games.game import Check, Game
from model.games.own_names import with_own_names
from model.games.sections import Grid, Page, Single, across, form, listing, reference_table
from model.games.the_one_ring import hero
from model.games.the_one_ring.actions import ACTIONS
from model.games.the_one_ring.hero import rules


def presets(sheet: Sheet) -> dict[Field, Any]:
    """What the culture and the background start a hero with."""
    culture = hero.cultures.entries.get(sheet[hero.culture].lower(), {})
    background = hero.backgrounds.entries.get(sheet[hero.background].lower(), {})
    favoured = (culture.get("favoured_skill"), background.get("favoured_skill"))
    return {
        **{field: culture.get(name.lower(), 0) for name, field in hero.ranks.items()},
        **{field: name in favoured for name, field in hero.ticks.items()},
        **{field: background.get(name.lower(), field.default) for name, field in hero.basic.items()},
    }


def with_consequences(before: Sheet, after: Sheet) -> Document:
    if (named := with_own_names(before, after)) is not after.document:
        after = after.after(named)
    old = presets(before)
    changes = {}
    for field, value in presets(after).items():
        if value != old[field] and after[field] == old[field]:
            changes[field] = value
    if (
        before[hero.weary]
        and after[hero.fatigue] < before[hero.fatigue]
        and after[hero.journey_fatigue] == before[hero.journey_fatigue]
    ):
        # Dropping gear does not end weariness.
        changes[hero.still_weary] = True
    return after.document.with_values(changes) if changes else after.document


def checks(sheet: Sheet) -> Iterator[Check]:
    if sorted(sheet[field] for field in hero.bonus.values()) != [1, 2, 3]:
        yield Check("The favoured bonuses are +3, +2 and +1, one each.", Cell(hero.bonus["Body"]))
    if sheet[hero.culture].lower() not in hero.cultures.entries and "" in (
        sheet[hero.endurance_base],
        sheet[hero.hope_base],
    ):
        yield Check("Choose a culture, or type the base Endurance and Hope.", Cell(hero.culture))
    if (
        hero.backgrounds.entries.get(sheet[hero.background].lower(), {}).get("culture", sheet[hero.culture])
        != sheet[hero.culture]
    ):
        yield Check("This background belongs to another culture.", Cell(hero.background))
    for table, book in ((hero.weapons, hero.weapon_book), (hero.armour, hero.armour_book)):
        for row, name in enumerate(sheet.column(table["name"])):
            if name and name.lower() not in book.entries:
                yield Check(f"“{name}” is in no table; override its figures.", Cell(table["name"], row))
    for row, qualities in enumerate(
        sheet.rows_of(*(hero.armour[key] for key in ("cunning_make", "close_fitting", "reinforced")))
    ):
        if sum(qualities) > 3:
            name = sheet.row_name(hero.armour, row)
            yield Check(f"An item has three qualities at most, and {name} has more.", Cell(hero.armour["name"], row))


def skill_grid(attribute: str) -> Grid:
    names = [name for name, skill in hero.SKILLS.items() if skill["attribute"] == attribute]
    cells = [[name, hero.ranks[name], hero.ticks[name], hero.hope_bonus[name], hero.next_cost[name]] for name in names]
    return Grid(f"Skills of {attribute}", cells, ["", "Rank", "Fav.", "Hope", "Next"])


HERO = Page(
    "Hero",
    [
        across(
            form(
                "Character",
                rules.name,
                hero.culture,
                hero.background,
                rules.player,
                hero.calling,
                hero.living,
                hero.blessing,
                hero.weakness,
                hero.flaws,
                columns=3,
            )
        ),
        across(form("Blessing", hero.blessing_effect)),
        across(
            Grid(
                "Attributes",
                [[name, hero.basic[name], hero.bonus[name], hero.favoured[name]] for name in hero.ATTRIBUTES],
                ["", "Basic", "Bonus", "Favoured"],
            ),
            form("Renown", hero.valour, hero.wisdom, hero.standing, hero.treasure),
            form("Growth", hero.experience, hero.advancement_points, hero.fellowship),
        ),
        across(*map(skill_grid, hero.ATTRIBUTES)),
        across(listing(hero.weapon_skills), listing(hero.masteries), form("Advancement marks", *hero.marks.values())),
        across(Single("Traits", hero.traits), Single("Cultural virtues and rewards", hero.virtues)),
        across(Single("Notes", rules.notes)),
    ],
    symbol="user",
)
ADVENTURE = Page(
    "Adventure",
    [
        across(
            form(
                "Endurance",
                hero.endurance_base,
                hero.max_endurance,
                hero.endurance,
                hero.current_endurance,
                hero.journey_fatigue,
                hero.fatigue,
            ),
            form(
                "Hope",
                hero.hope_base,
                hero.max_hope,
                hero.hope,
                hero.current_hope,
                hero.temporary_shadow,
                hero.permanent_shadow,
                hero.shadow,
            ),
            form("Conditions", hero.weary, hero.miserable, hero.spent, hero.wounded, hero.unconscious, hero.dying),
        ),
        across(
            form(
                "Combat",
                hero.stance,
                hero.in_woods,
                hero.parry,
                hero.to_be_hit,
                hero.protection,
                hero.protection_dice,
                hero.protection_bonus,
                hero.close_damage,
                hero.ranged_damage,
                columns=2,
            ),
            form("Hurts", hero.wounds, hero.treated, hero.poisoned, hero.still_weary),
        ),
        across(listing(hero.weapons)),
        across(listing(hero.armour)),
        across(listing(hero.gear)),
    ],
    ACTIONS,
    symbol="swords",
)
TABLES = Page(
    "Loremaster's Tables",
    [
        across(
            [
                reference_table("Target numbers", hero.TARGETS, table="For", name="When", value="TN"),
                reference_table(
                    "Encounter Tolerance", load(rules.folder, "tolerance"), name="Circumstance", value="Change"
                ),
                reference_table(
                    "Encounter outcome", load(rules.folder, "outcomes"), name="Outcome", successes="From score"
                ),
            ],
            [
                reference_table(
                    "Hazards", load(rules.folder, "hazards"), name="Hazard", loss="Loss", per="Per", tn="Protection TN"
                ),
                reference_table(
                    "Shadow", load(rules.folder, "shadow"), name="Cause", automatic="Always", failed="Failed", tn="TN"
                ),
                reference_table(
                    "Blight", load(rules.folder, "blight"), name="Region", dice="Feat dice", test="Corruption test"
                ),
            ],
        ),
        across(
            reference_table(
                "Abilities of adversaries",
                load(rules.folder, "adversaries"),
                name="Ability",
                hate="Hate",
                effect="Effect",
            )
        ),
    ],
    is_reference=True,
    symbol="book",
)

GAME = Game(
    "the-one-ring",
    rules,
    [HERO, ADVENTURE, TABLES],
    checks,
    summary=[
        hero.culture,
        hero.current_endurance,
        hero.fatigue,
        hero.current_hope,
        hero.shadow,
        hero.parry,
        hero.protection,
    ],
    with_consequences=with_consequences,
    signature=[*hero.basic.values()],
)
