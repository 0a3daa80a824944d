"""Change one feature's unit and the neighbours change, unless the features are scaled first."""

from collections.abc import Sequence

import numpy as np

from core import distance
from core.geometry.scalers import SCALINGS
from core.inputs import Floats
from core.knn.unit_effects import scaler_without, shares
from ui.lessons.scaling.figures import as_measured, as_plotted, on_ruler, units_of
from ui.lessons.scaling.scene import Scaling
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import CLASSES
from ui.stage.text import equals, listed, percent, power, t

FACTORS = (
    *(float(f"{size}e{power}") for power in range(-3, 3) for size in (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8)),
    1000,
)
SHARES_BESIDE = 4
TERMS_SHOWN = 2


def share_text(share: float) -> str:
    """Rounding must not claim that a feature has no say, or the only one."""
    return "<0.1%" if 0 < share < 0.0005 else ">99.9%" if share >= 0.9995 else percent(share)


def share_table(scene: Scaling, found: dict[str, Floats], places: Sequence[int]) -> w.View:
    def cells(parts: Sequence[int], name: str) -> list[w.Cell]:
        sums = {scaling: found[scaling][list(parts)].sum() for scaling in found}
        return [
            w.Cell(share_text(share), "purple", share, readout=f"{name}_{scaling}" if name else None)
            for scaling, share in sums.items()
        ]

    is_beside = len(places) <= SHARES_BESIDE
    rows: list[list[str | w.Cell]] = [
        [scene.name_of(scene.columns[place]), *cells([place], "share" if is_beside and place == 1 else "")]
        for place in places
    ]
    if rest := [place for place in range(len(scene.columns)) if place not in places]:
        rows.append([t("scaling.others", count=len(rest)), *cells(rest, "")])
    return w.table([t("scaling.share"), *(t(f"scaling.kind.{scaling}") for scaling in found)], rows)


def formulas(scene: Scaling, pair: Floats) -> list[str]:
    recipes = {"zscore": r"x'=\frac{x-\mu}{\sigma}", "minmax": r"x'=\frac{x-\min}{\max-\min}"}
    gaps = np.abs(pair[0] - pair[1])
    terms = [power(gap) for gap in gaps[:TERMS_SHOWN]] + ([r"\dots"] if len(gaps) > TERMS_SHOWN else [])
    worked = rf"d_Q=\sqrt{{{'+'.join(terms)}}}{equals(distance(*pair))}"
    return [recipes[scene.scaling], worked] if scene.scaling in recipes else [worked]


def unit_controls(scene: Scaling) -> w.View:
    units = units_of(scene, scene.feature)
    label = t("scaling.times", feature=scene.name_of(scene.feature))
    named = w.choice("factor", scene.factor, t("scaling.unit"), units, bare=True) if units else None
    return w.el("div", "wrap units", w.slider("factor", scene.factor, label, FACTORS, tone="purple"), named)


def about_query(scene: Scaling, nearest: list[int], is_right: bool) -> w.View:
    own, *theirs = (scene.class_of(label) for label in scene.data.labels[[scene.row, *nearest]])
    key = "scaling.nearest" if len(nearest) == 1 else "scaling.tied"
    return w.note(t(key, own=own, theirs=listed(theirs)), "green" if is_right else "red")


def draw(scene: Scaling, context: Context) -> w.Stage:
    if scene.given and scene.step:
        return w.Stage([on_ruler(scene.scaling, *scene.given)])
    values, predictions = scene.values, scene.predictions(scene.scaling)
    nearest = predictions.nearest_to(scene.row)
    scaler = scaler_without(values, scene.row, scene.scaling)
    pair = scaler.apply(values[[scene.row, nearest[0]]])
    radii = None if scene.every_feature else distance(*pair) * scaler.spread / scene.factors
    # A step's table has a scaling's column only beside its score, so that none shows before it is taught.
    found = {kind: shares(values, kind) for kind in SCALINGS if kind == "raw" or context.shows(kind)}
    by_share = np.argsort(-found["raw"]).tolist()
    is_long = len(by_share) > SHARES_BESIDE
    beside = [1, *[place for place in by_share if place != 1][: SHARES_BESIDE - 1 - is_long]]
    kinds = {scaling: t(f"scaling.kind.{scaling}") for scaling in SCALINGS}
    features = {column: scene.name_of(column) for column in range(len(scene.data.features))}
    tables = {table: t(f"pca.data.{table}") for table in ("penguins", "wine")}
    keys = {scene.class_of(label): CLASSES[label] for label in range(len(scene.data.classes))}
    scores = [
        w.readout(
            kind,
            kinds[kind],
            str(scene.predictions(kind).is_right.sum()),
            "purple" if kind == scene.scaling else "muted",
        )
        for kind in SCALINGS
    ]
    name = t("scaling.portion", feature=scene.name_of(scene.feature))
    portion = w.readout("portion", name, share_text(found["raw"][1]), "purple")
    return w.Stage(
        picture=[
            unit_controls(scene),
            w.row(
                w.column(
                    w.heading(t("scaling.plotted")) if context.shows("beside") else None,
                    as_plotted(scene, predictions, radii),
                ),
                w.answer(w.heading(t("scaling.measured")), as_measured(scene), part="beside"),
            ),
            w.wrap(w.legend(keys), w.answer(w.caption(t("scaling.key"), None))),
        ],
        side=[
            # On a phone the table is out of view, so a step can show its one figure by the slider.
            w.readouts(portion, columns=1) if context.guessing else None,
            w.part(
                "scores", w.heading(t("scaling.right", count=len(values))), w.readouts(*scores, columns=3)
            ),
            w.choice("scaling", scene.scaling, t("scaling.scaling"), kinds, bare=True),
            w.wrap(
                w.select("data", scene.table, t("scaling.data"), tables, call=("switch",), bare=True),
                w.toggle(
                    "every_feature", scene.every_feature, t("scaling.every_feature", count=len(features))
                ),
            ),
            w.part("table", share_table(scene, found, beside)),
            about_query(scene, nearest, bool(predictions.is_right[scene.row])),
            w.caption(t("scaling.shadow")) if scene.every_feature else None,
        ],
        formulas=formulas(scene, pair),
        more=[share_table(scene, found, by_share)] if is_long else [],
        options=[
            w.select("feature", scene.feature, t("scaling.up"), features, call=("draw_up",)),
            w.select("against", scene.against, t("scaling.across"), features, call=("draw_across",)),
        ],
    )
