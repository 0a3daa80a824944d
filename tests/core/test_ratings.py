import io
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial.distance import correlation, cosine

from core import InputError
from core.ratings.reader import read_ratings
from core.ratings.similarity import METHODS, advise, overlap, similarities
from core.ratings.table import MAX_USERS, typed_rating
from core.tables import load_table

GAP = np.nan


def similarity(a, b, method, weights=None):
    return similarities(np.array([a, b], float), 0, np.array(weights or [1] * len(a), float), method)[1]


def read(content, **options):
    file = io.BytesIO(content) if isinstance(content, bytes) else io.StringIO(content)
    return read_ratings(partial(load_table, file, **options))


def test_the_worked_example_by_each_kind():
    a, b, weights = (5, 3, GAP, 1), (4, GAP, 2, 2), (1, 1, 1, 2)
    assert similarity(a, b, "shared", weights) == pytest.approx(0.9428, abs=5e-5)
    assert similarity(a, b, "zeros", weights) == pytest.approx(22 / np.sqrt(35 * 24))
    assert similarity(a, b, "centred", weights) == pytest.approx(1 - cosine((2, -2), (4 / 3, -2 / 3), (1, 2)))


def test_without_gaps_the_centred_kind_is_pearsons_correlation():
    a, b = (5, 1, 4, 2), (2, 3, 5, 1)
    assert similarity(a, b, "centred") == pytest.approx(1 - correlation(a, b))


def test_one_shared_item_scores_one_and_none_is_undefined():
    assert similarity((1, 4, GAP), (5, GAP, 2), "shared") == 1
    assert np.isnan(similarity((1, GAP), (GAP, 2), "shared"))
    assert similarity((1, GAP), (GAP, 2), "zeros") == 0
    assert overlap(np.array([(1, 2, 3), (1, 2, GAP)]), 0, np.array([0, 1, 1]))[1] == 1


def test_a_user_who_rates_everything_alike_has_no_centred_direction():
    assert np.isnan(similarity((3.3, 3.3, 3.3), (1, 2, 4), "centred"))


def test_predictions_weigh_the_neighbours_by_similarity():
    ratings = np.array([(3, 4, GAP, GAP), (3, 4, 5, GAP), (4, 3, 1, 2)])
    one, two = (advise(ratings, 0, np.ones(4), "shared", k) for k in (1, 2))
    assert one.predicted == pytest.approx([GAP, GAP, 5, GAP], nan_ok=True)
    assert two.predicted[2:] == pytest.approx([(5 + 0.96) / 1.96, 2])
    assert (two.nearest, two.best) == ([1], [2])


def test_a_centred_prediction_is_on_the_users_own_scale():
    assert advise(np.array([(5, 3, GAP), (3, 1, 2.6)]), 0, np.ones(3), "centred").predicted[
        2
    ] == pytest.approx(4.4)


@given(
    arrays(float, (5, 4), elements=st.sampled_from([GAP, 1, 2, 3, 5])),
    st.sampled_from(METHODS),
    st.integers(1, 6),
)
def test_the_order_of_the_other_users_changes_no_advice(ratings, method, k):
    weights = np.array([1, 0, 2, 1.0])
    first, second = (advise(rows, 0, weights, method, k) for rows in (ratings, ratings[[0, 4, 3, 2, 1]]))
    assert first.predicted == pytest.approx(second.predicted, nan_ok=True)
    assert (first.best, set(first.nearest)) == (second.best, {5 - user for user in second.nearest})
    assert not (np.abs(first.similarity) > 1).any()
    assert np.isnan(ratings[0, first.best]).all()


@pytest.mark.parametrize(
    ("text", "value"), [("4", 4), (" ４ ", 4), ("3,5", 3.5), ("4.", 4), ("", GAP), ("-", GAP)]
)
def test_typed_cells(text, value):
    assert typed_rating(text, 1, 5) == pytest.approx(value, nan_ok=True)


@pytest.mark.parametrize("text", ["6", "0", "nan", "inf", "good", "3g"])
def test_a_typed_cell_off_the_scale_is_refused(text):
    with pytest.raises(InputError, match="from 1 to 5"):
        typed_rating(text, 1, 5)


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("user,item,rating\n07,10,5\n07,20,3.5\n8,20,1", {}),
        ("rating,movieId,time,userId\n2,10,1,07\n3.5,20,2,07\n1,20,3,8\n5,10,4,07", {}),
        ("who;what;how\n07;10;5\n07;20;3,5\n8;20;1\n8;10;NA", {}),
        ("07\t10\t5\t881250949\n07\t20\t3.5\t881250950\n8\t20\t1\t881250951", {"header": None}),
        ("评分表\n用户,电影,评分\n07,10,5\n07,20,3.5\n8,20,1".encode("gbk"), {}),
        (",10,20\n07,5,3.5\n8,,1", {}),
        ("user,10,20,town\n07,5,3.5,north\n8,-,1,south", {}),
    ],
)
def test_long_and_wide_tables_give_the_same_ratings(content, options):
    table = read(content, **options)
    assert (table.users, table.items) == (("07", "8"), ("10", "20"))
    assert table.ratings == pytest.approx(np.array([(5, 3.5), (GAP, 1)]), nan_ok=True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("user,item,rating\na,x,5\nb,x,good\nc,x,2", "row 3 has 'good'"),
        ("user,item,rating\na,x,5\n,x,4", "Row 3 has a rating"),
        ("user,item,rating\na,x,5\na,y,4", "at least two users"),
        ("name,town\na,north\nb,south", "at least two users"),
        ("name,p,q,r\na,1,2,3\na,3,2,1", "row 3 is empty or repeats"),
        ("name,p\na,1e200\nb,2", "beyond the limit"),
        ("user,item,rating\n" + "\n".join(f"u{user},x,1" for user in range(MAX_USERS + 1)), "2,001 users"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_table_is_refused_with_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_of_a_table_the_size_of_movielens_the_most_rated_items_are_kept():
    random = np.random.default_rng(0)
    # Every item is rated once, and the last 3,278, as many as fit beside 610 users, are rated more.
    items = np.concatenate([np.arange(9724), 6446 + np.arange(91_112) % 3278])
    users = (np.arange(len(items)) // 3278 * 7 + items) % 610
    marks = random.integers(1, 11, len(items)) / 2
    table = read("userId,movieId,rating\n" + "".join(map("{},{},{}\n".format, users, items, marks)))
    assert (table.items, table.items_left_out) == (tuple(map(str, range(6446, 9724))), 6446)
    assert table.ratings[table.users.index(str(users[-1])), table.items.index(str(items[-1]))] == marks[-1]
