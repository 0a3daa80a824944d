"""What the worker loads, by address. Each address names its content, so a browser may keep it for good."""

import hashlib
import io
import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from core.assets import ASSETS, DATA
from ui.worker import runtime

FOLDER = "api/python/"
MANIFEST = f"{FOLDER}manifest.json"

_SOURCES = ("core/**/*.py", "ui/**/*.py", "assets/locales/*/*", "assets/pictures/*", "assets/data/*.csv")

Files = dict[str, Callable[[], bytes]]


def _sources() -> bytes:
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for path in sorted(path for pattern in _SOURCES for path in ASSETS.parent.glob(pattern)):
            # Without its date, so that replicas agree on the address.
            archive.writestr(
                ZipInfo(path.relative_to(ASSETS.parent).as_posix()), path.read_bytes(), ZIP_DEFLATED
            )
    return packed.getvalue()


@cache
def _files(fetched: Path) -> Files:
    files: Files = {
        f"{FOLDER}{fetched.name}/{path.name}": partial(runtime.read_pinned, path)
        for path in fetched.iterdir()
    }

    def added(name: str, read: Callable[[], bytes]) -> str:
        path = f"{hashlib.sha256(read()).hexdigest()[:12]}/{name}"
        files[FOLDER + path] = read
        return path

    manifest = {
        "runtime": f"{fetched.name}/",
        "wheels": sorted(f"{fetched.name}/{path.name}" for path in fetched.glob("*.whl")),
        "worker": added("worker.js", Path(__file__).with_name("worker.js").read_bytes),
        "sources": added("sources.zip", cache(_sources)),
        "data": {path.name: added(path.name, path.read_bytes) for path in sorted(DATA.glob("*.npz"))},
    }
    return files | {MANIFEST: json.dumps(manifest).encode}


def files() -> Files:
    """List the worker's files. Until the runtime is fetched, there is only a manifest that says so."""
    fetched = runtime.folder()
    return _files(fetched) if runtime.is_wanted() and fetched.exists() else {MANIFEST: "null".encode}
