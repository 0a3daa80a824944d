"""The plane, with handles to drag, and the chart, which is a plane whose axes have scales of their own."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from ui.stage.palette import CLASSES, Look, Marker, Tone
from ui.stage.scene import COORDINATE_LIMIT
from ui.stage.widgets.elements import Call, View, el
from ui.stage.widgets.shapes import Shape

Window = tuple[float, float, float, float]  # left, right, bottom, top
Part = dict[str, Any]
Ticks = Mapping[float, str] | None


def handle(
    name: str,
    value: Any,
    field: str | None = None,
    *,
    move: Call | None = None,
    label: str | None = None,
    tone: Tone = "ink",
    marker: Marker = "circle",
    hollow: bool = False,
    minor: bool = False,
    offset: tuple[float, float] = (0.8, 0.9),
    lock: Literal["x", "y"] | None = None,
    circle: tuple[float, float, float] | None = None,
    tap: Call | None = None,
    tells_where: bool = False,
    remove: Call | None = None,
    onto: Call | None = None,
    stops: Sequence[tuple[float, float]] | Literal["dots"] | None = None,
) -> Part:
    """A point to take hold of. Dragging sets `field` to (x, y), or calls `move` with x and y added.

    `lock` keeps one coordinate as it is, and `circle` (x, y, radius) keeps the point on a ring.
    A handle with only `onto` springs back; dropped on another, it calls that with the other's name added.
    With `tells_where`, a pointer's `tap` has the point added that it touched.
    If `move` settles on a few places, list them as `stops` for the arrow keys; "dots" are the plane's own.
    """
    look = {"label": name if label is None else label, "tone": tone, "marker": marker, "hollow": hollow}
    does = {"field": field, "move": move, "tap": tap, "remove": remove, "lock": lock, "circle": circle}
    where = {"tellsWhere": True} if tells_where else {}
    does |= {"onto": onto, "stops": stops}
    return {"name": name, "value": value, "offset": offset, "minor": minor, **look, **does} | where


def cloud(
    field: str,
    points: Sequence[Sequence[float]],
    *,
    prefix: str = "P",
    groups: Sequence[int] | None = None,
    looks: Sequence[Look] = CLASSES,
    move: str | None = None,
    tap: str | None = None,
    remove: str | None = None,
) -> Part:
    """Many small handles, P1, P2, …, for the rows of one field. Values after x and y are left as they are.

    `tap` and `remove` name actions that take the row's index. So does `move`, with x and y added: a drag
    then calls it, and sets no field.
    """
    styles = [{"tone": look.tone, "marker": look.marker} for look in looks]
    does = {"move": move, "tap": tap, "remove": remove}
    return {"field": field, "points": points, "prefix": prefix, "groups": groups, "looks": styles, **does}


def raster(cells: NDArray[Any], colours: Sequence[tuple[Tone, float]], *, answer: bool = False) -> Part:
    """A picture that fills the window. Each cell picks a (tone, opacity); row 0 is at the top."""
    flat = cells.ravel()
    starts = np.flatnonzero(np.concatenate([[True], flat[1:] != flat[:-1]]))
    runs = np.column_stack([flat[starts], np.diff(starts, append=len(flat))]).astype(int).ravel().tolist()
    return {
        "height": cells.shape[0],
        "width": cells.shape[1],
        "runs": runs,
        "colours": colours,
        "answer": answer,
    }


def plane(
    key: str,
    description: str,
    window: Window,
    shapes: Sequence[Shape | None] = (),
    handles: Sequence[Part] = (),
    *,
    clouds: Sequence[Part] = (),
    behind: Part | None = None,
    fixed: bool = False,
    snap: float = 0,
    add: str | None = None,
    axes: bool = True,
    titles: tuple[str, str] = ("", ""),
    typed: bool = True,
    limit: float = COORDINATE_LIMIT,
) -> View:
    """A plane with equal scales that shows at least `window`; exactly that if `fixed` or with a raster.

    A released handle lands on a multiple of `snap`. A tap on empty space calls the action `add` with x and y.
    `typed` offers the coordinate boxes, and `description` is what a screen reader says.
    """
    kind = "fixed" if fixed or behind else "open"
    rules = {"titles": titles, "ticks": (None, None)} if axes else None
    does = {"snap": snap, "add": add, "typed": typed, "limit": limit, "clouds": clouds, "raster": behind}
    aspect = min(1.5, max(0.9, (window[1] - window[0]) / (window[3] - window[2])))
    return _surface(key, description, window, shapes, handles, aspect, kind=kind, axes=rules, **does)


def chart(
    key: str,
    description: str,
    window: Window,
    shapes: Sequence[Shape | None],
    handles: Sequence[Part] = (),
    *,
    titles: tuple[str, str],
    x_ticks: Ticks = None,
    y_ticks: Ticks = None,
    log_x: bool = False,
) -> View:
    """Curves and histograms that redraw during a gesture. A logarithmic axis needs its `x_ticks`."""
    ticks = [None if axis is None else list(axis.items()) for axis in (x_ticks, y_ticks)]
    rules = {"titles": titles, "ticks": ticks}
    return _surface(
        key, description, window, shapes, handles, 1.5, kind="chart", axes=rules, log=log_x, clouds=()
    )


def _surface(
    key: str,
    description: str,
    window: Window,
    shapes: Sequence[Shape | None],
    handles: Sequence[Part],
    phone_aspect: float,
    **more: Any,
) -> View:
    drawn = [shape for shape in shapes if shape]
    props = {"description": description, "window": window, "shapes": drawn, "handles": handles, **more}
    return el("dp-plane", key=key, data_plane=key, style=f"--aspect:{phone_aspect:.2f}", props=props)
