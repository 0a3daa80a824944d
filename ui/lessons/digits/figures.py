"""The 20 × 20 grids, and the search among the training digits that follows a stroke."""

from itertools import islice

import numpy as np

from core.bitmaps import SIDE, differing, fit, shift_curve
from core.cache import cached
from core.images.elastic import match
from core.images.mnist import NearestDigits, mnist
from core.images.recognition import OWN_COPIES, RUNGS, electorate, vote, with_own
from ui.lessons.digits.scene import BLANK, Digits
from ui.stage import widgets as w
from ui.stage.palette import Look, Tone, look_of
from ui.stage.text import number, t
from ui.stage.widgets.grid import unpack

TONES: dict[str, Tone] = {"a": "blue", "b": "orange"}

K = 5

_SHIFTS = range(-8, 9)
_ARROWS = {"left": ("←", -1, 0), "up": ("↑", 0, -1), "down": ("↓", 0, 1), "right": ("→", 1, 0)}


@cached(megabytes=1)
def _search(bits: str, rung: str) -> NearestDigits:
    return electorate(unpack(bits, SIDE), rung)


def neighbours_of(scene: Digits) -> NearestDigits:
    found = _search(scene.a, scene.rung)
    if not scene.taught:
        return found
    labels, drawings = zip(*scene.taught, strict=True)
    own = np.array([unpack(drawing, SIDE) for drawing in drawings])
    return with_own(found, scene.bitmap("a"), own, labels, scene.rung)


def _example(scene: Digits, index: int) -> np.ndarray:
    return unpack(scene.taught[-1 - index][1], SIDE) if index < 0 else mnist().bitmaps(index)


def _movers(name: str) -> w.View:
    shifts = [
        w.button(
            f"{sign} {t(f'digits.{way}')}",
            call=("move", name, right, down),
            spoken=t(f"digits.shift_{way}", name=name),
        )
        for way, (sign, right, down) in _ARROWS.items()
    ]
    arrangements = [w.button(t(f"digits.{how}"), call=("arrange", name, how)) for how in ("centre", "fit")]
    return w.part(
        f"move_{name}", w.heading(t("digits.move", name=name)), w.tools(*shifts, *arrangements, part=None)
    )


def _editor(scene: Digits, name: str) -> w.View:
    label = t("digits.grid", name=name)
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
        data_part="b" if name == "b" else None,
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
    return w.el(
        "div",
        "column area-xor",
        w.caption(t("digits.xor"), None),
        overlay(a, b),
        w.answer(w.legend(key)),
        data_part="b",
    )


def _nearest(scene: Digits, found: NearestDigits | None) -> w.View:
    blank = w.pixels({"ink": unpack(BLANK, SIDE)}, t("digits.nothing_drawn"))
    figures: list[tuple[w.View, w.View | str]] = [(blank, "–")] * K
    for rank, (index, gap, label) in enumerate(islice(zip(*found or (), strict=True), K)):
        words = t("digits.training_digit", label=label)
        picture = w.pixels({"green" if index < 0 else "ink": _example(scene, index)}, words)
        name = w.el("b", "", str(label), data_readout=f"neighbour{rank + 1}")
        figures[rank] = picture, w.el("span", "", name, f" · d = {number(gap, 0)}")
    title = t("digits.nearest_own" if scene.taught else "digits.nearest", count=len(mnist().labels))
    return w.el("div", "column area-near answer", w.heading(title), w.gallery(figures, K), data_part="near")


