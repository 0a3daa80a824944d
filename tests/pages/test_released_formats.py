"""What a release has written must open whole for ever. The samples are never edited, only added to."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from tests.pages.visitor import Visitor
from ui.lectures.file import read_lecture
from ui.stage.course import LESSONS, lesson_named
from ui.stage.links import from_query

RELEASED = Path(__file__).parent / "released"
LINKS = [json.loads(line) for line in (RELEASED / "links_v1.jsonl").read_text("utf-8").splitlines()]


def holds(now, then):
    """Fields added since then do not matter. A task is now a step, and is tested below."""
    if isinstance(then, dict):
        return all(holds(now[name], value) for name, value in then.items() if name != "task")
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
    assert [(stop.page, stop.fields, stop.caption) for stop in lecture.stops] == [
        ("unit_balls", {"v": "1", "b": "7_9"}, "How far?"),
        ("digits", {"v": "1", "mode": "small"}, "哪个更近？"),
    ]


@pytest.mark.parametrize(
    "line", (RELEASED / "tasks_v1.jsonl").read_text("utf-8").splitlines(), ids=lambda line: line[9:45]
)
def test_a_released_link_to_a_task_asks_it_and_knows_its_solution(line):
    task = json.loads(line)
    for text, verdict in ((task["query"], ("", None)), (task["solved"], ("solved",))):
        query = dict(parse_qsl(text, keep_blank_values=True))
        page = Visitor(task["page"], **query)
        assert (page.warnings, len(page.marked("data-prompt"))) == ("", 1)
        if "Check" in page.text:
            page.respond("!")
            verdict += ("adjust",) * (text == task["query"])
        assert page.verdict in verdict


@pytest.mark.parametrize(("stop", "now"), [("3", "3"), ("47", "37")])
def test_a_bookmark_in_a_lecture_that_was_longer_keeps_its_scene_and_its_clicker(stop, now):
    page = Visitor("knn", v="1", data="marks", seed="0", k="3", present="1", lecture="distances", stop=stop)
    assert (page.scene.data, page.scene.k, page.warnings, page.query["stop"]) == ("marks", 3, "", now)
    assert page.send({"go": 1}).query["stop"] == str(int(now) + 1)


def test_a_bookmark_in_a_released_lecture_of_ones_own_has_its_caption():
    page = Visitor("unit_balls", v="1", b="7_9", present="1", lecture="own", stop="1")
    page.lecture = (RELEASED / "lecture_v1.json").read_text("utf-8")
    assert (page.send().marked("data-prompt"), page.readouts["l2"]) == (["How far?"], "10")


def test_a_released_lecture_of_version_2_is_given_with_its_question_and_its_parts():
    page = (
        Visitor("lectures")
        .upload("week.json", (RELEASED / "lecture_v2.json").read_bytes())
        .send({"start": ["own", 0]})
    )
    assert (page.marked("data-prompt"), page.marked("data-takeaway")) == (["Week *3*"], ["$5 and **more**"])
    assert page.send({"go": 1}).query["step"] == "small"
    assert page.send({"go": 1}).send({"go": 1}).marked("data-choice") == ["10", "14"]
    assert (page.respond("1").verdict, page.readouts) == ("right", {"l2": "10"})


@pytest.mark.parametrize("page", LESSONS)
def test_a_released_link_to_a_step_opens_it_by_name_and_by_number(page):
    steps = map(json.loads, (RELEASED / "steps_v1.jsonl").read_text("utf-8").splitlines())
    for step in (step for step in steps if step["page"] == page):
        assert type(lesson_named(page).steps[step["name"]].ask).__name__ == step["asks"], step
        for deal, answer in enumerate(step["answers"]):
            assert Visitor(page, step=step["name"], deal=deal).respond(answer).verdict == "right", (
                step,
                deal,
            )
        for spelling in filter(None, (step["name"], step["number"])):
            opened = Visitor(page, step=spelling)
            assert (opened.screen["step"], opened.warnings) == (step["name"], "")
