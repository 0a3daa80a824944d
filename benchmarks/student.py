"""A visitor without a browser: holds a Streamlit session, and sends the route what the widgets would."""

import asyncio
import gzip
import json
import math
import random
import re
import time
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from core.images.mnist import mnist
from ui.stage.text import number
from ui.stage.widgets.grid import pack

PAGES = ("unit_balls", "digits", "feature_table", "knn")

_QUERY = re.compile(rb'{"page":"\w+","query":"([^"]*)"')
_HEAD = "POST /api/reply HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\nContent-Length: {}\r\n\r\n"


class WrongReply(Exception):
    """A refusal, or a reply that is not to this student's own change."""


class Student:
    def __init__(self, page: str, seed: int, query: str = "") -> None:
        self.page, self.query, self.random = page, query, random.Random(seed)
        self.is_rough = False

    async def connect(self, port: int) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)

    async def arrive(self, port: int) -> None:
        """Open the page, and then the Streamlit session that a browser starts once the hand is idle."""
        await self.connect(port)
        await self.ask(kind="page")
        options: dict[str, Any] = {"subprotocols": ["streamlit"], "open_timeout": 120, "proxy": None}
        self.socket = await connect(f"ws://127.0.0.1:{port}/_stcore/stream", max_size=None, **options)
        request = BackMsg()
        request.rerun_script.page_name = self.page
        await self.socket.send(request.SerializeToString())
        while not ForwardMsg.FromString(await self.socket.recv(decode=False)).HasField("script_finished"):
            continue

    async def leave(self) -> None:
        self.writer.close()
        await self.socket.close()

    async def ask(self, **request: Any) -> bytes:
        body = json.dumps({"page": self.page, "query": self.query, **request}).encode()
        self.writer.write(_HEAD.format(len(body)).encode() + body)
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        content = await self.reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
        if head.startswith("HTTP/1.1 503"):
            await asyncio.sleep(1)
            return await self.ask(**request)
        reply = gzip.decompress(content) if "encoding: gzip" in head else content
        if not (head.startswith("HTTP/1.1 200") and (query := _QUERY.match(reply))):
            raise WrongReply(reply)
        self.query, self.is_rough = query[1].decode(), b'"rough":true' in reply[-200:]
        return reply

    async def change(self, *, is_moving: bool = False) -> float:
        """Make a change, and return the seconds until its reply."""
        change, expected = self._next_change()
        start = time.perf_counter()
        if expected.encode() not in await self.ask(changes=[change], rough=is_moving and self.is_rough):
            raise WrongReply(f"{self.page}: {expected}")
        return time.perf_counter() - start

    def _next_change(self) -> tuple[dict[str, Any], str]:
        """A random change, and a piece of text that only the reply to it would hold."""
        x, y = self.random.randint(-999, 999) / 1000, self.random.randint(1, 999) / 1000
        if self.page == "unit_balls":
            return {"edits": {"b": [x, y]}}, f'"{number(math.hypot(x - 1, y - 1))}"'
        if self.page == "digits":
            bits = pack(mnist("test").bitmaps(self.random.randrange(10_000)))
            return {"edits": {"a": bits}}, bits
        if self.page == "feature_table":
            return {"call": ["write", "en", 1, 1, f"w{x}"]}, f'"w{x}"'
        return {"call": ["move", 4, x, y]}, f"[{x},{y}"
