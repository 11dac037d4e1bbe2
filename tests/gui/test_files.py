"""No way of saving, closing or opening loses a character."""

import errno
import os
import shutil
from pathlib import Path

import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPointF, QSettings, Qt, QUrl
from PySide6.QtGui import QDropEvent

from gui.app.application import Guard
from gui.app.recovery import Recovery
from model.engine.sheet import Sheet
from model.files import ambar_format
from tests.support.build import ROOT, cell, change, get, make, sample
from tests.support.player import choosing, click, press, saying, settle, write

TYPED = [
    (("basic_strength",), "17", 17),
    (("name",), "Nori", "Nori"),
    (("sex",), "fem", "female"),
    (("height_in",), "4'7\"", 55),
    (("notes",), "Owes Bofur a beer", "Owes Bofur a beer"),
    (("gear", 0, "quantity"), "5", 5),
    (("injuries", 0, "part"), "Elbow", "Elbow"),
]


def stored(path):
    return Sheet(ambar_format.loads(path.read_bytes()))


@pytest.fixture
def file(player, tmp_path):
    """Gori's file, open in the window."""
    path = tmp_path / "gori.ambar"
    path.write_bytes(ambar_format.dumps(change(sample("gori"), notes="").document))
    player.do("Ctrl+O", choosing(path))
    return path


def start_typing(player, where, text):
    if where == ("notes",):
        player.editor.go_to(cell(player.sheet, "notes"))
    else:
        player.select(*where)
    write(text)


@pytest.mark.parametrize(("where", "text", "value"), TYPED)
def test_a_value_still_being_typed_is_saved(player, file, where, text, value):
    start_typing(player, where, text)
    player.do("Ctrl+S")
    assert get(stored(file), *where) == value
    assert not player.window.isWindowModified()


@pytest.mark.parametrize(("where", "text", "value"), TYPED)
def test_a_value_still_being_typed_brings_the_prompt_on_closing(player, file, where, text, value):
    start_typing(player, where, text)
    player.do(player.window.close, saying("not saved", "Cancel"))
    assert player.window.isVisible()
    assert get(player.sheet, *where) == value


def test_undoing_back_to_the_saved_state_needs_no_prompt(player, file):
    player.enter(17, "basic_strength")
    assert player.window.isWindowModified()
    press("Ctrl+Z")
    player.do(player.window.close)
    assert not player.window.isVisible()


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_failed_save_keeps_the_window_the_edit_and_the_old_file(player, file, monkeypatch, call, code):
    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    before = file.read_bytes()
    player.enter(17, "basic_strength")
    with monkeypatch.context() as broken:
        broken.setattr(os, call, fail)
        player.do(player.window.close, saying("not saved", "Save"), saying(os.strerror(code).lower(), "Cancel"))
        assert not player.window.recovery.write()
    assert "cannot be kept for recovery" in player.window.statusBar().currentMessage()
    assert (player.window.isVisible(), player.session.modified) == (True, True)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], before)


def test_a_failed_save_offers_another_place(player, file, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere") / "gori.ambar"
    player.enter(17, "basic_strength")
    shutil.rmtree(file.parent)
    player.do("Ctrl+S", saying("was not saved", "Save As…"), choosing(elsewhere))
    assert get(stored(elsewhere), "basic_strength") == 17


def test_a_file_changed_on_disk_is_noticed_before_it_is_overwritten(player, file):
    file.write_bytes(theirs := ambar_format.dumps(make(name="Theirs").document))
    player.enter(17, "basic_strength")
    player.do("Ctrl+S", saying("changed by another program", "Cancel"))
    assert file.read_bytes() == theirs
    player.do("Ctrl+S", saying("changed by another program", "Overwrite"))
    assert get(stored(file), "basic_strength") == 17


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("cut.ambar", b'{"format": "ambar", "version": 1, "ga', "damaged"),
        ("later.ambar", b'{"format": "ambar", "version": 99, "game": "ambarquenta"}', "newer"),
        ("cut.xlsx", b"PK\x03\x04 and no more", "damaged"),
        ("empty.xlsx", b"", "empty"),
    ],
)
def test_a_bad_file_gets_a_message_and_leaves_the_open_character(gori, tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    gori.do("Ctrl+O", choosing(tmp_path / name), saying(cause))
    assert [session.sheet.document for session in gori.window.sessions] == [sample("gori").document]
    assert (tmp_path / name).read_bytes() == content


def test_a_file_is_opened_from_the_recent_ones_and_by_a_drop(player, file):
    player.do("Ctrl+W")
    player.do(lambda: click(player.window, "Gori, son of Nori"))
    assert player.session.path == file
    player.do("Ctrl+W")
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(file)])
    player.window.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, dragged, Qt.LeftButton, Qt.NoModifier))
    settle()
    assert player.session.path == file


