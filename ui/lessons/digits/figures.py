"""The 20 × 20 grids, and the search among the training digits that follows a stroke."""

from functools import lru_cache
from itertools import islice

import numpy as np

from core.bitmaps import SIDE, differing, fit, shift_curve
from core.images.elastic import match
from core.images.mnist import NearestDigits, mnist
from core.images.recognition import RUNGS, electorate, vote
from ui.lessons.digits.scene import BLANK, Digits
from ui.stage import widgets as w
from ui.stage.palette import Look, Tone, look_of
from ui.stage.text import number, t
from ui.stage.widgets.grid import unpack

TONES: dict[str, Tone] = {"a": "blue", "b": "orange"}

K = 5

_SHIFTS = range(-8, 9)
_ARROWS = {"left": ("←", -1, 0), "up": ("↑", 0, -1), "down": ("↓", 0, 1), "right": ("→", 1, 0)}


@lru_cache(maxsize=256)
def _search(bits: str, rung: str) -> NearestDigits:
    return electorate(unpack(bits, SIDE), rung)


def _editor(scene: Digits, name: str) -> w.View:
    label = t("digits.grid", name=name)
    shifts = [
        w.button(sign, call=("move", name, right, down), spoken=t(f"digits.shift_{way}", name=name))
        for way, (sign, right, down) in _ARROWS.items()
    ]
    arrangements = [w.button(t(f"digits.{how}"), call=("arrange", name, how)) for how in ("centre", "fit")]
    samples = {-1: t("digits.load")} | {digit: str(digit) for digit in range(10)}
    load = w.select(
        f"load_{name}",
        -1,
        t("digits.load_into", name=name),
        samples,
        call=("load", name),
        bare=True,
        springs=True,
    )
    return w.el(
        "div",
        f"column area-{name}",
        w.legend({label: Look(TONES[name], marker="square")}),
        w.grid(name, getattr(scene, name), SIDE, label, tone=TONES[name], pen=("pen", scene.pen)),
        w.tools(w.button(t("digits.clear"), edits={name: BLANK}), load),
        w.tools(*shifts, *arrangements),
    )


def overlay(a: np.ndarray, b: np.ndarray) -> w.View:
    return w.pixels({"ink": a & b, "blue": a & ~b, "orange": b & ~a}, t("digits.overlay"), hatched="orange")


def _difference(scene: Digits) -> w.View:
    a, b = scene.bitmap("a"), scene.bitmap("b")
    parts: dict[str, tuple[np.ndarray, Tone]] = {
        "only_a": (a & ~b, "blue"),
        "only_b": (b & ~a, "orange"),
        "both": (a & b, "ink"),
    }
    key = {
        t(f"digits.{part}", count=ink.sum()): Look(tone, marker="square")
        for part, (ink, tone) in parts.items()
    }
    return w.el("div", "column area-xor", w.caption(t("digits.xor")), overlay(a, b), w.answer(w.legend(key)))


def _nearest(found: NearestDigits | None) -> w.View:
    blank = w.pixels({"ink": unpack(BLANK, SIDE)}, t("digits.nothing_drawn"))
    figures: list[tuple[w.View, w.View | str]] = [(blank, "–")] * K
    if found:
        figures = [
            (
                w.answer(w.pixels({"ink": mnist().bitmaps(index)}, t("digits.training_digit", label=label))),
                w.el(
                    "span",
                    "answer",
                    w.el("b", "", str(label), data_readout=f"neighbour{rank}"),
                    f" · d = {number(gap, 0)}",
                ),
            )
            for rank, (index, gap, label) in enumerate(islice(zip(*found, strict=True), K), start=1)
        ]
    title = w.heading(t("digits.nearest", count=len(mnist().labels)))
    return w.el("div", "column area-near", title, w.gallery(figures, K))


