"""The tabs of the Ambarquenta sheet."""

from model.games.ambarquenta import homemade, rulebook
from model.games.ambarquenta.character import ability_levels, bonuses, derived, magic, origin, size, skills, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.creation import ability_prices, budgets, careers, paper
from model.games.ambarquenta.equipment import armour, gear, money, movement, protection, trade, weapons
from model.games.ambarquenta.play import (
    ambar,
    combat,
    conditions,
    corruption_track,
    due_tests,
    groups,
    growth,
    health_track,
    penalties,
    recovery,
    weariness_track,
)
from model.games.ambarquenta.play.actions import aging, corruption, improvement
from model.games.ambarquenta.rulebook import ASPECTS, dice_log, rules, values
from model.games.sections import Grid, Page, Single, across, form, listing

IDENTITY = form(
    "Character",
    rules.name,
    origin.people,
    origin.sex,
    origin.age,
    rules.player,
    careers.occupation,
    origin.grace,
    origin.social_rank,
    standing.station,
    origin.appearance,
    size.height_in,
    size.weight_lb,
    size.stature,
    size.girth,
    size.size,
    columns=3,
)
ATTRIBUTES = Grid(
    "Attributes",
    [
        [
            name,
            attribute.basic,
            attribute.people,
            attribute.sex,
            attribute.age,
            attribute.misc,
            attribute.total,
            attribute.test,
        ]
        for name, attribute in PRIMARY.items()
    ],
    ["", "Basic", "People", "Sex", "Age", "Misc.", "Total", "Test"],
)
DERIVED = Grid(
    "Derived", [[name, score.total, score.test] for name, score in derived.DERIVED.items()], ["", "Score", "Test"]
)
GLANCE = form(
    "At a glance",
    combat.defence,
    combat.action_allowance,
    derived.full_modifier,
    size.stature_modifier,
    gear.gep_combat,
    movement.bmr_combat,
    ambar.basic_ambar,
    standing.renown,
    standing.renown_modifier,
)
RACIAL = Single("Racial abilities", ability_levels.racial_abilities)
COVER = Page(
    "Cover Sheet",
    [
        across(IDENTITY),
        across(ATTRIBUTES, DERIVED, GLANCE),
        across(listing(ability_levels.table, "name level variant choice type picks summary")),
        across(RACIAL, Single("Portrait", origin.portrait)),
        across(Single("Background", origin.background), Single("Notes", rules.notes)),
    ],
    symbol="user",
    manual="the-sheet.md#cover-sheet",
)

MONEY = form("Money", *money.purse.values(), money.money)
ENCUMBRANCE = Grid(
    "Encumbrance",
    [
        ["Load (lb)", gear.load_combat, gear.load_travel],
        ["Load penalty", gear.load_penalty_combat, gear.load_penalty_travel],
        ["Armour penalty", armour.penalty, ""],
        ["GEP", gear.gep_combat, gear.gep_travel],
        ["GEP worsens at (lb)", gear.next_load_combat, gear.next_load_travel],
        ["BMR, unburdened", movement.bmr, ""],
        ["BMR (feet)", movement.bmr_combat, movement.bmr_travel],
    ],
    ["", "Combat", "Travel"],
)
PACES = Grid(
    "Paces",
    [["Jog (usual)" if name == "Jog" else name, *fields] for name, fields in movement.paces.items()],
    ["", "Feet", "AP/foot", "AP/yard", "Feet/AP", "Barred"],
)
RATES = form("Jumping, climbing and swimming (feet)", *movement.rates, columns=3)
ARMOUR = listing(armour.table, "name own_name place container fitted single quality most least weight covers")
ARMOUR_PENALTY = form(
    "Armour penalty",
    armour.maximum,
    armour.minimum,
    armour.armour_skill,
    armour.ranks_worth_buying,
    armour.donning,
    armour.helm_penalty,
    columns=3,
)
WEAPON_LOAD = listing(
    weapons.table,
    "name own_name use quantity place container off_hand quality masterwork item_bonus spiked "
    "draw_strength weight_each weight",
)
GEAR = listing(gear.table, "name quantity place container weight_each weight contents capacity own_name note")
BEASTS = listing(
    gear.table,
    "name breed ridden foundered weariness wounds beast_load beast_capacity beast_gep beast_weariness_level "
    "beast_penalty beast_walk beast_trot beast_canter beast_gallop",
)
GEAR_AND_MOVEMENT = Page(
    "Gear & Movement",
    [
        across(ENCUMBRANCE, PACES, MONEY),
        across(GEAR),
        across(ARMOUR),
        across(ARMOUR_PENALTY),
        across(WEAPON_LOAD),
        across(RATES),
        across(BEASTS),
    ],
    [trade.PAY],
    symbol="pack",
    manual="the-sheet.md#gear--movement",
)

