"""What an output would replace. A PDF or an untouched export can be made again; a player's own work cannot."""

from datetime import date
from itertools import count
from pathlib import Path

from model.engine.refusal import Refusal
from model.files.disk import exists, read_file, write_file


def holds_players_work(path: Path, replacement: bytes) -> bool:
    if path.suffix.lower() == ".pdf" or not exists(path) or not path.is_file() or not path.stat().st_size:
        return False
    try:
        content = read_file(path)
    except Refusal:
        return True
    if path.suffix.lower() == ".xlsx":
        from export.workbook.seal import is_untouched_export

        return not is_untouched_export(content)
    return content != replacement


def keep_beside(path: Path) -> Path:
    """Copies a file to a free name in its folder."""
    for number in count(1):
        mark = f"before {date.today()}" + (f", {number}" if number > 1 else "")
        copy = path.with_name(f"{path.stem} ({mark}){path.suffix}")
        if not exists(copy):
            break
    write_file(copy, read_file(path))
    return copy
