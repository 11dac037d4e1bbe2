"""The steps in which the attributes are bought or rolled, and the size is settled."""

from collections.abc import Sequence

from gui.components.layout import SectionTitle
from gui.components.painting import BOLD, CENTRE, RIGHT, SMALL, TOTAL
from gui.components.stepper import STEPPER_WIDTH
from gui.creation.ambarquenta.meters import budget_face, spending_button
from gui.sheet.ambarquenta.cover import FULL_BAR
from gui.sheet.composer import Composer
from gui.tables.delegate import CellDelegate
from gui.tables.faces import Column, Face, Faces, face_of, label, stepper_face
from gui.tables.tiles import BudgetTileDelegate
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import attributes, derived, size
from model.games.ambarquenta.character.attributes import PRIMARY
from model.games.ambarquenta.creation import actions, budgets, purses
from model.games.ambarquenta.creation.concepts import concept, concept_of
from model.games.ambarquenta.creation.generating.finishing import with_points_spent
from model.games.ambarquenta.equipment import movement
from model.games.ambarquenta.pages import creation_steps
from model.games.ambarquenta.pages.attribute_uses import bar_to_raising, categories_fed_by, scores_fed_by

COLUMNS = [
    Column("", 106),
    Column("Basic", STEPPER_WIDTH, CENTRE),
    Column("Next point", 66, CENTRE),
    Column("People", 46, CENTRE),
    Column("", 70, stretches=True),
    Column("Total", 44, RIGHT),
    Column("What it feeds", 380, stretches=True),
]
DETAIL_COLUMNS = [
    Column("", 106, stretches=True),
    *(Column(head, 64, RIGHT) for head in ("Cost", "Sex", "Rolled", "Limit roll", "Limit")),
]
# So many of a concept's attributes are marked.
LEADING = 3


class RoomyDelegate(CellDelegate):
    row_height = 38


def attribute_faces(sheet: Sheet) -> Faces:
    leading = concept_of(sheet).attributes[:LEADING] if sheet[concept] else ()
    return [
        [
            Face(name, type=BOLD, note=f"for a {sheet[concept]}" if name in leading else ""),
            stepper_face(sheet, attribute.basic, 0, bar_to_raising(sheet, name)),
            Face(f"costs {sheet.text(attribute.next_cost)}", type=SMALL, tone="faint"),
            face_of(sheet, attribute.people, type=SMALL, tone="faint"),
            Face(share=float(sheet[attribute.total] / FULL_BAR)),
            face_of(sheet, attribute.total, type=TOTAL),
            Face(
                f"{', '.join(categories_fed_by(name)) or 'A few'} skills",
                type=SMALL,
                note=", ".join(scores_fed_by(name)),
            ),
        ]
        for name, attribute in PRIMARY.items()
    ]


def detail_faces(sheet: Sheet) -> Faces:
    return [
        [label(name), *(face_of(sheet, field) for field in (own.cost, own.sex, own.rolled, own.limit_roll, own.limit))]
        for name, own in PRIMARY.items()
    ]


def point_tiles(sheet: Sheet) -> Sequence[Face]:
    """Beside the points stand the picks that the totals give in each stage."""
    picks = (
        face_of(sheet, field, title=field.label, note=" + ".join(budgets.ATTRIBUTES_OF[name]))
        for name, field in budgets.full_set.items()
    )
    return [budget_face(sheet, purses.attribute_points(sheet)), *picks]


def compose_attributes(composer: Composer) -> None:
    composer.step_head(creation_steps.ATTRIBUTES, spending_button(composer, with_points_spent))
    scores = composer.table("Basic scores", COLUMNS, attribute_faces, RoomyDelegate)
    composer.first_stop = scores
    composer.add(composer.tiles("Points and picks", 4, point_tiles, BudgetTileDelegate))
    composer.add(scores)
    limits = SectionTitle("Rolls and limits", "", *map(composer.action_link, creation_steps.ATTRIBUTES.actions))
    points = (attributes.method, attributes.points, attributes.points_spent)
    composer.add(
        composer.stack(
            composer.titled(limits, composer.table("Rolls and limits", DETAIL_COLUMNS, detail_faces)), width=440
        ),
        composer.stack(composer.form("Points", *points), composer.section(creation_steps.PICKS), width=340),
    )


def size_tiles(sheet: Sheet) -> Sequence[Face]:
    return [
        face_of(sheet, size.stature, title="Stature", symbol="user", note="which weapons fit"),
        face_of(sheet, derived.health, title="Health", symbol="drop", note="grows with weight"),
        face_of(sheet, derived.prowess, title="Prowess", symbol="sword", note="damage and load"),
        face_of(sheet, movement.bmr, title="Move", symbol="boot", aside="feet", note="grows with height"),
    ]


def compose_size(composer: Composer) -> None:
    composer.step_head(creation_steps.SIZE, composer.roll_button(actions.ROLL_SIZE, "Roll height and weight"))
    tiles = composer.tiles("What the size gives", 4, size_tiles)
    tiles.is_summary = True
    composer.add(tiles)
    height, weight = (composer.form(section.title, *section.fields) for section in creation_steps.SIZE.sections)
    composer.first_stop = composer.parts[1]
    composer.add(composer.stack(height, width=380), composer.stack(weight, width=380))
