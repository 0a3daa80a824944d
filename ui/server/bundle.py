"""The browser's code, style, fonts and words as one file, named by its content. There is no build step."""

import base64
import hashlib
import json
import re
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path
from typing import NamedTuple

from core.assets import ASSETS, catalogue
from ui.rooms.code import CODE_LENGTH, CODE_LETTERS
from ui.stage.course import PAGES, STAGES
from ui.stage.palette import COLOURS, tone_css
from ui.stage.protocol import MAX_CHANGES
from ui.stage.scene import ANSWER_ACTIONS
from ui.stage.text import LANGUAGES

_UI = Path(__file__).resolve().parent.parent
_IMPORT = re.compile(r'^import .* from "\./(\w+)\.js";\n', re.MULTILINE)


class Bundle(NamedTuple):
    path: str
    source: str


@cache
def script(name: str) -> str:
    return (_UI / "browser" / f"{name}.js").read_text(encoding="utf-8")


def _with_imports(name: str) -> list[str]:
    """List each module after those that it needs. Joined, they share one scope, so names must differ."""
    earlier = [each for needed in _IMPORT.findall(script(name)) for each in _with_imports(needed)]
    return list(dict.fromkeys([*earlier, name]))


def plotly_file() -> Path:
    return Path(str(distribution("plotly").locate_file("plotly/package_data/plotly.min.js")))


def plotly_address() -> str:
    return f"api/plotly.{version('plotly')}.js"


def _font_face(name: str, weights: str) -> str:
    font = base64.b64encode((ASSETS / "fonts" / f"{name.lower()}.woff2").read_bytes()).decode()
    source = f'url("data:font/woff2;base64,{font}")'
    return f'@font-face {{ font-family: "Playground {name}"; font-weight: {weights}; src: {source}; }}'


def _style() -> str:
    faces = [_font_face("Math", "400"), _font_face("Sans", "400 700")]
    sheets = [*sorted(_UI.glob("browser/*.css")), *sorted(_UI.rglob("style.css"))]
    return "\n".join([*faces, *(path.read_text(encoding="utf-8") for path in sheets), tone_css()])


@cache
def bundle(host: str) -> Bundle:
    """Join the scripts for one of the stage's two hosts: "app" or "classroom"."""
    site = {
        "stages": STAGES,
        "pages": PAGES,
        "colours": COLOURS,
        "code": {"letters": CODE_LETTERS, "length": CODE_LENGTH},
        "answerActions": ANSWER_ACTIONS,
        "plotly": plotly_address(),
        "mostChanges": MAX_CHANGES,
        "words": {language: catalogue(language, "browser") for language in LANGUAGES},
        "style": _style(),
    }
    code = "".join(_IMPORT.sub("", script(name)) for name in _with_imports(host))
    source = f"const SITE = {json.dumps(site)};\n{code}"
    return Bundle(f"api/stage.{hashlib.sha256(source.encode()).hexdigest()[:12]}.js", source)
