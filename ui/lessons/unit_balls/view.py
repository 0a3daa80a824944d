"""Two points, four distances, and the ball of each."""

import math
from functools import lru_cache

import numpy as np

from core import distance, pairwise
from core.distances.evaluate import paired
from core.geometry.balls import nearest, unit_ball
from ui.lessons.unit_balls.scene import CANDIDATE_NAMES, UnitBalls
from ui.stage import widgets as w
from ui.stage.distance_picker import P_STOPS
from ui.stage.lesson import Context
from ui.stage.palette import look_of
from ui.stage.text import equals, listed, number, power, t, tex, vector

METRICS = {"l1": "manhattan", "l2": "euclidean", "linf": "chebyshev", "lp": "minkowski"}
SIGNS = {"l1": "L1", "l2": "L2", "linf": "L∞", "lp": "Lp"}


def params(scene: UnitBalls, name: str) -> dict[str, float]:
    return {"p": scene.p} if name == "lp" else {}


@lru_cache(maxsize=256)
def ball(metric: str, through: str | None, **params: float) -> w.Shape:
    width, fill = (2.5, 0.1) if params else (1.6, 0)
    outline, look = unit_ball(metric, **params), look_of(metric)
    return w.line(outline, *look[:2], width=width, fill=fill, closed=True, around="A", through=through)


def balls(scene: UnitBalls) -> list[w.Shape]:
    if scene.balls == "none":
        return []
    through = "B" if scene.balls == "through" else None
    return [ball(metric, through, **params(scene, name)) for name, metric in METRICS.items()]


def paths(scene: UnitBalls, gap: np.ndarray) -> list[w.Shape]:
    corner = ("B", "A")
    longest = ["A", corner] if abs(gap[0]) >= abs(gap[1]) else [corner, "B"]
    shapes = [
        w.line(longest, look_of("chebyshev").tone, width=11, opacity=0.3),
        w.line(["A", corner, "B"], *look_of("manhattan")[:2], width=3),
        w.line(["A", "B"], look_of("euclidean").tone, width=3),
    ]
    if gap.all():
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


def picture(scene: UnitBalls, gap: np.ndarray) -> w.View:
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
        balls(scene) + paths(scene, gap),
        [*candidates, w.handle("A", scene.a, "a", offset=(-0.8, 0.9)), w.handle("B", scene.b, "b")],
        snap=1 if scene.snap else 0,
        add="add",
    )


def who_is_nearest(scene: UnitBalls) -> w.View:
    names, points = "B" + CANDIDATE_NAMES, [scene.b, *scene.candidates]
    rows: list[w.Row] = []
    for name, metric in METRICS.items():
        found = pairwise([scene.a], points, metric, **params(scene, name))[0]
        winners = nearest(found)
        cells = [w.Cell(number(d, 2), look_of(metric).tone, strong=i in winners) for i, d in enumerate(found)]
        rows.append(
            [SIGNS[name], *cells, w.Cell(listed(names[i] for i in winners), readout=f"nearest_{name}")]
        )
    return w.table([t("unit_balls.from_a"), *names[: len(points)], t("unit_balls.nearest")], rows)


def formulas(scene: UnitBalls, gap: np.ndarray, found: dict[str, float]) -> list[str]:
    x, y, p = tex(abs(gap[0])), tex(abs(gap[1])), tex(scene.p)
    squares, powers = ("+".join(power(side, exponent) for side in abs(gap)) for exponent in ("2", p))
    lp = rf"\max({x},{y})" if math.isinf(scene.p) else f"({powers})^{{1/{tex(scene.p, bracket=True)}}}"
    return [
        rf"L_1={x}+{y}{equals(found['l1'])}",
        rf"L_2=\sqrt{{{squares}}}{equals(found['l2'])}",
        rf"L_\infty=\max({x},{y}){equals(found['linf'])}",
        rf"L_{{p={p}}}={lp}{equals(found['lp'])}",
    ]


def detour(scene: UnitBalls, direct: float) -> w.View | None:
    if scene.p >= 1:
        return None
    corner = (scene.b[0], scene.a[1])
    by_corner = sum(distance(end, corner, "minkowski", p=scene.p) for end in (scene.a, scene.b))
    shorter = t("unit_balls.detour", detour=number(by_corner), direct=number(direct))
    return w.note(t("unit_balls.not_metric") + (shorter if by_corner < direct * (1 - 1e-9) else ""), "purple")


def draw(scene: UnitBalls, context: Context) -> w.Stage:
    gap = np.subtract(scene.b, scene.a)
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
        picture=[picture(scene, gap)],
        side=[
            w.readouts(*numbers),
            w.slider("p", scene.p, "p", P_STOPS, tone="purple"),
            w.choice("balls", scene.balls, t("unit_balls.balls"), sizes),
            w.wrap(
                w.toggle("snap", scene.snap, t("app.snap")),
                w.toggle("difference", scene.difference, t("unit_balls.difference")),
            ),
            who_is_nearest(scene) if scene.candidates else w.caption(t("unit_balls.add_hint")),
            detour(scene, found["lp"]),
        ],
        formulas=formulas(scene, gap, found),
    )
