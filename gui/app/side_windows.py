"""The windows that stay open beside the main one: the preview and the help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from export.pdf.options import LAYOUTS, PrintOptions
from gui.app.workspace import Workspace
from gui.components import dialogs
from model.engine.sheet import Sheet

if TYPE_CHECKING:
    from gui.app.manual import Glossary, Manual
    from gui.printing.preview import Preview


class SideWindows:
    """Each is imported and made when it is first called for, to keep the start quick."""

    def __init__(self, window: Workspace) -> None:
        self.window = window
        self.preview: Preview | None = None
        self.manual: Manual | None = None
        self.glossary: Glossary | None = None
        window.changed.connect(self.outdate)

    def printed(self, everyone: bool, options: PrintOptions) -> tuple[list[Sheet], PrintOptions]:
        """A party prints whole. Where no character is in view, the first stands in."""
        if self.window.party_view or (self.window.editor and not everyone):
            return self.window.session.printed_sheets(), self.window.session.print_options(options)
        sheets = [session.sheet for session in self.window.sessions]
        return sheets if everyone else sheets[:1], options

    def outdate(self) -> None:
        if self.preview:
            self.preview.outdate()

    def show_preview(self, layout: str = "sheet") -> None:
        from gui.printing.preview import Preview

        self.window.commit()
        self.preview = self.preview or Preview(self.window, self.printed, self.window.commit)
        self.preview.layouts.setCurrentText(LAYOUTS[layout])
        self.preview.outdate()
        self.preview.show()
        self.preview.raise_()

    def topic_in_view(self) -> str:
        editor = self.window.editor
        if self.window.party_view:
            return "parties.md"
        if editor is None:
            is_at_start = self.window.stack.currentWidget() is self.window.start
            return "getting-started.md#the-first-ten-minutes" if is_at_start else "spreadsheets.md#the-review"
        if editor.page.page in editor.game.steps:
            return "making-a-character.md#by-the-book"
        return editor.page.page.manual or "companions.md"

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
        for dialog in filter(None, (self.preview, self.manual, self.glossary)):
            dialog.close()
