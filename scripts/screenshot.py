"""Takes the README's screenshot: python -m scripts.screenshot"""

from playwright.sync_api import sync_playwright

from scripts.harness import ROOT, Server, launch_chromium

if __name__ == "__main__":
    with Server() as server, sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport={"width": 1366, "height": 768})
        page.goto(f"{server.url}/unit_balls?lang=en")
        page.wait_for_selector(".st-key-page")
        page.wait_for_load_state("networkidle")
        page.screenshot(
            path=ROOT / "docs" / "screenshot.png", clip={"x": 0, "y": 0, "width": 1366, "height": 720}
        )
