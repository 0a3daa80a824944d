import json
import random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.harness import ROOT
from ui.lectures.lecture import SHIPPED, shipped_stops
from ui.lessons.feature_table.scene import FeatureTable
from ui.stage.links import to_query

RELEASED = (ROOT / "tests/pages/released/lecture_v1.json").read_text("utf-8")
OVERFLOW = "parts => parts.map(p => Math.max(p.scrollHeight - p.clientHeight, p.scrollWidth - p.clientWidth))"


def wait_for_stop(tab, number, count):
    expect(tab.app.locator(".dp-stop-number")).to_have_text(f"{number} / {count}")
    tab.settle()


@pytest.mark.parametrize("part", SHIPPED)
@pytest.mark.parametrize(("size", "locale"), [((1024, 768), "en-US"), ((1366, 768), "zh-CN")])
def test_every_stop_fits_the_projector_and_a_phone_gets_the_same_numbers(open_tab, part, size, locale):
    stops = shipped_stops(part)
    tab = open_tab("lectures", size=size, locale=locale)
    tab.app.locator(f"[data-lecture={part}] .dp-primary").click()
    too_tall = []
    for number, (page, preset) in enumerate(stops, start=1):
        wait_for_stop(tab, number, len(stops))
        assert urlsplit(tab.page.url).path == f"/{page}"
        assert tab.readouts()
        expect(tab.app.locator("[data-testid=stAlert], [role=alert]")).to_have_count(0)
        excess = [
            *tab.scrolled()[1:],
            *tab.app.locator(".dp-picture, .dp-side, .dp-scroll, .dp-formulas, .dp-toolbar").evaluate_all(
                OVERFLOW
            ),
        ]
        if max(excess) > 2:
            too_tall.append((page, preset, excess))
        if number == 4:
            phone = open_tab(tab.scan_code(), phone=True, locale="fr-FR")
            assert phone.readouts() == tab.readouts()
            assert phone.app.locator("h1").inner_text() == tab.app.locator("h1").inner_text()
        tab.page.keyboard.press("PageDown")
    assert too_tall == []
    tab.page.keyboard.press("PageUp")
    wait_for_stop(tab, len(stops) - 1, len(stops))


def test_the_clicker_reveals_then_moves_on_even_after_a_slider_was_used(open_tab):
    tab = open_tab("unit_balls?present=1&lecture=distances&stop=1")
    tab.button("Hide answers").click()
    expect(tab.readout("l2")).to_be_hidden()
    expect(tab.app.locator("math")).to_have_count(0)
    tab.hold_slider("p", 1)
    tab.release()
    tab.page.keyboard.press("PageDown")
    expect(tab.readout("lp")).to_be_visible()
    tab.reads(lp=4)
    tab.page.keyboard.press("PageDown")
    wait_for_stop(tab, 2, len(shipped_stops("distances")))
    expect(tab.readout("l2")).to_be_hidden()


def test_back_reset_and_a_detour_keep_the_place_in_a_lecture(open_tab):
    stops = shipped_stops("distances")
    last = stops.index(("digits", "bits"))
    tab = open_tab("lectures")
    tab.app.get_by_text(f"{len(stops)} stops").click()
    tab.button(f"{last} · Unit balls").click()
    wait_for_stop(tab, last, len(stops))
    tab.page.keyboard.press("PageDown")
    tab.reads(xor="011001")
    tab.settle()
    tab.page.go_back()
    tab.reads(lp=4)
    tab.drag("B", (2, 0))
    tab.button("Reset").click()
    tab.reads(lp=4)
    tab.follow_menu("Cosine similarity")
    expect(tab.app.locator("h1")).to_have_text("Cosine similarity")
    tab.settle()
    tab.page.keyboard.press("PageDown")
    wait_for_stop(tab, last + 1, len(stops))
    tab.reads(xor="011001")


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
    lead = other.app.locator(".dp-lead")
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
    tab = open_tab("lectures")
    tab.button("Copy into my lecture").first.click()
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


def test_a_bad_file_is_refused_beside_the_drop_zone(open_tab):
    tab = open_tab("lectures", phone=True)
    tab.button("Copy into my lecture").first.click()
    assert len(captions(tab)) == len(shipped_stops("distances"))
    tab.app.get_by_test_id("stFileUploaderDropzone").scroll_into_view_if_needed()
    tab.upload("week.json", b"{")
    expect(tab.app.get_by_role("alert").filter(has_text="not valid JSON")).to_be_in_viewport()
