"""Counts the values in JSON without parsing it. Five megabytes of empty lists would take 350 MB to parse."""

import re

MAX_VALUES = 20_000

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def _count_marks(text: bytes) -> int:
    return text.count(b",") + text.count(b"[") + text.count(b"{")


def has_too_many_values(text: bytes) -> bool:
    """Tell whether there are more commas and opening brackets than the limit, outside of strings."""
    # Past twice the limit in strings, as keys and values, the commas between them are too many already.
    return (
        _count_marks(text) > MAX_VALUES and _count_marks(_STRING.sub(b"", text, 3 * MAX_VALUES)) > MAX_VALUES
    )
