"""Rooms, their students and their answers, in SQLite. docs/classes.md says what is kept and for how long."""

import hashlib
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from platformdirs import user_data_path

from core import InputError
from ui.rooms.state import State

MAX_ROOMS = 500
MAX_STUDENTS = 3000
HOURS_KEPT = 48  # after the lecturer's last move

_SCHEMA = """
PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, key TEXT, language TEXT, state TEXT, turn INT, beat INT, tick INT, used REAL);
CREATE TABLE IF NOT EXISTS lectures (room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, file TEXT);
CREATE TABLE IF NOT EXISTS seats (
    room TEXT REFERENCES rooms ON DELETE CASCADE, number INT, secret TEXT, simulated INT,
    PRIMARY KEY (room, number), UNIQUE (room, secret));
CREATE TABLE IF NOT EXISTS entries (
    room TEXT, stop INT, round INT, seat INT, given TEXT, mark TEXT, draft TEXT, stamp REAL, removed INT,
    PRIMARY KEY (room, stop, round, seat),
    FOREIGN KEY (room, seat) REFERENCES seats ON DELETE CASCADE);
"""
_ENTRIES = """
SELECT stop, round, seat, simulated, given, mark, draft, removed FROM entries
JOIN seats ON seats.room = entries.room AND number = seat WHERE entries.room = ?"""

_lock = RLock()


class Room(NamedTuple):
    code: str
    key: str  # hashed
    language: str
    state: State
    # Three counters. In the file they are the columns turn, beat and tick.
    moves: int  # the lecturer's, so that one that is sent twice is made once
    phone_updates: int  # the changes that phones see
    updates: int  # all changes

    @property
    def as_phones_see_it(self) -> tuple[str, str, int]:
        """A key that changes whenever what the phones show does."""
        return self.code, self.key, self.phone_updates


class Entry(NamedTuple):
    stop: int
    round: int
    seat: int
    simulated: bool
    given: str
    mark: str
    query: str  # which brings the student's own screen back; in the file it is the column draft
    removed: bool


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def path() -> Path:
    folder = os.environ.get("DISTANCE_PLAYGROUND_DATA") or user_data_path(
        "distance-playground", appauthor=False
    )
    return Path(folder) / "rooms.sqlite3"


@cache
def _connection(file: Path) -> sqlite3.Connection:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    connection = sqlite3.connect(file, check_same_thread=False, isolation_level=None)
    connection.executescript(_SCHEMA)
    return connection


def _run(sql: str, *values: Any) -> list[Any]:
    with _lock:
        return _connection(path()).execute(sql, values).fetchall()


@contextmanager
def transaction() -> Iterator[None]:
    with _lock, _connection(path()) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def _oldest() -> float:
    return time.time() - 3600 * HOURS_KEPT


def room_at(code: str) -> Room | None:
    found = _run(
        "SELECT key, language, state, turn, beat, tick FROM rooms WHERE code = ? AND used > ?",
        code,
        _oldest(),
    )
    for key, language, state, *counters in found:
        return Room(code, key, language, State.model_validate_json(state), *counters)
    return None


def create(code: str, key: str, language: str, lecture: str) -> None:
    discard_expired()
    with transaction():
        if _run("SELECT count(*) FROM rooms")[0][0] >= MAX_ROOMS:
            raise InputError("rooms.error.rooms", limit=MAX_ROOMS)
        values = code, hashed(key), language, State().model_dump_json(), time.time()
        _run("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, 1, 1, 1, ?)", *values)
        _run("INSERT OR IGNORE INTO lectures VALUES (?, ?)", code, lecture)


def lecture_of(code: str) -> str:
    return "".join(file for (file,) in _run("SELECT file FROM lectures WHERE room = ?", code))


def move(room: Room, state: State, *, reaches_phones: bool) -> None:
    counts = "turn = turn + 1, beat = beat + ?, tick = tick + 1"
    sql = f"UPDATE rooms SET state = ?, {counts}, used = ? WHERE code = ?"
    _run(sql, state.model_dump_json(), reaches_phones, time.time(), room.code)


def _touch(code: str) -> None:
    _run("UPDATE rooms SET tick = tick + 1 WHERE code = ?", code)


def seat_of(code: str, secret: str) -> int | None:
    found = _run("SELECT number FROM seats WHERE room = ? AND secret = ?", code, hashed(secret))
    return found[0][0] if found else None


def joined(code: str) -> int:
    return int(_run("SELECT count(*) FROM seats WHERE room = ?", code)[0][0])


def admit(code: str, secret: str, *, simulated: bool = False) -> int:
    """Within a transaction. The same secret always gets the same seat."""
    if seat := seat_of(code, secret):
        return seat
    if joined(code) >= MAX_STUDENTS:
        raise InputError("rooms.error.full", limit=MAX_STUDENTS)
    seat = 1 + (_run("SELECT max(number) FROM seats WHERE room = ?", code)[0][0] or 0)
    _run("INSERT INTO seats VALUES (?, ?, ?, ?)", code, seat, hashed(secret), simulated)
    _touch(code)
    return seat


def simulated_seats(code: str) -> list[int]:
    return [seat for (seat,) in _run("SELECT number FROM seats WHERE room = ? AND simulated", code)]


def dismiss_simulated(code: str) -> None:
    _run("DELETE FROM seats WHERE room = ? AND simulated", code)


def enter(room: Room, seat: int, answer: Sequence[str], stamp: float) -> None:
    """Within a transaction. `answer` is (given, mark, query); one that was sent earlier never replaces it."""
    sql = """
    INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT (room, stop, round, seat) DO UPDATE
    SET given = excluded.given, mark = excluded.mark, draft = excluded.draft, stamp = excluded.stamp
    WHERE excluded.stamp >= stamp"""
    _run(sql, room.code, room.state.index, room.state.round, seat, *answer, stamp)
    _touch(room.code)


def set_removed(room: Room, seat: int, is_removed: bool) -> None:
    sql = "UPDATE entries SET removed = ? WHERE room = ? AND stop = ? AND round = ? AND seat = ?"
    _run(sql, is_removed, room.code, room.state.index, room.state.round, seat)


def entries(code: str, stop: int | None = None) -> list[Entry]:
    order = " ORDER BY stop, round, seat"
    rows = (
        _run(_ENTRIES + order, code) if stop is None else _run(f"{_ENTRIES} AND stop = ?{order}", code, stop)
    )
    return list(map(Entry._make, rows))


def entry_of(room: Room, seat: int) -> Entry | None:
    rows = _run(
        f"{_ENTRIES} AND stop = ? AND round = ? AND seat = ?",
        room.code,
        room.state.index,
        room.state.round,
        seat,
    )
    return Entry._make(rows[0]) if rows else None


def _delete(condition: str, value: Any) -> bool:
    if found := _run(f"DELETE FROM rooms WHERE {condition} RETURNING code", value):
        _run("PRAGMA wal_checkpoint(TRUNCATE)")  # or the log would still hold the answers
    return bool(found)


def delete(code: str) -> None:
    _delete("code = ?", code)


def discard_expired() -> bool:
    """Whether there were any. A server on which no class was ever started writes nothing."""
    return path().exists() and _delete("used <= ?", _oldest())