FIGHTING = form(
    "Defence and actions",
    combat.defence,
    combat.primary_skill,
    combat.dodge,
    combat.dodge_ap,
    combat.standing_ap,
    combat.action_allowance,
    combat.mental_allowance,
    combat.off_hand_ap,
    weapons.off_hand_penalty,
    combat.mounted_shooting,
    derived.full_modifier,
    derived.half_modifier,
    derived.thrown_modifier,
    columns=3,
)
WEAPONS = listing(
    weapons.table, "name use attack damage attack_ap parry parry_ap initiative fumble breakage reach ammunition"
)
PROTECTION = Grid(
    "Protection",
    [
        [part.replace("_", " ").capitalize(), *(protection.by_part[part, aspect] for aspect in ASPECTS)]
        for part in (*protection.HIT_CHANCES, "average")
    ],
    ["", *(aspect.capitalize() for aspect in ASPECTS)],
)
THRESHOLDS = Grid(
    "Injury thresholds",
    [["Damage after armour", *derived.injury_thresholds]],
    ["", "IT 1", "IT 2", "IT 3", "IT 4", "IT 5"],
)
TRACKS = Grid(
    "Tracks",
    [
        [
            "Health",
            health_track.wound_points,
            health_track.wounds_per_level,
            health_track.health_level,
            health_track.injury_penalty,
        ],
        [
            "Weariness",
            weariness_track.weariness_points,
            weariness_track.weariness_per_level,
            weariness_track.weariness_level,
            weariness_track.weariness_penalty,
        ],
        [
            "Corruption",
            corruption_track.corruption_points,
            corruption_track.corruption_per_level,
            corruption_track.corruption_level,
            corruption_track.corruption_penalty,
        ],
    ],
    ["", "Points", "A level holds", "Level", "Penalty"],
)
ENDURANCE = form(
    "Healing and endurance",
    health_track.healing_rate,
    health_track.health_levels,
    health_track.injury_levels,
    *health_track.special_wounds,
    health_track.out_at,
    weariness_track.exertion_factor,
    weariness_track.rest_factor,
    weariness_track.hours_awake,
    weariness_track.nights_awake,
    weariness_track.breath,
    columns=2,
)
INJURIES = listing(health_track.injuries, "part side severity level aspect note")
MENDING = listing(
    health_track.injuries,
    "notation treatment base_days days_needed days_served days_untreated lasting_loss",
    "Mending of injuries",
)
RESTING = form(
    "Rest and travel so far",
    *reversed(recovery.LASTING_WEARINESS),
    recovery.rest_needed,
    recovery.hours_up,
    recovery.minutes_marched,
    recovery.morning_penalty,
)
HEALING = form("Healing so far", *recovery.OF_THE_WOUNDS, recovery.rounds_in_shock)
COMBAT = Page(
    "Combat Sheet",
    [
        across(FIGHTING),
        across(WEAPONS),
        across(PROTECTION, [THRESHOLDS, TRACKS, ENDURANCE]),
        across(INJURIES),
        across(MENDING),
        across(RESTING, HEALING),
        across(listing(groups.alike)),
    ],
    symbol="shield",
    manual="the-sheet.md#combat-sheet",
)

POWER = form(
    "Power", derived.fea, magic.art_limit, magic.spell_ranks, magic.rank_sum, magic.miles, magic.weariness_change
)
CORRUPTION = form(
    "Corruption",
    corruption_track.corruption_points,
    corruption_track.corruption_peak,
    corruption_track.highest_ever,
    corruption_track.taint,
    corruption_track.corruption_level,
    corruption_track.corruption_penalty,
)
SPELLS = listing(
    magic.table, "name method marker ranks held total tn least_ranks corruption casting_time range duration"
)
MAGIC = Page(
    "Magical Capabilities",
    [across(POWER, CORRUPTION), across(SPELLS)],
    [corruption.CORRUPTION],
    symbol="spark",
    manual="the-sheet.md#magical-capabilities",
)

