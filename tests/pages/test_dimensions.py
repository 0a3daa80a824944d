import math

import pytest

from ui.lessons.dimensions.scene import Dimensions
from ui.stage.course import checks_of, lesson_named


def histogram_width(page):
    outline = page.plane("histogram")["shapes"][-1]["points"]
    return outline[-1][0] - outline[0][0]


def test_four_dimensions_give_the_measured_ratios_and_ever_narrower_histograms(visit):
    pages = [visit("dimensions", d=d) for d in (2, 10, 100, 1000)]
    assert [page.readouts["contrast"] for page in pages] == ["50.61", "3.35", "1.39", "1.11"]
    widths = list(map(histogram_width, pages))
    assert widths == sorted(widths, reverse=True)


def test_the_ends_of_both_ranges_are_drawn(visit):
    page = visit("dimensions", d="1", p="inf")
    assert float(page.readouts["contrast"]) > 100
    assert page.call("slide_d", 987.6, 1).scene.d == 1000
    assert page.edit(mode="noise").call("slide_noise", 9.3, 0).scene.noise == 500
    assert page.call("slide_noise", -0.3, 0).scene.noise == 0


def test_new_points_are_seeded_from_the_link(visit):
    page = visit("dimensions")
    before = page.readouts
    assert page.call("resample").readouts != before
    assert visit("dimensions", **page.query).readouts == page.readouts


def test_noise_hurts_and_selection_does_not_mind(visit):
    page = visit("dimensions", mode="noise")
    assert (page.readouts["none"], page.readouts["selection"]) == ("94.0%", "94.0%")
    page.edit(noise=20)
    assert (page.readouts["none"], page.readouts["selection"]) == ("73.3%", "94.0%")


def test_no_check_draws_new_points():
    for name in checks_of("dimensions"):
        step = lesson_named("dimensions").steps[name]
        assert {step.start(deal).seed for deal in (*range(300), 999_999)} == {Dimensions().seed}


def test_the_square_root_law_holds_for_the_points_on_screen():
    for d, more in ((10, 40), (10, 90), (20, 500), (40, 1000), (50, 800)):
        ratio = Dimensions(d=d).crowd.deviation / Dimensions(d=more).crowd.deviation
        assert ratio == pytest.approx((more / d) ** 0.5, rel=0.05)


def test_the_guess_and_its_idea_end_on_a_ring_in_a_thousand_dimensions(visit):
    for page in (visit("dimensions", step="thousand").respond("50"), visit("dimensions", step="crowding")):
        radii = [math.hypot(*point) for point in page.plane("target")["shapes"][0]["points"]]
        assert (page.readouts["contrast"], min(radii) > 0.88) == ("1.11", True)


def test_the_task_refuses_too_few_and_too_many_dimensions(visit):
    verdicts = [visit("dimensions", step="twice").edit(d=d).verdict for d in (10, 24, 30, 40, 1000)]
    assert verdicts == ["", "", "solved", "", ""]


def test_no_more_features_are_dropped_than_there_are(visit):
    assert visit("dimensions", mode="share", useless=3, dropped=50).readouts == {"share": "100.0%"}
