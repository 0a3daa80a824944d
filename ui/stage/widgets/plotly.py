"""A Plotly chart, for pictures that gain from hover or zoom. The browser loads Plotly on first use."""

import html
from collections.abc import Sequence
from typing import Any

from ui.stage.palette import Tone
from ui.stage.text import shortened
from ui.stage.widgets.elements import View, el

Trace = dict[str, Any]


def colour(tone: Tone) -> str:
    """Name a colour for a trace or a layout. The browser fills in the shade of its theme."""
    return f"var(--dp-{tone})"


def escape_label(text: str, length: int = 40) -> str:
    """Shorten a user's text and escape it, because Plotly reads tags in any label."""
    return html.escape(shortened(text, length), quote=False)


def plotly(
    name: str,
    description: str,
    traces: Sequence[Trace],
    layout: dict[str, Any],
    *,
    height: int,
    tap: str | None = None,
) -> View:
    """`traces` and `layout` are plotly.js's. A tap sets the field `tap` to the point's customdata."""
    props = {"name": name, "traces": traces, "layout": layout, "tap": tap}
    about = {"role": "figure", "aria_label": description, "data_chart": name}
    return el("dp-plotly", key=name, style=f"--least-height:{height}px", props=props, **about)
