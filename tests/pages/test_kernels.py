import numpy as np
import pytest

from tests.pages.visitor import example
from ui.lessons.kernels.scene import WINDOW


def colour_at(raster, x, y):
    cells = np.repeat(raster["runs"][::2], raster["runs"][1::2]).reshape(raster["height"], raster["width"])
    left, right, bottom, top = WINDOW
    row, column = (top - y) / (top - bottom) * raster["height"], (x - left) / (right - left) * raster["width"]
    return raster["colours"][cells[int(row), int(column)]][0]


def test_the_gaussian_distance_stops_at_root_two(visit):
    page = visit("kernels")
    assert (page.readouts["kernel"], page.readouts["dimensions"]) == ("0.0821", "∞")
    assert page.edit({"points.1": (-8, -6)}).readouts["distance"] == "1.4142"


def test_the_polynomial_kernel_and_its_dimensions(visit):
    page = visit("kernels", kernel="polynomial", gamma="1")
    assert (page.readouts["kernel"], page.readouts["dimensions"]) == ("100", "6")
    assert page.edit(r=0).readouts["dimensions"] == "3"
    assert page.edit(r=-1).readouts["dimensions"] == "—"


def test_the_sigmoid_kernel_fails_on_the_points_1_and_2():
    page = example("kernels", "sigmoid")
    assert page.readouts == {"kernel": "0.964", "distance": "—", "least": "-0.0909", "dimensions": "—"}
    assert "Mercer's condition fails" in page.notes
    assert colour_at(page.plane("gram")["raster"], 2, 0) == "red"
    assert "other points give one" in page.edit({"points.1": (0, 2)}).notes


def test_coincident_points_do_not_break_mercer(visit):
    page = visit("kernels", kernel="polynomial", gamma="5", degree="5", points="4.1_5.3~4.1_5.3~")
    assert (page.readouts["distance"], page.readouts["least"]) == ("0", "0")


def test_lowering_the_plane_parts_the_rings():
    page = example("kernels", "part")
    assert page.readouts["wrong"] == "15"
    assert page.call("cut", 3, 0).readouts["wrong"] == "0"
    assert "parts the classes" in page.notes
    assert page.call("relabel", 0).readouts["wrong"] == "1"


@pytest.mark.parametrize(("kernel", "parts"), [("gaussian", True), ("polynomial", True), ("linear", False)])
def test_which_kernels_part_the_rings(visit, kernel, parts):
    assert (visit("kernels", mode="svm", kernel=kernel).readouts["right"] == "24/24") == parts


@pytest.mark.parametrize(("pattern", "right"), [("rings", "15/24"), ("xor", "12/24")])
def test_a_linear_machine_that_gives_up_paints_one_colour(visit, pattern, right):
    page = visit("kernels", mode="svm", kernel="linear").call("load", pattern)
    assert len(page.plane("examples")["raster"]["runs"]) == 2
    assert page.readouts["right"] == right
    assert "same class" in page.notes


def test_the_boundary_of_two_points_is_their_bisector(visit):
    raster = visit("kernels", mode="svm", kernel="linear", labelled="0_0_0~4_4_1~").plane("examples")[
        "raster"
    ]
    places = [(5, -1.2), (5, -0.8), (-1.2, 5), (-0.8, 5)]
    assert [colour_at(raster, *place) for place in places] == ["blue", "orange", "blue", "orange"]


def test_one_class_or_none_is_explained_and_can_be_mended(visit):
    page = visit("kernels", mode="svm", labelled="1_1_0~")
    assert "both classes" in page.notes
    assert "both classes" in page.call("remove_labelled", 0).notes
    page.call("add_labelled", 0, 0).edit(brush=1).call("add_labelled", 3, 0)
    assert (page.readouts["right"], page.notes) == ("2/2", "")


@pytest.mark.filterwarnings("ignore:Solver terminated early")
def test_a_solver_that_runs_out_of_steps_says_so(visit):
    points = np.random.RandomState(0).uniform(-6, 6, (48, 2)).round(1).tolist()
    page = visit("kernels", mode="svm", kernel="polynomial", gamma="5", degree="5", penalty="100")
    assert "did not settle" in page.edit(labelled=[(x, y, i % 2) for i, (x, y) in enumerate(points)]).notes


@pytest.mark.parametrize("tap", [("add_labelled", 6, 5), ("relabel", 0), ("remove_labelled", 0)])
@pytest.mark.parametrize(("step", "goal"), [("svm", {"kernel": "gaussian"}), ("part", {"height": 9})])
def test_a_stray_tap_is_refused_and_the_task_can_still_be_solved(visit, step, goal, tap):
    page = visit("kernels", step=step).call(*tap)
    assert page.screen["message"]
    assert page.edit(goal).verdict == "solved"


@pytest.mark.parametrize(
    ("b", "verdict"), [((0, 0), ""), ((2, 1), ""), ((-1, -2), ""), ((4, -2), "solved"), ((-2, 1), "solved")]
)
def test_only_a_perpendicular_point_makes_the_lifted_inner_product_zero(visit, b, verdict):
    assert visit("kernels", step="zero").edit({"points.1": b}).verdict == verdict


def test_the_shortcut_writes_out_the_three_features_and_agrees_with_them(visit):
    page = visit("kernels", step="shortcut")
    assert "φ(A) 1 2√2 4 φ(B) 9 3√2 1 Product 9 12 4" in page.text
    assert "9 + (-24) + 16 = 1" in page.edit({"points.1": (3, -2)}).marked("data-takeaway")[0]


def test_the_bell_is_gaussian_whichever_kernel_was_chosen(visit):
    assert visit("kernels", mode="bell", kernel="linear").readouts == {"gap": "5", "kernel": "0.0821"}


def test_the_sigmoid_gives_the_gram_ideas_points_a_negative_squared_length(visit):
    page = visit("kernels", step="gram")
    assert f"{np.tanh(1) + np.tanh(13) - 2 * np.tanh(3):.4f}" in page.marked("data-takeaway")[0]
