import pytest

from tests.pages.visitor import example


def test_opens_on_a_right_angle_that_does_not_look_like_one(visit):
    page = visit("metric_matrix")
    assert page.readouts == {"angle": "90", "distance": "2.6458", "length_u": "2", "length_v": "1.7321"}
    assert "perpendicular. On paper the angle is 63.43°" in page.notes


def test_stretching_one_axis_keeps_the_other(visit):
    page = visit("metric_matrix", matrix="1_0~0_1~").call("stretch", 1, 0, 2)
    assert page.scene.matrix == ((1, 0), (0, 0.25))
    assert page.call("stretch", 0, 0, 0).scene.matrix == ((100, 0), (0, 0.25))


def test_matrices_that_are_not_positive_definite_fail_in_view():
    page = example("metric_matrix", "broken")
    assert set(page.readouts.values()) == {"—"}
    assert "gets -1" in page.notes
    assert "Av= -2" in page.formulas
    assert "at distance 0" in page.edit(matrix=((1, 1), (1, 1))).notes
    assert "symmetric" in page.edit(matrix=((1, 0), (1, 1))).notes


def test_a_zero_arrow_has_a_length_but_no_angle(visit):
    page = visit("metric_matrix", tip_u="0_0")
    assert (page.readouts["angle"], page.readouts["length_u"]) == ("—", "0")
    assert "undefined" in page.notes


def test_the_worked_covariance():
    page = example("metric_matrix", "by_hand")
    assert r"S=\begin{pmatrix}2&1\\1&2\end{pmatrix}" in page.formulas
    assert (page.readouts["mahalanobis_p"], page.readouts["mahalanobis_q"]) == ("0.8165", "1.4142")


def test_l2_misses_the_outlier():
    assert "9 lie further out than Q by L2, and 0 by Mahalanobis" in example("metric_matrix", "odd").notes


def test_a_flat_cloud_is_measured_along_its_line(visit):
    page = visit("metric_matrix", mode="cloud", points="1_0.3~2_0.6~3_0.9~", p="1_0.3", q="3_0.9")
    assert (page.readouts["mahalanobis_p"], page.readouts["mahalanobis_q"]) == ("1", "1")
    assert "d_A(P,Q)= 2" in page.formulas
    assert "along that line only" in page.notes


@pytest.mark.parametrize("mode", ["cloud", "rotate"])
def test_coincident_points_give_no_mahalanobis_distance(visit, mode):
    page = visit("metric_matrix", mode=mode, points="1_1~1_1~")
    assert page.readouts["mahalanobis_p"] == "—"
    assert "coincide" in page.notes


def test_rotating_changes_only_l1():
    page = example("metric_matrix", "rotate")
    before = page.readouts
    assert "By L1: P" in page.notes
    assert page.call("turn", 1, 1).readouts == before | {"manhattan_p": "4.2426", "manhattan_q": "2.8284"}
    assert "By L1: Q" in page.notes
    assert page.edit(angle=90).call("place", "p", 0, 2).scene.p == (2, 0)


def test_a_stray_tap_on_an_arrow_leaves_the_right_angle_within_reach(visit):
    page = visit("metric_matrix", step="perpendicular").edit(tip_v=(0, 2))
    assert (page.readouts, page.verdict) == ({"angle": "45"}, "")
    assert page.call("stretch", 0, 2.2, 0.9).verdict == "solved"


@pytest.mark.parametrize("matrix", [((1, 0), (0, 4)), ((1, -1), (-1, 1)), ((0, 0), (0, 0))])
def test_a_wrong_or_broken_matrix_makes_no_right_angle(visit, matrix):
    assert visit("metric_matrix", step="perpendicular").edit(matrix=matrix).verdict == ""


def test_a_stray_tap_adds_no_point_to_the_cloud_that_q_must_leave(visit):
    page = visit("metric_matrix", step="outlier").call("add", -3, 3)
    assert len(page.plane("cloud")["clouds"][0]["points"]) == 18
    assert page.edit(q=(-3, 3)).press("Check").verdict == "adjust"
    assert page.edit(q=(-1, 1)).verdict == "solved"


def test_the_cross_term_follows_its_slider_until_the_ellipse_breaks(visit):
    page = visit("metric_matrix", step="cross")
    assert "The sum is 7" in page.marked("data-takeaway")[0]
    assert page.choose("cross", 0.5).scene.matrix == ((1, 0.5), (0.5, 1))
    assert "The sum is 19" in page.marked("data-takeaway")[0]
    assert "broken open" in page.choose("cross", -1.5).notes


def test_covariance_adds_signed_rectangles(visit):
    page = visit("metric_matrix", step="covariance")
    assert page.readouts == {"covariance": "3.5"}
    assert "add up to 15 and the red ones to -1" in page.marked("data-takeaway")[0]
    assert page.edit(points=((1, -1), (-1, 1))).readouts == {"covariance": "-2"}


def test_dividing_by_variances_is_worked_only_while_the_covariance_is_zero(visit):
    page = visit("metric_matrix", step="upright")
    assert "variances 4 and 1, are 2.25 and 4" in page.marked("data-takeaway")[0]
    assert page.readouts == {"mahalanobis_p": "2.5"}
    assert "variances 4 and 1" in page.call("add", 3, 3).marked("data-takeaway")[0]


def test_a_tilted_cloud_is_worked_along_its_own_axes_in_round_numbers(visit):
    page = visit("metric_matrix", step="mahalanobis")
    assert "P is 3 along the cloud and 2 across" in page.marked("data-takeaway")[0]
    assert "variances 4 and 1, are 2.25 and 4" in page.marked("data-takeaway")[0]
    assert page.readouts == {"mahalanobis_p": "2.5"}
