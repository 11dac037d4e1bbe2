"""Making a character, in the book's order."""

from model.games.ambarquenta import optional_rules
from model.games.ambarquenta.character import ability_levels, ages, attributes, magic, origin, size, skills, standing
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.creation import ability_prices, actions, budgets, careers, ledger, occupations, rank_prices
from model.games.ambarquenta.creation.concepts import concept
from model.games.ambarquenta.creation.generating.action import GENERATE
from model.games.ambarquenta.pages import sheet_pages
from model.games.ambarquenta.pages.outfitting import AMBAR_AND_GEAR
from model.games.ambarquenta.rulebook import CLASSES, rules
from model.games.sections import Grid, Page, across, form, line, listing

LEDGER = Grid(
    "Picks left",
    [[stage.capitalize(), *(ledger.left[stage, name] for name in (*CLASSES, "any"))] for stage in budgets.STAGES],
    ["", "Physical", "General", "Mental", "Any class"],
)
PICKS = Grid(
    "Picks to spend",
    [
        ["One full set", *budgets.full_set.values()],
        *(line(stage.capitalize(), (budgets.picks[stage, name] for name in CLASSES)) for stage in budgets.STAGES),
    ],
    ["", "Physical", "General", "Mental"],
)

ORIGIN = Page(
    "Origin",
    [
        across(
            form(
                "Who",
                rules.name,
                rules.player,
                origin.people,
                concept,
                origin.sex,
                optional_rules.women_adjusted,
                origin.borne_child,
                origin.age,
                ages.age_category,
            ),
            form(
                "Grace and rank",
                origin.grace,
                origin.grace_points,
                origin.grace_picks,
                origin.social_rank,
                standing.rank,
                standing.station,
                ability_prices.rank_picks,
            ),
        ),
        across(sheet_pages.RACIAL),
    ],
    [actions.ROLL_GRACE, GENERATE],
    "Choose a people.",
)
ATTRIBUTES = Page(
    "Attributes",
    [
        across(
            Grid(
                "Basic scores",
                [
                    [
                        name,
                        attribute.basic,
                        attribute.cost,
                        attribute.people,
                        attribute.sex,
                        attribute.total,
                        attribute.rolled,
                        attribute.limit_roll,
                        attribute.limit,
                    ]
                    for name, attribute in PRIMARY.items()
                ],
                ["", "Basic", "Cost", "People", "Sex", "Total", "Rolled", "Limit roll", "Limit"],
            ),
            [
                form("Points", attributes.method, attributes.points, attributes.points_spent, attributes.points_left),
                PICKS,
            ],
        )
    ],
    [actions.ROLL_ATTRIBUTES, actions.ROLL_LIMITS],
    "Raise what matters most. The totals become the picks for skills.",
)
SIZE = Page(
    "Size",
    [
        across(
            form(
                "Height",
                size.height_roll,
                size.rolled_height,
                size.height_in,
                size.height,
                size.stature,
                size.stature_modifier,
            ),
            form("Weight", size.weight_roll, size.rolled_weight, size.weight_lb, size.weight, size.girth, size.size),
        )
    ],
    [actions.ROLL_SIZE],
    "Roll, type a height and a weight, or stay average.",
)
ABILITIES = Page(
    "Abilities",
    [
        across(
            form(
                "Limits",
                ability_prices.allowance,
                ability_prices.allowance_spent,
                ability_prices.flaw_limit,
                ability_prices.flaw_picks,
                ledger.flaw_yield,
                columns=2,
            )
        ),
        across(
            listing(
                ability_levels.table,
                "name level variant choice picks stage pinned agreed_picks harmless play_levels other_levels",
            )
        ),
    ],
    intro="Talents and edges cost picks, and flaws give more. Two or three of each are plenty.",
)
OCCUPATION = Page(
    "Occupation",
    [
        across(listing(occupations.table, "name level wage_share picks months wage", caveat=occupations.CAVEAT)),
        across(listing(occupations.choices, caveat=occupations.CAVEAT)),
        across(form("Years", careers.time_factor, careers.minimum_age, columns=2)),
    ],
    intro="A package gives ranks more cheaply than buying them one by one. It is optional.",
)
YOUTH = Page(
    "Youth",
    [
        across(form("Free ranks", budgets.hobby_ranks, ledger.hobby_left, rank_prices.raised_as, columns=3)),
        across(
            listing(skills.table, "name specialties racial hobby youth youth_cap next_youth youth_specialties total")
        ),
    ],
    intro="Buy ranks, up to the cap that the people sets for each skill.",
)
APPRENTICESHIP = Page(
    "Apprenticeship",
    [
        across(form("More for Men", budgets.skilled_ranks, ledger.skilled_left, budgets.skill_picks, columns=3)),
        across(
            listing(
                skills.table, "name skilled apprenticeship package rank_bonus next_apprenticeship pinned paid_by total"
            )
        ),
    ],
    intro="Buy any ranks, also with what youth left over.",
)
MAGIC = Page(
    "Magic",
    [
        across(listing(magic.table, "name method ranks racial youth apprenticeship veteran play misc pinned total")),
        across(sheet_pages.POWER),
    ],
    intro="Only for a caster. Buy an Art and fill it with spells, or learn sorceries from a book or a teacher.",
)
LATER_LIFE = Page(
    "Later life",
    [
        across(
            form(
                "Veteran",
                budgets.veteran_years,
                budgets.activity,
                budgets.experience_level,
                budgets.rank_limit,
                careers.veteran_savings,
                careers.trade_savings,
            )
        ),
        across(listing(skills.table, "name rank_bonus veteran next_veteran total")),
    ],
    intro="Only for a veteran. Most characters begin without this step.",
)
FINISH = Page("Finish", [across(LEDGER)], intro="Here is the character. Every step stays open.")
# Magic stands before the skills, which would otherwise have used up its picks.
STEPS = [
    ORIGIN,
    ATTRIBUTES,
    SIZE,
    ABILITIES,
    OCCUPATION,
    MAGIC,
    YOUTH,
    APPRENTICESHIP,
    LATER_LIFE,
    AMBAR_AND_GEAR,
    FINISH,
]
