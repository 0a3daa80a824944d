import json
import random
from types import SimpleNamespace

import pytest

from core import InputError
from core.assets import DATA
from tests.pages.visitor import text_of, walk
from ui.frame.share_link import qr_code, room_addresses, share_links
from ui.lectures.file import FORMAT, read_lecture, write_lecture
from ui.lectures.lecture import Lecture, Stop
from ui.lectures.sources import SHIPPED, lecture_in, minutes_in
from ui.stage.course import lesson_named
from ui.stage.links import parse_query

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
@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_clicker_alone_gives_a_shipped_lecture(visit, part, language):
    page, count = (
        visit(
            "lectures",
            lang=language,
        ).send({"start": [part, 0]}),
        len(SHIPPED[part].split()),
    )
    for number in range(1, count + 1):
        assert (page.query["stop"], len(page.marked("data-prompt"))) == (str(number), 1)
        assert (page.page == "slide") == (number in (1, count))
        if page.step_role != "idea":
            assert not page.marked("data-takeaway")
            page.send({"go": 1})
        assert page.marked("data-takeaway")
        page.send({"go": 1})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_lecture_opens_again(encoding):
    assert read_lecture(write_lecture(LECTURE).replace("\n", "\r\n").encode(encoding)) == LECTURE


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (write_lecture(LECTURE).encode("gbk"), "not UTF-8"),
        (b'{\n"format":', "line 2"),
        (b"[" * 10_000, "not a Distance Playground lecture"),
        (b"[" + b"[]," * 1_000_000, "at most 200 stops"),
        (b" " * 5_000_000, "larger than 4 MB"),
        (b'{"stops": []}', "not a Distance Playground lecture"),
        (file_with(version=3), "version 3"),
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


def test_open_reorder_remove_and_a_bad_file_that_loses_nothing(visit):
    page = visit("lectures").upload("lecture.json", write_lecture(LECTURE).encode())
    page.press("Move stop 1 down").press("Remove stop 3")
    assert pages_of(page) == ["digits", "unit_balls"]
    assert "not valid JSON" in page.upload("bad.json", b"{").warnings
    assert read_lecture(page.download()).stops[1].caption == "多远？"


