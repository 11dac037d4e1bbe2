"""Making a character, in the book's order."""

from model.ambarquenta import (
    abilities,
    ages,
    armour,
    attributes,
    budgets,
    careers,
    holdings,
    ledger,
    magic,
    money,
    occupations,
    options,
    origin,
    pages,
    prices,
    size,
    skills,
    standing,
    tracks,
    weapons,
)
from model.ambarquenta.actions import making, trade
from model.ambarquenta.attributes import PRIMARY
from model.ambarquenta.base import CLASSES, rules
from model.sections import Grid, Page, across, form, line, listing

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
LEDGER_HINT = "The program finds which class pays; “Pay from” pins one."

STEPS = [
    Page(
        "Origin",
        [
            across(
                form(
                    "Who",
                    rules.name,
                    rules.player,
                    origin.people,
                    origin.sex,
                    options.women_adjusted,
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
                    abilities.rank_picks,
                ),
            ),
            across(pages.RACIAL),
        ],
        [making.ROLL_GRACE, making.GENERATE],
        "Choose a people and settle Grace, which gives attribute points and picks for Social Rank. For a woman, decide "
        "whether your campaign uses the adjustments. Generate makes a whole character at once.",
    ),
    Page(
        "Attributes",
        [
            across(
                Grid(
                    "Basic scores",
                    [
                        [name, a.basic, a.cost, a.people, a.sex, a.total, a.rolled, a.limit_roll, a.limit]
                        for name, a in PRIMARY.items()
                    ],
                    ["", "Basic", "Cost", "People", "Sex", "Total", "Rolled", "Limit roll", "Limit"],
                ),
                [
                    form(
                        "Points", attributes.method, attributes.points, attributes.points_spent, attributes.points_left
                    ),
                    PICKS,
                ],
            )
        ],
        [making.ROLL_ATTRIBUTES, making.ROLL_LIMITS],
        "Type the nine basic scores until no points are left, or roll them. "
        "Their totals become the picks for skills and abilities.",
    ),
    Page(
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
                form(
                    "Weight", size.weight_roll, size.rolled_weight, size.weight_lb, size.weight, size.girth, size.size
                ),
            )
        ],
        [making.ROLL_SIZE],
        "Enter the two 2d10 rolls, or type a height and a weight.",
    ),
    Page(
        "Abilities",
        [
            across(
                form(
                    "Limits",
                    abilities.allowance,
                    abilities.allowance_spent,
                    abilities.flaw_limit,
                    abilities.flaw_picks,
                    ledger.flaw_yield,
                    columns=2,
                )
            ),
            across(
                listing(
                    holdings.table,
                    "name level variant choice picks stage pinned agreed_picks harmless play_levels other_levels",
                )
            ),
        ],
        intro=f"Talents and edges cost picks, and flaws give them. {LEDGER_HINT}",
        library=holdings.table,
    ),
    Page(
        "Occupation",
        [
            across(listing(occupations.table, caveat=occupations.CAVEAT)),
            across(listing(occupations.choices, caveat=occupations.CAVEAT)),
            across(form("Years", careers.time_factor, careers.minimum_age, columns=2)),
        ],
        intro="A package gives ranks more cheaply than buying them one by one, "
        "and takes apprenticeship picks of any class. It is optional.",
        library=occupations.table,
    ),
    Page(
        "Youth",
        [
            across(form("Free ranks", budgets.hobby_ranks, ledger.hobby_left, prices.raised_as, columns=3)),
            across(
                listing(
                    skills.table, "name specialties racial hobby youth youth_cap next_youth youth_specialties total"
                )
            ),
        ],
        intro="Put the free ranks into languages, lore and hobbies, then buy ranks with youth picks, "
        "up to the culture's cap. One specialty is free.",
        library=skills.table,
    ),
    Page(
        "Apprenticeship",
        [
            across(form("More for Men", budgets.skilled_ranks, ledger.skilled_left, budgets.skill_picks, columns=3)),
            across(
                listing(
                    skills.table,
                    "name skilled apprenticeship package rank_bonus next_apprenticeship pinned paid_by total",
                )
            ),
        ],
        intro=f"Any skill may now be bought, also with what youth left over. {LEDGER_HINT}",
        library=skills.table,
    ),
    Page(
        "Magic",
        [
            across(
                listing(magic.table, "name method ranks racial youth apprenticeship veteran play misc pinned total")
            ),
            across(pages.POWER),
        ],
        intro="Arts are bought with picks, like skills. "
        "The first ranks of a spell come from Grimoire or Teachings: type them under Ranks.",
        library=magic.table,
    ),
    Page(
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
                ),
                LEDGER,
            ),
            across(listing(skills.table, "name rank_bonus veteran next_veteran total")),
        ],
        intro="Only for a character who has lived past the starting age. Most begin without this step.",
    ),
    Page(
        "Ambar and gear",
        [
            across(
                form("Ambar", tracks.ambar_roll, tracks.ambar_gift, tracks.basic_ambar, standing.renown_earned),
                form("Wealth", standing.wealth_dice, standing.wealth_roll, standing.starting_wealth, money.money),
            ),
            across(listing(weapons.table, "name use place penalty attack damage")),
            across(listing(armour.table, "name place fitted damage most least")),
            across(pages.GEAR),
        ],
        [making.ROLL_AMBAR, making.ROLL_WEALTH, trade.BUY],
        "Roll Ambar and money, then buy what the character carries. Typing into a list adds an item without paying.",
    ),
]
