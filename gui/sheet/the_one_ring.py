"""The pages of The One Ring, composed by hand."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.components.layout import SectionTitle
from gui.components.painting import BOLD, CENTRE, PLAIN, RIGHT, SMALL
from gui.sheet import parts
from gui.sheet.composer import Composer
from gui.sheet.parts import HALF, NAME, PIPS, THIRD, button_face, roll_column, rows_block, side_by_side, tile
from gui.tables.faces import Column, Face, Faces, face_of, label, pips_face
from gui.tables.views import SectionView
from model.engine.fields import Field
from model.engine.sheet import Sheet
from model.games.game import applies
from model.games.sections import listing
from model.games.the_one_ring import encounters, growth, hardships, hero, pages
from model.games.the_one_ring.hero import rules

TICK = Column(width=30, align=CENTRE)
WEAPON_COLUMNS = {
    "name": Column("Weapon", 150, stretches=True),
    "rank": roll_column("Attack"),
    "damage": Column("Damage", 56, RIGHT),
    "edge": Column("Edge", 44, CENTRE),
    "injury": Column("Injury", 48, RIGHT),
    "encumbrance": Column("Enc.", 42, RIGHT),
    "carried": Column("Carried", 54, CENTRE),
    "grievous": Column("Grievous", 60, CENTRE),
    "keen": Column("Keen", 42, CENTRE),
    "fell": Column("Fell", 40, CENTRE),
    "own_name": Column("Own name", 100, stretches=True, is_quiet=True),
}
WEAPON_SKILL_COLUMNS = {
    "name": Column("Skill", 100, stretches=True, is_quiet=True),
    "rank": Column("Rank", 84),
    "favoured": Column("Fav.", 36, CENTRE),
}
dice_face = partial(button_face, suffix="d")


def key_figures(sheet: Sheet) -> Sequence[Face]:
    def pool(title: str, symbol: str, current: Field, most: Field, danger: str, floor: Field) -> Face:
        note = f"{danger} at {sheet.text(floor)} or less"
        return tile(sheet, current, title, symbol, f"of {sheet.text(most)}", note)

    return [
        pool("Endurance", "drop", hero.current_endurance, hero.max_endurance, "Weary", hero.fatigue),
        pool("Hope", "star", hero.current_hope, hero.max_hope, "Miserable", hero.shadow),
        tile(sheet, hero.parry, "Parry", "swords", note=f"hit at TN {sheet.text(hero.to_be_hit)}"),
        tile(sheet, hero.protection, "Protection", "shield", note="against a Piercing blow"),
        tile(sheet, hero.close_damage, "Damage", "sword", note="added on a great success"),
    ]


def skill_faces(attribute: str, sheet: Sheet) -> Faces:
    return [
        [
            Face(name, type=BOLD if sheet[hero.counts_as_favoured[name]] else PLAIN),
            face_of(sheet, hero.ticks[name]),
            pips_face(sheet, hero.ranks[name]),
            dice_face(sheet, hero.ranks[name]),
        ]
        for name, skill in hero.SKILLS.items()
        if skill["attribute"] == attribute
    ]


def skills(composer: Composer, attribute: str) -> QWidget:
    def remark(sheet: Sheet) -> str:
        return f"{sheet.text(hero.basic[attribute])}; if ticked as favoured, {sheet.text(hero.favoured[attribute])}"

    columns = [NAME, TICK, PIPS, roll_column(width=52)]
    return rows_block(composer, composer.following_title(attribute, remark), columns, partial(skill_faces, attribute))


def renown(composer: Composer) -> QWidget:
    def faces(sheet: Sheet) -> Faces:
        return [[label(own.label), pips_face(sheet, own), dice_face(sheet, own)] for own in (hero.valour, hero.wisdom)]

    return rows_block(
        composer, SectionTitle("Renown", "against fear and corruption"), [NAME, PIPS, roll_column(width=52)], faces
    )


def weapon_skills(composer: Composer) -> QWidget:
    return parts.list_block(composer, hero.weapon_skills, WEAPON_SKILL_COLUMNS, rank=pips_face)


def blessing(sheet: Sheet) -> str:
    return f"{sheet[hero.blessing]}. {sheet[hero.blessing_effect]}" if sheet[hero.blessing] else ""


def trait_form(composer: Composer) -> QWidget:
    labels = ("Specialities", "", "Features", "", "Of the calling")

    def faces(sheet: Sheet) -> Faces:
        picks = zip(labels, pages.TRAITS, strict=True)
        return [[label(text), parts.due_face(sheet, field)] for text, field in picks]

    return rows_block(composer, "Traits", [Column(width=96), Column(width=110, stretches=True)], faces)


def compose_hero(composer: Composer) -> None:
    parts.key_figures(composer, key_figures)
    side_by_side(composer, THIRD, *(skills(composer, attribute) for attribute in hero.ATTRIBUTES))
    who = {own.label: own for own in (rules.name, hero.culture, hero.background, hero.calling, rules.player)}
    company = {"Standing": hero.standing, "Treasure": hero.treasure, "Fellowship": hero.fellowship}
    side_by_side(
        composer,
        THIRD,
        [renown(composer), weapon_skills(composer)],
        trait_form(composer),
        parts.labelled(composer, "Who", who, 80),
    )
    composer.add(composer.shown_if(composer.titled("Cultural blessing", parts.sentence(composer, blessing)), blessing))
    shadow = {"Living": hero.living, "Weakness": hero.weakness, "Flaws": hero.flaws}
    side_by_side(
        composer,
        THIRD,
        [composer.section(pages.ATTRIBUTES), composer.form("Of another culture", hero.endurance_base, hero.hope_base)],
        parts.labelled(composer, "Home and company", {**company, "Focus": hero.fellowship_focus}),
        parts.labelled(composer, "Living and Shadow", shadow),
    )
    side_by_side(
        composer, HALF, parts.large(composer, hero.traits, "Further traits"), parts.large(composer, hero.virtues)
    )
    side_by_side(composer, HALF, parts.large(composer, rules.notes), parts.large(composer, hero.portrait))


def hurt_faces(sheet: Sheet) -> Faces:
    ticks = (hero.treated, hero.poisoned, hero.still_weary, hero.come_round, hero.in_woods)
    return [
        [label("Stance"), face_of(sheet, hero.stance)],
        [label("Protection"), button_face(sheet, hero.protection)],
        [label("Wounds"), pips_face(sheet, hero.wounds)],
        *([label(field.label), face_of(sheet, field)] for field in ticks if applies(sheet, field)),
    ]


def war_gear(composer: Composer) -> None:
    def load(sheet: Sheet) -> str:
        return f"encumbrance {sheet.text(hero.carried)} in all, Fatigue {sheet.text(hero.fatigue)}"

    composer.add(parts.list_block(composer, hero.weapons, WEAPON_COLUMNS, remark=load, rank=dice_face))
    composer.add(composer.section(listing(hero.armour)))


def compose_adventure(composer: Composer) -> None:
    parts.key_figures(composer, key_figures)
    link = composer.procedure_link
    endurance = SectionTitle("Endurance", "", link(hardships.TAKE_HARM), link(hardships.REST))
    hope = SectionTitle("Hope", "", link(hardships.GAIN_SHADOW), link(hardships.MADNESS, "Madness"))
    combat = SectionTitle("Combat", "", link(hardships.TREAT, "Treat"), link(encounters.ENCOUNTER))
    side_by_side(
        composer,
        THIRD,
        parts.counter(
            composer,
            endurance,
            {"Now": hero.current_endurance, "Journey Fatigue": hero.journey_fatigue},
            {"Encumbrance": hero.carried, "Fatigue": hero.fatigue},
        ),
        parts.counter(
            composer,
            hope,
            {
                "Now": hero.current_hope,
                "Temporary Shadow": hero.temporary_shadow,
                "Permanent Shadow": hero.permanent_shadow,
            },
            {"Shadow": hero.shadow},
        ),
        rows_block(composer, combat, [NAME, Column(width=100)], hurt_faces),
    )
    war_gear(composer)
    composer.add(composer.section(listing(hero.gear)))
    behind = (hero.to_be_hit, hero.protection_dice, hero.protection_bonus, hero.ranged_damage)
    side_by_side(
        composer,
        THIRD,
        composer.form("At their fullest", hero.max_endurance, hero.max_hope),
        composer.form("Behind the figures", *behind),
        composer.form("Conditions", *hero.CONDITIONS),
    )


def price_list(composer: Composer, purse: Field) -> SectionView:
    def faces(sheet: Sheet) -> Faces:
        offered = [own for own in growth.raises(sheet) if own.purse is purse]
        return [
            [
                label(own.name),
                Face(f"to {sheet.get(*own.rank) + 1}", type=SMALL, tone="faint"),
                face_of(sheet, *own.price, tone="ink" if sheet.get(*own.price) <= sheet[purse] else "faint"),
                Face("Buy", own.rank, control="button", note=f"Raise {own.name}"),
            ]
            for own in offered
        ]

    def buy(face: Face) -> None:
        composer.requests.perform.emit(growth.SPEND, {"rank": face.cell}, False)

    view = composer.table(
        f"Ranks for {purse.label}",
        [NAME, Column(width=40), Column(width=40, align=RIGHT), roll_column(width=48)],
        faces,
    )
    view.rolled.connect(buy)
    return view


def compose_growth(composer: Composer) -> None:
    def mark_faces(sheet: Sheet) -> Faces:
        return [[label(group), pips_face(sheet, field)] for group, field in hero.marks.items()]

    points = {"Experience": hero.experience, "Advancement": hero.advancement_points}
    spending = SectionTitle("To spend", "", composer.procedure_link(growth.END_ADVENTURE))
    side_by_side(
        composer,
        THIRD,
        [
            parts.counter(composer, spending, points, {}),
            rows_block(composer, "Advancement marks", [NAME, PIPS], mark_faces),
        ],
        composer.titled(
            SectionTitle("Common skills", "for Advancement"), price_list(composer, hero.advancement_points)
        ),
        [
            composer.titled(
                SectionTitle("Renown and weapons", "for Experience"), price_list(composer, hero.experience)
            ),
            composer.section(listing(hero.masteries)),
        ],
    )


COMPOSITIONS = {pages.HERO: compose_hero, pages.ADVENTURE: compose_adventure, pages.GROWTH: compose_growth}