def _teaching(scene: Digits) -> list[w.View | None]:
    labels = {-1: t("digits.teach")} | {digit: t("digits.that_was", label=digit) for digit in range(10)}
    labels[8] = t("digits.that_was_8")
    teach = w.select("teach", -1, t("digits.teach"), labels, call=("teach",), bare=True, springs=True)
    return [
        w.tools(
            teach, w.button(t("digits.forget"), edits={"taught": []}, disabled=not scene.taught), part="teach"
        ),
        w.caption(t("digits.taught", count=len(scene.taught), copies=OWN_COPIES), "teach")
        if scene.taught
        else None,
    ]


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
    drawing, digit, moves = fit(scene.bitmap("a")), _example(scene, index), None
    if scene.rung == "elastic":
        drawing, digit, moves = match(scene.bitmap("a"), digit)
    elif index < 0:
        digit = fit(digit)
    last = (overlay(drawing, digit), t("digits.xor_nearest"))
    if moves is not None:
        cells = np.argwhere(drawing & moves.any(axis=-1)).tolist()
        trails = "".join(f"M{x}.5 {y}.5l{moves[y, x, 1]} {moves[y, x, 0]}" for y, x in cells)
        starts = "".join(f"M{x}.5 {y}.5h0" for y, x in cells)
        marks = w.el("path", "trails", d=trails), w.el("path", "trails starts", d=starts)
        last = (w.pixels({"muted": digit}, t("digits.moves"), *marks), t("digits.moves"))
    prepared = t(f"digits.prepared_{scene.rung}")
    return w.gallery([(w.pixels({"blue": drawing}, prepared), prepared), last], 2)


def _bit_strings(scene: Digits) -> w.View:
    a, b = scene.bitmap("a"), scene.bitmap("b")
    lines = [
        w.column(
            w.heading(name),
            w.el("div", "bits", b" ".join(map(bytes, bits + np.uint8(ord("0")))).decode()),
        )
        for name, bits in (("a", a), ("b", b), (t("digits.xor"), a ^ b))
    ]
    return w.fold(t("digits.bit_strings"), w.row(*lines))


def leading(modes: w.View, *readouts: w.View) -> w.View:
    """On a phone these stand above the picture, so that the hand and its number are seen together."""
    return w.el("div", "column digits-leading", modes, w.readouts(*readouts, columns=max(2, len(readouts))))


def drawing_stage(scene: Digits, modes: w.View) -> w.Stage:
    a, b = scene.bitmap("a"), scene.bitmap("b")
    apart = differing(a, b)
    found = neighbours_of(scene) if a.any() else None
    verdict = vote(found) if found else None
    says = t("digits.votes", count=number(verdict.share, 2), total=K) if verdict else t("digits.vote")
    if verdict and verdict.is_level:
        says = t("digits.votes_tied", count=number(verdict.share, 2))
    pens = {pen: t(f"digits.pen_{pen}") for pen in ("thick", "thin", "eraser")}
    pen = w.el("div", "column area-pen", w.choice("pen", scene.pen, t("digits.pen"), pens, bare=True))
    areas = _editor(scene, "a"), _editor(scene, "b"), _difference(scene), pen, _nearest(scene, found)
    return w.Stage(
        picture=[w.el("div", "drawing", *areas)],
        side=[
            leading(
                modes,
                w.readout("hamming", t("digits.hamming"), str(apart), "gold"),
                w.readout("vote", says, str(verdict.label) if verdict else "–", "blue"),
            ),
            w.choice(
                "rung", scene.rung, t("digits.search"), {rung: t(f"digits.rung.{rung}") for rung in RUNGS}
            ),
            *_teaching(scene),
            w.answer(_as_compared(scene, found.index[0]), part="beside")
            if found and scene.rung != "hamming"
            else w.answer(_shift_chart(scene, apart), part="chart"),
            w.note(t("knn.tied_neighbours", count=verdict.voters, k=K))
            if verdict and verdict.voters > K
            else None,
            w.note(t("digits.tied")) if verdict and verdict.is_level else None,
            w.note(t("digits.lost_undo", count=scene.lost), "red", answer=False) if scene.lost else None,
        ],
        formulas=[
            rf"d_H(a,b)=\sum_{{i=1}}^{{{a.size}}} a_i\oplus b_i={(a & ~b).sum()}+{(b & ~a).sum()}={apart}"
        ],
        more=[w.answer(_bit_strings(scene))],
        options=[_movers("a"), _movers("b")],
    )
