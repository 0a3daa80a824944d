import pytest

from core.assets import DATA
from ui.lessons.perception.steps import LESSON
from ui.stage.links import to_query

DOG = (DATA / "photos" / "dog_golden.jpg").read_bytes()


def upload(page, content):
    return page.upload("photo.jpg", content)


def test_the_figures_wait_for_a_guess(visit):
    page = visit("perception")
    assert (set(page.readouts.values()), page.formulas) == ({"?"}, "")
    assert page.edit(guess="b").readouts == {
        "pixels_b": "188.3",
        "pixels_c": "159.6",
        "embedding_b": "0.671",
        "embedding_c": "1.060",
    }
    assert "You: B. Pixels: C. Embedding: B." in page.notes
    assert "2 of the 19" in page.text
    assert "17 of the 19" in page.text
    assert set(page.call("pick", "c", "cat_lying").readouts.values()) == {"?"}


def test_the_same_photo_twice_is_a_tie(visit):
    assert "Pixels: a tie" in visit("perception", b="dog_golden", guess="c").notes


@pytest.mark.parametrize("change", [{"shift": (40, 0)}, {"brighter": 0.5}, {"mirror": True}])
def test_each_alteration_can_put_a_photo_further_from_itself_than_from_the_dog(visit, change):
    page = visit("perception", mode="alter")
    assert page.readouts == {"own": "0.0", "other": "159.6"}
    assert float(page.edit(change).readouts["own"]) > 159.6
    assert "further from itself" in page.notes


def test_an_upload_takes_part_by_pixels_and_for_its_visitor_only(visit):
    page = upload(visit("perception"), DOG).edit(guess="c")
    assert (page.readouts["pixels_c"], page.readouts["embedding_c"]) == ("0.0", "—")
    assert "pixels only" in page.text
    assert page.query == to_query(LESSON.scene(a="own1", guess="c"))
    stranger = visit("perception", **page.query)
    assert "never travels" in stranger.notes
    assert stranger.readouts["pixels_c"] == "159.6"


def test_the_oldest_upload_makes_way(visit):
    page = visit("perception")
    slots = [page.upload(f"{count}.jpg", DOG).scene.a for count in range(5)]
    assert slots == ["own1", "own2", "own3", "own1", "own2"]


def test_a_photo_that_is_on_screen_stays_and_the_same_one_takes_no_second_place(visit):
    page = visit("perception").upload("first.jpg", DOG).call("pick", "b", "own1")
    slots = [page.upload(f"{name}.jpg", DOG).scene.a for name in "xxyzw"]
    assert (slots, page.scene.b) == (["own2", "own2", "own3", "own2", "own3"], "own1")


def test_a_file_that_is_no_picture_changes_nothing(visit):
    page = upload(visit("perception"), b"\0\0\0\x18ftypheic" + bytes(40))
    assert "HEIC" in page.warnings
    assert page.scene == LESSON.scene()


def test_tapping_a_tiny_pixel_lightens_it_and_white_turns_black(visit):
    page = visit("perception", step="pixels")
    assert page.readouts == {"tiny": "6"}
    page.press("A, pixel 1: 9. Make it lighter").press("B, pixel 2: 2. Make it lighter")
    assert "5² + 1² + 2² + 4² = 46" in page.marked("data-takeaway")[0]


def test_the_mirrored_man_is_further_from_himself_than_the_dog_is(visit):
    found = visit("perception", step="perceived").readouts
    assert float(found["own"]) > float(found["other"])


def test_only_a_large_enough_shift_passes_the_dog(visit):
    page = visit("perception", step="shift")
    assert page.call("slide", 2, 0).verdict == ""
    assert page.edit(brighter=0.7).verdict == ""
    assert page.call("slide", 0, 80).verdict == "solved"


def test_a_rival_picked_from_the_list_is_judged_even_after_a_tap_on_the_ranking(visit):
    page = visit("perception", step="disagree").edit(a="food_sushi")
    assert page.choose("c", "dog_shepherd").verdict == "solved"
    assert visit("perception", step="disagree").choose("c", "rocket_falcon").verdict == ""
