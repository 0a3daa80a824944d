"""Two kernels worked on two points: (x·y)² beside the lift that it skips, and the Gaussian on its bell."""

import numpy as np

from core.geometry.kernels import Kernel
from core.inputs import Floats
from ui.lessons.kernels.figures import gamma_slider
from ui.lessons.kernels.scene import Kernels
from ui.stage import widgets as w
from ui.stage.text import equals, number, t, tex

_WINDOW = (-5, 5, -4, 4)
_LEAST_REACH = 8  # of the bell's axis, which grows when B is further


def lifted_terms(scene: Kernels) -> Floats:
    """Multiply the matching coordinates of φ(A) and φ(B), where φ(x) = (x₁², √2·x₁x₂, x₂²)."""
    first, second = np.multiply(*scene.pair)
    return np.array([first**2, 2 * first * second, second**2])


def _spell_lift(point: Floats) -> list[str]:
    """Write φ(point) with its √2 left standing, so that the products can be checked by eye."""
    x, y = point
    middle = number(x * y)
    with_root = {"0": "0", "1": "√2", "-1": "-√2"}.get(middle, f"{middle}√2")
    return [number(x * x), with_root, number(y * y)]


def _draw_pair(scene: Kernels, shapes: list[w.Shape], window: tuple[int, int, int, int]) -> w.View:
    handles = [w.handle(name, scene.points[i], f"points.{i}") for i, name in enumerate("AB")]
    return w.plane("pair", t("kernels.pair"), window, shapes, handles, snap=1)


def shortcut_stage(scene: Kernels, picker: w.View) -> w.Stage:
    """Work out φ(A)·φ(B) both ways: from the three lifted coordinates, and as (A·B)²."""
    a, b = scene.pair
    terms = lifted_terms(scene)
    rows: list[w.Row] = [
        ["φ(A)", *_spell_lift(a)],
        ["φ(B)", *_spell_lift(b)],
        [t("kernels.product"), *(w.Cell(number(term), "purple", 0.4) for term in terms)],
    ]
    arrows = [w.line([(0, 0), name], "blue", arrow=True) for name in "AB"]
    return w.Stage(
        picture=[_draw_pair(scene, arrows, _WINDOW)],
        side=[
            picker,
            w.part("table", w.table(["", "x₁²", "√2·x₁x₂", "x₂²"], rows)),
            w.readouts(
                w.readout("lifted", "φ(A)·φ(B)", number(terms.sum()), "purple"),
                w.readout("kernel", "(A·B)²", number(float(a @ b) ** 2), "blue"),
            ),
        ],
        formulas=[
            rf"\varphi(A)\cdot\varphi(B)={'+'.join(tex(term, bracket=True) for term in terms)}"
            + equals(terms.sum()),
            rf"(A\cdot B)^2={tex(float(a @ b), bracket=True)}^2{equals(float(a @ b) ** 2)}",
        ],
    )


def bell_stage(scene: Kernels, picker: w.View) -> w.Stage:
    """Show the Gaussian kernel as a height on a bell that is centred on A."""
    a, b = scene.pair
    gaussian = Kernel("gaussian", scene.gamma)
    gap, value = float(np.linalg.norm(a - b)), float(gaussian(a, b))
    reach = max(_LEAST_REACH, 1.1 * gap)
    gaps = np.linspace(0, reach, 121)
    heights = gaussian(gaps[:, None], np.zeros(1))
    shapes = [
        w.line([(0, 1), (reach, 1)], "muted", "dotted", width=1),
        w.line(np.column_stack([gaps, heights]), "teal", answer=True),
        w.line([(0, 0), (gap, 0)], "orange", width=4, answer=True),
        w.line([(gap, 0), (gap, value)], "teal", "dashed", answer=True),
        w.dots([(gap, value)], "teal", size=6, answer=True),
    ]
    titles = t("kernels.gap"), "K"
    curve = w.chart("bell", t("kernels.bell"), (0, reach, -0.04, 1.08), shapes, titles=titles)
    pair = _draw_pair(scene, [w.line(["A", "B"], "orange", width=3)], (-4, 6, -4, 6))
    return w.Stage(
        picture=[w.row(pair, curve)],
        side=[
            picker,
            w.readouts(
                w.readout("gap", t("kernels.gap"), number(gap), "orange"),
                w.readout("kernel", "K(A, B)", number(value), "teal"),
            ),
            gamma_slider(scene),
        ],
        formulas=[rf"K(A,B)=\exp(-{tex(scene.gamma)}\cdot {tex(gap**2)}){equals(value)}"],
    )
