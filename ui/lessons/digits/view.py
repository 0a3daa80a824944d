"""Hamming distance: on bit strings, on the handout's 5 × 5 digits, and against all of MNIST."""

from dataclasses import replace
from itertools import combinations

import numpy as np

from core import InputError, distance
from core.bitmaps import differing, from_bits, ink_lost, shift
from ui.lessons.digits.figures import drawing_stage, leading
from ui.lessons.digits.scene import MAX_BITS, SMALL_SIDE, Digits
from ui.lessons.digits.trial import trial_section
from ui.lessons.digits.worked import ballot_stage, pair_stage
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.text import listed, shortened, t

SMALL_GRIDS = "cde"


def small_stage(scene: Digits, modes: w.View, context: Context) -> w.Stage:
    """Three grids pair by pair; once e is shifted, each of them against that copy, f."""
    bitmaps = {name: scene.bitmap(name) for name in SMALL_GRIDS} | {
        "f": shift(scene.bitmap("e"), scene.offset)
    }
    grids: list[tuple[w.View, str]] = [
        (w.grid(name, getattr(scene, name), SMALL_SIDE, t("digits.grid", name=name), tone="blue"), name)
        for name in SMALL_GRIDS
    ]
    if scene.offset or context.shows("offset"):
        grids.append((w.pixels({"muted": bitmaps["f"]}, t("digits.moved_e")), t("digits.moved_e")))
    pairs = [(name, "f") for name in SMALL_GRIDS] if scene.offset else list(combinations(SMALL_GRIDS, 2))
    differences, numbers, formulas = [], [], []
    for x, y in pairs:
        words, xor = t("digits.pair", first=x, second=y), bitmaps[x] ^ bitmaps[y]
        apart = differing(bitmaps[x], bitmaps[y])
        differences.append((w.pixels({"gold": xor}, words), words))
        numbers.append(w.readout(x + y, words, str(apart), "gold"))
        formulas.append(f"d_H({x},{y})={'+'.join(map(str, xor.sum(axis=1)))}={apart}")
    lost = ink_lost(bitmaps["e"], scene.offset)
    return w.Stage(
        picture=[
            w.el(
                "div",
                "column small-digits",
                w.gallery(grids, len(grids)),
                w.answer(w.heading(t("digits.differences")), w.gallery(differences, len(grids))),
            )
        ],
        side=[
            leading(modes, *numbers),
            w.slider("offset", scene.offset, t("digits.shift_e"), range(-4, 5), tone="blue"),
            w.caption(t("digits.small_hint")),
            w.note(t("digits.lost", count=lost), "red", answer=False) if lost else None,
        ],
        formulas=formulas,
    )


def _spelled(bits: np.ndarray) -> str:
    return "".join(map(str, bits.astype(int).tolist()))


def bit_table(strings: dict[str, np.ndarray], xors: dict[str, np.ndarray]) -> w.View:
    def flippable(field: str, bits: np.ndarray) -> list[w.Cell]:
        flipped = map(_spelled, bits ^ np.eye(len(bits), dtype=bool))
        return [
            w.Cell(w.button(str(int(bit)), edits={field: text}), "blue", 0.5 * bit)
            for bit, text in zip(bits, flipped, strict=True)
        ]

    rows: list[w.Row] = [[name, *flippable(name, bits)] for name, bits in strings.items()]
    for pair, xor in xors.items():
        cells = (w.Cell(str(int(bit)), "gold", strong=bool(bit)) for bit in xor)
        rows.append(["XOR" if len(xors) == 1 else "⊕".join(pair), *cells])
    style = f"--count:{len(strings['x']) * len(rows) / 3}"
    return w.el("div", "bit-table", w.table([], rows, answer=False), style=style)


def bits_stage(scene: Digits, modes: w.View, context: Context) -> w.Stage:
    """Two strings, or three once z is filled."""
    typed = {name: getattr(scene, name) for name in "xyz"}
    boxes = [w.text_box(name, text, name, limit=MAX_BITS, code=True) for name, text in typed.items()]
    try:
        strings = {name: from_bits(text) for name, text in typed.items() if name != "z" or text.strip()}
        apart = {a + b: int(distance(strings[a], strings[b], "hamming")) for a, b in combinations(strings, 2)}
    except InputError as error:
        unknown = w.readout("hamming", t("app.metric.hamming"), "–", "gold"), w.readout("xor", "XOR", "–")
        return w.Stage([*boxes, w.problem(error)], [leading(modes, *unknown)])
    xors = {pair: strings[pair[0]] ^ strings[pair[1]] for pair in apart}
    names = {pair: t("digits.pair", first=pair[0], second=pair[1]) for pair in apart}
    nearest = [names[pair] for pair in apart if apart[pair] == min(apart.values())]
    numbers = [w.readout(pair, names[pair], str(count), "gold") for pair, count in apart.items()]
    rule = ""
    if len(apart) == 1:
        rule = r"\sum_i x_i\oplus y_i="
        numbers = [
            w.readout("hamming", t("app.metric.hamming"), str(apart["xy"]), "gold"),
            w.readout("xor", "XOR", shortened(_spelled(xors["xy"]), 12)),
        ]
    return w.Stage(
        picture=[
            *boxes,
            bit_table(strings, {} if context.hidden else xors),
            w.caption(t("digits.bits_hint")),
        ],
        side=[
            leading(modes, *numbers),
            w.note(t("digits.nearest_pair", pairs=listed(nearest))) if len(apart) > 1 else None,
        ],
        formulas=[
            rf"d_H({a},{b})={rule}{'+'.join(_spelled(xors[a + b]))}={apart[a + b]}"
            for a, b in combinations(strings, 2)
        ],
    )


def draw(scene: Digits, context: Context) -> w.Stage:
    # The two worked pictures are offered only to a visitor whom a step has brought to one.
    stages = dict.fromkeys(("draw", "small", "bits", scene.mode))
    modes = w.choice(
        "mode", scene.mode, t("digits.mode"), {mode: t(f"digits.mode_{mode}") for mode in stages}, bare=True
    )
    if scene.mode == "draw":
        stage = drawing_stage(scene, modes)
    else:
        drawers = {"small": small_stage, "bits": bits_stage, "pair": pair_stage, "ballot": ballot_stage}
        stage = drawers[scene.mode](scene, modes, context)
    return (
        stage
        if scene.step or context.presenting
        else replace(stage, sections=[trial_section(scene, context)])
    )
