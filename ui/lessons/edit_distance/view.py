"""The cheapest way to turn one text into another."""

import math

from core import InputError, distance
from core.distances.alignment import Step, text_at, ways_into
from ui.lessons.edit_distance.figures import (
    LOOKS,
    Cell,
    edit_grid,
    growing_grid,
    lined_up,
    unfinished_grid,
    visible,
)
from ui.lessons.edit_distance.letters import draw_letters
from ui.lessons.edit_distance.scene import MAX_CODE_POINTS, EditDistance, Worked
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import Look, look_of
from ui.stage.text import equals, number, t, tex

COST_STOPS = tuple(step / 2 for step in range(11))
ENTRY_STOPS = range(8)
MODES = ("letters", "table", "cells", "fill")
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


def entry_sliders(scene: EditDistance, worked: Worked) -> list[w.View]:
    labels = [t("edit_distance.under", letter=visible(worked.b[j - 1])) for _, j in worked.blanks]
    return [
        w.slider(f"entries.{place}", scene.entries[place], label, ENTRY_STOPS, tone="teal")
        for place, label in enumerate(labels)
    ]


def draw_picture(scene: EditDistance, worked: Worked, ways: list[Step], context: Context) -> list[w.View]:
    cell = scene.cell_in(worked)
    key = {t(f"edit_distance.{kind}"): look for kind, look in LOOKS.items()}
    if scene.mode == "letters":
        tiles = {words: Look(look.tone, marker="square") for words, look in key.items()}
        return [draw_letters(worked, is_lined_up=not context.hidden), w.answer(w.legend(tiles))]
    if scene.mode == "cells":
        return [growing_grid(worked, cell, ways if context.shows("ways") else []), draw_key_to_ways()]
    if scene.mode == "fill":
        return [unfinished_grid(worked, scene.entries)]
    return [edit_grid(worked, cell, ways), w.answer(w.legend(key, lines=True), lined_up(worked.path))]


def draw_key_to_ways() -> w.View:
    kinds = {kind: look for kind, look in LOOKS.items() if kind != "keep"}
    key = {t(f"edit_distance.way_{kind}"): Look(look.tone, marker="square") for kind, look in kinds.items()}
    return w.part("ways", w.legend(key))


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
    cell = scene.cell_in(worked)
    ways = ways_into(cell, a, b, **scene.costs)
    back = distance(scene.b, scene.a, "levenshtein", **scene.costs)
    hamming = "—" if len(a) != len(b) else number(distance(a, b, "hamming") if a else 0)
    modes = {mode: t(f"edit_distance.modes.{mode}") for mode in MODES}
    return w.Stage(
        picture=[texts, *draw_picture(scene, worked, ways, context)],
        side=[
            numbers(number(worked.table[-1, -1]), number(back), hamming),
            *(entry_sliders(scene, worked) if scene.mode == "fill" else ()),
            cost_sliders(scene),
            edits_one_by_one(worked, cell),
            *remarks(scene, worked, cell, back),
        ],
        options=[w.choice("mode", scene.mode, t("edit_distance.mode"), modes, bare=True)],
        formulas=formulas(worked, cell, ways),
    )
