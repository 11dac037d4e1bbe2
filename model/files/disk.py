"""Reading and writing whole files. A write never leaves half a file."""

import os
import re
import shutil
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from model.engine.refusal import Refusal

LARGEST_FILE = 30_000_000
# Refused on every system, since players pass their files around.
RESERVED = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\..*)?", re.IGNORECASE)
# Windows gives these errors while another program has the file open: a virus scanner for a moment, Excel for long.
HELD_ERRORS = (5, 32)
RETRY_PAUSES = (0.05, 0.1, 0.15, 0.3, 0.4)


def is_held(error: OSError) -> bool:
    return getattr(error, "winerror", None) in HELD_ERRORS


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def exists(path: Path) -> bool:
    """Unlike Path.exists, it does not raise on a forbidden folder or an over-long name."""
    try:
        return path.exists()
    except OSError:
        return False


def real_path(path: Path) -> Path:
    """With its links followed. Windows cannot follow the name of a device, which then stays as it is."""
    try:
        return Path(os.path.realpath(path))
    except OSError:
        return path


def is_plain_file(path: Path) -> bool:
    """A pipe or a device is none: it can be read only once, and may keep its reader waiting for ever."""
    return exists(path) and path.is_file()


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(f"it cannot be read: {cause(error)}") from error
    if len(content) > LARGEST_FILE:
        raise Refusal(f"it is larger than {LARGEST_FILE // 10**6} MB")
    if not content:
        raise Refusal("the file is empty")
    return content


def is_writable(path: Path) -> bool:
    """As far as can be told without trying."""
    target = real_path(path)
    return os.access(target.parent, os.W_OK) and (not exists(target) or os.access(target, os.W_OK))


def take_over_access(target: Path, draft: Path) -> None:
    """So that those who share the file through its group still can."""
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(draft, -1, target.stat().st_gid)
    shutil.copymode(target, draft)


def put_in_place(draft: Path, target: Path) -> None:
    for pause in (*RETRY_PAUSES, None):
        try:
            draft.replace(target)
        except OSError as error:
            if not is_held(error) or target.is_dir():
                raise
            if pause is None:
                raise Refusal("another program has it open; close it there, then try again") from error
            time.sleep(pause)
        else:
            return


def write_file(path: Path, content: bytes) -> None:
    """Writes beside the target, syncs, then replaces it."""
    # Resolving keeps a symbolic link a link.
    target = real_path(path)
    draft = target.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        if RESERVED.fullmatch(target.name) and not target.is_file():
            raise Refusal("it cannot be written: Windows reserves that name for a device, so choose another")
        if target.exists() and not os.access(target, os.W_OK):
            raise Refusal("it cannot be written: the file is read-only")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                take_over_access(target, draft)
            put_in_place(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"it cannot be written: {cause(error)}") from error


def file_stem(name: str) -> str:
    """A name that every system takes for a file."""
    stem = "".join(letter for letter in name if letter not in '<>:"/\\|?*' and letter.isprintable())[:60].strip(" .")
    return f"_{stem}" if RESERVED.fullmatch(stem) else stem or "Character"


def free_path(folder: Path, name: str, suffix: str) -> Path:
    """Named after `name`, with a number if that is taken."""
    paths = (folder / f"{file_stem(name)}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
