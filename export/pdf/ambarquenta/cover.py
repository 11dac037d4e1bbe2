"""The Cover Sheet."""

from collections.abc import Sequence

from export.pdf.ambarquenta.drawings import MOST_TALLIES
from export.pdf.blocks import Boxes, Content, Head, paragraph, table
from export.pdf.flow import Block, Column, Leaf
from export.pdf.sections import LABEL, Setter
from export.pdf.text import ASIDE, BOLD, SMALL, STRONG, Run, Style
from model.ambarquenta import (
    abilities,
    attributes,
    budgets,
    careers,
    derived,
    holdings,
    origin,
    situational,
    size,
    standing,
    tracks,
)
from model.ambarquenta.base import ATTRIBUTES, rules
from model.ambarquenta.stat_block import bracketed

EFFECT = Style(size=8.2)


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
        ["Spent", Boxes(min(basic, MOST_TALLIES) if known else 20, spent)],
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
        effects = list(situational.effects_of(sheet, name, holdings.figure_level(sheet, row), variant, choice))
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
