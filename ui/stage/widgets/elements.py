"""Views are trees of ``[tag, attributes, *children]``. A string child is always shown as text."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

View = list[Any]
Child = View | str | None

# The name of a scene's @action method, then its first arguments. The widget adds its own value.
Call = Sequence[Any]


def el(tag: str, classes: str = "", /, *children: Child, **attributes: Any) -> View:
    """An HTML or SVG element. Classes get the ``dp-`` prefix; ``aria_label`` is ``aria-label``."""
    named = {name.replace("_", "-"): value for name, value in attributes.items()} if attributes else {}
    if classes:
        named["class"] = _prefixed(classes)
    return [tag, named, *filter(None, children)]


@lru_cache(maxsize=1024)
def _prefixed(classes: str) -> str:
    return " ".join(f"dp-{name}" for name in classes.split())


def row(*children: Child, stacks: bool = True) -> View:
    """Side by side in equal shares; on a phone one above the other, unless `stacks` is off."""
    return el("div", "row stacks" if stacks else "row", *children)


def column(*children: Child) -> View:
    return el("div", "column", *children)


def wrap(*children: Child) -> View:
    """Small things on one line, continuing on the next."""
    return el("div", "wrap", *children)


def tools(*buttons: Child) -> View:
    return el("div", "tools control", *buttons)


def heading(text: str) -> View:
    return el("div", "heading", text)


def caption(text: str) -> View:
    return el("div", "caption", text)


def prose(text: str, classes: str = "") -> View:
    """A catalogue's sentence, with its **stresses**."""
    parts = (el("b", "", part) if place % 2 else part for place, part in enumerate(text.split("**")))
    return el("p", classes, *parts)


def answer(*children: Child) -> View:
    """Whatever gives the result away, and so stays blank while the class guesses."""
    return el("div", "column answer", *children)
