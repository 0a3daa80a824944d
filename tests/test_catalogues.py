import re
from pathlib import Path
from string import Formatter

import pytest

from core import METRICS
from core.assets import LOCALES, catalogue

ROOT = Path(__file__).resolve().parent.parent
NAMES = sorted({path.stem for path in LOCALES.glob("*/*.toml")})


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("name", NAMES)
def test_both_languages_have_the_same_keys_and_placeholders(name):
    english, chinese = catalogue("en", name), catalogue("zh", name)
    assert english.keys() == chinese.keys()
    for key, text in english.items():
        assert placeholders(text) == placeholders(chinese[key]), key
        assert all(placeholder.isidentifier() for placeholder in placeholders(text)), key


def test_every_key_written_out_in_the_source_exists():
    source = "".join(
        path.read_text("utf-8") for part in ("core", "ui", "pages") for path in (ROOT / part).rglob("*.py")
    )
    used = re.findall(r"""\b(?:t|InputError)\(\s*["'](\w+)\.([\w.]+)["']""", source)
    assert len(used) > 100
    assert [f"{name}.{key}" for name, key in used if key not in catalogue("en", name)] == []


def test_every_distance_has_a_name():
    assert {f"metric.{name}" for name in METRICS} <= catalogue("en", "app").keys()
