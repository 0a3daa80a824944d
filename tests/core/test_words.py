import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist

from core import InputError
from core.geometry.words import analogy, on_parallelogram, suggestions, surroundings, vocabulary
from scripts.filter_words import copy_filtered, dropped_words

ENGLISH, CHINESE = vocabulary("en"), vocabulary("zh")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_listed_word_ships(language):
    assert dropped_words(language)
    assert not vocabulary(language).rows.keys() & set(dropped_words(language))


def test_the_filter_drops_whole_words_with_their_vectors(tmp_path):
    (tmp_path / "out").mkdir()
    for language in ("en", "zh"):
        words = ["butter", "butt", "屎", "操场"]
        np.savez(tmp_path / f"words_{language}.npz", words=words, vectors=np.arange(4)[:, None])
    copy_filtered(tmp_path, tmp_path / "out")
    with np.load(tmp_path / "out" / "words_en.npz") as kept:
        assert kept["words"].tolist() == ["butter", "屎", "操场"]
        assert kept["vectors"].ravel().tolist() == [0, 2, 3]


def test_case_width_and_spaces_make_no_difference():
    assert ENGLISH.words[ENGLISH.find(" Ａpple　")] == "apple"


@pytest.mark.parametrize(("text", "cause"), [(" ", "empty"), ("苹果", "language"), ("applr", "not among")])
def test_a_word_that_is_not_found_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        ENGLISH.find(text)


@pytest.mark.parametrize(
    ("known", "typed", "meant"),
    [(ENGLISH, "bananna", "banana"), (ENGLISH, "eleph", "elephant"), (CHINESE, "苹果树", "苹果")],
)
def test_suggestions_hold_the_word_that_was_meant(known, typed, meant):
    assert meant in suggestions(known, typed)


@pytest.mark.parametrize(("known", "word"), [(ENGLISH, "apple"), (CHINESE, "猫")])
def test_places_and_rankings_agree_with_scipy(known, word):
    row = known.find(word)
    around = surroundings(known, row)
    l2, cosine = (cdist(known.vectors[[row]], known.vectors, name)[0] for name in ("euclidean", "cosine"))
    assert np.allclose(cdist(around.places[[row]], around.places)[0], l2, atol=1e-6)
    assert around.by_l2[:200].tolist() == l2.argsort()[1:201].tolist()
    assert around.by_cosine[:200].tolist() == cosine.argsort()[1:201].tolist()
    assert around.word_at(*around.places[123]) == 123


def test_king_wins_his_own_analogy_and_queen_is_second():
    found = analogy(ENGLISH, [ENGLISH.find(word) for word in ("king", "man", "woman")])
    best = [(ENGLISH.words[row], round(cosine, 3)) for row, cosine in found.items()]
    assert best[:2] == [("king", 0.855), ("queen", 0.783)]


@pytest.mark.parametrize("words", ["king man woman", "king man man", "man man woman", "man man man"])
def test_the_parallelogram_keeps_the_distances_between_its_words(words):
    rows, queen = [ENGLISH.find(word) for word in words.split()], ENGLISH.find("queen")
    places = on_parallelogram(ENGLISH, rows, [queen])
    assert np.allclose(pdist(places), pdist(ENGLISH.vectors[[*rows, queen]]))
    assert np.allclose(places[:3, 2], 0)
