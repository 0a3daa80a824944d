"""The pixel grid to draw on, and still pictures of bitmaps."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from core.bitmaps import Bitmap
from ui.stage.links import from_base64, to_base64
from ui.stage.palette import Tone
from ui.stage.widgets.elements import View, el


def pack(bitmap: Bitmap) -> str:
    """A bitmap as a scene stores it: row by row, eight cells to a byte, in URL-safe Base64."""
    return to_base64(np.packbits(bitmap).tobytes())


def unpack(bits: str, side: int) -> Bitmap:
    cells = np.unpackbits(np.frombuffer(from_base64(bits), dtype=np.uint8), count=side * side)
    return cells.reshape(side, side).view(bool)


def grid(
    name: str,
    bits: str,
    side: int,
    description: str,
    *,
    tone: Tone,
    pen: tuple[str, str] | None = None,
) -> View:
    """Shows the field `name`. A stroke calls the action ``paint(name, cells, inked)``.

    `pen` is the field that holds thick, thin or eraser, and its value.
    """
    tool = pen and {"field": pen[0], "value": pen[1]}
    props = {
        "name": name,
        "bits": bits,
        "side": side,
        "description": description,
        "pen": tool,
    }
    return el("dp-grid", tone, key=name, props=props)


def pixels(layers: Mapping[Tone, Bitmap], description: str, *over: View, hatched: Tone | None = None) -> View:
    """Bitmaps of one size, each in its tone. `hatched` has smaller cells, to differ by more than colour."""
    height, width = next(iter(layers.values())).shape
    paths = [
        el("path", f"pixels {tone}", d=_small_cells(bitmap) if tone == hatched else _runs(bitmap))
        for tone, bitmap in layers.items()
    ]
    return el(
        "svg", "cells", *paths, *over, viewBox=f"0 0 {width} {height}", role="img", aria_label=description
    )


def _runs(bitmap: Bitmap) -> str:
    padded: Any = np.zeros((len(bitmap), bitmap.shape[1] + 2), dtype=bool)
    padded[:, 1:-1] = bitmap
    edges = np.argwhere(padded[:, 1:] != padded[:, :-1]).reshape(-1, 4).tolist()
    return "".join(f"M{start} {y}H{end}v1H{start}z" for y, start, _, end in edges)


def _small_cells(bitmap: Bitmap) -> str:
    return "".join(f"M{x}.15 {y}.15h.7v.7h-.7z" for y, x in np.argwhere(bitmap).tolist())
