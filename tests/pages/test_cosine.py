import pytest

from tests.pages.visitor import example


def test_the_handouts_four_arrows():
    page = example("cosine", "handout")
    assert [page.readouts[f"cosine_1{other}"] for other in "234"] == ["1", "0", "-1"]
    assert (page.readouts["l2_12"], page.readouts["l2_13"]) == ("5", "7.0711")
    shown = page.edit(pair=2).readouts
    assert (shown["angle"], shown["distance"], shown["dot"], shown["lengths"]) == ("180°", "2", "-25", "5, 5")


def test_the_handouts_three_words(visit):
    page = visit("cosine", mode="typed")
    assert [page.readouts[f"cosine_{pair}"] for pair in (12, 13, 23)] == ["0.9969", "-0.0133", "0.0168"]
    assert "not trained" in page.text


def test_normalising_makes_cosine_the_dot_product(visit):
    page = visit("cosine", arrows="3_4~4_3~", normalise="1")
    assert (page.readouts["dot"], page.readouts["cosine"], page.readouts["lengths"]) == (
        "0.96",
        "0.96",
        "1, 1",
    )
    assert r"2-2\cdot0.96= 0.08" in page.formulas
    assert page.call("turn", 1, 0, -1).scene.arrows == ((3, 4), (0, -5))


@pytest.mark.parametrize("normalise", ["0", "1"])
def test_a_zero_vector_is_explained_and_the_page_goes_on(visit, normalise):
    page = visit("cosine", arrows="0_0~5_12~", normalise=normalise)
    assert (page.readouts["cosine"], page.readouts["dot"]) == ("—", "0")
    assert "undefined" in page.notes
    assert page.call("turn", 0, 5, 12).readouts["cosine"] == "1"


def test_a_vector_is_at_no_angle_to_itself(visit):
    shown = visit("cosine", arrows="2_3~2_3~").readouts
    assert (shown["distance"], shown["angle"]) == ("0", "0°")


def test_typed_vectors_of_any_length_and_their_faults(visit):
    page = visit("cosine", mode="typed", pair="2").edit(typed=["1 " * 400, "1 0 0 0 " * 100, ""])
    assert (page.readouts["cosine"], page.readouts["angle"]) == ("0.5", "60°")
    assert "v2: The lengths differ: 400 and 2" in page.edit({"typed.1": "1, 2"}).notes
    assert "v1: 'x' is not" in page.edit({"typed.0": "1, x"}).notes
    assert page.readouts["cosine"] == "—"


def test_removing_an_arrow_leaves_a_pair_to_compare():
    page = example("cosine", "unit").edit(pair=2).call("remove", 0)
    assert page.readouts["l2"] == "6.3246"


def test_the_cosine_distance_draws_all_three_words(visit):
    page = visit("cosine", step="cosine_distance")
    assert {"apple", "banana", "boat"} <= {shape.get("text") for shape in page.plane("flat")["shapes"]}
    assert page.readouts == {"cosine": "-0.0133", "distance": "1.0133"}


@pytest.mark.parametrize(("deal", "answer"), [(0, "7.07"), (1, "0"), (2, "5"), (3, "1"), (5, "2")])
def test_the_handouts_calculations_come_back_as_a_check(visit, deal, answer):
    assert visit("cosine", step="apart", deal=deal).respond(answer).verdict == "right"


@pytest.mark.parametrize(
    ("step", "arrow", "wrong", "right"),
    [
        ("alike", "arrows.1", [(3, 4), (-3, -4), (0, 0), (7, 8)], (6, 8)),
        ("disagree", "arrows.2", [(3, 1), (6, 2), (0, 0), (7, 5), (-5, -5)], (3, -1)),
    ],
)
def test_a_task_takes_no_wrong_solution_and_survives_a_stray_tap(visit, step, arrow, wrong, right):
    page = visit("cosine", step=step).call("add", -6, 6)
    assert [page.edit({arrow: tip}).verdict for tip in wrong] == [""] * len(wrong)
    assert page.edit({arrow: right}).verdict == "solved"
