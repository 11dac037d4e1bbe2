"""The printed sheet of The One Ring: one page, then the journal and the Loremaster's tables."""

from collections.abc import Iterator, Sequence

from export.pdf import parts
from export.pdf.blocks import Boxes, Content, Head, table
from export.pdf.flow import Block, PrintedColumn, PrintedPage
from export.pdf.parts import DETAIL, Tile, figure
from export.pdf.sections import LABEL, SectionPrinter
from model.engine.fields import Field, Table
from model.games.the_one_ring import hero, loremaster
from model.games.the_one_ring.hero import armour, rules, weapons
from model.games.the_one_ring.pages import TRAITS

BOXES_ON_A_BLANK = {hero.max_endurance: 35, hero.max_hope: 20}
WEAPON_QUALITIES = ("grievous", "keen", "fell")
ARMOUR_QUALITIES = ("cunning_make", "close_fitting", "reinforced")


def key_figures(printer: SectionPrinter) -> list[PrintedColumn]:
    text = printer.text
    return parts.tiles(
        Tile("Endurance", text(hero.max_endurance), "Weary at Fatigue or less"),
        Tile("Fatigue", text(hero.fatigue), f"total encumbrance {text(hero.carried)}"),
        Tile("Hope", text(hero.max_hope), "Miserable at Shadow or less"),
        Tile("Parry", text(hero.parry), "adds to the stance’s TN"),
        Tile("Protection", text(hero.protection), "against a Piercing blow"),
        Tile("Damage", text(hero.close_damage), f"ranged {text(hero.ranged_damage)}"),
    )


def skills(printer: SectionPrinter, attribute: str) -> Block:
    rows: list[list[Content]] = [
        [printer.content(hero.counts_as_favoured[name]), name, parts.ranks(printer, hero.ranks[name])]
        for name, skill in hero.SKILLS.items()
        if skill["attribute"] == attribute
    ]
    title = f"{attribute} {printer.text(hero.basic[attribute])}"
    aside = f"favoured {printer.text(hero.favoured[attribute]) or '____'}"
    return table(title, [Head(least=8), Head(stretch=True), Head(align="right")], rows, aside=aside, height=13.4, air=0)


def marks(printer: SectionPrinter) -> Block:
    rows: list[list[Content]] = [[group, Boxes(3, printer.number(field))] for group, field in hero.marks.items()]
    return table("Marks", [Head(style=LABEL, stretch=True), Head(align="right")], rows, height=13.4, air=0)


def weapon_skills(printer: SectionPrinter) -> Block:
    skill = hero.weapon_skills
    rows: list[list[Content]] = [
        [
            printer.content(skill["favoured"], row),
            printer.text(skill.first, row),
            parts.ranks(printer, skill["rank"], row),
        ]
        for row in printer.rows(skill.first)
    ]
    spare: list[Content] = [Boxes(1), "", Boxes(hero.RANK.most, are_ranks=True)]
    return table(skill.label, [Head(least=8), Head(stretch=True), Head(align="right")], rows, spare, air=0)


def renown(printer: SectionPrinter) -> Block:
    rows: list[list[Content]] = [[field.label, parts.ranks(printer, field)] for field in (hero.valour, hero.wisdom)]
    return table("Renown", [Head(stretch=True), Head(align="right")], rows, air=0)


def remarks(printer: SectionPrinter, things: Table, qualities: Sequence[str]) -> list[str]:
    """For each row, its qualities and whether it is left behind."""

    def words(row: int) -> Iterator[str]:
        for key in qualities:
            if times := printer.sheet.get(things[key], row):
                yield things[key].label + (f" ×{times}" if times > 1 else "")
        if not printer.sheet.get(things["carried"], row):
            yield "not carried"

    return [", ".join(words(row)) for row in printer.rows(things.first)]