def test_undo_keeps_what_another_tab_did_since(visit):
    page, before = visit("lectures"), write_lecture(LECTURE)
    page.lecture = before
    cleared = page.send().press("Clear").lecture
    page.call("add_stop", "knn", "", "from the other tab").call("restore", before, cleared)
    assert pages_of(page) == ["unit_balls", "digits", "feature_table", "knn"]
    assert read_lecture(page.lecture).title == "第一讲"

    before = page.lecture
    after = page.press("Move stop 1 down").lecture
    assert pages_of(page.press("Remove stop 3").call("restore", before, after)) == [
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
    page = visit("unit_balls", step="circle", lecture="distances", stop="17")
    page.send({"go": 1}, {"go": 1}, {"edits": {"b": [7, 9]}}, *[{"go": 1}] * 4)
    assert (page.page, page.query["stop"], page.verdict) == ("digits", "21", "shown")


def test_a_scene_with_hidden_answers_is_revealed_before_the_next_comes_hidden(visit):
    page = visit("unit_balls", b="7_9", lecture="own", stop="1", hide="1")
    page.lecture = write_lecture(LECTURE)
    assert page.send({"go": 1}).readouts["l2"] == "10"
    assert page.send({"go": 1}).readouts["hamming"] == ""


@pytest.mark.parametrize("stop", ["0", "999", "-1", "x", "9" * 5000])
def test_a_stop_that_does_not_exist_opens_the_scene(visit, stop):
    assert visit("unit_balls", b="7_9", lecture="distances", stop=stop).readouts["l2"] == "10"


def test_steps_are_ticked_in_and_out(visit):
    page = visit("lectures")
    for tick in (("knn", "vote", True), ("pca", "most", True), ("pca", "most", True), ("knn", "vote", False)):
        page.call("tick", *tick)
    assert read_lecture(page.lecture).stops == (Stop(page="pca", scene="step=most"),)


def test_a_question_of_ones_own_with_chosen_parts_reaches_a_phone_unanswered(visit):
    page = visit("lectures").call("add_stop", "unit_balls", "v=1&b=7_9", "How **far**?")
    page.call("word_choice", 0, 0, "$14$").call("word_choice", 0, 2, "10")
    page.edit({"stops.0.right": 3, "stops.0.takeaway": "Six,\neight."}).press("Edit stop 1")
    for part in ("l1", "linf", "lp", "formulas"):
        page.call(
            *next(
                node[1]["props"]["call"]
                for node in page.nodes
                if node[1].get("props", {}).get("fields") == [f"part.0.{part}"]
            ),
            False,
        )
    assert page.press("Show stop 1").send({"go": 1}).readouts == {"l2": "10"}
    phone = page.shared
    assert (phone.marked("data-prompt"), phone.marked("data-choice"), phone.readouts) == (
        ["How **far**?"],
        ["$14$", "10"],
        {"l2": ""},
    )
    assert (phone.respond("1").verdict, phone.marked("data-takeaway")) == ("missed", ["Six, eight."])


def test_a_stop_that_is_a_task_has_its_caption_too(visit):
    page = (
        visit("lectures").call("add_stop", "unit_balls", "v=1&task=twice", "In pairs.").press("Show stop 1")
    )
    assert page.marked("data-prompt") == ["In pairs. Move B until L1 is exactly twice L∞."]


def link_of(page):
    return text_of(next(node for node in walk(page.ask("send")["dialog"]) if node[0] == "textarea"))


def test_a_lecture_sent_as_a_link_is_given_or_copied_and_replaces_nothing(visit):
    sender = (
        visit("lectures")
        .call("open", write_lecture(LECTURE))
        .call("add_text")
        .edit({"stops.3.caption": "完"})
    )
    page = visit("lectures", **parse_query(link_of(sender).partition("?")[2])).call(
        "add_stop", "knn", "", "mine"
    )
    assert pages_of(page.press("Copy into my lecture")) == [
        "knn",
        "unit_balls",
        "digits",
        "feature_table",
        "slide",
    ]
    assert page.press("Start").readouts["l2"] == "10"
    assert page.send(*[{"go": 1}] * 3).marked("data-prompt") == ["完"]


def test_a_lecture_too_large_for_a_link_and_a_link_cut_short_say_so(visit):
    noise = random.Random(0).randbytes(30_000).hex()
    stops = [Stop(page="knn", caption=noise[at : at + 300]) for at in range(0, len(noise), 300)]
    assert "too large for a link" in text_of(
        visit("lectures").call("open", write_lecture(Lecture(stops=stops))).ask("send")["dialog"]
    )
    assert "cut short" in visit("lectures", lecture="z.eNqrVkrLL8pNLFGy").notes


def test_a_stop_on_an_uploaded_table_offers_the_upload_on_a_projector(visit):
    assert visit("your_data", source="own", present="1").find("picker")
    page = visit("ratings", from_file="1", present="1")
    assert page.find("picker")
    assert not visit("ratings", present="1").find("picker")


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


def test_a_press_made_on_the_stop_before_reveals_nothing_and_back_hides_again(visit):
    page = visit("unit_balls", step="chebyshev", lecture="distances", stop="16")
    early = {"go": 1, "seen": page.screen["position"]}
    assert (page.send(early, early).query["stop"], page.verdict) == ("17", "")
    assert page.send({"go": 1, "seen": page.screen["position"]}).readouts["found"] == "20"
    assert (page.send({"go": -1}).readouts["found"], page.query["stop"]) == ("0", "17")


def test_a_link_to_ones_own_question_does_not_spell_its_answer():
    assert "Because" not in Stop(page="knn", choices=("a", "b"), right=2, takeaway="Because").full_query


def test_a_stop_on_an_uploaded_table_keeps_its_words_and_shows_the_result(visit):
    stop = Stop(page="your_data", scene="v=1&source=own", caption="Which wins?")
    page = visit("your_data", present="1", **parse_query(stop.full_query))
    page.upload("iris.csv", (DATA / "iris.csv").read_bytes())
    assert page.marked("data-prompt") == ["Which wins?"]
    assert page.charts


@pytest.mark.parametrize("source", SHIPPED)
def test_a_shipped_lecture_takes_45_minutes_and_asks_at_most_seven_questions(source):
    steps = [lesson_named(stop.page).steps[stop.step] for stop in lecture_in(source, Lecture()).stops]
    assert 40 <= sum(minutes_in(source)) <= 45
    assert 4 <= sum(bool(step.ask) for step in steps) <= 7


def test_a_bookmark_finds_its_step_at_the_number_that_it_has_now(visit):
    page = visit("digits", step="small", present="1", lecture="distances", stop="9")
    assert lecture_in("distances", Lecture()).stops[int(page.query["stop"]) - 1].step == "small"
