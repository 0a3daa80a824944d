"""A class through its replies, with a database of its own."""

import csv
import io
import json
import secrets
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from core.assets import catalogue
from tests.pages.visitor import ROOT, Visitor, text_of, walk
from ui.frame.host import Host
from ui.lectures.file import write_lecture
from ui.lectures.lecture import Lecture, Stop, stop_at
from ui.lectures.sources import SHIPPED
from ui.lessons.digits.scene import held_out
from ui.rooms import lecture, rate_limits, store
from ui.rooms.lecturer import forget_rooms
from ui.rooms.reply import answer_room, news
from ui.rooms.screens import render_shared
from ui.stage.course import LESSONS, steps_of
from ui.stage.jobs import Pending
from ui.stage.protocol import RoomRequest, encode_reply
from ui.stage.scene import Own

CODE = "ABCD2345"
CLOCK = count()
QUESTION = Stop(
    page="slide", caption="=Ready?", choices=("=1+1", "<b>No</b>"), right=2, takeaway="The secret takeaway"
)


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("DISTANCE_PLAYGROUND_DATA", str(tmp_path))
    for limit in (rate_limits.STARTS, rate_limits.ANSWERS):
        limit._used.clear()
    forget_rooms()
    return tmp_path


class Member(Visitor):
    def __init__(self, role="student", code=CODE, secret=None, lang="en", lecture="", start=""):
        self.role, self.code, self.secret = role, code, secret or secrets.token_hex()
        self.state, self.lecture = {"page": "home", "query": "", "modes": {"lang": lang}}, lecture
        self.progress = {"done": "", "checks": {}}
        if start:
            self.started = self.ask("page", envelope={"start": start})
        self.send()

    def ask(self, kind, *changes, envelope=(), **more):
        changes = [{"page": self.page, **each} for each in changes]
        request = {**self.state, "changes": changes, "kind": kind, "lecture": self.lecture, **more}
        fields = {"role": self.role, "secret": self.secret, "stamp": next(CLOCK), "request": request}
        message = RoomRequest.model_validate_json(json.dumps(fields | dict(envelope)))
        self.raw = encode_reply(answer_room(self.code, message, self.host)).decode()
        return json.loads(self.raw)

    def send(self, *changes):
        self.state["version"] = super().send(*changes).screen["room"]["version"]
        return self

    def click(self, times=1):
        return self.send(*[{"go": 1}] * times)

    def order(self, *call):
        return self.call("room", *call)

    def answer(self, text):
        return self.send().respond(text)

    @property
    def counts(self):
        return [
            int(text_of(node).replace("–", "0"))
            for node in walk(self.send().screen["header"])
            if node[1].get("data-readout")
        ]

    @property
    def status(self):
        return next(node[1]["data-status"] for node in self.nodes if "data-status" in node[1])

    @property
    def bars(self):
        (bars,) = self.find("bars")
        return [
            (text_of(label), int(text_of(figure)))
            for label, figure in zip(bars[2::3], bars[4::3], strict=True)
        ]

    @property
    def sheet(self):
        return list(csv.DictReader(io.StringIO(self.download("answers").removeprefix("\ufeff"))))


def class_on(*stops, code=CODE):
    stops = [stop_at(*stop.split(".")) if isinstance(stop, str) else stop for stop in stops]
    return Member("lecturer", code, start="own", lecture=write_lecture(Lecture(stops=stops))).click()


def test_until_the_reveal_there_are_two_counts_and_a_phone_is_told_nothing():
    lecturer, first, second = class_on(QUESTION), Member(), Member()
    assert [first.status, first.answer("1").status, first.answer("2").status] == ["waiting", "sent", "sent"]
    assert lecturer.counts == [2, 1]
    assert not lecturer.find("bars")
    for phone in (first, second.answer("?")):
        assert phone.scene.own == Own(prompt="=Ready?", choices=QUESTION.choices)
        assert not [word for word in ("secret", "dp-right", "dp-bars", lecturer.secret) if word in phone.raw]
    assert lecturer.click().bars == [("=1+1", 0), ("✓ <b>No</b>", 1)]
    assert "which is right" in first.send().text
    assert second.send().marked("data-takeaway") == ["The secret takeaway"]


