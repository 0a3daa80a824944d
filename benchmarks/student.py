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

_HEAD = "POST /api/reply HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\nContent-Length: {}\r\n\r\n"


class WrongReply(Exception):
    """A refusal, or a reply that is not to this student's own change."""


class Student:
    def __init__(self, page: str, seed: int, scene: str = "") -> None:
        self.page, self.scene, self.random = page, scene, random.Random(seed)

    async def arrive(self, port: int) -> None:
        options: dict[str, Any] = {"subprotocols": ["streamlit"], "open_timeout": 120, "proxy": None}
        self.socket = await connect(f"ws://127.0.0.1:{port}/_stcore/stream", max_size=None, **options)
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        await self.ask(wish="frame")
        told = BackMsg()
        state = told.rerun_script.widget_states.widgets.add(id=await self._run(BackMsg()))
        state.json_value = json.dumps({"told": {"page": self.page, "scene": self.scene}})
        await self._run(told)

    async def leave(self) -> None:
        self.writer.close()
        await self.socket.close()

    async def ask(self, **request: Any) -> str:
        body = json.dumps({"page": self.page, "scene": self.scene, **request}).encode()
        self.writer.write(_HEAD.format(len(body)).encode() + body)
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        content = await self.reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
        message = (gzip.decompress(content) if "encoding: gzip" in head else content).decode()
        if not head.startswith("HTTP/1.1 200"):
            raise WrongReply(message)
        self.scene = re.findall(r'"scene":"([^"]*)"', message)[0]
        return message

    async def change(self) -> float:
        """Seconds until the reply."""
        change, expected = self._next_change()
        start = time.perf_counter()
        if expected not in await self.ask(changes=[{**change, "page": self.page}]):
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

    async def _run(self, request: BackMsg) -> str:
        """Runs Streamlit's script, and gives the id of the stage's component."""
        request.rerun_script.page_name, component = self.page, ""
        await self.socket.send(request.SerializeToString())
        while not (message := ForwardMsg.FromString(await self.socket.recv(decode=False))).HasField(
            "script_finished"
        ):
            component = message.delta.new_element.bidi_component.id or component
        return component
