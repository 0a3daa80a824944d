"""The cheapest way to turn one text into another."""

import math

from core import InputError, distance
from core.distances.alignment import Step, text_at, ways_into
from ui.lessons.edit_distance.figures import LOOKS, Cell, edit_grid, lined_up, visible
from ui.lessons.edit_distance.scene import MAX_CODE_POINTS, EditDistance, Worked
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import look_of
from ui.stage.text import equals, number, t, tex

COST_STOPS = tuple(step / 2 for step in range(11))
EDITS_IN_VIEW = 5
ARROWS = {"keep": r"\searrow", "substitute": r"\searrow", "delete": r"\downarrow", "insert": r"\rightarrow"}
TONE = look_of("levenshtein").tone


def numbers(there: str, back: str, hamming: str) -> w.View:
    return w.readouts(
        w.readout("edits", t("edit_distance.there"), there, TONE),
        w.readout("back", t("edit_distance.back"), back, TONE),
        w.readout("hamming", t("edit_distance.hamming"), hamming, look_of("hamming").tone),
        columns=3,
    )


def cost_sliders(scene: EditDistance) -> w.View:
    sliders = [
        w.slider(kind, scene.costs[kind], t(f"edit_distance.cost_{kind}"), COST_STOPS, tone=look.tone)
        for kind, look in LOOKS.items()
        if kind != "keep"
    ]
    return w.el("div", "column edit-costs", *sliders)


def edits_one_by_one(worked: Worked, cell: Cell) -> w.View:
    edits = worked.edits
    made = sum(edit.end[0] <= cell[0] and edit.end[1] <= cell[1] for edit in edits)
    first = max(0, min(made - EDITS_IN_VIEW + 1, len(edits) - EDITS_IN_VIEW))
    rows: list[list[str | w.Cell]] = [
        [
            str(count),
            t(f"edit_distance.do_{edit.kind}", old=visible(edit.old), new=visible(edit.new)),
            w.Cell(text_at(edit.end, worked.a, worked.b), LOOKS[edit.kind].tone, strong=count == made),
            f"+{number(edit.cost)}",
        ]
        for count, edit in enumerate(edits, start=1)
    ]
    replay = w.slider(
        "made", made, t("edit_distance.made"), range(len(edits) + 1), tone=TONE, call=("replay",)
    )
    return w.answer(replay, w.table([], rows[first : first + EDITS_IN_VIEW]), part="made")


def remarks(scene: EditDistance, worked: Worked, cell: Cell, back: float) -> list[w.View | None]:
    i, j = cell
    parts = {"a": "".join(worked.a[:i]), "b": "".join(worked.b[:j]), "cost": number(worked.table[cell])}
    lengths = {"first": len(worked.a), "second": len(worked.b)}
    is_symmetric = math.isclose(worked.table[-1, -1], back)
    return [
        w.note(t("edit_distance.cell", **parts), TONE) if cell != tuple(lengths.values()) else None,
        None if is_symmetric else w.note(t("edit_distance.asymmetric"), "purple"),
        w.note(t("edit_distance.free"), "purple")
        if min(back, worked.table[-1, -1]) == 0 and worked.a != worked.b
        else None,
        w.caption(t("edit_distance.unequal", **lengths)) if len(worked.a) != len(worked.b) else None,
    ]


def formulas(worked: Worked, cell: Cell, ways: list[Step]) -> list[str]:
    terms = [
        rf"\overset{{{ARROWS[way.kind]}}}{{{tex(worked.table[way.start])}+{tex(way.cost)}}}" for way in ways
    ]
    choice = rf"=\min({',~'.join(terms)})" if ways else ""
    return [rf"D_{{{cell[0]},{cell[1]}}}{choice}{equals(worked.table[cell])}"]


def draw(scene: EditDistance, context: Context) -> w.Stage:
    texts = w.el(
        "div",
        "row edit-texts",
        w.text_box("a", scene.a, "A", limit=MAX_CODE_POINTS),
        w.tools(w.button(t("edit_distance.swap"), call=("swap",))),
        w.text_box("b", scene.b, "B", limit=MAX_CODE_POINTS),
    )
    try:
        worked = scene.worked()
    except InputError as error:
        return w.Stage([texts, w.problem(error)], [numbers("—", "—", "—"), cost_sliders(scene)])
    a, b = worked.a, worked.b
    cell = min(scene.cell[0], len(a)), min(scene.cell[1], len(b))
    ways = ways_into(cell, a, b, **scene.costs)
    back = distance(scene.b, scene.a, "levenshtein", **scene.costs)
    hamming = "—" if len(a) != len(b) else number(distance(a, b, "hamming") if a else 0)
    key = {t(f"edit_distance.{kind}"): look for kind, look in LOOKS.items()}
    return w.Stage(
        picture=[
            texts,
            edit_grid(worked, cell, ways),
            w.answer(w.legend(key, lines=True), lined_up(worked.path)),
        ],
        side=[
            numbers(number(worked.table[-1, -1]), number(back), hamming),
            cost_sliders(scene),
            edits_one_by_one(worked, cell),
            *remarks(scene, worked, cell, back),
        ],
        formulas=formulas(worked, cell, ways),
    )
