"""What a hand feels, in real Chromium: from input to the frame that shows the new number."""

import json
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple
from urllib.request import Request, urlopen

from benchmarks.browser import Page, browser_page
from benchmarks.report import app_server, loop_name, peer_server, report
from scripts.harness import Server
from scripts.slow_link import slow_link
from ui.lessons.digits.scene import BLANK
from ui.worker import runtime
from ui.worker.files import files as worker_files

Place = Callable[[int], tuple[float, float]]

# For each change of the watched element: milliseconds from the last input to it, and to the next frame.
_WATCH = """([selector, input]) => {
  window.delays = [];
  let inputAt;
  // A canvas is given its width again each time a reply repaints it.
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["width"] };
  addEventListener(input, (event) => (inputAt = event.timeStamp), true);
  new MutationObserver(() => {
    const since = inputAt;
    const changed = performance.now() - since;
    requestAnimationFrame(() => delays.push([changed, performance.now() - since]));
  }).observe(document.querySelector(selector), changes);
}"""
_FOLLOW = """() => {
  window.places = [];
  const sample = (time) => {
    places.push([time, document.querySelector('[data-handle="B"]').transform.baseVal[0].matrix.e]);
    requestAnimationFrame(sample);
  };
  requestAnimationFrame(sample);
}"""
_ROUND_TRIP = """async () => {
  const start = performance.now();
  await fetch("_stcore/health");
  return performance.now() - start;
}"""
_NEARBY = "document.documentElement.dataset.python === 'nearby'"
_MOVES = 40
_FRAME_MS = 1000 / 60


class Delay(NamedTuple):
    page: float
    frame: float


def _open(page: Page, url: str, ready: str) -> None:
    page.open(url, ready)
    page.wait_for("document.querySelector('[data-test-script-state=notRunning]')")
    time.sleep(1)


