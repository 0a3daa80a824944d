"""The pictures of the scaling page: the table as one would plot it, and as the distance sees it."""

import numpy as np

from core.geometry.balls import unit_ball
from core.geometry.scalers import scaled
from core.inputs import Floats
from core.knn.unit_effects import Predictions
from ui.lessons.scaling.scene import Scaling
from ui.stage import widgets as w
from ui.stage.palette import CLASSES
from ui.stage.text import number, t

_LENGTHS = {0.001: "m", 0.1: "cm", 1: "mm", 1000: "µm"}
_MASSES = {0.001: "kg", 1: "g", 1000: "mg"}


def units_of(scene: Scaling, column: int) -> dict[float, str]:
    """Named units, by the factor that leads to each. The wine table does not record its units."""
    return {"mm": _LENGTHS, "g": _MASSES}.get(scene.data.features[column].rpartition("_")[2], {})


def _title(scene: Scaling, column: int, factor: float) -> str:
    name, units = scene.name_of(column), units_of(scene, column)
    if factor in units:
        return f"{name} ({units[factor]})"
    return name + (f" ({units[1]})" if units else "") + (f" × {number(factor)}" if factor != 1 else "")


def _ticks(low: float, high: float, factor: float) -> dict[float, str]:
    power = 10 ** np.floor(np.log10((high - low) / 6))
    step = next(power * size for size in (1, 2, 5, 10) if (high - low) / (power * size) <= 6)
    return {
        float(value): f"{value * factor:.5g}" for value in np.arange(np.ceil(low / step) * step, high, step)
    }


def _classes(scene: Scaling, points: Floats, size: float) -> list[w.Shape]:
    looks = enumerate(CLASSES[: len(scene.data.classes)])
    return [
        w.dots(points[scene.data.labels == label], look.tone, look.marker, size=size) for label, look in looks
    ]


def _mark_scale(scene: Scaling, values: Floats, left: float, right: float) -> list[w.Shape]:
    """Draw the two levels of the upward feature that the scaling turns into 0 and 1."""
    if scene.scaling == "raw":
        return []
    is_z = scene.scaling == "zscore"
    zero, one = (values.mean(), values.mean() + values.std()) if is_z else (values.min(), values.max())
    x = left + 0.04 * (right - left)
    return [
        w.line([(left, zero), (right, zero)], "gold", "dashed"),
        w.line([(left, one), (right, one)], "teal", "dashed"),
        w.line([(x, zero), (x, one)], "teal", width=3, arrow=True),
        w.label((right, zero), "μ → 0" if is_z else "min → 0", "gold", offset=(-0.3, 0.7), align="end"),
        w.label(
            (x, one),
            "μ + σ → 1" if is_z else "max → 1",
            "teal",
            offset=(0.4, 0.7 if is_z else -0.7),
            align="start",
        ),
    ]


def on_ruler(scaling: str, mass: int, zero: int, divisor: int) -> w.View:
    """Draw a check's givens on a line of masses, with no scale from which to read the answer."""
    ends = [mass, zero - divisor * (scaling == "zscore"), zero + divisor]
    x, start, end = 10 * (np.array([mass, zero, zero + divisor]) - min(ends)) / np.ptp(ends)
    shapes = [
        w.line([(-1, 0), (11, 0)], "muted", arrow=True),
        w.line([(start, 0), (end, 0)], "teal", width=5),
        w.line([(start, -0.3), (start, 0.3)], "gold", width=3),
        w.line([(end, -0.3), (end, 0.3)], "teal", width=3),
        w.line([(x, 0), (x, 1.5)], "purple", "dotted"),
        w.dots([(x, 0)], "purple", size=6),
        w.label((x, 1.5), f"x = {mass}", "purple", offset=(0, 0.7)),
    ]
    if scaling == "zscore":
        shapes += [
            w.label((start, -0.3), f"μ = {zero}", "gold", offset=(0, -0.9)),
            w.label(((start + end) / 2, -0.3), f"σ = {divisor}", "teal", offset=(0, -2.1)),
        ]
    else:
        shapes += [
            w.label((start, -0.3), f"min = {zero}", "gold", offset=(0, -0.9)),
            w.label((end, -0.3), f"max = {zero + divisor}", "teal", offset=(0, -0.9)),
        ]
    return w.plane("ruler", t("scaling.ruler"), (-2.2, 12.2, -3, 3), shapes, axes=False, fixed=True)


def as_plotted(scene: Scaling, predictions: Predictions, radii: Floats | None) -> w.View:
    """The points hold still; a new unit changes only the numbers on the axis, and who is nearest."""
    points = scene.data.X[:, scene.columns[:2]]
    margin = 0.06 * np.ptp(points, axis=0)
    (left, bottom), (right, top) = points.min(axis=0) - margin, points.max(axis=0) + margin
    own = [(scene.row, other) for other in predictions.nearest_to(scene.row)]
    shapes = [
        w.segments(points[predictions.links], opacity=0.55, answer=True),
        *_classes(scene, points, 3),
        w.dots(points[~predictions.is_right], "red", size=6, hollow=True, opacity=0.75, answer=True),
        w.segments(points[np.array(own)], "purple", width=3.5, answer=True),
        *_mark_scale(scene, points[:, 1], left, right),
    ]
    if radii is not None:
        ball = points[scene.row] + unit_ball("euclidean") * radii
        shapes.append(w.line(ball, "purple", width=1.5, fill=0.12, closed=True, answer=True))
    return w.chart(
        "plotted",
        t("scaling.plotted"),
        (left, right, bottom, top),
        shapes,
        [w.handle("Q", points[scene.row], move=("point_at",), stops="dots", tone="purple", hollow=True)],
        titles=(_title(scene, scene.against, 1), _title(scene, scene.feature, scene.factor)),
        x_ticks=_ticks(left, right, 1),
        y_ticks=_ticks(bottom, top, scene.factor),
    )


def as_measured(scene: Scaling) -> w.View:
    """The same two features with one scale for both, in a box marked with its sides."""
    points = scaled(scene.values[:, :2], scene.scaling)
    sides = np.ptp(points, axis=0)
    points = (points - points.min(axis=0) - sides / 2) / sides.max()
    x, y = sides / sides.max() / 2
    across, up = (number(float(f"{side:.4g}")) for side in sides)
    shapes = [
        w.line([(-x, -y), (x, -y), (x, y), (-x, y)], "muted", "dotted", width=1, closed=True),
        *_classes(scene, points, 2.4),
        w.dots([points[scene.row]], "purple", size=8, hollow=True),
        w.label((0, -y), f"↔ {across}", offset=(0, -1)),
        w.label((0, y), f"↕ {up}", offset=(0, 1)),
    ]
    return w.plane("measured", t("scaling.measured"), (-0.56, 0.56, -0.66, 0.66), shapes, axes=False)
