"""The wheel, installed and started away from the checkout."""

import os
import shutil
import subprocess
import sys

from scripts.harness import ROOT, Server
from tests.browser import parity
from tests.browser.classroom import Screen
from tests.browser.tour import open_every_lesson
from ui.worker import runtime


def test_the_wheel_runs_from_any_folder(browser, open_tab, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT,
        source,
        ignore=shutil.ignore_patterns(".venv", ".git", "node_modules", "*.egg-info", "build", ".*_cache"),
    )
    build = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    wheel = next((source / "dist").glob("*.whl"))
    install = ["-m", "pip", "install", "--no-deps", "--no-index", "--target", site, wheel]
    subprocess.run([sys.executable, *install], check=True, capture_output=True)
    shutil.rmtree(source)
    assert {path.name.split("-")[0] for path in site.iterdir()} == {"bin", "distance_playground"}

    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    code = "from distance_playground import core; print(core.distance((1, 1), (4, 5)), core.__file__)"
    printed = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True, **elsewhere
    )
    assert printed.stdout.startswith(f"5.0 {site}")

    runtime.fetch()
    with Server(command=[str(next((site / "bin").iterdir()))], worker=True, **elsewhere) as server:
        stage_alone = Screen(browser, f"{server.url}/join").page
        parity.assert_same_replies("knn", lambda bodies: stage_alone.evaluate(parity.ASK, bodies))
        stage_alone.context.close()
        open_every_lesson(open_tab(server.url))
