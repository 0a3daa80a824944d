"""Two points, four distances, and the ball of each."""

import math

import numpy as np

from core import distance, pairwise
from core.cache import cached
from core.distances.evaluate import paired
from core.geometry.balls import nearest, unit_ball
from ui.lessons.unit_balls.scene import CANDIDATE_NAMES, METRICS, UnitBalls
from ui.lessons.unit_balls.streets import street_stage, tracing_stage
from ui.stage import widgets as w
from ui.stage.distance_picker import P_STOPS
from ui.stage.lesson import Context
from ui.stage.palette import look_of
from ui.stage.text import equals, listed, number, power, t, tex, vector

SIGNS = {"l1": "L1", "l2": "L2", "linf": "L∞", "lp": "Lp"}


def params(scene: UnitBalls, name: str) -> dict[str, float]:
    return {"p": scene.p} if name == "lp" else {}


@cached(megabytes=2)
def ball(metric: str, through: str | None, **params: float) -> w.Shape:
    width, fill = (2.5, 0.1) if params else (1.6, 0)
    outline, look = unit_ball(metric, **params), look_of(metric)
    # A ball through B tells who is nearer than B.
    return w.line(
        outline,
        *look[:2],
        width=width,
        fill=fill,
        closed=True,
        around="A",
        through=through,
        answer=bool(through),
    )


def balls(scene: UnitBalls, shown: list[str]) -> list[w.Shape]:
    if scene.balls == "none":
        return []
    through = "B" if scene.balls == "through" else None
    return [ball(METRICS[name], through, **params(scene, name)) for name in shown]


def paths(scene: UnitBalls, gap: np.ndarray, shown: list[str]) -> list[w.Shape]:
    corner = ("B", "A")
    longest = ["A", corner] if abs(gap[0]) >= abs(gap[1]) else [corner, "B"]
    ways = {
        "linf": w.line(longest, look_of("chebyshev").tone, width=11, opacity=0.3),
        "l1": w.line(["A", corner, "B"], *look_of("manhattan")[:2], width=3),
        "l2": w.line(["A", "B"], look_of("euclidean").tone, width=3),
    }
    shapes = [shape for name, shape in ways.items() if name in shown]
    if gap.all() and {"l1", "linf"} & set(shown):
        below, beside = (0, -np.sign(gap[1])), (0.7 * np.sign(gap[0]), 0)
        shapes += [
            w.label("A", number(abs(gap[0])), towards=corner, offset=below),
            w.label(
                "B",
                number(abs(gap[1])),
                towards=corner,
                offset=beside,
                align="start" if gap[0] > 0 else "end",
            ),
        ]
    if scene.difference:
        shapes += [
            w.line([(0, 0), gap], "muted", width=2.5, arrow=True),
            w.label(gap, f"B − A = {vector(gap)}", "muted", offset=(-0.5, 0.7), align="end"),
        ]
    return shapes


def picture(scene: UnitBalls, gap: np.ndarray, shown: list[str]) -> w.View:
    candidates = [
        w.handle(
            CANDIDATE_NAMES[index], point, f"candidates.{index}", marker="square", remove=("remove", index)
        )
        for index, point in enumerate(scene.candidates)
    ]
    return w.plane(
        "balls",
        t("unit_balls.picture"),
        (-2.6, 2.6, -2.4, 2.4) if scene.balls == "unit" else (-6.6, 8.6, -6.4, 8.4),
        balls(scene, shown) + paths(scene, gap, shown),
        [*candidates, w.handle("A", scene.a, "a", offset=(-0.8, 0.9)), w.handle("B", scene.b, "b")],
        snap=1 if scene.snap else 0,
        add="add",
    )


def who_is_nearest(scene: UnitBalls, shown: list[str]) -> w.View:
    names, points = "B" + CANDIDATE_NAMES, [scene.b, *scene.candidates]
    rows: list[w.Row] = []
    for name in shown:
        metric = METRICS[name]
        found = pairwise([scene.a], points, metric, **params(scene, name))[0]
        winners = nearest(found)
        cells = [
            w.Cell(number(d, 2), look_of(metric).tone, 0, i in winners, f"{name}_{names[i].lower()}")
            for i, d in enumerate(found)
        ]
        rows.append(
            [SIGNS[name], *cells, w.Cell(listed(names[i] for i in winners), readout=f"nearest_{name}")]
        )
    return w.part(
        "table", w.table([t("unit_balls.from_a"), *names[: len(points)], t("unit_balls.nearest")], rows)
    )


def formulas(scene: UnitBalls, gap: np.ndarray, found: dict[str, float]) -> dict[str, str]:
    x, y, p = tex(abs(gap[0])), tex(abs(gap[1])), tex(scene.p)
    squares, powers = ("+".join(power(side, exponent) for side in abs(gap)) for exponent in ("2", p))
    lp = rf"\max({x},{y})" if math.isinf(scene.p) else f"({powers})^{{1/{tex(scene.p, bracket=True)}}}"
    return {
        "l1": rf"L_1={x}+{y}{equals(found['l1'])}",
        "l2": rf"L_2=\sqrt{{{squares}}}{equals(found['l2'])}",
        "linf": rf"L_\infty=\max({x},{y}){equals(found['linf'])}",
        "lp": rf"L_{{p={p}}}={lp}{equals(found['lp'])}",
    }


def detour(scene: UnitBalls, direct: float) -> w.View | None:
    if scene.p >= 1:
        return None
    corner = (scene.b[0], scene.a[1])
    by_corner = sum(distance(end, corner, "minkowski", p=scene.p) for end in (scene.a, scene.b))
    shorter = t("unit_balls.detour", detour=number(by_corner), direct=number(direct))
    return w.note(t("unit_balls.not_metric") + (shorter if by_corner < direct * (1 - 1e-9) else ""), "purple")


def draw(scene: UnitBalls, context: Context) -> w.Stage:
    views = {mode: t(f"unit_balls.mode_{mode}") for mode in ("streets", "trace", "balls")}
    modes = w.choice("mode", scene.mode, t("unit_balls.mode"), views, bare=True)
    if scene.mode != "balls":
        return street_stage(scene, context, modes) if scene.mode == "streets" else tracing_stage(scene, modes)
    gap, shown = np.subtract(scene.b, scene.a), list(filter(context.shows, METRICS))
    found = {
        name: float(paired(scene.a, scene.b, metric, **params(scene, name)))
        for name, metric in METRICS.items()
    }
    numbers = [
        w.readout(name, t(f"unit_balls.{name}"), number(found[name]), look_of(METRICS[name]))
        for name in found
    ]
    sizes = {size: t(f"unit_balls.balls_{size}") for size in ("through", "unit", "none")}
    return w.Stage(
        picture=[picture(scene, gap, shown)],
        side=[
            modes,
            w.readouts(*numbers),
            w.slider("p", scene.p, "p", P_STOPS, tone="purple"),
            w.choice("balls", scene.balls, t("unit_balls.balls"), sizes),
            who_is_nearest(scene, shown) if scene.candidates else w.caption(t("unit_balls.add_hint")),
            detour(scene, found["lp"]),
        ],
        formulas=[formula for name, formula in formulas(scene, gap, found).items() if name in shown],
        options=[
            w.toggle("difference", scene.difference, t("unit_balls.difference")),
            w.toggle("snap", scene.snap, t("app.snap")),
        ],
    )
