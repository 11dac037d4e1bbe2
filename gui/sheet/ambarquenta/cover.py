"""The Cover Sheet: the character at a glance, and below that the rest of who they are."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.layout import STRETCH, SectionTitle, column, holding, row
from gui.components.painting import CENTRE, ITALIC, RIGHT, SMALL, TOTAL
from gui.components.theme import px
from gui.sheet.ambarquenta.armour_figure import ArmourFigure, parts_alike
from gui.sheet.ambarquenta.key_figures import key_figures
from gui.sheet.composer import Composer
from gui.tables.delegate import CellDelegate
from gui.tables.faces import BLANK, Column, Face, Faces, face_of, label
from gui.tables.list_model import ListModel
from gui.tables.list_view import ListView
from gui.tables.tiles import SmallTileDelegate
from model.engine.fields import Cell, Field
from model.engine.measures import Height, Weight
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import ability_levels, derived, origin, size, skills, standing
from model.games.ambarquenta.character.attributes import PRIMARY, Attribute
from model.games.ambarquenta.creation import ability_prices, careers
from model.games.ambarquenta.equipment import armour, gear
from model.games.ambarquenta.pages import ability_words
from model.games.ambarquenta.play import ambar
from model.games.ambarquenta.rulebook import rules
from model.games.sections import Single

# In pixels before zooming: the least width of one of the three columns.
THIRD = 262
# The score at which an attribute's bar is full.
FULL_BAR = 22
ROWS = 9
USES = {
    "Fortitude": "against fear",
    "Stamina": "against shock",
    "Swiftness": "reactions",
    "Wisdom": "judgement",
    "Esteem": "being liked",
    "Health": "taking harm",
    "Prowess": "damage, load",
    "Fëa": "spirit, magic",
}
SIZE = (size.stature, size.stature_modifier, size.girth, size.size, derived.full_modifier, gear.gep_combat)
STANDING = (rules.player, origin.appearance, careers.occupation, standing.station, standing.renown_modifier)


class BoxesDelegate(CellDelegate):
    """Inputs side by side, without a rule beneath."""

    row_height = 28
    is_ruled = False


def added_to(sheet: Sheet, attribute: Attribute) -> str:
    """Each part that is not the basic score, so that the row adds up."""
    return "".join(map(sheet.text, (attribute.people, attribute.sex, attribute.other)))


def attribute_faces(sheet: Sheet) -> Faces:
    return [
        [
            label(name),
            face_of(sheet, attribute.basic),
            face_of(sheet, attribute.people, text=added_to(sheet, attribute), type=SMALL, tone="faint"),
            Face(share=float(sheet[attribute.total] / FULL_BAR)),
            face_of(sheet, attribute.total, type=TOTAL),
        ]
        for name, attribute in PRIMARY.items()
    ]


def attributes(composer: Composer) -> QWidget:
    columns = [Column(width=84), Column(width=44, align=CENTRE), Column(width=38, align=CENTRE)]
    columns += [Column(width=30, stretches=True), Column(width=36, align=RIGHT)]
    title = SectionTitle("Attributes", "basic, added, total")
    return composer.titled(title, composer.table("Attributes", columns, attribute_faces))


def best_skill_faces(sheet: Sheet) -> Faces:
    best: dict[str, int] = {}
    totals = sheet.column(skills.total)
    for number in sorted(range(len(totals)), key=lambda number: -totals[number]):
        if sheet.get(skills.held, number) and not skills.is_language(sheet, number):
            best.setdefault(sheet.get(skills.category, number) or "Other", number)
    return [
        [
            Face(category, type=SMALL, tone="faint"),
            label(sheet.get(skills.name, number), sheet.get(skills.specialties, number)),
            face_of(sheet, skills.total, number, type=TOTAL),
        ]
        for category, number in list(best.items())[:ROWS]
    ]


def hint(composer: Composer, text: str, field: Field) -> QWidget:
    """It shows while the field's list has nothing to show."""
    words = theme.aside(text)
    words.setContentsMargins(0, px(8), 0, 0)
    return composer.shown_if(words, lambda sheet: not any(sheet.column(field)))


