"""Runs a rung of the ladder on MNIST's test digits, with progress and a confusion matrix."""

from functools import lru_cache

import numpy as np
import streamlit as st

from core.images.mnist import mnist
from core.images.recognition import RUNGS, confusion
from ui.stage.text import percent, t

_BATCH = 100


@lru_cache(maxsize=2000)
def _batch(rung: str, right: int, start: int) -> np.ndarray:
    """Shared by all visitors, so a class that runs the same test costs one run."""
    # Shuffled, because the first half of the test set is harder than the second.
    order = np.random.RandomState(0).permutation(len(mnist("test").labels))
    return confusion(rung, order[start : start + _BATCH], right)


def show_test() -> None:
    names = {rung: t(f"digits.rung.{rung}") for rung in RUNGS}
    with st.form("test", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        rung = st.selectbox(
            t("digits.search"), RUNGS, format_func=names.__getitem__, key="test_rung", width=170
        )
        size = st.selectbox(t("digits.test.size"), (200, 1000, 10000), index=1, key="test_size", width=170)
        right = st.selectbox(t("digits.test.shift"), range(5), key="test_shift", width=170)
        if st.form_submit_button(t("digits.test.run"), type="primary", key="test_run"):
            counts = np.zeros((10, 10), dtype=np.int64)
            progress = st.progress(0.0)
            for start in range(0, size, _BATCH):
                counts += _batch(rung, right, start)
                progress.progress((start + _BATCH) / size)
            progress.empty()
            st.session_state["test_result"] = (rung, right, counts)
    if "test_result" in st.session_state:
        _show_result(*st.session_state["test_result"])


def _show_result(rung: str, right: int, counts: np.ndarray) -> None:
    correct, total = counts.trace(), counts.sum()
    figures = {"rung": t(f"digits.rung.{rung}"), "shift": right, "share": percent(correct / total, 2)}
    st.markdown(t("digits.test.result", correct=correct, total=total, **figures))
    rows = [
        [
            f"**{true}**",
            *(
                f"**{n}**" if true == read else f":red-background[{n}]" if n else "·"
                for read, n in enumerate(row)
            ),
        ]
        for true, row in enumerate(counts.tolist())
    ]
    header = [t("digits.test.corner"), *map(str, range(10))]
    st.container(key="confusion").markdown(
        "\n".join(f"|{'|'.join(row)}|" for row in (header, [":-:"] * 11, *rows))
    )
