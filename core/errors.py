"""The one exception that `core` raises for input it refuses."""

import reprlib

from .assets import template


class InputError(ValueError):
    """A refusal. It carries a catalogue key and values, so that it can be shown in any language."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return template("en", self.key).format(**self.values)


def quoted(value: object) -> str:
    """A value as a message should show it: recognisable, and short whatever its size."""
    return reprlib.repr(value)
