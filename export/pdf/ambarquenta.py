"""The six pages of Ambarquenta, composed by hand (p. 15), and its one-page summary."""

from collections.abc import Sequence

from export.pdf.ambarquenta_combat import body_figure, injury_tables, track
from export.pdf.ambarquenta_skills import skill_leaves
from export.pdf.blocks import Boxes, Content, Head, paragraph, table
from export.pdf.flow import Block, Column, Leaf
from export.pdf.sections import LABEL, Setter
from export.pdf.text import ASIDE, BOLD, SMALL, STRONG, Run, Style
from export.text import stat_lines
from model.ambarquenta import (
    abilities,
    armour,
    attributes,
    bonuses,
    budgets,
    careers,
    combat,
    derived,
    gear,
    holdings,
    ledger,
    magic,
    money,
    movement,
    origin,
    pages,
    situational,
    size,
    standing,
    steps,
    tracks,
    weapons,
)
from model.ambarquenta.base import ATTRIBUTES, rules
from model.ambarquenta.stat_block import bracketed
from model.sections import listing

EFFECT = Style(size=8.2)
# More boxes than this would fill the page; the figure is printed instead.
MOST_BOXES = 60


def identity(setter: Setter) -> list[Column]:
    fields = (
        rules.name, origin.people, careers.occupation, origin.appearance, rules.player,
        origin.sex, origin.age, origin.grace, standing.rank, standing.station,
        size.height, size.weight, size.stature, size.stature_modifier, size.girth,
    )  # fmt: skip
    labels = [
        {standing.rank: "Social Rank", size.height: "Height", size.weight: "Weight"}.get(field, field.label)
        for field in fields
    ]
    portrait = setter.portrait(112)
    if portrait:
        return [
            Column([setter.form("", *fields, size.size, columns=2, labels=[*labels, "Size"])], 4.2),
            Column(portrait),
        ]
    return [Column([setter.form("", *fields, size.size, columns=3, labels=[*labels, "Size"])])]


def attribute_table(setter: Setter) -> Block:
    heads = [
        Head(stretch=True),
        *(Head(text, "right", least=17) for text in ("Basic", "Limit", "People", "Sex", "Misc.")),
    ]
    heads += [
        Head("Total", "centre", Style(BOLD, 10.5), least=24, tinted=True),
        Head("Test", "right"),
        Head("Mark", "centre"),
    ]
    rows: list[list[Content]] = [
        [
            [Run(name), Run(f"  {ATTRIBUTES[name]['short']}", SMALL)],
            *map(setter.content, (a.basic, a.limit, a.people, a.sex, a.other, a.total, a.test, a.marker)),
        ]
        for name, a in attributes.PRIMARY.items()
    ]
    return table("Attributes", heads, rows, height=13.4)


def derived_table(setter: Setter) -> Block:
    heads = [
        Head(stretch=True),
        Head("Score", "centre", Style(BOLD, 10.5), least=24, tinted=True),
        Head("Test", "right"),
        Head("Mark", "centre"),
    ]
    rows = [
        [name, *map(setter.content, (score.total, score.test, score.marker))] for name, score in derived.DERIVED.items()
    ]
    modifier = "" if setter.blank else f"{setter.text(derived.full_modifier)}/{setter.text(derived.half_modifier)}"
    return table("Derived attributes", heads, [*rows, ["Damage modifier", "", modifier, ""]], height=13.4)


def ambar(setter: Setter) -> Block:
    basic = setter.number(tracks.basic_ambar)
    known = not setter.blank and (setter.sheet[tracks.ambar_roll] or basic)
    spent = 0 if setter.hides(tracks.ambar_spent) else setter.sheet[tracks.ambar_spent]
    rows: list[list[Content]] = [
        ["Basic", setter.text(tracks.basic_ambar) if known else ""],
        ["Current", setter.text(tracks.current_ambar) if known else ""],
        ["Spent", Boxes(min(basic, MOST_BOXES) if known else 20, spent)],
    ]
    return table("Ambar", [Head(style=LABEL), Head(style=STRONG, stretch=True)], rows)


def ability_table(setter: Setter) -> Block:
    sheet, rows = setter.sheet, []

    def effect(summary: str, effects: Sequence[situational.Effect]) -> list[Run]:
        return [
            Run(summary, EFFECT),
            Run("".join(f" {str(each)[0].upper()}{str(each)[1:]}." for each in effects), ASIDE),
        ]

    for row in setter.rows(holdings.name):
        name, level, variant, choice = (
            sheet.get(field, row) for field in (holdings.name, holdings.level, holdings.variant, holdings.chosen)
        )
        title = [Run(holdings.titled(name, level), Style(BOLD)), Run(bracketed("", variant, choice), ASIDE)]
        effects = list(situational.effects_of(name, level, variant, choice))
        rows.append([title, sheet.get(abilities.kind, row), effect(sheet.get(abilities.summary, row), effects)])
    heads = [Head(), Head(style=SMALL), Head(stretch=True)]
    return table("Talents, edges and flaws", heads, rows, ["", "", ""], widths=(128, 30, 0))


