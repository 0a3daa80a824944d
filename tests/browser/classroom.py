"""A projector and phones in a class."""

from playwright.sync_api import expect

from tests.browser.tab import Tab


class Screen(Tab):
    """A page of a class."""

    def is_at(self, number):
        expect(self.app.locator(".dp-stop-number")).to_contain_text(f"{number} /")

    def click(self):
        self.page.keyboard.press("PageDown")

    def order(self, words):
        self.button("Class").click()
        self.button(words).click()
        self.settle()

    @property
    def status(self):
        return self.app.locator("[data-status]")

    @property
    def takeaway(self):
        return self.app.locator("[data-takeaway]")


def start_class(browser, url, lecture="distances", query="", **options):
    """The projector, and the link in its code."""
    projector = Screen(browser, f"{url}/lectures{query}", **options)
    projector.app.locator(f"[data-lecture={lecture}]").get_by_role("button", name="Start a class").dblclick()
    link = projector.app.locator("[data-join]").get_attribute("href")
    projector.settle()
    return projector, link
