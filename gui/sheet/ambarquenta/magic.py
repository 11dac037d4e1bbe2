"""Magical Capabilities: each spell as a card from which it can be cast, and the list in which spells are learned."""

from collections.abc import Sequence
from functools import partial

from gui.components import theme
from gui.components.buttons import Button, link
from gui.components.layout import SectionTitle
from gui.components.painting import CENTRE, RIGHT
from gui.sheet.composer import Composer
from gui.tables.faces import Column, Face, face_of
from gui.tables.tiles import CardDelegate
from model.engine.fields import Cell
from model.engine.sheet import Sheet
from model.games.ambarquenta.character import derived, magic
from model.games.ambarquenta.pages import sheet_pages
from model.games.ambarquenta.pages.spell_cards import casting_rules, spell_card
from model.games.ambarquenta.play import corruption_track
from model.games.ambarquenta.play.actions import corruption
from model.games.ambarquenta.play.procedures import casting

SPELL_COLUMNS = {
    "name": Column("Spell or Art", 190, stretches=True),
    "method": Column("Cast as", 104),
    "marker": Column("Mark", 44, CENTRE),
    "ranks": Column("Ranks taught", 84, RIGHT),
    "held": Column("Ranks held", 76, RIGHT),
    "least_ranks": Column("Ranks needed", 88, RIGHT),
    "total": Column("Total", 54, RIGHT),
    "tn": Column("Target (TN)", 80, RIGHT),
    "corruption": Column("Corruption", 78, RIGHT),
}
NO_SPELLS = "No spell or Art is known. Type one into the list below, or choose it from the library."


def power_tiles(sheet: Sheet) -> Sequence[Face]:
    miles = "mile" if sheet[magic.miles] == 1 else "miles"
    return [
        face_of(sheet, derived.fea, title="Fëa", symbol="spark", note="the ground of every casting"),
        face_of(sheet, magic.rank_sum, title="Power", symbol="book", aside="ranks", note="Arts count double"),
        face_of(sheet, magic.miles, title="Sensed within", symbol="eye", aside=miles, note="how far a casting is felt"),
        face_of(
            sheet, corruption_track.taint, title="Taint", symbol="drop", aside="points", note="Corruption that stays"
        ),
    ]


def card_face(sheet: Sheet, row: int) -> Face:
    card = spell_card(sheet, row)
    now = sheet.text(magic.now, row)
    hindered = "" if now == sheet.text(magic.total, row) else ", after wounds, weariness and burden"
    target = sheet.text(magic.tn, row)
    facts = {
        "Beware": card.obstacle,
        "Roll": f"2d10 {now} against TN {target}{hindered}" if target else "",
        "Resisted": card.resistance,
        "Time": card.time,
        "Range": card.range,
        "Lasts": card.duration,
        "Weariness": card.weariness,
        "Corruption": card.corruption,
        "Scaling": "\n".join(card.scaling),
    }
    return face_of(
        sheet,
        magic.total,
        row,
        title=sheet.get(magic.name, row),
        aside=" · ".join(filter(None, (card.way, f"rank {sheet.get(magic.held, row)}"))),
        note=card.effect,
        facts=tuple((label, text) for label, text in facts.items() if text),
    )


def cards_of(arts: bool, sheet: Sheet) -> Sequence[Face]:
    return [card_face(sheet, row) for row, is_art in enumerate(sheet.column(magic.is_art)) if bool(is_art) == arts]


def casting_link(composer: Composer) -> Button:
    """It begins with the spell that the cursor was last on."""
    answers: dict[str, int] = {}

    def follow(cell: Cell | None) -> None:
        if cell and cell.field.table is magic.table:
            answers["spell"] = cell.row

    composer.requests.explain.connect(follow)
    return link(f"{casting.CAST.label}…", lambda: composer.performing(casting.CAST, **answers)())


def compose(composer: Composer) -> None:
    composer.add(composer.tiles("Power", 4, power_tiles))
    # An Art's card is much shorter than a spell's, so they share no row.
    arts = composer.tiles("Arts", 2, partial(cards_of, True), CardDelegate)
    spells = composer.tiles("Spells", 2, partial(cards_of, False), CardDelegate)
    arts.is_summary = spells.is_summary = True
    title = SectionTitle(
        "Spells and Arts",
        "TN: target number; AP: action points; LoS, LoF: levels of success, of failure",
        casting_link(composer),
    )
    common = theme.label("", theme.serif(theme.NOTE), theme.Role.PlaceholderText, wrap=True)
    composer.followers.append(
        lambda sheet: common.setText(casting_rules(sheet) if sheet.size(magic.table) else NO_SPELLS)
    )
    composer.add(composer.titled(title, arts, spells, common))
    composer.add(composer.list_of(magic.table, "Ranks in magic", SPELL_COLUMNS))
    title = SectionTitle("Corruption", "", composer.action_link(corruption.CORRUPTION))
    figures = (field for field in sheet_pages.CORRUPTION.fields if field is not corruption_track.taint)
    composer.add(
        composer.stack(composer.form(title, *figures), width=400),
        composer.stack(composer.form("Limits", magic.art_limit, magic.spell_ranks, magic.weariness_change), width=400),
    )