def test_campaign_settings_pass_from_one_character_to_another(player, tmp_path):
    path = tmp_path / "ours.ambar-campaign"
    player.open(make(name="Host", special_damage=True, home_gear=["Lembas"]))
    player.do(lambda: player.window.files.save_campaign(player.session), choosing(path))
    player.open(make(name="Guest"))
    player.do(lambda: player.window.files.load_campaign(player.session), choosing(path))
    assert player.sheet.document == make(name="Guest", special_damage=True, home_gear=["Lembas"]).document


def test_unsaved_work_of_every_character_is_offered_at_the_next_start(player, file, home, qtbot):
    player.enter(17, "basic_strength")
    player.do("Ctrl+N")
    player.enter("Newcomer", "name")
    documents = [session.sheet.document for session in player.window.sessions]
    qtbot.waitUntil(lambda: not player.window.recovery.due)
    player.crash()
    player.start(replies=[saying("Newcomer", "Recover")])
    recovered = {session.path: session for session in player.window.sessions}
    assert [recovered[path].sheet.document for path in (file, None)] == documents
    assert all(session.modified for session in recovered.values())
    player.do(player.window.close, saying("not saved", "Discard All"))
    assert list(home.rglob("*.json")) == []


def test_damaged_settings_recovery_and_recent_files_do_not_stop_the_start(newcomer, home):
    (home / "recovery").mkdir()
    for number, content in enumerate((b"{", b"[]", b'{"document": 7, "path": 1}', b"\xff\x00")):
        (home / "recovery" / f"dead-{number}.json").write_bytes(content)
    (home / "last.xlsx").write_bytes(b"PK\x03\x04")
    for key, value in (("geometry", "wide"), ("folder", 7), ("recent", str(home / "last.xlsx"))):
        QSettings().setValue(key, value)
    newcomer.start(home / "last.xlsx", replies=[saying("damaged")])
    newcomer.do(lambda: click(newcomer.window, "Gori"))
    assert newcomer.sees("health") == "15"


def test_an_unexpected_exception_is_told_and_logged_and_the_work_kept(gori, home):
    gori.enter("Gori the Unsaved", "name")
    error = ZeroDivisionError("by the book")
    gori.do(lambda: Guard(gori.window)(type(error), error, None), saying("a copy is kept for recovery"))
    assert "by the book" in (home / "errors.log").read_text()
    assert ["Gori the Unsaved" in copy.read_text() for copy in home.rglob("*.json")] == [True]


def test_nothing_is_written_beside_the_program(gori, tmp_path):
    def installed():
        files = (file for folder in ("model", "export", "gui", "resources") for file in (ROOT / folder).rglob("*"))
        return {file for file in (*files, *ROOT.iterdir()) if "cache" not in str(file) and file.name[0] != "."}

    before = installed()
    gori.enter(17, "basic_strength")
    assert gori.window.recovery.write()
    gori.save(tmp_path / "gori.ambar")
    gori.do("Ctrl+Shift+E", choosing(tmp_path / "gori.pdf"))
    assert installed() == before


def test_each_save_keeps_the_earlier_version_which_opens_as_a_copy(player, file):
    for strength in (17, 18):
        player.enter(strength, "basic_strength")
        player.do("Ctrl+S")

    def choose_the_oldest(dialog):
        assert dialog.list.topLevelItemCount() == 3
        assert "differs from the character in view in: Basic Strength." in dialog.description.text()
        press("Down")
        click(dialog, "Open as a Copy")

    player.do(player.window.files.open_earlier_version, choose_the_oldest)
    assert (get(player.sheet, "basic_strength"), player.session.path) == (16, None)
    assert get(stored(file), "basic_strength") == 18


def test_the_last_save_outlives_its_file(player, file):
    player.enter(18, "basic_strength")
    player.do("Ctrl+S")
    player.do("Ctrl+W")
    file.write_text("junk")
    player.do(lambda: player.window.files.open(file), saying("Earlier Versions"))
    player.do(player.window.files.open_earlier_version, lambda dialog: click(dialog, "Open as a Copy"))
    assert get(player.sheet, "basic_strength") == 18


