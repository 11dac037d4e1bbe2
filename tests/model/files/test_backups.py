"""Earlier versions thin out with age, and keep within their room."""

from datetime import datetime, timedelta
from pathlib import Path

from model.files import backups
from model.files.backups import Versions

NOW = datetime(2026, 6, 20, 12, 30)


def test_the_first_version_of_each_hour_day_and_month_stays_beside_the_last_ten(tmp_path):
    shelf = Versions(tmp_path)
    old = [datetime(2026, 3, 1), datetime(2026, 3, 20), datetime(2026, 6, 10, 9), datetime(2026, 6, 10, 20)]
    today = [NOW.replace(minute=minute) for minute in range(15)]
    for time in (*old, *today):
        shelf.keep(Path("gori.ambar"), str(time).encode(), time)
    assert [version.kept for version in reversed(shelf.all())] == [old[0], old[2], today[0], *today[5:]]


def test_past_the_limit_the_oldest_go_but_each_file_keeps_its_latest(tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "MOST_BYTES", 30)
    shelf = Versions(tmp_path)
    for number, name in enumerate(["erland", "gori", "gori", "gori"]):
        shelf.keep(Path(f"{name}.ambar"), b"%10d" % number, NOW + timedelta(seconds=number))
    assert [int(version.file.read_bytes()) for version in shelf.all()] == [3, 2, 0]
