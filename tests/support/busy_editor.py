"""An editor that edits and saves without end, to be killed. Each line of input names a file and starts one.

Forking after the rules are loaded makes a hundred starts quick.
"""

import os
import sys
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QApplication

from gui.app.application import prepare
from gui.app.window import Window
from model.games.catalogue import DEFAULT
from model.games.game import game_named


def version(document, number):
    """Long, so that writing it takes a while."""
    values = document.rules.values
    return document.with_values({values["player"]: str(number), values["notes"]: f"{number:09}." * 3000})


def say(line):
    """In one write, so that a kill cannot leave half a line."""
    os.write(sys.stdout.fileno(), f"{line}\n".encode())


def work(path):
    prepare(QApplication([]))
    window = Window()
    window.files.open(path)
    session = window.session
    for number in count(1):
        session.edit(version(session.sheet.document, number), "Edit")
        assert window.recovery.write()
        say(f"{os.getpid()} {number}")
        if number % 2 == 0:
            assert window.files.save(session)


if __name__ == "__main__":
    game_named(DEFAULT)
    for line in sys.stdin:
        if not (child := os.fork()):
            work(Path(line.strip()))
        os.waitpid(child, 0)
        say("dead")
