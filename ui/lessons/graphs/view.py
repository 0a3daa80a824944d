"""Data with no coordinates: a graph, the map made from its edges, and hops against distance on the map."""

from core import distance
from core.graphs.eigenmap import Piece, misplaced, spectrum
from core.graphs.weights import hops
from core.inputs import Floats
from ui.lessons.graphs.figures import graph_picture, hops_chart, map_picture
from ui.lessons.graphs.friends import measure_edges
from ui.lessons.graphs.line import draw_line
from ui.lessons.graphs.scene import EXAMPLES, Graphs, Mapped
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import CLASSES, Look
from ui.stage.text import equals, number, power, short_names, t, tex

EIGENVALUES_SHOWN = 6


def numbers(scene: Graphs, mapped: Mapped, steps: Floats, wrong: list[int]) -> w.View:
    widest = w.readout("widest", t("graphs.widest"), number(steps.max()))
    places, size = mapped.pair_places, len(mapped.largest.nodes)
    gap = "–" if places is None else number(round(distance(*places), 9))
    right = w.readout("matched", t("graphs.matched"), str(size - len(wrong)), "blue", unit=f"/ {size}")
    return w.readouts(
        w.readout("hops", t("graphs.hops"), number(steps[mapped.pair]), "purple"),
        w.readout("distance", t("graphs.distance"), gap, "purple"),
        w.readout("pieces", t("graphs.pieces"), str(len(mapped.pieces))),
        *([right] if mapped.graph.sides is not None else []),
        *([widest] if scene.source == "friends" else []),
    )


def offer_modes(scene: Graphs) -> w.View | None:
    """Offer the other views to a small graph, and the way back to any graph that is in one."""
    if scene.source != "friends" and scene.variant == "graph":
        return None
    modes = ("graph", "map", "line") if scene.source == "friends" else ("graph", "map")
    return w.choice(
        "mode", scene.mode, t("graphs.mode"), {mode: t(f"graphs.mode_{mode}") for mode in modes}, bare=True
    )


def controls(scene: Graphs, mapped: Mapped) -> list[w.View]:
    own = ["pasted"] if scene.pasted else ["file"] if scene.upload or scene.lacks_file else []
    options = {source: t(f"graphs.source.{source}") for source in (*EXAMPLES, *own)}
    names, (a, b) = dict(enumerate(short_names(mapped.graph.names))), mapped.pair
    has_weights = ((mapped.graph.weights > 0) & (mapped.graph.weights != 1)).any()
    return [
        w.wrap(
            w.select("pair.0", a, t("graphs.from"), names, call=("set_end", 0)),
            w.select("pair.1", b, t("graphs.to"), names, call=("set_end", 1)),
            w.tools(
                w.button(
                    t("graphs.cut" if mapped.weights[a, b] else "graphs.join"),
                    call=("flip", a, b),
                    disabled=a == b,
                ),
            ),
        ),
        w.wrap(
            w.select("source", scene.source, t("graphs.graph"), options, call=("switch",), bare=True),
            w.toggle("weighted", scene.weighted, t("graphs.weighted")) if has_weights else None,
        ),
    ]


def formulas(mapped: Mapped, piece: Piece) -> list[str]:
    values = spectrum(mapped.weights)
    shown = [tex(value, 2) for value in values[:EIGENVALUES_SHOWN]] + (
        [r"\dots"] if len(values) > EIGENVALUES_SHOWN else []
    )
    worked = [r"\operatorname{eig}(L)=" + r",\,".join(shown)]
    if len(piece.values):
        worked.append(r"Ly=\lambda Dy:\quad\lambda=" + r",\,".join(tex(value, 3) for value in piece.values))
    if (places := mapped.pair_places) is not None:
        x, y = (power(round(gap, 9)) for gap in abs(places[0] - places[1]))
        worked.append(rf"d=\sqrt{{{x}+{y}}}{equals(round(distance(*places), 9))}")
    return worked


def draw_seating(scene: Graphs, mapped: Mapped) -> w.Stage:
    cost = sum(length**2 for length in measure_edges(mapped.weights, scene.seating))
    return w.Stage(
        [draw_line(mapped, scene.seating)],
        [w.readouts(w.readout("cost", t("graphs.cost"), str(cost), "orange")), offer_modes(scene)],
    )


def draw(scene: Graphs, context: Context) -> w.Stage:
    mapped = scene.shown.mapped()
    if scene.variant == "line":
        return draw_seating(scene, mapped)
    steps, sides = hops(mapped.weights), mapped.graph.sides
    of_pair = next(piece for piece in mapped.pieces if mapped.pair[0] in piece.nodes)
    wrong = [] if sides is None else misplaced(mapped.largest, sides).tolist()
    pair = list(mapped.pair) if context.shows("hops") else []
    keys = {t("graphs.instructor"): CLASSES[0], t("graphs.officer"): CLASSES[1]}
    has_map = context.shows("beside") or scene.mode == "map"
    if has_map and not context.hidden:
        keys[t("graphs.misplaced")] = Look("red", marker="diamond")
    is_paired = scene.source == "friends" and context.parts is not None  # small enough to share a phone
    the_map = (
        w.heading(t("graphs.map")),
        map_picture(mapped, wrong, pair, is_fitted=is_paired or scene.mode == "map"),
    )
    the_graph = w.heading(t("graphs.picture")) if has_map else None, graph_picture(mapped, pair)
    return w.Stage(
        picture=[
            w.row(w.column(*the_map))
            if scene.mode == "map"
            else w.row(w.column(*the_graph), w.answer(*the_map, part="beside"), stacks=not is_paired),
            w.caption(t("graphs.zero_line")) if sides is None else w.legend(keys),
        ],
        side=[
            numbers(scene, mapped, steps, wrong),
            offer_modes(scene),
            *controls(scene, mapped),
            w.answer(
                hops_chart(mapped, of_pair if len(of_pair.nodes) > 1 else mapped.largest, steps), part="chart"
            ),
            w.note(t("graphs.no_file"), "red", answer=False) if scene.lacks_file else None,
            w.note(t("graphs.apart", count=len(mapped.pieces))) if len(mapped.pieces) > 1 else None,
            None if all(piece.is_unique for piece in mapped.pieces) else w.note(t("graphs.not_unique")),
        ],
        formulas=formulas(mapped, of_pair),
    )
