"""The server's memory while real browsers upload the largest legal tables and have them ranked."""

import asyncio
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.classroom import visit_everything
from benchmarks.heavy_load import heavy_visitors, send_refusable
from benchmarks.report import report
from benchmarks.your_data import resident_sizes
from scripts.harness import Server, launch_chromium

_MOST_MB = 690
_PATIENCE_MS = 600_000
_LOAD_SECONDS = 120
_SETTLED = "[data-readout=best]"
_REFUSED = "[role=alert]"


def _write_files(folder: Path) -> dict[str, Path]:
    """Each is near the limit of size, and the hardest of its kind."""
    random = np.random.default_rng(0)
    numbers, digits = random.normal(size=(100_000, 34)).round(4), random.integers(10, size=(120_000, 105))
    cells = {
        "decimals.csv": numbers,
        "digits.csv": digits,
        "digits and stray words.csv": np.where(digits, digits.astype("U1"), "x"),
        "words.csv": np.char.add("word", random.integers(5, size=(120_000, 34)).astype(str)),
        "workbook.xlsx": numbers[:, :26],
    }
    for name, values in cells.items():
        frame = pd.DataFrame(values).add_prefix("x").assign(label=random.integers(3, size=len(values)))
        (frame.to_excel if name.endswith("xlsx") else frame.to_csv)(folder / name, index=False)
    return {name: folder / name for name in cells}


@contextmanager
def _site() -> Iterator[tuple[Browser, Server, psutil.Process]]:
    with Server() as server, sync_playwright() as playwright:
        yield launch_chromium(playwright), server, psutil.Process(server.process.pid)


def _open(browser: Browser, server: Server) -> Page:
    page = browser.new_page()
    page.set_default_timeout(_PATIENCE_MS)
    page.goto(f"{server.url}/your_data")
    page.wait_for_selector(_SETTLED)
    return page


def _send(page: Page, file: Path, name: str) -> None:
    (named := file.with_name(name)).unlink(missing_ok=True)
    named.hardlink_to(file)
    page.set_input_files("input[type=file]", named)


def _wait_for_outcome(page: Page, name: str) -> None:
    """Wait until the file is ranked or refused."""
    outcomes = f"dp-stage:has(strong:text-is('{name}')) {_SETTLED}, {_REFUSED}:has-text('{name}')"
    page.locator(outcomes).first.wait_for()


def _replaced(work: str, file: Path) -> None:
    with _site() as (browser, server, process):
        page, start = _open(browser, server), time.perf_counter()
        with resident_sizes(process) as sizes:
            for count in range(5):
                _send(page, file, name := f"{count}{file.suffix}")
                _wait_for_outcome(page, name)
            seconds = (time.perf_counter() - start) / 5
            ranked = not page.locator(_REFUSED).count()
            page.get_by_role("button", name="Close").click()
            page.wait_for_timeout(3000)
    before, peak, after = sizes[0] / 1e6, max(sizes) / 1e6, sizes[-1] / 1e6
    figures = f"{before:.0f} MB before, {peak:.0f} at most, {after:.0f} once closed; {seconds:.0f} s each"
    report(f"{work}, {file.stat().st_size / 1e6:.0f} MB, five times", figures, ranked and peak < _MOST_MB)


async def _load_heavily(server: Server) -> None:
    """Keep up the heaviest scenes, and requests that must be refused."""
    is_over = asyncio.Event()
    asyncio.get_running_loop().call_later(_LOAD_SECONDS, is_over.set)
    refused = (send_refusable(server.port, is_over) for _ in range(8))
    await asyncio.gather(heavy_visitors(server.port, is_over), *refused)


def _peak_under(work: str, files: list[Path], *, has_heavy_load: bool) -> None:
    """Open every step of every lesson, and then upload all the files at once."""
    with _site() as (browser, server, process), ThreadPoolExecutor(1) as thread:
        pages = {f"{count}{file.suffix}": (_open(browser, server), file) for count, file in enumerate(files)}
        thread.submit(asyncio.run, visit_everything(server)).result()
        with resident_sizes(process) as sizes:
            if has_heavy_load:
                load = thread.submit(asyncio.run, _load_heavily(server))
                time.sleep(30)  # in which the caches fill
            for name, (page, file) in pages.items():
                _send(page, file, name)
            for name, (page, _) in pages.items():
                _wait_for_outcome(page, name)
            if has_heavy_load:
                load.result()
        refused = sum(page.locator(_REFUSED).count() for page, _ in pages.values())
    figures = f"{sizes[0] / 1e6:.0f} MB before, {max(sizes) / 1e6:.0f} at most; {refused} files refused"
    report(work, figures, max(sizes) < _MOST_MB * 1e6)


def worst_cases() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = [*_write_files(Path(folder)).values()] * 2
        _peak_under("The heaviest scenes and refused requests", [], has_heavy_load=True)
        _peak_under("Ten of the largest tables at once", files, has_heavy_load=False)
        _peak_under("Both together", files, has_heavy_load=True)


def each_kind_of_table() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for work, file in _write_files(Path(folder)).items():
            _replaced(work, file)
