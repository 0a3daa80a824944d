"""From a table to features and a label: what each column is, and what is left out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any, Literal

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..errors import InputError, quoted
from ..inputs import Floats

Kind = Literal["number", "category", "yes_no"]
Indices = NDArray[np.intp]

SEED = 0
MAX_CLASSES = 100
MAX_MAGNITUDE = 1e100  # squares and their sums stay finite

_YES = frozenset({"1", "yes", "y", "true", "t", "是", "有", "对", "真", "√", "✓"})
_NO = frozenset({"0", "no", "n", "false", "f", "否", "无", "没有", "错", "假", "×", "✗"})
_ID_NAME = re.compile(
    r"(?i:(^|[\s_.-])(id|uuid|index|no\.?|nr|#))$|[a-z](Id|ID)$|(编|序|学|工|证|账|单)号$|[^A-Za-z]ID$"
)
_UNNAMED = re.compile(r"[A-Z]|Unnamed: 0").fullmatch  # a spreadsheet's letter, or what pandas writes
_LABEL_NAME = re.compile(r"(?i)class|label|target|species|cultivar|outcome|类别|分类|标签|品种|种类")
_DATE = re.compile(
    r"(\d{4}[-/.年]\d\d?[-/.月]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?[ -][A-Za-z]{3,9}[ -]\d\d+)"
)


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    gaps: int
    distinct: int
    unfit: Literal["empty", "constant", "id", "date", "free_text"] | None  # why it starts left out


@dataclass(frozen=True)
class Feature:
    name: str
    kind: Kind
    levels: tuple[str, ...] = ()  # what the codes 0, 1, ... of a category stand for

    def spelled(self, values: Floats) -> NDArray[Any]:
        """Numbers as they are, and codes as the categories they stand for."""
        if self.kind == "number":
            return values
        return np.array([*self.levels, None], dtype=object)[np.nan_to_num(values, nan=-1).astype(np.intp)]


@dataclass(frozen=True, eq=False)
class Data:
    """Rows ready to be measured. Categories are codes, yes is 1, and gaps are NaN."""

    X: Floats
    features: tuple[Feature, ...]
    positions: Indices  # of each row in the frame it came from
    label: Feature | None = None
    y: Floats | None = None

    @property
    def classifying(self) -> bool:
        return self.label is not None and self.label.kind != "number"

    def of_kind(self, kind: Kind) -> NDArray[np.bool_]:
        return np.array([feature.kind == kind for feature in self.features])

    def take(self, rows: Indices) -> "Data":
        y = None if self.y is None else self.y[rows]
        return replace(self, X=self.X[rows], positions=self.positions[rows], y=y)

    def stratified(self, size: int) -> Indices:
        """At most `size` rows, evenly spaced along the sorted label so that each class keeps its share."""
        count = len(self.X)
        if count <= size:
            return np.arange(count)
        order = np.random.default_rng(SEED).permutation(count)
        if self.y is not None:
            order = order[np.argsort(self.y[order], kind="stable")]
        return np.sort(order[((np.arange(size) + 0.5) * count / size).astype(np.intp)])


def describe(frame: pd.DataFrame) -> list[Column]:
    """What each column looks like. The user may overrule all of it."""
    columns = [_describe(name, frame[name]) for name in frame]
    if columns and not columns[0].unfit and _numbers_the_rows(frame.iloc[:, 0]):
        columns[0] = replace(columns[0], unfit="id")
    return columns


def _numbers_the_rows(first: pd.Series) -> bool:
    """An unnamed column of whole numbers, nearly all different: R's row names, or a file's bare ids."""
    is_whole = pd.api.types.is_integer_dtype(first)
    return is_whole and bool(_UNNAMED(str(first.name))) and first.nunique() >= max(5, 0.9 * len(first))


def likely_label(columns: Sequence[Column]) -> str | None:
    """A column with a name such as "class". Where a column stands says too little: the user is asked."""
    usable = [column.name for column in columns if not column.unfit]
    if len(usable) < 2:
        return None
    named = [name for name in usable if _LABEL_NAME.fullmatch(name)]
    return named[-1] if named else None


def holds_classes(values: pd.Series) -> bool:
    """Text, or a few whole numbers that each come up several times, such as cultivars 1 to 3."""
    distinct = values.dropna().unique()
    if not pd.api.types.is_numeric_dtype(values):
        return len(distinct) <= MAX_CLASSES
    return len(distinct) <= min(10, values.count() / 3) and bool((distinct % 1 == 0).all())


def prepare(frame: pd.DataFrame, kinds: Mapping[str, Kind], label: str | None = None) -> Data:
    """The columns named in `kinds`, one of which may be the label. Rows with no feature are dropped."""
    names = [name for name in kinds if name != label]
    if not names:
        raise InputError("compare.no_features")
    target, y = (None, None) if label is None else _encode(label, frame[label], kinds[label])
    if target and len(target.levels) > MAX_CLASSES:
        raise InputError(
            "compare.too_many_classes", column=quoted(label), count=len(target.levels), limit=MAX_CLASSES
        )
    filled = np.flatnonzero(reduce(np.logical_or, (frame[name].notna().to_numpy() for name in names)))
    X, features = np.empty((len(filled), len(names))), []
    for column, name in zip(X.T, names, strict=True):  # one at a time, so that there is no second copy
        feature, values = _encode(name, frame[name], kinds[name])
        column[:] = values[filled]
        features.append(feature)
    if len(filled) < 2:
        raise InputError("compare.one_row")
    return Data(X, tuple(features), filled, target, None if y is None else y[filled])


def _describe(name: str, values: pd.Series) -> Column:
    filled = values.dropna()
    numeric = pd.api.types.is_numeric_dtype(values)
    levels = filled.unique() if numeric else _categories(filled)[1]
    binary = len(levels) == 2 and sorted(map(_truth, map(_spelled, levels))) == [-1, 1]
    kind: Kind = "yes_no" if binary else "number" if numeric else "category"
    column = Column(name, kind, len(values) - len(filled), len(levels), None)
    if len(levels) < 2:
        return replace(column, unfit="constant" if len(levels) else "empty")
    if not numeric and all(_DATE.match(level) for level in levels[:50]):
        return replace(column, unfit="date")
    unique = len(levels) == len(filled) >= 5
    counts_up = numeric and unique and bool((np.diff(filled) == 1).all())
    whole = not numeric or bool((filled % 1 == 0).all())
    if counts_up or (unique and not numeric) or (whole and not binary and _ID_NAME.search(name)):
        return replace(column, unfit="id")
    if not numeric and len(levels) > max(20, len(filled) / 2):
        return replace(column, unfit="free_text")
    return column


def _spelled(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float | np.floating) else str(value)


def _truth(level: str) -> int:
    """1 for a word for yes, -1 for a word for no, otherwise 0."""
    return (level.casefold() in _YES) - (level.casefold() in _NO)


def _categories(values: pd.Series) -> tuple[Floats, tuple[str, ...]]:
    """Codes in sorted order, and their spellings. Letter case makes no difference."""
    codes, values_seen = pd.factorize(values)
    keys = [" ".join(value.casefold().split()) if isinstance(value, str) else value for value in values_seen]
    truths = [_truth(key) if isinstance(key, str) else 0 for key in keys]
    if all(truths):  # yes, Y, no and N are two answers, not four
        keys = [keys[truths.index(truth)] for truth in truths]
    spellings = dict(zip(reversed(keys), map(_spelled, values_seen[::-1]), strict=True))  # the first wins
    places = {key: place for place, key in enumerate(sorted(spellings))}
    return np.array([*map(places.get, keys), np.nan])[codes], tuple(spellings[key] for key in places)


def _encode(name: str, values: pd.Series, kind: Kind) -> tuple[Feature, Floats]:
    if kind == "number":
        if not pd.api.types.is_numeric_dtype(values):
            raise InputError("compare.not_numbers", column=quoted(name))
        numbers = values.to_numpy(dtype=np.float64, na_value=np.nan)
        if (np.abs(numbers) > MAX_MAGNITUDE).any():
            raise InputError("compare.too_large", column=quoted(name), limit=MAX_MAGNITUDE)
        return Feature(name, kind), numbers
    codes, levels = _categories(values)
    if kind == "yes_no":
        if len(levels) != 2:
            raise InputError("compare.not_two_values", column=quoted(name), count=len(levels))
        # Yes is the word that says so, or is not the word for no, or else the rarer of the two.
        first, second = ((_truth(level), -(codes == code).sum()) for code, level in enumerate(levels))
        if first > second:
            codes, levels = 1 - codes, levels[::-1]
    return Feature(name, kind, levels), codes
