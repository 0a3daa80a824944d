"""How a class answers a stop: what a student sends, how it is marked, and how all answers are shown."""

from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

from core import InputError
from core.typed import typed_number
from ui.lectures.lecture import Stop
from ui.rooms.state import State
from ui.rooms.store import Entry
from ui.stage import answer_box, coach, links, render
from ui.stage import widgets as w
from ui.stage.attempt import Attempt
from ui.stage.changes import SceneState, open_scene
from ui.stage.course import lesson_named
from ui.stage.lesson import Context
from ui.stage.scene import Scene
from ui.stage.step import CHECKED, SHOWN, Choice, Match, Number, Task
from ui.stage.text import number, shortened, t

MAX_KEPT_QUERY = 4000

_COMMON_NUMBERS = 3
_SIMULATED_RIGHT = 0.55


class MarkedAnswer(NamedTuple):
    given: str
    mark: str  # "right", "wrong", or empty in a poll; an activity may add more after a space
    query: str


class Votes:
    """The entries of one stop that count. The `key` names them in a cache."""

    def __init__(self, entries: Sequence[Entry], state: State, key: Hashable) -> None:
        self.state, self.key = state, key
        self.sent = [each for each in entries if each.round == state.round]  # the removed ones too
        self.now = [each for each in self.sent if not each.removed]
        self.before = [each for each in entries if each.round == state.round - 1 and not each.removed]


def alias(seat: int, simulated: bool = False) -> str:
    animals = t("rooms.animals").split()
    name = f"{animals[seat % len(animals)]} {seat}"
    return t("rooms.simulated", alias=name) if simulated else name