def racial_abilities(setter: Setter) -> Block:
    pairs = [] if setter.blank else holdings.birthright(setter.sheet[origin.kin])
    runs = [
        run for title, summary in pairs for run in (Run(f"{title} ", Style(BOLD, 8.6)), Run(f"{summary}   ", EFFECT))
    ]
    return paragraph("Racial abilities", runs, ruled=not runs)


def cover(setter: Setter) -> Leaf:
    picks = setter.form(
        "Advancement picks", *budgets.advancement.values(), labels=[name.capitalize() for name in budgets.advancement]
    )
    return Leaf(
        "Cover Sheet",
        [
            identity(setter),
            [Column([attribute_table(setter)], 1.62), Column([derived_table(setter)])],
            [
                Column([ambar(setter)], 1.62),
                Column([setter.form("Renown", standing.renown, standing.renown_modifier)]),
                Column([picks]),
            ],
            [Column([racial_abilities(setter)])],
            [Column([ability_table(setter)])],
            [Column([paragraph("Background", [Run(setter.text(origin.background))])])],
        ],
    )


def purse(setter: Setter) -> Block:
    heads = [
        Head(name, "centre", STRONG, stretch=True, tinted=number % 2 == 0) for number, name in enumerate(money.COINS)
    ]
    total = setter.text(money.money) if setter.sheet[money.money] else ""
    return table("Money", heads, [[setter.text(coin) for coin in money.purse.values()]], [""] * len(heads), aside=total)


def gear_and_movement(setter: Setter) -> Leaf:
    pieces = listing(armour.table, "name place fitted quality most least weight damage")
    return Leaf(
        "Gear & Movement",
        [
            [Column([setter.grid(pages.ENCUMBRANCE)]), Column([setter.grid(pages.PACES)], 1.55)],
            [Column([setter.grid(pages.RATES)])],
            [
                Column([setter.listing(pieces)], 1.9),
                Column(
                    [
                        setter.form(
                            "Armour penalty",
                            armour.maximum,
                            armour.minimum,
                            armour.armour_skill,
                            armour.penalty,
                            armour.donning,
                            armour.helm_penalty,
                        )
                    ]
                ),
            ],
            [
                Column(
                    [
                        setter.listing(
                            listing(weapons.table, "name use quantity place quality weight", "Weapons carried")
                        )
                    ],
                    1.9,
                ),
                Column([purse(setter)]),
            ],
            [Column([setter.listing(listing(gear.table, "name quantity place weight note"))])],
        ],
    )


def weapon_table(setter: Setter) -> Block:
    fields = (
        weapons.attack,
        weapons.damage,
        weapons.attack_ap,
        weapons.parry,
        weapons.parry_ap,
        weapons.initiative,
        weapons.fumble,
        weapons.breakage,
        weapons.reach,
    )
    heads = [Head("Weapon", stretch=True, least=70)]
    heads += [
        Head(
            field.label,
            "centre",
            STRONG if field in fields[:2] else Style(),
            least=50 * (field is weapons.damage),
            tinted=field is weapons.attack,
        )
        for field in fields
    ]
    rows: list[list[Content]] = []
    for row in setter.rows(weapons.name):
        title = [Run(setter.text(weapons.name, row)), Run(f" {setter.text(weapons.use, row)}", ASIDE)]
        rows.append([title, *(setter.text(field, row) for field in fields)])
    return table(
        "Weapons", heads, rows, [""] * len(heads), aside="AP: standard (least). Ranged: Parry AP is the cost to ready."
    )


def tallies(setter: Setter) -> Block:
    sheet = setter.sheet
    # The die adds 9 at most to the allowance.
    points = min(sheet[combat.action_allowance] + 9, MOST_BOXES) if not setter.blank else 30
    rows: list[list[Content]] = [["Action points", Boxes(points)]]
    for row in setter.rows(weapons.name):
        count = sheet.get(weapons.ammunition, row)
        if count or sheet.get(weapons.kind, row) == "bow":
            shown = setter.text(weapons.ammunition, row)
            rows.append([f"{sheet.get(weapons.name, row)} {shown}".strip(), Boxes(min(count or 20, MOST_BOXES))])
    return table("Tallies", [Head(style=LABEL), Head(stretch=True)], rows + [["Ammunition", Boxes(30)]] * setter.blank)


def health_and_weariness(setter: Setter) -> list[Block]:
    healing = "" if setter.blank else f"heals {setter.text(tracks.healing_rate)} a day"
    levels = 6 if setter.blank else setter.sheet[tracks.health_levels]
    return [
        track(setter, "Health", tracks.wound_points, tracks.wounds_per_level, levels, healing),
        track(setter, "Weariness", tracks.weariness_points, tracks.weariness_per_level),
    ]