def best_skills(composer: Composer) -> QWidget:
    columns = [Column(width=64), Column(width=120, stretches=True), Column(width=42, align=RIGHT)]
    title = SectionTitle("Best skill of each kind", "", composer.link_to("All", skills.ranks_held))
    empty = hint(composer, "No skill is trained yet. The Skill Sheet has them all.", skills.held)
    view = composer.table("Best skills", columns, best_skill_faces)
    view.is_summary = True
    return composer.titled(title, view, empty)


def boxes(composer: Composer, title: str, columns: dict[Field, Column]) -> QWidget:
    def face(sheet: Sheet, field: Field) -> Face:
        shown = face_of(sheet, field)
        # A height or a weight is shown without its metric figure, for want of room.
        value_type = field.value_type
        text = value_type.in_brief(sheet[field]) if isinstance(value_type, Height | Weight) else shown.text
        is_unheaded = not text and not columns[field].head
        return shown._replace(text=field.label, type=ITALIC, tone="faint") if is_unheaded else shown._replace(text=text)

    return composer.table(
        title, list(columns.values()), lambda sheet: [[face(sheet, field) for field in columns]], BoxesDelegate
    )


def fate_faces(sheet: Sheet) -> Faces:
    return [
        [label("Ambar", "fate, to bend a roll"), face_of(sheet, ambar.basic_ambar, type=TOTAL)],
        [label("Renown", "how widely known"), face_of(sheet, standing.renown, type=TOTAL)],
    ]


def who(composer: Composer) -> QWidget:
    measures = {
        origin.age: Column("Age", 46, CENTRE, True),
        size.height_in: Column("Height", 56, CENTRE, True),
        size.weight_lb: Column("Weight", 62, CENTRE, True),
        origin.grace: Column("Grace", 44, CENTRE, True),
        origin.social_rank: Column("Rank", 44, CENTRE, True),
    }
    name = boxes(composer, "Name", {rules.name: Column(width=200, stretches=True)})
    kin = boxes(composer, "People", {origin.people: Column(width=150, stretches=True), origin.sex: Column(width=82)})
    figures = boxes(composer, "Age, size and rank", measures)
    background = composer.prose(origin.background)
    background.setPlaceholderText("Background")
    background.setFont(theme.serif(italic=True))
    background.setFixedHeight(px(72))
    fate = composer.table("Ambar and Renown", [Column(width=200, stretches=True), Column("", 44, RIGHT)], fate_faces)
    title = SectionTitle("Who", "", composer.link_to("More", rules.player))
    inputs = column(name, kin, figures, column(background, margins=(2, 2, 2, 0)), margins=(0, 3, 0, 0))
    return composer.titled(title, holding(inputs), fate)


def derived_faces(sheet: Sheet) -> Sequence[Face]:
    return [face_of(sheet, score.total, title=name, note=USES[name]) for name, score in derived.DERIVED.items()]


def ability_faces(sheet: Sheet) -> Faces:
    """As many as fit; the last line counts the rest, and the abilities of the people."""
    count = sheet.size(ability_levels.table)
    faces = []
    for number in range(min(count, ROWS - 1)):
        name = sheet.get(ability_levels.name, number)
        level = sheet.get(ability_levels.level, number)
        name += f" {level}" if level > 1 else ""
        symbol = "minus" if sheet.get(ability_prices.kind, number) == "flaw" else "plus"
        brief = ability_words.brief_effect(sheet, number)
        faces.append([Face(name, Cell(ability_prices.summary, number), symbol=symbol, trailer=brief)])
    inborn = [title for title, _ in ability_words.racial_effects(sheet)]
    more = f"{count - len(faces)} more, and by birth" if count > len(faces) else "By birth"
    last = Face(more, Cell(ability_levels.racial_abilities), symbol="home", trailer=", ".join(inborn) or "none")
    return [*faces, [last]]


def abilities_in_brief(composer: Composer) -> QWidget:
    title = SectionTitle("Talents, edges and flaws", "", composer.library_link("Add", ability_levels.table))
    return composer.titled(
        title, composer.table("Abilities in brief", [Column("", 240, stretches=True)], ability_faces)
    )


def protection_faces(sheet: Sheet) -> Faces:
    bare = {"text": "bare", "tone": "warning"}
    return [
        [label(parts), face_of(sheet, field, **({} if sheet[field] else bare))]
        for parts, field in parts_alike(sheet, "edged")
    ]


