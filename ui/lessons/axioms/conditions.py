"""Plain pictures of one condition at a time, and of the two checks. They have no lamps and no contours."""

import math

import numpy as np

from ui.lessons.axioms.figures import grid_step, plane, sides, window_of
from ui.lessons.axioms.scene import NAMES, Axioms
from ui.stage import widgets as w
from ui.stage.palette import Tone
from ui.stage.text import number, t
from ui.stage.widgets.angles import arc

_DECIMALS = 3  # as on the sides of the triangle


def _read(name: str, value: float, tone: Tone) -> w.View:
    return w.readout(name, t(f"axioms.reading.{name}"), number(value, _DECIMALS), tone)


def _draw_pair(scene: Axioms, shapes: list[w.Shape]) -> w.View:
    outward = 0.9 if scene.points[1][0] >= scene.points[0][0] else -0.9
    handles = [
        w.handle("A", scene.points[0], "points.0", offset=(-outward, 0.7)),
        w.handle("B", scene.points[1], "points.1", offset=(outward, 0.7)),
    ]
    snap = grid_step(scene) if scene.snap else 0
    return w.plane("pair", t("axioms.pair"), window_of(scene), shapes, handles, fixed=True, snap=snap)


def draw_heights(scene: Axioms) -> tuple[w.View, list[w.View]]:
    """Set a ruler against a rule that looks only at heights: with their sign, or for identity without."""
    a, b = scene.points[:2]
    name, rise = ("gap", abs(b[1] - a[1])) if scene.mode == "identity" else ("rise", b[1] - a[1])
    corner, length = (b[0], a[1]), math.dist(a, b)
    beside, above = (1.2 if b[0] >= a[0] else -1.2), (1 if b[1] > a[1] else -1)
    shapes = [
        w.line([a, corner], "muted", "dotted", width=1.5),
        w.line([corner, b], "orange", width=3, arrow=name == "rise" and rise != 0),
        w.line(["A", "B"], "blue", width=3),
        w.label(
            "A", number(length, _DECIMALS), "blue", towards="B", offset=(-0.6 * beside, above), answer=True
        ),
        w.label(corner, number(rise), "orange", towards=b, offset=(beside, -0.6), answer=True),
    ]
    return _draw_pair(scene, shapes), [_read("ruler", length, "blue"), _read(name, rise, "orange")]


def draw_hike(scene: Axioms) -> tuple[w.View, list[w.View]]:
    """Draw the way there and the way back side by side, each costing its length plus any climb."""
    a, b = np.array(scene.points[:2])
    length = math.dist(a, b)
    ways: list[tuple[str, Tone, int]] = [("there", "blue", 1), ("back", "orange", -1)]
    shapes, readouts = [], []
    for name, tone, sign in ways:
        step = sign * (b - a)
        cost = length + max(float(step[1]), 0)
        readouts.append(_read(name, cost, tone))
        if length:
            left = np.array([-step[1], step[0]]) / length
            middle = (a + b) / 2 + 0.06 * scene.reach * left
            offset = (1.8 * float(left[0]), float(left[1]))
            shapes += [
                w.line(np.array([middle - 0.45 * step, middle + 0.45 * step]), tone, width=3, arrow=True),
                w.label(tuple(middle.tolist()), number(cost, _DECIMALS), tone, offset=offset, answer=True),
            ]
    return _draw_pair(scene, shapes), readouts


def draw_detour(scene: Axioms) -> tuple[w.View, list[w.View]]:
    """Compare the direct way from A to C with the way through B, under the scene's distance."""
    check = scene.check
    direct, detour = check.table[0, 2], check.table[0, 1] + check.table[1, 2]
    picture = plane(scene, sides(scene, check, "blue", "orange"), None)
    return picture, [_read("direct", direct, "blue"), _read("via", detour, "orange")]


def draw_bounds(scene: Axioms) -> tuple[w.View, list[w.View]]:
    """Draw two known sides, and the ring of places where they leave C free to be."""
    a, b, c = scene.points
    first, second = math.dist(a, b), math.dist(b, c)
    ring = np.add(b, arc(second))
    low, high = np.min([a, *ring], axis=0).tolist(), np.max([a, *ring], axis=0).tolist()
    margin = 0.1 * (first + second) or 1
    along = np.subtract(b, a) * second / (first or 1)
    shapes = [
        w.line(ring, "muted", "dotted", width=1.5),
        w.line([a, b, c], "orange", width=3),
        w.line([a, c], "blue", "dashed"),
        w.dots([a, b, c], size=5),
        w.dots(np.array([b - along, b + along]), "blue", size=6, answer=True),
        w.label(a, number(first), "orange", towards=b, offset=(0, -0.9)),
        w.label(b, number(second), "orange", towards=c, offset=(0.9, 0)),
        w.label(a, "?", "blue", towards=c, offset=(-0.4, 0.9)),
        *map(lambda at, name, up: w.label(at, name, offset=(0, up)), scene.points, NAMES, (-1, -1, 1)),
    ]
    window = (low[0] - margin, high[0] + margin, low[1] - margin, high[1] + margin)
    limits = [_read("least", abs(first - second), "blue"), _read("greatest", first + second, "blue")]
    return w.plane("bounds", t("axioms.bounds"), window, shapes, axes=False), limits


def draw_table(scene: Axioms) -> tuple[w.View, list[w.View]]:
    """List the distances that are given among three places, with a row for each start."""
    rows: list[w.Row] = [
        [t("axioms.from", name=name), *map(str, row)] for name, row in zip(NAMES, scene.given, strict=True)
    ]
    header = ["", *(t("axioms.to", name=name) for name in NAMES)]
    (_, ab, ac), (_, _, bc), _ = scene.given
    ways = [_read("direct", ac, "blue"), _read("via", ab + bc, "orange")]
    return w.el("div", "mileage", w.table(header, rows, answer=False)), ways


PICTURES = {
    "non_negativity": draw_heights,
    "identity": draw_heights,
    "symmetry": draw_hike,
    "triangle": draw_detour,
    "bounds": draw_bounds,
    "table": draw_table,
}
