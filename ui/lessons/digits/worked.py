"""Two pictures small enough to work by hand: a pair of digits as bits, and a vote among a few digits."""

import numpy as np

from core.bitmaps import SIDE, Bitmap, differing
from core.images.mnist import NearestDigits
from core.images.recognition import vote
from ui.lessons.digits.figures import K, leading
from ui.lessons.digits.scene import SMALL_SIDE, Digits, held_out
from ui.stage import widgets as w
from ui.stage.lesson import Context
from ui.stage.palette import Tone
from ui.stage.text import t
from ui.stage.widgets.grid import unpack


def _spell_rows(name: str, bitmap: Bitmap) -> w.View:
    lines = (
        w.el("div", "", *(w.el("b" if bit else "span", "", str(int(bit))) for bit in row)) for row in bitmap
    )
    return w.el("div", "", name, w.el("div", "bit-rows", *lines, data_part="rows"))


def pair_stage(scene: Digits, modes: w.View, context: Context) -> w.Stage:
    """Draw grids c and d and their XOR, each above its bits."""
    c, d = scene.bitmap("c"), scene.bitmap("d")
    tones: dict[str, Tone] = {"c": "blue", "d": "orange"}
    figures = [
        (
            w.grid(name, getattr(scene, name), SMALL_SIDE, t("digits.grid", name=name), tone=tone),
            _spell_rows(name, scene.bitmap(name)),
        )
        for name, tone in tones.items()
    ]
    if not context.hidden:
        xor = w.pixels({"blue": c & ~d, "orange": d & ~c}, t("digits.differences"), hatched="orange")
        figures.append((xor, _spell_rows("c ⊕ d", c ^ d)))
    apart = differing(c, d)
    return w.Stage(
        picture=[w.el("div", "column digit-pair", w.gallery(figures, len(figures)))],
        side=[leading(modes, w.readout("hamming", t("app.metric.hamming"), str(apart), "gold"))],
        formulas=[f"d_H(c,d)={(c & ~d).sum()}+{(d & ~c).sum()}={apart}"],
    )


def ballot_stage(scene: Digits, modes: w.View, context: Context) -> w.Stage:
    """Draw known digits with their distances from an unseen drawing. Those that vote are blue."""
    labels, distances = np.transpose(scene.ballot)
    order = np.argsort(distances, kind="stable")
    verdict = vote(NearestDigits(order, distances[order], labels[order]), K)
    figures = []
    for place, (label, gap) in enumerate(scene.ballot):
        tone: Tone = "ink" if context.hidden else "blue" if place in order[: verdict.voters] else "muted"
        words = t("digits.training_digit", label=label)
        picture = w.pixels({tone: unpack(held_out(label, place), SIDE)}, words)
        figures.append((picture, w.el("span", "", w.el("b", "", str(label)), f" · d = {gap}")))
    return w.Stage(
        picture=[w.el("div", "column ballot", w.gallery(figures, 4))],
        side=[leading(modes, w.readout("vote", t("digits.read_as"), str(verdict.label), "blue"))],
    )
