"""What can be drawn on a plane or a chart.

A place is ``(x, y)``, a handle's name, or a mix such as ``("B", "A")``: x from B and y from A. Shapes
placed by name follow the handle at frame rate. `answer` marks what stays hidden while the class guesses.
"""

from typing import Any, Literal

import numpy as np

from ui.stage.palette import Dash, Marker, Tone

Shape = dict[str, Any]
Place = Any


def compact(places: Any) -> Any:
    """Arrays cut to six significant digits, which is finer than any screen and halves the message."""
    if not isinstance(places, np.ndarray):
        return places
    largest = np.abs(places).max(initial=0)
    return places.round(6 - int(np.log10(largest)) if largest else 0).tolist()


def line(
    points: Any,
    tone: Tone = "ink",
    dash: Dash = "solid",
    *,
    width: float = 2,
    opacity: float = 1,
    arrow: bool = False,
    closed: bool = False,
    fill: float = 0,
    around: Place = None,
    through: Place = None,
    answer: bool = False,
) -> Shape:
    """A path through places. With `around`, an outline moved there, and scaled to reach `through`."""
    style = {"tone": tone, "dash": dash, "width": width, "opacity": opacity, "fill": fill, "answer": answer}
    course = {
        "points": compact(points),
        "arrow": arrow,
        "closed": closed,
        "around": around,
        "through": through,
    }
    return {"type": "line", **style, **course}


def segments(
    pairs: Any,
    tone: Tone = "muted",
    dash: Dash = "solid",
    *,
    width: float = 1,
    opacity: float = 1,
    answer: bool = False,
) -> Shape:
    """Many separate lines of one style, each a pair of places."""
    style = {"tone": tone, "dash": dash, "width": width, "opacity": opacity, "fill": 0, "answer": answer}
    return {"type": "segments", "pairs": compact(pairs), **style}


def dots(
    points: Any,
    tone: Tone = "ink",
    marker: Marker = "circle",
    *,
    size: float = 4,
    hollow: bool = False,
    opacity: float = 1,
    answer: bool = False,
) -> Shape:
    style = {
        "tone": tone,
        "marker": marker,
        "size": size,
        "hollow": hollow,
        "opacity": opacity,
        "answer": answer,
    }
    return {"type": "dots", "points": compact(points), **style}


def label(
    at: Place,
    text: str,
    tone: Tone = "ink",
    *,
    towards: Place = None,
    offset: tuple[float, float] = (0, 0),
    align: Literal["start", "middle", "end"] = "middle",
    answer: bool = False,
) -> Shape:
    """Text at a place, or halfway `towards` another. The offset is in line heights, right and up."""
    style = {"tone": tone, "offset": offset, "align": align, "answer": answer}
    return {"type": "label", "at": compact(at), "towards": compact(towards), "text": text, **style}
