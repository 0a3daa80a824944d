"""The edit table with its path. Cell (i, j) has its lower right corner at (j, −i), where the handle sits."""

from collections.abc import Sequence

import numpy as np

from core.distances.alignment import Kind, Step
from ui.lessons.edit_distance.scene import Worked
from ui.stage import widgets as w
from ui.stage.palette import Look, Tone
from ui.stage.text import number, t

LOOKS: dict[Kind, Look] = {
    "keep": Look("muted"),
    "substitute": Look("orange"),
    "delete": Look("purple", "dashed"),
    "insert": Look("green", "dotted"),
}
Cell = tuple[int, int]


def visible(text: str) -> str:
    return "".join("␣" if character.isspace() else character for character in text)


def _middle(cell: Cell) -> np.ndarray:
    return np.array([cell[1] - 0.5, 0.5 - cell[0]])


def square(cell: Cell) -> list[tuple[int, int]]:
    i, j = cell
    return [(j - 1, 1 - i), (j, 1 - i), (j, -i), (j - 1, -i)]


def written(cell: Cell, text: str, tone: Tone = "ink", *, answer: bool = False) -> w.Shape:
    # The offset takes back the plane's own baseline shift; the style sheet centres the text.
    return w.label((cell[1] - 0.5, 0.5 - cell[0]), text, tone, offset=(0, 0.35), answer=answer)


def _stride(step: Step) -> list[w.Shape]:
    start, end, look = _middle(step.start), _middle(step.end), LOOKS[step.kind]
    between = [start + 0.28 * (end - start), start + 0.72 * (end - start)]
    return [
        w.line(square(step.end), look.tone, width=0, fill=0.2, closed=True, answer=True),
        w.line(between, look.tone, look.dash, width=2.5, answer=True),
    ]


def _draw_grid(worked: Worked, contents: list[w.Shape], cell: Cell | None = None) -> w.View:
    """Rule the table, head it with the two texts, and put the handle on `cell`."""
    rows, columns = worked.table.shape
    rules = [[(-1, 1 - i), (columns - 1, 1 - i)] for i in range(rows + 1)]
    rules += [[(j - 1, 1), (j - 1, 1 - rows)] for j in range(columns + 1)]
    shapes = [
        w.segments(rules, opacity=0.35),
        *(written((i, -1), visible(old), "blue") for i, old in enumerate(worked.a, start=1)),
        *(written((-1, j), visible(new), "blue") for j, new in enumerate(worked.b, start=1)),
        *contents,
    ]
    handles = [w.handle("cell", (cell[1], -cell[0]), move=("point",), label="", tone="teal")] if cell else []
    window = (-2.3, columns - 0.6, 0.6 - rows, 2.3)
    plane = w.plane(
        "edits", t("edit_distance.picture"), window, shapes, handles, snap=1, axes=False, typed=False
    )
    widest = max(2.6, *map(len, _spell_cells(worked).values()))
    sizes = f"--across:{columns + 1.7};--down:{rows + 1.7};--digits:{widest}"
    return w.el("div", "column edit-grid", plane, style=sizes)


def _spell_cells(worked: Worked) -> dict[Cell, str]:
    return {
        (i, j): number(value) for i, row in enumerate(worked.table.tolist()) for j, value in enumerate(row)
    }


def edit_grid(worked: Worked, cell: Cell, ways: list[Step]) -> w.View:
    figures = _spell_cells(worked)
    shapes = [
        *(shape for step in worked.path for shape in _stride(step)),
        *(w.line(square(way.start), "teal", "dotted", width=1.5, closed=True) for way in ways),
        w.line(square(cell), "teal", width=3, closed=True),
        *(written(place, figure, answer=all(place) or place == cell) for place, figure in figures.items()),
    ]
    return _draw_grid(worked, shapes, cell)


def growing_grid(worked: Worked, cell: Cell, ways: list[Step]) -> w.View:
    """Draw the table as far as `cell`, row by row, with its prefixes marked and each way in coloured."""
    i, j = cell
    figures = {place: figure for place, figure in _spell_cells(worked).items() if place <= cell}
    heads = [*((row, -1) for row in range(1, i + 1)), *((-1, column) for column in range(1, j + 1))]
    tones = {way.start: LOOKS["substitute" if way.kind == "keep" else way.kind].tone for way in ways}
    shapes = [
        *(w.line(square(head), "blue", width=0, fill=0.15, closed=True) for head in heads),
        *(w.line(square(start), tone, width=0, fill=0.3, closed=True) for start, tone in tones.items()),
        w.line(square(cell), "teal", width=3, closed=True),
        *(written(place, figure, answer=place == cell) for place, figure in figures.items()),
    ]
    return _draw_grid(worked, shapes, cell)


def unfinished_grid(worked: Worked, entries: Sequence[float]) -> w.View:
    """Draw the table with the visitor's entries in its blank cells, and no path to give them away."""
    entered = dict(zip(worked.blanks, entries, strict=False))
    shapes = [
        written(place, figure) for place, figure in _spell_cells(worked).items() if place not in entered
    ]
    for place, entry in entered.items():
        is_untouched = entry == 0 and worked.table[place] != 0
        shapes.append(w.line(square(place), "teal", width=2, fill=0.12, closed=True))
        shapes.append(written(place, "?" if is_untouched else number(entry), "teal"))
    return _draw_grid(worked, shapes)


def lined_up(path: list[Step]) -> w.View:
    """Each character of A over what becomes of it."""

    def shown(step: Step, character: str) -> w.Cell:
        return w.Cell(visible(character) or "–", LOOKS[step.kind].tone, 0.5 * (step.kind != "keep"))

    old, new = [shown(step, step.old) for step in path], [shown(step, step.new) for step in path]
    return w.table([], [["A", *old], ["B", *new]])
