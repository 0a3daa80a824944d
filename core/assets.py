"""Where the bundled data and the text catalogues are."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

ASSETS = Path(__file__).resolve().parent.parent / "assets"
DATA = ASSETS / "data"
LOCALES = ASSETS / "locales"


@cache
def catalogue(language: str, name: str) -> dict[str, str]:
    """One file of texts, with nested tables flattened to dotted keys."""
    with (LOCALES / language / f"{name}.toml").open("rb") as file:
        return _flatten(tomllib.load(file))


@cache
def template(language: str, key: str) -> str:
    """The text for a key, whose first part names the file: ``errors.empty``."""
    name, _, rest = key.partition(".")
    return catalogue(language, name)[rest]


def _flatten(table: dict[str, Any], prefix: str = "") -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in table.items():
        flat |= _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat
