"""Tells the desktop about the editor, so that a double click opens its files."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

from model.engine.refusal import Refusal
from model.files import parties
from model.files.disk import cause, write_file
from resources import FOLDER

ICONS = FOLDER / "icons"
WINDOWS_CLASSES = "HKEY_CURRENT_USER\\Software\\Classes"
FILE_KIND = "Ambarquenta.File"
SHCNE_ASSOCCHANGED = 0x08000000


def command() -> list[str]:
    """What starts the editor without a console."""
    program = Path(sys.executable)
    is_bundle = getattr(sys, "frozen", False)
    if sys.platform == "win32":
        program = program.with_name("Ambarquenta.exe" if is_bundle else "pythonw.exe")
    return [str(program)] if is_bundle else [str(program), str(FOLDER.parent / "main.py")]


def quoted(argument: str) -> str:
    """As the Exec key of a desktop entry wants it."""
    return '"{}"'.format(re.sub(r'(["`$\\])', r"\\\1", argument).replace("\\", "\\\\").replace("%", "%%"))


def register_on_freedesktop() -> list[str]:
    share = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation))
    entry = (ICONS / "ambarquenta.desktop").read_text("utf-8")
    files = {
        "applications/ambarquenta.desktop": entry.replace(
            "Exec=ambarquenta", f"Exec={' '.join(map(quoted, command()))}"
        ).encode(),
        "mime/packages/ambarquenta.xml": (ICONS / "ambarquenta.xml").read_bytes(),
        "icons/hicolor/256x256/apps/ambarquenta.png": (ICONS / "ambarquenta.png").read_bytes(),
    }
    for name, content in files.items():
        try:
            (share / name).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(f"{(share / name).parent} cannot be made: {cause(error)}") from error
        write_file(share / name, content)
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, share / folder], check=False, capture_output=True)
    return [str(share / name) for name in files]


def register_on_windows() -> list[str]:
    """For this user alone, which needs no administrator."""
    classes = QSettings(WINDOWS_CLASSES, QSettings.Format.NativeFormat)
    entries = {
        ".ambar": FILE_KIND,
        parties.SUFFIX: FILE_KIND,
        FILE_KIND: "Ambarquenta character or party",
        f"{FILE_KIND}/DefaultIcon": str(ICONS / "ambarquenta.ico"),
        f"{FILE_KIND}/shell/open/command": " ".join(f'"{part}"' for part in (*command(), "%1")),
    }
    for key, value in entries.items():
        classes.setValue(f"{key}/Default", value)
    classes.sync()
    if classes.status() != QSettings.Status.NoError:
        raise Refusal("the registry cannot be written")
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.shell32.SHChangeNotify(SHCNE_ASSOCCHANGED, 0, None, None)
    return [f"{WINDOWS_CLASSES}\\{key}" for key in entries if "/" not in key]


def register() -> list[str]:
    """Gives the places that were written."""
    if sys.platform == "darwin":
        raise Refusal("on macOS, the bundled program opens its files once it is in Applications")
    return register_on_windows() if sys.platform == "win32" else register_on_freedesktop()


def install_desktop_entry() -> int:
    try:
        print(*register(), sep="\n")
    except Refusal as refusal:
        print(f"ambarquenta: {refusal}", file=sys.stderr)
        return 2
    return 0
