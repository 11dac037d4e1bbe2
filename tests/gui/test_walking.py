"""Random clicks and keys raise nothing. pytest-qt fails a test on any exception in the event loop."""

import pytest
from PySide6.QtGui import QDesktopServices

from tests.support.walker import Walker


@pytest.mark.qt_log_level_fail("CRITICAL")
def test_a_random_walk_over_all_games_and_a_party(player, tmp_path, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: None)
    player.watch.stop()
    walker = Walker(player.window, tmp_path, seed=1)
    walker.open_all_games_and_a_party()
    for session in player.window.sessions + player.window.parties:
        player.window.bring_forward(session)
        walker.walk(50)
    assert len(walker.visited) == 6
