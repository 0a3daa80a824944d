"""Reading the largest tables, beside the libraries that the reader stands on."""

import io
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pandas as pd
import psutil
from python_calamine import CalamineWorkbook

from benchmarks.report import report, side_by_side
from benchmarks.your_data import resident_sizes
from core.tables import read_table


def _extra_megabytes(file: bytes) -> float:
    with resident_sizes(psutil.Process()) as sizes:
        read_table(io.BytesIO(file))
    return (max(sizes) - sizes[0]) / 1e6


def _row(work: str, file: bytes, peer: str, most_megabytes: int) -> None:
    peers = {
        "pandas": lambda: pd.read_csv(io.BytesIO(file)),
        "calamine": lambda: (
            CalamineWorkbook.from_filelike(io.BytesIO(file)).get_sheet_by_index(0).to_python()
        ),
    }
    ours, theirs = side_by_side(lambda: read_table(io.BytesIO(file)), peers[peer], repeats=1, rounds=2)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        extra = pool.submit(_extra_megabytes, file).result()
    figures = f"{ours:.0f} ms, {peer} {theirs:.0f} ms: {ours / theirs:.1f}×; {extra:.0f} MB extra"
    report(f"{work}, {len(file) / 1e6:.0f} MB", figures, ours < 3 * theirs and extra < most_megabytes)


def largest_files() -> None:
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(100_000, 34)).round(4)).add_prefix("x")
    _row("CSV, 100,000 × 34", frame.to_csv(index=False).encode(), "pandas", 150)
    frame.iloc[:, :10].to_excel(book := io.BytesIO(), index=False)
    _row("xlsx, 100,000 × 10", book.getvalue(), "calamine", 300)
