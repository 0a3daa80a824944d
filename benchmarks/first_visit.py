"""A phone's first visit: 200 ms away, 4 Mbit/s, a quarter of the processor and an empty cache."""

import asyncio
from statistics import median

from benchmarks.browser import browser_page
from benchmarks.report import app_server, report
from benchmarks.rooms import open_class

_ROUNDS = 5
_LINK = {"offline": False, "latency": 200, "downloadThroughput": 500_000, "uploadThroughput": 500_000}
# The time of the frame that shows the prompt, and the bytes that had arrived by then.
_WATCH = """new MutationObserver((_, observer) => {
  if (!document.querySelector("[data-prompt]")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => {
    const bytes = performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
    window.shown = [performance.now() / 1000, bytes / 1000];
  }));
}).observe(document, { childList: true, subtree: true })"""


def _visit(url: str) -> list[float]:
    with browser_page() as page:
        for domain in ("Page", "Network"):
            page.ask(f"{domain}.enable")
        page.ask(
            "Emulation.setDeviceMetricsOverride", width=390, height=750, deviceScaleFactor=2, mobile=True
        )
        page.ask("Network.emulateNetworkConditions", **_LINK)
        page.ask("Emulation.setCPUThrottlingRate", rate=4)
        page.ask("Page.addScriptToEvaluateOnNewDocument", source=_WATCH)
        page.ask("Page.navigate", url=url)
        page.wait_for("window.shown", 0.5)
        shown: list[float] = page.value("shown")
        return shown


def first_visit() -> None:
    with app_server() as server:
        code = asyncio.run(open_class(server.port, ("unit_balls", "bird"))).code
        paths = [f"join?room={code}", "unit_balls?step=1", "digits?step=3", "knn?step=1", "your_data?step=1"]
        rounds = [[_visit(f"{server.url}/{path}") for path in paths] for _ in range(1 + _ROUNDS)][1:]
    (baseline, class_size), *others = (
        map(median, zip(*visits, strict=True)) for visits in zip(*rounds, strict=True)
    )
    report("First visit, the class page", f"{baseline:.2f} s, {class_size:.0f} kB")
    for path, (seconds, size) in zip(paths[1:], others, strict=True):
        figures = f"{seconds:.2f} s: {seconds / baseline:.2f}x the class page, {size:.0f} kB"
        report(f"First visit, {path}", figures, seconds <= 1.3 * baseline and size <= 150)
