"""A stage is everything that changes during a gesture. It reaches the browser as one message."""

from collections.abc import Sequence
from dataclasses import dataclass

from ui.stage.lesson import Context
from ui.stage.text import t
from ui.stage.widgets.elements import Child, el, fold
from ui.stage.widgets.formulas import typeset
from ui.stage.widgets.parts import conceal_answers, only


@dataclass(frozen=True)
class Stage:
    picture: Sequence[Child] = ()  # the thing to touch: large and first
    side: Sequence[Child] = ()  # readouts, then controls, then notes, so that a note never moves a control
    formulas: Sequence[str] = ()  # LaTeX with the current numbers; never a user's text, no digit in a \text
    more: Sequence[Child] = ()  # further pictures under the formulas, left out when presenting
    top: Sequence[Child] = ()  # controls across the whole width, above the picture
    sections: Sequence[Child] = ()  # that unfold under the stage, left out when presenting
    is_rough: bool = False  # drawn with less detail than it could be, as `Context.rough` allows
    options: Sequence[Child] = ()  # seldom-used controls, folded away unless a step names them

    @property
    def views(self) -> list[Child]:
        return [*self.top, *self.picture, *self.side, *self.options]

    def arrange(self, context: Context, coach: Child) -> list[Child]:
        """Put the parts in their places, without those that the step leaves out or that are hidden."""
        top = self.top if context.parts is None else only(context.parts, self.top)
        picture, side, more = self.picture, self.side, () if context.presenting else self.more
        if context.parts is not None:
            picture, side, more = (
                only(context.parts, picture),
                only(context.parts, [*side, *self.options]),
                (),
            )
        elif any(self.options):
            side = [*side, fold(t("app.options"), *self.options, key="options")]
        if context.hidden:
            picture, side, more = map(conceal_answers, (picture, side, more))
        buttons = [
            el("button", "", t("app.python.title"), type="button", props={"request": {"kind": "python"}}),
            el("button", "", t("app.save_picture"), type="button", props={"save": True}) if picture else None,
        ]
        is_whole = context.parts is None and not context.hidden
        has_formulas = self.formulas and context.shows("formulas")
        return [
            el("div", "column top", *top) if any(top) else None,
            el(
                "div",
                "layout" if picture else "layout pictureless",
                el("div", "picture", *picture) if picture else None,
                el("div", "side", *side, coach, el("div", "wrap save", *buttons) if is_whole else None),
            ),
            el("div", "formulas", *map(typeset, () if context.hidden else self.formulas))
            if has_formulas
            else None,
            el("div", "column more", *more) if any(more) else None,
            *(() if context.presenting else self.sections),
        ]