def pieces_worn(sheet: Sheet) -> str:
    names = [
        sheet.row_name(armour.table, number) for number, is_worn in enumerate(sheet.column(armour.worn)) if is_worn
    ]
    return ", ".join(names[:2]) + (f" and {len(names) - 2} more" if names[2:] else "") or "No armour is worn."


def armour_worn(composer: Composer) -> QWidget:
    view = composer.table("Armour", [Column(width=100, stretches=True), Column("", 42, RIGHT)], protection_faces)
    view.is_summary = True
    pieces = theme.label("", theme.serif(theme.NOTE, italic=True), theme.Role.PlaceholderText, wrap=True)
    composer.followers.append(lambda sheet: pieces.setText(pieces_worn(sheet)[:120]))
    figure = ArmourFigure(composer, 206, has_figures=False)
    beside = column(view, pieces, STRETCH, gap=6)
    content = row(column(figure, STRETCH, margins=(0, 8, 0, 0)), beside, gap=12, grows=beside)
    return composer.titled(SectionTitle("Armour", "what it takes off a cut"), holding(content))


class AbilityModel(ListModel):
    def value_face(self, field: Field, row: int) -> Face:
        face = super().value_face(field, row)
        if field is ability_prices.summary and not face.mark:
            return face._replace(text=ability_words.ability_effect(self.sheet, row), type=SMALL)
        return face


def abilities_in_full(composer: Composer) -> QWidget:
    columns = {
        "name": Column("Ability", 150),
        "level": Column("Level", 46, CENTRE),
        "variant": Column("Variant", 84, is_quiet=True),
        "choice": Column("Choice", 90, is_quiet=True),
        "type": Column("Type", 54),
        "picks": Column("Picks", 42, RIGHT),
        "summary": Column("Effect", 200, stretches=True),
    }
    model = AbilityModel(composer.session, ability_levels.table, list(columns), list(columns.values()))
    return composer.listed(ListView(model, "Abilities in full"))


def racial_faces(sheet: Sheet) -> Faces:
    effects = ability_words.racial_effects(sheet)
    cell = Cell(ability_levels.racial_abilities)
    return [[label(title), Face(effect, cell, SMALL)] for title, effect in effects] or [[Face("None", cell)]]


def racial_abilities(composer: Composer) -> QWidget:
    view = composer.table("Racial abilities", [Column(width=170), Column(width=300, stretches=True)], racial_faces)
    return composer.titled("By birth", view)


def test_faces(sheet: Sheet) -> Faces:
    changes = [
        [label(name), *(face_of(sheet, field) for field in (own.sex, own.age, own.misc, own.test))]
        for name, own in PRIMARY.items()
    ]
    tests = [[label(name), face_of(sheet, score.test)] for name, score in derived.DERIVED.items()]
    return [[*left, BLANK, *right] for left, right in zip(changes, [*tests, []], strict=True)]


def tests(composer: Composer) -> QWidget:
    columns = [Column("", 90, stretches=True), *(Column(head, 48, RIGHT) for head in ("Sex", "Age", "Misc.", "Test"))]
    columns += [Column(width=16), Column("", 94, stretches=True), Column("Test", 48, RIGHT)]
    title = SectionTitle("Tests of attributes", "and what else changes their totals")
    return composer.titled(title, composer.table("Tests of attributes", columns, test_faces))


def compose(composer: Composer) -> None:
    third = partial(composer.stack, width=THIRD)
    composer.add(composer.tiles("Key figures", 5, key_figures))
    composer.add(third(attributes(composer)), third(best_skills(composer)), third(who(composer)))
    tiles = composer.tiles("Derived attributes", 2, derived_faces, SmallTileDelegate)
    composer.add(
        third(composer.titled(SectionTitle("Derived", "and what they are for"), tiles)),
        third(abilities_in_brief(composer)),
        third(armour_worn(composer)),
    )
    composer.add(abilities_in_full(composer))
    composer.add(racial_abilities(composer))
    composer.add(
        composer.stack(tests(composer), composer.section(Single("Notes", rules.notes)), width=2 * THIRD + 24),
        third(
            composer.form("Player and standing", *STANDING),
            composer.form("Size and burden", *SIZE),
            composer.section(Single("Portrait", origin.portrait)),
        ),
    )
