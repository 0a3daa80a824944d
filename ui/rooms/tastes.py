"""Five light questions make a table of the class, and the weights decide who is whose friend."""

import math
from collections import Counter
from random import Random
from typing import Any

import numpy as np

from core import pairwise
from core.cache import cached
from core.geometry.balls import nearest
from core.geometry.pca import fit_pca
from ui.rooms.activity import MarkedAnswer, Together, Votes, alias
from ui.rooms.state import HEAVIEST, TASTES
from ui.rooms.store import Entry
from ui.stage import widgets as w
from ui.stage.attempt import Attempt
from ui.stage.changes import SceneState
from ui.stage.lesson import Context
from ui.stage.step import Match
from ui.stage.text import listed, number, t

_OPTIONS = 3  # of each taste
_MOST_NAMED = 40


@cached(megabytes=4, key=lambda votes: votes.key)
def map_tastes(votes: Votes) -> tuple[Any, Any]:
    """Each student's tastes as a vector for which L1 is the distance, and their places on the map."""
    picks = np.array([list(map(int, each.given)) for each in votes.now])
    weights = np.repeat(votes.state.weights, _OPTIONS) / 2
    spread = (picks[:, :, None] == range(_OPTIONS)).reshape(len(picks), -1)
    scores = fit_pca(spread * np.sqrt(weights)).project(spread * np.sqrt(weights), 2)
    places = np.pad(scores, ((0, 0), (0, 2 - scores.shape[1]))) / (np.abs(scores).max() or 1)
    # Those who land on one spot stand round it.
    taken: Counter[tuple[float, ...]] = Counter()
    for place in places:
        turn = taken[spot := tuple(place.round(1))]
        taken[spot] += 1
        place += (
            min(0.09, 0.7 / math.sqrt(len(places)))
            * math.sqrt(turn)
            * np.array([math.cos(2.4 * turn), math.sin(2.4 * turn)])
        )
    return spread * weights, places


class Tastes(Together):
    name = "tastes"

    def shared_seat(self, seat: int) -> int:
        return seat

    def _options(self, taste: str) -> list[str]:
        return t(f"rooms.tastes.options.{taste}").split("|")

    def _picks(self, answer: str) -> list[int | None]:
        return [pick if pick in range(_OPTIONS) else None for pick in Match(TASTES).picks(answer)]

    def mark(self, scene: Any, seat: int) -> MarkedAnswer | None:
        picks = self._picks(scene.answer)
        return (
            None if None in picks else MarkedAnswer("".join(map(str, picks)), "", self.query_to_keep(scene))
        )

    def simulate(self, random: Random, seat: int) -> Any:
        return self.scene.but(answer="".join(str(random.randrange(_OPTIONS)) for _ in TASTES))

    def answer_text(self, given: str) -> str:
        return "; ".join(self._options(taste)[int(pick)] for taste, pick in zip(TASTES, given, strict=True))

    def takeaway(self) -> list[w.View]:
        return [w.prose(self.words("takeaway"))]

    def inputs(self, attempt: Attempt, seat: int) -> None:
        return None

    def draw_question(self, state: Any, context: Context, seat: int) -> w.Stage:
        rows = []
        for place, (taste, pick) in enumerate(zip(TASTES, self._picks(state.scene.answer), strict=True)):
            buttons = (
                w.command(
                    words,
                    {"call": ("respond_in", state.scene.step, place, option)},
                    data_choice=f"{taste}.{option}",
                    aria_pressed=str(option == pick).lower(),
                )
                for option, words in enumerate(self._options(taste))
            )
            rows += [w.heading(t(f"rooms.tastes.names.{taste}")), w.el("div", "choices", *buttons)]
        return w.Stage([w.el("div", "column tastes", *rows)])

    def _nearest(self, votes: Votes, place: int) -> tuple[list[int], float]:
        tastes, _ = map_tastes(votes)
        gaps = pairwise(tastes[[place]], tastes, "manhattan")[0]
        gaps[place] = np.inf
        return (nearest(gaps), float(gaps.min())) if len(gaps) > 1 else ([], 0)

    def draw_results(
        self, state: SceneState, context: Context, votes: Votes, mine: Entry | None, seat: int
    ) -> w.Stage:
        sliders = [
            w.slider(
                f"taste.{place}",
                weight,
                t(f"rooms.tastes.names.{taste}"),
                range(HEAVIEST + 1),
                tone="gold",
                call=("room", "weigh", place),
            )
            for place, (taste, weight) in enumerate(zip(TASTES, votes.state.weights, strict=True))
        ]
        if not votes.now:
            return w.Stage()
        places, is_few = map_tastes(votes)[1], len(votes.now) <= _MOST_NAMED
        own = [place for place, each in enumerate(votes.now) if each.seat == seat]
        pairs = [
            (place, other)
            for place in (own if seat else range(len(places)))
            for other in self._nearest(votes, place)[0][:1]
        ]
        named = {end for pair in pairs for end in pair} if seat else range(len(places) * is_few)
        shapes = [
            w.segments(places[pairs] if pairs else [], "gold", width=2 if is_few or seat else 1, opacity=0.7),
            w.dots(places, "blue", size=6 if is_few else 3),
            w.dots(places[own], "orange", size=11, hollow=True),
            *(
                w.label(
                    places[place],
                    alias(votes.now[place].seat) if seat else str(votes.now[place].seat),
                    offset=(0, 0.9),
                )
                for place in named
            ),
        ]
        (left, bottom), (right, top) = places.min(axis=0) - 0.2, places.max(axis=0) + 0.2
        plane = w.plane("class", self.title(), (left, right, bottom, top), shapes, axes=False)
        side = [] if seat else [w.el("div", "column tastes", *sliders)]
        return w.Stage([plane, w.caption(self.words("key"), None)], side)

    def about(self, mine: Entry, votes: Votes) -> list[w.View]:
        others, gap = self._nearest(votes, votes.now.index(mine)) if mine in votes.now else ([], 0)
        names = listed((alias(votes.now[other].seat, votes.now[other].simulated) for other in others), 3)
        return [w.prose(self.words("nearest" if others else "alone", names=names, gap=number(gap)))]

    def tally(self, votes: Votes) -> None:
        return None
