"""Every gesture of every lesson, from the request's bytes to the reply's."""

import gc
import json
import time
import zlib
from collections.abc import Iterator
from statistics import median
from typing import Any, NamedTuple

from benchmarks.heaviest import HEAVIEST, largest_files
from benchmarks.moves import moves_on
from benchmarks.report import report
from ui.frame.host import Host
from ui.frame.reply import reply
from ui.server import upload_store
from ui.stage.course import LESSONS, lesson_named
from ui.stage.links import encode_scene
from ui.stage.protocol import Request, decode_request, encode_reply
from ui.stage.scene import Scene
from ui.worker.process import GC_THRESHOLD

_ORDINARY_MS, _LARGEST_MS = 8, 50


class Cost(NamedTuple):
    milliseconds: float
    kilobytes: float
    gesture: str


def costs(page: str, scene: Scene, files: dict[str, Any] | None = None) -> Iterator[Cost]:
    def answer(*changes: dict[str, Any]) -> tuple[float, bytes]:
        body = json.dumps({"page": page, "query": query, "changes": changes, "files": files or {}}).encode()
        start = time.perf_counter()
        content = encode_reply(reply(decode_request(Request, body), Host(upload_store.find)))
        return 1000 * (time.perf_counter() - start), content

    query = encode_scene(scene)
    for gesture, changes in moves_on(json.loads(answer()[1])["stage"]).items():
        if gesture != "trial":  # a job, which no hand waits for
            times, replies = zip(*map(answer, changes), strict=True)
            yield Cost(median(times), max(len(zlib.compress(each, 1)) for each in replies) / 1000, gesture)


def every_gesture() -> None:
    gc.set_threshold(GC_THRESHOLD)
    for page in LESSONS[:-1]:  # your_data has a row of its own
        lesson, files = lesson_named(page), largest_files(page)
        starts = [lesson.scene(), *(step.start() for step in lesson.steps.values())]
        usual = [cost for start in starts for cost in costs(page, start)]
        slowest, size = max(usual), max(cost.kilobytes for cost in usual)
        met = sum(cost.milliseconds <= _ORDINARY_MS for cost in usual)
        figures = f"{met} of {len(usual)} met, median {median(cost.milliseconds for cost in usual):.1f} ms, "
        figures += f"slowest {slowest.milliseconds:.1f} ms ({slowest.gesture}), {size:.0f} kB"
        report(page, figures, met == len(usual))
        if large := [
            cost for each in HEAVIEST.get(page, ()) for cost in costs(page, lesson.scene().but(**each), files)
        ]:
            slowest, size = max(large), max(cost.kilobytes for cost in large)
            figures = f"slowest {slowest.milliseconds:.0f} ms ({slowest.gesture}), {size:.0f} kB"
            report(f"{page}, largest", figures, slowest.milliseconds <= _LARGEST_MS)
