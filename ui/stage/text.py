"""Words in the reader's language, numbers as they are shown, and users' text made safe for Markdown."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import takewhile
from typing import Any

from core import InputError
from core.assets import template

LANGUAGES = ("en", "zh")

_NOISE = 1e-12

_language = ContextVar("language", default="en")


def language_of(tag: str) -> str:
    """``zh-CN`` and ``ZH`` are both Chinese; empty for a language that the app does not speak."""
    language = tag[:2].lower()
    return language if language in LANGUAGES else ""


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def t(key: str, /, **values: object) -> str:
    """The catalogue's text for a key such as ``unit_balls.title``, with its placeholders filled."""
    return template(_language.get(), key).format(**values)


def explain(error: InputError) -> str:
    return t(error.key, **error.values)


def listed(items: Iterable[object], most: int | None = None) -> str:
    """Join items with the reader's comma. Past `most` items, an ellipsis stands for the rest."""
    words = list(map(str, items))
    return t("app.comma").join(words[:most]) + ("…" if most is not None and len(words) > most else "")


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def text_width(text: str) -> int:
    """Measure a text in narrow letters, of which a Chinese character takes two."""
    return sum(2 if letter > "\u2e7f" else 1 for letter in text)


def short_names(names: Sequence[str], length: int = 12) -> list[str]:
    """Cut to fit a label. Names that begin alike lose their beginning instead, and so stay apart."""
    shown, alike = [shortened(name, length) for name in names], defaultdict(list)
    for place in (place for place, name in enumerate(names) if len(name) > length):
        alike[shown[place]].append(place)
    for places in alike.values():
        if len(whole := list({names[place] for place in places})) > 1:
            shared = len(list(takewhile(lambda letters: len(set(letters)) == 1, zip(*whole, strict=False))))
            word = max(whole, key=len).rfind(" ", shared - length // 2, shared) + 1
            ends = short_names([names[place][word or shared - 2 :] for place in places], length)
            for place, end in zip(places, ends, strict=True):
                shown[place] = "…" + end.removeprefix("…")
    return shown


def escape_markdown(text: str) -> str:
    """Return Markdown that shows exactly this text, for a user's words inside one of our sentences."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(text.split()))


def number(value: float, decimals: int = 4) -> str:
    """Rounded, without trailing zeros. Only floating-point noise is shown as 0."""
    if math.isinf(value):
        return "∞" if value > 0 else "-∞"
    if abs(value) < _NOISE:
        return "0"
    if abs(value) >= 1e9:
        return f"{value:.4g}"
    if round(value, decimals) == 0:
        return f"{value:.2g}"
    text = f"{value:.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def vector(values: Iterable[float], decimals: int = 4) -> str:
    return f"({', '.join(number(value, decimals) for value in values)})"


def percent(share: float, decimals: int = 1) -> str:
    return f"{100 * share:.{decimals}f}%"


def tex(value: float, decimals: int = 4, *, bracket: bool = False) -> str:
    """`number` for LaTeX. With `bracket`, a negative value can follow an operator."""
    text = re.sub(r"e\+?(-?)0*(\d+)", r"\\times10^{\1\2}", number(value, decimals)).replace("∞", r"\infty")
    return f"({text})" if bracket and (text.startswith("-") or "times" in text) else text


def power(base: float, exponent: str = "2") -> str:
    return f"{tex(base, bracket=True)}^{{{exponent}}}"


def equals(value: float, decimals: int = 4) -> str:
    """The end of a worked formula: ``= 5``, or ``≈ 4.4979`` where rounding shows."""
    exact = math.isclose(value, round(value, decimals), rel_tol=_NOISE) and abs(value) < 1e9
    return ("= " if exact else r"\approx ") + tex(value, decimals)


def literal(value: Any, decimals: int = 12) -> str:
    """As Python source, in which a visitor's text can only ever be a string."""
    if isinstance(value, str):
        return repr(str(value))
    if isinstance(value, Iterable):
        return f"[{', '.join(literal(part, decimals) for part in value)}]"
    if value is None or math.isnan(value):
        return "None"
    return (
        'float("inf")' if math.isinf(value) else repr(round(float(value), decimals) + 0.0).removesuffix(".0")
    )
