"""What a hand feels, in real Chromium: from input to the frame that shows the new number."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.report import app_server, loop_name, peer_server, report
from scripts.harness import Server, launch_chromium
from scripts.slow_link import slow_link
from ui.lessons.digits.scene import BLANK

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
_MOVES = 40
_FRAME_MS = 1000 / 60


class Delay(NamedTuple):
    page: float
    frame: float


@contextmanager
def browser_page() -> Iterator[Page]:
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        yield browser.new_page(viewport={"width": 1366, "height": 768})


def _open(page: Page, url: str, ready: str) -> None:
    page.goto(url)
    page.wait_for_selector(ready, state="attached", timeout=120_000)
    page.wait_for_timeout(1500)


def _box(page: Page, selector: str) -> tuple[float, float, float]:
    box = page.locator(selector).first.bounding_box()
    assert box
    return box["x"], box["y"], box["width"]


def _one_at_a_time(page: Page, act: Callable[[int], None]) -> Delay:
    delays = []
    for step in range(_MOVES):
        page.evaluate("delays.length = 0")
        act(step)
        page.wait_for_function("delays.length", polling=50)
        delays.append(page.evaluate("delays[0]"))
        page.wait_for_timeout(300 + step % 17)  # from rest, and out of step with the display
    return Delay(*map(median, zip(*delays, strict=True)))


def _stock_slider(page: Page) -> Delay:
    with peer_server("stock_slider") as server:
        _open(page, server.url, ".js-plotly-plot image")
        left, _, width = _box(page, "[data-testid=stSlider]")
        _, top, _ = _box(page, "[data-testid=stSliderThumbValue]")
        page.evaluate(_WATCH, ["[data-testid=stMetricValue]", "pointerup"])
        return _one_at_a_time(
            page,
            lambda step: page.mouse.click(left + width * (0.1 + 0.01 * step + 0.4 * (step % 2)), top + 28),
        )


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
    page: Page, url: str, watched: str, course: Callable[[Page, str], Place], name: str
) -> tuple[Delay, float]:
    """The median delay of single moves, and the updates a second while the pointer keeps moving."""
    _open(page, url, watched)
    place = course(page, name)
    page.mouse.move(*place(0))
    page.mouse.down()
    page.wait_for_timeout(500)
    page.evaluate(_WATCH, [watched, "pointermove"])
    delay = _one_at_a_time(page, lambda step: page.mouse.move(*place(step + 1)))
    page.evaluate("delays.length = 0")
    start = time.perf_counter()
    for step in range(_MOVES + 1, _MOVES + 200):
        page.mouse.move(*place(step))
    rate = page.evaluate("delays.length") / (time.perf_counter() - start)
    page.mouse.up()
    return delay, rate


_GESTURES = {
    "unit_balls": ("unit_balls", '[data-readout="l2"]', _along_a_line, "B"),
    "digits": (f"digits?v=1&pen=thin&a={BLANK}", '[data-readout="hamming"]', _across_the_grid, "a"),
    # A knn readout may stay the same through a small move. The regions come in the same reply.
    "knn": ("knn", "dp-plane canvas", _along_a_line, "P5"),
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
            trip = median(page.evaluate(_ROUND_TRIP) for _ in range(9))
            figures = f"{delay.frame:.0f} ms against {trip:.0f}: {delay.frame / trip:.2f} round trips"
            report(
                f"Move to number, {work}, far", f"{figures}, {rate:.0f} updates/s", delay.frame < 1.2 * trip
            )


def handle() -> None:
    with app_server() as server, slow_link(server.port, 0.150) as port, browser_page() as page:
        _open(page, f"http://127.0.0.1:{port}/unit_balls?v=1&b=-9_5&snap=0", '[data-handle="B"]')
        left, top, width = _box(page, '[data-handle="B"] .dp-halo')
        page.mouse.move(left + width / 2, top + width / 2)
        page.mouse.down()
        page.evaluate(_FOLLOW)
        page.mouse.move(left + 620, top + width / 2, steps=300)
        page.mouse.up()
        page.wait_for_timeout(1000)
        frames = list(pairwise(page.evaluate("places")))
    moved = [after[0] for before, after in frames if after[1] > before[1]]
    jumps = sum(after[1] < before[1] for before, after in frames)
    rate = 1000 * (len(moved) - 1) / (moved[-1] - moved[0])
    report("Handle, 150 ms added", f"{rate:.0f} frames/s, {jumps} jumps back", rate >= 55 and not jumps)


def cold_start() -> None:
    def until_usable(server: Server, path: str, ready: str) -> float:
        with browser_page() as page:
            start = time.perf_counter()
            with server:
                page.goto(f"{server.url}/{path}")
                page.wait_for_function(f"document.querySelector('{ready}')")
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
