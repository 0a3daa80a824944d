import io
import random
import re
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from scripts.harness import Server
from ui.lecture import SHIPPED, shipped_stops
from ui.lessons.feature_table import FeatureTable
from ui.links import to_query

OVERFLOW = "parts => parts.map(p => Math.max(p.scrollHeight - p.clientHeight, p.scrollWidth - p.clientWidth))"


def scan_code(tab):
    """The link in the QR code, read from the pixels on the screen."""
    tab.app.locator(".st-key-share button").click()
    code = tab.app.locator(".dp-qr")
    expect(code).to_be_in_viewport(ratio=1)
    tab.settle()
    link = zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text
    tab.page.keyboard.press("Escape")
    expect(code).to_have_count(0)
    return link


def wait_for_stop(tab, number, count):
    expect(tab.app.locator(".st-key-stop_number")).to_have_text(f"{number} / {count}")
    tab.settle()


@pytest.mark.parametrize("part", SHIPPED)
@pytest.mark.parametrize(("size", "locale"), [((1024, 768), "en-US"), ((1366, 768), "zh-CN")])
def test_every_stop_fits_the_projector_and_a_phone_gets_the_same_numbers(open_tab, part, size, locale):
    stops = shipped_stops(part)
    tab = open_tab("lectures", size=size, locale=locale)
    tab.app.locator(f".st-key-start_{part} a").click()
    too_tall = []
    for number, (page, preset) in enumerate(stops, start=1):
        wait_for_stop(tab, number, len(stops))
        assert urlsplit(tab.page.url).path == f"/{page}"
        assert tab.readouts()
        expect(tab.app.locator("[data-testid=stAlert], .katex-error")).to_have_count(0)
        excess = [
            *tab.scrolled()[1:],
            *tab.app.locator(".dp-picture, .dp-side, .dp-scroll").evaluate_all(OVERFLOW),
        ]
        if max(excess) > 2:
            too_tall.append((page, preset, excess))
        if number == 4:
            phone = open_tab(scan_code(tab), phone=True, locale="fr-FR")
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
    expect(tab.app.locator(".katex")).to_have_count(0)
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
    tab.app.get_by_role("link", name=f"{last} · Unit balls").click()
    wait_for_stop(tab, last, len(stops))
    tab.page.keyboard.press("PageDown")
    tab.reads(xor="011001")
    tab.settle()
    tab.page.go_back()
    tab.reads(lp=4)
    tab.drag("B", (2, 0))
    tab.button("Reset").click()
    tab.reads(lp=4)
    tab.button("Lessons").click()
    tab.app.get_by_role("link", name="Cosine similarity").click()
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
    with tab.page.expect_download() as download:
        tab.button("Save file").click()

    other = open_tab("lectures")
    expect(other.app.get_by_label("Caption")).to_have_count(0)
    other.app.locator("input[type=file]").set_input_files(download.value.path())
    other.app.get_by_role("link", name="Show stop 1").click()
    other.reads(l2=10)
    lead = other.app.locator(".st-key-lead")
    assert lead.inner_text().replace("\u2060", "") == caption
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
    assert open_tab(tab.app.locator(".st-key-share_link code").inner_text()).readouts() == tab.readouts()


def test_the_link_keeps_a_base_path(open_tab):
    with Server(base="course/ml") as server:
        tab = open_tab(f"{server.url}/unit_balls")
        tab.drag("B", (7, 1))
        link = scan_code(tab)
        assert link == f"{server.url}/unit_balls?v=1&b=7_1&lang=en"
        open_tab(link, phone=True).reads(l2=6)


def test_the_link_leaves_community_clouds_frame(open_tab):
    def outer_page(route):
        """Stands in for the host, which frames the app under /~/+/ at the same origin."""
        parts = urlsplit(route.request.url)
        style = "position:fixed;inset:0;width:100%;height:100%;border:0"
        frame = f'<iframe src="/~/+{parts.path}?{parts.query}" style="{style}">'
        route.fulfill(content_type="text/html", body=f"{frame}</iframe>")

    with Server(base="~/+") as server:
        origin = f"http://127.0.0.1:{server.port}"
        framed = {"frame": "iframe", "route": (re.compile(r":\d+/unit_balls"), outer_page)}
        tab = open_tab(f"{origin}/unit_balls", **framed)
        tab.drag("B", (7, 1))
        link = scan_code(tab)
        assert link == f"{origin}/unit_balls?v=1&b=7_1&lang=en"
        open_tab(link, phone=True, **framed).reads(l2=6)