def others_alike(setter: Setter) -> Block:
    return setter.listing(listing(tracks.alike), spare=False)


def combat_sheet(setter: Setter) -> Leaf:
    fields = (
        combat.defence, combat.dodge, combat.dodge_ap, combat.action_allowance, combat.mental_allowance,
        gear.gep_combat,
        tracks.injury_penalty, tracks.weariness_penalty, tracks.universal_penalty, tracks.physical_penalty,
        movement.bmr_combat, combat.off_hand_penalty,
    )  # fmt: skip
    injuries = [
        [setter.text(tracks.injury_notation, row), setter.text(tracks.injuries["note"], row)]
        for row in setter.rows(tracks.injuries.first)
    ]
    return Leaf(
        "Combat Sheet",
        [
            [Column([setter.form("", *fields, columns=4)])],
            [Column([weapon_table(setter)])],
            [Column([body_figure(setter)]), Column(health_and_weariness(setter), 1.1)],
            [
                Column([table("Injuries", [Head(), Head(stretch=True)], injuries, ["", ""], "as in: Elbow (R) S2-B")]),
                Column([tallies(setter)], 1.1),
            ],
            [Column([block]) for block in injury_tables(setter)],
            [Column([others_alike(setter)])],
        ],
    )


def record(setter: Setter) -> list[Block]:
    """What sets this character apart from the book's defaults; each part is left out where it is empty."""
    sheet = setter.sheet
    if setter.blank:
        return []
    changed = [field for field in rules.values.inputs if field.campaign and sheet[field] != field.default]
    states = [
        field for field in (bonuses.bear_shape, *tracks.special_wounds) if sheet[field] and not setter.hides(field)
    ]
    return [
        *([setter.form("At present", *states, columns=2)] if states else []),
        setter.listing(listing(bonuses.states), spare=False),
        *([setter.grid(steps.LEDGER)] if ledger.is_counted(sheet) else []),
        paragraph(
            "House rules", [Run("; ".join(f"{field.label}: {sheet.text(field)}" for field in changed))], ruled=False
        ),
        *(setter.listing(listing(home), spare=False) for home in pages.HOME_MADE),
        setter.adjustments(),
        setter.log(),
    ]


def magical_capabilities(setter: Setter) -> Leaf:
    spells = listing(magic.table, "name marker held total tn least_ranks corruption casting_time range duration")
    corruption = (tracks.corruption_points, tracks.highest_ever, tracks.taint, tracks.corruption_penalty)
    return Leaf(
        "Magical Capabilities",
        [
            [Column([setter.form("", derived.fea, magic.art_limit, magic.rank_sum, magic.miles, columns=4)])],
            [Column([setter.listing(spells)])],
            [Column([track(setter, "Corruption", tracks.corruption_points, tracks.corruption_per_level)])],
            [Column([setter.form("", *corruption, columns=4)])],
            [Column(record(setter))],
            [Column([paragraph("Notes", [Run(setter.text(rules.notes))])])],
        ],
    )


def leaves(setter: Setter) -> list[Leaf]:
    return [
        cover(setter),
        gear_and_movement(setter),
        combat_sheet(setter),
        magical_capabilities(setter),
        *skill_leaves(setter),
    ]


def summary(setter: Setter) -> list[Leaf]:
    lines = dict(stat_lines(setter.sheet))
    rows = [
        [label, lines[label]]
        for label in (
            "Racial abilities",
            "Talents",
            "Edges",
            "Flaws",
            "Skills",
            "Spells",
            "Armour pieces",
            "Armour protection",
            "Gear",
        )
        if label in lines
    ]
    scores = [each.total for each in derived.TESTED.values()]
    fighting = (
        combat.defence,
        combat.action_allowance,
        gear.gep_combat,
        movement.bmr_combat,
        size.stature,
        origin.grace,
        tracks.current_ambar,
    )
    thresholds = paragraph(
        "", [Run("Injury thresholds  ", LABEL), Run(lines["Injury thresholds"], STRONG)], ruled=False
    )
    health, weariness = health_and_weariness(setter)
    return [
        Leaf(
            "Summary",
            [
                [
                    Column(
                        [
                            setter.form(
                                "",
                                origin.people,
                                careers.occupation,
                                origin.sex,
                                origin.age,
                                size.height_in,
                                size.weight_lb,
                                columns=3,
                            )
                        ]
                    )
                ],
                [Column([setter.form("Scores", *scores, *fighting, columns=6), thresholds])],
                [Column([weapon_table(setter)])],
                [
                    Column(
                        [
                            table(
                                "Abilities, skills and gear",
                                [Head(style=LABEL), Head(style=EFFECT, stretch=True)],
                                rows,
                            )
                        ]
                    )
                ],
                [Column([health]), Column([weariness])],
                [Column([others_alike(setter)])],
            ],
        )
    ]
