"""Many visitors at once. All load goes to a server started here on loopback, and ends by itself."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence

import numpy as np
import psutil

from benchmarks.report import app_server, loop_name, report
from benchmarks.student import PAGES, Student, WrongReply
from scripts.harness import Server
from ui.stage.course import LESSONS, lesson_named
from ui.stage.links import encode_scene

_PATIENCE = 120  # seconds without a reply before it counts as an error
_FRAME = 1 / 60

Habit = Callable[[Student, float], Awaitable[list[float]]]


def _megabytes(server: Server) -> float:
    process = psutil.Process(server.process.pid)
    return float(sum(each.memory_info().rss for each in (process, *process.children()))) / 1e6


async def visit_everything(server: Server) -> None:
    for page in LESSONS:
        for step in lesson_named(page).steps.values():
            student = Student(page, 0, encode_scene(step.start()))
            await student.arrive(server.port)
            await student.leave()


async def _seat(server: Server, count: int, pages: Sequence[str] = PAGES) -> list[Student]:
    students = [Student(pages[seat % len(pages)], seat) for seat in range(count)]
    await asyncio.wait_for(asyncio.gather(*(student.arrive(server.port) for student in students)), _PATIENCE)
    return students


async def _every_two_seconds(student: Student, end: float) -> list[float]:
    await asyncio.sleep(2 * student.random.random())
    delays = []
    while time.monotonic() < end:
        due = time.monotonic() + 2
        delays.append(last := await student.change())
        # As client.js does, it asks again for a picture that came rough.
        while student.is_rough and time.monotonic() + (pause := min(3, 0.4 + 100 * last)) < due:
            await asyncio.sleep(pause)
            start = time.monotonic()
            await student.ask()
            last = time.monotonic() - start
        await asyncio.sleep(max(0, due - time.monotonic()))
    return delays


async def _dragging(student: Student, end: float) -> list[float]:
    delays = []
    while time.monotonic() < end:
        delays.append(await student.change(is_moving=True))
        await asyncio.sleep(max(0, _FRAME - delays[-1]))
    return delays


async def _lesson(students: list[Student], habit: Habit, seconds: float) -> tuple[np.ndarray, int]:
    """Every reply's milliseconds, and how many students met an error or someone else's reply."""
    end = time.monotonic() + seconds
    work = (asyncio.wait_for(habit(student, end), seconds + _PATIENCE) for student in students)
    results = await asyncio.gather(*work, return_exceptions=True)
    for failure in [result for result in results if isinstance(result, BaseException)][:3]:
        print(f"{'Wrong reply' if isinstance(failure, WrongReply) else 'Failure'}: {failure!r}")
    finished = [result for result in results if isinstance(result, list)]
    return 1000 * np.concatenate([[], *finished]), len(results) - len(finished)


def _summary(delays: np.ndarray, errors: int) -> str:
    middle, slow = np.percentile(delays, (50, 95))
    return f"{len(delays)} replies, median {middle:.0f} ms, p95 {slow:.0f} ms, {errors} errors"


async def _leave(students: list[Student]) -> None:
    await asyncio.gather(*(student.leave() for student in students))


def _holds(delays: np.ndarray, errors: int, milliseconds: float) -> bool:
    return bool(not errors and np.percentile(delays, 95) < milliseconds)


def _class_of(size: int, habit: Habit, doing: str, target: Callable[[Sequence[str]], float]) -> None:
    """On one lesson at a time, as in a lecture, and then spread over all four."""

    async def run(server: Server, uvloop: bool) -> None:
        await visit_everything(server)
        for pages in (*zip(PAGES), PAGES):
            (alone,) = await _seat(server, 1, pages)
            baseline = np.median((await _lesson([alone], _dragging, 2))[0])
            students = [alone, *await _seat(server, size - 1, pages)]
            found, memory = await _lesson(students, habit, 12), _megabytes(server)
            figures = f"{_summary(*found)}, {memory:.0f} MB; alone {baseline:.1f} ms"
            work = f"{size} {doing}, {' + '.join(pages)}, {loop_name(uvloop)}"
            report(work, figures, _holds(*found, target(pages)) and memory < 690)
            await _leave(students)

    for uvloop in (True, False):
        with app_server(uvloop) as server:
            asyncio.run(run(server, uvloop))


def a_class() -> None:
    _class_of(60, _dragging, "dragging", lambda pages: 100 if pages == ("unit_balls",) else 200)


def crowd() -> None:
    _class_of(600, _every_two_seconds, "changing every 2 s", lambda _: 250)


def slow_neighbour() -> None:
    async def resample(student: Student, end: float) -> list[float]:
        delays = []
        while (start := time.monotonic()) < end:
            await student.ask(changes=[{"page": student.page, "call": ["resample"]}])
            delays.append(time.monotonic() - start)
        return delays

    async def run(server: Server) -> None:
        students, slow = await _seat(server, len(PAGES)), Student("dimensions", 0)
        await slow.arrive(server.port)
        report("4 dragging", _summary(*await _lesson(students, _dragging, 10)))
        beside, its_own = await asyncio.gather(
            _lesson(students, _dragging, 10), _lesson([slow], resample, 10)
        )
        report("The same beside a slow scene", _summary(*beside), _holds(*beside, 100))
        report("The slow scene", _summary(*its_own))
        await _leave([*students, slow])

    with app_server() as server:
        asyncio.run(run(server))


def soak() -> None:
    async def run(server: Server) -> None:
        await visit_everything(server)
        students = await _seat(server, 60)
        sizes, errors = [], 0
        for _ in range(10):
            errors += (await _lesson(students, _every_two_seconds, 60))[1]
            sizes.append(_megabytes(server))
        is_flat = not errors and sizes[-1] < min(600, 1.05 * sizes[2])
        report(
            "Memory after each of ten minutes",
            f"{', '.join(f'{size:.0f}' for size in sizes)} MB, {errors} errors",
            is_flat,
        )
        await _leave(students)

    with app_server() as server:
        asyncio.run(run(server))
