from playwright.sync_api import expect

from core.assets import DATA


def test_dragging_the_photo_takes_it_further_than_the_dog(open_tab):
    tab = open_tab("perception?mode=alter")
    tab.reads(own="0.0", other="159.6")
    tab.drag("photo", (50, 10), release=False)
    expect(tab.app.get_by_text("is now further from itself")).to_be_visible()


def test_an_upload_survives_a_change_of_language_and_of_page(open_tab):
    tab = open_tab("perception?mode=alter")
    tab.app.get_by_text("Use your own photo").click()
    tab.app.locator("input[type=file]").set_input_files(DATA / "photos" / "dog_golden.jpg")
    tab.reads(other="0.0")
    tab.button("中文").click()
    tab.app.get_by_role("link", name="编辑距离").last.click()
    tab.reads(edits=3)
    tab.app.get_by_role("link", name="像素与认知距离").last.click()
    tab.reads(other="0.0")
