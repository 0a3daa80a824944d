"""Live classes. All load goes to a server started here on loopback, and ends by itself."""

import asyncio
import gzip
import json
import random
import re
import secrets
import time
from typing import Any

import numpy as np
import psutil

from benchmarks.report import app_server, report
from ui.lectures.file import write_lecture
from ui.lectures.lecture import Lecture, stop_at
from ui.lessons.digits.scene import held_out
from ui.rooms.code import CODE_LENGTH, CODE_LETTERS

_STOPS = {
    "choice": ("digits", "small"),
    "point": ("unit_balls", "circle"),
    "drawing": ("digits", "draw"),
    "tastes": ("feature_table", "friends"),
}
_SCAN_SECONDS = 5
_BURST_SECONDS = 5
_PATIENCE = 240
_STATE = re.compile(r'{"page":"\w+","query":"[^"]*","modes":{[^}]*}')
_ROOM = re.compile(r'"room":{"state":"inside","version":(\d+),"news":(\d+)')
_HEAD = "POST /api/room?room={} HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\nContent-Length: {}\r\n\r\n"


class Member:
    """A screen without a browser: one connection waits for news, and another sends."""

    def __init__(self, port: int, code: str, role: str) -> None:
        self.port, self.code = port, code
        self.sender = {"role": role, "secret": secrets.token_hex(13)}
        self.state: dict[str, Any] = {"page": "slide", "modes": {"lang": random.choice(("en", "zh"))}}
        self.links: dict[bool, Any] = {}
        self.news, self.text = 0, ""

    async def post(self, *changes: dict[str, Any], **more: Any) -> None:
        waits = "since" in more
        if waits not in self.links:
            self.links[waits] = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.links[waits]
        request = {**self.state, "changes": changes, "kind": "page", "lecture": more.pop("lecture", "")}
        if waits:
            request = {"page": "slide", "modes": self.state["modes"], "kind": "page"}
        body = json.dumps({**self.sender, "stamp": time.time(), "request": request, **more}).encode()
        writer.write(_HEAD.format(self.code, len(body)).encode() + body)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        text = gzip.decompress(
            await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
        ).decode()
        if not head.startswith("HTTP/1.1 200"):
            raise RuntimeError(text)
        # Parsing whole screens would make the load cost more than the server.
        if (room := _ROOM.search(text)) and (state := _STATE.match(text)):
            self.news, self.text = int(room[2]), text
            self.state = json.loads(state[0] + "}") | {"version": int(room[1])}

    async def hear(self) -> float:
        """When the next screen came."""
        since = self.news
        while self.news == since:
            await self.post(since=since)
        return time.monotonic()

    async def answer(self, kind: str) -> None:
        await asyncio.sleep(_BURST_SECONDS * random.random())
        step = re.findall(r"step=(\w+)", self.state["query"])[0]
        edits, answer = {
            "choice": ({}, random.choice(("level", "two"))),
            "point": ({"pen": [random.randint(-5, 5), random.randint(-5, 5)]}, "!"),
            "drawing": ({"a": held_out(random.randrange(10), random.randrange(800))}, "!"),
            "tastes": ({}, "".join(random.choices("012", k=5))),
        }[kind]
        await self.post({"edits": edits}, {"call": ["respond", step, answer]})

    async def count_to(self, total: int) -> float:
        """When the projector showed that many answers."""
        while int(re.findall(r'"data-readout":"answered"},"(\d+)"', self.text)[0]) != total:
            await self.post(since=self.news)
            await self.post()
        return time.monotonic()


async def click(lecturer: Member, students: list[Member]) -> float:
    """Seconds until 95% of the phones have the new screen."""
    hearing = asyncio.gather(*(student.hear() for student in students))
    await asyncio.sleep(1 + len(students) / 500)
    start = time.monotonic()
    await lecturer.post({"go": 1})
    return float(np.percentile(await hearing, 95)) - start


async def open_class(port: int, *stops: tuple[str, str]) -> Member:
    """Start a class on these steps, and return its projector at the first."""
    lecturer = Member(port, "".join(random.choices(CODE_LETTERS, k=CODE_LENGTH)), "lecturer")
    await lecturer.post(
        start="own", lecture=write_lecture(Lecture(stops=tuple(stop_at(*each) for each in stops)))
    )
    await lecturer.post()
    await lecturer.post({"go": 1})
    return lecturer


async def _give(port: int, size: int) -> dict[str, tuple[float, float, float]]:
    """For each kind of stop: its arrival, the count's lag behind the burst of answers, and the reveal."""
    lecturer = await open_class(port, ("slide", "distances"), *_STOPS.values())
    students = [Member(port, lecturer.code, "student") for _ in range(size)]
    for first in range(0, size, 50):
        await asyncio.gather(*(student.post() for student in students[first : first + 50]))
    await asyncio.sleep(_SCAN_SECONDS)
    times = {}
    for kind in _STOPS:
        arrival, end = await click(lecturer, students), time.monotonic() + _BURST_SECONDS
        counted, _ = await asyncio.gather(
            lecturer.count_to(size), asyncio.gather(*(each.answer(kind) for each in students))
        )
        times[kind] = arrival, max(0, counted - end), await click(lecturer, students)
    for member in (lecturer, *students):
        for _, writer in member.links.values():
            writer.close()
    return times


def live_classes() -> None:
    async def give_all(port: int, rooms: int, size: int) -> list[dict[str, tuple[float, float, float]]]:
        return await asyncio.wait_for(asyncio.gather(*(_give(port, size) for _ in range(rooms))), _PATIENCE)

    for rooms, size in ((1, 60), (1, 600), (1, 2000), (10, 60)):
        with app_server() as server:
            given = asyncio.run(give_all(server.port, rooms, size))
            memory = psutil.Process(server.process.pid).memory_info().rss / 1e6
        for kind in _STOPS:
            arrival, counted, reveal = np.max([times[kind] for times in given], axis=0)
            figures = f"stop {arrival:.2f} s, counted {counted:.2f} s, reveal {reveal:.2f} s, {memory:.0f} MB"
            report(f"{rooms} × {size}, {kind}", figures, bool(arrival < 1 and counted < 1 and memory < 600))
