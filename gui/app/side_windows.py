"""The windows that stay open beside the main one: the preview, the party and the help."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gui.app.workspace import Workspace
from gui.components import dialogs
from gui.components.widgets import timer
from model.engine.sheet import Sheet

if TYPE_CHECKING:
    from gui.app.manual import Glossary, Manual
    from gui.play.party import Party
    from gui.printing.preview import Preview

PARTY_PAUSE_MS = 200


class SideWindows:
    """Each is imported and made when it is first called for, to keep the start quick."""

    def __init__(self, window: Workspace) -> None:
        self.window = window
        self.preview: Preview | None = None
        self.party: Party | None = None
        self.manual: Manual | None = None
        self.glossary: Glossary | None = None
        self.party_pause = timer(window, PARTY_PAUSE_MS, self.refresh_party)
        window.changed.connect(self.outdate)

    def sheets(self, everyone: bool) -> list[Sheet]:
        """Where no character is in view, the first stands in."""
        sheets = [session.sheet for session in self.window.sessions]
        return sheets if everyone else [self.window.session.sheet] if self.window.editor else sheets[:1]

    def outdate(self) -> None:
        if self.preview:
            self.preview.outdate()
        if self.party and self.party.isVisible():
            self.party_pause.start()

    def show_preview(self, layout: str = "sheet") -> None:
        from export.pdf.options import LAYOUTS
        from gui.printing.preview import Preview

        self.window.commit()
        self.preview = self.preview or Preview(self.window, self.sheets, self.window.commit)
        self.preview.layouts.setCurrentText(LAYOUTS[layout])
        self.preview.outdate()
        self.preview.show()
        self.preview.raise_()

    def show_party(self) -> None:
        from gui.play.party import Party

        if self.party is None:
            self.party = Party(self.window)
            self.party.printing.connect(partial(self.show_preview, "party"))
        self.refresh_party()
        self.party.show()
        self.party.raise_()

    def refresh_party(self) -> None:
        if self.party:
            self.party.show_sheets(self.sheets(everyone=True))

    def topic_in_view(self) -> str:
        editor = self.window.editor
        if editor is None:
            is_at_start = self.window.stack.currentWidget() is self.window.start
            return "the-sheet.md" if is_at_start else "spreadsheets.md#the-review"
        if editor.page.page in editor.game.steps:
            return "making-a-character.md#by-the-book"
        return editor.page.page.manual or f"companions.md#{editor.game.id}"

    def show_manual(self) -> None:
        from gui.app.manual import Manual

        self.manual = self.manual or Manual(self.window)
        self.manual.turn_to(self.topic_in_view())

    def show_glossary(self) -> None:
        from gui.app.manual import Glossary

        if self.glossary:
            self.glossary.deleteLater()
        self.glossary = Glossary(
            self.window, self.window.editor.game.id if self.window.editor else self.window.start.game
        )
        self.glossary.show()

    def show_about(self) -> None:
        from gui.app.about import About

        dialogs.run(About(self.window))

    def close(self) -> None:
        for dialog in filter(None, (self.preview, self.party, self.manual, self.glossary)):
            dialog.close()
