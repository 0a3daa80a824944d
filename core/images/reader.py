"""The one reader of uploaded pictures, as phones and scanners save them."""

import io
import os
import threading
from pathlib import Path
from typing import IO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from ..bitmaps import Bitmap
from ..errors import InputError, quoted

MAX_MEGABYTES = 25
MAX_JPEG_MEGAPIXELS = 80  # an ordinary JPEG is unpacked at down to an eighth of its width
MAX_MEGAPIXELS = 16  # anything else is unpacked whole
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")

Source = str | os.PathLike[str] | IO[bytes] | bytes
Photo = NDArray[np.uint8]  # rows, columns, RGB

_DIGIT_DETAIL = 1000  # pixels across, at which a ballpoint line still shows
_HEIC_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1")
_unpacking = threading.Lock()  # one picture at a time, so that a class uploading at once fits in memory


def read_picture(source: Source, side: int) -> Image.Image:
    """The picture upright, as 8-bit RGBA, no larger than `side` either way and with no metadata."""
    data = _bytes_of(source)
    try:
        with _unpacking, Image.open(io.BytesIO(data), formats=FORMATS) as stored:
            _check_size(stored)
            scale = min(1, side / max(stored.size))
            stored.draft(None, (max(1, int(stored.width * scale)), max(1, int(stored.height * scale))))
            ImageOps.exif_transpose(stored, in_place=True)
            picture = _reduced(stored, max(1, max(stored.size) // side))
    except InputError:
        raise
    except UnidentifiedImageError:
        raise InputError(
            "pictures.heic" if data[4:].startswith(_HEIC_BRANDS) else "pictures.format"
        ) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise InputError("pictures.huge", jpeg=MAX_JPEG_MEGAPIXELS, other=MAX_MEGAPIXELS) from None
    except Exception as error:  # Pillow's decoders raise many types for a damaged file
        raise InputError("pictures.damaged") from error
    picture.thumbnail((side, side), Image.Resampling.BOX, reducing_gap=None)
    return picture


def read_photo(source: Source, side: int) -> Photo:
    """The middle square of a picture at `side` pixels, on white where it is transparent."""
    picture = read_picture(source, 4 * side)
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    return np.asarray(ImageOps.fit(flat, (side, side), Image.Resampling.LANCZOS))


def read_digit(path_or_file: Source, *, fit: bool = False) -> Bitmap:
    """The whole picture as a 20x20 array, True for ink, whether dark on light or light on dark.

    A picture that is not square keeps its proportions, in the middle of the grid. With `fit`, the digit is
    found and cropped first, so that it fills the grid as MNIST's do however small it was in the picture.
    """
    from .ink import ink_cells

    grey, alpha = read_picture(path_or_file, _DIGIT_DETAIL).convert("LA").split()
    return ink_cells(np.asarray(grey, dtype=np.float32), np.asarray(alpha, dtype=np.float32) / 255, fit)


def _bytes_of(source: Source) -> bytes:
    most = MAX_MEGABYTES * 2**20
    try:
        if isinstance(source, str | os.PathLike):
            with Path(source).open("rb") as file:
                data = file.read(most + 1)
        elif isinstance(source, bytes):
            data = source
        else:
            if source.seekable():
                source.seek(0)
            data = source.read(most + 1)
    except (OSError, ValueError, AttributeError):
        raise InputError("pictures.not_file", value=quoted(source)) from None
    if not isinstance(data, bytes):
        raise InputError("pictures.not_file", value=quoted(source))
    if not data:
        raise InputError("pictures.empty")
    if len(data) > most:
        raise InputError("pictures.too_many_bytes", limit=MAX_MEGABYTES)
    return data


def _check_size(stored: Image.Image) -> None:
    # A progressive JPEG is held whole while it is decoded, however small the result.
    shrinks = stored.format in ("JPEG", "MPO") and not stored.info.get("progressive")
    if stored.width * stored.height > (MAX_JPEG_MEGAPIXELS if shrinks else MAX_MEGAPIXELS) * 10**6:
        limits = {"jpeg": MAX_JPEG_MEGAPIXELS, "other": MAX_MEGAPIXELS}
        raise InputError("pictures.too_many_pixels", width=stored.width, height=stored.height, **limits)


def _reduced(stored: Image.Image, factor: int) -> Image.Image:
    """Converted in strips, so that no second full-size copy is made."""
    result = Image.new("RGBA", (-(-stored.width // factor), -(-stored.height // factor)))
    white = _white_level(stored)
    for top in range(0, stored.height, 64 * factor):
        strip = stored.crop((0, top, stored.width, min(top + 64 * factor, stored.height)))
        result.paste(_as_rgba(strip, white).reduce(factor), (0, top // factor))
    return result


def _white_level(stored: Image.Image) -> float | None:
    """For deep grey, which Pillow would clip at 255 rather than scale."""
    if stored.mode.startswith("I;16"):
        return 65535
    if stored.mode not in ("I", "F"):
        return None
    brightest = np.max(stored.getextrema())
    return next((level for level in (1, 255, 65535) if brightest <= level), float(brightest))


def _as_rgba(strip: Image.Image, white: float | None) -> Image.Image:
    if white is None:
        return strip.convert("RGBA")
    levels = np.nan_to_num(np.asarray(strip, dtype=np.float32))
    grey = (levels / white).clip(0, 1) * 255
    alpha = (levels != strip.info.get("transparency", np.inf)) * 255
    return Image.fromarray(np.dstack([grey, grey, grey, alpha]).round().astype(np.uint8))
