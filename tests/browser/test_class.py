import csv
import io
import re
import signal
import subprocess
from pathlib import Path

import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from scripts.harness import Server
from scripts.slow_link import slow_link
from tests.browser.classroom import Screen, start_class
from tests.browser.community_cloud import PREFIX, cloud_server, host
from ui.lectures.file import as_link
from ui.lectures.lecture import Lecture, stop_at
from ui.lectures.sources import lecture_in
from ui.server.bundle import bundle
from ui.stage.course import lesson_named

PART_1 = lecture_in("distances", Lecture()).stops
QUESTIONS = {
    number: f"{stop.page}.{stop.step}"
    for number, stop in enumerate(PART_1, start=1)
    if lesson_named(stop.page).steps[stop.step].ask
}


@pytest.fixture
def screens():
    """The tabs of a test, which must have met no script error and made no outside request."""
    opened = []
    yield opened
    faults = [fault for screen in opened for fault in screen.faults]
    for screen in opened:
        screen.page.context.close()
    assert not faults


def answer(phone, stop, place):
    """As the stop asks, differently for each `place`."""
    if stop == "feature_table.friends":
        for taste in ("drink", "wakes", "weekend", "pet", "film"):
            phone.app.locator(f'[data-choice="{taste}.{place}"]').tap()
    elif stop == "knn.which":
        for row in phone.app.locator("select").all():
            row.select_option(index=1 + place)
        phone.button(re.compile("Send|发送")).tap()
    elif phone.app.locator("[data-choice]").count():
        phone.app.locator("[data-choice]").nth(place % 2).tap()
    else:
        if stop == "unit_balls.circle":
            phone.page.touchscreen.tap(*phone.pixel_of((place - 3, 2 + place)))
        elif stop == "digits.draw":
            phone.stroke("a", [(10, 2), (10, 17)])
        phone.button(re.compile("Send|发送")).tap()


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_part_1_on_three_phones_over_a_slow_link_with_the_server_killed_halfway(browser, screens):
    server = Server()
    with slow_link(server.port, 0.2) as port:
        with server:
            projector, link = start_class(browser, f"http://127.0.0.1:{port}", size=(1024, 768))
            assert (
                zxingcpp.read_barcode(
                    Image.open(io.BytesIO(projector.app.locator(".dp-qr").screenshot()))
                ).text
                == link
            )
            phones = [
                Screen(browser, link, phone=True, locale=locale) for locale in ("en-US", "zh-CN", "en-US")
            ]
            screens += [projector, *phones]
            projector.reads(joined=3)
            projector.click()

            def ask(number):
                for passed in range(max((each for each in QUESTIONS if each < number), default=1), number):
                    projector.click()
                    projector.is_at(passed + 1)
                for place, phone in enumerate(phones):
                    phone.is_at(number)
                    answer(phone, QUESTIONS[number], place)
                for phone in phones:
                    expect(phone.status).to_have_attribute("data-status", "sent")

            def reveal(number):
                projector.reads(joined=3, answered=3)
                assert not any(screen.takeaway.count() for screen in screens)
                projector.click()
                for screen in screens:
                    expect(screen.takeaway).to_be_in_viewport()
                assert projector.app.evaluate("document.documentElement.scrollHeight - innerHeight") <= 0, (
                    number
                )

            circle = next(number for number, stop in QUESTIONS.items() if stop == "unit_balls.circle")
            for number in (number for number in QUESTIONS if number <= circle):
                ask(number)
                if number < circle:
                    reveal(number)
        expect(phones[1].toast).to_contain_text("重新连接")
        with server:
            phones[0].page.reload()
            expect(phones[0].status).to_have_attribute("data-status", "sent")
            reveal(circle)
            for number in (number for number in QUESTIONS if number > circle):
                ask(number)
                reveal(number)
            projector.button("Class").click()
            rows = rows_of(projector.download("Download all answers"))
    assert [(row["stop"], row["student"]) for row in rows] == [
        (str(stop), seat) for stop in QUESTIONS for seat in "123"
    ]
    assert [row["answer"] for row in rows if row["stop"] == str(circle)] == ["(-3, 2)", "(-2, 3)", "(-1, 4)"]


def test_an_answer_given_offline_arrives_and_a_lost_disk_leaves_the_lecturer_the_answers(browser, screens):
    with (server := Server()):
        lecture = Lecture(stops=(stop_at("slide", "geometry"), stop_at("cosine", "by_hand")))
        projector, link = start_class(browser, server.url, "sent", f"?lecture={as_link(lecture)}")
        phone = Screen(browser, f"{server.url}/join", phone=True)
        screens += [projector, phone]
        phone.app.get_by_label("Class code").fill(projector.app.locator("[data-join]").inner_text().lower())
        phone.button("Join").tap()
        projector.click()
        projector.click()
        phone.is_at(2)
        phone.page.context.set_offline(True)
        phone.app.get_by_label("Your answer").fill("0.6")
        phone.button("Send").tap()
        expect(phone.toast).not_to_be_empty()
        expect(phone.status).to_have_attribute("data-status", "waiting")
        phone.page.context.set_offline(False)
        projector.reads(joined=1, answered=1)
        phone.page.context.set_offline(True)
        phone.button("Send").tap()
        projector.button("Vote again").click()
        projector.reads(answered=0)
        phone.page.context.set_offline(False)
        expect(phone.toast).to_contain_text("moved on")
        assert not [
            key
            for key in projector.app.evaluate("Object.values(localStorage)")
            if len(key) == 26 and key in projector.page.url + link
        ]
    for file in Path(server.data.name).iterdir():
        file.unlink()
    with server:
        expect(projector.app.get_by_role("alert")).to_contain_text("no longer has this class")
        assert [(row["answer"], row["mark"]) for row in rows_of(projector.download("Download what"))] == [
            ("0.6", "right")
        ]


def test_a_phones_page_is_small_and_accessible_and_needs_nothing_newer_than_ios_16_2(
    browser, server, screens
):
    projector, link = start_class(browser, server.url)
    sizes = []
    phone = Screen(
        browser,
        link,
        phone=True,
        prepare=lambda page: page.on(
            "requestfinished", lambda one: sizes.append((one.url, one.sizes()["responseBodySize"]))
        ),
    )
    screens += [projector, phone]
    projector.click()
    projector.click()
    phone.is_at(2)
    assert sum(size for _, size in sizes) < 400_000
    assert not [url for url, _ in sizes if re.search("/static/|_stcore", url)]
    assert not re.search(r"\(\?<[=!]", bundle("room").source)
    assert [
        each["id"]
        for each in Axe().run(phone.page).response["violations"]
        if each["impact"] in ("serious", "critical")
    ] == []


def test_a_class_under_the_path_and_the_proxy_of_community_cloud(browser, screens):
    with cloud_server() as server:
        projector, link = start_class(browser, server.url, prepare=host("open"))
        assert f"{PREFIX}/join?" in link
        screens += [projector, Screen(browser, link, phone=True, prepare=host("open"))]
        projector.reads(joined=1)
        for screen in screens:
            screen.page.unroute_all(behavior="ignoreErrors")


def test_ctrl_c_does_not_wait_for_the_screens_that_wait_for_news(browser, screens):
    with Server(stderr=subprocess.PIPE, text=True) as server:
        projector, link = start_class(browser, server.url)
        screens += [projector, Screen(browser, link, phone=True)]
        server.process.send_signal(signal.SIGINT)
        assert "Traceback" not in server.process.communicate(timeout=15)[1]  # a wait lasts 20 s
