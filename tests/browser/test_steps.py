import re

import pytest
from playwright.sync_api import expect

from ui.stage.course import LESSONS, guide_of

LARGEST_BESIDE_THE_PROMPT = """() => {
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  const others = [...document.querySelectorAll("dp-stage :not([data-prompt], [data-prompt] *)")].filter(
    (one) => one.checkVisibility() && (one.value || [...one.childNodes].some((n) => n.nodeValue?.trim())),
  );
  return Math.max(...others.map(size)) / size(document.querySelector("[data-prompt] p"));
}"""


def link(tab, name):
    return tab.app.get_by_role("link", name=name, exact=True)


def verdict(tab):
    return tab.app.locator("[data-verdict]")


def answer(tab, typed):
    tab.app.get_by_label("Your answer").fill(typed)
    tab.page.keyboard.press("Enter")


def test_a_newcomer_on_a_phone_goes_from_home_through_the_first_guide(open_tab):
    tab = open_tab("", phone=True)
    link(tab, "Start here").tap()
    answer(tab, "7")
    expect(verdict(tab)).to_contain_text("7 is the taxi's trip")
    for role in ("idea", "idea", "try"):
        tab.page.wait_for_timeout(600)  # or the next tap would be the second of a double tap
        expect(tab.app.locator("[data-takeaway]")).to_be_in_viewport(ratio=1)
        link(tab, "Next").tap()
        tab.settle()
        expect(tab.app.locator("[data-prompt]")).to_have_attribute("data-role", role)
    tab.swipe(tab.centre_of("taxi"), tab.pixel_of((2, 3)))
    expect(verdict(tab)).to_have_text("✓ Solved.")
    tab.reads(route=7)
    link(tab, "Next").tap()
    tab.settle()
    for point in ((1, 4), (-2, 3), (-3, -2), (4, -1)):
        tab.page.touchscreen.tap(*tab.pixel_of(point))
    expect(tab.app.locator("[data-takeaway]")).to_contain_text("diamond")
    tab.follow_menu("Home")
    expect(tab.app.get_by_text("5 of 12 done")).to_be_visible()
    link(tab, "Carry on").tap()
    expect(tab.app.locator(".dp-stop-number")).to_have_text("6 / 12")


@pytest.mark.parametrize(("phone", "locale"), [(True, "en-US"), (True, "zh-CN"), (False, "en-US")])
def test_every_step_of_every_guide_fits_a_phone_and_a_projector(open_tab, server, phone, locale):
    tab, faults = open_tab("", phone=phone, size=(1024, 768), locale=locale), []
    for page in LESSONS:
        tab.page.goto(f"{server.url}/{page}?step=first&present={int(not phone)}")
        for number, step in enumerate(guide_of(page), start=1):
            expect(tab.app.locator(".dp-stop-number")).to_have_text(re.compile(f"^{number} "))
            if not tab.app.locator("[data-takeaway]").count():
                tab.button(re.compile("Show me|看答案")).click()
                expect(tab.app.locator("[data-takeaway]")).to_be_in_viewport(ratio=0.99)
            expect(tab.app.locator("[data-prompt]")).to_be_in_viewport(ratio=1)
            if tab.scrolled()[2] or (
                not phone and (tab.overflow() > 2 or tab.app.evaluate(LARGEST_BESIDE_THE_PROMPT) > 1)
            ):
                faults.append((page, step))
            tab.page.keyboard.press("PageDown")
    assert faults == []


def test_on_a_slow_link_an_impatient_hand_skips_nothing_and_loses_nothing(open_tab, slow):
    tab = open_tab(f"{slow}/unit_balls?v=1&b=7_9")
    link(tab, "Guide").dblclick()
    answer(tab, "5")
    tab.page.reload()
    expect(verdict(tab)).to_contain_text("Good guess")
    link(tab, "Next").dblclick(delay=80)
    tab.settle()
    assert tab.query == {"step": "euclidean"}
    tab.page.go_back()
    expect(verdict(tab)).to_contain_text("Good guess")
    link(tab, "Playground").click()
    tab.reads(l2=10)


def test_a_drag_before_the_guess_is_explained_and_moves_nothing(open_tab):
    tab = open_tab("unit_balls?step=rivals")
    before = tab.centre_of("C")
    tab.drag("C", (1, 1))
    expect(tab.toast).to_contain_text("guess first")
    assert tab.centre_of("C") == before


def test_the_choices_stay_where_they_are_when_the_takeaway_comes(open_tab):
    for phone in (False, True):
        tab = open_tab("digits?step=2", phone=phone)
        choice = tab.app.locator("[data-choice]").first
        top = choice.bounding_box()["y"]
        choice.click()
        expect(tab.app.locator("[data-takeaway]")).to_be_visible()
        assert choice.bounding_box()["y"] == pytest.approx(top, abs=1)


def test_the_python_is_of_the_scene_on_screen_and_downloads(open_tab):
    tab = open_tab("unit_balls")
    tab.drag("B", (7, 2))
    tab.button("This in Python").click()
    code = tab.app.locator("dialog code").inner_text()
    assert "b = [7, 2]" in code
    assert tab.download("Download").decode() == code
    tab.button("Copy").click()
    expect(tab.toast).to_have_text("Copied.")


def test_a_step_is_found_as_it_was_left_until_it_is_reset(open_tab):
    tab = open_tab("unit_balls?step=4")
    tab.page.mouse.click(*tab.pixel_of((1, 4)))
    tab.reads(found=1)
    for way_on in (tab.button("Next"), link(tab, "Skip")):
        way_on.click()
        tab.reads(l1=7)
        tab.button("Back").click()
        tab.reads(found=1)
    tab.button("Reset").click()
    tab.reads(found=0)


def test_a_finger_can_put_b_on_the_straight_way(open_tab):
    tab = open_tab("axioms?step=1", phone=True)
    tab.swipe(tab.centre_of("B"), tab.pixel_of((-0.8, 0.2)))
    expect(verdict(tab)).to_have_text("✓ Solved.")
