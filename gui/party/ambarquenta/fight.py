"""The Fight page: everyone in turn order, the ways to act, and this round's log."""

from collections.abc import Mapping
from functools import partial
from types import MappingProxyType
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu

from gui.components import theme
from gui.components.buttons import Button, link
from gui.components.layout import STRETCH, SectionTitle, column, holding, row
from gui.components.remarks import Remark, Remarks
from gui.components.theme import px
from gui.party.ambarquenta.fighter_list import FighterHeads, FighterList
from gui.party.ambarquenta.fighter_rows import FighterRow, Token, tokens_of
from gui.party.offers import fill, pop_up
from gui.party.page import PartyPage
from gui.party.requests import PartyRequests
from gui.party.session import PartySession
from gui.play.procedure_panel import ProcedurePanel
from gui.session import Session
from model.engine.sheet import Sheet
from model.games import party as party_rules
from model.games.ambarquenta.party import turns
from model.games.ambarquenta.party.glances import everyday_name, glance
from model.games.ambarquenta.party.secret_rolls import SECRET_ROLL
from model.games.ambarquenta.play.procedures import attacking, casting, marking, rounds
from model.games.game import game_of
from model.games.procedures import Ask, Procedure

# In pixels before zooming.
LOG_HEIGHT = 112
LONGEST_NAME = 14
# The key under which a procedure asks for one of the company.
TARGET = "target"
NOTHING_YET = Remark("sentence", "Nothing has happened yet.")


def short_name(sheet: Sheet) -> str:
    name = everyday_name(sheet)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…"


