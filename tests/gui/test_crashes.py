"""The editor in a process of its own, which is killed or worked hard."""

import os
import signal
import subprocess
import sys
import time
from random import Random

import pytest

from gui.app import recovery
from model.files import ambar_format
from tests.support.build import ROOT, sample
from tests.support.busy_editor import version


@pytest.mark.skipif(sys.platform != "linux", reason="forks, and redirects the data folder as only Linux allows")
def test_a_kill_at_any_moment_leaves_a_whole_file_and_the_last_edit(application, tmp_path, monkeypatch):
    def number_of(document):
        number = int(document[document.rules.values["player"]])
        assert document == version(gori, number)
        return number

    monkeypatch.setattr(recovery, "data_folder", lambda: tmp_path / "Ambarquenta" / "Ambarquenta")
    gori, path, random, rescues = sample("gori").document, tmp_path / "gori.ambar", Random(8), 0
    with subprocess.Popen(
        [sys.executable, "-m", "tests.support.busy_editor"],
        cwd=ROOT,
        env=os.environ | {"XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as editors:
        for _ in range(100):
            path.write_bytes(ambar_format.dumps(version(gori, 0)))
            print(path, file=editors.stdin, flush=True)
            lines = [editors.stdout.readline()]
            time.sleep(random.uniform(0, 0.08))
            os.kill(int(lines[0].split()[0]), signal.SIGKILL)
            lines += iter(editors.stdout.readline, "dead\n")
            rescued = recovery.Recovery(None).orphans()
            kept = [number_of(ambar_format.loads(path.read_bytes())), *(number_of(copy.document) for copy in rescued)]
            assert max(kept) >= int(lines[-1].split()[1])
            rescues += len(rescued)
            for copy in rescued:
                assert copy.path == path
                copy.file.unlink()
    assert rescues > 20


def test_this_build_of_pyside_keeps_its_references():
    """Some builds drop a reference to None or True on each call, and abort after some thousands."""
    program = """
from PySide6.QtCore import QObject, Signal
class Sender(QObject):
    sent = Signal(object)
sender = Sender()
sender.sent.connect(lambda value: None)
for _ in range(30_000):
    sender.sent.emit(None)
    sender.setObjectName("name")
    sender.blockSignals(False)
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
