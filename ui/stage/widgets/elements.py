"""Views are trees of ``[tag, attributes, *children]``. A string child is always shown as text."""

from collections.abc import Sequence
from functools import cache
from typing import Any

View = list[Any]
Child = View | str | None

# The name of a scene's @action method, then its first arguments. The widget adds its own value.
Call = Sequence[Any]


def el(tag: str, classes: str = "", /, *children: Child, **attributes: Any) -> View:
    """An HTML or SVG element. Classes get the ``dp-`` prefix; ``aria_label`` is ``aria-label``."""
    named = {"class": _prefixed(classes)} if classes else {}
    for name, value in attributes.items():
        if value is not None and value is not False:
            named[name.replace("_", "-")] = value
    return [tag, named, *filter(None, children)]


@cache
def _prefixed(classes: str) -> str:
    """Prefix each class. They are all written in the code, so the cache stays small."""
    return " ".join(f"dp-{name}" for name in classes.split())


def row(*children: Child, stacks: bool = True) -> View:
    """Side by side in equal shares; on a phone one above the other, unless `stacks` is off."""
    return el("div", "row stacks" if stacks else "row", *children)


def column(*children: Child) -> View:
    return el("div", "column", *children)


def wrap(*children: Child) -> View:
    """Small things on one line, continuing on the next."""
    return el("div", "wrap", *children)


def part(name: str, *children: Child) -> View:
    """Something that a step may leave out. A control or a readout is a part already, under its own name."""
    return el("div", "column", *children, key=name, data_part=name)


def tools(*buttons: Child, part: str | None = "buttons") -> View:
    return el("div", "tools control", *buttons, data_part=part)


def fold(summary: str, *children: Child, **attributes: Any) -> View:
    return el("details", "fold", el("summary", "", summary), column(*children), **attributes)


def heading(text: str) -> View:
    return el("div", "heading", text)


def caption(text: str, part: str | None = "hints") -> View:
    return el("div", "caption", text, data_part=part)


def answer(*children: Child, part: str | None = None) -> View:
    """Whatever gives the result away, and so is left out while the class guesses."""
    return el("div", "column answer", *children, data_part=part)
