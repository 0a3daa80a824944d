"""Three points, four lamps, and a distance of your own to break."""

from urllib.parse import urlencode

from core import METRICS, InputError
from core.distances.axioms import Check
from core.distances.formula import FUNCTIONS
from ui.lessons.axioms import figures
from ui.lessons.axioms.conditions import PICTURES
from ui.lessons.axioms.scene import NAMES, REACHES, Axioms, search_under
from ui.stage import widgets as w
from ui.stage.distance_picker import measure_controls
from ui.stage.lesson import Context
from ui.stage.links import VERSION
from ui.stage.text import listed, number, t, tex

CONDITIONS = ("non_negativity", "identity", "symmetry", "triangle")  # in the order in which they are taught


def d(start: int, end: int) -> str:
    return f"d({NAMES[start]},{NAMES[end]})"


def decimals_to_part(first: float, second: float) -> int:
    """Enough decimals that rounding cannot hide which of two different numbers is larger."""
    return next((count for count in range(3, 14) if abs(first - second) > 2 * 10**-count), 3)


def evidence(axiom: str, check: Check) -> str:
    """The case that breaks an axiom, or one that obeys it."""
    (holds, (start, *via, end)), table = check.verdicts[axiom], check.table.tolist()
    direct = table[start][end]
    if axiom == "symmetry":
        digits = 3 if holds else decimals_to_part(direct, table[end][start])
        there, back = number(direct, digits), number(table[end][start], digits)
        return f"{d(start, end)} = {there}, {d(end, start)} = {back}"
    if axiom == "triangle":
        detour = table[start][via[0]] + table[via[0]][end]
        digits = 3 if holds else decimals_to_part(direct, detour)
        route = "→".join(NAMES[index] for index in (start, *via, end))
        sign = "≤" if holds else ">"
        return f"{d(start, end)} = {number(direct, digits)} {sign} {number(detour, digits)} ({route})"
    case = f"{d(start, end)} = {number(direct, 3) if abs(direct) > 1e-9 else f'{direct:.2g}'}"
    if axiom == "non_negativity":
        return case + (" ≥ 0" if holds else " < 0")
    if holds:
        return f"{d(start, start)} = 0, {case}"
    return t("axioms.same_point" if direct else "axioms.different_points", case=case)


def lamp(axiom: str, check: Check | None) -> w.View:
    tone, sign = (
        ("muted", "–") if check is None else ("red", "✗") if axiom in check.broken else ("green", "✓")
    )
    return w.el(
        "div",
        "lamp",
        w.el("span", f"bulb answer {tone}", sign, data_readout=axiom),
        w.el("span", "heading", t(f"axioms.name.{axiom}")),
        w.el("div", f"evidence answer {tone}", evidence(axiom, check) if check else "\u00a0"),
        key=axiom,
    )


def conclusion(scene: Axioms, check: Check) -> w.View:
    """What may be said of the distance itself, as opposed to these three points."""
    search = search_under(scene.measure) if scene.is_searched else None
    if search and search.counterexamples:
        names = listed(t(f"axioms.name.{axiom}") for axiom in search.counterexamples)
        return w.note(
            t("axioms.found" if len(search.counterexamples) > 1 else "axioms.found_one", names=names), "red"
        )
    if check.broken:
        return w.note(t("axioms.broken"), "red")
    if not search:
        return w.note(t("axioms.holds_here"))
    if METRICS[scene.measure.metric].is_metric(**scene.measure.params):
        return w.note(t("axioms.none_known", tries=search.tries), "green")
    return w.note(t("axioms.none_found", tries=search.tries), "gold")


def formulas(scene: Axioms, check: Check | None) -> list[str]:
    if check is None:
        return []
    holds, (start, via, end) = check.verdicts["triangle"]
    direct, first, second = check.table[[start, start, via], [end, via, end]].tolist()
    sign, digits = (r"\le", 3) if holds else (">", decimals_to_part(direct, first + second))
    if holds and round(direct, digits) > round(first, digits) + round(second, digits) + 1e-9:
        worked = r"\approx"  # the two ways are level, and the rounded terms would seem to say otherwise
    else:
        worked = sign
    is_typed = any(isinstance(value, str) for value in scene.measure.params.values())
    return [
        *([] if is_typed else [f"d(x,y)={METRICS[scene.measure.metric].latex}"]),
        f"{d(start, end)} {sign} {d(start, via)}+{d(via, end)}",
        f"{tex(direct, digits)} {worked} {tex(first, digits)}+{tex(second, digits, bracket=True)}",
    ]


def about_formulas(scene: Axioms) -> list[w.View]:
    typed = {"measure.metric": "formula", "measure.expression": scene.measure.params["expression"]}
    query = urlencode({"v": VERSION, **typed})
    return [
        w.caption(t("axioms.grammar", functions=", ".join(FUNCTIONS))),
        # In this tab the formula is put into the scene that was left there. The query is for a new tab.
        w.link("knn", t("axioms.to_knn"), query=query, props={"edits": typed}, data_part="hints"),
    ]


def draw_plain(scene: Axioms) -> w.Stage:
    """Draw one of the guide's plain pictures, with a way back to the lamps for the playground."""
    back = w.tools(w.button(t("axioms.to_lamps"), edits={"mode": "lamps"}))
    try:
        picture, readouts = PICTURES[scene.mode](scene)
    except InputError as error:
        return w.Stage([figures.plane(scene, figures.sides(scene, None), None)], [back, w.problem(error)])
    return w.Stage([picture], [w.readouts(*readouts), back])


def draw(scene: Axioms, context: Context) -> w.Stage:
    if scene.mode != "lamps":
        return draw_plain(scene)
    (a, _, c), window = scene.points, figures.window_of(scene)
    check, zone, shapes, notes = None, None, [], []
    is_formula = scene.measure.metric == "formula"
    is_bare = is_formula and not context.shows("measure")  # an unseen formula's contours would only puzzle
    try:
        check = scene.check
        notes.append(conclusion(scene, check))
        if not is_bare:
            shapes = figures.contours(scene.measure, a, check.table[0, 2], window)
        # In an open task, the red area would show where to put B.
        if context.parts is None or (check.broken and not is_bare):
            zone = figures.shortcut_zone(scene.measure, a, c, window)
    except InputError as error:
        notes.append(w.problem(error))
    return w.Stage(
        picture=[figures.plane(scene, shapes + figures.sides(scene, check), zone)],
        side=[
            w.el(
                "div",
                "lamps",
                *(lamp(axiom, check) for axiom in CONDITIONS),
                aria_live="polite",
                data_part="lamps",
            ),
            *measure_controls("measure", scene.measure, t("app.distance")),
            w.tools(w.button(t("axioms.search"), call=("search",))),
            *notes,
            w.answer(w.caption(t("axioms.key") + (t("axioms.key_zone") if zone else ""))),
            *(about_formulas(scene) if is_formula and not context.presenting else ()),
        ],
        formulas=formulas(scene, check),
        options=[
            w.slider("reach", window[3], t("axioms.reach"), REACHES, call=("zoom",)),
            w.toggle("snap", scene.snap, t("app.snap")),
        ],
    )
