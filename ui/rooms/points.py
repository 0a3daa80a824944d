"""Each student marks one point at the taxi's distance, and together they draw its ball."""

import math
from collections import Counter
from random import Random
from typing import Any

from core import distance
from core.geometry.balls import unit_ball
from ui.lessons.unit_balls.scene import RADIUS
from ui.rooms.activity import MarkedAnswer, Together, Votes
from ui.rooms.store import Entry
from ui.stage import widgets as w
from ui.stage.changes import SceneState
from ui.stage.lesson import Context
from ui.stage.palette import look_of
from ui.stage.step import CHECKED
from ui.stage.text import number, vector


class Points(Together):
    name = "points"

    def words(self, key: str, **figures: object) -> str:
        return super().words(key, radius=RADIUS, **figures)

    def mark(self, scene: Any, seat: int) -> MarkedAnswer:
        is_on = math.isclose(distance((0, 0), scene.pen, "manhattan"), RADIUS)
        return MarkedAnswer(
            f"{number(scene.pen[0])} {number(scene.pen[1])}",
            "right" if is_on else "wrong",
            self.query_to_keep(scene),
        )

    def simulate(self, random: Random, seat: int) -> Any:
        across = random.randint(0, RADIUS)
        up = RADIUS - across if random.random() < 0.85 else round(math.sqrt(RADIUS**2 - across**2))
        return self.scene.but(
            pen=(across * random.choice((-1, 1)), up * random.choice((-1, 1))), answer=CHECKED
        )

    def answer_text(self, given: str) -> str:
        return vector(map(float, given.split()))

    def _plane(self, shapes: list[w.Shape], *handles: Any) -> w.Stage:
        reach, origin = RADIUS + 1.5, [w.dots([(0, 0)], size=7), w.label((0, 0), "A", offset=(-0.9, 0.9))]
        window, add = (-reach, reach, -reach, reach), "mark" if handles else None
        return w.Stage([w.plane("trace", self.title(), window, [*shapes, *origin], handles, snap=1, add=add)])

    def draw_question(self, state: Any, context: Context, seat: int) -> w.Stage:
        pen = state.scene.pen
        handle = w.handle("pen", pen, "pen", label=vector(pen, 1), tone="orange")
        return self._plane([], handle) if seat else self._plane([])

    def draw_results(
        self, state: SceneState, context: Context, votes: Votes, mine: Entry | None, seat: int
    ) -> w.Stage:
        def places(entries: list[Entry]) -> list[tuple[float, ...]]:
            return [tuple(map(float, each.given.split())) for each in entries]

        look, right = look_of("manhattan"), set(places([each for each in votes.now if each.mark == "right"]))
        shapes = [
            w.line(RADIUS * unit_ball("manhattan"), look.tone, "dotted", width=1.2, fill=0.06, closed=True)
        ]
        shapes.append(w.dots(list(set(places(votes.before))), "muted", size=4, hollow=True))
        counts = Counter(places(votes.now))
        most = max(counts.values(), default=1)
        for place, count in counts.items():
            tone, marker = (look.tone, look.marker) if place in right else ("muted", "circle")
            shapes.append(w.dots([place], tone, marker, size=4 + 5 * math.sqrt(count / most)))
            if count > 1:
                shapes.append(w.label(place, str(count), tone, offset=(0.9, 0.6)))
        drawn = self._plane([*shapes, w.dots(places([mine] if mine else []), "blue", size=13, hollow=True)])
        return w.Stage([*drawn.picture, w.caption(self.words("before"), None) if votes.before else None])

    def about(self, mine: Entry, votes: Votes) -> list[w.View]:
        place = list(map(float, mine.given.split()))
        gaps = {
            name: number(distance((0, 0), place, metric), 2)
            for name, metric in (("taxi", "manhattan"), ("bird", "euclidean"))
        }
        return [w.prose(self.words(mine.mark, point=vector(place), **gaps))]

    def count(self, entries: Any, votes: Votes) -> list[tuple[str, bool, int]]:
        right = sum(each.mark == "right" for each in entries)
        return [(self.words("on"), True, right), (self.words("off"), False, len(entries) - right)]
