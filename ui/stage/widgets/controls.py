"""Controls on the stage. Each sets the scene field it names, or hands its value to an action."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from ui.stage.palette import Tone
from ui.stage.text import number
from ui.stage.widgets.elements import Call, Child, View, el

Fields = str | Sequence[str]


def _sendable(value: Any) -> Any:
    return "inf" if isinstance(value, float) and math.isinf(value) else value


def _bound(fields: Fields, value: Any, call: Call | None = None, **more: Any) -> dict[str, Any]:
    names = [fields] if isinstance(fields, str) else list(fields)
    return {"fields": names, "value": _sendable(value), "call": call, **more}


def _labelled(field: str, label: str, *controls: View, tone: Tone = "ink") -> View:
    words = el("span", "", label) if label else None
    return el("div", f"field control {tone}", words, *controls, key=field, data_part=field.partition(".")[0])


def _number_input(fields: Fields, value: float, label: str, call: Call | None = None) -> View:
    return el("input", "short", type="text", aria_label=label, props=_bound(fields, number(value, 6), call))


def slider(
    field: str,
    value: float,
    label: str,
    stops: Sequence[float],
    *,
    tone: Tone = "ink",
    call: Call | None = None,
    bare: bool = False,
) -> View:
    """Acts while held, moving through `stops`. Any other value can be typed in the box beside it."""
    props = _bound(field, value, call, options=[_sendable(stop) for stop in stops])
    track = el(
        "input", type="range", max=len(stops) - 1, aria_label=label, aria_valuetext=number(value), props=props
    )
    return _labelled(field, "" if bare else label, track, _number_input(field, value, label, call), tone=tone)


def number_box(field: str, value: float, label: str, *, call: Call | None = None, bare: bool = False) -> View:
    return _labelled(field, "" if bare else label, _number_input(field, value, label, call))


def matrix_input(field: str, matrix: Sequence[Sequence[float]], label: str) -> View:
    """A symmetric matrix: typing an entry sets its mirror image too."""
    boxes = [
        _number_input([f"{field}.{i}.{j}", f"{field}.{j}.{i}"], value, f"{label} {i + 1}, {j + 1}")
        for i, values in enumerate(matrix)
        for j, value in enumerate(values)
    ]
    return _labelled(
        field, label, el("div", "matrix", *boxes, style=f"grid-template-columns:repeat({len(matrix)},auto)")
    )


def text_box(
    field: str, value: str, label: str, *, limit: int, code: bool = False, call: Call | None = None
) -> View:
    """Acts on every key. The field should take any text up to `limit`, and the page explain its faults."""
    box = el(
        "input",
        "code" if code else "",
        type="text",
        maxlength=limit,
        aria_label=label,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        props=_bound(field, value, call, live=True),
    )
    return _labelled(field, label, box)


def text_area(field: str, value: str, label: str, *, limit: int) -> View:
    props = _bound(field, value, live=True)
    return el("textarea", "", rows=3, maxlength=limit, aria_label=label, placeholder=label, props=props)


def cell_box(
    field: str, value: str, spoken: str, *, limit: int, call: Call | None = None, hint: str = ""
) -> View:
    """A cell to type in, for `table`. Enter and the up and down arrows move along its column."""
    props = _bound(field, value, call, live=True)
    words = {"aria_label": spoken, "placeholder": hint, "autocomplete": "off", "enterkeyhint": "next"}
    return el("input", "cell", type="text", size=1, maxlength=limit, props=props, **words)


def toggle(
    field: str, value: bool, label: str, *, call: Call | None = None, spoken: str | None = None
) -> View:
    return el(
        "label",
        "toggle control",
        el("input", type="checkbox", aria_label=spoken, props=_bound(field, value, call)),
        label,
        key=field,
        data_part=field.partition(".")[0],
    )


def choice(
    field: str,
    value: Any,
    label: str,
    options: Mapping[Any, str],
    *,
    call: Call | None = None,
    bare: bool = False,
) -> View:
    """A few options, all in view. With `bare` the label is only spoken."""
    radios = [
        el(
            "label",
            "",
            el(
                "input",
                type="radio",
                name=field,
                props=_bound(field, value, call, options=[_sendable(option)]),
            ),
            el("span", "", words),
        )
        for option, words in options.items()
    ]
    return _labelled(
        field, "" if bare else label, el("div", "segments", *radios, role="radiogroup", aria_label=label)
    )


def select(
    field: str,
    value: Any,
    label: str,
    options: Mapping[Any, str],
    *,
    call: Call | None = None,
    bare: bool = False,
    springs: bool = False,
) -> View:
    """Many options, in a list that drops down. With `springs`, `value` is a heading to which it returns."""
    props = _bound(field, value, call, options=[_sendable(option) for option in options], springs=springs)
    entries = (
        el("option", "", words, disabled=springs and option == value) for option, words in options.items()
    )
    menu = el("select", "", *entries, aria_label=label, props=props)
    return _labelled(field, "" if bare else label, menu)


def button(
    content: Child,
    *,
    call: Call | None = None,
    edits: Mapping[str, Any] | None = None,
    spoken: str | None = None,
    disabled: bool = False,
) -> View:
    """Calls an action or sets fields. `spoken` names a button that shows only a sign or a picture."""
    props = {"call": call, "edits": edits}
    return el(
        "button", "", content, type="button", aria_label=spoken, title=spoken, disabled=disabled, props=props
    )
