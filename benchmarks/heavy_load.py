"""The server while visitors ask for the heaviest scenes, or send what must be refused.

All load goes to a server started here on loopback, and ends by itself.
"""

import asyncio
import json
import time
from contextlib import suppress
from itertools import count
from typing import Any

from benchmarks.heaviest import heaviest_queries
from benchmarks.moves import moves_on
from benchmarks.report import app_server, report
from benchmarks.rooms import Member, click, open_class
from benchmarks.student import Student
from ui.stage.protocol import MAX_REQUEST_BYTES

_VISITORS = 24
_PATIENCE = 300


async def ask_heavily(port: int, page: str, query: str, seed: int, is_over: asyncio.Event) -> None:
    """Go through every gesture that a scene offers, from that scene, without a pause."""
    student = Student(page, seed, query)
    await student.connect(port)
    moves = [
        change
        for changes in moves_on(json.loads(await student.ask())["stage"]).values()
        for change in changes
    ]
    while not is_over.is_set():
        student.query = query
        # On dimensions the heaviest is a seed that nobody has had.
        change = (
            {"edits": {"seed": student.random.randrange(999_999)}}
            if page == "dimensions"
            else student.random.choice(moves)
        )
        await student.ask(changes=[change])
    student.writer.close()


def heavy_visitors(port: int, is_over: asyncio.Event) -> "asyncio.Future[Any]":
    scenes = heaviest_queries()
    scenes += [scene for scene in scenes if scene[0] == "dimensions"] * _VISITORS
    return asyncio.gather(
        *(ask_heavily(port, *scene, seed, is_over) for seed, scene in enumerate(scenes[:_VISITORS]))
    )


async def send_refusable(port: int, is_over: asyncio.Event) -> None:
    """Send the largest requests, and ones that would be far larger once parsed, to both routes."""
    bodies: list[dict[str, Any]] = [
        {"page": "knn", "changes": [{"edits": {"q": [[]] * 1_200_000}}]},
        {"page": "lectures", "kind": "page", "lecture": json.dumps([[]] * 900_000)},
        {"page": "knn", "query": "x" * MAX_REQUEST_BYTES},
    ]
    bodies += [{"role": "student", "secret": "s" * 26, "request": body} for body in bodies]
    requests = [("room" if "role" in body else "reply", json.dumps(body).encode()) for body in bodies]
    for turn in count():
        if is_over.is_set():
            return
        route, body = requests[turn % len(requests)]
        with suppress(ConnectionError):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            writer.write(
                f"POST /api/{route} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n".encode()
                + body
            )
            await reader.readline()
            writer.close()
        await asyncio.sleep(0.5)


async def _beside_heavy_visitors(port: int) -> list[float]:
    stops = [("unit_balls", "bird"), ("digits", "small"), ("knn", "vote"), ("feature_table", "both")]
    lecturer = await open_class(port, *stops, ("slide", "distances"))
    phones = [Member(port, lecturer.code, "student") for _ in range(60)]
    await asyncio.gather(*(phone.post() for phone in phones))
    visitors = heavy_visitors(port, is_over := asyncio.Event())
    await asyncio.sleep(10)
    times = [await click(lecturer, phones) for _ in range(2 * len(stops))]
    is_over.set()
    await visitors
    return times


async def _called_back(port: int) -> list[float]:
    """The class itself explores, and every phone asks dimensions for a new seed of its own."""
    lecturer, times = await open_class(port, ("dimensions", "recap")), []
    phones = [Member(port, lecturer.code, "student") for _ in range(_VISITORS)]
    for turn in range(3):
        await lecturer.post({"call": ["room", "explore", True]})
        await asyncio.gather(*(phone.post() for phone in phones))
        hearing = asyncio.gather(*(phone.hear() for phone in phones))
        asking = asyncio.gather(
            *(phone.post({"edits": {"seed": 100 * turn + seat}}) for seat, phone in enumerate(phones))
        )
        await asyncio.sleep(0.5)
        start = time.monotonic()
        await lecturer.post({"call": ["room", "explore", False]})
        times.append(max(await hearing) - start)
        await asking
    return times


def class_beside_load() -> None:
    for work, give in (
        ("A move reaches 95% of 60 phones", _beside_heavy_visitors),
        ("Call them back", _called_back),
    ):
        with app_server() as server:
            times = sorted(asyncio.run(asyncio.wait_for(give(server.port), _PATIENCE)))
        figures = f"median {times[len(times) // 2]:.2f} s, slowest {times[-1]:.2f} s"
        report(f"{work}, while {_VISITORS} ask for the heaviest scenes", figures, times[-1] <= 0.5)
