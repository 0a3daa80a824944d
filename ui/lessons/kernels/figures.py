"""Labelled points in a kernel's hands: two rings lifted onto a bowl, and the boundary that an SVM draws."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core import InputError
from core.bitmaps import enlarged
from core.geometry.kernels import PARAMETERS, lift, wrong_side
from core.geometry.svm import MAX_STEPS, Machine, fit_svm
from core.geometry.turning import CIRCLE, frame, seen_from
from core.inputs import Floats
from ui.lessons.kernels.scene import HIGHEST_PLANE, PATTERNS, WINDOW, Kernels
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import CLASSES, Tone
from ui.stage.text import equals, t, tex

_SCALE = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8)
_POWERS = [round(step * power, 3) for power in (0.01, 0.1, 1, 10) for step in _SCALE] + [100]
_STOPS: dict[str, Sequence[float]] = {
    "gamma": [stop for stop in _POWERS if stop <= 5],
    "r": [step / 10 for step in range(-30, 31)],
    "degree": range(1, 6),
}
_HEIGHTS = [step / 2 for step in range(2 * HIGHEST_PLANE + 1)]
_SIGNS = {"gamma": "γ", "r": "r", "degree": "d"}
_REGIONS: list[tuple[Tone, float]] = [
    ("blue", 0.24),
    ("blue", 0.09),
    ("orange", 0.09),
    ("orange", 0.24),
    ("ink", 0.8),
]

_TAUGHT = ("linear", "gaussian")  # the kernels that the guide explains
_CLOSE_REACH, _CLOSE_TOP = 5.3, 25  # a step's pictures are cropped to the rings, to be legible on a phone

_MARGIN = 0.99  # 1, less the solver's tolerance: a score of 1 everywhere must get one colour

_COLUMNS, _ROWS, _ENLARGED = 96, 72, 4
_ACROSS = np.linspace(*WINDOW[:2], 2 * _COLUMNS + 1)[1::2]
_DOWN = np.linspace(WINDOW[3], WINDOW[2], 2 * _ROWS + 1)[1::2]
GRID = np.moveaxis(np.array(np.meshgrid(_ACROSS, _DOWN)), 0, -1)  # the centres of the cells


def smoothed(values: Floats) -> Any:
    """Values on GRID, interpolated: smooth outlines for a sixteenth of the kernel's work."""
    return enlarged(values, _ROWS * _ENLARGED, _COLUMNS * _ENLARGED)


def kernel_choice(scene: Kernels, only_taught: bool = False) -> w.View:
    offered = [name for name in PARAMETERS if not only_taught or name in (*_TAUGHT, scene.kernel)]
    names = {name: t(f"kernels.names.{name}") for name in offered}
    return w.choice("kernel", scene.kernel, t("kernels.kernel"), names, bare=True)


def kernel_sliders(scene: Kernels) -> list[w.View]:
    return [
        w.slider(name, getattr(scene, name), _SIGNS[name], _STOPS[name]) for name in PARAMETERS[scene.kernel]
    ]


def gamma_slider(scene: Kernels) -> w.View:
    return w.slider("gamma", scene.gamma, _SIGNS["gamma"], _STOPS["gamma"])


def _added(value: float) -> str:
    return ("-" if value < 0 else "+") + tex(abs(value))


def kernel_tex(scene: Kernels, dot: str, squared_gap: str) -> str:
    inside = rf"{tex(scene.gamma)}\cdot {dot}{_added(scene.r)}"
    return {
        "linear": dot,
        "polynomial": f"({inside})^{{{scene.degree}}}",
        "sigmoid": rf"\tanh({inside})",
        "gaussian": rf"\exp(-{tex(scene.gamma)}\cdot {squared_gap})",
    }[scene.kernel]


def _examples(
    scene: Kernels,
    shapes: list[w.Shape],
    handles: Sequence[Any] = (),
    behind: Any = None,
    window: tuple[float, float, float, float] = WINDOW,
) -> w.View:
    groups = [label for _, _, label in scene.labelled]
    cloud = w.cloud("labelled", scene.labelled, groups=groups, tap="relabel", remove="remove_labelled")
    words = t("kernels.examples")
    return w.plane(
        "examples",
        words,
        window,
        shapes,
        handles,
        clouds=[cloud],
        behind=behind,
        fixed=True,
        add="add_labelled",
    )


def _editing(scene: Kernels) -> list[w.View]:
    brushes = {0: t("kernels.class_0"), 1: t("kernels.class_1")}
    return [
        w.tools(*(w.button(t(f"kernels.patterns.{name}"), call=("load", name)) for name in PATTERNS)),
        w.choice("brush", scene.brush, t("kernels.brush"), brushes),
    ]


def _regions(machine: Machine) -> Any:
    # Rounded, so that a machine with no preference does not paint its rounding errors.
    scores = smoothed(machine.score(GRID).round(9))
    side = scores > 0
    cells = (scores > -_MARGIN).astype(np.uint8) + side + (scores >= _MARGIN)
    cells[1:][side[1:] != side[:-1]] = cells[:, 1:][side[:, 1:] != side[:, :-1]] = len(_REGIONS) - 1
    return w.raster(cells, _REGIONS, answer=True)


