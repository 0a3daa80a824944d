"""The gestures that a stage offers, read off its widgets."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ui.stage.widgets.grid import pack

Change = dict[str, Any]

_TRIES = range(1, 6)


def _props(node: Any) -> Iterator[dict[str, Any]]:
    if isinstance(node, list):
        if node[1].get("props") and not node[1].get("disabled"):
            yield node[1]["props"]
        for child in node[2:]:
            yield from _props(child)


def _dragged(field: str | None, move: Any, value: Any, step: float) -> list[Change]:
    places = ([value[0] + step * tried, value[1] - step * tried / 2] for tried in _TRIES)
    return [{"call": [*move, *at]} if move else {"edits": {field: [*at, *value[2:]]}} for at in places]


def _on_plane(plane: dict[str, Any]) -> Iterator[tuple[str, list[Change]]]:
    left, right, bottom, top = plane["window"]
    step = (right - left) / 40
    for handle in plane["handles"]:
        if handle["field"] or handle["move"]:
            name = handle["field"] or handle["move"][0]
            yield name, _dragged(handle["field"], handle["move"], handle["value"], step)
        if handle["tap"] and not handle.get("tellsWhere"):
            yield handle["tap"][0], [{"call": handle["tap"]}]
    for cloud in plane["clouds"]:
        if cloud["points"]:
            move = cloud["move"] and [cloud["move"], 0]
            yield cloud["field"], _dragged(f"{cloud['field']}.0", move, cloud["points"][0], step)
    if plane.get("add"):
        yield plane["add"], _dragged(None, [plane["add"]], [(left + right) / 2, (bottom + top) / 2], step)


def _values(control: dict[str, Any]) -> list[Any]:
    value, options = control["value"], control.get("options")
    if options:
        return [option for option in options[:: max(1, len(options) // len(_TRIES))] if option != value]
    return (
        [not value]
        if isinstance(value, bool)
        else [value[:-1] + str(tried) for tried in _TRIES]
        if isinstance(value, str)
        else []
    )


def _offered(props: dict[str, Any]) -> Iterator[tuple[str, list[Change]]]:
    if "handles" in props:
        yield from _on_plane(props)
    elif "side" in props:
        strokes = (pack(np.eye(props["side"], k=tried, dtype=bool)) for tried in _TRIES)
        yield "paint", [{"call": ["paint", props["name"], stroke, True]} for stroke in strokes]
    elif "fields" in props:
        call, fields = props["call"], props["fields"]
        made = [{"call": [*call, v]} if call else {"edits": dict.fromkeys(fields, v)} for v in _values(props)]
        yield call[0] if call else fields[0], made
    elif props.get("call"):
        yield props["call"][0], [{"call": props["call"]}]
    elif props.get("edits"):
        yield next(iter(props["edits"])), [{"edits": props["edits"]}]


def moves_on(stage: Any) -> dict[str, list[Change]]:
    """By field or action, a few different changes, so that no cache answers for them."""
    moves: dict[str, list[Change]] = {}
    for name, changes in (move for props in _props(stage) for move in _offered(props) if move[1]):
        known = moves.setdefault(name.partition(".")[0], [])
        known += changes[: len(_TRIES) - len(known)]
    return moves
