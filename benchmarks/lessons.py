"""Every gesture of every lesson, from the request's bytes to the reply's."""

import json
import re
import time
from collections.abc import Iterator
from statistics import median
from typing import Any, NamedTuple

import numpy as np

from benchmarks.moves import moves_on
from benchmarks.report import report
from core.ratings.table import MAX_CELLS, MAX_USERS, RatingTable
from ui.frame.reply import Host, Request, encoded, reply
from ui.lessons.digits.scene import MAX_TAUGHT, held_out
from ui.stage.course import LESSONS, lesson_named, view_of
from ui.stage.links import spelled
from ui.stage.scene import Scene

_ORDINARY_MS, _ORDINARY_KB, _LARGEST_MS = 8, 40, 50


class Cost(NamedTuple):
    milliseconds: float
    kilobytes: float
    gesture: str


def _largest(page: str) -> tuple[list[dict[str, Any]], Any]:
    """The fields of the lesson's heaviest scenes, and an upload."""
    random = np.random.default_rng(1)

    def points(count: int, reach: float, *labels: int) -> list[list[float]]:
        places = random.uniform(-reach, reach, (count, 2)).round(2).tolist()
        return [[*at, *(int(random.integers(most)) for most in labels)] for at in places]

    def table(rows: int, columns: int) -> list[list[str]]:
        return [[f"object {row}", *map(str, random.integers(9, size=columns))] for row in range(rows)]

    if page == "ratings":
        marks = random.integers(1, 6, (MAX_USERS, MAX_CELLS // MAX_USERS)).astype(float)
        marks[random.random(marks.shape) < 0.9] = np.nan
        users, items = (tuple(map(str, range(count))) for count in marks.shape)
        return [{"from_file": True, "method": each} for each in ("shared", "centred")], RatingTable(
            users, items, marks
        )
    ring = [(str(node), str((node + 1) % 150), 1) for node in range(150)]
    chords = {tuple(sorted(map(str, random.choice(150, 2, replace=False)))) for _ in range(350)}
    scenes: dict[str, list[dict[str, Any]]] = {
        "unit_balls": [{"candidates": points(6, 6)}, {"mode": "trace", "marks": points(60, 5)}],
        "digits": [{"rung": "elastic", "taught": [(n % 10, held_out(n % 10, n)) for n in range(MAX_TAUGHT)]}],
        "feature_table": [{"cells": [["", *(f"feature {n}" for n in range(20))], *table(30, 20)]}],
        "axioms": [{"measure": {"metric": "formula"}}],
        "cosine": [{"mode": "typed", "typed": [" ".join(map(str, random.integers(9, size=999)))] * 3}],
        "words": [{"mode": "analogy"}],
        "edit_distance": [{"a": "abcde" * 4, "b": "badce" * 4}],
        "perception": [{"mode": "alter", "shift": (30, 30), "brighter": 0.3}],
        "knn": [
            {"changes": [[n, *at] for n, at in enumerate(points(200, 1.5, 3))], "k": 25, "compare": True}
        ],
        "kernels": [{"mode": "svm", "kernel": "gaussian", "labelled": points(48, 3, 2)}],
        "dimensions": [{"d": 1000}, {"mode": "noise", "noise": 500, "table": "penguins"}],
        "scaling": [{"every_feature": True}, {"table": "wine", "row": 0, "every_feature": True}],
        "graphs": [{"source": "pasted", "pasted": [*ring, *((a, b, 1) for a, b in sorted(chords))]}],
    }
    return scenes.get(page, []), None


def costs(page: str, scene: Scene, upload: Any = None) -> Iterator[Cost]:
    def answered(*changes: dict[str, Any]) -> tuple[float, bytes]:
        made = [{"page": page, **change} for change in changes]
        body, start = (
            json.dumps({"page": page, "scene": spelling, "changes": made, "photos": photos}),
            time.perf_counter(),
        )
        message = encoded(reply(Request.model_validate_json(body), Host({page: upload})))
        return 1000 * (time.perf_counter() - start), message

    spelling, photos = spelled(scene), ""
    opening = answered()[1].decode()
    photos = " ".join(set(re.findall(r'"data-photo":"(\w+)"', opening)))
    for gesture, changes in moves_on(json.loads(opening)["stage"]).items():
        times, messages = zip(*map(answered, changes), strict=True)
        yield Cost(median(times), max(map(len, messages)) / 1000, gesture)


def every_gesture() -> None:
    for page in filter(view_of, LESSONS):
        lesson, (fields, upload) = lesson_named(page), _largest(page)
        # A mode's gestures show only in that mode, and the steps visit them all.
        starts = [lesson.scene(), *(step.start() for step in lesson.steps.values())]
        modes = {getattr(start, "mode", ""): start for start in reversed(starts)}
        usual = [cost for start in modes.values() for cost in costs(page, start)]
        slowest, size = max(usual), max(cost.kilobytes for cost in usual)
        figures = f"{len(usual)} gestures, median {median(cost.milliseconds for cost in usual):.1f} ms, "
        figures += f"slowest {slowest.milliseconds:.1f} ms ({slowest.gesture}), {size:.0f} kB"
        report(page, figures, slowest.milliseconds <= _ORDINARY_MS and size <= _ORDINARY_KB)
        if large := [cost for each in fields for cost in costs(page, lesson.scene().but(**each), upload)]:
            slowest, size = max(large), max(cost.kilobytes for cost in large)
            figures = f"slowest {slowest.milliseconds:.0f} ms ({slowest.gesture}), {size:.0f} kB"
            report(f"{page}, largest", figures, slowest.milliseconds <= _LARGEST_MS)
