"""What a Streamlit session knows. The browser holds the scene; a session may ask it for changes."""

import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st
from pydantic import ValidationError

from core import InputError
from ui.frame.modes import Modes
from ui.server.shelves import Shelf, shelf_under
from ui.stage import links
from ui.stage.lesson import Context
from ui.stage.reply import Name, Request, Spelling, play
from ui.stage.scene import Record, Scene

KEY = "dp_stage"  # of the component

_ORDERS_KEPT = 20


class Told(Record):
    """What the browser last said is on screen."""

    page: Name = ""
    scene: Spelling = ""  # only of a lesson that Streamlit draws
    modes: Modes = Modes()
    locale: Name = ""
    lacks_file: bool = False  # so its upload is offered even on a projector
    done: Name = ""  # the last order that this includes


@dataclass
class Visit:
    told: Told = field(default_factory=Told)
    drawn: str = ""  # the page that the last run drew, if it drew one
    orders: deque[dict[str, Any]] = field(default_factory=lambda: deque(maxlen=_ORDERS_KEPT))
    shelf: Shelf = field(default_factory=Shelf)
    is_stage_behind: bool = False  # a file was read, by this run or one before, since the stage last heard
    has_lost_uploads: bool = False
    refusals: dict[str, tuple[str, InputError]] = field(default_factory=dict)  # of each drop zone's last file
    answers: dict[str, str] = field(default_factory=dict)  # to requests that could not reach the route

    @property
    def context(self) -> Context:
        return self.told.modes.context(self.told.locale)

    @property
    def scene(self) -> Any:
        """As it will be once the browser has carried out the orders."""
        ordered = [
            order["scene"] for order in self.orders if order["page"] == self.told.page and "scene" in order
        ]
        spelling = ordered[-1] if ordered else self.told.scene
        return play(Request(self.told.page, spelling, context=self.context)).scene

    def _newly_told(self) -> Told:
        try:
            return Told.model_validate(st.session_state.get(KEY, {}).get("told"))
        except ValidationError:
            return self.told

    def listen(self) -> None:
        self.is_stage_behind = False  # this run will tell it
        self.told = self._newly_told()
        while any(order["id"] == self.told.done for order in self.orders):
            self.orders.popleft()
        if key := str(st.session_state.get(KEY, {}).get("shelf") or ""):
            shelf = shelf_under(key)
            self.shelf = shelf or self.shelf
            self.has_lost_uploads |= shelf is None and not self.shelf.kept

    @property
    def has_news(self) -> bool:
        return self._newly_told() != self.told

    @property
    def is_overtaken(self) -> bool:
        """In a callback: whether this run comes of Back, Reset or the like, and the widgets lag behind."""
        return self.has_news and self._newly_told().done == self.told.done

    def while_drawn(self, on_change: Callable[[], None]) -> Callable[[], None]:
        """For a widget's callback. Once a page is left, Streamlit takes its widgets' old values for news."""
        page = self.drawn
        return lambda: on_change() if self.drawn == page else None

    def order(self, **change: Any) -> None:
        """Ask the browser to make a change, as if a widget on the stage had."""
        self.orders.append({"id": secrets.token_hex(6), "page": self.told.page, **change})

    def show(self, scene: Scene) -> None:
        self.order(scene=links.spelled(scene))

    def shelve(self, upload: Any) -> None:
        """Give this page's view what was made of a file, or with None take it away."""
        self.shelf.put(self.told.page, upload)


def visit() -> Visit:
    """Streamlit may end the run here, for a newer one. So ask once, before work that must be done whole."""
    if "visit" not in st.session_state:
        st.session_state["visit"] = Visit()
    current: Visit = st.session_state["visit"]
    return current
