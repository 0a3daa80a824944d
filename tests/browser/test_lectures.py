import json
import random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.harness import ROOT
from ui.lectures.lecture import Lecture
from ui.lectures.sources import SHIPPED, lecture_in
from ui.lessons.feature_table.scene import FeatureTable
from ui.stage.course import LESSONS, lesson_named
from ui.stage.links import to_query

RELEASED = (ROOT / "tests/pages/released/lecture_v1.json").read_text("utf-8")
COUNT = len(SHIPPED["distances"].split())


def wait_for_stop(tab, number, count):
    expect(tab.app.locator(".dp-stop-number")).to_have_text(f"{number} / {count}")
    tab.settle()


@pytest.mark.parametrize("part", SHIPPED)
@pytest.mark.parametrize(("size", "locale"), [((1024, 768), "en-US"), ((1366, 768), "zh-CN")])
def test_every_stop_fits_the_projector_and_a_phone_gets_the_same_numbers(open_tab, part, size, locale):
    stops = [(stop.page, stop.step) for stop in lecture_in(part, Lecture()).stops]
    tab = open_tab("lectures", size=size, locale=locale)
    tab.app.locator(f"[data-lecture={part}] .dp-primary").click()
    too_tall = []
    for number, (page, step) in enumerate(stops, start=1):
        wait_for_stop(tab, number, len(stops))
        assert urlsplit(tab.page.url).path == f"/{page}"
        before = tab.overflow()
        if lesson_named(page).steps[step].ask:
            expect(tab.app.locator("[data-takeaway]")).to_have_count(0)
            tab.page.keyboard.press("PageDown")
        expect(tab.app.locator("[data-takeaway]")).to_be_in_viewport(ratio=0.99)
        expect(tab.app.locator("[role=alert]")).to_have_count(0)
        if max(before, tab.overflow()) > 2:
            too_tall.append((page, step))
        if number == 4:
            phone = open_tab(tab.scan_code(), phone=True, locale="fr-FR")
            assert (
                phone.app.locator("[data-prompt]").text_content()
                == tab.app.locator("[data-prompt]").text_content()
            )
            expect(phone.app.locator("[data-takeaway]")).to_have_count(0)
        tab.page.keyboard.press("PageDown")
    assert too_tall == []
    tab.page.keyboard.press("PageUp")
    wait_for_stop(tab, len(stops) - 1, len(stops))


@pytest.mark.parametrize("size", [(1024, 768), (1366, 768)])
def test_every_playground_fits_the_projector(open_tab, server, size):
    tab, too_tall = open_tab("", size=size), []
    for page in LESSONS:
        tab.page.goto(f"{server.url}/{page}?present=1")
        tab.settle()
        too_tall += [page] * (tab.overflow() > 2)
    assert too_tall == []


def test_the_clicker_reveals_then_moves_on_even_after_a_slider_was_used(open_tab):
    tab = open_tab("unit_balls?present=1&lecture=own&stop=1", prepare=with_lecture(RELEASED))
    tab.button("Hide answers").click()
    tab.reads(l2="")
    expect(tab.app.locator("math")).to_have_count(0)
    tab.hold_slider("p", 1)
    tab.release()
    tab.page.keyboard.press("PageDown")
    tab.reads(lp=4)
    tab.page.keyboard.press("PageDown")
    wait_for_stop(tab, 2, 2)
    tab.reads(cd="")


def test_back_reset_and_a_detour_keep_the_place_in_a_lecture(open_tab):
    tab = open_tab("lectures")
    tab.app.get_by_text(f"{COUNT} stops").click()
    tab.button("17 · Unit balls").click()
    wait_for_stop(tab, 17, COUNT)
    tab.page.keyboard.press("PageDown")
    tab.reads(found=20)
    tab.page.keyboard.press("PageDown")
    wait_for_stop(tab, 18, COUNT)
    tab.page.go_back()
    tab.reads(found=20)
    tab.button("Reset").click()
    tab.reads(found=0)
    tab.follow_menu("Cosine similarity")
    expect(tab.app.locator("h1")).to_have_text("Cosine similarity")
    tab.settle()
    tab.page.keyboard.press("PageDown")
    wait_for_stop(tab, 18, COUNT)


def test_a_lecture_is_ticked_written_dragged_into_order_and_sent(open_tab):
    tab = open_tab("lectures", size=(1366, 1200))
    tab.app.get_by_text("Tick steps from").click()
    for title in ("The bird", "A small 7"):
        tab.app.get_by_label(title, exact=True).check()
    tab.button("Add a text stop").click()
    tab.app.get_by_label("Choice A").fill("Yes")
    tab.app.get_by_label("Choice B").fill("No")
    tab.app.get_by_label("Caption").last.fill("Ready?")
    tab.app.get_by_label("Takeaway").fill("Good.")
    tab.settle()
    grips = tab.app.locator(".dp-grip")
    grips.last.drag_to(grips.first, target_position={"x": 10, "y": 2}, steps=5)
    assert captions(tab) == ["Ready?", "", ""]
    tab.button("Send as a link").click()
    other = open_tab(tab.app.locator(".dp-link").input_value())
    other.app.locator("[data-lecture=sent] .dp-primary").click()
    other.app.locator("[data-choice]", has_text="No").click()
    expect(other.app.locator("[data-takeaway]")).to_have_text("Good.")
    other.page.keyboard.press("PageDown")
    expect(other.app.locator("[data-prompt]")).to_contain_text("A bird flies")


