"""Every gesture of every lesson, from the request's bytes to the reply's."""

import gc
import json
import time
from collections.abc import Iterator
from statistics import median
from typing import Any, NamedTuple

from ui.server.abridge import abridged

from benchmarks.heaviest import heaviest
from benchmarks.moves import moves_on
from benchmarks.report import report
from ui.frame.reply import Host, Request, encoded, reply
from ui.server.asgi import GC_THRESHOLD
from ui.stage.course import LESSONS, lesson_named, view_of
from ui.stage.links import encode_scene
from ui.stage.scene import Scene

_ORDINARY_MS, _ORDINARY_KB, _LARGEST_MS = 8, 40, 50


class Cost(NamedTuple):
    milliseconds: float
    kilobytes: float
    gesture: str


def costs(page: str, scene: Scene, upload: Any = None) -> Iterator[Cost]:
    def whole(*changes: dict[str, Any]) -> bytes:
        made = [{"page": page, **change} for change in changes]
        body = json.dumps({"page": page, "scene": query, "changes": made})
        return encoded(reply(Request.model_validate_json(body), Host({page: upload})))

    def answered(change: dict[str, Any]) -> tuple[float, bytes]:
        start = time.perf_counter()
        message = abridged(whole(change), held).body
        return 1000 * (time.perf_counter() - start), message

    query = encode_scene(scene)
    held = abridged(opening := whole(), "").name
    for gesture, changes in moves_on(json.loads(opening)["stage"]).items():
        times, messages = zip(*map(answered, changes), strict=True)
        yield Cost(median(times), max(map(len, messages)) / 1000, gesture)


def every_gesture() -> None:
    gc.set_threshold(GC_THRESHOLD)
    for page in filter(view_of, LESSONS):
        lesson, (fields, upload) = lesson_named(page), heaviest(page)
        starts = [lesson.scene(), *(step.start() for step in lesson.steps.values())]
        usual = [cost for start in starts for cost in costs(page, start)]
        slowest, size = max(usual), max(cost.kilobytes for cost in usual)
        met = sum(cost.milliseconds <= _ORDINARY_MS and cost.kilobytes <= _ORDINARY_KB for cost in usual)
        figures = f"{met} of {len(usual)} met, median {median(cost.milliseconds for cost in usual):.1f} ms, "
        figures += f"slowest {slowest.milliseconds:.1f} ms ({slowest.gesture}), {size:.0f} kB"
        report(page, figures, met == len(usual))
        if large := [cost for each in fields for cost in costs(page, lesson.scene().but(**each), upload)]:
            slowest, size = max(large), max(cost.kilobytes for cost in large)
            figures = f"slowest {slowest.milliseconds:.0f} ms ({slowest.gesture}), {size:.0f} kB"
            report(f"{page}, largest", figures, slowest.milliseconds <= _LARGEST_MS)
