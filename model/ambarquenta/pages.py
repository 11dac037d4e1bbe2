"""The tabs of the Ambarquenta sheet."""

from model.ambarquenta import (
    armour,
    bonuses,
    budgets,
    careers,
    combat,
    derived,
    gear,
    growth,
    holdings,
    homemade,
    magic,
    money,
    movement,
    origin,
    protection,
    size,
    skills,
    standing,
    tracks,
    weapons,
)
from model.ambarquenta.actions import aging, casting, harm, improvement, moving, rolls, spirit, trade
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.base import ASPECTS, rules, values
from model.sections import Grid, Page, Single, across, form, listing

IDENTITY = form(
    "Character", rules.name, origin.people, origin.sex, origin.age, rules.player, careers.occupation, origin.grace,
    origin.social_rank, standing.station, origin.appearance, size.height_in, size.weight_lb, size.stature, size.girth,
    size.size,
    columns=3,
)  # fmt: skip
ATTRIBUTES = Grid(
    "Attributes",
    [[name, a.basic, a.people, a.sex, a.age, a.misc, a.total, a.test] for name, a in PRIMARY.items()],
    ["", "Basic", "People", "Sex", "Age", "Misc.", "Total", "Test"],
)
DERIVED = Grid(
    "Derived", [[name, score.total, score.test] for name, score in derived.DERIVED.items()], ["", "Score", "Test"]
)
GLANCE = form(
    "At a glance", combat.defence, combat.action_allowance, derived.full_modifier, size.stature_modifier,
    gear.gep_combat,
    movement.bmr_combat, tracks.basic_ambar, standing.renown, standing.renown_modifier,
)  # fmt: skip
RACIAL = Single("Racial abilities", holdings.racial_abilities)
COVER = Page(
    "Cover Sheet",
    [
        across(IDENTITY),
        across(ATTRIBUTES, DERIVED, GLANCE),
        across(listing(holdings.table, "name level variant choice type picks summary")),
        across(RACIAL, Single("Portrait", origin.portrait)),
        across(Single("Background", origin.background), Single("Notes", rules.notes)),
    ],
)

