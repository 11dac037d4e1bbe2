"""What PyInstaller puts into the bundle. Run it through .ci/bundle."""

import re
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

ROOT = Path.cwd()
sys.path.insert(0, str(ROOT))
from model import VERSION  # noqa: E402

ICON = str(ROOT / "resources" / "icons" / ("ambarquenta.ico" if sys.platform == "win32" else "ambarquenta.png"))
# The games, and their pages on screen and on paper, are imported by name.
MODULES = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("model", "export", "gui")
    for file in (ROOT / package).rglob("*.py")
]
DATA = [
    (str(file), str(file.parent.relative_to(ROOT)))
    for folder in ("resources", "docs")
    for file in (ROOT / folder).rglob("*.*")
    if file.suffix not in (".py", ".pyc")
]
# Libraries would take these along if they happened to be installed.
NOT_IMPORTED = [
    "tkinter",
    "lxml",
    "numpy",
    "setuptools",
    "pytest",
    "mypy",
    "readline",
    "PySide6.QtNetwork",
    "PIL._avif",
]
# Parts of Qt that its plug-ins pull in, and that a program of widgets never uses.
UNUSED = re.compile(
    r"Qt6?(Qml|Quick|Pdf|VirtualKeyboard|Network|EglFS)|opengl32sw|[/\\]translations[/\\]|qpdf|virtualkeyboard|qgtk3|qtiff"
    r"|egldeviceintegrations|[/\\]generic[/\\]|q(eglfs|vnc|linuxfb|minimal|vkkhrdisplay|direct2d)|libavif",
    re.IGNORECASE,
)
# Every Linux desktop has its own libraries for fonts, printing and graphics, and ours would clash with its drivers.
# These are the ones that it may lack, or have in another version.
SYSTEM_LIBRARIES = [f"lib{name}*" for name in ("xcb-", "xkbcommon", "ffi", "bz2", "lzma", "crypto", "ssl", "jpeg")]

analysis = Analysis([str(ROOT / "main.py")], [str(ROOT)], datas=DATA, hiddenimports=MODULES, excludes=NOT_IMPORTED)
if sys.platform == "linux":
    analysis.exclude_system_libraries(SYSTEM_LIBRARIES)
binaries, data = (
    [entry for entry in own if not UNUSED.search(entry[0])] for own in (analysis.binaries, analysis.datas)
)
modules = PYZ(analysis.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# On Windows a program has a console or has none, so the commands get one of their own.
programs = [program("Ambarquenta", console=False)]
if sys.platform == "win32":
    programs.append(program("ambarquenta-cli", console=True))
folder = COLLECT(*programs, binaries, data, name="Ambarquenta")

if sys.platform == "darwin":
    kind = {
        "CFBundleTypeName": "Ambarquenta character or party",
        "CFBundleTypeExtensions": ["ambar", "ambar-party"],
        "CFBundleTypeRole": "Editor",
        "LSHandlerRank": "Owner",
    }
    BUNDLE(folder, name="Ambarquenta.app", icon=ICON, version=VERSION, info_plist={"CFBundleDocumentTypes": [kind]})
