"""How a step behaves, on a few of them. test_every_lesson.py has what all of them owe."""

import pytest

from ui.stage.course import lesson_named
from ui.stage.links import to_query
from ui.stage.scene import Scene
from ui.stage.step import Number


def test_the_first_step_is_a_bird_and_nothing_else(visit):
    page = visit("unit_balls", step="1")
    assert page.marked("data-prompt") == [
        "A bird flies straight from A (1, 1) to B (4, 5). How many blocks is that?"
    ]
    assert page.readouts == {"l2": ""}
    assert [handle["name"] for handle in page.plane("streets")["handles"]] == ["A", "B"]


@pytest.mark.parametrize(
    ("typed", "verdict", "reply"),
    [
        ("7", "guessed", "Here is what happens. 7 is the taxi's trip"),
        ("25", "guessed", "Take its root"),
        ("five", "not_number", "one number"),
        ("５", "right", "Good guess"),
    ],
)
def test_a_guess_gets_the_reply_to_its_mistake_and_is_never_wrong(visit, typed, verdict, reply):
    page = visit("unit_balls", step="first").respond(typed)
    assert (page.step_role, page.verdict, bool(page.marked("data-takeaway"))) == (
        "guess",
        verdict,
        verdict != "not_number",
    )
    assert reply in page.marked("data-verdict")[0]


def test_a_number_that_is_not_dealt_may_be_tried_again(visit):
    page = visit("unit_balls", step="star")
    assert [page.respond(typed).verdict for typed in "234"] == ["wrong", "wrong", "right"]


@pytest.mark.parametrize(
    ("truth", "typed", "verdict"),
    [
        *(("80.0%", typed, "right") for typed in ("80", "80%", "0.8")),
        *(("80.0%", typed, "wrong") for typed in ("80.5", "80.5%", "79")),
        ("39.9%", "40", "right"),
        *(("-0.6623", f"{dash}0.66", "right") for dash in "-−—‐–－"),
        ("4.4979", "4.49", "rounded"),
        ("5", "5.01", "wrong"),
    ],
)
def test_a_typed_number_is_judged_by_its_digits(truth, typed, verdict):
    assert Number("truth").judge(Scene(answer=typed), {"truth": truth}).name == verdict


def test_an_ideas_example_follows_the_picture_and_any_other_says_that_it_does_not(visit):
    page = visit("unit_balls", step="euclidean").edit(b=(7, 2))
    assert "add up to 37" in page.marked("data-takeaway")[0]
    assert not page.marked("data-outdated")
    page = visit("unit_balls", step="rivals").respond("C")
    assert not page.marked("data-outdated")
    assert page.edit(b=(1, 1)).marked("data-outdated")


def test_what_a_task_gives_cannot_be_changed_until_it_is_settled(visit):
    page = visit("unit_balls", step="route").edit(b=(2, 2))
    assert ("given" in page.notes, page.readouts["l1"]) == (True, "7")
    assert page.respond("?").edit(b=(2, 2)).readouts["l1"] == "2"


def test_a_point_that_is_placed_but_not_checked_is_not_shared(visit):
    solution = lesson_named("pca").steps["aim"].solved()
    page = visit("pca", **to_query(solution.but(step="aim")))
    assert page.shared.screen["stage"] == visit("pca", step="aim").screen["stage"] != page.screen["stage"]


def test_a_bound_is_named_without_a_needless_decimal(visit):
    assert visit("unit_balls").edit(p={"typed": "0"}).notes.startswith("0 is too small")


def test_a_wrong_choice_reveals_and_cannot_be_taken_back_by_a_second_tap(visit):
    page = visit("unit_balls", step="rivals")
    assert page.marked("data-choice") == ["B", "C"]
    assert not [shape for shape in page.plane("balls")["shapes"] if shape.get("around")]
    assert "nearer for the bird" in page.respond("B").respond("C").marked("data-verdict")[0]
    assert (page.readouts["l1_c"], page.scene.answer) == ("5", "B")


