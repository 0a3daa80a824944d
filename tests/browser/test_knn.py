from playwright.sync_api import expect

FEW = "knn?data=blank&k=1&q=0_0&changes=0_-1_0_0~1_2_0_1~"


def picture(tab):
    return tab.app.locator('[data-plane="map"] canvas').evaluate("canvas => canvas.toDataURL()")


def test_the_guess_and_the_regions_follow_during_a_drag(open_tab):
    tab = open_tab(FEW)
    tab.reads(guess="A")
    tab.drag("Q", (1, 1), plane="map", release=False)
    tab.reads(guess="B")
    tab.release()
    before = picture(tab)
    tab.drag("P1", (0.6, 1), plane="map", release=False)
    tab.reads(guess="A")
    assert picture(tab) != before
    tab.release()
    assert "0_-1_0_0" not in tab.query["changes"]


def test_the_regions_redraw_while_k_is_held(open_tab):
    tab = open_tab("knn")
    before = picture(tab)
    tab.hold_slider("k", 0)
    tab.reads(training="100.0")
    assert picture(tab) != before


def test_a_tap_adds_a_point_and_the_eraser_removes_it(open_tab):
    tab = open_tab(FEW)
    tab.app.get_by_role("radio", name="▲ C").check()
    tab.page.mouse.click(*tab.pixel_of((0, -0.6), "map"))
    tab.reads(guess="C")
    tab.app.get_by_role("radio", name="Erase").check()
    tab.page.mouse.click(*tab.centre_of("P3"))
    tab.reads(guess="A")
    expect(tab.handle("P3")).to_have_count(0)


def test_a_rough_map_is_asked_for_again_once_the_hand_rests(open_tab):
    tab = open_tab("knn")
    tab.page.route(
        "**/api/reply",
        lambda route: route.continue_(
            post_data=(sent := route.request.post_data_json) | {"rough": bool(sent["changes"])}
        ),
    )
    canvas = tab.app.locator("dp-plane canvas").first
    tab.app.evaluate("""() => {
      const canvas = document.querySelector("dp-plane canvas");
      window.heights = [];
      new MutationObserver(() => heights.push(canvas.height)).observe(canvas, { attributes: true });
    }""")
    tab.drag("P5", (1.234, 0.567))
    expect(canvas).to_have_attribute("height", "160")
    assert 24 in tab.app.evaluate("heights")