def test_an_own_lecture_survives_a_reload_and_opens_elsewhere_from_its_file(open_tab, server):
    caption = "![x](http://x.invalid/a.png) www.x.invalid :smile: $a$ **b** -> c"
    tab = open_tab("unit_balls?v=1&b=7_9")
    tab.button("Share").click()
    tab.app.get_by_label("Caption").fill(caption)
    tab.button("Add to my lecture").click()
    expect(tab.app.get_by_text("Added as stop 1")).to_be_visible()
    tab.settle()
    tab.page.goto(f"{server.url}/lectures")
    expect(tab.app.get_by_label("Caption")).to_have_value(caption)
    saved = tab.download("Save file")

    other = open_tab("lectures")
    expect(other.app.get_by_label("Caption")).to_have_count(0)
    other.upload("lecture.json", saved)
    other.button("Show stop 1").click()
    other.reads(l2=10)
    lead = other.app.locator("[data-prompt]")
    assert lead.inner_text() == caption
    expect(lead.locator("a, img")).to_have_count(0)


def test_a_scene_too_large_for_a_code_says_so_and_offers_the_link(open_tab):
    noise = random.Random(0).randbytes(1800).hex()
    scene = FeatureTable(
        cells=[
            (noise[at : at + 40], noise[at + 40 : at + 80], noise[at + 80 : at + 120])
            for at in range(0, 3600, 120)
        ]
    )
    tab = open_tab(f"feature_table?v=1&cells={to_query(scene)['cells']}")
    tab.button("Share").click()
    expect(tab.app.get_by_text("too large for a QR code")).to_be_visible()
    assert open_tab(tab.app.locator(".dp-link").input_value()).readouts() == tab.readouts()


def with_lecture(text):
    """As the first release left it in the browser."""
    script = f"localStorage['distance-playground-lecture'] ??= {json.dumps(text)}"
    return lambda page: page.add_init_script(script)


def captions(tab):
    tab.settle()
    return tab.app.get_by_label("Caption").evaluate_all("all => all.map(box => box.value)")


def test_a_kept_lecture_opens_and_what_is_typed_is_saved_and_reloaded_at_once(open_tab, slow):
    tab = open_tab(f"{slow}/lectures", prepare=with_lecture(RELEASED))
    assert captions(tab) == ["How far?", "哪个更近？"]
    tab.app.get_by_label("Title").fill("Week 4")
    assert json.loads(tab.download("Save file"))["title"] == "Week 4"
    tab.app.get_by_label("Caption").first.fill("How near?")
    tab.page.reload()
    assert captions(tab) == ["How near?", "哪个更近？"]


def test_keys_typed_while_a_reply_is_on_its_way_are_kept(open_tab, slow):
    tab = open_tab(f"{slow}/lectures", prepare=with_lecture(RELEASED))
    tab.app.get_by_label("Title").select_text()
    tab.page.keyboard.type("Week four", delay=120)
    tab.settle()
    assert json.loads(tab.app.evaluate("localStorage['distance-playground-lecture']"))["title"] == "Week four"


def test_a_stop_cannot_be_hit_under_its_old_number_and_undo_outlasts_a_reload(open_tab, slow):
    tab = open_tab(f"{slow}/lectures", prepare=with_lecture(RELEASED))
    tab.button("Move stop 1 down").click()
    tab.button("Remove stop 1").dispatch_event("click")
    assert captions(tab) == ["哪个更近？", "How far?"]
    tab.page.reload()
    tab.button("Undo").click()
    assert captions(tab) == ["How far?", "哪个更近？"]


def test_the_focus_travels_with_a_moved_stop(open_tab):
    stops = [{"page": "knn", "scene": f"v=1&k={k}", "caption": str(k)} for k in range(1, 7)]
    tab = open_tab("lectures", prepare=with_lecture(json.dumps(json.loads(RELEASED) | {"stops": stops})))
    a, b, c, d, *rest = captions(tab)
    tab.button("Move stop 4 up").focus()
    for order in [a, b, d, c], [a, d, b, c]:
        tab.page.keyboard.press("Enter")
        assert captions(tab) == order + rest


@pytest.mark.parametrize("is_slow", [False, True])
def test_a_double_click_removes_one_stop(open_tab, server, slow, is_slow):
    tab = open_tab(f"{slow if is_slow else server.url}/lectures", prepare=with_lecture(RELEASED))
    tab.button("Remove stop 1").dblclick(delay=60)
    assert captions(tab) == ["哪个更近？"]
    tab.button("Undo").click()
    assert captions(tab) == ["How far?", "哪个更近？"]


def test_undo_keeps_a_stop_that_another_tab_added(open_tab):
    tab = open_tab("lectures", prepare=with_lecture(RELEASED))
    tab.button("Clear").click()
    other = open_tab("knn", beside=tab)
    other.button("Share").click()
    other.app.get_by_label("Caption").fill("Who votes?")
    other.page.keyboard.press("Enter")
    expect(tab.app.get_by_label("Caption")).to_have_value("Who votes?")
    tab.button("Undo").click()
    assert captions(tab) == ["How far?", "哪个更近？", "Who votes?"]
    tab.button("Redo").click()
    assert captions(tab) == ["Who votes?"]


def test_a_bad_file_is_refused_beside_the_drop_zone(open_tab):
    tab = open_tab("lectures", phone=True)
    tab.button("Copy into my lecture").first.click()
    assert len(captions(tab)) == COUNT
    tab.upload("week.json", b"{")
    expect(tab.app.get_by_role("alert").filter(has_text="not valid JSON")).to_be_in_viewport()
