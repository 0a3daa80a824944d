"""Where a visitor stands in a step. The scene holds it all, so a link, a reload and Back keep it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from core.assets import catalogue
from core.cache import cached
from ui.stage.course import guide_of, lesson_named, step_name, view_of
from ui.stage.lesson import Context
from ui.stage.scene import STEP_FIELDS, Scene
from ui.stage.step import SHOWN, Choice, Figures, Step, Task, Verdict
from ui.stage.text import number, speaking, vector
from ui.stage.widgets.parts import readouts_in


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
        text = catalogue(self.language, self.page).get(f"step.{self.name}.{part}", "")
        ask, figures = self.step.ask, self.figures
        if part == "takeaway" and isinstance(ask, Task) and ask.live and self.verdict.name == "solved":
            figures = {
                **figures,
                **_read_figures(self.page, self.scene, self.language),
                **self.step.figures(self.scene),
            }
        return text.format_map(figures).strip()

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
        return self.step.ask.judge(self.scene, self.figures)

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

    @property
    def solved(self) -> Scene:
        return self._carried_to(self.step.solved(self.scene.deal))
