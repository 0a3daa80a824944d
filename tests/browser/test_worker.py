import pytest

from scripts.harness import Server
from tests.browser import parity
from ui.worker import runtime


@pytest.fixture(scope="module")
def server():
    runtime.fetch()
    with Server(worker=True) as running:
        yield running


@pytest.fixture(scope="module")
def ask(server, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.url}/_stcore/health")
        yield lambda bodies: page.evaluate(parity.ASK, bodies)


@pytest.mark.parametrize("page", parity.IN_THE_BROWSER)
def test_the_worker_replies_as_the_server_does(page, ask):
    parity.assert_same_replies(page, ask, thorough=True)