class Activity:
    """How a class answers an ordinary step. Its subclasses draw all the answers into one picture."""

    draws_own_picture = False

    def __init__(self, stop: Stop, language: str) -> None:
        """The lecturer's `language` deals the numbers, which are then the same for all."""
        self.page, self.stop = stop.page, stop
        self.scene = open_scene(stop.page, stop.full_query, Context(language)).scene.but(answer="")

    def attempt(self, scene: Scene | None = None) -> Attempt | None:
        """Judge a scene as this stop's step, whatever step the scene itself claims to be in."""
        posed = {"step": self.scene.step, "deal": self.scene.deal, "own": self.scene.own}
        return Attempt.at(self.page, (scene or self.scene).but(**posed), t("app.language"))

    @cached_property
    def ask(self) -> Choice | Number | Match | Task[Scene] | None:
        return attempt.step.ask if (attempt := self.attempt()) else None

    @property
    def needs_send(self) -> bool:
        return isinstance(self.ask, Task)

    @cached_property
    def question_query(self) -> str:
        """The query that phones get while they answer. A lecturer's own step would carry its marking."""
        own = self.scene.own.but(right=0, takeaway="") if self.ask else self.scene.own
        return links.encode_scene(self.scene.but(own=own))

    @cached_property
    def solution_query(self) -> str:
        attempt = self.attempt(self.scene.but(answer=SHOWN))
        if not (attempt and self.ask):
            return self.question_query
        return links.encode_scene(attempt.solved if attempt.name else attempt.scene)

    @cached_property
    def playground_query(self) -> str:
        return links.encode_scene(lesson_named(self.page).scene(**dict(self.scene) | dict(Scene())))

    def query_for(self, entry: Entry | None) -> str:
        if not entry:
            return self.question_query
        return entry.query if self.needs_send else f"{self.question_query}&{entry.query}"

    def query_to_keep(self, scene: Scene) -> str:
        """Encode as much of a student's scene as is needed to show it to them again."""
        text = (
            links.encode_scene(scene)
            if self.needs_send
            else links.encode_scene(Scene(answer=scene.answer)).removeprefix("v=1&")
        )
        if len(text) > MAX_KEPT_QUERY:
            raise InputError("rooms.error.answer", limit=MAX_KEPT_QUERY)
        return text

    def is_sent(self, query: str, entry: Entry) -> bool:
        shown, sent = links.parse_query(query), links.parse_query(entry.query)
        return shown == sent if self.needs_send else shown.get("answer") == sent.get("answer")

    def shared_seat(self, seat: int) -> int:
        """Name the seat whose screen this one shares, so that it is drawn once for all."""
        return 1

    def mark(self, scene: Scene, seat: int) -> MarkedAnswer | None:
        """Mark a student's answer. There is none while it is not whole."""
        attempt = self.attempt(scene)
        if not attempt or scene.answer == SHOWN:
            return None
        verdict, given = attempt.verdict.name, "" if self.needs_send else scene.answer
        if isinstance(self.ask, Number):
            given = f"{typed_number(scene.answer):.15g}"  # 39.9% is 0.399, without binary noise
        elif not (verdict or self.needs_send):
            return None
        return MarkedAnswer(
            given,
            {"right": "right", "solved": "right", "noted": "", "guessed": ""}.get(verdict, "wrong"),
            self.query_to_keep(scene),
        )

    def simulate(self, random: Random, seat: int) -> Scene:
        attempt, ask, is_right = self.attempt(), self.ask, random.random() < _SIMULATED_RIGHT
        assert attempt
        if isinstance(ask, Task):
            return (attempt.solved if is_right else self.scene).but(answer=CHECKED)
        if isinstance(ask, Choice):
            answer = (is_right and ask.best(attempt.figures)) or random.choice(ask.options)
        elif isinstance(ask, Number):
            truth = attempt.figures[ask.figure]
            near = number(typed_number(str(truth)) + random.choice((-1, 1, 2)))
            answer = (
                truth if is_right else random.choice([near, *(attempt.figures[slip] for slip in ask.slips)])
            )
        else:
            rows = list(range(len(ask.rows if ask else ())))
            answer = "".join(map(str, rows if is_right else random.sample(rows, len(rows))))
        return self.scene.but(answer=str(answer))

    def answer_text(self, given: str) -> str:
        attempt, ask = self.attempt(), self.ask
        if attempt and isinstance(ask, Match):
            return "; ".join(
                attempt.words(f"option.{ask.rows[int(pick)]}") for pick in given[: len(ask.rows)]
            )
        return answer_box.option_words(attempt, given) if attempt and isinstance(ask, Choice) else given

    def show_entry(self, entry: Entry) -> w.View | str:
        return shortened(self.answer_text(entry.given), 60)

    def title(self) -> str:
        attempt = self.attempt()
        return attempt.words("title" if attempt.name else "prompt") if attempt else ""

    def prompt(self, state: SceneState, seat: int) -> w.View:
        return render.render_lead(state)

    def takeaway(self) -> list[w.View]:
        attempt = self.attempt(self.scene.but(answer=SHOWN))
        return coach.paragraphs(attempt, attempt.words("takeaway")) if attempt else []

    def draw_question(self, state: SceneState, context: Context, seat: int) -> w.Stage:
        """`seat` is 0 on the projector."""
        return render.draw_scene(state, context)

    def inputs(self, attempt: Attempt, seat: int) -> w.View | None:
        if isinstance(self.ask, Match) and not seat:
            return w.el(
                "div",
                "choices wordy",
                *(
                    w.command(words, {})
                    for words in sorted(attempt.words(f"option.{row}") for row in self.ask.rows)
                ),
            )
        return answer_box.inputs(attempt) if seat or isinstance(self.ask, Choice) else None

    def draw_results(
        self, state: SceneState, context: Context, votes: Votes, mine: Entry | None, seat: int
    ) -> w.Stage:
        if mine and isinstance(self.ask, Match):
            state = state._replace(attempt=self.attempt(self.scene.but(answer=mine.given)))
        return render.draw_scene(state, context)

    def about(self, mine: Entry, votes: Votes) -> list[w.View]:
        """Say how one student's answer compares."""
        attempt = self.attempt(self.scene.but(answer=links.parse_query(mine.query).get("answer", "")))
        slip = attempt.words(f"slip.{attempt.verdict.slip}") if attempt and mine.mark != "right" else ""
        alike = sum((each.given, each.mark) == (mine.given, mine.mark) for each in votes.now)
        kind = "task" if self.needs_send or isinstance(self.ask, Match) else "answer"
        words = t(f"rooms.yours.{kind}_{mine.mark or 'poll'}", answer=self.answer_text(mine.given))
        same = t("rooms.yours.alike", count=alike, total=len(votes.now)) if kind == "answer" else ""
        return [w.el("p", "", words + same), *([w.prose(slip)] if slip else [])]

    def tally(self, votes: Votes) -> w.View | None:
        """A bar for each kind of answer, and under it the round before."""
        bars = []
        for (words, is_right, count), (_, _, earlier) in zip(
            self.count(votes.now, votes), self.count(votes.before, votes), strict=True
        ):
            bars.append(
                w.Bar(
                    f"✓ {words}" if is_right else words,
                    count,
                    str(count),
                    "green" if is_right else "orange" if self.is_marked else "blue",
                )
            )
            if votes.state.round > 1:
                bars.append(
                    w.Bar(
                        "↳ " + t("rooms.round", number=votes.state.round - 1), earlier, str(earlier), "muted"
                    )
                )
        key = (
            w.el("p", "", t("rooms.matched"))
            if not self.draws_own_picture and isinstance(self.ask, Match)
            else None
        )
        return w.el("div", "tally", key, w.bars(bars, high=max(len(votes.now), len(votes.before), 1)))

    @property
    def is_marked(self) -> bool:
        return not ((attempt := self.attempt()) and attempt.role == "guess")

    def count(self, entries: Sequence[Entry], votes: Votes) -> list[tuple[str, bool, int]]:
        """Each bar's words, whether it is the right one, and its count."""
        attempt, ask, counts = self.attempt(), self.ask, Counter(each.given for each in entries)
        if attempt and isinstance(ask, Choice):
            return [
                (self.answer_text(option), option == ask.best(attempt.figures), counts[option])
                for option in ask.options
            ]
        if attempt and isinstance(ask, Match):
            right = (
                sum(each.given[place] == str(place) for each in entries) for place in range(len(ask.rows))
            )
            return [
                (attempt.words(f"option.{row}"), True, count)
                for row, count in zip(ask.rows, right, strict=True)
            ]
        right_count = sum(each.mark.startswith("right") for each in entries)
        if attempt and isinstance(ask, Number):
            return _histogram(str(attempt.figures[ask.figure]), right_count, entries, votes)
        return [
            (t("rooms.solved"), True, right_count),
            (t("rooms.unsolved"), False, len(entries) - right_count),
        ]


