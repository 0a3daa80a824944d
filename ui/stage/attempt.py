"""Where a visitor stands in a step. The scene holds it all, so a link, a reload and Back keep it."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from core import InputError
from core.assets import catalogue
from core.cache import cached
from ui.stage.course import guide_of, ideas_of, lesson_named, step_name, view_of
from ui.stage.guide_progress import DEALS, GuideProgress
from ui.stage.lesson import Context
from ui.stage.scene import STEP_FIELDS, Scene
from ui.stage.step import GUESSED, SHOWN, Choice, Figures, Role, Step, Task, Verdict
from ui.stage.text import number, speaking, vector
from ui.stage.widgets.parts import readouts_in

_MOST_REPEATS = 10


def _read_figures(page: str, scene: Scene, language: str) -> dict[str, Any]:
    """Collect a scene's fields and readouts, as they are shown."""
    found: dict[str, Any] = {}
    for name, value in scene:
        is_point = isinstance(value, tuple) and all(isinstance(part, float) for part in value)
        found[name] = vector(value) if is_point else number(value) if isinstance(value, float) else value
    return found | readouts_in(view_of(page).draw(scene, Context(language, guessing=True)).views)


@cached(megabytes=2)
def figures_of(page: str, name: str, deal: int, language: str) -> Figures:
    """Read a step's figures off its scenes as they are drawn, so that its words cannot disagree with them."""
    step = lesson_named(page).steps[name]
    with speaking(language):
        start = _read_figures(page, step.start(deal), language)
        solved = _read_figures(page, step.solved(deal), language) if step.solution else start
        return (
            {f"before_{key}": value for key, value in start.items()}
            | solved
            | {**step.figures(step.solved(deal))}
        )


def next_deal(page: str, name: str, deal: int, language: str) -> int:
    """Find the first deal after this one that is another problem."""

    def problem(deal: int) -> dict[str, str]:
        figures = figures_of(page, name, deal, language)
        return {key: str(value) for key, value in figures.items() if key not in ("deal", "before_deal")}

    later = [(deal + count) % DEALS for count in range(1, _MOST_REPEATS)]
    return next((each for each in later if problem(each) != problem(deal)), later[0])


@dataclass(frozen=True)
class Attempt:
    page: str
    name: str  # empty for a step that a lecturer wrote, whose words are in the scene
    step: Step[Any]
    scene: Scene
    language: str
    sealed: bool = False

    @classmethod
    def at(cls, page: str, scene: Scene, language: str, sealed: bool = False) -> Self | None:
        """Find the step that a scene is in. There is none in the free playground."""
        if name := step_name(page, scene.step):
            return cls(page, name, lesson_named(page).steps[name], scene, language, sealed)
        if scene.own.is_blank:
            return None
        options = [str(place) for place, words in enumerate(scene.own.choices, start=1) if words.strip()]
        right = str(scene.own.right)
        ask = Choice(options, right if right in options else "") if options else None
        return cls(page, "", Step(scene, ask=ask), scene, language, sealed)

    @property
    def figures(self) -> Figures:
        return figures_of(self.page, self.name, self.scene.deal, self.language) if self.name else {}

    def words(self, part: str) -> str:
        """Fill in a text of the step, such as "prompt" or "option.near". Empty where the step has none."""
        if not self.name:
            own = self.scene.own
            options = {f"option.{place}": words for place, words in enumerate(own.choices, start=1)}
            return {"prompt": own.prompt, "takeaway": own.takeaway, **options}.get(part, "").strip()
        if part == "takeaway" and self._live_takeaway:
            return self._live_takeaway
        return self._template(part).format_map(self.figures).strip()

    def _template(self, part: str) -> str:
        return catalogue(self.language, self.page).get(f"step.{self.name}.{part}", "")

    @property
    def _is_changed(self) -> bool:
        return self.scene.model_dump() != self.solved.model_dump()

    @cached_property
    def _live_takeaway(self) -> str:
        """That of the picture as the visitor has changed it, if the step is live and the figures exist."""
        is_unsolved = isinstance(self.step.ask, Task) and self.verdict.name != "solved"
        if self.step.live and self._is_changed and not is_unsolved:
            before = {key: value for key, value in self.figures.items() if key.startswith("before_")}
            with suppress(InputError, LookupError):
                now = {**_read_figures(self.page, self.scene, self.language), **self.step.figures(self.scene)}
                return self._template("takeaway").format_map(before | now).strip()
        return ""

    @property
    def is_takeaway_outdated(self) -> bool:
        """Whether the takeaway speaks of a picture that the visitor has changed since."""
        if not self.name or (self.verdict.name == "solved" and not self.step.live):
            return False  # a task's own words hold for any solution, or name one as an example
        is_about_picture = bool(self.step.ask) or "{" in self._template("takeaway")
        return is_about_picture and self._is_changed and not self._live_takeaway

    @property
    def role(self) -> Role:
        if self.name == "recap":
            return "recap"
        if self.step.is_guess or (isinstance(self.step.ask, Choice) and not self.step.ask.right):
            return "guess"
        if self.name in ideas_of(self.page) or (self.page == "slide" and not self.step.ask):
            return "idea"
        return "try" if self.step.ask is None or isinstance(self.step.ask, Task) else "check"

    def progress_after(self, progress: GuideProgress) -> GuideProgress:
        """Add the answer to a visitor's progress, if this is a check that is settled."""
        if self.role == "check" and self.step.varies and self.verdict.is_settled:
            return progress.after_answer(self.page, self.name, self.scene.deal, self.verdict.name == "right")
        return progress

    @property
    def place(self) -> int | None:
        """The step's place in the guide, from 0."""
        guide = guide_of(self.page)
        return guide.index(self.name) if self.name in guide else None

    @cached_property
    def verdict(self) -> Verdict:
        if self.step.ask is None:
            return Verdict(is_settled=True)
        if self.sealed:
            return Verdict()
        if self.scene.answer == SHOWN:
            return Verdict("shown", True)
        if self.scene.answer == GUESSED and self.step.is_guess:
            return Verdict("guessed", True)
        verdict = self.step.ask.judge(self.scene, self.figures)
        if self.step.is_guess and verdict.name in ("missed", "wrong", "rounded", "adjust"):
            return Verdict("guessed", True, verdict.slip)
        is_final = self.step.varies and verdict.name == "wrong"
        return Verdict("missed", True, verdict.slip) if is_final else verdict

    @property
    def is_locked(self) -> bool:
        """Whether the picture holds still, as it does until a guess about it is made."""
        return not self.verdict.is_settled and not isinstance(self.step.ask, Task)

    def context(self, outer: Context) -> Context:
        """Narrow a context to the parts that this step shows, and hide what would give its answer away."""
        ask, shows = self.step.ask, self.scene.own.shows or self.step.shows
        inner = outer._replace(parts=None if shows is None else frozenset(shows.split()))
        if ask is None:
            return inner._replace(guessing=outer.guessing or bool(self.name))
        # A guess about what a change will do is made with the state before it in view.
        is_hidden = (
            ask.blind and not self.verdict.name
            if isinstance(ask, Task)
            else self.is_locked and not self.step.solution
        )
        return inner._replace(guessing=True, hidden=is_hidden)

    def _carried_to(self, scene: Scene) -> Scene:
        return scene.but(**{name: getattr(self.scene, name) for name in STEP_FIELDS})

    @property
    def start(self) -> Scene:
        return self._carried_to(self.step.start(self.scene.deal))

    @cached_property
    def solved(self) -> Scene:
        return self._carried_to(self.step.solved(self.scene.deal))
