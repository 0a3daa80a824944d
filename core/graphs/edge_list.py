"""Edges from a table: two names in a row, and perhaps a weight."""

import re
from collections.abc import Callable

from ..errors import InputError, quoted
from ..tables import Table
from .weights import HEAVIEST, LIGHTEST, Edge

_HEADING = re.compile(
    r"(?i)(source|target|from|to|src|dst|start|end|head|tail|起点|终点|源|目标|从|到)"
    r"[ _]?(node|节点)?[ _]?(id)?"
    r"|(node|vertex|id|name|person|节点|顶点)[ _]?[12ab]?"
).fullmatch
_NUMBERED_PAIR = re.compile(r"(?i)(\D{2,})(1\n\1[2]|a\n\1b)").fullmatch  # Friend 1, Friend 2


def read_edges(read: Callable[..., Table]) -> list[Edge]:
    """`read` is `load_table` with its file given, and ``header=None`` unless the header's row is known."""
    spaces = {}
    table = read(as_text=True)
    if table.frame.shape[1] == 1 and table.sheet is None:
        spaces = {"delimiter": " "}
        table = read(as_text=True, **spaces)
    if table.frame.shape[1] not in (2, 3):
        raise InputError("graphs.error.columns", count=table.frame.shape[1])
    ends = table.frame.iloc[:, :2].to_numpy().tolist()
    weights, words = [1.0] * len(ends), {}
    if table.frame.shape[1] == 3:
        kinds = dict(zip(table.frame.columns, ("text", "text", "number"), strict=True))
        typed = read(as_text=False, kinds=kinds, strays="gap", **spaces)
        weights = typed.frame.iloc[:, 2].fillna(1).astype(float).tolist()
        words = {stray.row: stray.text for stray in typed.strays}
    start = 0 if table.header else _after_header(ends, [row in words for row in table.rows])
    for row, weight in zip(table.rows[start:], weights[start:], strict=True):
        if row in words or not LIGHTEST <= weight <= HEAVIEST:
            value = quoted(words.get(row, weight))
            raise InputError("graphs.error.weight", row=row, value=value, least=LIGHTEST, most=HEAVIEST)
    return [(a, b, weight) for (a, b), weight in zip(ends[start:], weights[start:], strict=True)]


def _after_header(ends: list[list[str]], weight_is_word: list[bool]) -> int:
    """Headings and names look alike, so a header is told by its words, or by standing over numbers."""
    first = next((position for position, pair in enumerate(ends) if all(pair)), 0)
    head, below = ends[first], {name for pair in ends[first + 1 :] for name in pair if name}
    over_numbers = bool(below) and all(map(str.isdecimal, below)) and not any(map(str.isdecimal, head))
    is_a_pair = _NUMBERED_PAIR("\n".join(head)) and not any(name.startswith(head[0][:-1]) for name in below)
    looks_like_one = weight_is_word[first] or over_numbers or is_a_pair or all(map(_HEADING, head))
    return first + 1 if looks_like_one and below.isdisjoint(head) else 0
