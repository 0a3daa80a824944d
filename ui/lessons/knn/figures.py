"""The pictures on the KNN page: the map with its points, and the scores against k."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core import InputError
from core.cache import cached
from core.geometry.balls import unit_ball
from core.geometry.contours import ball_outline
from core.knn.model import Guess, Model, map_size
from core.knn.point_sets import WINDOW
from core.knn.regions import TIED, Size, is_fast
from ui.lessons.knn.scene import CLASS_COUNT, ERASED, Knn
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import CLASSES, Look, Tone, look_of
from ui.stage.text import t

MARKS_APART = 5  # two maps of marks disagree where they differ by more than this

_SHADES = 25
_STRIPED_ROWS = 160
_BORDERED_ROWS = 112
_FEW_POINTS = 30
_LINE = 0.36  # the height of a line of text on the smallest map, in the map's units
_SIDES = ((0, 1.15), (0, -1.15), (-1.4, 0), (1.4, 0))  # where a mark may stand, in lines from its point
_LETTER = (0.8, 0.9)  # where Q's letter stands
_CLASS_COLOURS: list[tuple[Tone, float]] = [
    *((look.tone, 0.2) for look in CLASSES[:CLASS_COUNT]),
    ("muted", 0.4),
]
_MARK_COLOURS: list[tuple[Tone, float]] = [("teal", 0.03 + 0.5 * i / _SHADES) for i in range(_SHADES + 1)]
_CURVES = {"training": Look("muted", "dashed"), "left_out": Look("ink")}

_unit_ball = cached(megabytes=1)(unit_ball)

Curve = dict[int, float]


@dataclass
class Panel:
    """What is known under one distance. Each part can be refused alone, as when Q has no angle."""

    suffix: str  # of the names of its readouts and planes
    name: str  # put before its notes
    model: Model | None = None
    guess: Guess | None = None
    shapes: list[w.Shape] = field(default_factory=list)
    scores: tuple[Curve, Curve] = ({}, {})
    raster: dict[str, Any] | None = None
    disagreement: float | None = None
    problems: list[InputError] = field(default_factory=list)

    @property
    def k(self) -> int:
        return self.model.k if self.model else 1

    @contextmanager
    def trying(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems.append(error)


def may_be_rough(scene: Knn) -> bool:
    """Tell whether less detail would save work. Two maps stay whole: their difference is a readout."""
    try:
        return not scene.compare and not regions.is_known(
            model := scene.model(scene.measure), map_size(model)
        )
    except InputError:
        return False


def panels(scene: Knn, *, rough: bool = False) -> list[Panel]:
    """A `rough` panel has a coarse map, and its scores at one k in place of their curves."""
    found = []
    for suffix, measure in zip(("", "_other"), scene.measures.values(), strict=False):
        found.append(panel := Panel(suffix, t("knn.under", distance=measure.title) if scene.compare else ""))
        with panel.trying():
            panel.model = scene.model(measure)
            panel.scores = panel.model.scores_at_k() if rough else scores(panel.model)
        if model := panel.model:
            with panel.trying():
                panel.guess = model.guess(scene.q)
                panel.shapes = spokes(panel.guess)
                panel.shapes.append(ball(scene, model, panel.guess))
    _add_maps(found, rough)
    return found


def _add_maps(found: list[Panel], rough: bool) -> None:
    models = [panel.model for panel in found if panel.model]
    drawn = []
    for panel, model in zip(found, models, strict=False):
        with panel.trying():
            size = map_size(*models, rough=rough)
            drawn.append((panel, model, model.regions(size) if rough else regions(model, size)))
    differ = None
    if len(drawn) == 2:
        differ = np.abs(drawn[0][2] - drawn[1][2]) > (MARKS_APART + 1e-9 if models[0].regression else 0)
    for panel, model, answers in drawn:
        panel.raster = raster(model, answers, differ)
        panel.disagreement = None if differ is None else float(differ.mean())


def k_stops(count: int) -> list[int]:
    return sorted({*range(1, min(count, 20) + 1), *range(25, count, 5), max(count, 1)})


@cached(megabytes=1, key=lambda model: model.key)
def scores(model: Model) -> tuple[Curve, Curve]:
    return model.scores(sorted({*k_stops(len(model.rows)), model.k}))


@cached(megabytes=6, key=lambda model, size: (model.key, size))
def regions(model: Model, size: Size) -> NDArray[Any]:
    return model.regions(size)


def raster(model: Model, answers: NDArray[Any], hatched: NDArray[np.bool_] | None) -> dict[str, Any]:
    if model.regression:
        low, high = model.labels.min(), model.labels.max()
        cells, colours = np.rint(_SHADES * (answers - low) / ((high - low) or 1)), _MARK_COLOURS
    else:
        cells, colours = np.where(answers == TIED, CLASS_COUNT, answers), _CLASS_COLOURS
        if len(cells) >= _BORDERED_ROWS:  # on a coarse map the borders would be bands
            is_border = np.diff(cells, axis=0, append=cells[-1:]) | np.diff(
                cells, axis=1, append=cells[:, -1:]
            )
            cells[is_border != 0] = len(colours)
    if hatched is not None:
        # A coarse map is enlarged first, so that its stripes are as fine as any other's.
        times = round(_STRIPED_ROWS / len(cells))
        cells, hatched = (part.repeat(times, axis=0).repeat(times, axis=1) for part in (cells, hatched))
        rows, columns = np.nonzero(hatched)
        on_stripe = (rows + columns) % 4 == 0
        cells[rows[on_stripe], columns[on_stripe]] = len(colours)
    return w.raster(cells, [*colours, ("ink", 0.5)], answer=True)


def spokes(guess: Guess) -> list[w.Shape]:
    names = [f"P{index + 1}" for index in guess.near.point]
    return [
        w.segments([["Q", name] for name in names], "ink", width=1.2, opacity=0.5, answer=True),
        w.dots(names, "ink", size=8.5, hollow=True, opacity=0.6, answer=True),
    ]


def ball(scene: Knn, model: Model, guess: Guess) -> w.Shape:
    """The ball round the query that just holds its neighbours."""
    radius, tone, params = guess.near.distance.max(), look_of(model.metric).tone, dict(model.params)
    if is_fast(model.metric, **params):  # a norm, whose balls all have one shape
        return w.line(
            radius * _unit_ball(model.metric, **params), tone, width=2.2, closed=True, around="Q", answer=True
        )
    outline = ball_outline(scene.q, radius, WINDOW, model.metric, **params)
    return w.segments(outline.round(3), tone, width=2.2, answer=True)


def axis_titles(scene: Knn) -> tuple[str, str] | None:
    if scene.data not in ("penguins", "marks"):
        return None
    return t(f"knn.axes.{scene.data}_x"), t(f"knn.axes.{scene.data}_y")


def marks(scene: Knn) -> list[w.Shape]:
    """Write each mark above its point, or on the clearest other side if Q or its letter would cover it."""
    rows = np.array(list(scene.slots.values())).reshape(-1, 3)
    places = rows[:, None, :2] + _LINE * np.array(_SIDES)
    query = scene.q + _LINE * np.array([(0, 0), _LETTER])
    shapes = []
    for index, sides in enumerate(places):
        side = 0
        if np.abs(sides[0] - query).max(axis=1).min() < _LINE:
            others = np.arange(len(rows)) != index
            to_query, to_others = (
                np.abs(sides[:, None] - taken).max(axis=2).min(axis=1, initial=np.inf)
                for taken in (query, np.vstack([rows[others, :2], places[others, 0]]))
            )
            side = int(np.where(to_query < _LINE, to_query - _LINE, to_others).argmax())
        shapes.append(w.label(f"P{index + 1}", f"{rows[index, 2]:.0f}", offset=_SIDES[side]))
    return shapes


def misses(panel: Panel) -> list[w.Shape]:
    """Ring the points that leave-one-out gets wrong."""
    if not panel.model or panel.model.regression or panel.k not in panel.scores[1]:
        return []
    names = [f"P{index + 1}" for index in np.flatnonzero(panel.model.left_out_misses())]
    return [w.dots(names, "red", size=8.5, hollow=True, answer=True)]


def plane(scene: Knn, panel: Panel, context: Context) -> w.View:
    """Draw the map. A step that shows a score and no guess is about all the points, so it leaves Q out."""
    has_query = context.shows("guess") or not (context.shows("training") or context.shows("left_out"))
    rows = list(scene.slots.values())
    shapes = panel.shapes if has_query else misses(panel) if context.shows("left_out") else []
    if scene.regression:
        shapes = shapes + marks(scene)
    points = w.cloud(
        "points",
        [row[:2] for row in rows],
        groups=None if scene.regression else [row[2] for row in rows],
        looks=[Look("teal")] if scene.regression else CLASSES,
        move="move",
        tap="remove" if scene.pen == ERASED else "tap",
        remove="remove",
    )
    titles = axis_titles(scene)
    return w.plane(
        f"map{panel.suffix}",
        t("knn.picture"),
        WINDOW,
        shapes,
        [w.handle("Q", scene.q, "q", marker="diamond", offset=_LETTER)] if has_query else [],
        clouds=[points],
        behind=panel.raster,
        fixed=True,
        add=None if scene.pen < 0 else "add",
        titles=titles if titles and not scene.compare else ("", ""),
    )


def score_chart(panel: Panel) -> w.View | None:
    if (model := panel.model) is None:
        return None
    curves = dict(zip(_CURVES.values(), panel.scores, strict=True))
    count, scale = max(2, len(model.rows)), 1 if model.regression else 100
    # The scale does not follow the scores, so it holds still while a point is dragged.
    if model.regression:
        ticks = [0, 5 * max(1, round(np.ptp(model.labels) / 15))]
    else:
        ticks = [0, 50, 100] if count < _FEW_POINTS else [25, 50, 75, 100]
    low, high = ticks[0] - 0.04 * ticks[-1], 1.04 * ticks[-1]
    shapes = [w.line([(model.k, low), (model.k, high)], "red", width=1.5)]
    for look, curve in curves.items():
        places = np.array([(k, scale * value) for k, value in curve.items()])
        shapes.append(w.line(places, look.tone, look.dash, answer=True))
        if model.k in curve:
            shapes.append(w.dots([(model.k, scale * curve[model.k])], look.tone, answer=True))
    title = t("knn.error_axis" if model.regression else "knn.accuracy_axis")
    return w.chart(
        f"scores{panel.suffix}",
        t("knn.chart"),
        (0.93, 1.07 * count, low, high),
        shapes,
        titles=("k", title),
        x_ticks={k: str(k) for k in (1, 2, 5, 10, 20, 50, 100) if 1.4 * k < count} | {count: str(count)},
        y_ticks={tick: f"{tick:g}" for tick in ticks},
        log_x=True,
    )


def score_readouts(scene: Knn, panel: Panel) -> list[w.View]:
    boxes = []
    for (name, look), curve in zip(_CURVES.items(), panel.scores, strict=True):
        shown, unit = "–", ""
        if panel.k in curve:
            shown = f"{curve[panel.k] * (1 if scene.regression else 100):.1f}"
            unit = t("knn.off") if scene.regression else "%"
        boxes.append(w.readout(name + panel.suffix, t(f"knn.{name}"), shown, look, unit=unit))
    return boxes
