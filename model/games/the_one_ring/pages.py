"""What each page and each step of creation holds."""

from functools import partial

from model.games.sections import Grid, Page, Single, across, form, listing
from model.games.steps import step_page
from model.games.the_one_ring import hero
from model.games.the_one_ring.hero import rules

MANUAL = "the-one-ring.md"
TRAITS = (*hero.specialities, *hero.features, hero.calling_trait)


def skill_grid(attribute: str) -> Grid:
    names = [name for name, skill in hero.SKILLS.items() if skill["attribute"] == attribute]
    cells = [[name, hero.ranks[name], hero.ticks[name], hero.hope_bonus[name], hero.next_cost[name]] for name in names]
    return Grid(f"Skills of {attribute}", cells, ["", "Rank", "Fav.", "Hope", "Next"])


ATTRIBUTES = Grid(
    "Attributes",
    [[name, hero.basic[name], hero.bonus[name], hero.favoured[name]] for name in hero.ATTRIBUTES],
    ["", "Basic", "Bonus", "Favoured"],
)
WHO = (rules.name, hero.culture, hero.background, rules.player, hero.calling, hero.living, hero.weakness, hero.flaws)
HERO = Page(
    "Hero",
    [
        across(form("Character", *WHO, columns=2)),
        across(form("Blessing", hero.blessing, hero.blessing_effect)),
        across(
            ATTRIBUTES,
            form("Renown", hero.valour, hero.wisdom, hero.standing, hero.treasure),
            form("Company", hero.fellowship, hero.fellowship_focus),
        ),
        across(*map(skill_grid, hero.ATTRIBUTES)),
        across(form("Traits and training", *TRAITS, *hero.calling_skills, hero.weapon_set)),
        across(Single("Portrait", hero.portrait)),
    ],
    symbol="user",
    manual=MANUAL,
)
ENDURANCE = (hero.endurance_base, hero.max_endurance, hero.endurance, hero.current_endurance)
HOPE = (hero.hope_base, hero.max_hope, hero.hope, hero.current_hope)
COMBAT = (hero.stance, hero.in_woods, hero.parry, hero.to_be_hit, hero.protection, hero.protection_dice)
ADVENTURE = Page(
    "Adventure",
    [
        across(
            form("Endurance", *ENDURANCE, hero.carried, hero.journey_fatigue, hero.fatigue),
            form("Hope", *HOPE, hero.temporary_shadow, hero.permanent_shadow, hero.shadow),
            form("Conditions", *hero.CONDITIONS),
        ),
        across(
            form("Combat", *COMBAT, hero.protection_bonus, hero.close_damage, hero.ranged_damage, columns=2),
            form("Hurts", hero.wounds, hero.treated, hero.poisoned, hero.still_weary, hero.come_round),
        ),
        across(listing(hero.weapons)),
        across(listing(hero.armour)),
        across(listing(hero.gear)),
    ],
    symbol="swords",
    manual=MANUAL,
)
GROWTH = Page(
    "Growth",
    [
        across(
            form("To spend", hero.experience, hero.advancement_points, *hero.next_renown.values()),
            form("Advancement marks", *hero.marks.values()),
        ),
        across(listing(hero.weapon_skills), listing(hero.masteries)),
        across(Single("Traits", hero.traits), Single("Cultural virtues and rewards", hero.virtues)),
        across(Single("Notes", rules.notes)),
    ],
    symbol="up",
    manual=MANUAL,
)


step = partial(step_page, MANUAL)
CULTURE = step(
    "Culture", "A culture gives the skills and a blessing.", form("Who", rules.name, rules.player, hero.culture)
)
BACKGROUND = step("Background", "A background gives the attributes.", form("Background", hero.background))
CALLING = step("Calling", "A calling gives a trait and two favoured skills.", form("Calling", hero.calling))
TRAINING = step(
    "Traits and skills",
    "Fill each box. A trait can be called on in play, where it fits.",
    form("Traits", *TRAITS),
    form("Skills", *hero.calling_skills, hero.weapon_set),
    ATTRIBUTES,
    form("Valour and Wisdom", hero.valour, hero.wisdom),
)
GEAR = step("War gear", "Take what you like: its weight is the price.", listing(hero.weapons), listing(hero.armour))
FINISH = step("Finish", "Here is the hero. Every step stays open.")
STEPS = [CULTURE, BACKGROUND, CALLING, TRAINING, GEAR, FINISH]
