import pytest

from tests.pages.visitor import example


def test_apple_banana_and_boat_in_both_languages(visit):
    page = visit("words")
    assert [page.readouts[f"cosine_{pair}"] for pair in (12, 13, 23)] == ["0.505", "0.162", "0.240"]
    page.call("examples", "zh")
    assert [page.readouts[f"cosine_{pair}"] for pair in (12, 13)] == ["0.314", "-0.062"]
    assert "not Word2Vec" in page.text


def test_apple_is_nearest_to_computer_firms():
    shown = example("words", "recap").readouts
    assert [shown[f"cosine_{rank}"] for rank in (1, 2, 3)] == ["microsoft", "ibm", "intel"]
    assert [shown[f"l2_{rank}"] for rank in (1, 2, 3)] == ["microsoft", "dell", "ibm"]


def test_queen_wins_only_once_the_inputs_are_left_out():
    page = example("words", "king")
    assert page.readouts == {"nearest": "queen", "cosine": "0.783"}
    assert "“king”, at 0.855" in page.notes
    assert page.edit(exclude=False).readouts == {"nearest": "king", "cosine": "0.855"}


def test_the_chinese_analogy(visit):
    assert visit(
        "words",
        mode="analogy",
        words="z.eNqLVnrRvfPZvDlKOkovl818MbUTyHjRsVMpFgCpRAyA",
        terms="z.eNqLVno6e-_zvm4lHaXnU7Y_2bULyHi6dDOIEQsA2skPOQ",
    ).readouts == {"nearest": "女王", "cosine": "0.861"}


def test_an_unknown_word_gets_suggestions_and_the_others_stay(visit):
    page = visit("words").edit({"words.1": "bananna"})
    assert "“bananna” is not among" in page.notes
    assert "banana" in page.text.split()
    assert (page.readouts["cosine"], page.readouts["cosine_13"]) == ("—", "0.162")


def test_the_two_languages_are_not_compared(visit):
    assert "cannot be compared" in visit("words").edit({"words.2": "船"}).notes


@pytest.mark.parametrize("mode", ["angles", "neighbours", "analogy"])
def test_one_word_three_times_and_no_word_at_all(visit, mode):
    page = visit("words", mode=mode).edit(words=["cat"] * 3, terms=["cat"] * 3, exclude=False)
    assert r"= 1" in page.formulas
    assert "Type a word" in page.edit(words=[""] * 3, terms=[""] * 3).notes
