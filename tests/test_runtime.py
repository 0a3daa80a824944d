"""Fetching Python for the browser, from a stand-in for the mirror on loopback."""

import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from scripts.harness import free_port
from ui.worker import files, runtime


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """The folder that it serves, on a machine with no npm and an empty cache."""
    runtime.fetch()
    package = shutil.copytree(runtime.folder(), tmp_path / "mirror" / runtime._PACKAGE)
    handler = partial(SimpleHTTPRequestHandler, directory=package.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        monkeypatch.setattr(runtime, "_MIRROR", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(shutil, "which", lambda _: None)
        settings = {
            "DISTANCE_PLAYGROUND_CACHE": tmp_path / "cache",
            "PIP_NO_INDEX": 1,
            "PIP_FIND_LINKS": package,
        }
        for name, value in settings.items():
            monkeypatch.setenv(name, str(value))
        yield package
        server.shutdown()


def test_without_npm_the_mirror_gives_the_same_files(mirror):
    assert files.files()[files.MANIFEST]() == b"null"
    runtime.fetch()
    assert {path.name for path in runtime.folder().iterdir()} == {path.name for path in mirror.iterdir()}
    assert b"numpy" in files.files()[files.MANIFEST]()


@pytest.mark.parametrize("changed", ["pyodide.mjs", "latex2mathml*"])
def test_a_changed_file_is_refused_and_nothing_is_kept(mirror, changed, capsys):
    with next(mirror.glob(changed)).open("ab") as file:
        file.write(b" ")
    runtime.fetch_or_say()
    assert "not fetched" in capsys.readouterr().out
    assert not list(runtime.folder().parent.iterdir())


def test_with_no_network_it_says_so_in_one_line(mirror, monkeypatch, capsys):
    monkeypatch.setattr(runtime, "_MIRROR", f"http://127.0.0.1:{free_port()}")
    runtime.fetch_or_say()
    assert len(capsys.readouterr().out.splitlines()) == 1


def test_a_failing_npm_leaves_it_to_the_mirror(mirror, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: sys.executable)  # which has no script named "pack"
    runtime.fetch()
    assert runtime.is_intact(runtime.folder())


def test_a_file_that_is_damaged_in_the_cache_is_not_served_and_is_fetched_again(mirror):
    runtime.fetch()
    wheel = next(runtime.folder().glob("numpy*"))
    read, whole = next(read for name, read in files.files().items() if "numpy" in name), wheel.read_bytes()
    wheel.write_bytes(whole[:-1])
    with pytest.raises(FileNotFoundError):
        read()
    runtime.fetch()
    assert read() == whole
