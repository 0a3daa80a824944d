"""A class's answers as CSV. docs/classes.md lists the columns."""

import csv
import io
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby

from core.cells import guarded
from ui.rooms import lecture
from ui.rooms.activity import alias
from ui.rooms.store import Entry, Room


def _written(rows: Iterable[Sequence[object]]) -> str:
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue()


HEADING = "\ufeff" + _written(
    [("stop", "round", "lesson", "question", "student", "alias", "simulated", "answer", "mark")]
)


def lines(room: Room, entries: Iterable[Entry]) -> str:
    rows = []
    for index, group in groupby(entries, lambda entry: entry.stop):
        activity = lecture.activity_of(room, index)
        title, answer_text = (
            guarded(activity.title()),
            cache(lambda given, of=activity: guarded(of.answer_text(given))),
        )
        rows += [
            (
                index + 1,
                each.round,
                activity.page,
                title,
                each.seat,
                alias(each.seat),
                int(each.simulated),
                answer_text(each.given),
                each.mark,
            )
            for each in group
            if not each.removed
        ]
    return _written(rows)
