"""A step is a scene, the parts of it that show, a prompt, perhaps something to answer, and a takeaway.

Its words are under ``[step.<name>]`` in the lesson's catalogue. Their placeholders are *figures*: the fields
and the readouts of the step's solved scene, the same with ``before_`` for its start, and the step's own.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from core import InputError
from core.typed import typed_number
from ui.stage.scene import UNCHOSEN, S

Figures = Mapping[str, Any]
Role = Literal["guess", "idea", "try", "check", "recap"]

SHOWN = "?"  # the answer of a visitor who asks to be shown
CHECKED = "!"  # of one who has placed a point or made a drawing
GUESSED = "~"  # of one whose point was a guess and was off, so that the solution has taken its place


class Verdict(NamedTuple):
    """With no `name` nothing is said yet. A `slip` names the catalogue's reply to a usual mistake."""

    name: str = ""
    is_settled: bool = False
    slip: str = ""


def _value(figures: Figures, name: str) -> float:
    return typed_number(str(figures[name]).rstrip("°"))


@dataclass(frozen=True)
class Choice:
    """One answer, right or wrong, settles it. An option with no words in the catalogue shows its name."""

    options: Sequence[str]
    right: str | Callable[[Figures], str]  # empty for a poll

    def best(self, figures: Figures) -> str:
        return self.right if isinstance(self.right, str) else self.right(figures)

    def judge(self, scene: Any, figures: Figures) -> Verdict:
        if scene.answer not in self.options:
            return Verdict()
        best = self.best(figures)
        return Verdict("right" if scene.answer == best else "missed" if best else "noted", True, scene.answer)


def lowest(**figure_of: str) -> Choice:
    """Ask which option has the lowest figure. Each keyword is an option, and its value names a figure."""
    return Choice(
        list(figure_of), lambda found: min(figure_of, key=lambda one: _value(found, figure_of[one]))
    )


def highest(**figure_of: str) -> Choice:
    """Ask which option has the highest figure. Each keyword is an option, and its value names a figure."""
    return Choice(
        list(figure_of), lambda found: max(figure_of, key=lambda one: _value(found, figure_of[one]))
    )


def estimate(figure: str, *options: str) -> Choice:
    """Which of a few round numbers is nearest to a figure."""
    values = dict(zip(options, options, strict=True))
    return Choice(
        options, lambda found: min(options, key=lambda one: abs(_value(values, one) - _value(found, figure)))
    )


def named(figure: str, *options: str) -> Choice:
    """The option that a figure spells."""
    return Choice(options, lambda found: str(found[figure]))


def whether(is_so: Callable[[Figures], object]) -> Choice:
    """Ask for a yes or a no. `is_so` works out from the figures which is right."""
    return Choice(("yes", "no"), lambda found: "yes" if is_so(found) else "no")


def versus(first: str, second: str, options: tuple[str, str, str] = ("less", "same", "more")) -> Choice:
    """Whether one figure is below another, level with it or above it."""

    def right(found: Figures) -> str:
        gap = _value(found, first) - _value(found, second)
        return options[1 + (gap > 0) - (gap < 0)]

    return Choice(options, right)


@dataclass(frozen=True)
class Number:
    """Is typed. `slips` are the figures that usual mistakes lead to."""

    figure: str
    slips: Sequence[str] = ()

    def judge(self, scene: Any, figures: Figures) -> Verdict:
        if not scene.answer.strip():
            return Verdict()
        try:
            given = typed_number(scene.answer)
        except InputError:
            return Verdict("not_number")

        def is_near(name: str, within: float = 0.0051) -> bool:
            truth = _value(figures, name)
            if str(figures[name]).endswith("%") and (given > 1 or "%" in scene.answer):
                points = round(given * 100 if "%" in scene.answer else given, 9)
                return abs(points - 100 * truth) <= (0.5 if points.is_integer() else 0.051)
            return abs(given - truth) <= within

        if is_near(self.figure):
            return Verdict("right", True)
        slip = next(filter(is_near, self.slips), "")
        is_whole = _value(figures, self.figure).is_integer()
        is_cut = is_near(self.figure, 0.01) or (round(given, 1) == given and is_near(self.figure, 0.05))
        is_rounded = is_cut and not (slip or is_whole)
        return Verdict("rounded" if is_rounded else "wrong", False, slip)


@dataclass(frozen=True)
class Match:
    """A choice for each of several rows. Row i goes with option i; they are offered in another order."""

    rows: Sequence[str]

    def picks(self, answer: str) -> list[int | None]:
        places = list(map(str, range(len(self.rows))))
        return [int(pick) if pick in places else None for pick in answer.ljust(len(places))[: len(places)]]

    def judge(self, scene: Any, figures: Figures) -> Verdict:
        if None in (picks := self.picks(scene.answer)) or UNCHOSEN in scene.answer:
            return Verdict()
        return Verdict("right" if picks == list(range(len(picks))) else "missed", True)


@dataclass(frozen=True)
class Task(Generic[S]):
    """Done on the picture, and checked while the hand moves.

    A point or a drawing is `blind`: the results stay hidden until the visitor has it checked.
    """

    check: Callable[[S], object]
    blind: bool = False
    free: str | None = None  # the only fields that the visitor may change, between spaces; None is all

    def judge(self, scene: S, figures: Figures) -> Verdict:
        if self.blind and scene.answer != CHECKED:
            return Verdict()
        try:
            if self.check(scene):
                return Verdict("solved", True)
        except InputError:
            pass
        return Verdict("adjust" if self.blind else "")


Ask = Choice | Number | Match | Task[Any]


@dataclass(frozen=True, eq=False)
class Step(Generic[S]):
    scene: S | Callable[[int], S]  # or what makes it from a seed, `deal`; 0 gives the handout's numbers
    shows: str | None = None  # the names of the parts, between spaces; None is all
    ask: Ask | None = None
    solution: Mapping[str, Any] | Callable[[S], S] | None = None  # what solves a task, or tests a guess
    figures: Callable[[S], Figures] = lambda _: {}
    varies: bool = False  # each deal is another problem, so the first answer settles it
    is_guess: bool = False  # a prediction, which is never marked wrong
    live: bool = False  # the takeaway's figures follow the picture, so it must hold for any scene
    formula: str = ""  # of an idea: the general one in LaTeX, a line for each
    pictured: bool = True  # False leaves the picture out

    def start(self, deal: int = 0) -> S:
        scene: S = self.scene(deal) if callable(self.scene) else self.scene
        return scene.but(deal=deal)

    def solved(self, deal: int = 0) -> S:
        start = self.start(deal)
        return self.solution(start) if callable(self.solution) else start.edited(self.solution or {})
