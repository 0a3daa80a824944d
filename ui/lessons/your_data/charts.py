"""The page's Plotly figures. Plotly reads tags in any label, so a user's text goes through `literal`."""

import html
from collections.abc import Mapping, Sequence

import numpy as np
import plotly.graph_objects as go
from plotly.colors import hex_to_rgb

from core.compare.features import Data, Indices
from core.compare.validation import Comparison, Score
from core.inputs import Floats
from ui.stage.palette import CLASSES, COLOURS, Look, Tone, look_of
from ui.stage.text import shortened, t

_SYMBOLS = {"circle": "circle", "square": "square", "triangle": "triangle-up", "diamond": "diamond"}
_CLASS_LOOKS = (
    *CLASSES,
    Look("red", marker="square"),
    Look("teal", marker="triangle"),
    Look("gold", marker="diamond"),
)
_LEGEND = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"}


def literal(text: str, length: int = 40) -> str:
    return html.escape(shortened(text, length), quote=False)


def colour(tone: Tone) -> str:
    """Halfway between the two themes' shades: the server is not told when the theme changes."""
    red, green, blue = np.mean([hex_to_rgb(shade) for shade in COLOURS[tone]], axis=0)
    return f"rgb({red:.0f},{green:.0f},{blue:.0f})"


def _figure(height: int, **layout: object) -> go.Figure:
    margin = {"l": 0, "r": 8, "t": 8, "b": 0}
    return go.Figure(
        layout={"height": height, "margin": margin, "dragmode": False, "showlegend": False} | layout
    )


def _score_axis(comparison: Comparison) -> dict[str, object]:
    classifying = comparison.data.classifying
    title = t("your_data.accuracy_axis" if classifying else "your_data.error_axis")
    return {"title": title, "tickformat": ".0%" if classifying else "~g", "showgrid": True, "zeroline": False}


def ranking_chart(
    comparison: Comparison, leaders: Sequence[Score], names: Sequence[str], shown: Sequence[str]
) -> go.Figure:
    """`names` and `shown` are the labels and figures of the ranking, followed by the baseline's."""
    figure = _figure(70 + 27 * len(names), xaxis=_score_axis(comparison))
    looks = [*(look_of(score.setting.distance) for score in comparison.ranking), Look("muted")]
    results = [*(score.folds for score in comparison.ranking), comparison.baseline]
    for place, (look, folds) in enumerate(zip(looks, results, strict=True)):
        mean, spread = folds.mean(), folds.std(ddof=1)
        above = min(spread, 1 - mean) if comparison.data.classifying else spread  # no accuracy passes 100%
        figure.add_scatter(
            x=[mean],
            y=[place],
            error_x={"array": [above], "arrayminus": [min(spread, mean)], "thickness": 2, "width": 3},
            mode="markers",
            marker={"color": colour(look.tone), "symbol": _SYMBOLS[look.marker], "size": 11},
            hoverinfo="x",
        )
    figure.add_vline(comparison.baseline.mean(), line={"color": colour("muted"), "dash": "dash", "width": 1})
    leading = [score in leaders for score in comparison.ranking]
    for place in np.flatnonzero(leading).tolist():
        figure.add_hrect(
            place - 0.5, place + 0.5, fillcolor=colour("blue"), opacity=0.12, line_width=0, layer="below"
        )
    labels = [
        f"<b>{name}</b>" if leads else name for name, leads in zip(names, [*leading, False], strict=True)
    ]
    places = list(range(len(names)))
    rows = {"tickvals": places, "range": (len(names) - 0.5, -0.5), "showgrid": False, "zeroline": False}
    figures = {"ticktext": shown, "overlaying": "y", "side": "right", "tickmode": "array", "automargin": True}
    figure.add_scatter(x=[None], y=[None], yaxis="y2")  # an axis is drawn only if a trace uses it
    return figure.update_layout(yaxis=rows | {"ticktext": labels}, yaxis2=rows | figures)


def k_chart(comparison: Comparison, scores: Sequence[Score]) -> go.Figure:
    ks, look = [score.k for score in scores], look_of(scores[0].setting.distance)
    axis = _score_axis(comparison) | ({"tickformat": ".1%"} if comparison.data.classifying else {})
    return _figure(280, xaxis={"title": "k", "tickvals": ks}, yaxis=axis).add_scatter(
        x=ks,
        y=[score.mean for score in scores],
        error_y={"array": [score.spread for score in scores], "thickness": 1},
        marker={"color": colour(look.tone), "symbol": _SYMBOLS[look.marker], "size": 9},
        mode="lines+markers",
        hoverinfo="x+y",
    )


