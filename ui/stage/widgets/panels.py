"""Numbers and words on the stage: readouts, notes, tables, bars and rows of small pictures."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core import InputError
from ui.stage.palette import Look, Tone
from ui.stage.text import explain
from ui.stage.widgets.elements import Child, View, el

_SWATCH_MARKERS = {
    "circle": "M9 7a5 5 0 1 0 10 0a5 5 0 1 0-10 0z",
    "square": "M9.5 2.5h9v9h-9z",
    "triangle": "M14 1l6 11H8z",
    "diamond": "M14 1l6 6-6 6-6-6z",
}
_DIGITS_THAT_FIT = 7


def _swatch(look: Look, lines: bool) -> View:
    stroke = el("path", f"line {look.dash}", d="M2 7H26", style="--width:2")
    mark = stroke if lines else el("path", "dot", d=_SWATCH_MARKERS[look.marker])
    return el("svg", f"swatch {look.tone}", mark, viewBox="0 0 28 14", aria_hidden="true")


def readout(name: str, label: str, value: str, look: Look | Tone = "ink", *, unit: str = "") -> View:
    """A headline number. Given a `Look`, it shows the line that stands for it in the picture."""
    key = el("div", "key", _swatch(look, lines=True) if isinstance(look, Look) else None, label)
    squeeze = f"--squeeze:{_DIGITS_THAT_FIT / len(value):.2f}" if len(value) > _DIGITS_THAT_FIT else None
    figure = el("span", "answer", value, data_readout=name, style=squeeze)
    shown = el("div", "value", figure, el("small", "unit answer", unit) if unit else None)
    return el(
        "div",
        f"readout {look.tone if isinstance(look, Look) else look}",
        key,
        shown,
        key=name,
        data_part=name,
    )


def readouts(*items: View, columns: int = 2) -> View:
    return el("div", "readouts", *items, style=f"--columns:{columns}", aria_live="polite")


def note(text: str, tone: Tone = "muted", *, answer: bool = True) -> View:
    """A sentence about the scene as it is now. One that is no answer warns of something, and always shows."""
    if answer:
        return el("div", f"note {tone} answer", text, data_part="notes")
    return el("div", f"note {tone}", text)


def problem(error: InputError, tone: Tone = "red") -> View:
    return el("div", f"note {tone}", explain(error), role="alert")


def legend(entries: Mapping[str, Look], *, lines: bool = False) -> View:
    return el(
        "div",
        "wrap legend",
        *(el("span", "key", _swatch(look, lines), words) for words, look in entries.items()),
    )


class Cell(NamedTuple):
    content: Child
    tone: Tone = "blue"
    shade: float = 0  # 0 to 1
    strong: bool = False
    readout: str | None = None


Row = Sequence[Child | Cell]


def table(header: Sequence[Child], rows: Sequence[Row], *, answer: bool = True) -> View:
    """The first cell of each row names it; with `answer`, the others are hidden while the class guesses."""

    def cell(value: Child | Cell) -> View:
        content, tone, shade, strong, name = value if isinstance(value, Cell) else Cell(value)
        classes = ("answer " if answer else "") + (f"{tone} shaded" if shade or strong else "")
        if strong:
            classes += " strong"
        style = f"--shade:{42 * shade:.0f}%" if shade or strong else None
        return el("td", classes, content, key="cell", style=style, data_readout=name)

    def name(value: Child | Cell) -> View:
        return el("th", "", value.content if isinstance(value, Cell) else value, scope="row")

    head = el("thead", "", el("tr", "", *(el("th" if words else "td", "", words) for words in header)))
    body = el("tbody", "", *(el("tr", "", name(first), *map(cell, rest)) for first, *rest in rows))
    return el("div", "scroll", el("table", "table", head if header else None, body), tabindex=0)


class Bar(NamedTuple):
    label: str
    value: float
    shown: str
    tone: Tone = "blue"


def bars(items: Sequence[Bar], low: float = 0, high: float = 1) -> View:
    """Horizontal bars from 0, on a scale that runs from `low` to `high`."""

    def share(value: float) -> float:
        return 100 * (min(max(value, low), high) - low) / ((high - low) or 1)

    parts = []
    for bar in items:
        left, right = sorted((share(0), share(bar.value)))
        fill = el("div", bar.tone, style=f"left:{left:.1f}%;width:{right - left:.1f}%")
        parts += [el("span", "", bar.label), el("div", "track", fill), el("span", "figure", bar.shown)]
    return el("div", "bars answer", *parts, data_part="bars")


def gallery(figures: Sequence[tuple[View, Child]], columns: int) -> View:
    """Pictures in a grid, each over its caption."""
    items = (el("figure", "", picture, el("figcaption", "", words)) for picture, words in figures)
    return el("div", "gallery", *items, style=f"--columns:{columns}")


def progress(words: str, share: float) -> View:
    """A bar for a job that is under way. While one is on screen, the browser keeps asking for the page."""
    bar = el("progress", value=round(share, 2) or None, aria_label=words)
    return el("div", "column waiting", el("span", "", words), bar, data_progress=True)


def photo(address: str, description: str) -> View:
    return el("img", "photo", src=address, alt=description, draggable="false")
