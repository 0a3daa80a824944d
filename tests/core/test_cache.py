import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

from core.cache import cached, size_of


@pytest.mark.parametrize(
    "value",
    [
        bytes(800_000),
        {"a": [np.zeros(100_000)]},
        np.zeros(100_000)[:1],
        pd.DataFrame({"x": np.zeros(100_000)}),
    ],
    ids=["bytes", "nested array", "view", "table"],
)
def test_a_value_counts_all_that_it_keeps_alive_once(value):
    assert 800_000 <= size_of([value, value]) < 805_000


def test_the_oldest_entries_make_room_and_keys_count_too():
    length = cached(megabytes=1)(len)
    texts = [letter * 400_000 for letter in "abc"] + ["d" * 2_000_000]
    assert list(map(length, texts)) == [400_000] * 3 + [2_000_000]
    assert list(map(length.is_known, texts)) == [False, True, True, False]


def test_the_same_work_is_done_once_for_all_who_ask_together():
    calls, everyone = [], threading.Barrier(8)

    @cached(megabytes=1)
    def slow(seed):
        calls.append(seed)
        return float(np.random.default_rng(seed).random(3_000_000).sum())

    def ask(_):
        everyone.wait()
        return slow(1)

    with ThreadPoolExecutor(8) as threads:
        assert len(set(threads.map(ask, range(8)))) == 1
    assert calls == [1]
