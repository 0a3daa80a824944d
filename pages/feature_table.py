"""Objects described in words: one point for each feature in which they differ."""

from itertools import combinations

import numpy as np
import streamlit as st

from core import InputError
from core.balls import nearest
from core.feature_table import Feature, dendrogram, feature_scores, table_distances
from ui import widgets as w
from ui.lessons.feature_table import LESSON, MAX_CELL, FeatureTable
from ui.page import Page
from ui.text import equals, listed, number, t, tex
from ui.visit import visit

TWINS_NAMED = 3


def editor(rows: list[list[str]], features: list[Feature], names: list[str]) -> w.View:
    language = visit().language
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
        w.wrap(*adders, w.caption(t("feature_table.rules"))),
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
        w.label((0, -place), names[i][:12], offset=(-0.4, 0), align="end", answer=True)
        for place, i in enumerate(order)
    ]
    ticks = {float(value): number(value, 2) for value in np.linspace(0, widest, 6)}
    window = (-0.42 * widest, 1.06 * widest, 0.5 - len(names), 0.5)
    titles = (t("feature_table.joined_at"), "")
    chart = w.chart(
        "tree", t("feature_table.tree"), window, [*lines, *labels], titles=titles, x_ticks=ticks, y_ticks={}
    )
    return w.column(w.heading(t("feature_table.tree")), chart)


def twins(found: np.ndarray, names: list[str]) -> w.View | None:
    pairs = [f"{names[i]} – {names[j]}" for i, j in combinations(range(len(names)), 2) if found[i, j] == 0]
    shown = listed(pairs[:TWINS_NAMED]) + "…" * (len(pairs) > TWINS_NAMED)
    return w.note(t("feature_table.twins", pairs=shown), "orange") if pairs else None


def draw(scene: FeatureTable) -> w.Stage:
    rows = scene.rows(visit().language)
    names = [row[0].strip() or t("feature_table.object", number=i) for i, row in enumerate(rows[1:], start=1)]
    features = [
        feature._replace(name=feature.name.strip() or t("feature_table.feature", number=i))
        for i, feature in enumerate(scene.features(visit().language), start=1)
    ]
    i, j = (min(index, len(names) - 1) for index in (scene.first, scene.second))
    options = dict(enumerate(names))
    pickers = w.row(
        *(w.select(f, k, t(f"feature_table.{f}"), options) for f, k in (("first", i), ("second", j))),
        stacks=False,
    )
    table = editor(rows, features, names)
    try:
        found = table_distances(features)
    except InputError as error:
        return w.Stage(
            [table],
            [
                w.readouts(w.readout("distance", t("app.distance"), "–", "gold"), columns=1),
                pickers,
                w.problem(error),
            ],
        )
    scores = [feature_scores(feature)[i, j] for feature in features]
    account: list[w.Row] = [
        [f.name, f.cells[i], f.cells[j], w.Cell(w.el("span", "answer", number(f.weight * score)), "gold")]
        for f, score in zip(features, scores, strict=True)
    ]
    terms = "+".join(rf"{tex(f.weight)}\cdot {tex(score)}" for f, score in zip(features, scores, strict=True))
    return w.Stage(
        picture=[
            table,
            w.row(matrix(found, names, {i, j}), tree(found, names, sum(f.weight for f in features) or 1)),
        ],
        side=[
            w.readouts(
                w.readout("distance", f"{names[i]} – {names[j]}", number(found[i, j]), "gold"), columns=1
            ),
            pickers,
            w.table(
                [t("feature_table.account"), names[i], names[j], t("feature_table.adds")],
                account,
                answer=False,
            ),
            twins(found, names),
        ],
        formulas=[rf"d=\sum_k w_k\,s_k={terms}{equals(found[i, j])}"],
    )


def import_and_export() -> None:
    # Imported here because pandas is slow to load, and most visitors never open this fold.
    import pandas as pd

    from core.tables import Table, to_csv
    from ui.uploads import open_table

    def take(table: Table) -> None:
        rows = [list(table.frame.columns), *table.frame.to_numpy().tolist()]
        visit().set_scene(LESSON.name, FeatureTable().with_rows(rows))

    st.caption(t("feature_table.files_hint"))
    open_table(LESSON.name, on_read=take, as_text=True)
    header, *body = page.scene.rows(visit().language)
    frame = pd.DataFrame(body, columns=[header[0] or t("feature_table.name"), *header[1:]])
    st.download_button(
        t("feature_table.export"), to_csv(frame), "features.csv", "text/csv", on_click="ignore"
    )


page = Page(LESSON)
page.show(draw)
if section := page.fold("files", t("feature_table.files"), "table"):
    with section:
        import_and_export()
page.end(feature_scores, table_distances)
