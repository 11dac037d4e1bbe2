"""Improvement: the markers to roll, the picks to spend, and the journal of lasting changes."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gui.components import theme
from gui.components.buttons import Button
from gui.components.layout import SectionTitle
from gui.components.painting import BOLD, CENTRE, RIGHT
from gui.sheet.composer import Composer
from gui.tables.faces import Column, Face, Faces, face_of, label
from model.engine.sheet import Sheet
from model.games.ambarquenta.creation import ability_prices, budgets
from model.games.ambarquenta.pages import sheet_pages
from model.games.ambarquenta.play import growth
from model.games.ambarquenta.play.procedures import awarding, improving
from model.games.ambarquenta.play.procedures.improving import Marked, all_marked
from model.games.ambarquenta.rulebook import rules

MARKER_COLUMNS = [
    Column("Marked", 160, stretches=True),
    Column("Mark", 46, CENTRE),
    Column("Now", 70, RIGHT),
    Column("Needs", 56, RIGHT),
    Column("Chance", 62, RIGHT),
]
JOURNAL_COLUMNS = {
    "date": Column("Date", 96, is_quiet=True),
    "entry": Column("Entry", 400, stretches=True, is_quiet=True),
}
SAVING_UP = (
    "Picks are saved up over many sessions. An attribute takes picks of its own class; general picks buy any edge."
)
NO_MARKERS = "Nothing is marked. A hard test offers a marker, or tick one below."


def marker_row(sheet: Sheet, marked: Marked) -> Sequence[Face]:
    standing = sheet.get(*marked.standing)
    return [
        label(marked.name),
        face_of(sheet, *marked.marker),
        Face(f"rank {standing}" if marked.has_ranks else str(standing), tone="faint"),
        Face(str(marked.tn), type=BOLD),
        Face(f"{float(marked.chance):.0%}"),
    ]


def marker_faces(sheet: Sheet) -> Faces:
    return [marker_row(sheet, marked) for marked in sheet.cached(all_marked)]


def markers(composer: Composer) -> QWidget:
    roll_all = Button("Roll all", composer.performing(improving.ROLL_ALL), "die")
    roll_all.setAccessibleName(improving.ROLL_ALL.label)
    composer.followers.append(lambda sheet: roll_all.setEnabled(bool(sheet.cached(all_marked))))
    view = composer.table("Experience markers", MARKER_COLUMNS, marker_faces)
    return composer.titled(
        SectionTitle("Experience markers", "on 2d10", roll_all),
        composer.shown_if(view, lambda sheet: sheet.cached(all_marked)),
        composer.shown_if(theme.aside(NO_MARKERS), lambda sheet: not sheet.cached(all_marked)),
    )


def compose(composer: Composer) -> None:
    to_spend = (*budgets.advancement.values(), growth.rerolls)
    others = (field for field in sheet_pages.ADVANCEMENT.fields_by_column if field not in to_spend)
    award = composer.procedure_link(awarding.AWARD, "Award…")
    buy_off = composer.procedure_link(awarding.BUY_OFF, "Buy off a flaw…")
    composer.add(
        composer.stack(markers(composer), width=440),
        composer.stack(
            composer.form(SectionTitle("To spend", "", award, buy_off), *to_spend), theme.aside(SAVING_UP), width=340
        ),
    )
    composer.add(composer.action_buttons(sheet_pages.IMPROVEMENT.actions))
    composer.add(
        composer.stack(composer.section(sheet_pages.RAISES), width=400),
        composer.stack(composer.section(sheet_pages.MARKERS), width=140),
        composer.stack(composer.form("Renown and training", *others), width=230),
    )
    composer.add(composer.list_of(rules.log, rules.log.label, JOURNAL_COLUMNS))
    former_flaws = composer.section(sheet_pages.FORMER_FLAWS)
    composer.add(composer.shown_if(former_flaws, lambda sheet: sheet.size(ability_prices.former_flaws)))
    composer.add(composer.section(sheet_pages.SKILL_GROWTH))
