"""The named parts of a stage: a step shows only some, and while a guess is open the results are left out."""

from collections.abc import Iterator, Sequence

from ui.stage.widgets.elements import Child, View

_GROUPS = ("dp-row", "dp-column", "dp-wrap", "dp-readouts", "dp-tools")


def _walk(views: Sequence[Child]) -> Iterator[View]:
    for view in views:
        if isinstance(view, list):
            yield view
            yield from _walk(view[2:])


def _text(view: View) -> str:
    return "".join(child if isinstance(child, str) else _text(child) for child in view[2:])


def readouts_in(views: Sequence[Child]) -> dict[str, str]:
    return {view[1]["data-readout"]: _text(view) for view in _walk(views) if view[1].get("data-readout")}


def parts_in(views: Sequence[Child]) -> dict[str, str]:
    """Each part's name, with the first words that it shows or speaks."""
    found: dict[str, str] = {}
    for view in _walk(views):
        if name := view[1].get("data-part"):
            said = (
                each[1].get("aria-label") or next((w for w in each[2:] if isinstance(w, str)), "")
                for each in _walk([view])
            )
            found.setdefault(name, next(filter(None, said), name))
    return found


def _with(view: View, children: list[Child]) -> View | None:
    """Give a view other children. A group that has lost them all goes too, so that it leaves no gap."""
    is_emptied = not children and len(view) > 2 and view[1].get("class", "").startswith(_GROUPS)
    return None if is_emptied else [*view[:2], *children]


def only(parts: frozenset[str], views: Sequence[Child]) -> list[Child]:
    """Keep the named parts, and whatever has no name."""
    kept: list[Child] = []
    for view in views:
        if not isinstance(view, list):
            kept.append(view)
        elif view[1].get("data-part") in (None, *parts):
            kept.append(_with(view, only(parts, view[2:])))
    return list(filter(None, kept))


def without_controls(views: Sequence[Child]) -> list[Child]:
    """Leave out what can be pressed, slid or chosen, as a page of paper must."""
    kept = (
        _with(view, without_controls(view[2:])) if isinstance(view, list) else view
        for view in views
        if not (isinstance(view, list) and "dp-control" in view[1].get("class", "").split())
    )
    return list(filter(None, kept))


def conceal_answers(views: Sequence[Child]) -> list[Child]:
    """Take the results out. A figure leaves its place, which the style sheet marks with a question mark."""
    kept: list[Child] = []
    for view in views:
        if not isinstance(view, list):
            kept.append(view)
        elif view[0] == "dp-plane":
            props = view[1]["props"]
            shapes = [shape for shape in props["shapes"] if not shape["answer"]]
            raster = None if (props.get("raster") or {}).get("answer") else props.get("raster")
            kept.append([view[0], view[1] | {"props": props | {"shapes": shapes, "raster": raster}}])
        elif "dp-answer" not in view[1].get("class", "").split():
            kept.append(_with(view, conceal_answers(view[2:])))
        elif view[0] in ("span", "td"):
            kept.append([view[0], {"class": "dp-unknown", "data-readout": view[1].get("data-readout")}])
    return list(filter(None, kept))
