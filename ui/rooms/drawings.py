"""Each student draws a digit, and the wall shows which distances read it."""

import math
from random import Random
from typing import Any

from core import InputError
from core.bitmaps import SIDE, shift
from core.images.recognition import RUNGS, electorate, vote
from ui.lessons.digits.scene import BLANK, held_out
from ui.rooms.activity import MarkedAnswer, Together, Votes
from ui.rooms.store import Entry
from ui.stage import widgets as w
from ui.stage.changes import SceneState
from ui.stage.lesson import Context
from ui.stage.palette import Tone
from ui.stage.step import CHECKED
from ui.stage.text import t
from ui.stage.widgets.grid import pack, unpack


def _picture(entry: Entry) -> w.View:
    _, digit, *readings = entry.mark.split()
    tone: Tone = "red" if readings[-1] != digit else "ink" if readings[0] == digit else "green"
    return w.pixels({tone: unpack(BLANK if entry.removed else entry.given, SIDE)}, digit)


class Drawings(Together):
    """Each draws the last digit of their number. A mark goes on with that digit and each rung's reading."""

    name = "drawings"

    def shared_seat(self, seat: int) -> int:
        return 10 + seat % 10

    def mark(self, scene: Any, seat: int) -> MarkedAnswer:
        if not (ink := scene.bitmap("a")).any():
            raise InputError("rooms.drawings.empty")
        readings = [vote(electorate(ink, rung)).label for rung in RUNGS]
        mark = " ".join(map(str, ("right" if readings[-1] == seat % 10 else "wrong", seat % 10, *readings)))
        return MarkedAnswer(scene.a, mark, self.query_to_keep(scene))

    def simulate(self, random: Random, seat: int) -> Any:
        """An MNIST test digit, placed as carelessly as a finger would."""
        ink = unpack(held_out(seat % 10, random.randrange(800)), SIDE)
        return self.scene.but(a=pack(shift(ink, random.randint(-4, 4))), answer=CHECKED)

    def show_entry(self, entry: Entry) -> w.View:
        return w.el("div", "thumb", _picture(entry))

    def takeaway(self) -> list[w.View]:
        return [w.prose(self.words("takeaway"))]

    def draw_question(self, state: Any, context: Context, seat: int) -> w.Stage:
        if not seat:
            samples = [
                (w.pixels({"muted": unpack(held_out(digit), SIDE)}, str(digit)), None) for digit in range(10)
            ]
            return w.Stage([w.gallery(samples, 5), w.caption(self.words("samples"), None)])
        grid = w.grid("a", state.scene.a, SIDE, self.title(), tone="blue", pen=("pen", "thick"))
        clear = w.button(t("digits.clear"), edits={"a": BLANK})
        return w.Stage([w.el("div", "column easel", grid, w.tools(clear, part=None))])

    def draw_results(
        self, state: SceneState, context: Context, votes: Votes, mine: Entry | None, seat: int
    ) -> w.Stage:
        if seat:
            return w.Stage([w.el("div", "column easel", _picture(mine))] if mine else [])
        wall = [
            w.el(
                "button",
                "",
                _picture(each),
                type="button",
                title=t("rooms.restore" if each.removed else "rooms.remove"),
                key=each.seat,
                props={"call": ("room", "remove", each.seat, not each.removed), "once": True},
            )
            for each in sorted(votes.sent, key=lambda each: each.seat % 10)
        ]
        columns = max(5, math.ceil(math.sqrt(1.5 * len(wall))))
        style = f"--columns:{columns};--rows:{max(1, math.ceil(len(wall) / columns))}"
        return w.Stage([w.el("div", "wall", *wall, style=style), w.caption(self.words("key"), None)])

    def about(self, mine: Entry, votes: Votes) -> list[w.View]:
        return [
            w.prose(self.words("read", **dict(zip(("digit", *RUNGS), mine.mark.split()[1:], strict=True))))
        ]

    def count(self, entries: Any, votes: Votes) -> list[tuple[str, bool, int]]:
        marks = [each.mark.split()[1:] for each in entries]
        return [
            (t(f"digits.rung.{rung}"), True, sum(mark[place] == mark[0] for mark in marks))
            for place, rung in enumerate(RUNGS, start=1)
        ]
