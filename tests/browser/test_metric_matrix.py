import pytest
from playwright.sync_api import expect


def test_dragging_the_ellipse_changes_the_angle_and_the_handle_stays_in_the_hand(open_tab):
    tab = open_tab("metric_matrix?v=1&matrix=1_0~0_1~")
    tab.reads(angle=63.43)
    tab.drag("E1", (0, -2), release=False)
    expect(tab.readout("angle")).not_to_have_text("63.43")
    tab.release()
    tab.reads(angle=45, length_v=1.4142)
    assert tab.query["matrix"] == "1_0~0_0.25~"
    assert tab.centre_of("E1") == pytest.approx(tab.pixel_of((0, -2)), abs=2)


def test_turning_everything_changes_l1_and_not_l2(open_tab):
    tab = open_tab("metric_matrix?v=1&mode=rotate&p=3_0")
    tab.drag("turn", (3, 3))
    tab.reads(manhattan_p=4.2426, euclidean_p=3)


@pytest.mark.parametrize("box", [".dp-matrix input", ".dp-coordinates input"])
@pytest.mark.parametrize("event", ["another view", "undo"])
def test_half_a_number_is_not_sent_when_its_box_is_taken_away(open_tab, box, event):
    tab = open_tab("metric_matrix")
    tab.drag("u", (2, 2))
    tab.app.locator(box).first.select_text()
    tab.page.keyboard.type("-")
    if event == "undo":
        tab.button("Undo").dispatch_event("click")
    else:
        tab.app.evaluate("document.querySelector('dp-stage').edit({ mode: 'cloud' })")
        tab.app.dispatch_event("body", "pointerup")
    tab.settle()
    assert tab.toast.text_content() == ""
