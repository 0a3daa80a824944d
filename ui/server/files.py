"""Serves the page and its scripts, each compressed once. Streamlit would send them as they are."""

import asyncio
import gzip
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from string import Template

import streamlit
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from core.assets import template
from ui.server.bundle import bundle, script
from ui.stage.text import LANGUAGES
from ui.worker import files as worker

_STATIC = Path(streamlit.__file__).parent / "static"
_PAGE, _ROOM_PAGE = "index.html", "room.html"
# Of the files that are worth compressing.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
}


def _page() -> bytes:
    """Streamlit's page with our scripts first, so that a reply is on its way while Streamlit loads."""
    notice = json.dumps([template(language, "app.too_old") for language in LANGUAGES])
    ours = f"<script>var TOO_OLD = {notice};\n{script('floor')}</script>"
    ours += f'<script type="module" src="./{bundle().path}"></script>'
    return (_STATIC / _PAGE).read_text(encoding="utf-8").replace("<title>", ours + "<title>", 1).encode()


def _room_page() -> bytes:
    """The stage alone, for a class's phones and its projector."""
    notice = json.dumps([template(language, "rooms.too_old") for language in LANGUAGES])
    page = (Path(__file__).parents[1] / "rooms" / "page.html").read_text(encoding="utf-8")
    return Template(page).substitute(notice=notice, bundle=bundle("room").path).encode()


@cache
def _files() -> dict[str, Callable[[], bytes]]:
    theirs = (path for path in _STATIC.glob("static/*/*") if path.suffix in _TYPES)
    files = {path.relative_to(_STATIC).as_posix(): path.read_bytes for path in theirs}
    files |= {each.path: each.source.encode for each in (bundle(), bundle("room"))}
    return {**files, _PAGE: _page, _ROOM_PAGE: _room_page}


class CompressedFiles:
    def __init__(self, app: ASGIApp, base: str) -> None:
        self.app, self.base = app, base
        # The work, not its result, so that sixty phones that arrive together share it too.
        self.packed: dict[str, asyncio.Future[bytes]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_ours = scope.get("method") == "GET" and scope["path"].startswith(self.base)
        name = scope["path"].removeprefix(self.base) if is_ours else "/"
        name = name if "/" in name or "." in name else _ROOM_PAGE if name in ("join", "class") else _PAGE
        known = await asyncio.to_thread(worker.files) if name.startswith(worker.FOLDER) else _files()
        if not (read := known.get(name)):
            return await self.app(scope, receive, send)
        changes, kind = name in (_PAGE, _ROOM_PAGE, worker.MANIFEST), _TYPES.get(Path(name).suffix)
        lasting = "no-cache" if changes else "public, immutable, max-age=31536000"
        headers = {"Cache-Control": lasting, "Vary": "Accept-Encoding"}
        if kind and "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            if name not in self.packed:
                self.packed[name] = asyncio.create_task(asyncio.to_thread(lambda: gzip.compress(read(), 6)))
            content, headers["Content-Encoding"] = await asyncio.shield(self.packed[name]), "gzip"
        else:
            content = await asyncio.to_thread(read)
        return await Response(content, 200, headers, kind or "application/octet-stream")(scope, receive, send)
