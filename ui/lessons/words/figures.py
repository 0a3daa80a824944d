"""The pictures of the words page: the vocabulary as seen from one word, and the parallelogram."""

import math

import numpy as np

from core.geometry.turning import frame
from core.geometry.words import Surroundings, Vocabulary, on_parallelogram, surroundings
from ui.lessons.words.scene import NEIGHBOURS, SHARES, Words
from ui.stage import widgets as w
from ui.stage.palette import Tone, look_of
from ui.stage.text import number, t
from ui.stage.widgets.angles import arc

ANGLE, GAP = look_of("cosine"), look_of("euclidean")
TONES: tuple[Tone, ...] = ("ink", "orange", "green")


def _crowd(around: Surroundings) -> w.Shape:
    """The nearest words and ever fewer of the rest: all of them would be too many to send."""
    ranks = np.linspace(0, 1, 800) ** 2.5 * (len(around.by_cosine) - 1)
    sample = around.by_cosine[np.unique(ranks.astype(int))]
    return w.dots(around.places[sample].round(2), "muted", size=2.2, opacity=0.45, answer=True)


def _tips(known: Vocabulary, around: Surroundings, rows: dict[int, int]) -> list[dict[str, object]]:
    # The higher tip is named above and the lower one below, so that the names do not meet.
    highest = max(around.places[row][1] for row in rows.values()) if rows else 0
    return [
        w.handle(
            f"word{index + 1}",
            around.places[row].round(3),
            move=("point", index),
            stops="dots",
            label=known.words[row],
            tone=TONES[index],
            hollow=True,
            offset=(-1.1, 0.8 if around.places[row][1] == highest else -0.6),
        )
        for index, row in rows.items()
    ]


def empty() -> w.View:
    return w.plane("words", t("words.picture"), (-1, 1, 0, 1), axes=False, typed=False)


def fan(known: Vocabulary, first: int, others: dict[int, int]) -> w.View:
    around = surroundings(known, first)
    reach = float(max(np.quantile(known.lengths[::20], 0.98), *known.lengths[[first, *others.values()]]))
    rays = {degrees: 1.1 * reach * frame(degrees)[0] for degrees in (20, 45, 90)}
    shapes = [
        _crowd(around),
        w.segments([[(0, 0), end] for end in rays.values()], dash="dotted"),
        *(w.label(end, f"{degrees}°", "muted", offset=(1.2, -0.5)) for degrees, end in rays.items()),
        w.line([(0, 0), around.places[first]], width=3, arrow=True),
        w.label(around.places[first], known.words[first], offset=(0, 1.2)),
    ]
    for index, row in others.items():
        x, y = around.places[row]
        curve = arc((0.24 * index - 0.1) * reach, 0, math.atan2(y, x))
        degrees = f"{number(math.degrees(math.atan2(y, x)), 1)}°"
        shapes += [
            w.line([(0, 0), (x, y)], TONES[index], width=3),
            w.line(curve, TONES[index], "dashed"),
            w.label(curve[18], degrees, TONES[index], offset=(0.3, 0.4), align="start", answer=True),
        ]
    window = (-0.5 * reach, 1.1 * reach, -0.05 * reach, 1.12 * reach)
    tips = _tips(known, around, others)
    return w.plane("words", t("words.picture"), window, shapes, tips, axes=False, typed=False)


def neighbourhood(known: Vocabulary, first: int, others: dict[int, int]) -> w.View:
    """Cosine's nearest words fill a wedge from the origin, and L2's a circle round the word's tip."""
    around = surroundings(known, first)
    by_cosine, by_l2 = around.by_cosine[:NEIGHBOURS], around.by_l2[:NEIGHBOURS]
    tip = around.places[first]
    radius = math.dist(tip, around.places[by_l2[-1]])
    near = np.union1d(by_cosine, by_l2)
    reach = 1.15 * float(known.lengths[[first, *near]].max())
    edge_x, edge_y = around.places[by_cosine[-1]]
    wedge = np.vstack([(0, 0), arc(20 * reach, 0, math.atan2(edge_y, edge_x))])
    shapes = [
        w.line(wedge, ANGLE.tone, ANGLE.dash, width=1.5, fill=0.05, closed=True),
        w.line(tip + arc(radius, 0, math.pi), GAP.tone, width=1.5, fill=0.07),
        _crowd(around),
        w.line([(0, 0), tip], width=3, arrow=True),
        w.label(tip, known.words[first], offset=(0, 1.2)),
        w.dots(around.places[by_l2], GAP.tone, GAP.marker, size=7, hollow=True, answer=True),
        w.dots(around.places[by_cosine], ANGLE.tone, ANGLE.marker, answer=True),
    ]
    # The neighbours crowd together, so their names stand in a column beside them.
    unnamed = near.tolist()
    for position in range(1, len(near) + 1):
        end = (1.1 * reach, 0.9 * reach * position / len(near))
        across, up = (around.places[unnamed] - end).T
        row = unnamed.pop(np.argmin(up / -across))  # the lowest as seen from here, so that no lines cross
        shapes += [
            w.line([around.places[row], end], "muted", width=0.7, opacity=0.5, answer=True),
            w.label(end, known.words[row], offset=(0.3, 0), align="start", answer=True),
        ]
    window = (-0.05 * reach, 1.4 * reach, -0.04 * reach, reach)
    tips = _tips(known, around, others)
    return w.plane("words", t("words.picture"), window, shapes, tips, axes=False, typed=False)


def parallelogram(scene: Words, rows: list[int], best: int) -> tuple[w.View, float]:
    """The picture, and how far the best word lies above its plane."""
    known = scene.known
    places = on_parallelogram(known, rows, [best])
    a, b, c, found = places[:, :2]
    step = float(c[0])
    end = a + scene.share * c
    size = max(step, math.hypot(*a)) or 1
    shapes = [
        w.line([a, a + SHARES[-1] * c], "muted", "dotted", width=1),
        w.line([b, a], "muted", "dashed"),
        w.line([c, a + c], "muted", "dashed"),
        w.line([b, c], "orange", width=3, arrow=True),
        w.line([a, "sum"], "orange", width=3, arrow=True),
        w.dots(places[:3, :2], size=5),
        w.label(a, known.words[rows[0]], offset=(-0.6, 0.7), align="end"),
        w.label(b, known.words[rows[1]], offset=(-0.6, -0.8), align="end"),
        w.label(c, known.words[rows[2]], offset=(0.6, -0.8), align="start"),
        w.line(["sum", found], ANGLE.tone, "dotted", answer=True),
        w.dots([found], ANGLE.tone, ANGLE.marker, size=7, answer=True),
    ]
    if best not in rows:
        shapes.append(w.label(found, known.words[best], ANGLE.tone, offset=(0, -1.3), answer=True))
    move = ("stretch", float(a[0]), step or 1)
    stops = [(a[0] + share * step, end[1]) for share in SHARES]
    handle = w.handle(
        "sum", end, move=move, stops=stops, label=t("words.sum"), tone="orange", lock="y", offset=(0, 1.4)
    )
    left, right = min(0, a[0]), max(step, a[0] + SHARES[-1] * step)
    window = (left - 0.25 * size, right + 0.12 * size, -0.15 * size, a[1] + 0.17 * size)
    picture = w.plane("words", t("words.parallelogram"), window, shapes, [handle], axes=False, typed=False)
    return picture, float(places[3, 2])
