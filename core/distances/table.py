"""The table of distances. Pickers, balls, the axiom check, KNN and the property tests all read it."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ..errors import InputError, quoted
from ..inputs import Floats, as_number
from . import definitions, formula, matrix_products
from .levenshtein import levenshtein
from .precision import whitening_matrix


@dataclass(frozen=True)
class Parameter:
    name: str
    prepare: Callable[[Any], Any]  # checks a caller's value and gives what the function needs
    example: Any  # what a picker starts with
    bounds: tuple[float, float] | None = None  # what a picker offers; `prepare` may accept more
    default: Any = None  # None: the caller must give a value
    argument: str = ""  # the function's name for the prepared value, where that differs


@dataclass(frozen=True)
class Metric:
    name: str
    function: Callable[..., Any]
    latex: str
    parameters: tuple[Parameter, ...] = ()
    takes: Literal["numbers", "symbols", "text"] = "numbers"
    # Whether the four axioms are known to hold, given the parameters. None: nobody has proved either.
    is_metric: Callable[..., bool | None] = lambda **_: True
    of_difference: bool = True  # depends on x - y alone
    planar: bool = True  # makes sense for points dragged in the plane
    shortcut: Callable[..., Floats] | None = None  # for many features
    in_scipy: str = ""  # where `cdist` gives the same, and sooner

    def arguments(self, params: Mapping[str, Any]) -> dict[str, Any]:
        """The caller's parameters, checked and made ready for `function`."""
        known = [parameter.name for parameter in self.parameters]
        for name in params:
            if name not in known:
                raise InputError("errors.parameter_unknown", metric=self.name, name=quoted(name))
        prepared = {}
        for parameter in self.parameters:
            value = params.get(parameter.name, parameter.default)
            if value is None:
                raise InputError("errors.parameter_missing", metric=self.name, name=parameter.name)
            prepared[parameter.argument or parameter.name] = parameter.prepare(value)
        return prepared


def _exponent(value: Any) -> float:
    p = as_number("p", value)
    if p <= 0:
        raise InputError("errors.p_not_positive", value=value)
    return p


def _cost(name: str) -> Parameter:
    def check(value: Any) -> float:
        cost = as_number(name, value)
        if not 0 <= cost < math.inf:
            raise InputError("errors.cost", name=name, value=value)
        return cost

    return Parameter(name, check, example=1.0, bounds=(0, 5), default=1)


def _never(**_: Any) -> bool:
    return False


_TABLE = (
    Metric(
        "euclidean",
        definitions.euclidean,
        r"\sqrt{\sum_i (x_i-y_i)^2}",
        shortcut=matrix_products.euclidean,
        in_scipy="euclidean",
    ),
    Metric("manhattan", definitions.manhattan, r"\sum_i |x_i-y_i|", in_scipy="cityblock"),
    Metric("chebyshev", definitions.chebyshev, r"\max_i |x_i-y_i|", in_scipy="chebyshev"),
    Metric(
        "minkowski",
        definitions.minkowski,
        r"\left(\sum_i |x_i-y_i|^p\right)^{1/p}",
        (Parameter("p", _exponent, example=3.0, bounds=(0.25, math.inf), default=2),),
        is_metric=lambda p=2: p >= 1,
    ),
    Metric(
        "sqeuclidean",
        definitions.sqeuclidean,
        r"\sum_i (x_i-y_i)^2",
        is_metric=_never,
        shortcut=matrix_products.sqeuclidean,
        in_scipy="sqeuclidean",
    ),
    Metric(
        "cosine",
        definitions.cosine,
        r"1-\frac{x\cdot y}{\|x\|\,\|y\|}",
        is_metric=_never,
        of_difference=False,
        shortcut=matrix_products.cosine,
        in_scipy="cosine",
    ),
    Metric(
        "angular",
        definitions.angular,
        r"\arccos\frac{x\cdot y}{\|x\|\,\|y\|}",
        is_metric=_never,
        of_difference=False,
        shortcut=matrix_products.angular,
    ),
    Metric(
        "mahalanobis",
        definitions.mahalanobis,
        r"\sqrt{(x-y)^\top S^{-1}(x-y)}",
        (Parameter("covariance", whitening_matrix, example=((2.0, 1.0), (1.0, 2.0)), argument="whitening"),),
        shortcut=matrix_products.mahalanobis,
    ),
    Metric(
        "hamming",
        definitions.hamming,
        r"\sum_i [x_i\ne y_i]",
        takes="symbols",
        planar=False,
        in_scipy="hamming",
    ),
    Metric(
        "jaccard",
        definitions.jaccard,
        r"1-\frac{|x\cap y|}{|x\cup y|}",
        of_difference=False,
        planar=False,
        shortcut=matrix_products.jaccard,
        in_scipy="jaccard",
    ),
    Metric(
        "levenshtein",
        levenshtein,
        r"\min_{x\to y}\sum \text{cost}",
        (_cost("insert"), _cost("delete"), _cost("substitute")),
        takes="text",
        is_metric=lambda insert=1, delete=1, substitute=1: insert == delete > 0 and substitute > 0,
        of_difference=False,
        planar=False,
    ),
    Metric(
        "formula",
        formula.evaluate,
        r"f(x,y)",
        (Parameter("expression", formula.parse, example="sum(abs(x - y) ** 0.5)"),),
        is_metric=lambda **_: None,
        of_difference=False,
    ),
)

METRICS: Mapping[str, Metric] = {metric.name: metric for metric in _TABLE}


def find_metric(name: Any) -> Metric:
    if not isinstance(name, str) or name not in METRICS:
        raise InputError("errors.metric_unknown", name=quoted(name), known=", ".join(METRICS))
    return METRICS[name]
