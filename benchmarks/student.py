"""A visitor without a browser: speaks Streamlit's protocol and sends what the widgets would send."""

import json
import math
import random
import re
import time
from typing import Any

import numpy as np
from streamlit.proto.Alert_pb2 import Alert
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from ui.stage.widgets.grid import pack

PAGES = ("unit_balls", "digits", "feature_table", "knn")


class WrongReply(Exception):
    """An error on the page, or a reply that is not to this student's own change."""


class Student:
    socket: ClientConnection

    def __init__(self, page: str, seed: int) -> None:
        self.page, self.random = page, random.Random(seed)
        self.number = 0
        self.script_hash = self.fragment = self.query = self.stage = self.session = ""
        self.widgets: dict[str, str] = {}
        self.cached: list[str] = []

    async def arrive(self, port: int, query: str = "") -> None:
        address = f"ws://127.0.0.1:{port}/_stcore/stream"
        options: dict[str, Any] = {
            "max_size": None,
            "open_timeout": 120,
            "ping_interval": None,
            "proxy": None,
        }
        self.socket = await connect(address, subprotocols=["streamlit"], **options)  # type: ignore[list-item]
        self.query = query
        await self._run(BackMsg())
        self.session = json.loads(self.stage)["session"] if self.stage else ""

    async def change(self, *, release: bool) -> float:
        """Seconds until the reply. A release reruns the page, a move only the stage."""
        change, expected = self._next_change()
        changes = [{**change, "page": self.page, "number": self.number + 1}]
        changes += [{"number": self.number + 2, "commits": True}] * release
        self.number += len(changes)
        request = BackMsg()
        request.rerun_script.fragment_id = "" if release else self.fragment
        state = request.rerun_script.widget_states.widgets.add(
            id=self.widgets["library" if release else "stage"]
        )
        state.json_value = json.dumps({"message": {"session": self.session, "changes": changes}})
        start = time.perf_counter()
        await self._run(request)
        taken = time.perf_counter() - start
        if (
            f'"session":"{self.session}","confirmed":{self.number},' not in self.stage
            or expected not in self.stage
        ):
            raise WrongReply(f"{self.page}: {expected}")
        return taken

    def _next_change(self) -> tuple[dict[str, Any], str]:
        """A random change, and a piece of text that only the reply to it would hold."""
        x, y = self.random.randint(-999, 999) / 1000, self.random.randint(1, 999) / 1000
        if self.page == "unit_balls":
            shown = re.sub(r"\.?0+$", "", f"{math.hypot(x - 1, y - 1):.4f}")
            return {"edits": {"b": [x, y]}}, f'"{shown}"'
        if self.page == "digits":
            bits = pack(np.random.default_rng(self.random.getrandbits(32)).random((20, 20)) < 0.2)
            return {"edits": {"a": bits}}, bits
        if self.page == "feature_table":
            return {"call": ["write", "en", 1, 1, f"w{x}"]}, f'"w{x}"'
        return {"call": ["move", 4, x, y]}, f"[{x},{y}"

    async def _run(self, request: BackMsg) -> None:
        rerun = request.rerun_script
        rerun.page_name, rerun.page_script_hash, rerun.query_string = self.page, self.script_hash, self.query
        rerun.cached_message_hashes.extend(self.cached)
        await self.socket.send(request.SerializeToString())
        while True:
            message = ForwardMsg.FromString(await self.socket.recv(decode=False))
            match message.WhichOneof("type"):
                case "script_finished":
                    return
                case "navigation":
                    self.script_hash = message.navigation.page_script_hash
                case "page_info_changed":
                    self.query = message.page_info_changed.query_string
                case "delta":
                    self._read(message)

    def _read(self, message: ForwardMsg) -> None:
        element = message.delta.new_element
        if element.HasField("exception") or element.alert.format == Alert.ERROR:
            raise WrongReply(f"{self.page}: {element.alert.body}")
        component = element.bidi_component
        if component.id.endswith("dp_library"):
            self.widgets["library"], self.cached = component.id, [message.hash]
        elif component.id.endswith("dp_stage"):
            self.widgets["stage"], self.fragment = component.id, message.delta.fragment_id
            self.stage = component.bytes.decode()