@pytest.mark.parametrize("page", LESSONS)
def test_any_step_can_be_put_to_a_class_and_keeps_its_takeaway_back(page):
    lecturer = class_on(*(f"{page}.{step}" for step in steps_of(page))).order("rehearse", True)
    phone = Member(lang="zh")
    for step in steps_of(page):
        if lecture.is_open(store.room_at(CODE)):
            assert lecturer.counts == [31, 30], step
            assert (phone.send().marked("data-takeaway"), phone.marked("data-verdict")) == ([], []), step
            lecturer.click()
        assert phone.send().marked("data-takeaway") or f"step.{step}.takeaway" not in catalogue("en", page), (
            step
        )
        lecturer.click()
    assert {row["simulated"] for row in lecturer.sheet} == {"1"}
    assert (lecturer.order("rehearse", False).counts[0], lecturer.sheet) == (1, [])


@pytest.mark.parametrize("part", SHIPPED)
def test_a_class_starts_on_a_shipped_lecture_with_its_code_showing(part):
    lecturer = Member("lecturer", start=part)
    assert lecturer.find("qr")
    assert not lecturer.click().find("qr")
    assert Member().marked("data-prompt") == lecturer.marked("data-prompt")


def test_numbers_become_a_histogram_with_the_usual_mistakes_standing_out():
    lecturer = class_on("unit_balls.bird")
    phones = [
        Member().answer(typed)
        for typed in ("5", "5.0", "10/2", "7", "7", "25", "25", "6", "6", "1", "2", "x")
    ]
    assert "not a real number" in phones[-1].notes
    assert lecturer.click().bars == [("1 … 2", 2), ("✓ 5", 3), ("6", 2), ("7", 2), ("25", 2)]
    assert "7 is the taxi's trip" in phones[3].send().text


def test_a_second_round_starts_empty_and_both_are_shown_and_exported():
    lecturer, phone = class_on(QUESTION), Member().answer("1")
    assert (lecturer.order("again").counts, phone.send().status) == ([1, 0], "waiting")
    phone.answer("2")
    assert [count for _, count in lecturer.click().bars] == [0, 1, 1, 0]
    assert [(row["round"], row["question"], row["answer"], row["mark"]) for row in lecturer.sheet] == [
        ("1", "'=Ready?", "'=1+1", "wrong"),
        ("2", "'=Ready?", "<b>No</b>", "right"),
    ]


def test_points_are_marked_by_the_taxi_and_one_can_be_removed():
    lecturer = class_on("unit_balls.circle")
    phones = [Member().call("mark", *at).press("Send") for at in ((2, 3), (2, 3), (3, 4))]
    assert phones[0].edit(pen=(0, 0)).status == "changed"
    assert lecturer.click().bars == [("✓ At 5", 2), ("Elsewhere", 1)]
    assert "7 from A by taxi, and 5 for the bird" in phones[2].send().text
    assert lecturer.order("remove", 3, True).bars == [("✓ At 5", 2), ("Elsewhere", 0)]
    assert [row["answer"] for row in lecturer.sheet] == ["(2, 3)", "(2, 3)"]
    assert len(lecturer.order("remove", 3, False).sheet) == 3


def test_the_wall_counts_what_each_distance_read():
    lecturer, one, two = class_on("digits.draw"), Member(), Member()
    assert "Draw a 2" in two.marked("data-prompt")[0]
    assert "Draw something" in one.press("Send").notes
    one.edit(a=held_out(1)).call("move", "a", 0, 0).press("Send")
    two.edit(a=held_out(7)).press("Send")
    assert lecturer.click().bars == [("✓ Hamming", 1), ("✓ Fitted", 1), ("✓ Elastic", 1)]
    assert len(lecturer.find("cells")) == 2
    assert "Your 2 was read as 7" in two.send().text
    assert held_out(1) not in two.raw
    # A removed drawing leaves its place empty, so a second click does not take the neighbour.
    assert (len(lecturer.order("remove", 1, True).find("cells")), lecturer.counts) == (2, [2, 1])


