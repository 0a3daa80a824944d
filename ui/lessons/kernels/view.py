"""A kernel is an inner product in a space that is never built: its distance, its Gram matrix and its SVM."""

import numpy as np

from core.geometry import kernels
from core.inputs import Floats
from ui.lessons.kernels.figures import (
    GRID,
    kernel_choice,
    kernel_sliders,
    kernel_tex,
    lift_stage,
    smoothed,
    svm_stage,
)
from ui.lessons.kernels.pairs import bell_stage, shortcut_stage
from ui.lessons.kernels.scene import NAMES, WINDOW, Kernels
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import Tone
from ui.stage.text import equals, number, t, tex

BANDS = 8
SHADES: list[tuple[Tone, float]] = [("teal", 0.42 * (1 - band / (BANDS - 1))) for band in range(BANDS)]
_STAGES = {"shortcut": shortcut_stage, "bell": bell_stage}


def picture(scene: Kernels, points: Floats) -> w.View:
    squared = smoothed(kernels.squared_distance(scene.function, GRID, points[0]))
    share = np.sqrt(squared.clip(min=0) / (np.abs(squared).max() or 1))
    cells = np.where(squared < 0, BANDS, (share * BANDS).astype(np.uint8).clip(max=BANDS - 1))
    handles = [
        w.handle(
            NAMES[i], point, f"points.{i}", hollow=i > 1, remove=("remove", i) if len(points) > 2 else None
        )
        for i, point in enumerate(scene.points)
    ]
    shades = w.raster(cells, [*SHADES, ("red", 0.25)], answer=True)
    link = w.line(["A", "B"], "muted", "dotted")
    return w.plane("gram", t("kernels.picture"), WINDOW, [link], handles, behind=shades, snap=0.5, add="add")


def gram_table(matrix: Floats) -> w.View:
    largest = np.abs(matrix).max() or 1
    decimals = 4 if largest < 10 else 2
    rows: list[list[str | w.Cell]] = [
        [
            name,
            *(
                w.Cell(number(value, decimals), "teal" if value > 0 else "red", abs(value) / largest)
                for value in row
            ),
        ]
        for name, row in zip(NAMES, matrix, strict=False)
    ]
    return w.part("table", w.table([t("kernels.gram"), *NAMES[: len(matrix)]], rows))


def remark(least: float, dimensions: float | None) -> w.View:
    if least < 0:
        return w.note(t("kernels.mercer_fails"), "red")
    return w.note(t("kernels.mercer_holds" if dimensions else "kernels.mercer_open"))


def draw(scene: Kernels, context: Context) -> w.Stage:
    modes = {mode: t(f"kernels.modes.{mode}") for mode in ("lift", "shortcut", "bell", "gram", "svm")}
    picker = w.choice("mode", scene.mode, t("kernels.mode"), modes, bare=True)
    if scene.mode == "lift":
        return lift_stage(scene, picker, context)
    if scene.mode == "svm":
        return svm_stage(scene, picker, context)
    if scene.mode != "gram":
        return _STAGES[scene.mode](scene, picker)
    points = np.array(scene.points)
    a, b = points[:2]
    matrix = kernels.gram(scene.function, points)
    values = kernels.eigenvalues(matrix)
    squared = float(kernels.squared_distance(scene.function, a, b))
    dimensions = scene.function.dimensions(2)
    aa, bb, ab = (tex(value, bracket=True) for value in (matrix[0, 0], matrix[1, 1], matrix[0, 1]))
    worked = kernel_tex(scene, tex(a @ b, bracket=True), tex((a - b) @ (a - b)))
    return w.Stage(
        picture=[picture(scene, points), w.answer(w.caption(t("kernels.shading")))],
        side=[
            picker,
            w.readouts(
                w.readout("kernel", "K(A, B)", number(matrix[0, 1])),
                w.readout(
                    "distance", t("kernels.distance"), number(squared**0.5) if squared >= 0 else "—", "teal"
                ),
                w.readout("least", t("kernels.least"), number(values[-1]), "ink"),
                w.readout("dimensions", t("kernels.dimensions"), number(dimensions) if dimensions else "—"),
            ),
            kernel_choice(scene),
            *kernel_sliders(scene),
            gram_table(matrix),
            remark(values[-1], dimensions),
        ],
        formulas=[
            f"K(A,B)={worked}{equals(matrix[0, 1])}",
            rf"\operatorname{{dist}}^2={aa}+{bb}-2\cdot {ab}{equals(squared)}",
            r"\lambda=" + r",\,".join(map(tex, values)),
        ],
    )