def test_a_workbook_that_the_player_has_saved_is_kept_beside_a_new_export(gori, tmp_path):
    def export(*replies):
        gori.do("Ctrl+E", choosing(path), *replies)

    path, replace = tmp_path / "gori.xlsx", saying("exists", "Yes")
    export()
    export(replace)
    assert list(tmp_path.iterdir()) == [path]
    (workbook := openpyxl.load_workbook(path)).create_sheet("Diary")
    workbook.save(path)
    theirs = path.read_bytes()
    export(replace, saying("is kept as gori (before"))
    assert [other.read_bytes() for other in tmp_path.iterdir() if other != path] == [theirs]


def test_loading_the_changes_keeps_unsaved_edits_in_a_tab_of_their_own(player, file):
    player.enter(17, "basic_strength")
    file.write_bytes(ambar_format.dumps(make(name="Theirs").document))
    player.do("Ctrl+O", choosing(file), saying("unsaved edits", "Load the changes"))
    theirs, mine = player.window.sessions
    assert (theirs.sheet.name, get(mine.sheet, "basic_strength"), mine.modified) == ("Theirs", 17, True)


def test_quitting_after_the_file_was_deleted_offers_to_save_it(player, file):
    file.unlink()
    player.do(player.window.close, saying("deleted or moved", "Save"))
    assert stored(file).name == "Gori, son of Nori"


@pytest.mark.parametrize(("where", "text", "value"), TYPED)
def test_a_value_still_being_typed_is_recovered_into_the_one_tab_of_its_file(player, file, qtbot, where, text, value):
    start_typing(player, where, text)
    qtbot.waitUntil(lambda: bool(player.window.recovery.due))
    assert player.window.recovery.write()
    player.crash()
    player.start(file, replies=[saying("unsaved work", "Recover")])
    player.window.commit()
    (session,) = player.window.sessions
    assert session.modified
    assert get(session.sheet, *where) == value


@pytest.mark.parametrize("content", [b"", b"1\nambarquenta\nanother-host\n"])
def test_what_a_lock_file_holds_neither_hides_a_copy_nor_holds_up_the_settings(player, file, home, content):
    player.enter(17, "basic_strength")
    recovery = player.window.recovery
    assert recovery.write()
    player.crash()
    settings_lock = Path(f"{QSettings().fileName()}.lock")
    for lock in (recovery.folder / f"{recovery.owner}.lock", settings_lock):
        lock.write_bytes(content)
    player.start(file, replies=[saying("unsaved work", "Recover")])
    assert (get(player.sheet, "basic_strength"), settings_lock.exists()) == (17, False)


def test_the_work_of_a_running_editor_is_not_offered(player, file):
    player.enter(17, "basic_strength")
    assert player.window.recovery.write()
    assert Recovery(player.window).orphans() == []


def test_the_notice_that_recovery_is_off_goes_when_it_works_again(gori, home):
    (home / "recovery").write_text("in the way")
    gori.enter(17, "basic_strength")
    assert not gori.window.recovery.write()
    assert gori.window.statusBar().currentMessage()
    (home / "recovery").unlink()
    assert gori.window.recovery.write()
    assert not gori.window.statusBar().currentMessage()


def test_save_as_starts_in_the_characters_folder(player, file, home):
    def look(dialog):
        assert Path(dialog.directory().path()) == file.parent
        dialog.reject()

    QSettings().setValue("folder", str(home))
    player.do("Ctrl+Shift+S", look)


def test_a_misspelt_key_is_named_on_opening(player, tmp_path):
    (path := tmp_path / "a.ambar").write_text(
        '{"format": "ambar", "version": 1, "game": "fome", "values": {"nmae": 1}}'
    )
    player.do("Ctrl+O", choosing(path), saying("did you mean “name”"))


def test_a_copy_that_is_saved_over_its_file_takes_the_file_from_the_older_tab(player, file):
    player.enter(18, "basic_strength")
    player.do("Ctrl+S")
    older = player.session
    player.do(player.window.files.open_earlier_version, lambda dialog: click(dialog, "Open as a Copy"))
    player.do("Ctrl+S", choosing(file), saying("exists", "Yes"))
    newest = player.window.files.versions.all()[0]
    assert (older.path, older.modified, player.session.path) == (None, True, file)
    assert get(stored(newest.file), "basic_strength") == get(stored(file), "basic_strength") == 16