def war_gear(printer: SectionPrinter) -> list[PrintedColumn]:
    arms = {
        "name": Head(stretch=True),
        **{key: figure(weapons[key].label) for key in ("rank", "damage", "edge", "injury", "encumbrance")},
    }
    worn = {"name": Head(stretch=True), "encumbrance": figure("Enc.")}
    return [
        PrintedColumn([parts.rows_of(printer, weapons, arms, details=remarks(printer, weapons, WEAPON_QUALITIES))], 2),
        PrintedColumn([parts.rows_of(printer, armour, worn, details=remarks(printer, armour, ARMOUR_QUALITIES))], 1.1),
        PrintedColumn([parts.rows_of(printer, hero.gear, worn, details=remarks(printer, hero.gear, ()))], 1.1),
    ]


def tracks(printer: SectionPrinter) -> Block:
    def spent(label: str, most: Field, current: Field) -> tuple[str, int, int]:
        boxes = BOXES_ON_A_BLANK[most] if printer.blank else int(printer.sheet[most])
        return label, boxes, 0 if printer.hides(current) else boxes - printer.number(current)

    rows = [
        spent("Endurance lost", hero.max_endurance, hero.current_endurance),
        spent("Hope spent", hero.max_hope, hero.current_hope),
        *(
            (field.label, max(boxes, printer.number(field)), printer.number(field))
            for field, boxes in ((hero.temporary_shadow, 15), (hero.permanent_shadow, 5), (hero.journey_fatigue, 10))
        ),
    ]
    return parts.track("In play", rows)


def traits(printer: SectionPrinter) -> Block:
    masteries = (
        " ".join(filter(None, (printer.text(field, row) for field in hero.masteries.inputs)))
        for row in printer.rows(hero.masteries.first)
    )
    lines = {
        "Blessing": ". ".join(filter(None, map(printer.text, (hero.blessing, hero.blessing_effect)))),
        "Traits": ", ".join(filter(None, map(printer.text, (*TRAITS, hero.traits)))),
        "Masteries": ", ".join(masteries),
        "Virtues, rewards": printer.text(hero.virtues),
        "Flaws": printer.text(hero.flaws),
    }
    return table("Traits and gifts", [Head(style=LABEL), Head(style=DETAIL, stretch=True)], list(lines.items()), air=0)


def hero_page(printer: SectionPrinter) -> PrintedPage:
    who = (
        rules.name,
        hero.culture,
        hero.background,
        hero.calling,
        rules.player,
        hero.living,
        hero.weakness,
        hero.fellowship_focus,
    )
    means = (hero.experience, hero.advancement_points, hero.standing, hero.treasure, hero.fellowship)
    states = (
        hero.weary,
        hero.miserable,
        hero.spent,
        hero.wounded,
        hero.treated,
        hero.poisoned,
        hero.unconscious,
        hero.dying,
    )
    return PrintedPage(
        "Hero",
        [
            parts.identity(printer, {field.label: field for field in who}),
            key_figures(printer),
            [
                *(PrintedColumn([skills(printer, name)], 1.5) for name in hero.ATTRIBUTES),
                PrintedColumn([marks(printer)]),
            ],
            [
                PrintedColumn([renown(printer), weapon_skills(printer)], 1.5),
                PrintedColumn([traits(printer)], 3.15),
                PrintedColumn([printer.form("Points", *means)]),
            ],
            war_gear(printer),
            [PrintedColumn([tracks(printer)], 2.2), PrintedColumn([parts.ticks(printer, "Conditions", states, 2)])],
            [PrintedColumn([printer.adjustments(), parts.prose(printer, rules.notes)])],
        ],
    )


def summary(printer: SectionPrinter) -> list[PrintedPage]:
    return [hero_page(printer)]


def pages(printer: SectionPrinter) -> list[PrintedPage]:
    bands = [[PrintedColumn([*map(printer.section, stack)]) for stack in band] for band in loremaster.TABLES.bands]
    return [hero_page(printer), parts.journal(printer), PrintedPage(loremaster.TABLES.title, bands, usual=False)]