def _shift_chart(scene: Digits, apart: int) -> w.View:
    curve = np.column_stack([_SHIFTS, shift_curve(scene.bitmap("a"), _SHIFTS)])
    look = look_of("hamming")
    return w.chart(
        "shift",
        t("digits.shift_chart"),
        (_SHIFTS[0], _SHIFTS[-1], 0, 50 * (1 + (max(curve[:, 1].max(), apart) + 25) // 50)),
        [
            w.line([(_SHIFTS[0], apart), (_SHIFTS[-1], apart)], "orange", "dashed", answer=True),
            w.line(curve, look.tone, width=2.5, answer=True),
            w.label((0, apart), t("digits.a_to_b"), "orange", offset=(0, 0.7), answer=True),
        ],
        titles=(t("digits.shift_axis"), t("digits.a_to_itself")),
    )


def _as_compared(scene: Digits, index: int) -> w.View:
    """The drawing as the higher rungs see it, beside its nearest digit."""
    drawing, digit, moves = fit(scene.bitmap("a")), mnist().bitmaps(index), None
    if scene.rung == "elastic":
        drawing, digit, moves = match(scene.bitmap("a"), index)
    last = (overlay(drawing, digit), t("digits.xor_nearest"))
    if moves is not None:
        cells = np.argwhere(drawing & moves.any(axis=-1)).tolist()
        trails = "".join(f"M{x}.5 {y}.5l{moves[y, x, 1]} {moves[y, x, 0]}" for y, x in cells)
        starts = "".join(f"M{x}.5 {y}.5h0" for y, x in cells)
        marks = w.el("path", "trails", d=trails), w.el("path", "trails starts", d=starts)
        last = (w.pixels({"muted": digit}, t("digits.moves"), *marks), t("digits.moves"))
    prepared = t(f"digits.prepared_{scene.rung}")
    return w.gallery([(w.pixels({"blue": drawing}, prepared), prepared), (w.answer(last[0]), last[1])], 2)


def _bit_strings(scene: Digits) -> w.View:
    a, b = scene.bitmap("a"), scene.bitmap("b")
    lines = [
        w.column(
            w.heading(name),
            w.el("div", "bits", b" ".join(map(bytes, bits + np.uint8(ord("0")))).decode()),
        )
        for name, bits in (("a", a), ("b", b), (t("digits.xor"), a ^ b))
    ]
    return w.el("details", "", w.el("summary", "", t("digits.bit_strings")), w.row(*lines))


def drawing_stage(scene: Digits, modes: w.View) -> w.Stage:
    a, b = scene.bitmap("a"), scene.bitmap("b")
    apart = differing(a, b)
    found = _search(scene.a, scene.rung) if a.any() else None
    verdict = vote(found) if found else None
    says = t("digits.votes", count=number(verdict.share, 2), total=K) if verdict else t("digits.vote")
    pens = {pen: t(f"digits.pen_{pen}") for pen in ("thick", "thin", "eraser")}
    pen = w.el("div", "area-pen", w.choice("pen", scene.pen, t("digits.pen"), pens, bare=True))
    areas = _editor(scene, "a"), _editor(scene, "b"), _difference(scene), pen, _nearest(found)
    return w.Stage(
        picture=[w.el("div", "drawing", *areas)],
        side=[
            modes,
            w.readouts(
                w.readout("hamming", t("digits.hamming"), str(apart), "gold"),
                w.readout("vote", says, str(verdict.label) if verdict else "–", "blue"),
            ),
            w.choice(
                "rung", scene.rung, t("digits.search"), {rung: t(f"digits.rung.{rung}") for rung in RUNGS}
            ),
            _as_compared(scene, found.index[0])
            if found and scene.rung != "hamming"
            else _shift_chart(scene, apart),
            w.note(t("knn.tied_neighbours", count=verdict.voters, k=K))
            if verdict and verdict.voters > K
            else None,
            w.note(t("digits.tied")) if verdict and verdict.is_level else None,
            w.note(t("digits.lost_undo", count=scene.lost), "red", answer=False) if scene.lost else None,
        ],
        formulas=[
            rf"d_H(a,b)=\sum_{{i=1}}^{{{a.size}}} a_i\oplus b_i={(a & ~b).sum()}+{(b & ~a).sum()}={apart}"
        ],
        more=[_bit_strings(scene)],
    )
