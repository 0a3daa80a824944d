import json
from types import SimpleNamespace

import pytest

from core import InputError
from ui.course import PARTS, lesson_named
from ui.lecture import FORMAT, SHIPPED, Lecture, Stop, read_lecture, shipped_stops, write_lecture
from ui.share_link import qr_code, room_addresses, share_links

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


def test_open_reorder_remove_undo_and_a_bad_file_that_loses_nothing(visit):
    page = visit("lectures")

    def upload(content):
        page.app.file_uploader(key="lecture_file").set_value(("lecture.json", content, "application/json"))
        page.run()

    def pages():
        return [stop.page for stop in page.visit.own_lecture.stops]

    upload(write_lecture(LECTURE).encode())
    page.click("later_0").click("remove_2")
    assert pages() == ["digits", "unit_balls"]
    assert page.app.text_input(key="lecture_stops.1.caption").value == "多远？"
    upload(b"{")
    assert "not valid JSON" in page.warnings
    page.click("undo")
    assert pages() == ["digits", "unit_balls", "feature_table"]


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
