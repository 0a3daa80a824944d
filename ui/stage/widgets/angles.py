"""The arc that marks an angle at the origin."""

import math

import numpy as np

from core.inputs import Floats
from ui.stage import widgets as w
from ui.stage.palette import Tone
from ui.stage.text import number


def arc(radius: float, start: float = 0, turn: float = math.tau) -> Floats:
    angles = start + np.linspace(0, turn, 72)
    return radius * np.column_stack([np.cos(angles), np.sin(angles)])


def angle_mark(a: Floats, b: Floats, degrees: float, radius: float, tone: Tone) -> list[w.Shape]:
    """The shorter way round from a to b, shaded and labelled."""
    start = math.atan2(a[1], a[0])
    turn = math.remainder(math.atan2(b[1], b[0]) - start, math.tau)
    curve = arc(radius, start, turn)
    # A narrow angle has no room inside, so its figure stands behind the origin.
    is_narrow = degrees < 25
    middle = start + turn / 2 + math.pi * is_narrow
    outwards = (1.9 * math.cos(middle), 1.1 * math.sin(middle))
    if is_narrow and abs(outwards[1]) < 0.8:
        outwards = (outwards[0], 0.8)  # on the x axis, the line would read as a minus sign
    return [
        w.line(np.vstack([(0, 0), curve]), tone, width=0, fill=0.14, closed=True),
        w.line(curve, tone, "dashed"),
        w.label(
            (0, 0) if is_narrow else curve[len(curve) // 2],
            f"{number(degrees, 1)}°",
            tone,
            offset=outwards,
            answer=True,
        ),
    ]