def test_a_weight_changes_who_is_closest():
    lecturer, phones = class_on("feature_table.friends"), [Member() for _ in range(3)]
    for phone, picks in zip(phones, ("00000", "10000", "01100"), strict=True):
        phone.send(
            *({"call": ["respond_in", phone.query["step"], row, int(pick)]} for row, pick in enumerate(picks))
        )
    lecturer.click()
    assert "Crane 2, at distance 1" in phones[0].send().text
    lecturer.order("weigh", 0, 3)
    assert "Fox 3, at distance 2" in phones[0].send().text


def test_a_request_that_is_sent_twice_counts_once():
    lecturer, phone = class_on(QUESTION, QUESTION), Member()
    Member(secret=phone.secret).answer("1")
    assert lecturer.counts == [1, 1]
    for _ in range(2):
        lecturer.ask("page", {"go": 1})
    assert (store.room_at(CODE).state.index, store.room_at(CODE).state.is_revealed) == (0, True)


def test_an_answer_that_is_overtaken_or_late_changes_nothing():
    lecturer, phone = class_on(QUESTION), Member().answer("2")
    phone.ask("page", {"call": ["respond", "", "1"]}, envelope={"stamp": -1})
    late = Member()
    lecturer.click()
    assert "moved on" in late.respond("1").notes
    assert [row["mark"] for row in lecturer.sheet] == ["right"]


def test_only_the_key_runs_a_class_and_rooms_are_apart():
    lecturer, other = class_on(QUESTION), class_on(QUESTION, code="ZZZZ2345")
    phone = Member().answer("1").click().order("end").order("explore", True)
    for secret in (phone.secret, other.secret):
        stranger = Member("lecturer", secret=secret).click().order("end")
        assert "Only the browser" in stranger.header
        assert stranger.ask("download", name="answers") == {"ok": False}
        assert news(CODE, RoomRequest(role="lecturer", secret=secret, request={"page": "home"})) is None
    assert phone.ask("download", name="answers") == {"ok": False}
    assert not Member("lecturer", start="distances").started["ok"]
    assert (lecturer.counts, other.counts, other.sheet, phone.send().status) == ([1, 1], [0, 0], [], "sent")


def test_a_double_press_stops_at_the_results_and_a_reveal_can_be_taken_back():
    lecturer, phone = class_on(QUESTION, QUESTION), Member().answer("1")
    press = {"go": 1, "seen": lecturer.screen["position"]}
    assert lecturer.send(press).send(press).find("bars")
    assert not lecturer.send({"go": -1}).find("bars")
    assert phone.send().status == "sent"
    assert lecturer.click(2).send({"go": -1}).send({"go": -1}).find("bars")


def test_exploring_does_not_open_on_the_scene_of_an_open_question():
    lecturer = class_on("axioms.which")
    assert lecturer.order("explore", True).state["query"] == ""
    assert lecturer.click(2).order("explore", True).state["query"]


def test_a_phone_shows_the_number_that_it_sent_and_its_own_wrong_matches():
    lecturer, phone = class_on("unit_balls.bird", "knn.which"), Member().answer("7")
    assert "Sent: 7." in phone.text
    lecturer.click(2)
    phone.answer("1023456")
    lecturer.click()
    assert phone.send().text.count("✗") == 2


def test_a_percentage_comes_back_without_binary_noise():
    lecturer, phone = class_on("unit_balls.bird"), Member().answer("39.9%")
    lecturer.click()
    assert "You said “0.399”" in phone.send().text


def test_a_closed_door_keeps_out_only_newcomers():
    lecturer, inside = class_on(QUESTION), Member()
    lecturer.order("close", True)
    outside = Member()
    assert "closed the door" in outside.header
    assert inside.answer("1").status == "sent"
    lecturer.order("close", False)
    assert outside.send().status == "waiting"