def svm_stage(scene: Kernels, picker: w.View, context: Context) -> w.Stage:
    points, labels = scene.examples
    formulas = ["K(x,y)=" + kernel_tex(scene, r"x^\top y", r"\lVert x-y\rVert^2")]
    try:
        machine = fit_svm(scene.function, points, labels, scene.penalty)
    except InputError as error:
        picture, remark, right, support = _examples(scene, []), w.problem(error), "—", "—"
    else:
        rings = w.dots(machine.support, size=10, hollow=True, opacity=0.55, answer=True)
        picture = _examples(scene, [rings], behind=_regions(machine))
        guesses = machine.score(points).round(9) > 0
        right = f"{(guesses == labels).sum()}/{len(points)}"
        support = str(len(machine.support))
        formulas.append(rf"f(x)=\textstyle\sum_{{i=1}}^{{{support}}}w_i\,K(x_i,x){_added(machine.bias)}")
        remark = w.caption(t("kernels.svm_hint"))
        if not machine.settled:
            remark = w.note(t("kernels.unsettled", steps=MAX_STEPS), "orange", answer=False)
        elif len(set(guesses)) == 1:
            remark = w.note(t("kernels.gives_up"), "orange")
        elif scene.function.dimensions(2) is None:
            remark = w.note(t("kernels.no_margin"), "orange", answer=False)
    return w.Stage(
        picture=[picture],
        side=[
            picker,
            w.readouts(
                w.readout("right", t("kernels.right"), right),
                w.readout("support", t("kernels.support"), support),
            ),
            kernel_choice(scene, only_taught=not context.shows("right")),
            *kernel_sliders(scene),
            remark,
        ],
        options=[w.slider("penalty", scene.penalty, "C", _POWERS), *_editing(scene)],
        formulas=formulas,
    )


def _bowl(scene: Kernels, wrong: NDArray[np.bool_], is_close: bool) -> w.View:
    points, labels = scene.examples
    lifted = lift(points)
    top = max(_CLOSE_TOP if is_close else HIGHEST_PLANE, scene.height, lifted[:, 2].max(initial=0))

    def seen(places: Floats) -> Floats:
        """The bowl is drawn with radius 1 and height 1.6, and turns about its middle."""
        return seen_from(places / (top**0.5, top**0.5, top / 1.6) - (0, 0, 0.8), scene.spin, scene.tilt)

    radii = np.linspace(-1, 1, 25) * top**0.5
    ribs = [lift(np.outer(radii, frame(turn)[0])) for turn in (0, 45, 90, 135)]
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * 0.85 * top**0.5
    shapes = [
        *(w.line(seen(wire), "muted", width=1, opacity=0.3) for wire in ribs),
        w.line(seen(lift(CIRCLE * top**0.5)), "muted", width=1, opacity=0.3, closed=True),
        w.line(seen(np.column_stack([corners, [scene.height] * 4])), "green", fill=0.15, closed=True),
        w.line(seen(lift(CIRCLE * scene.height**0.5)), "green", "dashed", closed=True),
        *(w.dots(seen(lifted[labels == i]), CLASSES[i].tone, CLASSES[i].marker, size=5.5) for i in (0, 1)),
        w.dots(seen(lifted[wrong]), "red", size=9, hollow=True, answer=True),
    ]
    across, up = (1.14, 1.26) if is_close else (1.22, 1.45)
    return w.plane("bowl", t("kernels.bowl"), (-across, across, -up, up), shapes, axes=False)


def _draw_close_rings(scene: Kernels, wrong: NDArray[np.bool_]) -> w.View:
    """Fill the picture with the rings, and name the cut in a corner, where it covers no point."""
    points, _ = scene.examples
    reach = max(_CLOSE_REACH, np.abs(points).max(initial=0))
    shapes = [
        w.line(CIRCLE * scene.height**0.5, "green", "dashed", fill=0.08, closed=True),
        w.dots(points[wrong], "red", size=9, hollow=True, answer=True),
        w.label((0.97 * reach, reach), t("kernels.cut"), "green", align="end"),
    ]
    return _examples(scene, shapes, window=(-reach, reach, -1.11 * reach, 1.11 * reach))


def lift_stage(scene: Kernels, picker: w.View, context: Context) -> w.Stage:
    points, labels = scene.examples
    wrong = wrong_side(points, labels, scene.height)
    radius = scene.height**0.5
    shapes = [
        w.line(CIRCLE, "green", "dashed", fill=0.08, closed=True, around=(0, 0), through="cut"),
        w.dots(points[wrong], "red", size=9, hollow=True, answer=True),
    ]
    cut = w.handle("cut", (radius, 0), move=("cut",), label=t("kernels.cut"), tone="green", lock="y")
    is_parted = len(set(labels)) == 2 and not wrong.any()
    is_close = context.parts is not None
    bowl = _bowl(scene, wrong, is_close)
    if is_close and context.shows("tilt"):  # turning the bowl gives the flat view too
        picture = bowl
    else:
        flat = _draw_close_rings(scene, wrong) if is_close else _examples(scene, shapes, [cut])
        picture = w.row(
            w.column(w.heading(t("kernels.flat")), flat),
            w.column(w.heading(t("kernels.bowl")), bowl),
            stacks=False,
        )
    return w.Stage(
        picture=[picture],
        side=[
            picker,
            w.readouts(w.readout("wrong", t("kernels.wrong"), str(wrong.sum()), "red"), columns=1),
            w.slider(
                "height",
                scene.height,
                t("kernels.height"),
                _HEIGHTS,
                tone="green",
            ),
            w.slider("tilt", scene.tilt, t("kernels.tilt"), range(91)),
            w.note(t("kernels.parted"), "green") if is_parted else w.caption(t("kernels.lift_hint")),
        ],
        options=[w.slider("spin", scene.spin, t("kernels.spin"), range(-180, 181, 3)), *_editing(scene)],
        formulas=[
            r"\varphi(x)=(x_1,\ x_2,\ x_1^2+x_2^2)",
            r"K(x,y)=x^\top y+\lVert x\rVert^2\lVert y\rVert^2",
            rf"\lVert x\rVert=\sqrt{{{tex(scene.height)}}}{equals(radius)}",
        ],
    )
