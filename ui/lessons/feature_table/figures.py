"""The distance matrix, the dendrogram, and the objects that the table cannot tell apart."""

from itertools import combinations

import numpy as np

from core.distances.feature_table import dendrogram
from core.geometry.balls import nearest
from ui.stage import widgets as w
from ui.stage.text import listed, number, t, text_width

TWINS_NAMED = 3


def matrix(found: np.ndarray, names: list[str], pair: set[int]) -> w.View:
    rows: list[w.Row] = []
    for i, name in enumerate(names):
        others = [j for j in range(len(names)) if j != i]
        closest = listed(names[others[k]] for k in nearest(found[i, others]))
        cells = [
            w.Cell(
                w.button(number(d, 2), edits={"first": i, "second": j}),
                "gold",
                d / (found.max() or 1),
                {i, j} == pair,
                f"d{i}_{j}",
            )
            for j, d in enumerate(found[i].tolist())
        ]
        rows.append([name, *cells, w.Cell(closest, readout=f"nearest{i}")])
    return w.part(
        "table", w.heading(t("feature_table.matrix")), w.table(["", *names, t("feature_table.nearest")], rows)
    )


def tree(found: np.ndarray, names: list[str], widest: float) -> w.View:
    order, branches = dendrogram(found)
    # Names run down the side, where there is room for many.
    lines = [
        w.line(np.column_stack([b.heights, np.negative(b.across)]), "gold", width=2.5, answer=True)
        for b in branches
    ]
    labels = [
        w.label((0, -place), names[i], offset=(-0.4, 0), align="end", answer=True)
        for place, i in enumerate(order)
    ]
    ticks = {float(value): number(value, 2) for value in np.linspace(0, widest, 6)}
    letters = max(map(text_width, names))
    window = (-min(max(0.42, 0.065 * letters), 2.5) * widest, 1.06 * widest, 0.5 - len(names), 0.5)
    titles = (t("feature_table.joined_at"), "")
    chart = w.chart(
        "tree", t("feature_table.tree"), window, [*lines, *labels], titles=titles, x_ticks=ticks, y_ticks={}
    )
    tall = w.el("div", "column feature-tree", chart, style=f"--count:{len(names)}")
    return w.answer(w.heading(t("feature_table.tree")), tall, part="chart")


def twins(found: np.ndarray, names: list[str]) -> w.View | None:
    pairs = [f"{names[i]} – {names[j]}" for i, j in combinations(range(len(names)), 2) if found[i, j] == 0]
    shown = listed(pairs, TWINS_NAMED)
    return w.note(t("feature_table.twins", pairs=shown), "orange") if pairs else None
