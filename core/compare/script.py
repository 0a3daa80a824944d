"""A scikit-learn script that reproduces one score, and the rows that it reads.

The script refers to columns by position, so none of the user's text ever becomes code.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ..knn import TIE
from .features import SEED, Data, Kind
from .spaces import GOWER, PARALLEL
from .validation import Comparison, Score

ROWS_FILE = "compared_rows.csv"

_SCALERS = {"raw": None, "zscore": "StandardScaler", "minmax": "MinMaxScaler"}
# SciPy's names. On rows of length 1, squared Euclidean distance is twice the cosine distance.
_SCIPY = {"manhattan": "cityblock", "cosine": "sqeuclidean"}

_TIE_AWARE = '''
class Neighbours(BaseEstimator):
    """KNN with fair ties: scikit-learn's own lets the order of the rows settle them."""

    def fit(self, X, y):
        self.X_, self.y_ = X, np.asarray(y)
        return self

    def predict(self, X):
        {measure}
        kth = np.sort(d)[:, [{k} - 1]]
        last = np.isclose(d, kth, rtol={tie}, atol=0)  # rows tied for the last places share them
        sure = (d < kth) & ~last
        weight = sure + last * ({k} - sure.sum(1, keepdims=True)) / last.sum(1, keepdims=True)
{guess}

'''
_GOWER = """\
# Gower: the mean over the features that both rows have. A different category counts 1.
        total = shared = np.zeros((len(X), len(self.X_)))
        for column in range(X.shape[1]):
            gap = np.abs(X[:, [column]] - self.X_[:, column])
            total = total + (np.nan_to_num(gap) if column < {numbers} else gap > 0)
            shared = shared + ~np.isnan(gap)
        d = np.where(shared > 0, total / np.maximum(shared, 1), 1)"""
_MEAN = "        return weight @ self.y_ / weight.sum(1)"
_VOTE = f"""\
        classes = np.unique(self.y_)
        votes = np.array([weight[:, self.y_ == c].sum(1) for c in classes])
        closest = np.array([d[:, self.y_ == c].min(1) for c in classes])
        closest[votes < votes.max(0) * (1 - {TIE})] = np.inf  # a level vote goes to the nearest row
        return classes[np.argmax(closest <= closest.min(0) * (1 + {TIE}), axis=0)]"""

_IMPORTS = {
    "scipy.spatial.distance": ["cdist"],
    "sklearn.base": ["BaseEstimator"],
    "sklearn.compose": ["make_column_transformer"],
    "sklearn.impute": ["SimpleImputer"],
    "sklearn.model_selection": ["RepeatedKFold", "RepeatedStratifiedKFold", "cross_val_score"],
    "sklearn.neighbors": ["KNeighborsClassifier", "KNeighborsRegressor"],
    "sklearn.pipeline": ["make_pipeline"],
    "sklearn.preprocessing": [
        "MinMaxScaler",
        "Normalizer",
        "OneHotEncoder",
        "StandardScaler",
    ],
}


def compared_rows(data: Data) -> pd.DataFrame:
    """The features and, last, the label: unscaled, with their gaps, and with categories as codes."""
    columns = dict(zip((feature.name for feature in data.features), data.X.T, strict=True))
    if data.label is not None and data.y is not None:
        columns[data.label.name] = data.y
    return pd.DataFrame(columns)


def script(comparison: Comparison, score: Score) -> str:
    classifying = comparison.data.classifying
    estimator, definition = _estimator(score, comparison.data)
    steps = ["columns", *(["Normalizer()"] if score.setting.distance == "cosine" else []), estimator]
    splitter = "RepeatedStratifiedKFold" if classifying else "RepeatedKFold"
    splits = f"n_splits={comparison.folds}, n_repeats={comparison.repeats}"
    scoring, report = (
        ("accuracy", '"accuracy:", scores.mean()')
        if classifying
        else ("neg_mean_absolute_error", '"mean absolute error:", -scores.mean()')
    )
    lines = [
        definition,
        f'table = pd.read_csv("{ROWS_FILE}")',
        "X, y = table.iloc[:, :-1], table.iloc[:, -1]",
        "",
        "# The columns are prepared inside the pipeline, so each fold learns that afresh.",
        "columns = make_column_transformer(",
        *_transformers(comparison.data, score),
        ")",
        f"model = make_pipeline({', '.join(steps)})",
        f"folds = {splitter}({splits}, random_state={SEED})",
        f'scores = cross_val_score(model, X, y, cv=folds, scoring="{scoring}")',
        f"print({report})",
    ]
    body = "\n".join(lines)
    imports = ["import numpy as np"] * ("np." in body) + ["import pandas as pd"]
    for module, names in _IMPORTS.items():
        if used := [name for name in names if f"{name}(" in body or f"({name})" in body]:
            imports.append(f"from {module} import {', '.join(used)}")
    return "\n".join([*imports, *([""] if definition else []), body, ""])


def _estimator(score: Score, data: Data) -> tuple[str, str]:
    """The last step of the pipeline, and the code that defines it if scikit-learn's would differ."""
    distance, classifying = score.setting.distance, data.classifying
    if score.ties or distance in ("hamming", "jaccard", "gower"):
        parallel = f"\n        d[d < {2 * PARALLEL}] = 0  # parallel rows" if distance == "cosine" else ""
        return "Neighbours()", _TIE_AWARE.format(
            measure=_GOWER.format(numbers=len(_places(data, "number")))
            if distance == "gower"
            else f'd = cdist(X, self.X_, "{_SCIPY.get(distance, distance)}"){parallel}',
            k=score.k,
            tie=TIE,
            guess=_VOTE if classifying else _MEAN,
        )
    metric = "euclidean" if distance == "cosine" else distance
    name = "KNeighborsClassifier" if classifying else "KNeighborsRegressor"
    return f'{name}({score.k}, metric="{metric}", algorithm="kd_tree")', ""


def _transformers(data: Data, score: Score) -> list[str]:
    if score.setting == GOWER:
        steps = {
            "MinMaxScaler()": _places(data, "number"),
            '"passthrough"': _places(data, "yes_no") + _places(data, "category"),
        }
        return [_part(sorted(places), step) for step, places in steps.items() if places]
    parts = []
    if numbers := _places(data, "number"):
        scaler = _SCALERS[score.setting.scaling]
        parts.append(_part(numbers, _imputer("median"), *([f"{scaler}()"] if scaler else [])))
    if flags := _places(data, "yes_no"):
        parts.append(_part(flags, _imputer("most_frequent")))
    if categories := _places(data, "category"):
        one_hot = 'OneHotEncoder(handle_unknown="ignore", sparse_output=False)'
        parts.append(_part(categories, _imputer("most_frequent"), one_hot))
    return parts


def _imputer(strategy: str) -> str:
    return f'SimpleImputer(strategy="{strategy}", keep_empty_features=True)'


def _part(places: list[int], *steps: str) -> str:
    if len(steps) == 1:
        return f"    ({steps[0]}, {_listed(places)}),"
    inside = "".join(f"        {step},\n" for step in steps)
    return f"    (make_pipeline(\n{inside}    ), {_listed(places)}),"


def _places(data: Data, kind: Kind) -> list[int]:
    return np.flatnonzero(data.of_kind(kind)).tolist()


def _listed(places: Sequence[int]) -> str:
    run = len(places) > 3 and places[-1] - places[0] == len(places) - 1
    return f"list(range({places[0]}, {places[-1] + 1}))" if run else str(places)
