"""The dialog in which an earlier version of a character is chosen, to be opened as a copy."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QDialog, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from gui.components import theme
from gui.components.widgets import OK, dialog_buttons, named, ticking
from gui.session import Session
from model.engine.document import Document
from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.files import ambar_format, parties
from model.files.backups import Version
from model.files.disk import read_file, real_path
from model.games import party
from model.games.game import game_of

LONGEST_LOG_ENTRY = 120
MOST_DIFFERENCES = 8


def described(sheet: Sheet) -> str:
    """Enough to tell one version from the next."""
    figures = ", ".join(f"{field.label} {sheet.text(field)}" for field in game_of(sheet).summary)
    entries = sheet.column(sheet.rules.log["entry"])
    return f"{sheet.name[:80]}: {figures}." + (
        f"\nLast in the log: {entries[-1][:LONGEST_LOG_ENTRY]}" if entries else ""
    )


def described_party(whole: parties.Party) -> str:
    sheet = Sheet(whole.document)
    fight = f", round {sheet[party.fight_round]} of a fight" if sheet[party.fight_round] else ""
    entries = sheet.column(party.dice_log["entry"])
    lines = [
        f"{sheet.name[:80]}: {party.Time.at(sheet[party.clock])}{fight}. Foes: {sheet.size(party.foes)}.",
        *(f"Last in the log: {entry[:LONGEST_LOG_ENTRY]}" for entry in entries[-1:]),
        "Its members open as they are now; each has earlier versions of its own.",
    ]
    return "\n".join(lines)


def differences(one: Document, other: Document) -> list[str]:
    """The labels of the values and lists in which two versions of a character differ."""
    rules = one.rules
    lists = (table for table in rules.tables.values() if table.stored and not table.single)
    labels = [field.label for field in rules.values.inputs if one[field] != other[field]]
    labels += [table.label for table in lists if one.rows(table) != other.rows(table)]
    return labels or (["Adjustments"] if one != other else [])


def compared(version: Document, present: Document) -> str:
    labels = differences(version, present)
    if not labels:
        return "It is the same as the character in view."
    more = f" and {len(labels) - MOST_DIFFERENCES} more" if len(labels) > MOST_DIFFERENCES else ""
    return f"It differs from the character in view in: {', '.join(labels[:MOST_DIFFERENCES])}{more}."


class EarlierVersions(QDialog):
    def __init__(self, parent: QWidget, versions: Sequence[Version], in_view: Session | None) -> None:
        super().__init__(parent)
        path = in_view.path if in_view else None
        self.present = in_view.sheet.document if in_view else None
        self.version: Version | None = None
        self.setWindowTitle("Earlier Versions")
        self.versions = versions
        self.own = [version for version in versions if path and version.origin == real_path(path)]
        self.document: Document | parties.Party | None = None
        self.list = named(QTreeWidget(), "Earlier versions")
        self.list.setHeaderLabels(["Kept on", "File", "Folder"])
        self.list.setRootIsDecorated(False)
        self.list.currentItemChanged.connect(self.describe)
        self.list.itemActivated.connect(self.accept)
        self.of_all_files = ticking(QCheckBox("Show those of all files, deleted ones too"))
        self.of_all_files.setChecked(not self.own)
        self.of_all_files.toggled.connect(self.fill)
        self.description = named(theme.label("", theme.serif(), wrap=True), "This version")
        self.description.setMinimumHeight(self.description.fontMetrics().height() * 6)
        self.buttons = dialog_buttons(self)
        self.buttons.button(OK).setText("Open as a Copy")
        layout = QVBoxLayout(self)
        layout.addWidget(theme.heading("Earlier Versions", theme.TITLE))
        layout.addWidget(theme.aside("Each save is kept, and so is what it replaces. Opening one changes no file."))
        for widget in (self.list, self.of_all_files, self.description, self.buttons):
            layout.addWidget(widget)
        self.resize(56 * theme.em(), 36 * theme.em())
        self.fill()

    @property
    def shown(self) -> Sequence[Version]:
        return self.versions if self.of_all_files.isChecked() else self.own

    def fill(self) -> None:
        self.list.clear()
        for kept, _, origin in self.shown:
            QTreeWidgetItem(self.list, [f"{kept:%Y-%m-%d, %H:%M:%S}", origin.name, str(origin.parent)])
        for column in range(2):
            self.list.setColumnWidth(column, self.list.sizeHintForColumn(column) + 2 * theme.em())
        # The newest version of the character in view is its last save, so the one before is more likely wanted.
        is_last_save = self.shown is self.own and len(self.own) > 1
        self.list.setCurrentIndex(self.list.model().index(1 if is_last_save else 0, 0))
        self.describe()

    def read(self, version: Version) -> str:
        """Gives its description."""
        content = read_file(version.file)
        if parties.is_party(version.file, content):
            self.document = parties.loads(content, version.origin)
            return described_party(self.document)
        self.document = ambar_format.loads(content)
        text = described(Sheet(self.document))
        if self.present and version in self.own and self.present.rules is self.document.rules:
            return f"{compared(self.document, self.present)}\n{text}"
        return text

    def describe(self) -> None:
        row = self.list.currentIndex().row()
        self.document = None
        text = "There is no earlier version yet."
        if 0 <= row < len(self.shown):
            try:
                self.version = self.shown[row]
                text = self.read(self.version)
            except Refusal as refusal:
                text = f"This version cannot be opened: {refusal}."
        self.description.setText(text)
        self.buttons.button(OK).setEnabled(self.document is not None)
