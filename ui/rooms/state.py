"""Where a class stands, and what the lecturer can do about it."""

from typing import Annotated, Literal, Self

from pydantic import Field

from core import InputError
from ui.frame.clicker import press_clicker
from ui.stage.scene import Index, Record, StaleChange, action

MAX_ROUNDS = 9
TASTES = ("drink", "wakes", "weekend", "pet", "film")
HEAVIEST = 5

Cover = Literal["stop", "code", "entries", "ending"]

_ON_PHONES = ("index", "rounds", "revealed", "exploring", "weights")


class State(Record):
    index: Index = 0  # of the stop
    rounds: dict[int, int] = {}  # by stop, where it is past the first
    revealed: frozenset[int] = frozenset()
    exploring: bool = False
    weights: tuple[Annotated[float, Field(ge=0, le=HEAVIEST)], ...] = (1,) * len(TASTES)
    rehearsing: bool = False
    screen: Cover = "code"
    network: Index = 0
    closed: bool = False
    just_revealed: bool = False  # and not left since, so the clicker may take it back

    @property
    def round(self) -> int:
        return self.rounds.get(self.index, 1)

    @property
    def is_revealed(self) -> bool:
        return self.index in self.revealed

    @property
    def on_phones(self) -> Self:
        return type(self)(**{name: getattr(self, name) for name in _ON_PHONES})

    @property
    def position(self) -> str:
        """Names what the projector shows, so that a press of the clicker can say what it was made on."""
        return f"{self.index} {self.screen} {self.is_revealed}"

    def after_press(self, direction: int, stop_count: int, *, asks: bool, is_current: bool) -> Self:
        """Follow the clicker, which first puts away whatever covers the stop."""
        can_reveal, can_hide = asks and not self.is_revealed, self.just_revealed and self.is_revealed
        effect = press_clicker(direction, can_reveal=can_reveal, can_hide=can_hide, is_current=is_current)
        if effect == "nothing":
            raise StaleChange
        if self.screen != "stop" or self.exploring:
            return self.but(screen="stop", exploring=False)
        if effect == "reveal":
            return self.but(revealed=self.revealed | {self.index}, just_revealed=True)
        if effect == "hide":
            return self.but(revealed=self.revealed - {self.index})
        return self.but(index=min(max(self.index + direction, 0), stop_count - 1), just_revealed=False)

    @action
    def again(self) -> Self:
        if self.round == MAX_ROUNDS:
            raise InputError("rooms.error.rounds", limit=MAX_ROUNDS)
        rounds = self.rounds | {self.index: self.round + 1}
        return self.but(rounds=rounds, revealed=self.revealed - {self.index}, screen="stop")

    @action
    def explore(self, is_on: bool) -> Self:
        return self.but(exploring=is_on, screen="stop")

    @action
    def rehearse(self, is_on: bool) -> Self:
        return self.but(rehearsing=is_on)

    @action
    def close(self, is_closed: bool) -> Self:
        return self.but(closed=is_closed)

    @action
    def show(self, screen: Cover) -> Self:
        return self.but(screen=screen)

    @action
    def use_network(self, place: Index) -> Self:
        return self.but(network=place)

    @action
    def weigh(self, taste: Index, weight: float) -> Self:
        return self.edited({f"weights.{taste}": weight})