def test_the_class_explores_and_is_called_back_to_its_answers():
    lecturer, phone = class_on("unit_balls.bird"), Member().answer("7")
    lecturer.order("explore", True)
    assert phone.send().edit(b=(4, 1)).readouts["l2"] == "3"
    phone.state |= {"page": "knn", "query": ""}
    assert "guess" in phone.send().readouts
    lecturer.click()
    assert (phone.send().page, phone.status, phone.query["answer"]) == ("unit_balls", "sent", "7")


def test_ending_deletes_the_answers_from_the_disk(data):
    lecturer, phone = class_on(QUESTION), Member().answer("1")
    assert any(b"The secret takeaway" in file.read_bytes() for file in data.iterdir())
    assert lecturer.order("end").screen["room"]["state"] == "ended"
    assert not any(b"The secret takeaway" in file.read_bytes() for file in data.iterdir())
    assert "no class with this code" in phone.send().header


def test_a_room_expires(monkeypatch):
    lecturer = class_on(QUESTION)
    assert not store.discard_expired()
    monkeypatch.setattr(store, "HOURS_KEPT", 0)
    assert lecturer.send().screen["room"]["state"] == "lost"
    assert store.discard_expired()


def test_the_limits_refuse_with_their_reason(monkeypatch):
    monkeypatch.setattr(store, "MAX_ROOMS", 1)
    monkeypatch.setattr(store, "MAX_STUDENTS", 1)
    monkeypatch.setattr(rate_limits.ANSWERS, "most", 2)
    class_on(QUESTION)
    assert "already holds 1" in Member("lecturer", "ZZZZ2345", start="distances").started["message"]
    phone = Member()
    assert "is full" in Member().header
    assert ["too often" in phone.respond(answer).notes for answer in "121"] == [False, False, True]


def test_a_phone_that_edits_the_largest_table_leaves_nothing_in_the_cache_of_screens():
    lecturer, phone = class_on("feature_table.counts"), Member()
    lecturer.order("explore", True)
    cells = [[f"{row} {column}" for column in range(21)] for row in range(31)]
    phone.send().edit(cells=cells)
    before = render_shared.cache.size
    for text in "abc":
        phone.call("write", "en", 1, 1, text)
    assert render_shared.cache.size == before


def test_your_data_is_drawn_in_a_class_without_a_way_to_upload():
    lecturer, phone = class_on("your_data.luck"), Member()
    assert (list(phone.tables), phone.charts) == ([], {})
    lecturer.click()
    assert list(phone.send().charts) == ["ranking"]
    lecturer.order("explore", True)
    assert phone.send().choose("source", "iris").choose("view", "map").charts
    assert not phone.find("picker")


def test_a_job_on_an_exploring_phone_shows_progress_that_no_other_phone_is_given():
    def under_way(job):
        raise Pending(0.5, is_queued=False)

    lecturer, phone = class_on("digits.recap"), Member()
    lecturer.order("explore", True)
    phone.host = Host(run=under_way)
    assert (
        phone.send()
        .choose("trial.size", 200)
        .choose("trial.shift", 3)
        .press("Run the test")
        .send()
        .find("waiting")
    )
    phone.host = Host()
    assert "of 200 read right" in phone.send().words


def test_a_class_that_the_last_release_started_goes_on_with_its_answers(data, monkeypatch):
    released = ROOT / "tests" / "pages" / "released"
    with closing(sqlite3.connect(data / "rooms.sqlite3")) as file:
        file.executescript((released / "rooms.sql").read_text("utf-8"))
    monkeypatch.setattr(store, "HOURS_KEPT", 1e7)
    lecturer, phone = Member("lecturer", secret="l" * 26), Member(secret="s" * 26)
    assert lecturer.download("answers").encode() == (released / "answers.csv").read_bytes()
    assert (phone.status, phone.scene.pen, lecturer.counts) == ("sent", (2, 3), [1, 1])
    assert lecturer.click().bars == [("✓ At 5", 1), ("Elsewhere", 0)]
