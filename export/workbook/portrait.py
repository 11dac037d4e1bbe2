"""Shows the portrait on a tab, in the highest gap that the sections leave at the right."""

import base64
from collections.abc import Sequence
from io import BytesIO

from openpyxl.drawing.image import Image
from PIL.Image import DecompressionBombError

from export.spreadsheets.grid import column_letters
from export.workbook.tab import TabWriter

# The room for the picture: in rows, in characters of column width, and in pixels.
ROWS, CHARACTERS, WIDTH, HEIGHT = 12, 26, 180, 200


def picture_of(portrait: str) -> Image | None:
    """None for one that cannot be read. The hidden tab keeps it all the same."""
    try:
        picture = Image(BytesIO(base64.b64decode(portrait)))
    except (OSError, ValueError, SyntaxError, DecompressionBombError):
        return None
    scale = min(WIDTH / picture.width, HEIGHT / picture.height)
    picture.width = max(round(picture.width * scale), 1)
    picture.height = max(round(picture.height * scale), 1)
    return picture


def show_portrait(tab: TabWriter, portrait: str, rows: range, widths: Sequence[float]) -> int:
    """`rows` and `widths` are those of the page. Where it has no gap, the picture follows it. Gives its new end."""
    picture = picture_of(portrait)
    if picture is None:
        return rows.stop
    left = max((column for column in range(len(widths)) if sum(widths[column:]) >= CHARACTERS), default=0)
    taken = {row for row, cells in tab.cells.rows.items() if any(left <= column < len(widths) for column in cells)}
    # One row stays free above the picture.
    top = next((row for row in rows if taken.isdisjoint(range(row - 1, row + ROWS))), rows.stop)
    tab.worksheet.add_image(picture, f"{column_letters(left)}{top + 1}")
    return max(rows.stop, top + ROWS)
