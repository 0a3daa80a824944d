"""Objects described in words: one point for each feature in which they differ."""

from typing import get_args

from core import InputError
from core.distances.feature_table import feature_scores, weighted_sum
from ui.lessons.feature_table.figures import matrix, tree, twins
from ui.lessons.feature_table.portrait import portrait
from ui.lessons.feature_table.scene import FeatureTable, Sample
from ui.lessons.feature_table.sheet import OBJECTS_ON_A_PHONE, Sheet, reshaping, table
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.protocol import Download
from ui.stage.text import equals, number, short_names, t, tex


def _turning(scene: FeatureTable, sheet: Sheet, adds: list[float]) -> w.View:
    """The first object, the second, and between them the first with some features changed."""
    i, j = sheet.pair
    cells = [feature.cells[j if place in scene.turned else i] for place, feature in enumerate(sheet.features)]
    changing = (
        portrait(i, sheet.names[i], cells, sheet.features, sheet.traits) if sheet.has_portraits else None
    )
    figures = [
        (sheet.portrait(i), sheet.names[i]),
        (changing, t("feature_table.so_far")),
        (sheet.portrait(j), sheet.names[j]),
    ]
    edits = [
        w.el(
            "button",
            "",
            w.el("b", "", feature.name),
            w.el("span", "", f"{feature.cells[i]} → {feature.cells[j]}" if cost else feature.cells[i]),
            w.el(
                "b",
                "toned gold",
                ("✓ " if place in scene.turned else "") + f"+{number(cost)}" if cost else "–",
            ),
            type="button",
            disabled=not cost,
            aria_pressed=str(bool(cost) and place in scene.turned).lower(),
            props={"call": ("turn", place), "once": True},
        )
        for place, (feature, cost) in enumerate(zip(sheet.features, adds, strict=True))
    ]
    faces = w.gallery([(face, words) for face, words in figures if face], 3) if changing else None
    return w.el("div", "column turning", faces, w.el("div", "turns", *edits))


def draw(scene: FeatureTable, context: Context) -> w.Stage:
    sheet = Sheet.of(scene, context.language)
    names, features, (i, j), labels = sheet.names, sheet.features, sheet.pair, short_names(sheet.names)
    modes = {mode: t(f"feature_table.mode_{mode}") for mode in ("table", "turn")}
    samples = {name: t(f"feature_table.samples.{name}") for name in get_args(Sample)}
    found, scores, problem = None, [], None
    try:
        tables = [feature_scores(feature) for feature in features]
        found, scores = weighted_sum(features, tables), [float(table[i, j]) for table in tables]
    except InputError as error:
        problem = w.problem(error)
    adds = [feature.weight * score for feature, score in zip(features, scores, strict=False)]
    total = "–" if found is None else number(found[i, j])
    pair = f"{names[i]} – {names[j]}"
    has_mean = scene.mode == "table" and found is not None and any(each.numeric for each in features)
    numbers = [w.readout("distance", t("feature_table.sum", pair=pair) if has_mean else pair, total, "gold")]
    if has_mean:
        weights = sum(feature.weight for feature in features)
        mean = number(sum(adds) / weights) if weights else "–"
        numbers.append(w.readout("gower", t("feature_table.gower"), mean, "purple"))
    if scene.mode == "turn" and found is not None:
        effort = sum(cost for place, cost in enumerate(adds) if place in scene.turned)
        numbers.insert(0, w.readout("effort", t("feature_table.effort"), number(effort), "teal"))
        picture = [_turning(scene, sheet, adds)]
    else:
        adders = (
            w.button(t(f"feature_table.add_{kind}"), call=(f"add_{kind}", context.language))
            for kind in ("object", "feature")
        )
        load = w.select(
            "sample",
            "",
            t("feature_table.load"),
            {"": t("feature_table.load")} | samples,
            call=("choose",),
            bare=True,
            springs=True,
        )
        picture = [
            table(sheet, found, adds, context),
            w.wrap(w.tools(*adders, w.download(t("feature_table.export"), "features")), load),
        ]
    pickers = (
        w.select(end, k, t(f"feature_table.{end}"), dict(enumerate(labels)))
        for end, k in (("first", i), ("second", j))
    )
    side: list[w.View | None] = [
        w.choice("mode", scene.mode, t("feature_table.mode"), modes, bare=True),
        w.readouts(*numbers, columns=len(numbers)),
        w.row(*pickers, stacks=False),
        problem,
    ]
    if found is None:
        return w.Stage(picture, side, options=reshaping(sheet, context.language))
    overview = [matrix(found, labels, {i, j})]
    if context.shows("chart"):
        overview.append(tree(found, labels, sum(feature.weight for feature in features) or 1))
    is_small = len(names) <= OBJECTS_ON_A_PHONE
    terms = "+".join(rf"{tex(f.weight)}\cdot {tex(score)}" for f, score in zip(features, scores, strict=True))
    return w.Stage(
        picture=picture if is_small else [*picture, w.row(*overview)],
        side=[*side, *(overview if is_small else ()), twins(found, names)],
        formulas=[rf"d=\sum_k w_k\,s_k={terms}{equals(found[i, j])}"],
        options=reshaping(sheet, context.language),
    )


def download(name: str, scene: FeatureTable, context: Context) -> Download:
    # Imported here because pandas is slow to load, and most visitors never download.
    from ui.lessons.feature_table.file import exported

    return Download("features.csv", exported(scene, context.language).decode())
