"""What a release has written must open whole for ever. The samples are never edited, only added to."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from ui.lectures.lecture import read_lecture
from ui.stage.course import LESSONS, lesson_named
from ui.stage.links import from_query

RELEASED = Path(__file__).parent / "released"
LINKS = [json.loads(line) for line in (RELEASED / "links_v1.jsonl").read_text("utf-8").splitlines()]


def holds(now, then):
    """Fields added since then do not matter."""
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items())
    return now == then


@pytest.mark.parametrize("page", sorted({link["page"] for link in LINKS}))
def test_released_links_open_as_the_same_scenes(page):
    for link in (link for link in LINKS if link["page"] == page):
        query = dict(parse_qsl(link["query"], keep_blank_values=True))
        scene, dropped = from_query(lesson_named(page).scene, query)
        assert dropped == []
        assert holds(json.loads(json.dumps(scene.model_dump())), link["scene"]), link["query"]


def test_every_lesson_has_its_defaults_on_record():
    assert {link["page"] for link in LINKS if not link["query"]} == set(LESSONS)


def test_a_released_lecture_opens():
    lecture = read_lecture((RELEASED / "lecture_v1.json").read_bytes())
    assert lecture.title == "第三周"
    assert [(stop.page, stop.query, stop.caption) for stop in lecture.stops] == [
        ("unit_balls", {"v": "1", "b": "7_9"}, "How far?"),
        ("digits", {"v": "1", "mode": "small"}, "哪个更近？"),
    ]
