"""The layers of the program, and its package."""

import ast
import os
import re
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest

from tests.support.build import ROOT

PACKAGES = ["resources", "model", "export", "gui"]
NETWORK = {"socket", "urllib", "http", "ssl", "requests"}
BARRED = {
    "resources": {"model", "export", "gui", "main", "PySide6", "openpyxl", "reportlab"},
    "model": {"export", "gui", "main", "PySide6", "openpyxl", "reportlab"},
    "export": {"gui", "main", "PySide6"},
    "gui": {"main", "openpyxl", "reportlab"},
}
GAME_PACKAGE = re.compile(r"model\.games\.(ambarquenta|the_one_ring|traits_and_passions|fome|lore)\b")


def imports(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("package", PACKAGES)
def test_imports_run_one_way_and_none_is_for_the_network(package):
    for file in (ROOT / package).rglob("*.py"):
        assert not {name.partition(".")[0] for name in imports(file)} & (BARRED[package] | NETWORK), file


def module_name(file):
    return ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def test_no_modules_import_each_other_in_a_circle():
    """Imports for types alone and those inside a function count too."""
    files = {module_name(file): file for package in PACKAGES for file in (ROOT / package).rglob("*.py")}
    graph = {
        module: {name if name in files else name.rpartition(".")[0] for name in imports(file)} & files.keys()
        for module, file in files.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(files)


def test_the_engine_knows_no_game_and_no_file():
    for file in (ROOT / "model" / "engine").glob("*.py"):
        assert [name for name in imports(file) if name.startswith(("model.games", "model.files"))] == [], file


def test_the_order_of_the_rules_does_not_depend_on_what_is_imported_first():
    def field_names(first):
        program = f"import {first}; from model.games.ambarquenta.game import GAME; print(GAME.rules.fields)"
        return subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True, capture_output=True).stdout

    assert field_names("model") == field_names("model.games.ambarquenta.play.growth")


def test_only_a_games_own_modules_import_it():
    for file in (file for package in PACKAGES for file in (ROOT / package).rglob("*.py")):
        for game in filter(None, map(GAME_PACKAGE.match, imports(file))):
            assert game[1] in str(file.relative_to(ROOT))


def test_the_wheel_holds_all_that_it_takes_to_print_a_sample(tmp_path):
    source, installed = tmp_path / "source", tmp_path / "installed"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build"))
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "--target", installed, source], check=True, capture_output=True)
    for file in (source / "resources").rglob("*.*"):
        assert (installed / file.relative_to(source)).exists()
    command = [next((installed / "bin").glob("ambarquenta*")), "new", "--sample", "gori", "-o", "gori.pdf"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(installed)}, check=True)
    assert (tmp_path / "gori.pdf").read_bytes().startswith(b"%PDF")
