"""Ratings from a table: long (user, item, rating) or wide (a row for each user)."""

import re
from collections.abc import Callable

import numpy as np
import pandas as pd

from ..errors import InputError, quoted
from ..tables import Table
from .table import MAX_CELLS, MAX_USERS, RatingTable

LARGEST_RATING = 1e9

_ROLES = [
    re.compile(rf"(?i)({words})s?[ _]?(id|name|编号|名称?)?").fullmatch
    for words in (
        "user|customer|student|rater|reviewer|用户|顾客|学生",
        "item|movie|film|book|product|title|song|物品|项目|电影|商品|图书|课程",
        "rating|score|star|评分|打分|分数",
    )
]


def read_ratings(read: Callable[..., Table]) -> RatingTable:
    """`read` is `load_table` with its file given."""
    table = read(as_text=True)
    roles = _long_columns(table)
    found = _from_long(read, table, roles) if roles else _from_wide(read, table)
    if len(found.users) < 2 or np.isnan(found.ratings).all():
        raise InputError("ratings.error.too_few")
    if (largest := np.nanmax(np.abs(found.ratings))) > LARGEST_RATING:
        raise InputError("ratings.error.too_large", value=largest, limit=LARGEST_RATING)
    return found


def _long_columns(table: Table) -> list[str] | None:
    """The user, item and rating columns: by their names, or else by users who come up more than once."""
    cells = table.frame
    named = [[name for name in cells if is_role(name)] for is_role in _ROLES]
    if all(named):
        return [names[0] for names in named]
    # Lists without a header often have the time of rating as a fourth column.
    if cells.shape[1] == 3 or (cells.shape[1] == 4 and table.header is None):
        keys = cells.iloc[:, :2]
        is_filled, users_recur = (keys != "").all(axis=None), keys.iloc[:, 0].duplicated().any()
        if is_filled and (users_recur or cells.columns[2] in named[2]):
            return list(cells.columns[:3])
    return None


def _from_long(read: Callable[..., Table], table: Table, roles: list[str]) -> RatingTable:
    user, item, rating = roles
    kinds = dict.fromkeys(table.frame, "text") | {rating: "number"}
    values = read(as_text=False, kinds=kinds).frame[rating]
    if not pd.api.types.is_numeric_dtype(values):
        raise InputError("ratings.error.not_numbers", column=quoted(rating))
    rows = table.frame[[user, item]].assign(**{rating: values}).dropna()
    if len(unnamed := rows.index[(rows[[user, item]] == "").any(axis=1)]):
        raise InputError("ratings.error.unnamed", row=table.rows[unnamed[0]])
    (down, users), (across, items) = pd.factorize(rows[user]), pd.factorize(rows[item])
    is_last = ~rows.duplicated([user, item], keep="last").to_numpy()
    _check_users(len(users))
    most_rated = np.argsort(-np.bincount(across[is_last]), kind="stable")
    kept = np.sort(most_rated[: MAX_CELLS // max(len(users), 1)])
    used = is_last & np.isin(across, kept)
    ratings = np.full((len(users), len(kept)), np.nan)
    ratings[down[used], np.searchsorted(kept, across[used])] = rows[rating][used]
    unused = tuple(table.frame.columns.drop(roles))
    return RatingTable(tuple(users), tuple(items[kept]), ratings, True, unused, len(items) - len(kept))


def _from_wide(read: Callable[..., Table], table: Table) -> RatingTable:
    _check_users(len(table.frame))
    first = table.frame.iloc[:, 0]
    if (faulty := first.duplicated() | (first == "")).any():
        raise InputError("ratings.error.user", row=table.rows[faulty.argmax()], column=quoted(first.name))
    others = read(as_text=False, kinds={first.name: "text"}).frame.iloc[:, 1:]
    numbers = others.select_dtypes("number")
    unused = tuple(others.columns.drop(numbers.columns))
    return RatingTable(tuple(first), tuple(numbers), numbers.to_numpy(dtype=float), False, unused)


def _check_users(count: int) -> None:
    if count > MAX_USERS:
        raise InputError("ratings.error.size", users=count, most=MAX_USERS)
