"""A bird and a taxi on a grid of streets, and the points that are equally far from A."""

import math
from itertools import pairwise, product

import numpy as np

from core import distance
from core.geometry.balls import unit_ball
from ui.lessons.unit_balls.scene import CITY, METRICS, RADIUS, UnitBalls, crossing_near
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import Tone, look_of
from ui.stage.text import equals, number, power, t, vector

TAXI, BIRD = look_of("manhattan"), look_of("euclidean")

_PARKS = {(5, 1), (5, 2), (-1, 4), (0, 4), (6, 5)}
_RULERS = ("l1", "l2", "linf")
_KERB = 0.12


def _blocks(corners: list[tuple[int, int]], tone: Tone, fill: float) -> w.Shape:
    """One outline for them all: the way to each block and back encloses nothing."""
    near, far = _KERB, 1 - _KERB
    block = np.array([(near, near), (far, near), (far, far), (near, far), (near, near)])
    points = np.vstack([np.vstack([block + corner, CITY[0]]) for corner in corners])
    return w.line(points, tone, width=0, fill=fill)


(_LEFT, _BOTTOM), (_RIGHT, _TOP) = CITY
_HOUSES = sorted(set(product(range(_LEFT - 1, _RIGHT + 1), range(_BOTTOM - 1, _TOP + 1))) - _PARKS)
_MAP = [_blocks(_HOUSES, "muted", 0.16), _blocks(sorted(_PARKS), "green", 0.25)]
_WINDOW = (_LEFT - 0.55, _RIGHT + 0.55, _BOTTOM - 0.55, _TOP + 0.55)


def street_stage(scene: UnitBalls, context: Context, modes: w.View) -> w.Stage:
    a, b, taxi = map(crossing_near, (scene.a, scene.b, scene.taxi))
    legs = [abs(x1 - x0) + abs(y1 - y0) for (x0, y0), (x1, y1) in pairwise(scene.corners)]
    flown, shortest, (across, up) = distance(a, b), distance(a, b, "manhattan"), np.abs(np.subtract(a, b))
    shapes, formulas = list(_MAP), []
    handles = [
        w.handle(name, at, name.lower(), label=f"{name} {vector(at)}", offset=offset)
        for name, at, offset in (("A", a, (-0.7, -1.1)), ("B", b, (0.7, 1.1)))
    ]
    if context.shows("l2"):
        shapes += [
            w.line([a, b], BIRD.tone, width=3),
            w.dots([np.add(a, b) / 2 + (-0.25, 0.3)], BIRD.tone, "bird", size=9),
        ]
        formulas.append(rf"L_2=\sqrt{{{power(across)}+{power(up)}}}{equals(flown)}")
    if not context.shows("l1"):
        corner = (b[0], a[1])
        shapes += [
            w.line([a, corner, b], TAXI.tone, "dashed", width=2, answer=True),
            w.label(np.add(a, corner) / 2, number(across), TAXI.tone, offset=(0, -1), answer=True),
            w.label(np.add(corner, b) / 2, number(up), TAXI.tone, offset=(1, 0), answer=True),
        ]
    else:
        shapes.append(w.line(scene.corners, TAXI.tone, width=5, opacity=0.85))
        handles.append(w.handle("taxi", taxi, move=("steer",), label="", tone=TAXI.tone, marker="taxi"))
        formulas.append(rf"\text{{{t('unit_balls.route')}}}={'+'.join(map(str, legs))}={sum(legs)}")
    plane = w.plane("streets", t("unit_balls.city"), _WINDOW, shapes, handles, fixed=True, snap=1, axes=False)
    detour = t("unit_balls.long_way", extra=number(sum(legs) - shortest), l1=number(shortest))
    return w.Stage(
        picture=[plane],
        side=[
            modes,
            w.readouts(
                w.readout("l2", t("unit_balls.bird"), number(flown), BIRD.tone),
                w.readout("l1", t("unit_balls.taxi"), number(shortest), TAXI.tone),
                w.readout("route", t("unit_balls.this_route"), str(sum(legs)), TAXI.tone),
                w.readout("turns", t("unit_balls.turns"), str(len(legs) - 1)),
            ),
            w.note(detour, TAXI.tone) if sum(legs) > shortest else None,
        ],
        formulas=formulas,
    )


def tracing_stage(scene: UnitBalls, modes: w.View) -> w.Stage:
    metric, hits = METRICS[scene.ruler], scene.hits
    look, misses = look_of(metric), [mark for mark in scene.marks if mark not in hits]
    way = [scene.a, ("pen", scene.a[1]), "pen"] if scene.ruler == "l1" else [scene.a, "pen"]
    outline = scene.a + RADIUS * unit_ball(metric)
    shapes = [
        w.line(outline, look.tone, width=2, fill=0.1, closed=True)
        if scene.outlined or scene.sides_found == 4
        else None,
        *(
            w.line(scene.a + RADIUS * unit_ball(other), *look_of(other)[:2], width=1.2, closed=True)
            for other in (METRICS[name] for name in _RULERS if scene.outlined and name != scene.ruler)
        ),
        w.line(way, look.tone, "dashed", width=2.5),
        w.dots(misses, "muted", size=3),
        *(
            w.label(mark, number(scene.from_a(mark), 2), "muted", offset=(0, 0.8), answer=True)
            for mark in misses
        ),
        w.dots(hits, look.tone, look.marker, size=6.5),
        w.dots([scene.a], size=7),
        w.label(scene.a, "A", offset=(-0.9, 0.9)),
    ]
    is_on = math.isclose(scene.from_a(scene.pen), RADIUS)
    pen = w.handle(
        "pen", scene.pen, move=("trace",), label="P", tone=look.tone if is_on else "ink", hollow=True
    )
    x, y, reach = *scene.a, RADIUS + 1.5
    rulers = {name: t(f"unit_balls.ruler_{name}") for name in _RULERS}
    window = (x - reach, x + reach, y - reach, y + reach)
    return w.Stage(
        picture=[
            w.plane(
                "trace", t("unit_balls.tracing", radius=RADIUS), window, shapes, [pen], snap=1, add="mark"
            )
        ],
        side=[
            modes,
            w.readouts(
                w.readout("pen", t("unit_balls.to_pen"), number(scene.from_a(scene.pen)), look),
                w.readout("found", t("unit_balls.found", radius=RADIUS), str(len(hits))),
            ),
            w.choice("ruler", scene.ruler, t("app.distance"), rulers),
            w.wrap(
                w.toggle("outlined", scene.outlined, t("unit_balls.outlined")),
                w.tools(w.button(t("unit_balls.clear"), edits={"marks": []}, disabled=not scene.marks)),
            ),
        ],
    )
