import numpy as np
import pytest
from scipy.spatial.distance import cosine

from core.images.photos import (
    Picture,
    album,
    altered,
    by_embedding,
    by_pixels,
    difference,
    nearest_of_same_kind,
    pixel_distance,
    ranking,
)

GREYS = np.array([[10, 20, 250], [0, 0, 0]], dtype=np.uint8)


def test_unsigned_pixels_do_not_wrap_round():
    a, b = np.array([10, 24], dtype=np.uint8), np.array([13, 20], dtype=np.uint8)
    assert pixel_distance(a, b) == pytest.approx(5 / 255)
    assert difference(a, b).tolist() == [3, 4]


def test_alterations_by_hand():
    assert altered(GREYS, right=1).tolist() == [[250, 10, 20], [0, 0, 0]]
    assert altered(np.vstack([GREYS, GREYS[1:]]), up=1)[2].tolist() == [10, 20, 250]
    assert altered(GREYS, mirror=True)[0].tolist() == [250, 20, 10]
    assert altered(GREYS, brighter=0.2)[0].tolist() == [61, 71, 255]
    assert altered(GREYS, brighter=-0.2)[0].tolist() == [0, 0, 199]


def test_the_nearest_photo_shares_the_category_for_2_by_pixels_and_17_by_embedding():
    assert (len(album()), nearest_of_same_kind(by_pixels), nearest_of_same_kind(by_embedding)) == (19, 2, 17)


def test_embeddings_are_compared_by_cosine():
    a, b = album()["cat_lying"], album()["food_sushi"]
    assert by_embedding(a, b) == pytest.approx(cosine(a.embedding, b.embedding))


def test_a_photo_without_an_embedding_is_ranked_by_pixels_only():
    cat = album()["cat_lying"]
    copy = Picture("own1", cat.pixels)
    pictures = [*album().values(), copy]
    assert ranking(cat, pictures, by_pixels)[0] == (copy, 0)
    assert len(ranking(cat, pictures, by_embedding)) == 18
    assert ranking(copy, pictures, by_embedding) == []
    assert "own1" not in cat.to_album
