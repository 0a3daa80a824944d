import pytest

from core.distances.axioms import AXIOMS
from tests.pages.right_answers.axioms import broken_by
from tests.pages.visitor import example
from ui.lessons.axioms.checks import deal_table, find_fault
from ui.stage.distance_picker import PLANAR


def red(page):
    return [axiom for axiom in AXIOMS if page.readouts[axiom] == "✗"]


def with_formula(visit, expression):
    return visit("axioms", **{"measure.metric": "formula", "measure.expression": expression})


@pytest.mark.parametrize(
    ("step", "lamps", "evidence"),
    [
        ("recap", [], "d(A,C) = 5 ≤ 7"),
        ("half", ["triangle"], "d(A,C) = 4 > 2"),
        ("cosine", ["triangle"], "d(A,C) = 1 > 0.586"),
        ("parallel", ["identity"], "d(A,B) = 0, for different points"),
    ],
)
def test_the_steps_show_the_figures_of_the_lesson(step, lamps, evidence):
    page = example("axioms", step)
    assert red(page) == lamps
    assert evidence in page.text


def test_every_planar_distance_has_contours_and_a_search(visit):
    page = visit("axioms")
    for metric in PLANAR:
        page.edit({"measure.metric": metric}).call("search")
        assert page.plane("triangle")["shapes"][0]["pairs"], metric
        assert ("None found" in page.notes) != bool(red(page)), metric


def test_only_a_known_metric_is_called_one(visit):
    assert "is a metric" in visit("axioms").call("search").notes
    notes = with_formula(visit, "norm(x - y)").call("search").notes
    assert "None found in 553,224 tries" in notes and "is a metric" not in notes


def test_the_report_goes_when_the_distance_changes(visit):
    assert "tries" not in visit("axioms").call("search").edit({"measure.metric": "manhattan"}).notes


def test_searching_again_shows_the_next_counterexample(visit):
    page = visit("axioms", **{"measure.metric": "cosine"})
    assert [red(page.call("search")) for _ in range(3)] == [["identity"], ["triangle"], ["identity"]]


def test_a_distant_counterexample_comes_into_view(visit):
    page = with_formula(visit, "max(norm(x - y), norm(x - y) ** 2 / 60)").call("search")
    assert red(page) == ["triangle"]
    assert page.scene.reach > page.scene.least_reach > 3
    assert page.call("zoom", 1).scene.reach == page.scene.least_reach


def test_a_typo_or_a_zero_vector_is_explained_and_the_page_goes_on(visit):
    page = with_formula(visit, "sum(abz(x - y))")
    assert "no function “abz”" in page.notes
    assert page.call("search").notes.count("abz") == 1
    assert "undefined" in page.edit({"measure.metric": "cosine", "points.0": (0, 0)}).notes
    assert set(page.readouts.values()) == {"–"}


@pytest.mark.parametrize("expression", ["0", "1e308 * sign(x[0] - y[0])", "exp(100 * tanh(norm(x - y)))"])
def test_extreme_formulas_light_a_lamp(visit, expression):
    assert "identity" in red(with_formula(visit, expression).call("search"))


def test_rounding_never_makes_the_worked_line_look_false(visit):
    assert r"4.243 \approx 1.414+2.828" in visit("axioms").edit(points=((-1, -1), (0, 0), (2, 2))).formulas
    barely = visit("axioms").edit({"measure.metric": "minkowski", "measure.p": 0.99999})
    assert "7.00005 > 4+3" in barely.formulas


def test_lengths_on_the_x_axis_stand_clear_of_its_numbers_and_of_b(visit):
    page = visit("axioms").edit(points=((-2, 0), (0, 0), (2, 0)))
    labels = [shape for shape in page.plane("triangle")["shapes"] if shape["type"] == "label"]
    assert [label["offset"][1] for label in labels] == [-1.9, -1.9, 1.9]


def test_new_numbers_are_always_another_question(visit):
    page = visit("axioms", step="half")
    for _ in range(20):
        before = page.prompt
        assert page.respond("?").press("New numbers").prompt != before


def test_every_dealt_table_breaks_only_the_condition_that_is_marked():
    for deal in (*range(2000), 999_999):
        scene = deal_table(deal)
        broken = broken_by(lambda a, b, table=scene.given: table[a][b], range(3))
        assert (broken or ["none"]) == [find_fault(scene)["fault"]], deal


@pytest.mark.parametrize(
    ("step", "before", "after"),
    [
        ("non_negativity", {"ruler": "5", "rise": "-3"}, {"ruler": "0", "rise": "0"}),
        ("identity", {"ruler": "4", "gap": "0"}, {"ruler": "0", "gap": "0"}),
        ("symmetry", {"there": "8", "back": "5"}, {"there": "0", "back": "0"}),
        ("triangle", {"direct": "6", "via": "10"}, {"direct": "6", "via": "6"}),
    ],
)
def test_each_condition_has_a_picture_that_survives_b_on_a(visit, step, before, after):
    page = visit("axioms", step=step)
    assert page.readouts == before
    assert page.edit({"points.1": example("axioms", step).scene.points[0]}).readouts == after


def test_the_tasks_refuse_wrong_solutions(visit):
    assert not visit("axioms", step="ruler").edit({"points.1": (0, 0)}).verdict
    assert not visit("axioms", step="ruler").edit(points=((1, 1),) * 3).verdict
    page = visit("axioms", step="four_conditions")
    assert not page.plane("triangle").get("raster")
    assert not page.edit({"points.1": (0, 1)}).verdict
    assert page.edit({"points.1": (0, 0)}).verdict == "solved"


def test_a_picture_of_one_condition_leads_back_to_the_lamps():
    assert len(example("axioms", "symmetry").press("Test all four conditions").find("lamp")) == 4