SKILLS = listing(
    skills.table,
    "name specialties marker attributes ranks ranks_held misc attribute_bonus cutback rank_bonus modifiers total",
)
SKILL_SHEET = Page("Skill Sheet", [across(SKILLS)], symbol="list", manual="the-sheet.md#skill-sheet")

NOW = form(
    "Now",
    penalties.universal_penalty,
    penalties.physical_penalty,
    ambar.current_ambar,
    ambar.ambar_spent,
    combat.defence,
    combat.action_allowance,
    combat.round_points,
    combat.round_points_at_start,
    combat.points_moved,
    combat.points_owed,
    combat.initiative,
    combat.weapon_in_hand,
    combat.round_activity,
    bonuses.bear_shape,
    columns=2,
)
PLAY = Page(
    "Play",
    [
        across(
            [
                TRACKS,
                NOW,
                listing(weapons.table, "name attack_now parry_now damage attack_ap ammunition"),
                INJURIES,
                listing(bonuses.states),
                listing(conditions.table),
                form(
                    "Penalties from conditions",
                    conditions.on_all_tests,
                    conditions.on_bodily_tests,
                    conditions.on_defences,
                ),
                listing(due_tests.table),
                listing(dice_log),
            ],
            listing(skills.table, "name total now"),
        )
    ],
    [corruption.CORRUPTION, trade.PAY, trade.SHOOT],
    symbol="die",
    manual="playing.md#the-play-page",
    opens_group=True,
)

RAISES = Grid(
    "Attributes in play",
    [
        [
            name,
            attribute.marker,
            attribute.basic,
            attribute.raised,
            attribute.limit,
            growth.raise_prices[name],
            rulebook.ATTRIBUTES[name]["pick_class"],
        ]
        for name, attribute in PRIMARY.items()
    ],
    ["", "Mark", "Basic", "Raised", "Limit", "Price", "Picks"],
)
MARKERS = Grid("Derived markers", [[name, score.marker] for name, score in derived.DERIVED.items()], ["", "Mark"])
ADVANCEMENT = form(
    "Advancement",
    *budgets.advancement.values(),
    growth.rerolls,
    standing.renown_earned,
    ambar.ambar_burnt,
    growth.physical_hours,
    growth.study_hours,
)
FORMER_FLAWS = listing(ability_prices.former_flaws)
SKILL_GROWTH = listing(
    skills.table, "name marker difficulty rank_bonus play play_specialties from_wordsmith improvement_tn"
)
IMPROVEMENT = Page(
    "Improvement",
    [across(RAISES, MARKERS, ADVANCEMENT), across(listing(rules.log)), across(FORMER_FLAWS), across(SKILL_GROWTH)],
    [*improvement.ACTIONS, aging.AGE],
    symbol="up",
    manual="after-the-adventure.md",
)

HOME_MADE = (
    homemade.skills,
    homemade.abilities,
    bonuses.home,
    homemade.weapons,
    homemade.armour,
    homemade.gear,
    homemade.peoples,
)
HOUSE_RULES = Page(
    "House Rules",
    [
        across(form("Optional rules", *(field for field in values.inputs if field.campaign), columns=2)),
        *(across(listing(table)) for table in HOME_MADE),
        across(form("From paper", paper.is_copied, ambar.ambar_copied, columns=2)),
    ],
    intro="These settings are saved with the character. File ▸ Campaign Settings shares them with the other players.",
    symbol="rules",
    manual="house-rules.md",
    opens_group=True,
)

PAGES = [COVER, GEAR_AND_MOVEMENT, COMBAT, MAGIC, SKILL_SHEET, PLAY, IMPROVEMENT, HOUSE_RULES]


ACTION_GROUPS = {
    "Fighting": [trade.SHOOT],
    "Magic": MAGIC.actions,
    "Money": GEAR_AND_MOVEMENT.actions,
    "Improvement": IMPROVEMENT.actions,
}
