"""A walk through all the lessons, for each way in which the app can be served."""

from playwright.sync_api import expect

from tests.pages.visitor import Visitor
from ui.stage.course import LESSONS


def open_every_lesson(tab):
    """Each shows the numbers of its pure reply, with its photos and charts. Then a table is uploaded."""
    for page in LESSONS:
        tab.app.locator(f'.dp-menu a[href="{page}"]').dispatch_event("click")
        tab.settle()
        assert tab.readouts() == Visitor(page).readouts, page
        tab.app.wait_for_function("[...document.images].every((image) => image.naturalWidth)")
    expect(tab.app.locator("[data-chart=ranking] .point")).to_have_count(13)
    tab.upload("mine.csv", b"a,b\n1,2\n3,5\n")
    expect(tab.app.locator("[data-file]")).to_contain_text("mine.csv 2 × 2 cells")
