"""The page for a stop that has only words: a title, a summary, a question."""

from typing import Any

from ui.home.view import picture
from ui.stage import widgets as w
from ui.stage.course import PARTS, steps_of
from ui.stage.lesson import Context, Lesson
from ui.stage.scene import Scene
from ui.stage.step import Step
from ui.stage.text import t

LESSON: Lesson[Any] = Lesson("slide", Scene, {name: Step(Scene(), "") for name in steps_of("slide")})


def draw(scene: Scene, context: Context) -> w.Stage:
    """A shipped title slide shows what is to come."""
    pages = PARTS.get(scene.step, ())
    figures = [(picture(page), t(f"{page}.title")) for page in pages]
    return w.Stage([w.gallery(figures, 3 if len(pages) > 8 else 4)] if pages else [])
