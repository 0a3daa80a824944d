"""Two pictures of four grey pixels, small enough to work their distance out by hand."""

import math

from ui.lessons.perception.scene import WHITE, Perception, Tiny
from ui.stage import widgets as w
from ui.stage.step import Figures
from ui.stage.text import equals, number, t


def find_gaps(scene: Perception) -> list[int]:
    return [abs(a - b) for a, b in zip(scene.tiny_a, scene.tiny_b, strict=True)]


def work_out_squares(scene: Perception) -> Figures:
    gaps = find_gaps(scene)
    return {"squares": " + ".join(f"{gap}²" for gap in gaps), "squared": sum(gap**2 for gap in gaps)}


def _paint(grey: int) -> w.View:
    style = f"background:hsl(0 0% {100 * grey / WHITE:.0f}%);color:{'black' if grey > WHITE / 2 else 'white'}"
    return w.el("div", "grey", str(grey), style=style)


def _frame(name: str, tone: str, pixels: list[w.View]) -> w.View:
    return w.el("div", f"tiny {tone}", w.heading(name), w.el("div", "greys", *pixels))


def _lay_out_buttons(place: str, greys: Tiny) -> list[w.View]:
    return [
        w.button(
            _paint(grey),
            edits={f"tiny_{place}.{index}": (grey + 1) % (WHITE + 1)},
            spoken=t("perception.tiny_pixel", picture=place.upper(), index=index + 1, value=grey),
        )
        for index, grey in enumerate(greys)
    ]


def draw_tiny(scene: Perception) -> w.Stage:
    gaps = find_gaps(scene)
    distance = math.hypot(*gaps)
    pictures = (
        _frame("A", "green", _lay_out_buttons("a", scene.tiny_a)),
        _frame("B", "orange", _lay_out_buttons("b", scene.tiny_b)),
        _frame(t("perception.tiny_gaps"), "muted answer", list(map(_paint, gaps))),
    )
    return w.Stage(
        [w.el("div", "tiny-pictures", *pictures)],
        [
            w.readouts(w.readout("tiny", t("perception.tiny"), number(distance), "blue")),
            w.caption(t("perception.tiny_hint", white=WHITE)),
        ],
        [rf"\sqrt{{{'+'.join(f'{gap}^2' for gap in gaps)}}}{equals(distance)}"],
    )
