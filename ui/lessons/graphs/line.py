"""A small graph laid out on a number line, where the cost that an eigenmap lowers can be added up by hand."""

import numpy as np

from core.graphs.weights import edges
from ui.lessons.graphs.scene import HANDLE_PREFIX, Mapped
from ui.stage import widgets as w
from ui.stage.text import t

_RISE = 0.42  # of an arch, for each unit of its span


def draw_line(mapped: Mapped, seats: tuple[int, ...]) -> w.View:
    """Draw each edge as an arch that bears its squared length."""
    turns, size = np.linspace(0, np.pi, 25), len(seats)
    shapes = [w.line([(0.6, 0), (size + 0.4, 0)], "muted", width=1)]
    shapes += [w.label((seat, 0), str(seat), "muted", offset=(0, -2.2)) for seat in seats]
    longest = 3
    for a, b in edges(mapped.weights):
        middle, span = (seats[a] + seats[b]) / 2, abs(seats[a] - seats[b])
        arch = np.column_stack([middle + span / 2 * np.cos(turns), _RISE * span * np.sin(turns)])
        shapes += [
            w.line(arch, "orange"),
            w.label((middle, _RISE * span), str(span**2), "orange", offset=(0, 0.5), answer=True),
        ]
        longest = max(longest, span)
    handles = [
        w.handle(
            HANDLE_PREFIX + name, (seat, 0), label=name, tone="blue", offset=(0, -1.2), onto=("swap", node)
        )
        for node, (name, seat) in enumerate(zip(mapped.graph.names, seats, strict=True))
    ]
    window = (0.5, size + 0.5, -0.17 * size, _RISE * longest + 0.08 * size)
    return w.plane("line", t("graphs.line"), window, shapes, handles, axes=False, typed=False)