class FightPage(PartyPage):
    advice = (
        "Click a fighter, and the one who acts attacks that target. Click an initiative to give that fighter the "
        "turn, or right-click for everything else.\n\nDashed marks are not yet applied.\n\n"
        "By keys: Enter attacks, Space gives the turn, and the menu key offers the rest."
    )

    def __init__(self, party: PartySession, panel: ProcedurePanel, requests: PartyRequests) -> None:
        super().__init__(party, panel, requests)
        # The sheets that were last put in order, and their ids in that order.
        self.ordered: turns.Fighters = {}
        self.order: list[int] = []
        self.round = theme.label("", theme.serif(theme.TITLE), theme.Role.Link)
        self.next = Button("Next", self.pass_turn, "arrow")
        self.new_round = Button("New round", self.begin_round, "die")
        self.tools = holding(row(self.round, self.next, self.new_round, gap=12))
        self.list = FighterList()
        self.list.aimed_at.connect(self.aim_at)
        self.list.given_turn.connect(self.give_turn)
        self.list.removing.connect(self.remove_foe)
        self.list.token_pressed.connect(self.press)
        self.list.menu_wanted.connect(self.offer_for)
        self.acting_button = Button("Act…", self.offer_actions, "sword")
        self.cast_button = Button("Cast…", self.cast, "spark")
        self.clearing = Button("Remove the fallen", self.remove_fallen)
        self.ending = Button("End the fight", self.end_fight)
        adding = Button("Add foes…", requests.add_foes.emit, "plus")
        secret = Button("Secret roll…", self.roll_secretly, "eye")
        buttons = row(
            self.acting_button,
            self.cast_button,
            adding,
            secret,
            STRETCH,
            self.clearing,
            self.ending,
            gap=8,
            margins=(0, 8, 0, 4),
        )
        self.undo_link = link("Undo", requests.undo.emit)
        self.title = SectionTitle(
            "This round", "", self.undo_link, link("Whole log", partial(requests.turn_to.emit, "log"))
        )
        self.entries = Remarks("This round")
        self.entries.setFixedHeight(px(LOG_HEIGHT))
        parts = (FighterHeads(self.list), self.list, buttons, self.title, self.entries)
        self.setLayout(column(*parts, margins=(20, 2, 20, 4), grows=self.list))

    def take_focus(self) -> None:
        self.list.setFocus()

    @property
    def acting(self) -> Session | None:
        return self.party.fighters.get(self.party.sheet[party_rules.turn])

    def sheets(self) -> turns.Fighters:
        return {number: session.sheet for number, session in self.party.fighters.items()}

    def others_than(self, actor: Session) -> list[Session]:
        """The other side first, so that a target offered by default is no friend."""
        others = (session for session in self.party.fighters.values() if session is not actor)
        return sorted(others, key=lambda own: (own.keeper is actor.keeper, turns.is_fallen(own.sheet)))

    def start(self, procedure: Procedure, actor: Session, answers: Mapping[str, Any] = MappingProxyType({})) -> None:
        self.panel.start(procedure, [actor], self.others_than(actor), self.party, answers)

    def target_ask(self) -> Ask | None:
        return next((ask for ask in self.panel.record.asks if ask.key == TARGET), None) if self.panel.record else None

    def aim_at(self, number: int) -> None:
        """A procedure that is under way and has a target, such as a spell, takes this one instead."""
        target = self.party.fighters[number]
        ask = self.target_ask()
        place = self.panel.company.index(target) if target in self.panel.company else None
        if ask and place is not None and any(option.value == place for option in ask.options):
            self.panel.answer(TARGET, place)
            self.panel.take_focus()
        elif self.acting is None:
            self.give_turn(number)
        elif self.acting is target:
            self.offer_for(number, self.list.visualRect(self.list.currentIndex()).center())
        else:
            self.attack(self.acting, target)

    def attack(self, attacker: Session, target: Session) -> None:
        whom = " a friend" if target.keeper is attacker.keeper else ""
        attack = attacking.ATTACK._replace(label=f"{short_name(attacker.sheet)} attacks{whom}")
        self.start(attack, attacker, {TARGET: self.others_than(attacker).index(target)})

    def cast(self) -> None:
        if self.acting:
            self.start(casting.CAST, self.acting)

    def give_turn(self, number: int) -> None:
        if number != self.party.sheet[party_rules.turn]:
            self.panel.cancel()
            self.party.edit(self.party.sheet.document.with_values({party_rules.turn: number}), "Pass the turn")

    def pass_turn(self) -> None:
        sheets = self.sheets()
        self.give_turn(turns.next_to_act(sheets, turns.in_turn_order(sheets), self.party.sheet[party_rules.turn]))

    def begin_round(self) -> None:
        fighters = self.party.fighters
        self.panel.start(turns.new_round(list(fighters)), list(fighters.values()), (), self.party)

    def end_fight(self) -> None:
        self.panel.start(turns.END_FIGHT, list(self.party.fighters.values()), (), self.party)

    def roll_secretly(self) -> None:
        if members := [session for session in self.party.fighters.values() if not session.keeper]:
            self.panel.start(SECRET_ROLL, members, (), self.party)

    def press(self, number: int, token: Token) -> None:
        assert token.procedure
        self.start(token.procedure, self.party.fighters[number], dict(token.answers))

    def fallen_foes(self) -> list[int]:
        return [number for number, foe in self.party.listed(party_rules.foes).items() if turns.is_fallen(foe.sheet)]

    def remove_fallen(self) -> None:
        self.party.dismiss(self.fallen_foes(), "Remove the fallen")

    def remove_foe(self, number: int) -> None:
        if self.party.fighters[number].keeper:
            self.party.dismiss([number], "Remove a foe")

    def add_procedures(self, menu: QMenu, actor: Session) -> None:
        for title, procedures in game_of(actor.sheet).procedure_groups.items():
            # In a party, a round begins and ends for all at once.
            if offered := [own for own in procedures if own not in (rounds.NEW_ROUND, rounds.END_FIGHT)]:
                fill(menu.addMenu(title), ((f"{own.label}…", partial(self.start, own, actor)) for own in offered))

    def offer_actions(self) -> None:
        if self.acting:
            menu = QMenu(self)
            self.add_procedures(menu, self.acting)
            pop_up(menu, self.acting_button)

    def offer_for(self, number: int, point: QPoint) -> None:
        fighter = self.party.fighters[number]
        menu = QMenu(self)
        if self.acting and self.acting is not fighter:
            attack = partial(self.attack, self.acting, fighter)
            fill(menu, [(f"{self.acting.sheet.name} attacks {fighter.sheet.name}…", attack)])
        if self.acting is not fighter:
            fill(menu, [("Give the turn", partial(self.give_turn, number))])
        for token in tokens_of(fighter.sheet.cached(glance)):
            if token.procedure:
                words = token.chip.text if token.procedure is marking.ROLL_DUE else f"End: {token.chip.text}"
                fill(menu, [(f"{words}…", partial(self.press, number, token))])
        fill(menu, [("Add a condition…", partial(self.start, marking.ADD_CONDITION, fighter))])
        menu.addSeparator()
        self.add_procedures(menu, fighter)
        menu.addSeparator()
        fill(menu, [("Open the sheet", partial(self.requests.open_sheet.emit, fighter))])
        if fighter.keeper:
            fill(menu, [("Remove from the fight", partial(self.remove_foe, number))])
        pop_up(menu, self.list.viewport(), point)

    def refresh(self) -> None:
        fighters = self.party.fighters
        sheets = self.sheets()
        turn = self.party.sheet[party_rules.turn]
        ask = self.target_ask()
        target = self.panel.company[ask.value] if ask and ask.value in range(len(self.panel.company)) else None
        rows = []
        if sheets != self.ordered:
            self.ordered = sheets
            self.order = turns.in_turn_order(sheets)
        for number in self.order:
            own = fighters[number]
            now, after = own.sheet.cached(glance), self.previewed(own).cached(glance)
            rows.append(FighterRow(number, now, after, own.keeper is not None, number == turn, own is target))
        self.list.show_rows(rows)
        self.show_tools(sheets, turns.next_to_act(sheets, self.order, turn))
        self.show_entries()

    def show_tools(self, sheets: turns.Fighters, following: int) -> None:
        fight_round = self.party.sheet[party_rules.fight_round]
        self.round.setText(f"Round {fight_round}" if fight_round else "")
        retitle(self.next, f"Next: {short_name(sheets[following])}" if following else "Next")
        self.next.setEnabled(bool(following))
        self.next.setVisible(bool(fight_round))
        retitle(self.new_round, "New round" if fight_round else "Begin the fight")
        self.new_round.setEnabled(bool(sheets))
        retitle(self.acting_button, f"{short_name(self.acting.sheet)} acts…" if self.acting else "Act…")
        self.acting_button.setEnabled(self.acting is not None)
        self.cast_button.setVisible(bool(self.acting and casting.spell_rows(self.acting.sheet)))
        self.clearing.setVisible(bool(self.fallen_foes()))
        self.ending.setVisible(bool(fight_round))

    def show_entries(self) -> None:
        entries = party_rules.entries_of_the_round(self.party.sheet)
        remarks = [Remark("gain", entry.get("entry", "")) for entry in entries] or [NOTHING_YET]
        if remarks != self.entries.remarks:
            self.entries.show_remarks(remarks)
            self.entries.scrollToTop()
        title = "This round" if self.party.sheet[party_rules.fight_round] else "Lately"
        if title != self.title.title:
            self.title.title = title
            self.title.update()
        retitle(self.undo_link, f"Undo: {self.party.undo.undoText()}")
        self.undo_link.setAccessibleName(self.undo_link.words)
        self.undo_link.setVisible(self.party.undo.canUndo())


def retitle(button: Button, words: str) -> None:
    if words != button.words:
        button.setText(theme.literal(words))
