"""Measures the program beside its baselines: python -m tests.benchmarks.speed

Needs a Unix and LibreOffice. This process stays small, since a child's peak memory starts from its parent's.
"""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
RUNS = 7
OLD_SHEETS = (ROOT / "tests" / "data" / "legacy", ROOT.parent / "shared" / "workbooks" / "habits")
FULL_TAB_S = 3
PYTHON, PROGRAM = [sys.executable], [sys.executable, ROOT / "main.py"]
# The event loop runs until the window has been painted, and the process then ends at once.
UNTIL_PAINTED = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
def until_painted(application):
    (window,) = [widget for widget in application.topLevelWidgets() if isinstance(widget, QMainWindow)]
    while not window.windowHandle().isExposed():
        application.processEvents()
    application.processEvents()
    os._exit(0)
QApplication.exec = until_painted
"""
BARE = UNTIL_PAINTED + "application = QApplication([]); window = QMainWindow(); window.show(); application.exec()"
EDITOR = UNTIL_PAINTED + "import main; main.main()"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(command):
    start = time.perf_counter()
    child = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0 or "blank-form" in str(command), command
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def compare(title, ours, baseline, goal):
    """Medians of runs that take turns, after one of each to warm the caches."""
    pairs = [(run(ours), run(baseline)) for _ in range(RUNS + 1)][1:]
    mine, base = (Cost(*map(statistics.median, zip(*side, strict=True))) for side in zip(*pairs, strict=True))
    ratio = mine.seconds / base.seconds
    costs = " | ".join(f"{cost.seconds:.2f} s, {cost.megabytes:.0f} MB" for cost in (mine, base))
    print(f"| {title} | {costs} | {ratio:.2f} | {goal} | {'yes' if ratio <= goal else 'NO'} |", flush=True)


def measure(folder):
    def office(file, suffix):
        profile = f"-env:UserInstallation={(folder / 'office').as_uri()}"
        return ["soffice", profile, "--headless", "--convert-to", suffix, "--outdir", folder / "out", file]

    def convert(*files):
        return [*PROGRAM, "convert", *files[:-1], "--force", "-o", files[-1]]

    gori, workbook, large, pdf = (folder / name for name in ("gori.ambar", "gori.xlsx", "large.ambar", "out.pdf"))
    subprocess.run([*PYTHON, "-m", "tests.benchmarks.edits", folder], cwd=ROOT, check=True)
    for part in ("previews", "procedures", "shopping", "generating", "fighting", "growing"):
        subprocess.run([*PYTHON, "-m", f"tests.benchmarks.{part}"], cwd=ROOT, check=True)
    party, editor = sorted(folder.glob("member*")), [*PYTHON, "-c", EDITOR]
    print("\n| Whole process | Ours | Baseline | Ratio | Goal | Met |\n|---|---|---|---|---|---|")
    compare("Start to Gori painted; a bare window", [*editor, gori], [*PYTHON, "-c", BARE], 3)
    run(convert(gori, workbook))
    compare("Gori to PDF; LibreOffice, his workbook to PDF", convert(gori, pdf), office(workbook, "pdf"), 0.3)
    compare("Gori to .xlsx; LibreOffice re-saving it", convert(gori, workbook), office(workbook, "xlsx"), 0.5)
    for file in sorted(file for old in OLD_SHEETS if old.exists() for file in old.iterdir()):
        if file.suffix not in (".json", ".md"):
            who = ["--character", "Erland"] if file.stem == "party" else []
            theirs = office(file, "xlsx") + ["--infilter=CSV"] * (file.suffix == ".txt")
            compare(f"Import {file.name}; LibreOffice to .xlsx", convert(file, folder / "out.ambar") + who, theirs, 1)
    subprocess.run([*PYTHON, "-m", "tests.benchmarks.full_tabs", folder], cwd=ROOT, check=True)
    for file in sorted(folder.glob("full-*")):
        seconds = statistics.median(run(convert(file, folder / "out.ambar")).seconds for _ in range(RUNS))
        met = "yes" if seconds <= FULL_TAB_S else "NO"
        print(f"| Import with 60,000 cells of {file.stem[5:]} | {seconds:.2f} s | | | {FULL_TAB_S} s | {met} |")
    compare("Ten times the rows, start; Gori", [*editor, large], [*editor, gori], 10)
    compare("Ten times the rows, PDF; Gori", convert(large, pdf), convert(gori, pdf), 10)
    compare("Ten times the rows, .xlsx; Gori", convert(large, folder / "large.xlsx"), convert(gori, workbook), 10)
    compare("Party of 60, start; party of 6", [*editor, *party], [*editor, *party[:6]], 10)
    compare("Party of 60, PDF; party of 6", convert(*party, pdf), convert(*party[:6], pdf), 10)


if __name__ == "__main__":
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n", flush=True)
    with tempfile.TemporaryDirectory() as temporary:
        # An installed program has its bytecode cached.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(XDG_CONFIG_HOME=temporary, XDG_DATA_HOME=temporary, PYTHONPYCACHEPREFIX=temporary)
        measure(Path(temporary))
