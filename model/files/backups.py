"""Keeps the earlier versions of saved characters in a folder, thinned with age and bounded in size."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from model.files.disk import read_file, real_path, write_file

STAMP = "%Y-%m-%d %H.%M.%S.%f"
# Beside the versions of a file stands its path.
ORIGIN = "origin.txt"
ALWAYS_KEPT = 10
# From each age on, the first version of each hour, day or month stays; these formats name the periods.
PERIODS = ((timedelta(days=30), "%Y-%m"), (timedelta(days=2), "%Y-%m-%d"), (timedelta(), "%Y-%m-%d %H"))
MOST_BYTES = 100_000_000


class Version(NamedTuple):
    kept: datetime
    file: Path
    # The file that it was a version of.
    origin: Path


def versions_in(shelf: Path) -> Iterator[Version]:
    try:
        origin = Path(os.fsdecode((shelf / ORIGIN).read_bytes()))
    except OSError:
        origin = Path("unknown.ambar")
    for file in shelf.glob("*.ambar"):
        try:
            yield Version(datetime.strptime(file.stem, STAMP), file, origin)
        except ValueError:
            continue


def superfluous(versions: Sequence[Version], now: datetime) -> Iterator[Version]:
    """Of one file's versions, the oldest first."""
    periods = set()
    for version in versions[:-ALWAYS_KEPT]:
        age = max(now - version.kept, timedelta())
        period = version.kept.strftime(next(name for start, name in PERIODS if age >= start))
        if period in periods:
            yield version
        periods.add(period)


class Versions:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def all(self) -> list[Version]:
        """The newest first."""
        return sorted((version for shelf in self.folder.glob("*/") for version in versions_in(shelf)), reverse=True)

    def shelf_of(self, path: Path) -> Path:
        return self.folder / hashlib.sha256(os.fsencode(real_path(path))).hexdigest()[:16]

    def has_some_of(self, path: Path) -> bool:
        return any(versions_in(self.shelf_of(path)))

    def has(self, path: Path, content: bytes) -> bool:
        files = (version.file for version in versions_in(self.shelf_of(path)))
        return any(file.stat().st_size == len(content) and file.read_bytes() == content for file in files)

    def keep(self, path: Path, content: bytes, now: datetime) -> None:
        """Raises OSError or Refusal if there is no room for it."""
        shelf = self.shelf_of(path)
        versions = sorted(versions_in(shelf))
        if versions and read_file(versions[-1].file) == content:
            return
        shelf.mkdir(parents=True, exist_ok=True)
        if not versions:
            write_file(shelf / ORIGIN, os.fsencode(real_path(path)))
        # A coarse clock must not give two versions one name.
        stamp = max(now, versions[-1].kept + timedelta(microseconds=1)) if versions else now
        write_file(shelf / f"{stamp.strftime(STAMP)}.ambar", content)
        for version in superfluous(sorted(versions_in(shelf)), now):
            version.file.unlink(missing_ok=True)
        self.keep_within_size()

    def keep_within_size(self) -> None:
        """The oldest go first, but each file's latest version goes only after all others."""
        versions = self.all()
        latest = {version.origin: version for version in reversed(versions)}
        room = MOST_BYTES
        for version in sorted(versions, key=lambda version: latest[version.origin] != version):
            room -= version.file.stat().st_size
            if room < 0:
                version.file.unlink(missing_ok=True)
