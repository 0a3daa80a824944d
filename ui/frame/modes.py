"""What an address says beside the scene. docs/formats.md lists the parameters."""

from typing import Any, Self

from ui.stage.lesson import Context
from ui.stage.reply import Spelling
from ui.stage.scene import Record
from ui.stage.text import language_of


class Modes(Record):
    """As the link spells them. A value that means nothing counts as none."""

    lang: Spelling = ""
    present: Spelling = ""
    hide: Spelling = ""
    lecture: Spelling = ""
    stop: Spelling = ""

    @property
    def index(self) -> int:
        """Of the stop, from 0."""
        return max(0, int(self.stop) - 1) if self.stop.isdecimal() and len(self.stop) < 5 else 0

    def context(self, locale: str, upload: Any = None) -> Context:
        language = language_of(self.lang) or language_of(locale) or "en"
        return Context(language, self.present == "1", self.hide in ("0", "1"), self.hide == "1", upload)

    def for_a_new_scene(self) -> Self:
        return self.but(hide="1") if self.hide == "0" else self
