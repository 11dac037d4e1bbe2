"""The .ambar file and the safe write."""

import errno
import json
import os
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from model.engine.refusal import Refusal
from model.engine.sheet import Sheet
from model.files import ambar_format, campaigns, disk
from tests.support.build import change, get, make, reopened, sample

GORI = ambar_format.dumps(sample().document)


def edited(**changes):
    return json.dumps({**json.loads(GORI), **changes}).encode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GORI[:900], "damaged or cut short"),
        (b'{"hello": 1}', "not an Ambarquenta character"),
        (edited(version=ambar_format.VERSION + 1), "newer release"),
        (edited(version=0), "no release has written"),
        (edited(game="chess"), "“chess” is not one of"),
        (edited(values={"basic_strength": "mighty"}), "Basic Strength: “mighty” is not a number"),
        (edited(lists={"skills": [{"name": "Act", "ranks": 1000}]}), "Skills, row 1, Ranks"),
        (edited(lists={"gear": [{}] * 2001}), "2,000 rows at most"),
        (b"[" * 100_000, "nested more than 30"),
        (edited(more=json.loads("[" * 40 + "]" * 40)), "nested more than 30"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        ambar_format.loads(content)


def test_entries_that_the_program_does_not_know_are_written_back():
    data = json.loads(GORI) | {"plugin": {"a": [1, 2]}}
    data["values"]["mood"] = "grim"
    data["lists"]["skills"][0]["teacher"] = "Nori"
    data["lists"]["ponies"] = [{"name": "Bill"}]
    assert json.loads(ambar_format.dumps(ambar_format.loads(json.dumps(data).encode()))) == data


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_text_editor_opens(encoding):
    assert ambar_format.loads(GORI.decode().replace("\n", "\r\n").encode(encoding)) == sample().document


def test_only_inputs_are_stored():
    assert json.loads(GORI)["values"].keys() <= {field.key for field in sample().rules.values.inputs}


@pytest.mark.parametrize(
    ("coins", "weight"), [("28269", "0.8"), ("28.269", "0,8"), ("28,269", ".8"), ("28 269", "4/5")]
)
def test_numbers_mean_the_same_in_any_locale(coins, weight):
    sheet = reopened(make(copper_pennies=coins, gear=[{"name": "Rope", "weight_each": weight}]))
    assert [get(sheet, "copper_pennies"), get(sheet, "gear", 0, "weight_each")] == [28269, Fraction(4, 5)]


def test_campaign_settings_carry_options_and_home_made_entries_only():
    source = change(sample(), women_adjusted=True, home_gear=[{"name": "Pipe", "weight": 1}])
    campaign = ambar_format.loads(campaigns.campaign_file(source.document), ambar_format.CAMPAIGN_FORMAT)
    sheet = Sheet(campaigns.with_campaign(sample("grimgar").document, campaign))
    assert [get(sheet, "women_adjusted"), get(sheet, "home_gear", 0, "name"), get(sheet, "home_skills", 0, "name")] == [
        True,
        "Pipe",
        "Bee-keeping",
    ]
    assert b"Gori" not in campaigns.campaign_file(source.document)


@pytest.mark.parametrize("moment", [(Path, "open"), (os, "fsync"), (Path, "replace")], ids=["start", "middle", "end"])
def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch, moment):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    (target := tmp_path / "gori.ambar").write_bytes(GORI)
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="no space left"):
        patch.setattr(*moment, full)
        disk.write_file(target, b"new")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == {target: GORI}


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links and the permissions of Unix")
def test_a_write_keeps_a_link_and_the_files_permissions(tmp_path):
    (target := tmp_path / "Гори 李.ambar").write_bytes(b"old")
    target.chmod(0o600)
    (link := tmp_path / "link.ambar").symlink_to(target)
    disk.write_file(link, GORI)
    assert (link.is_symlink(), target.read_bytes(), target.stat().st_mode & 0o777) == (True, GORI, 0o600)


@pytest.fixture
def held_file(tmp_path, monkeypatch):
    """A file that another program holds for so many attempts to replace it, as Windows reports that."""

    def hold(attempts):
        refusals = iter(range(attempts))

        def replace(draft, target):
            if next(refusals, None) is not None:
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = 32
                raise error
            os.replace(draft, target)  # noqa: PTH105

        monkeypatch.setattr(Path, "replace", replace)
        monkeypatch.setattr(disk.time, "sleep", lambda seconds: None)
        (path := tmp_path / "gori.ambar").write_bytes(b"old")
        return path

    return hold


def test_a_write_waits_for_a_program_that_holds_the_file_for_a_moment(held_file):
    disk.write_file(path := held_file(3), GORI)
    assert path.read_bytes() == GORI


def test_a_file_that_stays_held_is_left_whole_and_the_player_is_told_to_close_it(held_file, tmp_path):
    with pytest.raises(Refusal, match="close it there"):
        disk.write_file(held_file(1000), GORI)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows keeps an open file from being replaced")
def test_windows_reports_an_open_file_as_held(tmp_path):
    with (path := tmp_path / "gori.xlsx").open("wb"), pytest.raises(Refusal, match="close it there"):
        disk.write_file(path, GORI)


@pytest.mark.skipif(sys.platform == "win32", reason="files have no group on Windows")
def test_a_write_keeps_the_group_of_a_shared_file(tmp_path):
    (path := tmp_path / "gori.ambar").write_bytes(b"old")
    groups = {1234} if os.getuid() == 0 else set(os.getgroups()) - {path.stat().st_gid}
    if not groups:
        pytest.skip("the user is in one group only")
    os.chown(path, -1, group := groups.pop())
    disk.write_file(path, GORI)
    assert path.stat().st_gid == group
