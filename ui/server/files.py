"""Serves the pages, their scripts and the photos, each compressed once."""

import asyncio
import gzip
import json
import re
from collections.abc import Awaitable, Callable
from functools import cache, partial
from pathlib import Path
from string import Template
from urllib.parse import quote

import streamlit
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from core.assets import ASSETS, template
from ui.server.bundle import bundle, plotly_address, plotly_file, script
from ui.stage.text import LANGUAGES
from ui.worker import files as worker

Files = dict[str, Callable[[], bytes]]

_STATIC = Path(streamlit.__file__).parent / "static"
_PAGE, _CLASS_PAGE = "index.html", "class.html"
_PHOTOS = "api/photos/"
# Of the files that are worth compressing.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
}


def _page(host: str) -> bytes:
    """Fill in the page for one of the two hosts. It names Streamlit's scripts but does not load them."""
    theirs = re.findall(r'"(\./static/js/[^"]+)"', (_STATIC / _PAGE).read_text(encoding="utf-8"))
    too_old = "app.too_old" if host == "app" else "rooms.too_old"
    return (
        Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
        .substitute(
            kind=f"dp-{host}",
            streamlit=" ".join(theirs) if host == "app" else "",
            icon="data:image/svg+xml,"
            + quote((ASSETS / "pictures" / "icon.svg").read_text(encoding="utf-8")),
            bundle=bundle(host).path,
            notice=json.dumps([template(language, too_old) for language in LANGUAGES]),
            boot=script("boot").strip().removesuffix(";"),
        )
        .encode()
    )


@cache
def _files() -> Files:
    theirs = (path for path in _STATIC.glob("static/*/*") if path.suffix in _TYPES)
    files: Files = {path.relative_to(_STATIC).as_posix(): path.read_bytes for path in theirs}
    files |= {each.path: each.source.encode for each in (bundle("app"), bundle("classroom"))}
    pages: Files = {_PAGE: partial(_page, "app"), _CLASS_PAGE: partial(_page, "classroom")}
    return files | pages | {plotly_address(): plotly_file().read_bytes}


@cache
def _photos() -> Files:
    # Imported here because it reads every photo, and most visitors never see one.
    from ui.lessons.perception.addresses import bundled_photos

    return {address: partial(bytes, jpeg) for address, jpeg in bundled_photos().items()}


async def _find(name: str) -> Callable[[], bytes] | None:
    if name.startswith(worker.FOLDER):
        return (await asyncio.to_thread(worker.files)).get(name)
    return (await asyncio.to_thread(_photos) if name.startswith(_PHOTOS) else _files()).get(name)


class CompressedFiles:
    def __init__(self, app: ASGIApp, base: str) -> None:
        self.app, self.base = app, base
        # The work, not its result, so that sixty phones that arrive together share it too.
        self.packed: dict[str, asyncio.Future[bytes]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET" or not scope["path"].startswith(self.base):
            return await self.app(scope, receive, send)
        name = scope["path"].removeprefix(self.base)
        if "/" not in name and "." not in name:
            name = _CLASS_PAGE if name in ("join", "class") else _PAGE
        if not (read := await _find(name)):
            return await self.app(scope, receive, send)
        kind = _TYPES.get(Path(name).suffix)
        is_packed = kind and "gzip" in Headers(scope=scope).get("accept-encoding", "")
        try:
            content = await (self._pack(name, read) if is_packed else asyncio.to_thread(read))
        except FileNotFoundError:
            self.packed.pop(name, None)
            return await Response(status_code=404)(scope, receive, send)
        changes = name in (_PAGE, _CLASS_PAGE, worker.MANIFEST)
        headers = {"Cache-Control": "no-cache" if changes else "public, immutable, max-age=31536000"}
        headers |= {"Vary": "Accept-Encoding"} | ({"Content-Encoding": "gzip"} if is_packed else {})
        kind = kind or ("image/jpeg" if name.endswith(".jpg") else "application/octet-stream")
        return await Response(content, 200, headers, kind)(scope, receive, send)

    def _pack(self, name: str, read: Callable[[], bytes]) -> Awaitable[bytes]:
        if name not in self.packed:
            self.packed[name] = asyncio.create_task(asyncio.to_thread(lambda: gzip.compress(read(), 6)))
        return asyncio.shield(self.packed[name])
