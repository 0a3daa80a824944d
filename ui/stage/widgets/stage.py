"""A stage is everything that changes during a gesture. It reaches the browser as one message."""

from collections.abc import Sequence
from dataclasses import dataclass

from ui.stage.lesson import Context
from ui.stage.text import t
from ui.stage.widgets.elements import Child, View, el
from ui.stage.widgets.formulas import typeset


@dataclass(frozen=True)
class Stage:
    picture: Sequence[Child]  # the thing to touch: large and first
    side: Sequence[Child]  # readouts, then controls, then notes, so that a note never moves a control
    formulas: Sequence[
        str
    ] = ()  # LaTeX with the current numbers; never a user's text, and no digit in a \text
    more: Sequence[Child] = ()  # further pictures under the formulas, left out when presenting

    def laid_out(self, context: Context, status: Child) -> list[View]:
        """An exercise's `status` goes above the picture, where a phone shows it."""
        save = el("button", "save control", t("app.save_picture"), type="button", props={"save": True})
        parts = [
            el(
                "div",
                "layout",
                el("div", "picture", status, *self.picture),
                el("div", "side", *self.side, save),
            ),
            el("div", "formulas", *(() if context.hidden else map(typeset, self.formulas))),
        ]
        if any(self.more) and not context.presenting:
            parts.append(el("div", "column more", *self.more))
        return parts
