"""Hamming distance: on bit strings, on the handout's 5 × 5 digits, and against all of MNIST."""

from itertools import combinations

import numpy as np

from core import InputError, distance
from core.bitmaps import differing, from_bits, ink_lost, shift
from ui.lessons.digits.figures import drawing_stage
from ui.lessons.digits.scene import MAX_BITS, SMALL_SIDE, Digits
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import shortened, t

SMALL_GRIDS = "cde"


def small_stage(scene: Digits, modes: w.View) -> w.Stage:
    """Three grids pair by pair; once e is shifted, each of them against that copy, f."""
    bitmaps = {name: scene.bitmap(name) for name in SMALL_GRIDS} | {
        "f": shift(scene.bitmap("e"), scene.offset)
    }
    grids: list[tuple[w.View, str]] = [
        (w.grid(name, getattr(scene, name), SMALL_SIDE, t("digits.grid", name=name), tone="blue"), name)
        for name in SMALL_GRIDS
    ]
    grids.append((w.pixels({"muted": bitmaps["f"]}, t("digits.moved_e")), t("digits.moved_e")))
    pairs = [(name, "f") for name in SMALL_GRIDS] if scene.offset else list(combinations(SMALL_GRIDS, 2))
    differences, numbers, formulas = [], [], []
    for x, y in pairs:
        words, xor = t("digits.pair", first=x, second=y), bitmaps[x] ^ bitmaps[y]
        apart = differing(bitmaps[x], bitmaps[y])
        differences.append((w.answer(w.pixels({"gold": xor}, words)), words))
        numbers.append(w.readout(x + y, words, str(apart), "gold"))
        formulas.append(f"d_H({x},{y})={'+'.join(map(str, xor.sum(axis=1)))}={apart}")
    lost = ink_lost(bitmaps["e"], scene.offset)
    return w.Stage(
        picture=[w.gallery(grids, 4), w.heading(t("digits.differences")), w.gallery(differences, 4)],
        side=[
            modes,
            w.readouts(*numbers, columns=3),
            w.slider("offset", scene.offset, t("digits.shift_e"), range(-4, 5), tone="blue"),
            w.caption(t("digits.small_hint")),
            w.note(t("digits.lost", count=lost), "red", answer=False) if lost else None,
        ],
        formulas=formulas,
    )


def bit_table(x: np.ndarray, y: np.ndarray) -> w.View:
    def flippable(field: str, bits: np.ndarray) -> list[w.Cell]:
        flipped = [
            "".join(map(str, row)) for row in (bits ^ np.eye(len(bits), dtype=bool)).astype(int).tolist()
        ]
        buttons = [
            w.button(str(int(bit)), edits={field: text}) for bit, text in zip(bits, flipped, strict=True)
        ]
        return [w.Cell(button, "blue", 0.5 * bit) for button, bit in zip(buttons, bits, strict=True)]

    xor = [w.Cell(w.el("span", "answer", str(int(bit))), "gold", strong=bool(bit)) for bit in x ^ y]
    table = w.table([], [["x", *flippable("x", x)], ["y", *flippable("y", y)], ["XOR", *xor]], answer=False)
    return w.el("div", "bit-table", table, style=f"--count:{len(x)}")


def bits_stage(scene: Digits, modes: w.View) -> w.Stage:
    boxes = [w.text_box(name, getattr(scene, name), name, limit=MAX_BITS, code=True) for name in "xy"]
    try:
        x, y = from_bits(scene.x), from_bits(scene.y)
        apart = int(distance(x, y, "hamming"))
    except InputError as error:
        unknown = w.readouts(
            w.readout("hamming", t("app.metric.hamming"), "–", "gold"), w.readout("xor", "XOR", "–")
        )
        return w.Stage([*boxes, w.problem(error)], [modes, unknown])
    xor = "".join(map(str, (x ^ y).astype(int)))
    return w.Stage(
        picture=[*boxes, bit_table(x, y), w.caption(t("digits.bits_hint"))],
        side=[
            modes,
            w.readouts(
                w.readout("hamming", t("app.metric.hamming"), str(apart), "gold"),
                w.readout("xor", "XOR", shortened(xor, 12)),
            ),
        ],
        formulas=[rf"d_H(x,y)=\sum_i x_i\oplus y_i={'+'.join(xor)}={apart}"],
    )


def draw(scene: Digits, context: Context) -> w.Stage:
    stages = {"draw": drawing_stage, "small": small_stage, "bits": bits_stage}
    modes = w.choice(
        "mode", scene.mode, t("digits.mode"), {mode: t(f"digits.mode_{mode}") for mode in stages}, bare=True
    )
    return stages[scene.mode](scene, modes)
