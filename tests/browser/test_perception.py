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


def test_a_photo_is_sent_once_and_stays_on_screen(open_tab):
    tab = open_tab("perception?v=1&mode=alter")
    with tab.page.expect_response("**/api/reply") as reply:
        tab.drag("photo", (30, 0))
    assert len(reply.value.body()) < 60_000
    widths = tab.app.locator(".dp-gallery img").evaluate_all("all => all.map((each) => each.naturalWidth)")
    assert set(widths) == {128}
