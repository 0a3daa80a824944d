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


@pytest.mark.parametrize(
    ("step", "field", "wrong", "right"),
    [
        ("near", "words", ("king", "queen", ""), (" Car", "bus", "")),
        ("near", "words", ("car", "car", ""), ("car", "truck", "")),
        ("opposite", "words", ("king", "queen", ""), ("hot", "cool", "")),
        ("capital", "terms", ("milan", "paris", "paris"), ("paris", "france", "italy")),
    ],
)
def test_a_task_is_solved_only_with_the_words_that_it_gives(visit, step, field, wrong, right):
    page = visit("words", step=step).edit({field: wrong})
    assert page.verdict == ""
    assert page.edit({field: right}).verdict == "solved"


@pytest.mark.parametrize("deal", range(4))
def test_a_checks_words_are_in_the_readers_language_on_every_deal(visit, deal):
    for language, word, other in (("en", "queen", "女王"), ("zh", "女王", "queen")):
        page = visit("words", step="sum", deal=deal, lang=language)
        shown = page.prompt + str(page.plane("made_up"))
        assert (word in shown, other in shown) == (True, False)


def test_made_up_vectors_hide_their_angles_and_lead_back_to_real_words(visit):
    assert "°" not in visit("words", step="stranger").text
    assert example("words", "sum").press("Use real words").readouts["cosine"] == "0.505"


def test_made_up_vectors_that_cannot_be_compared_are_refused(visit):
    for vectors in ([[1, 2]], [[1, 2]] * 3 + [[0, 0]], [[1, 2]] * 3 + [[1, 2, 3]]):
        assert "Four made-up vectors" in visit("words").edit(made_up=vectors).notes
    assert visit("words").edit(made_up=[[1, 0], [2, 0], [1, 0], [1, 1]]).readouts == {"cosine": "—"}
