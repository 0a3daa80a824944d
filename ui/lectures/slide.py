"""The page for a stop that has only words: a title, a summary, a question."""

from typing import Any

from ui.home.view import picture
from ui.lectures.lecture import Lecture
from ui.lectures.sources import SHIPPED, lecture_in
from ui.stage import widgets as w
from ui.stage.course import steps_of
from ui.stage.lesson import Context, Lesson
from ui.stage.scene import Scene
from ui.stage.step import Step
from ui.stage.text import t

LESSON: Lesson[Any] = Lesson("slide", Scene, {name: Step(Scene(), "") for name in steps_of("slide")})


def draw(scene: Scene, context: Context) -> w.Stage:
    """A shipped title slide shows what is to come."""
    stops = lecture_in(scene.step, Lecture()).stops if scene.step in SHIPPED else ()
    pages = dict.fromkeys(stop.page for stop in stops if stop.page != "slide")
    figures = [(picture(page), t(f"{page}.title")) for page in pages]
    return w.Stage([w.gallery(figures, 3)] if pages else [])
