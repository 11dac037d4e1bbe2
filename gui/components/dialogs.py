"""Messages, questions and file dialogs. All text is plain, as it may quote a player's."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from gui.components import settings
from model.files.disk import exists, file_stem

CANCEL = "Cancel"
MOST_LINES_SHOWN = 8


def run(dialog: QDialog) -> bool:
    """Whether it was accepted. Its attributes can be read until the caller returns to the event loop."""
    accepted = dialog.exec()
    dialog.deleteLater()
    return bool(accepted)


def ask(
    parent: QWidget | None,
    text: str,
    *answers: str,
    details: str = "",
    icon: QMessageBox.Icon = QMessageBox.Icon.Question,
) -> str:
    """The answer that was chosen. The first is the default, and Escape gives the last."""
    box = QMessageBox(icon, "Ambarquenta", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setDetailedText(details)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.ActionRole) for answer in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    run(box)
    return next(
        (answer for answer, button in zip(answers, buttons, strict=True) if button is box.clickedButton()), answers[-1]
    )


def tell(parent: QWidget | None, text: str, details: str = "") -> None:
    ask(parent, text, "OK", details=details, icon=QMessageBox.Icon.Warning)


def last_folder() -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = map(Path, (str(settings.remembered("folder") or documents), documents))
    return next(filter(exists, folders), Path.home())


def chosen_files(dialog: QFileDialog) -> list[Path]:
    paths = list(map(Path, dialog.selectedFiles())) if run(dialog) else []
    if paths:
        settings.remember("folder", str(paths[0].parent))
    return paths


def chosen_file(dialog: QFileDialog) -> Path | None:
    return next(iter(chosen_files(dialog)), None)


def ask_open_several(parent: QWidget, title: str, kinds: str) -> list[Path]:
    dialog = QFileDialog(parent, title, str(last_folder()), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return chosen_files(dialog)


def ask_open(parent: QWidget, title: str, kinds: str) -> Path | None:
    dialog = QFileDialog(parent, title, str(last_folder()), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return chosen_file(dialog)


def ask_save(parent: QWidget, title: str, name: str, suffix: str, kind: str, beside: Path | None = None) -> Path | None:
    """It starts in the folder of the file `beside`, or else in the last one used."""
    folder = beside.parent if beside and exists(beside.parent) else last_folder()
    dialog = QFileDialog(parent, title, str(folder), f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(file_stem(name) + suffix)
    path = chosen_file(dialog)
    if path is None or path.suffix.lower() == suffix:
        return path
    # The dialog asked about replacing the name as typed, not this one.
    path = path.with_name(path.name + suffix)
    return (
        path if not exists(path) or ask(parent, f"{path.name} exists already.", "Replace", CANCEL) != CANCEL else None
    )


def report(parent: QWidget, opening: str, lines: Sequence[str]) -> None:
    """The first lines are in view, and all are under Show Details."""
    if lines:
        more = [f"{len(lines) - MOST_LINES_SHOWN} more are in the details."] if lines[MOST_LINES_SHOWN:] else []
        tell(parent, "\n\n".join([opening, *lines[:MOST_LINES_SHOWN], *more]), "\n".join(lines) if more else "")
