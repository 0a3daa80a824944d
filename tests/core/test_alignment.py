from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.distances.alignment import cheapest_path, text_at
from core.distances.levenshtein import edit_table

texts = st.text("abc", max_size=7)
prices = st.sampled_from([0, 0.1, 0.3, 1, 2.5])


def path_of(a, b, **costs):
    return cheapest_path(edit_table(a, b, **costs), a, b, **costs)


def test_kitten_becomes_sitting_in_three_edits():
    path = path_of("kitten", "sitting", insert=1, delete=1, substitute=1)
    assert [(step.kind, text_at(step.end, "kitten", "sitting")) for step in path if step.cost] == [
        ("substitute", "sitten"),
        ("substitute", "sittin"),
        ("insert", "sitting"),
    ]


@given(texts, texts, prices, prices, prices)
def test_the_path_spells_both_texts_at_the_least_cost(a, b, insert, delete, substitute):
    @cache
    def least(old, new):
        if not old or not new:
            return len(old) * delete + len(new) * insert
        change = substitute * (old[0] != new[0])
        return min(
            least(old[1:], new[1:]) + change, least(old[1:], new) + delete, least(old, new[1:]) + insert
        )

    path = path_of(a, b, insert=insert, delete=delete, substitute=substitute)
    assert ("".join(step.old for step in path), "".join(step.new for step in path)) == (a, b)
    assert sum(step.cost for step in path) == pytest.approx(least(a, b))
