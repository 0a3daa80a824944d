"""The editable table, its distance matrix and its dendrogram."""

from itertools import combinations

import numpy as np

from core.distances.feature_table import Feature, dendrogram
from core.geometry.balls import nearest
from ui.lessons.feature_table.scene import MAX_CELL
from ui.stage import widgets as w
from ui.stage.text import listed, number, t, text_width

TWINS_NAMED = 3


def editor(rows: list[list[str]], features: list[Feature], names: list[str], language: str) -> w.View:
    titles = [t("feature_table.name"), *(feature.name for feature in features)]

    def box(row: int, column: int) -> w.View:
        place = f"{names[row - 1] if row else t('feature_table.name')}: {titles[column]}"
        hint = titles[column] if not row else names[row - 1] if not column else ""
        call = ("write", language, row, column)
        return w.cell_box(
            f"cell.{row}.{column}", rows[row][column], place, limit=MAX_CELL, call=call, hint=hint
        )

    def remover(kind: str, index: int, name: str, allowed: bool) -> w.View:
        spoken = t("feature_table.remove", name=name)
        return w.tools(
            w.button("✕", call=(f"remove_{kind}", language, index), spoken=spoken, disabled=not allowed)
        )

    def settings(index: int, feature: Feature) -> w.View:
        weight = f"{t('feature_table.weight')}: {feature.name}"
        numeric = f"{t('feature_table.numeric')}: {feature.name}"
        return w.el(
            "div",
            "feature-settings",
            w.number_box(f"weight.{index}", feature.weight, weight, call=("weigh", index), bare=True),
            w.toggle(
                f"numeric.{index}", feature.numeric, "123", call=("mark_numeric", index), spoken=numeric
            ),
            remover("feature", index, feature.name, len(features) > 1),
        )

    body: list[list[w.View | str]] = [
        [
            *(box(row, column) for column in range(len(titles))),
            remover("object", row - 1, name, len(names) > 2),
        ]
        for row, name in enumerate(names, start=1)
    ]
    body.append([t("feature_table.weight"), *(settings(*pair) for pair in enumerate(features)), ""])
    header: list[w.View | str] = ["", *(box(0, column) for column in range(1, len(titles))), ""]
    adders = [
        w.button(t(f"feature_table.add_{kind}"), call=(f"add_{kind}", language))
        for kind in ("object", "feature")
    ]
    return w.el(
        "div",
        "column features",
        w.table(header, body, answer=False),
        w.wrap(
            *adders,
            w.tools(w.command(t("feature_table.export"), {"wish": "file"})),
            w.caption(t("feature_table.rules")),
        ),
    )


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
    return w.column(
        w.heading(t("feature_table.matrix")), w.table(["", *names, t("feature_table.nearest")], rows)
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
    return w.column(w.heading(t("feature_table.tree")), chart)


def twins(found: np.ndarray, names: list[str]) -> w.View | None:
    pairs = [f"{names[i]} – {names[j]}" for i, j in combinations(range(len(names)), 2) if found[i, j] == 0]
    shown = listed(pairs, TWINS_NAMED)
    return w.note(t("feature_table.twins", pairs=shown), "orange") if pairs else None