def _histogram(
    truth: str, right_count: int, entries: Sequence[Entry], votes: Votes
) -> list[tuple[str, bool, int]]:
    """In order: the right number, the commonest wrong ones, and the stretches between that hold any."""

    def wrong(among: Sequence[Entry]) -> Counter[float]:
        return Counter(typed_number(each.given) for each in among if each.mark != "right")

    every, own, right = wrong([*votes.now, *votes.before]), wrong(entries), typed_number(truth)
    spikes = sorted({right, *(value for value, _ in every.most_common(_COMMON_NUMBERS))})
    bars = []
    for place in range(len(spikes) + 1):
        if between := [value for value in every if value not in spikes and bisect(spikes, value) == place]:
            ends = dict.fromkeys(number(end(between)) for end in (min, max))
            bars.append((" … ".join(ends), False, sum(own[value] for value in between)))
        for value in spikes[place : place + 1]:
            bars.append((truth, True, right_count) if value == right else (number(value), False, own[value]))
    return bars


class Together(Activity):
    """A stop at which the class becomes the data, with words of its own."""

    draws_own_picture = True
    name = ""  # of its words in the catalogue

    def words(self, key: str, **figures: object) -> str:
        return t(f"rooms.{self.name}.{key}", **figures)

    def title(self) -> str:
        return self.words("title")

    def prompt(self, state: SceneState, seat: int) -> w.View:
        caption = w.el("p", "", self.scene.own.prompt) if self.scene.own.prompt else None
        words = self.words("yours" if seat else "prompt", digit=seat % 10)
        return w.el("div", "lead prompt", caption, w.prose(words), data_prompt=True)

    def answer_text(self, given: str) -> str:
        return given
