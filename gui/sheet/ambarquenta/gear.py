"""Gear & Movement: the load, where each thing is, and how fast the character moves."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.components.buttons import Button, link
from gui.components.layout import SectionTitle
from gui.components.painting import CENTRE, RIGHT
from gui.sheet.composer import Composer
from gui.tables.faces import Column, Face, face_of
from gui.tables.list_model import Group, GroupedListModel, ListModel, ListRow
from gui.tables.list_view import GroupedListView, ListView
from gui.tables.tiles import MeterTileDelegate
from model.engine.document import Document
from model.engine.fields import Cell, Field, Table
from model.engine.numbers import figure
from model.engine.rules_data import Row
from model.engine.sheet import Sheet
from model.games.ambarquenta.equipment import armour, gear, money, movement, trade, weapons
from model.games.ambarquenta.equipment.whereabouts import Whereabouts, list_for, whereabouts
from model.games.ambarquenta.pages import outfitting, sheet_pages
from model.games.ambarquenta.play import beasts
from model.games.ambarquenta.play.procedures import riding

THING_COLUMNS = {
    "name": Column("Thing", 170, stretches=True, is_quiet=True),
    "quantity": Column("Qty", 46, RIGHT),
    "place": Column("Place", 82),
    "container": Column("In or on", 104),
    "own_name": Column("Own name", 100, stretches=True),
    "weight_each": Column("lb each", 58, RIGHT, is_quiet=True),
    "weight": Column("lb", 56, RIGHT),
    "note": Column("Note", 130, stretches=True, is_quiet=True),
}
SYMBOLS = {weapons.table: "sword", armour.table: "shield", gear.table: "pack"}
ARMOUR_COLUMNS = {
    "name": Column("Piece", 170, stretches=True),
    "fitted": Column("Fitted", 46, CENTRE),
    "single": Column("Single", 48, CENTRE),
    "quality": Column("Quality", 54, RIGHT),
    "most": Column("Unskilled", 68, RIGHT),
    "least": Column("At best", 58, RIGHT),
    "covers": Column("Covers", 220, stretches=True),
}
WEAPON_COLUMNS = {
    "name": Column("Weapon", 170, stretches=True),
    "use": Column("Use", 110),
    "quantity": Column("Qty", 46, RIGHT),
    "off_hand": Column("Off hand", 62, CENTRE),
    "quality": Column("Quality", 56, RIGHT),
    "masterwork": Column("Masterwork", 82, CENTRE),
    "item_bonus": Column("Item bonus", 74, RIGHT),
    "spiked": Column("Spiked", 54, CENTRE),
    "draw_strength": Column("Bow’s Strength", 96, RIGHT),
}
BEAST_COLUMNS = {
    "name": Column("Beast", 150, stretches=True),
    "breed": Column("Breed", 150),
    "ridden": Column("Ridden", 70, CENTRE),
    "foundered": Column("Foundered", 84, CENTRE),
    "wounds": Column("Wounds", 70, RIGHT),
    "weariness": Column("Weariness", 84, RIGHT),
    "beast_weariness_level": Column("Level", 90),
}
GAIT_COLUMNS = {
    "name": Column("Beast", 150, stretches=True),
    "beast_load": Column("Load", 70, RIGHT),
    "beast_capacity": Column("Bears", 70, RIGHT),
    "beast_gep": Column("GEP", 64, RIGHT),
    "beast_penalty": Column("Penalty", 70, RIGHT),
    **{field.key: Column(gait, 68, RIGHT) for gait, field in beasts.yards.items()},
}


def load_tile(sheet: Sheet, title: str, load: Field, limit: Field, spare: Field) -> Face:
    share = float(sheet[load] / sheet[limit]) if sheet[limit] > 0 else 0
    note = f"{figure(sheet[spare], 1)} lb more adds a penalty"
    text = figure(sheet[load], 1)
    return face_of(sheet, load, text=text, title=title, symbol="pack", aside="lb", note=note, share=share)


def load_tiles(sheet: Sheet) -> Sequence[Face]:
    burden = f"{sheet.text(gear.gep_travel)} on the road"
    speed = f"{sheet.text(movement.bmr_travel)} on the road, {sheet.text(movement.bmr)} unburdened"
    return [
        load_tile(sheet, "Load in a fight", gear.load_combat, gear.next_load_combat, gear.spare_load_combat),
        load_tile(sheet, "Load on the road", gear.load_travel, gear.next_load_travel, gear.spare_load_travel),
        face_of(sheet, gear.gep_combat, title="Burden (GEP)", symbol="scales", aside="in a fight", note=burden),
        face_of(sheet, movement.bmr_combat, title="Move (BMR)", symbol="boot", aside="feet, walking", note=speed),
    ]


class GoodsModel(ListModel):
    """A list of things that have a price."""

    invitation = "Add without paying…"


def shop_link(composer: Composer) -> Button:
    return link("Shop", partial(composer.requests.turn_to.emit, outfitting.SHOP), "Buy or sell in the shop")


def goods_list(composer: Composer, table: Table, title: str, columns: Mapping[str, Column]) -> QWidget:
    model = GoodsModel(composer.session, table, list(columns), list(columns.values()))
    return composer.listed(ListView(model, title), shop_link(composer))


class ThingsModel(GroupedListModel):
    """Weapons, armour and gear together, by where they are."""

    invitation = GoodsModel.invitation

    def tables(self) -> Sequence[Table]:
        return gear.THINGS

    def groups(self) -> Iterator[Group]:
        return map(self.group_of, whereabouts(self.sheet))

    def group_of(self, place: Whereabouts) -> Group:
        rows = [ListRow(*thing) for thing in place.things]
        capacity = 0 if place.holder is None else self.sheet.get(gear.capacity, place.holder)
        weight = figure(place.weight, 1)
        if not capacity:
            return Group(place.title, f"{weight} lb" if place.weight else "no load on the character", rows)
        return Group(place.title, f"{weight} of {figure(capacity)} lb", rows, float(place.weight / capacity))

    def value_face(self, field: Field, row: int) -> Face:
        face = super().value_face(field, row)
        table = field.table
        if field is table.first:
            contents = self.sheet.get(gear.contents, row) if table is gear.table else 0
            is_beast = table is gear.table and self.sheet.get(gear.role, row) == "beast"
            aside = f"{face.aside} with {figure(contents, 1)} lb".strip() if contents else face.aside
            return face._replace(aside=aside, symbol="paw" if is_beast else SYMBOLS[table])
        return face

    def position(self, cell: Cell) -> tuple[int, int] | None:
        if cell.field not in (gear.capacity, gear.contents):
            return super().position(cell)
        return super().position(Cell(gear.name, cell.row))

    def with_new_rows(self, document: Document, typed: Sequence[Row]) -> Document:
        """Each goes to the list whose catalogue knows its name."""
        added: dict[Table, list[Row]] = {}
        for own in typed:
            table = list_for(self.sheet, own.get("name", ""))
            row = {key: table[key].parse(value) for key, value in own.items() if key in table.fields}
            added.setdefault(table, []).append(row)
        for table, rows in added.items():
            document = document.with_added(table, *rows)
        return document

    def choices(self, cell: Cell) -> Sequence[str]:
        if cell.field is not gear.name or self.exists(cell):
            return super().choices(cell)
        lists = (super(ThingsModel, self).choices(Cell(table.first, self.sheet.size(table))) for table in gear.THINGS)
        return sorted({name for names in lists for name in names})


class BeastsModel(ListModel):
    """The rows of the gear that are beasts and have come along. They are added and removed with the other things."""

    def arrange(self) -> int:
        self.sheet = self.session.sheet
        self.lines = [ListRow(gear.table, row) for row in beasts.beast_rows(self.sheet)]
        return len(self.lines)

    def value_face(self, field: Field, row: int) -> Face:
        face = super().value_face(field, row)
        if field is gear.name:
            return Face(face.text, symbol="paw")
        if field is gear.breed and not face.text:
            return face._replace(text=self.sheet.get(beasts.kind, row), tone="faint")
        return face

    def position(self, cell: Cell) -> tuple[int, int] | None:
        return super().position(cell) if self.exists(cell) and cell.field is not gear.name else None


def beasts_block(composer: Composer) -> QWidget:
    def listed(title: str, columns: Mapping[str, Column]) -> ListView:
        view = ListView(BeastsModel(composer.session, gear.table, list(columns), list(columns.values())), title)
        composer.parts.append(view)
        return view

    links = (composer.procedure_link(own, f"{own.label}…") for own in (riding.RIDE, riding.FOUNDERING))
    title = SectionTitle("Mounts and pack animals", "loads in lb; gaits in yards a round", *links)
    block = composer.titled(title, listed(title.title, BEAST_COLUMNS), listed("The beasts’ paces", GAIT_COLUMNS))
    return composer.shown_if(block, beasts.beast_rows)


def compose(composer: Composer) -> None:
    tiles = composer.tiles("Load and movement", 4, load_tiles, MeterTileDelegate)
    composer.add(tiles)
    things = ThingsModel(composer.session, gear.table, list(THING_COLUMNS), list(THING_COLUMNS.values()))
    composer.add(composer.listed(GroupedListView(things, "What is where"), shop_link(composer)))
    composer.add(beasts_block(composer))
    purse = SectionTitle("Money", "", composer.action_link(trade.PAY))
    composer.add(
        composer.stack(composer.form(purse, *money.purse.values(), money.money), width=280),
        composer.stack(composer.form(SectionTitle("Leaps and strokes", "in feet"), *movement.rates), width=230),
        composer.stack(composer.section(sheet_pages.ENCUMBRANCE), width=280),
    )
    paces = SectionTitle("Paces", "feet in a round, and the cost in action points (AP)")
    composer.add(
        composer.stack(composer.titled(paces, composer.grid(sheet_pages.PACES)), width=500),
        composer.stack(composer.form("Armour penalty", *sheet_pages.ARMOUR_PENALTY.fields_by_column), width=300),
    )
    composer.add(goods_list(composer, armour.table, "The make of the armour", ARMOUR_COLUMNS))
    composer.add(goods_list(composer, weapons.table, "The make of the weapons", WEAPON_COLUMNS))
