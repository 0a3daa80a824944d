"""The edit table with its path. Cell (i, j) has its lower right corner at (j, −i), where the handle sits."""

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


def _square(cell: Cell) -> list[tuple[int, int]]:
    i, j = cell
    return [(j - 1, 1 - i), (j, 1 - i), (j, -i), (j - 1, -i)]


def _written(cell: Cell, text: str, tone: Tone = "ink", *, answer: bool = False) -> w.Shape:
    # The offset takes back the plane's own baseline shift; the style sheet centres the text.
    return w.label((cell[1] - 0.5, 0.5 - cell[0]), text, tone, offset=(0, 0.35), answer=answer)


def _stride(step: Step) -> list[w.Shape]:
    start, end, look = _middle(step.start), _middle(step.end), LOOKS[step.kind]
    between = [start + 0.28 * (end - start), start + 0.72 * (end - start)]
    return [
        w.line(_square(step.end), look.tone, width=0, fill=0.2, closed=True, answer=True),
        w.line(between, look.tone, look.dash, width=2.5, answer=True),
    ]


def edit_grid(worked: Worked, cell: Cell, ways: list[Step]) -> w.View:
    rows, columns = worked.table.shape
    rules = [[(-1, 1 - i), (columns - 1, 1 - i)] for i in range(rows + 1)]
    rules += [[(j - 1, 1), (j - 1, 1 - rows)] for j in range(columns + 1)]
    figures = {
        (i, j): number(value) for i, row in enumerate(worked.table.tolist()) for j, value in enumerate(row)
    }
    shapes = [
        w.segments(rules, opacity=0.35),
        *(shape for step in worked.path for shape in _stride(step)),
        *(w.line(_square(way.start), "teal", "dotted", width=1.5, closed=True) for way in ways),
        w.line(_square(cell), "teal", width=3, closed=True),
        *(_written((i, -1), visible(old), "blue") for i, old in enumerate(worked.a, start=1)),
        *(_written((-1, j), visible(new), "blue") for j, new in enumerate(worked.b, start=1)),
        *(_written(place, figure, answer=all(place) or place == cell) for place, figure in figures.items()),
    ]
    handle = w.handle("cell", (cell[1], -cell[0]), move=("point",), label="", tone="teal")
    window = (-2.3, columns - 0.6, 0.6 - rows, 2.3)
    plane = w.plane(
        "edits", t("edit_distance.picture"), window, shapes, [handle], snap=1, axes=False, typed=False
    )
    widest = max(2.6, *map(len, figures.values()))
    sizes = f"--across:{columns + 1.7};--down:{rows + 1.7};--digits:{widest}"
    return w.el("div", "column edit-grid", plane, style=sizes)


def lined_up(path: list[Step]) -> w.View:
    """Each character of A over what becomes of it."""

    def shown(step: Step, character: str) -> w.Cell:
        return w.Cell(visible(character) or "–", LOOKS[step.kind].tone, 0.5 * (step.kind != "keep"))

    old, new = [shown(step, step.old) for step in path], [shown(step, step.new) for step in path]
    return w.table([], [["A", *old], ["B", *new]])
