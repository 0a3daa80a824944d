"""Tells ink from paper in a drawing, a scan or an unevenly lit photo, and reduces it to the digit grid."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from ..bitmaps import SIDE, Bitmap, crop, place

Grey = NDArray[np.floating[Any]]  # 0 to 255

_LEAST_CONTRAST = 16
_PEN_CELLS = 2
_ICON_SIDE = 64  # a picture this small is too coarse to show lighting


def ink_cells(grey: Grey, opacity: Grey, fit: bool = False) -> Bitmap:
    grey = _on_paper(grey, opacity)
    if np.ptp(grey) < _LEAST_CONTRAST:
        return np.zeros((SIDE, SIDE), dtype=bool)
    ink = _ink_of_drawing(grey)
    ink = _ink_of_photo(grey) if ink is None else ink
    return _cells(_digit_in(ink) if fit and ink.any() else ink)


def _digit_in(ink: Bitmap) -> Bitmap:
    """The strokes, cropped. Specks are left out, or one in a corner would keep the digit small."""
    marks, _ = ndimage.label(ink, np.ones((3, 3)))
    sizes = np.bincount(marks.ravel())[1:]
    digit = crop(np.isin(marks, 1 + np.flatnonzero(sizes >= 0.1 * sizes.max())))
    # Hamming distance sees a ballpoint's line as mostly paper, so it is widened to the data's pen.
    growth = max(0, (_PEN_CELLS * max(digit.shape) / SIDE - _stroke_width(digit)) / 2)
    return crop(ndimage.distance_transform_edt(~np.pad(digit, int(growth))) <= growth)


def _stroke_width(ink: Bitmap) -> float:
    outline = sum(np.diff(np.pad(ink, 1), axis=axis).sum() for axis in (0, 1))
    return float(2 * ink.sum() / max(outline, 1))


def _on_paper(grey: Grey, opacity: Grey) -> Grey:
    """Clear parts become paper: more of the sheet if one is visible, or else what shows the strokes best."""
    solid = opacity > opacity.max() / 2
    if not solid.any():
        return np.zeros_like(grey)
    tone = float(np.median(grey[solid]))
    is_sheet = crop(solid).mean() > 0.8 and (solid.mean() > 0.6 or np.ptp(grey[solid]) > 100)
    return opacity * grey + (1 - opacity) * (tone if is_sheet else 255 * (tone < 128))


def _rim(pixels: NDArray[Any]) -> NDArray[Any]:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def _ink_of_drawing(grey: Grey) -> Bitmap | None:
    """In a picture of two tones, the paper is the one along the edge. None if it is no such picture."""
    level = (grey - grey.min()) / np.ptp(grey)
    if max(grey.shape) > _ICON_SIDE and (np.abs(level - 0.5) > 0.4).mean() < 0.97:
        return None
    light = level > 0.5
    ink = light != (_rim(light).mean() >= 0.5)
    # A patch this broad is a shadow, or a sheet on a table.
    is_patch = ink.mean() > 0.6 or ndimage.minimum_filter(ink, max(1, max(grey.shape) // 2)).any()
    return None if is_patch and max(grey.shape) > _ICON_SIDE else ink


def _paper_under(grey: Grey, width: int) -> Grey:
    """Dark marks narrower than `width` painted over. Slopes of light and the edges of shadows stay."""
    margin = width // 2 + 1
    closed = ndimage.grey_closing(np.pad(grey, margin, mode="edge"), size=width | 1, mode="nearest")
    paper: Grey = closed[margin:-margin, margin:-margin]
    return paper


def _roughness_left(grey: Grey) -> float:
    """How much edge remains when dark marks are painted over: less if the ink is what is dark."""
    papers = (_paper_under(grey, max(grey.shape) // parts) for parts in (12, 8, 5, 3))
    return float(sum((np.diff(paper, axis=axis) ** 2).sum() for paper in papers for axis in (0, 1)))


def _is_light_on_dark(grey: Grey) -> bool:
    rim = _rim(grey)
    if grey.max() - rim.max() < _LEAST_CONTRAST < rim.min() - grey.min():
        return False
    return _roughness_left(255 - grey) < _roughness_left(grey)


def _ink_of_photo(grey: Grey) -> Bitmap:
    side = max(grey.shape)
    grey = ndimage.gaussian_filter(grey, side / 1200)
    is_chalk = _is_light_on_dark(grey)
    if is_chalk:
        grey = 255 - grey
    paper = _paper_under(grey, side // 2)
    depth = paper - grey
    edges = ndimage.morphological_gradient(grey, size=max(3, side // 40))
    if edges.max() < 0.3 * depth.max():
        return np.zeros(grey.shape, dtype=bool)  # only soft shadows
    # The narrowest brush that covers the strokes leaves the most shadows alone.
    sharp_depth = np.minimum(depth, edges)
    strokes = sharp_depth >= 0.8 * sharp_depth.max()
    for width in (side // 32, side // 16, side // 8):
        if (_paper_under(grey, width) - grey)[strokes].mean() > 0.8 * sharp_depth[strokes].mean():
            paper = _paper_under(grey, 2 * width)
            break

    depth = paper - grey
    depth -= np.median(depth)
    marks = depth > max(_LEAST_CONTRAST, 8 * float(np.median(np.abs(depth))))
    if not marks.any():
        return marks
    # Marks are fainter in the shade, so they are judged against the light that falls there.
    strength = depth / (_LEAST_CONTRAST + (255 - paper if is_chalk else paper))
    ink: Bitmap = marks & (strength > 0.55 * np.quantile(strength[marks], 0.95))
    return ink


def _cells(ink: Bitmap) -> Bitmap:
    """A cell is inked if about half covered or, where strokes are thinner than cells, half crossed."""
    cell = max(ink.shape) / SIDE
    height, width = (max(1, round(length / cell)) for length in ink.shape)
    covered = Image.fromarray(ink.astype(np.float32)).resize((width, height), Image.Resampling.BOX)
    return place(np.asarray(covered) > 0.45 * min(1, _stroke_width(ink) / cell), SIDE)
