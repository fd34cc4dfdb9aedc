"""A picture file, as pixels."""

import io
import math
import warnings
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from wordbits.errors import InputError

Pixels = NDArray[np.uint8]  # by row, column, and red, green or blue

MOST_PIXELS = 40_000_000
WORKING_PIXELS = 1_500_000  # a larger picture is shrunk by a whole factor
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


class NoPictureError(InputError):
    """The bytes are in no picture format that is read."""


def decode_picture(content: bytes) -> Pixels:
    """The pixels of a picture's file."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(content), formats=_FORMATS)
            area = picture.width * picture.height
            if area <= MOST_PIXELS:
                picture.load()
                with suppress(Exception):  # Pillow raises all kinds on damaged EXIF
                    ImageOps.exif_transpose(picture, in_place=True)
                factor = math.ceil(math.sqrt(area / WORKING_PIXELS))
                return np.asarray(picture.convert("RGB").reduce(factor))
    except Image.DecompressionBombError:
        pass
    except UnidentifiedImageError:
        raise NoPictureError("that is not a PNG, JPEG, WebP, GIF or BMP picture") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError("the picture is damaged or cut short") from None
    raise InputError(f"the picture is past the limit of {MOST_PIXELS // 10**6} megapixels")


def raw_pixels(rgba: bytes, width: int) -> Pixels:
    """As a browser's canvas gives them."""
    if not rgba or len(rgba) % (4 * width):
        raise InputError(f"those are not rows of {width} pixels")
    return np.frombuffer(rgba, dtype=np.uint8).reshape(-1, width, 4)[..., :3]


def luma(pixels: Pixels) -> Pixels:
    """Brightness, which JPEG keeps at full resolution."""
    red, green, blue = (pixels[..., channel].astype(np.uint16) for channel in range(3))
    return np.asarray((77 * red + 150 * green + 29 * blue) >> 8, dtype=np.uint8)
