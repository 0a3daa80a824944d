"""Imports run one way, and nothing that answers a gesture needs Streamlit."""

import re
import subprocess
import sys

from scripts.harness import ROOT

LAYERS = (
    "core",
    "ui.stage",
    "ui.tables",
    "ui.lessons",
    "ui.home",
    "ui.practice",
    "ui.handout",
    "ui.lectures",
    "ui.frame",
    "ui.rooms",
    "ui.worker",
    "ui.server",
    "ui.shell",
    "pages",
)


def printed_by(script):
    return subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout


def test_imports_run_one_way():
    folders = {f"ui.{path.parent.name}" for path in ROOT.glob("ui/*/__init__.py")}
    assert folders <= set(LAYERS)
    upward = [
        (path.name, name)
        for level, layer in enumerate(LAYERS)
        for path in ROOT.joinpath(*layer.split(".")).rglob("*.py")
        for name in re.findall(r"^\s*(?:from|import) ([\w.]+)", path.read_text("utf-8"), re.MULTILINE)
        if name.startswith(LAYERS[level + 1 :])
    ]
    assert upward == []


def test_every_page_is_answered_with_streamlit_blocked():
    script = """
import sys
sys.modules["streamlit"] = None
from ui.frame.reply import Request, reply
from ui.stage.course import PAGES
print(*(page for page in PAGES if "dp-pictureless" in str(reply(Request(page=page, kind="page")).stage)))
"""
    assert set(printed_by(script).split()) - {"handout"} == {"slide"}


def test_the_server_and_the_headline_pages_load_no_heavy_library():
    script = """
import sys
import app
from ui.frame.reply import Request, reply
for page in ("home", "lectures", "unit_balls", "digits", "knn", "scaling"):
    reply(Request(page=page, kind="page"))
print(*{"sklearn", "scipy", "pandas"} & set(sys.modules))
"""
    assert printed_by(script).split() == []


def test_no_cache_is_bounded_only_by_a_count():
    sources = [path for folder in ("core", "ui") for path in (ROOT / folder).rglob("*.py")]
    assert [path.name for path in sources if "lru_cache" in path.read_text("utf-8")] == []
