"""A picture file as a portrait that travels inside the character."""

import base64
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from model.engine.refusal import Refusal
from model.files.disk import read_file

# Enough for 300 dpi at the size that is printed.
LONGEST_SIDE = 600
MOST_PIXELS = 80_000_000


def in_eight_bits(picture: Image.Image) -> Image.Image:
    """Pillow cuts 16-bit greys off at 255 instead of scaling them."""
    if not picture.mode.startswith("I"):
        return picture
    return picture.convert("I").point(lambda grey: grey / 257).convert("L")


def portrait_from(path: Path) -> str:
    """Scaled down, and without the place and camera data of a photograph."""
    content = read_file(path)
    try:
        with Image.open(BytesIO(content)) as source:
            if source.width * source.height > MOST_PIXELS:
                raise Refusal(f"it has more than {MOST_PIXELS // 10**6} megapixels")
            picture = in_eight_bits(source)
            picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = (ImageOps.exif_transpose(picture) or picture).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise Refusal("it is not a readable picture") from error
    jpeg = BytesIO()
    Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB").save(
        jpeg, "JPEG", quality=85
    )
    return base64.b64encode(jpeg.getvalue()).decode()
