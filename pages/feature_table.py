"""Objects described in words: one point for each feature in which they differ."""

import streamlit as st

from core import InputError
from core.distances.feature_table import feature_scores, table_distances
from ui import widgets as w
from ui.figures.feature_table import editor, matrix, tree, twins
from ui.lessons.feature_table import LESSON, FeatureTable
from ui.page import Page
from ui.text import equals, number, t, tex
from ui.visit import visit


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
