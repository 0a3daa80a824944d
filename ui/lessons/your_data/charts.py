"""The page's Plotly charts."""

import base64
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from core.compare.features import Data, Indices
from core.compare.validation import Comparison, Score
from core.inputs import Floats
from ui.lessons.your_data.study import Study
from ui.stage import widgets as w
from ui.stage.palette import CLASSES, Look, look_of
from ui.stage.text import t
from ui.stage.widgets.plotly import Trace, colour, escape_label

_SYMBOLS = {"circle": "circle", "square": "square", "triangle": "triangle-up", "diamond": "diamond"}
_CLASS_LOOKS = (
    *CLASSES,
    Look("red", marker="square"),
    Look("teal", marker="triangle"),
    Look("gold", marker="diamond"),
)
_LEGEND = {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"}
_UNLISTED = {"hoverinfo": "skip", "showlegend": False}


def _marker(look: Look, size: int) -> dict[str, Any]:
    return {"color": colour(look.tone), "symbol": _SYMBOLS[look.marker], "size": size}


def _score_axis(comparison: Comparison, decimals: int) -> dict[str, Any]:
    if comparison.data.classifying:
        return {
            "title": {"text": t("your_data.accuracy_axis")},
            "tickformat": f".{decimals}%",
            "hoverformat": ".1%",
        }
    return {"title": {"text": t("your_data.error_axis")}, "tickformat": "~g", "hoverformat": ".4~g"}


def ranking_chart(
    comparison: Comparison, leaders: Sequence[Score], names: Sequence[str], shown: Sequence[str]
) -> w.View:
    """`names` and `shown` are the labels and figures of the ranking, followed by the baseline's."""
    looks = [*(look_of(score.setting.distance) for score in comparison.ranking), Look("muted")]
    results = [*(score.folds for score in comparison.ranking), comparison.baseline]
    traces: list[Trace] = []
    for place, (look, folds) in enumerate(zip(looks, results, strict=True)):
        mean, spread = folds.mean(), folds.std(ddof=1)
        above = min(spread, 1 - mean) if comparison.data.classifying else spread  # no accuracy passes 100%
        whiskers = {
            "array": [above],
            "arrayminus": [min(spread, mean)],
            "color": colour(look.tone),
            "width": 3,
        }
        traces.append(
            {"x": [mean], "y": [place], "error_x": whiskers, "marker": _marker(look, 11), "hoverinfo": "x"}
        )
    traces.append({"x": [None], "y": [None], "yaxis": "y2"})  # an axis is drawn only if a trace uses it

    leading = [place for place, score in enumerate(comparison.ranking) if score in leaders]
    band = {"type": "rect", "xref": "paper", "x0": 0, "x1": 1, "layer": "below", "line": {"width": 0}}
    band |= {"fillcolor": colour("blue"), "opacity": 0.12}
    baseline, dashes = comparison.baseline.mean(), {"color": colour("muted"), "dash": "dash", "width": 1}
    rows = {"tickvals": list(range(len(names))), "range": (len(names) - 0.5, -0.5), "showgrid": False}
    labels = [f"<b>{name}</b>" if place in leading else name for place, name in enumerate(names)]
    layout = {
        "xaxis": _score_axis(comparison, 0),
        "yaxis": rows | {"ticktext": labels},
        "yaxis2": rows | {"ticktext": shown, "overlaying": "y", "side": "right", "tickmode": "array"},
        "shapes": [
            {
                "type": "line",
                "yref": "paper",
                "x0": baseline,
                "x1": baseline,
                "y0": 0,
                "y1": 1,
                "line": dashes,
            },
            *(band | {"y0": place - 0.5, "y1": place + 0.5} for place in leading),
        ],
    }
    return w.plotly("ranking", t("your_data.view.compare"), traces, layout, height=70 + 24 * len(names))


def k_chart(comparison: Comparison, scores: Sequence[Score]) -> w.View:
    ks, look = [score.k for score in scores], look_of(scores[0].setting.distance)
    trace = {
        "x": ks,
        "y": [score.mean for score in scores],
        "error_y": {"array": [score.spread for score in scores], "thickness": 1, "color": colour(look.tone)},
        "marker": _marker(look, 9),
        "mode": "lines+markers",
        "hoverinfo": "x+y",
    }
    layout = {"xaxis": {"title": {"text": "k"}, "tickvals": ks}, "yaxis": _score_axis(comparison, 1)}
    return w.plotly("k", t("your_data.k_chart"), [trace], layout, height=280)


def map_chart(study: Study, rows: Indices, points: Floats, chosen: int, near: Indices) -> w.View:
    """`rows` is sorted, and holds `chosen` and `near`. A tap on a point picks its row."""
    names, centre = study.row_names(rows), points[np.searchsorted(rows, chosen)]
    ends = points[np.searchsorted(rows, near)]
    spokes = {axis: [at for end in ends for at in (centre[i], end[i], None)] for i, axis in enumerate("xy")}
    traces: list[Trace] = [
        spokes | _UNLISTED | {"mode": "lines", "line": {"color": colour("ink"), "width": 1.5}}
    ]
    traces += [
        {
            "x": points[members, 0],
            "y": points[members, 1],
            "mode": "markers",
            "name": escape_label(name, 20),
            "showlegend": bool(name),
            "marker": {"size": 7, "opacity": 0.85, **marker},
            "customdata": study.row_numbers[rows[members]],
            "hovertext": [f"{t('app.row')} {escape_label(names[member])}" for member in members],
            "hoverinfo": "text",
        }
        for name, members, marker in _groups(study.data, rows)
    ]
    ring = {"symbol": "circle-open", "size": 18, "color": colour("red"), "line": {"width": 3}}
    traces.append({"x": [centre[0]], "y": [centre[1]], "marker": ring, **_UNLISTED})
    bare = {"showticklabels": False}
    layout = {"xaxis": bare, "yaxis": bare | {"scaleanchor": "x"}, "showlegend": True, "legend": _LEGEND}
    return w.plotly("map", t("your_data.view.map"), traces, layout, height=340, tap="row")


def _groups(data: Data, rows: Indices) -> list[tuple[str, Indices, Mapping[str, object]]]:
    """Give a name, members and a marker for each of the largest classes, or one scale for a numeric label."""
    if data.y is None or data.label is None:
        return [("", np.arange(len(rows)), {"color": colour("blue")})]
    y = data.y[rows]
    groups: list[tuple[str, Indices, Mapping[str, object]]] = []
    rest = np.isnan(y)
    if data.classifying:
        counts = np.bincount(data.y[~np.isnan(data.y)].astype(np.intp))
        largest = np.sort(np.argsort(-counts, kind="stable")[: len(_CLASS_LOOKS)])
        for code, look in zip(largest, _CLASS_LOOKS, strict=False):
            groups.append((data.label.levels[code], np.flatnonzero(y == code), _marker(look, 7)))
        rest = ~np.isin(y, largest)
    else:
        bar = {"title": {"text": escape_label(data.label.name, 20), "side": "right"}, "thickness": 10}
        scale = [(0, colour("blue")), (0.5, colour("green")), (1, colour("orange"))]
        groups.append(("", np.flatnonzero(~rest), {"color": y[~rest], "colorscale": scale, "colorbar": bar}))
    groups.append(
        (t("your_data.other_rows"), np.flatnonzero(rest), {"color": colour("muted"), "symbol": "x"})
    )
    return [group for group in groups if len(group[1])]


def matrix_chart(matrix: Floats, names: Sequence[str], ticks: Mapping[int, str]) -> w.View:
    labels = [escape_label(name) for name in names]
    axis = {
        "type": "category",
        "tickvals": [labels[place] for place in ticks],
        "ticktext": [escape_label(text, 12) for text in ticks.values()],
        "constrain": "domain",
        "showgrid": False,
    }
    # As bytes, which is a third of the text. Four are enough for all but absurd distances.
    dtype = "f4" if 1e-25 < matrix.max() < 1e35 else "f8"
    cells = base64.b64encode(matrix.astype(f"<{dtype}").tobytes()).decode()
    trace = {
        "type": "heatmap",
        "z": {"dtype": dtype, "bdata": cells, "shape": f"{len(names)},{len(names)}"},
        "x": labels,
        "y": labels,
        "colorscale": "Viridis",
        "colorbar": {"thickness": 10, "len": 0.7},
        "hovertemplate": "%{y} ↔ %{x}<br>%{z:.4~g}<extra></extra>",
    }
    layout = {
        "xaxis": axis | {"tickangle": -40},
        "yaxis": axis | {"scaleanchor": "x", "autorange": "reversed"},
    }
    return w.plotly("matrix", t("your_data.matrix"), [trace], layout, height=340)
