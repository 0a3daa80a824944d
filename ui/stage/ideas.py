"""An idea in words: its name, its statement and its general formula, wherever they are shown."""

from core.assets import catalogue
from ui.stage import widgets as w
from ui.stage.course import lesson_named
from ui.stage.glossary import with_terms
from ui.stage.text import t
from ui.stage.widgets.formulas import typeset


def statement(page: str, name: str) -> list[w.View]:
    """Say what an idea is, with its formula. It has no figures, so no scene is drawn for it."""
    formulas = map(typeset, lesson_named(page).steps[name].formula.splitlines())
    words = w.el("div", "statement", *map(w.prose, t(f"{page}.step.{name}.idea").splitlines()))
    return [with_terms(words), *(w.el("div", "general", formula) for formula in formulas)]


def remarks(page: str, name: str) -> w.View | None:
    """Give what there is to add to an idea for a careful reader, if anything."""
    has_more = f"step.{name}.more" in catalogue("en", page)
    return with_terms(w.markdown(t(f"{page}.step.{name}.more"))) if has_more else None
