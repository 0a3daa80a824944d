"""Takes the pictures in the README and the manual: python -m scripts.screenshot"""

import io

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from scripts.harness import ROOT, Server, launch_chromium

_LAPTOP, _PHONE = (1366, 740), (390, 750)
_GAP = 24
_DRAWN = """(stage => stage?.screen && !stage.isBusy && !stage.querySelector("[data-progress], [data-note]"))
  (document.querySelector("dp-stage"))"""


def _open(browser: Browser, url: str, size: tuple[int, int] = _LAPTOP) -> Page:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, locale="en-US")
    page.goto(url)
    page.wait_for_function(_DRAWN)
    return page


def _save(name: str, *pages: Page) -> None:
    """Put the pages side by side, in few enough colours to keep the file small."""
    pages[-1].wait_for_timeout(500)
    shots = [Image.open(io.BytesIO(page.screenshot())) for page in pages]
    width, height = shots[0].size
    sheet = Image.new("RGB", (len(shots) * (width + _GAP) - _GAP, height), "#d5d9e0")
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * (width + _GAP), 0))
    sheet.quantize(256, Image.Quantize.FASTOCTREE).save(
        ROOT / "docs" / "pictures" / f"{name}.png", optimize=True
    )


def _rehearsed_class(browser: Browser, url: str) -> Page:
    """Take a class of simulated students to the results of the taxi's circle."""
    page = _open(browser, f"{url}/lectures")
    page.get_by_role("button", name="Start a class").first.click()
    page.locator(".dp-cover").get_by_role("button", name="Rehearse").click()
    while not page.locator("[data-plane=trace]").count() or not page.locator("[data-takeaway]").count():
        page.wait_for_function(_DRAWN)
        page.keyboard.press("PageDown")
        page.wait_for_function(_DRAWN)
    return page


if __name__ == "__main__":
    with Server() as server, sync_playwright() as playwright:
        chromium, url = launch_chromium(playwright), server.url
        _save("playground", _open(chromium, f"{url}/unit_balls"))
        _save("your_data", _open(chromium, f"{url}/your_data"))
        _save(
            "lecture",
            _open(chromium, f"{url}/unit_balls?step=minkowski&present=1&lecture=distances"),
        )
        phones = ("unit_balls?step=first", "unit_balls?step=euclidean", "digits?lang=zh")
        _save("phones", *(_open(chromium, f"{url}/{path}", _PHONE) for path in phones))
        _save("class", _rehearsed_class(chromium, url))
