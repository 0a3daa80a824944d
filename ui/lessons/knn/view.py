"""K nearest neighbours and its two knobs: k, and the distance."""

from typing import get_args

from ui.lessons.knn import figures
from ui.lessons.knn.figures import Panel
from ui.lessons.knn.scene import CLASS_COUNT, ERASED, Data, Knn, class_name
from ui.stage import widgets as w
from ui.stage.distance_picker import measure_controls
from ui.stage.lesson import Context
from ui.stage.palette import CLASSES
from ui.stage.text import equals, listed, number, percent, t, tex

MARKERS = "●■▲"
MOST_TERMS = 7


def toolbar(scene: Knn) -> w.View:
    sets = {name: t(f"knn.data.{name}") for name in get_args(Data)}
    pens = {label: f"{MARKERS[label]} {class_name(scene, label)}" for label in range(CLASS_COUNT)}
    if scene.regression:
        pens = {max(scene.pen, 0): t("knn.give_mark")}
    return w.wrap(
        w.select("data", scene.data, t("knn.points"), sets, call=("choose",), bare=True),
        w.tools(w.button(t("knn.redraw"), call=("redraw",))),
        w.choice("pen", scene.pen, t("knn.tap"), pens | {ERASED: t("knn.erase")}),
        w.number_box("mark", scene.mark, t("knn.mark")) if scene.regression else None,
    )


def verdict(scene: Knn, panel: Panel, context: Context) -> w.View:
    """The guess at Q, and the scores. Without an answer the boxes stay, so that nothing below them moves."""
    name, label = f"guess{panel.suffix}", t("knn.guess")
    if panel.guess is None:
        guess = w.readout(name, label, "–")
    elif scene.regression:
        guess = w.readout(name, label, number(panel.guess.value, 1), "teal")
    else:
        winner = int(panel.guess.value)
        guess = w.readout(
            name, label, class_name(scene, winner), "ink" if context.hidden else CLASSES[winner].tone
        )
    return w.el(
        "div", "column knn-verdict", w.readouts(guess, *figures.score_readouts(scene, panel), columns=3)
    )


def ballot(scene: Knn, panel: Panel) -> w.View | None:
    if scene.regression:
        return None
    votes = dict(enumerate(panel.guess.votes)) if panel.guess else {}
    bars = []
    for label in sorted({0, 1} | {row[2] for row in scene.slots.values()}):
        count = votes.get(label, 0)
        shown = percent(count) if scene.weighted else number(count, 2)
        bars.append(w.Bar(f"{MARKERS[label]} {class_name(scene, label)}", count, shown, CLASSES[label].tone))
    return w.bars(bars, high=sum(votes.values()))


def ties(scene: Knn, panel: Panel) -> str:
    if (guess := panel.guess) is None:
        return ""
    said = []
    if len(guess.near.point) > panel.k:
        said.append(t("knn.tied_neighbours", count=len(guess.near.point), k=panel.k))
    if len(guess.level) > 1:
        names = listed(class_name(scene, label) for label in guess.level)
        rule = "knn.tied_fully" if guess.is_dead_heat else "knn.tied_vote"
        said.append(t(rule, names=names, winner=class_name(scene, int(guess.value))))
    return " ".join(said)


def formulas(scene: Knn, panel: Panel) -> list[str]:
    if panel.guess is None:
        return []
    value, near, votes, *_ = panel.guess
    radius = rf"d_{{({panel.k})}}{equals(near.distance.max(), 3)}"
    if not scene.regression:
        counts, winner = r",\ ".join(tex(count, 3) for count in votes), class_name(scene, int(value))
        return [radius, rf"\max({counts})={tex(votes.max(), 3)}\ \Rightarrow\ \text{{{winner}}}"]
    marks = [row[2] for index, row in enumerate(scene.slots.values()) if index in near.point]
    if scene.weighted or len(marks) > min(panel.k, MOST_TERMS):
        return [radius, rf"\hat y=\frac{{\sum_i w_iy_i}}{{\sum_i w_i}}{equals(value, 1)}"]
    return [radius, rf"\hat y=\frac{{{'+'.join(map(str, marks))}}}{{{panel.k}}}{equals(value, 1)}"]


def key(scene: Knn) -> w.View:
    titles = scene.compare and figures.axis_titles(scene)
    axes = t("knn.axes.both", across=titles[0], up=titles[1]) if titles else ""
    return w.answer(w.caption(axes + t("knn.key_marks" if scene.regression else "knn.key")))


def controls(scene: Knn) -> list[w.View]:
    stops = figures.k_stops(len(scene.slots))
    return [
        w.slider("k", min(scene.k, stops[-1]), "k", stops, tone="red"),
        w.toggle("compare", scene.compare, t("knn.compare")),
        *measure_controls("measure", scene.measure, t("knn.first" if scene.compare else "app.distance")),
        *(measure_controls("other", scene.other, t("knn.second")) if scene.compare else ()),
    ]


def draw(scene: Knn, context: Context) -> w.Stage:
    is_rough = context.rough and figures.may_be_rough(scene)
    panels = figures.panels(scene, rough=is_rough)
    problems = {str(error): w.problem(error) for panel in panels for error in panel.problems}
    tied = [w.note(panel.name + words, "gold") for panel in panels if (words := ties(scene, panel))]
    notes = [*problems.values(), *tied]
    first, options = panels[0], [w.toggle("weighted", scene.weighted, t("knn.weighted"))]
    if not scene.compare:
        return w.Stage(
            picture=[toolbar(scene), figures.plane(scene, first, context)],
            side=[
                verdict(scene, first, context),
                ballot(scene, first),
                *controls(scene),
                w.answer(figures.score_chart(first), part="chart"),
                *notes,
                key(scene),
            ],
            formulas=formulas(scene, first),
            is_rough=is_rough,
            options=options,
        )
    columns = [
        w.column(
            w.heading(measure.title),
            figures.plane(scene, panel, context),
            verdict(scene, panel, context),
            ballot(scene, panel),
        )
        for measure, panel in zip(scene.measures.values(), panels, strict=True)
    ]
    apart = first.disagreement
    share = "–" if apart is None else "<1" if 0 < apart < 0.01 else f"{100 * apart:.0f}"
    label = t("knn.apart", marks=figures.MARKS_APART) if scene.regression else t("knn.disagree")
    return w.Stage(
        picture=[toolbar(scene), w.row(*columns)],
        side=[
            w.readouts(w.readout("disagree", label, share, unit="%"), columns=1),
            *controls(scene),
            *notes,
            key(scene),
        ],
        formulas=[piece for panel in panels for piece in formulas(scene, panel)],
        more=[w.answer(w.row(*map(figures.score_chart, panels)))],
        options=options,
    )
