"""Made-up word vectors that are short enough to work by hand: an analogy in the plane, or a table."""

import math

import numpy as np

from core.geometry.angles import compare
from ui.lessons.words.checks import STRANGERS
from ui.lessons.words.figures import ANGLE
from ui.lessons.words.scene import Words
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import number, t, vector


def _draw_sum(scene: Words) -> tuple[w.View, w.View]:
    a, b, c, d = points = np.array(scene.made_up, dtype=float)
    end, cosine = a - b + c, compare(a - b + c, d).cosine
    shapes = [
        # With no ticks, which would run into the coordinates in the labels.
        w.segments([[(-99, 0), (99, 0)], [(0, -99), (0, 99)]], opacity=0.4),
        w.line([b, c], "orange", width=3, arrow=True, answer=True),
        w.line([a, end], "orange", width=3, arrow=True, answer=True),
        w.line([end, (0, 0), d], ANGLE.tone, ANGLE.dash, answer=True),
        w.label(end, "s", "orange", offset=(-0.8, 0), answer=True),
        w.dots(points, size=5),
    ]
    for name, point in zip("abcd", points, strict=True):
        offset = (0, 1 if name in "ad" else -1)
        shapes.append(w.label(point, f"{t(f'words.role_{name}')} {vector(point)}", offset=offset))
    corners = np.vstack([points, end, (0, 0)])
    (left, bottom), (right, top) = (
        corners.min(axis=0) - (2.5, 1.5),
        corners.max(axis=0) + np.array([2.5, 1.5]),
    )
    picture = w.plane(
        "made_up", t("words.made_up"), (left, right, bottom, top), shapes, axes=False, typed=False
    )
    shown = "—" if cosine is None else number(cosine, 3)
    return picture, w.readouts(w.readout("cosine", t("words.similarity"), shown, ANGLE.tone))


def _draw_table(scene: Words) -> w.View:
    word, *others = scene.made_up
    rows: list[w.Row] = [["W", vector(word), "", ""]]
    for name, other in zip(STRANGERS, others, strict=True):
        cosine = min(1, max(-1, compare(word, other).cosine or 0))
        results = (number(cosine, 2), f"{number(math.degrees(math.acos(cosine)), 0)}°")
        rows.append([name, vector(other), *(w.el("span", "answer", result) for result in results)])
    return w.table([t("words.word_column"), t("words.made_up"), "cos θ", "θ"], rows, answer=False)


def draw_made_up(scene: Words, context: Context) -> w.Stage:
    picture, readouts = _draw_sum(scene) if scene.is_made_up_sum else (_draw_table(scene), None)
    way_back = w.button(t("words.real"), call=("examples", context.language))
    return w.Stage([picture], [readouts, w.tools(way_back)])
