import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.harness import Server, launch_chromium
from scripts.slow_link import slow_link
from tests.browser.tab import Tab

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def slow(server):
    """The address of the same server, a quarter of a second away."""
    with slow_link(server.port, 0.25) as port:
        yield f"http://127.0.0.1:{port}"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = launch_chromium(playwright)
    yield chromium
    chromium.close()


@pytest.fixture
def open_tab(server, browser):
    """open_tab("unit_balls?p=2", phone=True) is a new visitor. A whole URL goes to another server."""
    tabs = []

    def open_one(address, **options):
        tabs.append(Tab(browser, address if "://" in address else f"{server.url}/{address}", **options))
        return tabs[-1]

    yield open_one
    faults = [fault for tab in tabs for fault in tab.faults]
    for tab in tabs:
        tab.page.context.close()
    assert not faults
