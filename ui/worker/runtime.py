"""Fetches Pyodide and its wheels into the cache folder, once, and checks them against their hashes."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tarfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

_PACKAGE = "pyodide@314.0.8"
_PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
_WHEELS = Path(__file__).with_name("wheels.txt")
_HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_MIRROR = "https://cdn.jsdelivr.net/npm"
_PATIENCE_SECONDS = 600
_FAILURES = (OSError, ValueError, subprocess.SubprocessError, tarfile.TarError)


def is_wanted() -> bool:
    return os.environ.get("DISTANCE_PLAYGROUND_WORKER") != "0"


def folder() -> Path:
    """Return the cache folder, which is named after what it must hold."""
    cache = os.environ.get("DISTANCE_PLAYGROUND_CACHE") or user_cache_path(
        "distance-playground", appauthor=False
    )
    pins = hashlib.sha256(f"{_HASHES}{_WHEELS.read_text()}".encode())
    return Path(cache) / f"python-{pins.hexdigest()[:12]}"


def _run(*command: str, cwd: Path) -> None:
    subprocess.run(command, cwd=cwd, check=True, capture_output=True, timeout=_PATIENCE_SECONDS)


def _runtime_by_npm(npm: str, work: Path) -> dict[str, bytes]:
    _run(npm, "pack", _PACKAGE, "--fetch-retries=0", cwd=work)
    with tarfile.open(next(work.glob("*.tgz"))) as package:
        return {name: file.read() for name in _HASHES if (file := package.extractfile(f"package/{name}"))}


def _download_runtime(work: Path) -> dict[str, bytes]:
    """Ask npm, which knows of a local mirror, and if it is missing or fails, the public mirror."""
    if npm := shutil.which("npm"):
        with suppress(*_FAILURES):
            return _runtime_by_npm(npm, work)
    # Not urllib, which has no certificates in python.org's build for the Mac.
    import requests

    return {name: requests.get(f"{_MIRROR}/{_PACKAGE}/{name}", timeout=60).content for name in _HASHES}


def is_intact(fetched: Path) -> bool:
    """Tell whether a folder holds every pinned file, whole, and no other."""
    pinned = [*_HASHES.values(), *re.findall(r"sha256:(\w+)", _WHEELS.read_text())]
    found = [hashlib.sha256(path.read_bytes()).hexdigest() for path in fetched.glob("*")]
    return sorted(found) == sorted(pinned)


def fetch() -> None:
    """Fill the cache folder, unless it is already as it should be."""
    if is_intact(target := folder()):
        return
    shutil.rmtree(target, ignore_errors=True)
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as work:
        (files := Path(work, "files")).mkdir()
        for name, content in _download_runtime(Path(work)).items():
            if hashlib.sha256(content).hexdigest() != _HASHES[name]:
                raise ValueError(f"{name} is not the file that is pinned")
            (files / name).write_bytes(content)
        pinned = ("--no-deps", "--require-hashes", "--only-binary", ":all:", "-r", str(_WHEELS))
        _run(sys.executable, "-m", "pip", "download", *pinned, *_PLATFORM, cwd=files)
        if not target.exists():  # another replica may have been quicker
            files.rename(target)


def fetch_or_say() -> None:
    try:
        fetch()
    except _FAILURES as error:
        why = "the download failed" if isinstance(error, subprocess.SubprocessError) else error
        print(
            f"Python for browsers was not fetched ({why}), so this server answers every gesture.", flush=True
        )


def read_pinned(path: Path) -> bytes:
    """Read a fetched file. A damaged one counts as missing, since browsers would keep it for a year."""
    content = path.read_bytes()
    digest = hashlib.sha256(content).hexdigest()
    if digest not in _HASHES.values() and digest not in _WHEELS.read_text():
        raise FileNotFoundError(path)
    return content
