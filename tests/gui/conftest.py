import pytest
from PySide6.QtCore import QSettings

from gui.app import recovery
from gui.app.application import prepare
from gui.components import theme
from tests.support.build import sample
from tests.support.player import Player


@pytest.fixture(scope="session")
def application(qapp):
    prepare(qapp)
    return qapp


@pytest.fixture
def home(application, tmp_path_factory, monkeypatch):
    """Settings and recovery files of the test's own."""
    folder = tmp_path_factory.mktemp("home")
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    monkeypatch.setattr(recovery, "data_folder", lambda: folder)
    return folder


@pytest.fixture
def newcomer(home, application, qtbot):
    """A player who has not started the editor yet."""
    theme.apply_zoom()
    player = Player()
    yield player
    player.watch.stop()
    player.crash()
    theme.choose_scheme("system")


@pytest.fixture
def player(newcomer):
    newcomer.start()
    return newcomer


@pytest.fixture
def gori(player):
    player.open(sample("gori"))
    return player
