"""Objects described in words: one point for each feature in which they differ."""

from core import InputError
from core.distances.feature_table import feature_scores, table_distances
from ui.lessons.feature_table.figures import editor, matrix, tree, twins
from ui.lessons.feature_table.scene import FeatureTable
from ui.stage import widgets as w
from ui.stage.lesson import Context, File
from ui.stage.text import equals, number, short_names, t, tex


def draw(scene: FeatureTable, context: Context) -> w.Stage:
    rows = scene.rows(context.language)
    names = [row[0].strip() or t("feature_table.object", number=i) for i, row in enumerate(rows[1:], start=1)]
    features = [
        feature._replace(name=feature.name.strip() or t("feature_table.feature", number=i))
        for i, feature in enumerate(scene.features(context.language), start=1)
    ]
    i, j = (min(index, len(names) - 1) for index in (scene.first, scene.second))
    labels = short_names(names)
    options = dict(enumerate(labels))
    pickers = w.row(
        *(w.select(f, k, t(f"feature_table.{f}"), options) for f, k in (("first", i), ("second", j))),
        stacks=False,
    )
    table = editor(rows, features, names, context.language)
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
            w.row(matrix(found, labels, {i, j}), tree(found, labels, sum(f.weight for f in features) or 1)),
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


def export(scene: FeatureTable, context: Context) -> File:
    # Imported here because pandas is slow to load, and most visitors never download.
    from ui.lessons.feature_table.file import exported

    return File("features.csv", exported(scene, context.language).decode())
