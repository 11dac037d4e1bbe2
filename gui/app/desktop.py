"""Tells a freedesktop.org desktop about the editor and its files."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from model.engine.refusal import Refusal
from model.files.disk import write_file
from resources import FOLDER


def quoted(argument: str) -> str:
    """As the Exec key of a desktop entry wants it."""
    return '"{}"'.format(re.sub(r'(["`$\\])', r"\\\1", argument).replace("\\", "\\\\").replace("%", "%%"))


def install_desktop_entry() -> int:
    if sys.platform in ("win32", "darwin"):
        print(
            "ambarquenta: desktop entries are for Linux and BSD; here, choose the program under “Open with”",
            file=sys.stderr,
        )
        return 2
    share = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation))
    icons = FOLDER / "icons"
    command = " ".join(map(quoted, (sys.executable, str(FOLDER.parent / "main.py"))))
    files = {
        "applications/ambarquenta.desktop": (icons / "ambarquenta.desktop")
        .read_text("utf-8")
        .replace("Exec=ambarquenta", f"Exec={command}")
        .encode(),
        "mime/packages/ambarquenta.xml": (icons / "ambarquenta.xml").read_bytes(),
        "icons/hicolor/256x256/apps/ambarquenta.png": (icons / "ambarquenta.png").read_bytes(),
    }
    for name, content in files.items():
        try:
            (share / name).parent.mkdir(parents=True, exist_ok=True)
            write_file(share / name, content)
        except (OSError, Refusal) as error:
            print(f"ambarquenta: {share / name}: {error}", file=sys.stderr)
            return 2
        print(share / name)
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, share / folder], check=False, capture_output=True)
    return 0
