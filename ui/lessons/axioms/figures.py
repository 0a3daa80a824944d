"""The picture on the axioms page: three points over the contours of a distance."""

from typing import Any

import numpy as np

from core.cache import cached
from core.distances.axioms import Check, shortcuts
from core.geometry.contours import contour, field_around
from core.knn.regions import pixel_centres
from ui.lessons.axioms.scene import NAMES, Axioms
from ui.stage import widgets as w
from ui.stage.distance_picker import Measure
from ui.stage.palette import Tone, look_of
from ui.stage.text import number, t

_CELLS = 90
_AREAS = (0.02, 0.08, 0.18, 0.32, 0.5)  # of the picture, inside each faint contour: visible for any distance
_MOST_SEGMENTS = 3000  # a formula that ripples finer than the cells has no readable contours
_PIXELS = (240, 160)

Place = tuple[float, float]


def window_of(scene: Axioms) -> w.Window:
    reach = max(scene.reach, scene.least_reach)
    return -1.5 * reach, 1.5 * reach, -reach, reach


def grid_step(scene: Axioms) -> float:
    return next((step for reach, step in ((1, 0.25), (2, 0.5), (15, 1)) if scene.reach <= reach), 5)


@cached(megabytes=2)
def contours(measure: Measure, centre: Place, radius: float, window: w.Window) -> list[w.Shape]:
    """Faint lines of equal distance from `centre`, and a strong one at `radius`."""
    field = field_around(centre, window, _CELLS, measure.metric, **measure.params)
    levels = np.unique(np.quantile(field.values, _AREAS, method="lower"))
    faint = np.concatenate([contour(field, level) for level in levels])
    tone, decimals = look_of(measure.metric).tone, 3 - int(np.log10(window[1]))
    styles = ((faint, 1, 0.3), (contour(field, radius), 1.8, 0.8))
    return [
        w.segments(lines.round(decimals), tone, width=width, opacity=opacity)
        for lines, width, opacity in styles
        if len(lines) <= _MOST_SEGMENTS
    ]


@cached(megabytes=1)
def shortcut_zone(measure: Measure, start: Place, end: Place, window: w.Window) -> dict[str, Any] | None:
    zone = shortcuts(start, end, pixel_centres(window, _PIXELS), measure.metric, **measure.params)
    return w.raster(zone.astype(np.int8), [("red", 0), ("red", 0.16)], answer=True) if zone.any() else None


def sides(scene: Axioms, check: Check | None, direct: Tone = "ink", detour: Tone = "muted") -> list[w.Shape]:
    shapes = [w.line(["A", "B", "C"], detour, "dashed", width=2.5), w.line(["A", "C"], direct, width=2.5)]
    if check is None:
        return shapes
    points, is_symmetric = np.array(scene.points), check.verdicts["symmetry"].holds
    for start, end, opposite in ((0, 1, 2), (1, 2, 0), (0, 2, 1)):
        along = points[end] - points[start]
        if not along.any():
            continue
        outward = np.array([along[1], -along[0]]) / np.hypot(*along)
        # On a straight line the direct way takes the other side, clear of the two halves.
        if outward @ (points[opposite] - points[start]) > (-1e-9 if opposite == 1 else 1e-9):
            outward = -outward
        text = number(check.table[start, end], 3)
        if not is_symmetric:
            text = f"{NAMES[start]}→{NAMES[end]}: {text}"
        middle = (points[start] + points[end]) / 2
        is_on_ticks = outward[1] < 0 and abs(middle[1]) < 0.05 * window_of(scene)[3]
        is_on_b = opposite == 1 and np.hypot(*(middle - points[1])) < 0.2 * window_of(scene)[3]
        rise = 1.9 if is_on_ticks or is_on_b else 0.9
        offset = (float(outward[0]) * (0.5 + is_on_b + 0.28 * len(text)), float(outward[1]) * rise)
        tone = direct if opposite == 1 or detour == "muted" else detour
        shapes.append(w.label(NAMES[start], text, tone, towards=NAMES[end], offset=offset, answer=True))
    return shapes


def plane(scene: Axioms, shapes: list[w.Shape], zone: dict[str, Any] | None) -> w.View:
    offsets = ((-0.8, -0.9), (0.8, -0.9), (0.8, 0.9))
    handles = [
        w.handle(NAMES[index], scene.points[index], f"points.{index}", offset=offsets[index])
        for index in (0, 2, 1)
    ]
    snap = grid_step(scene) if scene.snap else 0
    return w.plane(
        "triangle", t("axioms.picture"), window_of(scene), shapes, handles, behind=zone, fixed=True, snap=snap
    )
