"""Timing, servers and the rows that the benchmarks print."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from scripts.harness import STREAMLIT, Server

_WITHOUT_UVLOOP = "import sys; sys.modules['uvloop'] = None; from streamlit.web.cli import main; main()"


def app_server(uvloop: bool = True) -> Server:
    return Server() if uvloop else Server(command=(sys.executable, "-c", _WITHOUT_UVLOOP, "run", "app.py"))


def peer_server(name: str) -> Server:
    """Started in its own folder, so that it gets Streamlit's default settings and not ours."""
    flags = ("--browser.gatherUsageStats", "false")
    return Server(*flags, command=(*STREAMLIT, f"{name}.py"), cwd=Path(__file__).parent / "peers")


def loop_name(uvloop: bool) -> str:
    return "uvloop" if uvloop else "no uvloop"


def side_by_side(*works: Callable[[], object], repeats: int, rounds: int = 5) -> list[float]:
    """The median milliseconds of each. They take turns, so that a busy moment slows all alike."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(rounds):
        for work, taken in zip(works, times, strict=True):
            work()
            for _ in range(repeats):
                start = time.perf_counter()
                work()
                taken.append(1000 * (time.perf_counter() - start))
    return [median(taken) for taken in times]


def report(work: str, figures: str, met: bool | None = None) -> None:
    print(f"| {work} | {figures} | { {True: 'met', False: 'MISSED', None: ''}[met] } |", flush=True)
