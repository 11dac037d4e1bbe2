"""The example of docs/adding-a-game.md, followed to the letter in a copy of the program."""

import os
import re
import shutil
import subprocess
import sys

from tests.support.build import ROOT

USE_THE_GAME = """
from PySide6.QtWidgets import QApplication
from gui.app.application import prepare
from gui.app.window import Window
from gui.session import Session
from model.engine.fields import Cell
from model.games.game import game_named

prepare(application := QApplication([]))
game = game_named("riddles")
window = Window()
window.add(Session(game.new().with_values({game.rules.values["folk"]: "Goblins"})))
window.show()
application.processEvents()
window.editor.go_to(Cell(game.rules.values["cunning"]))
window.beside.show_glossary()
window.beside.show_manual()
print(window.editor.page.current.currentIndex().data())
"""


def test_the_example_game_opens_in_the_window(tmp_path):
    for folder in ("docs", "export", "gui", "model", "resources"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    catalogue = tmp_path / "model/games/catalogue.py"
    catalogue.write_text(catalogue.read_text("utf-8").replace("TITLES = {", 'TITLES = {"riddles": "Riddles",'), "utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text("utf-8"), re.DOTALL)
    for file, content in (
        ("model/games/riddles/game.py", example),
        ("resources/riddles/folk.csv", "name,cunning:int\nGoblins,3\n"),
    ):
        (tmp_path / file).parent.mkdir()
        (tmp_path / file).write_text(content, "utf-8")
    homes = {name: str(tmp_path) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME")}
    run = subprocess.run(
        [sys.executable, "-c", USE_THE_GAME], cwd=tmp_path, env=os.environ | homes, capture_output=True, text=True
    )
    assert (run.stdout.strip(), "Traceback" in run.stderr) == ("13", False), run.stderr
