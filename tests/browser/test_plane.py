"""The plane's gestures, on the page that everyone meets first."""

import time

from playwright.sync_api import expect

from scripts.harness import Server


def test_cold_deep_link_reads_5_and_7_and_numbers_follow_during_the_drag(open_tab):
    with Server() as cold:
        tab = open_tab(f"{cold.url}/unit_balls")
        tab.reads(l2=5, l1=7)
        expect(tab.app.locator("#root")).to_be_hidden()
        tab.drag("B", (7, -3), release=False)
        tab.reads(l1=10, linf=6)
        assert "6+4=10" in tab.app.locator(".dp-formulas").text_content()
        assert tab.query == {}
        tab.release()
        assert tab.query == {"v": "1", "b": "7_-3"}


def test_a_drag_is_one_step_for_undo_and_none_for_back(open_tab):
    tab = open_tab("unit_balls")
    before = tab.page.evaluate("history.length")
    tab.drag("B", (6.2, 2.9))
    tab.drag("A", (0, 3))
    tab.reads(l2=6)
    assert tab.page.evaluate("history.length") == before
    tab.button("Undo").click()
    tab.reads(l1=7, linf=5)
    tab.button("Undo").click()
    tab.reads(l2=5, linf=4)
    tab.button("Redo").click()
    tab.reads(l1=7, linf=5)


def test_the_ball_morphs_while_the_slider_is_held(open_tab):
    tab = open_tab("unit_balls")
    ball = tab.app.locator("dp-plane .dp-line.dp-purple")
    before = ball.get_attribute("d")
    tab.hold_slider("p", 1)
    tab.reads(lp=4)
    assert ball.get_attribute("d") != before
    tab.release()
    assert tab.query["p"] == "inf"


def test_keyboard_and_typed_coordinates(open_tab):
    tab = open_tab("unit_balls")
    tab.handle("B").focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowUp"):
        tab.page.keyboard.press(key)
    tab.reads(l1=10)
    expect(tab.handle("B")).to_have_attribute("aria-valuetext", "x 6, y 6")
    box = tab.app.get_by_role("textbox", name="y", exact=True)
    box.fill("13")
    box.press("Enter")
    tab.reads(l2=13)
    assert tab.centre_of("B")[1] > tab.app.locator(".dp-frame").bounding_box()["y"]


def test_a_tap_adds_a_candidate_and_delete_removes_it(open_tab):
    tab = open_tab("unit_balls")
    tab.page.mouse.click(*tab.pixel_of((-1, 2)))
    tab.reads(nearest_l2="C")
    tab.handle("C").press("Delete")
    expect(tab.handle("C")).to_have_count(0)


def test_a_finger_on_a_handle_drags_and_elsewhere_scrolls(open_tab):
    tab = open_tab("unit_balls", phone=True)
    tab.swipe(tab.centre_of("B"), tab.pixel_of((4, 8)))
    tab.reads(linf=7)
    assert tab.scrolled()[0] == 0
    tab.swipe(tab.pixel_of((-4, -5)), tab.pixel_of((-4, 5)))
    assert tab.scrolled()[0] > 50
    assert tab.query == {"v": "1", "b": "4_8"}


def test_with_the_server_stopped_mid_drag_and_started_again_nothing_is_lost(open_tab):
    server = Server()
    with server:
        tab = open_tab(f"{server.url}/unit_balls?v=1&a=0_0&b=3_3&candidates=0_5~")
        tab.drag("B", (7, 1), release=False)
    tab.page.mouse.move(*tab.pixel_of((-4, 3)), steps=5)
    tab.page.mouse.up()
    expect(tab.toast).to_contain_text("No answer from the server")
    tab.drag("A", (1, -1), release=False)
    tab.page.mouse.up()
    tab.page.wait_for_timeout(6000)  # by now Streamlit would have put up its own dialog
    expect(tab.app.get_by_role("dialog")).to_have_count(0)
    with server:
        tab.reads(l1=9, nearest_linf="B")
        tab.settle()
        expect(tab.toast).to_be_empty()
        assert tab.query == {"v": "1", "a": "1_-1", "b": "-4_3", "candidates": "0_5~"}
        tab.app.wait_for_selector("[data-test-connection-state=CONNECTED]", state="attached")
        tab.button("中文").click()
        expect(tab.app.get_by_text("原理讲解")).to_be_visible()


def test_on_a_slow_link_the_handle_never_jumps_back_and_requests_thin_out(open_tab, slow):
    tab = open_tab(f"{slow}/unit_balls?v=1&b=-8_1")
    requests = []
    tab.page.on("request", lambda request: requests.append(request.url))
    start, places = time.monotonic(), []
    tab.drag("B", (-7, 1), release=False)
    for step in range(60):
        tab.page.mouse.move(*tab.pixel_of((-7 + step * 17 / 59, 1)))
        places.append(tab.centre_of("B")[0])
    # A ceiling that a slower machine only raises: three to a round trip.
    assert 0 < len(requests) <= 3 + 3 * (time.monotonic() - start) / 0.25
    tab.release()
    assert places == sorted(places)
    tab.reads(l2=9)
    assert tab.query["b"] == "10_1"
