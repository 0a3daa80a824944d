"""Distances that people type, such as ``sum(abs(x - y) ** 0.5)``.

Formulas arrive in links from strangers. The text is only parsed; this module then walks the tree and
does the few operations listed here, on floats, so no formula can run code or grow a huge integer.
"""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from ..cache import cached
from ..errors import InputError, quoted
from ..inputs import HALF_WIDTH, Floats
from . import definitions

MAX_LENGTH = 300
MAX_DEPTH = 40

_ROUNDING = 1e-12


def _forgiving(function: Callable[[Floats], Floats], low: float, high: float) -> Callable[[Floats], Floats]:
    """A value that only rounding pushed out of the domain is put back: acos(1.0000000000000002) is 0."""

    def forgiving(value: Floats) -> Floats:
        inside = np.clip(value, low, high)
        return function(np.where(np.abs(value - inside) < _ROUNDING, inside, value))

    return forgiving


_CONSTANTS = {"pi": np.pi, "e": np.e}
_ELEMENTWISE: dict[str, Callable[[Floats], Floats]] = {
    "abs": np.abs,
    "sqrt": _forgiving(np.sqrt, 0, np.inf),
    "exp": np.exp,
    "log": np.log,
    "sin": np.sin,
    "cos": np.cos,
    "tanh": np.tanh,
    "acos": _forgiving(np.arccos, -1, 1),
    "atan": np.arctan,
    "sign": np.sign,
    "floor": np.floor,
    "ceil": np.ceil,
}
_REDUCTIONS: dict[str, Callable[..., Floats]] = {
    "sum": np.sum,
    "mean": np.mean,
    "prod": np.prod,
    "max": np.max,
    "min": np.min,
}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.UAdd: np.positive,
    ast.USub: np.negative,
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.Pow: np.power,
    ast.Eq: np.equal,
    ast.NotEq: np.not_equal,
    ast.Lt: np.less,
    ast.LtE: np.less_equal,
    ast.Gt: np.greater,
    ast.GtE: np.greater_equal,
}
FUNCTIONS = (*_ELEMENTWISE, *_REDUCTIONS, "dot", "norm")

# A Chinese keyboard types full-width signs, and a formula pasted from notes has typeset ones.
_SPELLINGS = HALF_WIDTH | str.maketrans(
    {"^": "**", "＾": "**", "²": "**2 ", "³": "**3 ", "−": "-", "×": "*", "·": "*", "÷": "/", "π": "pi"}
    | {"【": "[", "】": "]", "。": "."}
)


class _Value(NamedTuple):
    """One number per pair keeps a last axis of length 1, so that it broadcasts against a vector."""

    array: Floats
    is_vector: bool


@dataclass(frozen=True)
class Formula:
    text: str
    tree: ast.expr

    def part(self, node: ast.expr) -> str:
        return self.text[node.col_offset : node.end_col_offset]


def parse(expression: Any) -> Formula:
    if not isinstance(expression, str):
        raise InputError("errors.formula.not_text", value=quoted(expression))
    if len(expression) > MAX_LENGTH:
        raise InputError("errors.formula.too_long", length=len(expression), limit=MAX_LENGTH)
    return _parse(" ".join(expression.translate(_SPELLINGS).split()).lower())


@cached(megabytes=2)
def _parse(text: str) -> Formula:
    if not text:
        raise InputError("errors.formula.empty")
    if "|" in text:
        raise InputError("errors.formula.bars")
    if stray := re.search(r"[^a-z0-9_ .,+\-*/()\[\]<>=!]", text):
        raise InputError("errors.formula.character", character=quoted(stray[0]))
    if glued := re.search(r"(?<![\w.])(?>(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)[a-z_]\w*", text):
        raise InputError("errors.formula.missing_times", part=glued[0])
    if text.count("(") != text.count(")") or text.count("[") != text.count("]"):
        raise InputError("errors.formula.brackets")
    try:
        tree = ast.parse(text, mode="eval").body
    except SyntaxError as error:
        start = error.offset - 1 if error.offset and error.offset <= len(text) else max(0, len(text) - 8)
        raise InputError("errors.formula.syntax", part=text[start : start + 20]) from None
    if _depth(tree) > MAX_DEPTH:
        raise InputError("errors.formula.too_deep", limit=MAX_DEPTH)
    return Formula(text, tree)


def _depth(node: ast.AST) -> int:
    """A row of terms or factors is one level, though Python parses each into the left side of the next."""
    left = node.left if isinstance(node, ast.BinOp) and isinstance(node.left, ast.BinOp) else None
    parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
    return max([1, *[_depth(part) + (part is not left) for part in parts]])


