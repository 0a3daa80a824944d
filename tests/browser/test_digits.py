import numpy as np
from playwright.sync_api import expect

from ui.lessons.digits.scene import BLANK, held_out
from ui.stage.widgets.grid import unpack

EMPTY = f"digits?v=1&a={BLANK}&b={BLANK}"


def test_a_drawn_seven_finds_mnist_sevens_during_the_stroke_and_reopens(open_tab):
    tab = open_tab("digits")
    tab.button("Clear").first.click()
    tab.reads(vote="–")
    tab.stroke("a", [(2, 1), (16, 1), (8, 19)], release=False)
    tab.reads(vote=7, neighbour1=7, neighbour2=7, neighbour3=7)
    tab.release()
    assert open_tab(tab.page.url).readouts() == tab.readouts()


def test_the_first_tap_counts_and_a_fast_stroke_leaves_no_gap(open_tab):
    tab = open_tab(f"{EMPTY}&pen=thin")
    tab.stroke("a", [(5, 5)])
    tab.reads(hamming=1)
    tab.stroke("b", [(0, 10), (19, 10)], steps=1)
    tab.reads(hamming=21)


def test_erase_shift_and_undo(open_tab):
    tab = open_tab(f"{EMPTY}&pen=thin")
    tab.stroke("a", [(10, 10), (19, 10)])
    tab.unfold_options()
    for _ in range(3):
        tab.button("Shift a right").click()
    tab.reads(hamming=7)
    tab.app.get_by_role("radio", name="Eraser").check()
    tab.stroke("a", [(0, 10), (19, 10)])
    tab.reads(hamming=0)
    tab.button("Undo").first.click()
    tab.reads(hamming=7)


def test_the_keyboard_draws(open_tab):
    tab = open_tab(EMPTY)
    grid = tab.app.locator('[data-grid="a"]')
    for key in ("Space", "Shift+ArrowDown", "Shift+ArrowRight"):
        grid.press(key)
    tab.reads(hamming=3)
    expect(tab.app.locator(".dp-spoken").first).to_have_text("Row 2, column 2: 1")


def test_a_finger_draws_without_scrolling(open_tab):
    tab = open_tab(f"{EMPTY}&pen=thin", phone=True)
    tab.swipe(tab.cell_pixel("a", (4, 18)), tab.cell_pixel("a", (4, 3)))
    tab.reads(hamming=16)
    assert tab.scrolled()[0] == 0


def test_the_small_digits_read_10_10_14(open_tab):
    tab = open_tab("digits?v=1&mode=small")
    tab.reads(cd=10, ce=10, de=14)
    tab.stroke("d", [(2, 0)], side=5)
    tab.reads(cd=9)


def test_a_stroke_and_undo_both_allow_for_a_shift_on_its_way(open_tab, slow):
    tab = open_tab(f"{slow}/{EMPTY}&pen=thin")
    tab.stroke("a", [(10, 10), (19, 10)])
    tab.unfold_options()
    shift = tab.button("Shift a right")
    shift.click()
    tab.stroke("a", [(0, 0)])
    tab.reads(hamming=10)
    shift.click()
    tab.button("Undo").click()
    tab.settle()
    tab.reads(hamming=10)
    drawing = tab.query["a"]
    tab.choose_example("The shifted 1")
    tab.page.go_back()
    tab.settle()
    assert tab.query["a"] == drawing


def test_the_arrow_keys_walk_the_closed_list_of_samples(open_tab):
    tab = open_tab("digits")
    samples = tab.app.locator(".dp-area-a select")
    for digit in range(3):
        samples.press("ArrowDown")
        tab.settle()
        assert tab.query["a"] == held_out(digit, digit + 1)
    samples.blur()
    expect(samples).to_have_value("MNIST")


def test_a_bad_photo_is_refused_beside_the_drop_zone(open_tab):
    tab = open_tab("digits", phone=True)
    tab.upload("notes.png", b"no picture")
    expect(tab.app.get_by_role("alert").filter(has_text="notes.png")).to_be_in_viewport()
    expect(tab.app.get_by_text("notes.png")).to_have_count(1)


def test_a_phone_shows_the_grid_with_its_numbers_and_a_drawing_can_be_taught(open_tab):
    tab = open_tab("digits", phone=True)
    for part in (tab.readout("hamming"), tab.readout("vote"), tab.app.locator('[data-grid="a"]')):
        expect(part).to_be_in_viewport(ratio=1)
    tab.app.get_by_label("Misread?").select_option(label="That was a 3")
    tab.reads(vote=3)
    tab.button("Forget my examples").click()
    tab.reads(vote=7)


def test_a_finger_draws_while_a_palm_rests_on_the_grid(open_tab):
    tab = open_tab(f"digits?v=1&pen=thin&a={BLANK}", phone=True)
    touches = tab.page.context.new_cdp_session(tab.page)

    def touch(kind, *cells):
        places = (tab.cell_pixel("a", cell) for cell in cells)
        points = [{"x": x, "y": y, "id": id} for id, (x, y) in enumerate(places)]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", (17, 17))
    touch("touchStart", (17, 17), (5, 2))
    for row in range(3, 12):
        touch("touchMove", (17.1, 17), (5, row))
    touch("touchEnd")
    tab.settle()
    assert np.argwhere(unpack(tab.query["a"], 20)).tolist() == [[row, 5] for row in range(2, 12)]
    tab.page.touchscreen.tap(*tab.cell_pixel("a", (0, 0)))
    tab.settle()
    assert unpack(tab.query["a"], 20)[0, 0]


def test_the_trial_shows_progress_while_the_grid_goes_on_working(open_tab):
    tab = open_tab("digits?v=1&trial.rung=elastic")
    tab.app.get_by_text("Test it on digits").click()
    tab.button("Run the test").click()
    expect(tab.app.locator("[data-section=trial] progress")).to_be_visible()
    tab.button("Clear").first.click()
    tab.reads(vote="–")
    tab.app.get_by_label("Test digits", exact=True).select_option(label="200")
    tab.button("Run the test").click()
    expect(tab.app.get_by_text("of 200 read right")).to_be_visible(timeout=60_000)
