from playwright.sync_api import expect


def test_the_distance_levels_off_as_b_is_dragged_away(open_tab):
    tab = open_tab("kernels")
    tab.reads(kernel=0.0821)
    tab.drag("B", (-7.5, -5.5), release=False)
    tab.reads(distance=1.4142)


def test_dragging_the_cut_parts_the_rings_and_the_bowl_turns_while_held(open_tab):
    tab = open_tab("kernels?v=1&mode=lift")
    tab.drag("cut", (3, 0), plane="examples")
    tab.reads(wrong=0)
    dots = tab.app.locator('[data-plane="bowl"] .dp-dot.dp-orange')
    before = dots.get_attribute("d")
    tab.hold_slider("Look down (°)", 1)
    expect(dots).not_to_have_attribute("d", before)


def test_the_svm_is_refitted_during_a_drag(open_tab):
    tab = open_tab("kernels?v=1&mode=svm&kernel=linear&labelled=-4_0_0~0_0_1~4_0_0~")
    tab.reads(right="2/3")
    tab.drag("P2", (0, 4), release=False)
    tab.reads(right="3/3")
