import json
from types import SimpleNamespace

import pytest

from core import InputError
from ui.frame.share_link import qr_code, room_addresses, share_links
from ui.lectures.lecture import FORMAT, SHIPPED, Lecture, Stop, read_lecture, shipped_stops, write_lecture
from ui.stage.course import PARTS, lesson_named

LECTURE = Lecture(
    title="第一讲",
    stops=(
        Stop(page="unit_balls", scene="v=1&b=7_9", caption="多远？"),
        Stop(page="digits"),
        Stop(page="feature_table"),
    ),
)


def file_with(**fields):
    return json.dumps({"format": FORMAT, "version": 1} | fields).encode()


@pytest.mark.parametrize("part", SHIPPED)
def test_a_shipped_lecture_has_every_preset_of_its_part(part):
    assert shipped_stops(part) == [
        (page, preset) for page in PARTS[part] for preset in lesson_named(page).presets
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_lecture_opens_again(encoding):
    assert read_lecture(write_lecture(LECTURE).replace("\n", "\r\n").encode(encoding)) == LECTURE


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (write_lecture(LECTURE).encode("gbk"), "not UTF-8"),
        (b'{\n"format":', "line 2"),
        (b"[" * 100_000, "not a Distance Playground lecture"),
        (b" " * 5_000_000, "larger than 4 MB"),
        (b'{"stops": []}', "not a Distance Playground lecture"),
        (file_with(version=2), "version 2"),
        (file_with(title="\ud800"), "not UTF-8"),
        (file_with(stops="none"), "'stops'"),
        (
            file_with(stops=[{"page": "digits"}, {"page": "digits", "caption": 5}]),
            "stop 2, the entry 'caption'",
        ),
        (file_with(stops=[{"page": "../app"}]), "page '../app'"),
        (file_with(stops=[{"page": "unit_balls", "scene": "b=oops"}]), "stop 1 is damaged at 'b'"),
        (file_with(stops=[{"page": "digits"}] * 201), "at most 200 stops"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_its_fault(content, fault):
    with pytest.raises(InputError, match=fault):
        read_lecture(content)


def pages_of(page):
    return [stop.page for stop in read_lecture(page.lecture).stops]


def test_open_reorder_remove_and_a_bad_file_that_loses_nothing(session):
    page = session("lectures").upload("lecture.json", write_lecture(LECTURE).encode())
    page.press("Move stop 1 down").press("Remove stop 3")
    assert pages_of(page) == ["digits", "unit_balls"]
    assert "not valid JSON" in page.upload("bad.json", b"{").warnings
    assert read_lecture(page.wish("file")["file"][1]).stops[1].caption == "多远？"


def test_undo_keeps_what_another_tab_did_since(visit):
    page, before = visit("lectures"), write_lecture(LECTURE)
    page.lecture = before
    cleared = page.send().press("Clear").lecture
    page.call("add_stop", "knn", "", "from the other tab").call("undo", before, cleared)
    assert pages_of(page) == ["unit_balls", "digits", "feature_table", "knn"]
    assert read_lecture(page.lecture).title == "第一讲"

    before = page.lecture
    after = page.press("Move stop 1 down").lecture
    assert pages_of(page.press("Remove stop 3").call("undo", before, after)) == [
        "unit_balls",
        "digits",
        "knn",
    ]


def test_a_damaged_kept_lecture_is_named_and_not_overwritten(visit):
    page = visit("lectures")
    page.lecture = "{"
    assert "not valid JSON" in page.send().notes
    assert page.lecture == "{"


def test_quick_presses_of_the_clicker_reveal_and_step_in_turn(visit):
    page = visit("unit_balls", lecture="distances", stop="5", hide="1")
    stale = {"edits": {"b": [7, 9]}}
    page.send({"go": 1}, {"go": 1}, stale, {"go": 1})
    assert (page.page, page.query) == (
        "digits",
        {"v": "1", "mode": "bits", "hide": "0", "lecture": "distances", "stop": "6"},
    )


@pytest.mark.parametrize("stop", ["0", "999", "-1", "x", "9" * 5000])
def test_a_stop_that_does_not_exist_opens_the_scene(visit, stop):
    page = visit("unit_balls", b="7_9", lecture="distances", stop=stop)
    assert page.send({"go": -1}).readouts["l2"] == "10"


@pytest.mark.parametrize(
    ("page_url", "hosts", "link"),
    [
        ("http://localhost:8501/knn", ["192.0.2.7"], "http://192.0.2.7:8501/knn?lang=zh"),
        ("http://localhost:8501", [], "http://localhost:8501/?lang=zh"),
        ("https://me:secret@example.org/ml/knn", ["192.0.2.7"], "https://example.org/ml/knn?lang=zh"),
        ("https://example.org/~/+/knn", [], "https://example.org/knn?lang=zh"),
    ],
)
def test_the_link_is_the_one_that_others_can_open(page_url, hosts, link):
    assert share_links(page_url, {"lang": "zh"}, hosts) == [link]


def test_the_room_address_comes_from_the_interfaces_the_server_listens_on(monkeypatch):
    addresses = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "192.0.2.7"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address, is_IPv4=True) for address in addresses])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert room_addresses("0.0.0.0") == ["192.0.2.7", "172.17.0.1"]
    assert room_addresses("127.0.0.1") == []


def test_a_link_too_long_to_scan_gets_no_code():
    assert [qr_code("x" * length) is None for length in (1400, 1500, 9000)] == [False, True, True]