def _box(page: Page, selector: str) -> tuple[float, float, float]:
    box = page.value(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")
    return box["x"], box["y"], box["width"]


def _watch(page: Page, selector: str, event: str) -> None:
    page.value(f"({_WATCH})({json.dumps([selector, event])})")


def _one_at_a_time(page: Page, act: Callable[[int], None]) -> Delay:
    delays = []
    for step in range(_MOVES):
        page.value("delays.length = 0")
        act(step)
        time.sleep(0.06)  # asking at once would take time from the reply
        page.wait_for("delays.length")
        delays.append(page.value("delays[0]"))
        time.sleep(0.3 + step % 17 / 1000)  # from rest, and out of step with the display
    return Delay(*map(median, zip(*delays, strict=True)))


def _stock_slider(page: Page) -> Delay:
    with peer_server("stock_slider") as server:
        _open(page, server.url, ".js-plotly-plot image")
        left, _, width = _box(page, "[data-testid=stSlider]")
        _, top, _ = _box(page, "[data-testid=stSliderThumbValue]")
        _watch(page, "[data-testid=stMetricValue]", "pointerup")

        def click(step: int) -> None:
            page.move(left + width * (0.1 + 0.01 * step + 0.4 * (step % 2)), top + 28)
            page.press(True)
            page.press(False)

        return _one_at_a_time(page, click)


def _along_a_line(page: Page, handle: str) -> Place:
    left, top, width = _box(page, f'[data-handle="{handle}"] .dp-halo')
    return lambda step: (left + width / 2 + 7 * abs((step + 20) % 40 - 20), top + width / 2)


def _across_the_grid(page: Page, grid: str) -> Place:
    left, top, width = _box(page, f'[data-grid="{grid}"]')

    def place(step: int) -> tuple[float, float]:
        row, column = divmod(step, 20)
        return left + ((19 - column if row % 2 else column) + 0.5) * width / 20, top + (
            row + 0.5
        ) * width / 20

    return place


def _drag(
    page: Page, url: str, watched: str, course: Callable[[Page, str], Place], name: str, nearby: bool = False
) -> tuple[Delay, float]:
    """The median delay of single moves, and the updates a second while the pointer keeps moving."""
    _open(page, url, watched)
    if nearby:
        page.wait_for(_NEARBY)
    place = course(page, name)
    page.move(*place(0))
    page.press(True)
    time.sleep(0.5)
    page.wait_for("!document.querySelector('dp-stage').pending.length")
    _watch(page, watched, "pointermove")
    delay = _one_at_a_time(page, lambda step: page.move(*place(step + 1)))
    page.value("delays.length = 0")
    start = time.perf_counter()
    for step in range(_MOVES + 1, _MOVES + 200):
        page.move(*place(step))
    rate = page.value("delays.length") / (time.perf_counter() - start)
    page.press(False)
    # Until its address is written, opening the same one again would be a reload, and keep this gesture.
    page.wait_for("!document.querySelector('dp-stage').isBusy")
    return delay, rate


_GESTURES = {
    "unit_balls": ("unit_balls", '[data-readout="l2"]', _along_a_line, "B"),
    "digits": (f"digits?v=1&pen=thin&a={BLANK}", '[data-readout="hamming"]', _across_the_grid, "a"),
    # A knn readout may stay the same through a small move. The regions come in the same reply.
    "knn, the query": ("knn", "dp-plane canvas", _along_a_line, "Q"),
    "knn, a point": ("knn", "dp-plane canvas", _along_a_line, "P5"),
}


def latency() -> None:
    with browser_page() as page:
        baseline = _stock_slider(page).frame
        for uvloop in (True, False):
            with app_server(uvloop) as server:
                for work, (path, *gesture) in _GESTURES.items():
                    delay, rate = _drag(page, f"{server.url}/{path}", *gesture)  # type: ignore[arg-type]
                    figures = f"{delay.page:.0f} ms, shown at {delay.frame:.0f} against {baseline:.0f}"
                    figures += f": {baseline / delay.frame:.1f}x faster, {rate:.0f} updates/s"
                    met = delay.page < _FRAME_MS and baseline >= 6 * delay.frame
                    report(f"Move to number, {work}, {loop_name(uvloop)}", figures, met)


def far() -> None:
    with app_server() as server, slow_link(server.port, 0.2) as port, browser_page() as page:
        for work, (path, *gesture) in _GESTURES.items():
            delay, rate = _drag(page, f"http://127.0.0.1:{port}/{path}", *gesture)  # type: ignore[arg-type]
            trip = median(page.value(f"({_ROUND_TRIP})()") for _ in range(9))
            figures = f"{delay.frame:.0f} ms against {trip:.0f}: {delay.frame / trip:.2f} round trips"
            report(
                f"Move to number, {work}, far", f"{figures}, {rate:.0f} updates/s", delay.frame < 1.2 * trip
            )


def _megabytes_of_worker(server: Server) -> float:
    paths = (path for path in worker_files() if not path.endswith(".npz"))
    asked = (Request(f"{server.url}/{path}", headers={"Accept-Encoding": "gzip"}) for path in paths)
    return sum(len(urlopen(each).read()) for each in asked) / 1e6


def worker() -> None:
    runtime.fetch()
    with Server(worker=True) as server, slow_link(server.port, 0.2) as port, browser_page() as page:
        far_url, megabytes = f"http://127.0.0.1:{port}", _megabytes_of_worker(server)
        for visit in ("first visit", "second visit"):
            page.open(f"{far_url}/unit_balls", "[data-handle=B]")
            usable = page.value("performance.now()") / 1000
            page.wait_for(_NEARBY)
            figures = (
                f"usable at {usable:.1f} s, takes over at {page.value('performance.now()') / 1000:.1f} s"
            )
            report(f"The worker, {visit}", f"{figures}; {megabytes:.1f} MB in all")
        for work, (path, *gesture) in _GESTURES.items():
            drag: Any = partial(_drag, page)
            near, _ = drag(f"{server.url}/{path}", *gesture)
            delay, rate = drag(f"{far_url}/{path}", *gesture, nearby=True)
            with page.slowed(4):
                slowed, _ = drag(f"{far_url}/{path}", *gesture, nearby=True)
            figures = f"{delay.frame:.0f} ms against {near.frame:.0f}: {delay.frame / near.frame:.2f}x"
            figures += f", {rate:.0f} updates/s; {slowed.frame:.0f} ms on a quarter of the processor"
            report(f"Move to number, {work}, worker", figures, delay.frame < 1.5 * near.frame)


def handle() -> None:
    with app_server() as server, slow_link(server.port, 0.150) as port, browser_page() as page:
        _open(page, f"http://127.0.0.1:{port}/unit_balls?v=1&b=-9_5&snap=0", '[data-handle="B"]')
        left, top, width = _box(page, '[data-handle="B"] .dp-halo')
        page.move(left + width / 2, top + width / 2)
        page.press(True)
        page.value(f"({_FOLLOW})()")
        for step in range(1, 301):
            page.move(left + width / 2 + 2 * step, top + width / 2)
        page.press(False)
        time.sleep(1)
        frames = list(pairwise(page.value("places")))
    moved = [after[0] for before, after in frames if after[1] > before[1]]
    jumps = sum(after[1] < before[1] for before, after in frames)
    rate = 1000 * (len(moved) - 1) / (moved[-1] - moved[0])
    report("Handle, 150 ms added", f"{rate:.0f} frames/s, {jumps} jumps back", rate >= 55 and not jumps)


def cold_start() -> None:
    def until_usable(server: Server, path: str, ready: str) -> float:
        with browser_page() as page:
            start = time.perf_counter()
            with server:
                page.open(f"{server.url}/{path}", ready)
                return time.perf_counter() - start

    rounds = [
        (
            until_usable(app_server(), "unit_balls", "[data-handle=B]"),
            until_usable(peer_server("one_line"), "", "h1"),
        )
        for _ in range(7)
    ]
    ours, theirs = map(median, zip(*rounds, strict=True))
    report(
        "Cold start",
        f"{ours:.2f} s against {theirs:.2f}: {ours / theirs:.2f}x its time",
        ours <= 1.5 * theirs,
    )