MONEY = form("Money", *money.purse.values(), money.money)
ENCUMBRANCE = Grid(
    "Encumbrance",
    [
        ["Load (lb)", gear.load_combat, gear.load_travel],
        ["Load penalty", gear.load_penalty_combat, gear.load_penalty_travel],
        ["Armour penalty", armour.penalty, ""],
        ["GEP", gear.gep_combat, gear.gep_travel],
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
ARMOUR = listing(armour.table, "name place fitted single quality most least weight covers")
ARMOUR_PENALTY = form(
    "Armour penalty", armour.maximum, armour.minimum, armour.armour_skill, armour.ranks_worth_buying, armour.donning,
    armour.helm_penalty, columns=3,
)  # fmt: skip
WEAPON_LOAD = listing(
    weapons.table,
    "name use quantity place off_hand quality masterwork item_bonus spiked draw_strength weight_each weight",
)
GEAR = listing(gear.table, "name quantity place weight_each weight note")
GEAR_AND_MOVEMENT = Page(
    "Gear & Movement",
    [
        across(ENCUMBRANCE, PACES, MONEY),
        across(GEAR),
        across(ARMOUR),
        across(ARMOUR_PENALTY),
        across(WEAPON_LOAD),
        across(RATES),
    ],
    [trade.BUY, trade.PAY],
)

FIGHTING = form(
    "Defence and actions", combat.defence, combat.primary_skill, combat.dodge, combat.dodge_ap, combat.standing_ap,
    combat.action_allowance, combat.mental_allowance, combat.off_hand_ap, weapons.off_hand_penalty,
    combat.mounted_shooting,
    derived.full_modifier, derived.half_modifier, derived.thrown_modifier, columns=3,
)  # fmt: skip
WEAPONS = listing(
    weapons.table, "name use attack damage attack_ap parry parry_ap initiative fumble breakage reach ammunition"
)
PROTECTION = Grid(
    "Protection",
    [
        [part.replace("_", " ").capitalize(), *(protection.by_part[part, a] for a in ASPECTS)]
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
        ["Health", tracks.wound_points, tracks.wounds_per_level, tracks.health_level, tracks.injury_penalty],
        [
            "Weariness",
            tracks.weariness_points,
            tracks.weariness_per_level,
            tracks.weariness_level,
            tracks.weariness_penalty,
        ],
        [
            "Corruption",
            tracks.corruption_points,
            tracks.corruption_per_level,
            tracks.corruption_level,
            tracks.corruption_penalty,
        ],
    ],
    ["", "Points", "A level holds", "Level", "Penalty"],
)
ENDURANCE = form(
    "Healing and endurance", tracks.healing_rate, tracks.health_levels, tracks.injury_levels, *tracks.special_wounds,
    tracks.out_at,
    tracks.exertion_factor, tracks.rest_factor, tracks.hours_awake, tracks.nights_awake, tracks.breath, columns=2,
)  # fmt: skip
INJURIES = listing(tracks.injuries, "part side severity level aspect note")
COMBAT = Page(
    "Combat Sheet",
    [
        across(FIGHTING),
        across(WEAPONS),
        across(PROTECTION, [THRESHOLDS, TRACKS, ENDURANCE]),
        across(INJURIES),
        across(listing(tracks.alike)),
    ],
    [harm.HIT],
)

POWER = form(
    "Power", derived.fea, magic.art_limit, magic.spell_ranks, magic.rank_sum, magic.miles, magic.weariness_change
)
CORRUPTION = form(
    "Corruption", tracks.corruption_points, tracks.corruption_peak, tracks.highest_ever, tracks.taint,
    tracks.corruption_level,
    tracks.corruption_penalty,
)  # fmt: skip
SPELLS = listing(
    magic.table, "name method marker ranks held total tn least_ranks corruption casting_time range duration"
)
MAGIC = Page("Magical Capabilities", [across(POWER, CORRUPTION), across(SPELLS)], [casting.CAST, spirit.CORRUPTION])

SKILLS = listing(
    skills.table, "name specialties marker attributes ranks misc attribute_bonus cutback rank_bonus modifiers total"
)
SKILL_SHEET = Page("Skill Sheet", [across(SKILLS)])

NOW = form(
    "Now", tracks.universal_penalty, tracks.physical_penalty, tracks.current_ambar, tracks.ambar_spent, combat.defence,
    combat.action_allowance, combat.round_points, bonuses.bear_shape, columns=2,
)  # fmt: skip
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
            ],
            listing(skills.table, "name total now"),
        )
    ],
    [
        rolls.TEST,
        rolls.INITIATIVE,
        moving.MOVE,
        harm.HIT,
        spirit.EXERT,
        spirit.REST,
        harm.HEAL,
        harm.HEAL_INJURY,
        spirit.AMBAR,
        spirit.CORRUPTION,
        casting.CAST,
        trade.PAY,
        trade.SHOOT,
    ],
)

RAISES = Grid(
    "Attributes in play",
    [[name, a.marker, a.basic, a.raised, a.limit, growth.raise_prices[name]] for name, a in PRIMARY.items()],
    ["", "Mark", "Basic", "Raised", "Limit", "Price"],
)
MARKERS = Grid("Derived markers", [[name, score.marker] for name, score in derived.DERIVED.items()], ["", "Mark"])
ADVANCEMENT = form(
    "Advancement",
    *budgets.advancement.values(),
    standing.renown_earned,
    tracks.ambar_burnt,
    growth.physical_hours,
    growth.study_hours,
)
IMPROVEMENT = Page(
    "Improvement",
    [
        across(RAISES, MARKERS, ADVANCEMENT),
        across(listing(rules.log)),
        across(
            listing(
                skills.table, "name marker difficulty rank_bonus play play_specialties from_wordsmith improvement_tn"
            )
        ),
    ],
    [*improvement.ACTIONS, aging.AGE],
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
        *(across(listing(t)) for t in HOME_MADE),
    ],
    intro="These settings are saved with the character. File ▸ Campaign Settings shares them with the other players.",
)

PAGES = [COVER, GEAR_AND_MOVEMENT, COMBAT, MAGIC, SKILL_SHEET, PLAY, IMPROVEMENT, HOUSE_RULES]