def pull_chart(names: Sequence[str], shares: Floats, tone: Tone) -> go.Figure:
    places = list(range(len(names)))
    labels = {"tickvals": places, "ticktext": [literal(name, 22) for name in names], "autorange": "reversed"}
    return _figure(16 + 24 * len(names), xaxis={"range": (0, 1.15), "visible": False}, yaxis=labels).add_bar(
        x=shares,
        y=places,
        orientation="h",
        marker_color=colour(tone),
        text=[f"{share:.1%}" for share in shares],
        textposition="outside",
        hoverinfo="skip",
    )


def map_chart(
    data: Data, rows: Indices, points: Floats, names: Sequence[str], chosen: int, near: Indices
) -> go.Figure:
    """`rows` is sorted, holds `chosen` and `near`, and has the `names`. A point's custom data is its row."""
    bare = {"showticklabels": False, "zeroline": False, "showgrid": True}
    figure = _figure(400, xaxis=bare, yaxis=bare | {"scaleanchor": "x"}, showlegend=True, legend=_LEGEND)
    centre = points[np.searchsorted(rows, chosen)]
    spokes = np.array(
        [(centre, end, (np.nan, np.nan)) for end in points[np.searchsorted(rows, near)]]
    ).reshape(-1, 2)
    line = {"color": colour("ink"), "width": 1.5}
    figure.add_scatter(
        x=spokes[:, 0], y=spokes[:, 1], mode="lines", line=line, hoverinfo="skip", showlegend=False
    )
    for name, members, marker in _groups(data, rows):
        figure.add_scatter(
            x=points[members, 0],
            y=points[members, 1],
            mode="markers",
            name=literal(name, 20),
            showlegend=bool(name),
            marker={"size": 7, "opacity": 0.85, **marker},
            customdata=rows[members].tolist(),
            hovertext=[literal(names[member]) for member in members],
            hoverinfo="text",
            unselected={"marker": {"opacity": 0.85}},
        )
    ring = {"symbol": "circle-open", "size": 18, "color": colour("red"), "line": {"width": 3}}
    return figure.add_scatter(
        x=[centre[0]], y=[centre[1]], mode="markers", marker=ring, hoverinfo="skip", showlegend=False
    )


def _groups(data: Data, rows: Indices) -> list[tuple[str, Indices, Mapping[str, object]]]:
    """A name, members and a marker for each of the largest classes, or one scale for a numeric label."""
    if data.y is None or data.label is None:
        return [("", np.arange(len(rows)), {"color": colour("blue")})]
    y = data.y[rows]
    groups: list[tuple[str, Indices, Mapping[str, object]]] = []
    rest = np.isnan(y)
    if data.classifying:
        counts = np.bincount(data.y[~np.isnan(data.y)].astype(np.intp))
        largest = np.sort(np.argsort(-counts, kind="stable")[: len(_CLASS_LOOKS)])
        for code, look in zip(largest, _CLASS_LOOKS, strict=False):
            marker = {"color": colour(look.tone), "symbol": _SYMBOLS[look.marker]}
            groups.append((data.label.levels[code], np.flatnonzero(y == code), marker))
        rest = ~np.isin(y, largest)
    else:
        bar = {"title": {"text": literal(data.label.name, 20), "side": "right"}, "thickness": 10}
        scale = [colour("blue"), colour("green"), colour("orange")]
        groups.append(("", np.flatnonzero(~rest), {"color": y[~rest], "colorscale": scale, "colorbar": bar}))
    groups.append(
        (t("your_data.other_rows"), np.flatnonzero(rest), {"color": colour("muted"), "symbol": "x"})
    )
    return [group for group in groups if len(group[1])]


def matrix_chart(matrix: Floats, names: Sequence[str], ticks: Mapping[int, str]) -> go.Figure:
    labels = [literal(name) for name in names]
    axis = {
        "type": "category",
        "tickvals": [labels[place] for place in ticks],
        "ticktext": [literal(text, 12) for text in ticks.values()],
        "constrain": "domain",
        "showgrid": False,
    }
    return _figure(400, xaxis=axis, yaxis=axis | {"scaleanchor": "x", "autorange": "reversed"}).add_heatmap(
        z=matrix,
        x=labels,
        y=labels,
        colorscale="Viridis",
        colorbar={"thickness": 10, "len": 0.7},
        hovertemplate="%{y} ↔ %{x}<br>%{z:.4~g}<extra></extra>",
    )