def evaluate(x: Floats, y: Floats, expression: Formula) -> Floats:
    """The formula's value for every pair of x and y."""
    with np.errstate(all="ignore"):
        result = _Interpreter(expression, x, y).value(expression.tree)
    if result.is_vector:
        raise InputError("errors.formula.vector", part=expression.text)
    return np.broadcast_to(result.array[..., 0], np.broadcast_shapes(x.shape, y.shape)[:-1])


@dataclass(frozen=True)
class _Interpreter:
    formula: Formula
    x: Floats
    y: Floats

    def value(self, node: ast.expr) -> _Value:
        result = self._compute(node)
        if not np.isfinite(result.array).all():
            undefined = np.isnan(result.array).any() or self.formula.part(node).startswith("log")
            raise self._refusal("undefined" if undefined else "overflow", node)
        return result

    def _compute(self, node: ast.expr) -> _Value:
        match node:
            case ast.Constant(value=int() | float() as number):
                return _Value(np.array([float(number)]), False)
            case ast.Name(id="x" | "y" as name):
                return _Value(self.x if name == "x" else self.y, True)
            case ast.Name(id=name) if name in _CONSTANTS:
                return _Value(np.array([_CONSTANTS[name]]), False)
            case ast.Name(id=name) if name in FUNCTIONS:
                raise self._refusal("arguments", node, usage=_usage(name))
            case ast.Name():
                raise self._refusal("name", node)
            case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _OPERATORS:
                return _combine(_OPERATORS[type(sign)], self.value(operand))
            case (
                ast.BinOp(left=left, op=operator, right=right)
                | ast.Compare(left=left, ops=[operator], comparators=[right])
            ) if type(operator) in _OPERATORS:
                return self._operate(node, type(operator), self.value(left), self.value(right))
            case ast.Subscript(value=vector, slice=index):
                return self._pick(node, self.value(vector), self.formula.part(index).replace(" ", ""))
            case ast.Call(func=ast.Name(id=name) as function, args=arguments, keywords=[]):
                if name not in FUNCTIONS:
                    raise self._refusal("function", function, known=", ".join(FUNCTIONS))
                return self._call(node, name, [self.value(argument) for argument in arguments])
            case ast.Call(func=ast.Constant() | ast.BinOp() | ast.Subscript() | ast.Call()):
                raise self._refusal("missing_times", node)
        raise self._refusal("unsupported", node)

    def _operate(self, node: ast.expr, operator: type, left: _Value, right: _Value) -> _Value:
        by_zero = operator is ast.Div and not right.array.all()
        inverts = operator is ast.Pow and (right.array < 0).any()
        if by_zero or (inverts and ((left.array == 0) & (right.array < 0)).any()):
            raise self._refusal("division", node)
        return _combine(_OPERATORS[operator], left, right)

    def _pick(self, node: ast.expr, vector: _Value, index: str) -> _Value:
        size = self.x.shape[-1]
        if not (vector.is_vector and re.fullmatch(r"-?\d+", index) and -size <= int(index) < size):
            raise self._refusal("index", node, last=size - 1)
        return _Value(vector.array[..., int(index), None], False)

    def _call(self, node: ast.Call, name: str, arguments: list[_Value]) -> _Value:
        match name, arguments:
            case _, [only] if name in _ELEMENTWISE:
                return _combine(_ELEMENTWISE[name], only)
            case _, [only] if name in _REDUCTIONS:
                return _Value(_REDUCTIONS[name](only.array, axis=-1, keepdims=True), False)
            case "max" | "min", [_, _, *_]:
                choose = np.maximum if name == "max" else np.minimum
                return reduce(lambda a, b: _combine(choose, a, b), arguments)
            case "dot", [a, b] if a.is_vector and b.is_vector:
                return _Value((a.array * b.array).sum(axis=-1, keepdims=True), False)
            case "norm", [only]:
                return _Value(definitions.euclidean(only.array, np.zeros(1))[..., None], False)
            case "norm", [vector, p] if _is_constant(node.args[1]) and p.array[0] > 0:
                return _Value(
                    definitions.minkowski(vector.array, np.zeros(1), p=p.array[0])[..., None], False
                )
        raise self._refusal("arguments", node, usage=_usage(name))

    def _refusal(self, cause: str, node: ast.expr, **values: object) -> InputError:
        return InputError(f"errors.formula.{cause}", part=self.formula.part(node), **values)


def _is_constant(node: ast.expr) -> bool:
    return not any(isinstance(part, ast.Name) and part.id in ("x", "y") for part in ast.walk(node))


def _usage(name: str) -> str:
    return {"dot": "dot(x, y)", "norm": "norm(x - y), norm(x - y, 3)"}.get(name, f"{name}(x - y)")


def _combine(function: Callable[..., Any], *values: _Value) -> _Value:
    array = function(*(value.array for value in values)).astype(np.float64, copy=False)
    return _Value(array, any(value.is_vector for value in values))
