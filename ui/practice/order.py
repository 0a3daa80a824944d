"""Which check comes next in practice."""

from collections.abc import Iterable
from urllib.parse import urlencode
from zlib import crc32

from ui.stage import widgets as w
from ui.stage.course import LESSONS, checks_of, unanswered_query
from ui.stage.guide_progress import GuideProgress
from ui.stage.text import t

_TURNS_AWAY = 2  # other checks that come before a missed one returns


def lessons_in(names: str) -> list[str]:
    """Read the lessons that a link names between full stops. Other words are ignored."""
    return [page for page in LESSONS if page in names.split(".")]


def next_check(lessons: Iterable[str], progress: GuideProgress) -> tuple[str, str]:
    """Pick a missed check that is due again, or else the one that was answered longest ago or never."""

    def urgency(check: tuple[str, str]) -> tuple[bool, int, int]:
        result = progress.result_of(*check)
        is_due = result and not result.is_right and progress.last_turn - result.turn >= _TURNS_AWAY
        return not is_due, result.turn if result else 0, crc32(" ".join(check).encode())

    return min(((page, name) for page in lessons for name in checks_of(page)), key=urgency)


def link_to_next(names: str, progress: GuideProgress) -> w.View:
    """Link to the next check of the named lessons, of which there must be one."""
    page, name = next_check(lessons_in(names), progress)
    query = f"{unanswered_query(name)}&{urlencode({'practice': names})}"
    return w.link(page, t("app.step.next"), query=query, classes="command primary onward", key="onward")
