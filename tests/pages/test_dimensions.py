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
