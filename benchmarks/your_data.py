"""Time and extra memory of the your_data page's work.

Each size runs in a process of its own. Memory is the peak resident size above what the process held
once its libraries were imported and the file's bytes were in memory.
"""

import io
import multiprocessing
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress

import numpy as np
import pandas as pd
import psutil

from core.compare.features import describe, prepare
from core.compare.neighbours import find_neighbours
from core.compare.overview import MATRIX_ROWS, distance_matrix, flat_map
from core.compare.spaces import Space
from core.compare.validation import compare
from core.tables import read_table


def made_up_table(rows: int, columns: int, mixed: bool) -> bytes:
    """Three overlapping classes in very different units, with 1% gaps. If mixed, a quarter are categories."""
    random = np.random.default_rng(0)
    label = random.integers(3, size=rows)
    values = random.normal(size=(rows, columns)) + 0.5 * random.normal(size=(3, columns))[label]
    frame = pd.DataFrame((values * np.geomspace(1, 1000, columns)).round(2)).add_prefix("x")
    for place in range(columns // 4 if mixed else 0):
        frame[f"x{place}"] = np.array(list("abcd"))[np.digitize(values[:, place], [-1, 0, 1])]
    frame = frame.mask(random.random(frame.shape) < 0.01)
    return frame.assign(label=label).to_csv(index=False).encode()


@contextmanager
def resident_sizes(process: psutil.Process) -> Iterator[list[int]]:
    """Of the process with its children."""
    finished = threading.Event()
    sizes = [process.memory_info().rss]

    def watch() -> None:
        while not finished.wait(0.005):
            with suppress(psutil.NoSuchProcess):
                sizes.append(sum(each.memory_info().rss for each in (process, *process.children())))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield sizes
    finally:
        finished.set()
        watcher.join()


def measure(file: bytes) -> str:
    with resident_sizes(psutil.Process()) as sizes:
        clock = [time.perf_counter()]
        frame = read_table(io.BytesIO(file))
        kinds = {column.name: column.kind for column in describe(frame)}
        data = prepare(frame, {**kinds, "label": "category"}, "label")
        clock.append(time.perf_counter())
        comparison = compare(data)
        clock.append(time.perf_counter())
        space = Space(data, comparison.scores[0].setting)
        find_neighbours(data, space, row=0, count=10)
        clock.append(time.perf_counter())
        flat_map(data, space, data.stratified(MATRIX_ROWS))
        distance_matrix(data, space, data.stratified(MATRIX_ROWS))
        clock.append(time.perf_counter())
    seconds = " | ".join(f"{span:.2f}" for span in np.diff(clock))
    return f"{len(comparison.data.X):,} | {seconds} | {(max(sizes) - sizes[0]) / 2**20:.0f}"


def tables() -> None:
    print("| Table | Rows | File MB | Sampled | Read s | Compare s | Neighbours s | Map s | Extra MB |")
    print("| --- " * 9 + "|")
    for kind in ("numbers", "mixed"):
        for rows in (1_000, 10_000, 50_000):
            file = made_up_table(rows, 20, mixed=kind == "mixed")
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                figures = pool.submit(measure, file).result()
            print(f"| {kind} | {rows:,} | {len(file) / 2**20:.1f} | {figures} |", flush=True)