def test_the_picture_holds_still_until_the_guess_is_made(visit):
    page = visit("unit_balls", v="1", step="1", b="7_9").edit(b=(2, 2))
    assert "guess first" in page.notes
    assert page.respond("5").readouts == {"l2": "5"}
    assert (page.edit(b=(4, 1)).readouts, page.verdict) == ({"l2": "3"}, "right")


def test_a_guess_about_a_change_is_made_before_it_and_answered_by_it(visit):
    page = visit("cosine", step="longer")
    assert page.readouts == {"cosine": "0.7234", "l2": "4.2426"}
    assert page.respond("more").readouts == {"cosine": "0.7234", "l2": "7"}


def test_an_answer_meant_for_the_step_before_is_not_taken(visit):
    page = visit("unit_balls", step="2").call("respond", "1", "7")
    assert not page.verdict


def test_a_point_is_judged_only_when_it_is_checked(visit):
    page = visit("metric_matrix", step="outlier").edit(q=(0.1, 0.1))
    assert (page.verdict, page.readouts["mahalanobis_q"]) == ("", "")
    assert page.press("Check").verdict == "adjust"
    assert page.edit(q=(-1, 1)).verdict == "solved"
    assert page.readouts["mahalanobis_q"] in page.marked("data-takeaway")[0]


def test_a_task_is_shared_as_it_stands_until_it_is_solved(visit):
    page = visit("unit_balls", step="twice").edit(a=(0, 0))
    assert page.shared.scene.a == (0, 0)
    assert page.edit(b=(2, 2)).verdict == "solved"
    assert (page.shared.scene.b, page.shared.verdict) == ((4, 5), "")


def test_new_numbers_travel_with_the_link(visit):
    page = visit("unit_balls", step="1").respond("5").press("New numbers")
    assert page.marked("data-prompt") != visit("unit_balls", step="1").marked("data-prompt")
    assert page.shared.marked("data-prompt") == page.marked("data-prompt")


def test_hidden_answers_stay_hidden_at_the_other_end_of_share(visit):
    assert visit("unit_balls", b="7_9", hide="1").shared.readouts["l2"] == ""


def test_a_wrong_match_shows_the_table_to_remember(visit):
    page = visit("kernels", step="which")
    for row, pick in enumerate((1, 0, 2, 3)):
        assert "It is local" not in page.text
        page.call("respond_in", "which", row, pick)
    assert not page.verdict
    page.press("Check")
    assert (page.verdict, page.text.count("✗"), page.text.count("✓")) == ("missed", 2, 2)


def test_a_step_that_does_not_exist_opens_the_playground_and_says_so(visit):
    page = visit("unit_balls", step="8")
    assert "'step'" in page.warnings
    assert len(page.readouts) == 4


def test_a_chinese_reader_gets_chinese_words_and_keeps_them_in_english(visit):
    page = visit("words", step="1", lang="zh").respond("second").press("English")
    assert "香蕉" in page.marked("data-takeaway")[0]
    assert page.readouts["cosine_12"] in page.marked("data-takeaway")[0]


def test_a_number_with_too_few_decimals_is_called_close(visit):
    assert [visit("knn", step="marks").respond(typed).verdict for typed in ("69.3", "69.33", "69")] == [
        "rounded",
        "right",
        "missed",
    ]


def test_what_a_task_gives_can_be_put_back_after_it_was_solved_and_changed(visit):
    page = visit("unit_balls", step="route").edit(taxi=(3, 3), route=[(2, 2)])
    assert [page.edit(b=b).verdict for b in ((4, 5), (1, 2), (4, 5))] == ["solved", "", "solved"]


def test_a_task_that_was_shown_and_then_undone_keeps_the_figures_of_its_solution(visit):
    page = visit("unit_balls", step="p").respond("?").edit(p=2)
    assert page.marked("data-outdated")[0].startswith("At p = ∞")


def test_a_point_that_was_guessed_is_followed_by_the_solution(visit):
    guessed, shown = (visit("pca", step="aim").respond(answer) for answer in "!?")
    assert (guessed.verdict, guessed.readouts, guessed.marked("data-outdated")) == (
        "guessed",
        shown.readouts,
        [],
    )
