"""The four conditions on a metric: checked on given points, and searched for a counterexample."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError
from ..inputs import Floats
from .evaluate import paired
from .table import find_metric

AXIOMS = ("symmetry", "identity", "non_negativity", "triangle")

_RELATIVE_ROUNDING = 1e-10
# A typed formula may take the root of its own rounding error: sqrt(1e-14) is 1e-7.
_FORMULA_ROUNDING = 2e-6
_BUILT_IN_ROUNDING = 1e-13
_UNIT_PAIR = ((2.0, 1.0), (1.0, 2.0))
_NUDGES = 1 + np.sqrt(np.arange(2, 42))[:, None, None] * 1e-7


class AxiomCheck(NamedTuple):
    holds: bool
    witness: tuple[int, ...]  # the points of the case that fails: (from, to) or (from, via, to)


class Check(NamedTuple):
    table: Floats  # the distances, with rounding noise shown as the 0 that it stands for
    verdicts: dict[str, AxiomCheck]

    @property
    def broken(self) -> list[str]:
        return [axiom for axiom, verdict in self.verdicts.items() if not verdict.holds]


class Search(NamedTuple):
    counterexamples: dict[str, Floats]  # three points for each axiom that was found to fail
    tries: int


def check_axioms(points: Any, metric: str, **params: Any) -> Check:
    """Whether each axiom holds among three points. An inequality that holds shows its closest call."""
    table, cases_by_axiom = failures(np.asarray(points, dtype=np.float64), metric, params)

    def shortfall(way: tuple[int, ...]) -> float:
        start, via, end = way
        return float(table[start, end]) - float(table[start, via]) - float(table[via, end])

    verdicts = {}
    for axiom, failing in cases_by_axiom.items():
        cases = [tuple(case) for case in np.argwhere(failing).tolist()]
        if axiom == "triangle":
            witness = max(cases or permutations(range(len(table)), 3), key=shortfall)
        elif axiom == "non_negativity" and not cases:
            witness = min(permutations(range(len(table)), 2), key=lambda pair: table[pair])
        else:
            witness = cases[0] if cases else (0, 1)
        verdicts[axiom] = AxiomCheck(not cases, witness)
    return Check(table, verdicts)


def failures(
    points: Floats, metric: str, params: dict[str, Any]
) -> tuple[Floats, dict[str, NDArray[np.bool_]]]:
    """All the distances, and for each axiom the pairs or triples that break it by more than rounding."""
    table, noise = _measured(points, metric, params)
    slack = noise + _RELATIVE_ROUNDING * np.abs(table)
    same = (points[:, None] == points).all(axis=-1)
    other = ~np.eye(len(points), dtype=bool)
    with np.errstate(over="ignore"):
        least, most = table - slack, table + slack
        shortcut = least[:, None, :] > most[:, :, None] + most[None, :, :]
    return table, {
        "symmetry": (least > most.T) | (most < least.T),
        "identity": same != (table == 0),
        "non_negativity": table < 0,
        "triangle": shortcut & other[:, :, None] & other[None, :, :] & other[:, None, :],
    }


def _measured(points: Floats, metric: str, params: dict[str, Any]) -> tuple[Floats, float]:
    """The table of distances, and the size below which a difference may be rounding."""
    measure: Callable[..., Floats] = partial(paired, metric=metric, **params)
    table = np.array(measure(points[:, None], points))
    noise = _noise(table, metric, params)
    rows, columns = np.nonzero((np.abs(table) <= noise) & (table != 0))
    if len(rows):
        # A distance that is really tiny stays put when the points are scaled a hair. Noise does not.
        tiny = table[rows, columns]
        again = measure(points[rows] * _NUDGES, points[columns] * _NUDGES)
        is_noise = np.abs(again - tiny).max(axis=0) > np.abs(tiny) / 10
        table[rows[is_noise], columns[is_noise]] = 0
    return table, noise


def _noise(distances: Floats, metric: str, params: dict[str, Any]) -> float:
    """In proportion to an ordinary distance, because all of `distances` may be noise."""
    ordinary = 0.0
    with suppress(InputError):
        ordinary = abs(float(paired(*_UNIT_PAIR, metric, **params)))
    is_built_in = find_metric(metric).is_metric(**params) is not None
    share = _BUILT_IN_ROUNDING if is_built_in else _FORMULA_ROUNDING
    return share * min(ordinary or 1.0, float(np.abs(distances).max()) + 1)


def shortcuts(start: Any, end: Any, places: Floats, metric: str, **params: Any) -> NDArray[np.bool_]:
    """At which places a stop on the way from `start` to `end` makes the trip shorter."""
    measure: Callable[..., Floats] = partial(paired, metric=metric, **params)
    direct, first, second = measure(start, end), measure(start, places), measure(places, end)
    slack = 3 * _noise(direct, metric, params) + 2 * _RELATIVE_ROUNDING * np.abs(direct)
    with np.errstate(over="ignore"):
        return first + second < direct - slack


def _square(*values: float) -> Floats:
    return np.array([(x, y) for y in values for x in values], dtype=np.float64)


# The most readable first. Eighths are exact in binary, so equal gaps stay equal.
_POOLS = (
    _square(0, 1, 2),
    _square(0, 1, 2, 3, 4, -1, -2),
    _square(1, 2, 3, 4, 5, 6, 8),
    _square(0, 0.125, 0.25, 0.5, 0.75, 1, -0.5),
    _square(0, 5, 10, 20, -5, -10, -20),
    _square(0, 1, 25, 50, 100, -50, -100),
)


def find_counterexamples(metric: str, **params: Any) -> Search:
    """Try every triple from a few sets of round numbers. Finding nothing proves nothing."""
    found: dict[str, Floats] = {}
    tries, refusal = 0, None
    for pool in _POOLS:
        # Where a formula is undefined on a set, it may still work off the origin, the axes or the negatives.
        for points in (pool, pool[pool.any(axis=1)], pool[pool.all(axis=1)], pool[(pool > 0).all(axis=1)]):
            try:
                failing = failures(points, metric, params)[1]
                for axiom in AXIOMS:
                    if axiom not in found and failing[axiom].any():
                        found |= _simplest(points, failing[axiom], axiom, metric, params)
            except InputError as error:
                refusal = refusal or error
                continue
            tries += math.perm(len(points), 3)
            break
    if refusal and not tries:
        raise refusal
    return Search({axiom: found[axiom] for axiom in AXIOMS if axiom in found}, tries)


def _simplest(
    points: Floats, failing: NDArray[np.bool_], axiom: str, metric: str, params: dict[str, Any]
) -> dict[str, Floats]:
    clutter = np.abs(points).sum(axis=1) + (points < 0).sum(axis=1)
    cases = np.argwhere(failing)
    for case in cases[np.argsort(clutter[cases].sum(axis=1), kind="stable")[:12]].tolist():
        bystanders = np.argsort(clutter, kind="stable").tolist()
        triple = points[list(dict.fromkeys(case + bystanders))[:3]]
        # Under floor or ceil, rounding can fake a failure that vanishes on both sides of the exact numbers.
        seen = [
            axiom in check_axioms(triple * scale, metric, **params).broken
            for scale in (1, 1 - 1e-9, 1 + 1e-9)
        ]
        if seen[0] and any(seen[1:]):
            return {axiom: triple}
    return {}
