"""What the lectures page can do to the visitor's own lecture."""

from collections import Counter
from typing import Annotated, Self
from urllib.parse import urlencode

from pydantic import Field

from ui.lectures.file import read_lecture
from ui.lectures.lecture import Lecture, stop_at
from ui.lectures.sources import lecture_in
from ui.stage import links
from ui.stage.course import STAGES, step_name
from ui.stage.scene import MAX_CHOICES, Index, Line, Scene, Written, action, existing, removal

# The actions after which a stop may have another number.
RENUMBERING = ("add_text", "tick", "move_stop", "remove_stop", "open", "restore")


class OwnLecture(Lecture):
    @action
    def add_stop(self, page: str, scene: str, caption: str) -> Self:
        """Words that the scene carries become the stop's, and a step is kept by its name."""
        query = links.parse_query(scene)
        words = {"own": query.pop("own")} if "own" in query else {}
        own = dict(links.from_query(Scene, words)[0].own)
        if page in STAGES and "step" in query:
            query["step"] = step_name(page, query["step"])
        stop = {"page": page, "scene": urlencode(query), "caption": caption or own["prompt"]}
        return self.but(stops=(*self.stops, stop | {name: own[name] for name in Written.model_fields}))

    @action
    def add_text(self) -> Self:
        return self.but(stops=(*self.stops, {"page": "slide"}))

    @action
    def tick(self, page: str, step: str, is_wanted: bool) -> Self:
        others = [stop for stop in self.stops if (stop.page, stop.step) != (page, step)]
        if not is_wanted:
            return self.but(stops=others)
        return self if len(others) < len(self.stops) else self.but(stops=(*self.stops, stop_at(page, step)))

    @action
    def copy_in(self, source: str) -> Self:
        copied = lecture_in(source, Lecture())
        return self.but(title=self.title or copied.title, stops=(*self.stops, *copied.stops))

    @action
    def word_choice(
        self, index: Index, place: Annotated[int, Field(ge=0, lt=MAX_CHOICES)], words: Line
    ) -> Self:
        choices = [*self.stops[existing(index, self.stops)].choices, *[""] * MAX_CHOICES][:MAX_CHOICES]
        choices[place] = words
        return self.edited({f"stops.{index}.choices": choices if any(choices) else ()})

    @action
    def show_part(self, index: Index, shown: str, part: str, is_wanted: bool) -> Self:
        """`shown` is what shows until the lecturer has chosen. A dash keeps the list from being empty."""
        parts = set((self.stops[existing(index, self.stops)].shows or shown).split()) | {"-", part}
        return self.edited({f"stops.{index}.shows": " ".join(sorted(parts if is_wanted else parts - {part}))})

    @action
    def move_stop(self, step: int, index: Index) -> Self:
        stops = list(self.stops)
        moved = stops.pop(existing(index, stops))
        stops.insert(min(max(0, index + step), len(stops)), moved)
        return self.but(stops=stops)

    @removal
    def remove_stop(self, index: Index) -> Self:
        return self.but(stops=self.stops[:index] + self.stops[index + 1 :])

    @action
    def open(self, text: str) -> Self:
        return self.but(**dict(read_lecture(text, check_scenes=False)))

    @action
    def restore(self, before_text: str, after_text: str) -> Self:
        """Go from the second text to the first, and keep whatever another tab has done since."""
        before, after = (self.open(text) if text else Lecture() for text in (before_text, after_text))
        now, then = Counter(self.stops), Counter(after.stops)
        stops = [*before.stops, *(now - then).elements()]
        for gone in (then - now).elements():
            if gone in stops:
                stops.remove(gone)
        return self.but(title=before.title if self.title == after.title else self.title, stops=stops)
