import time

import pytest
from playwright.sync_api import expect

from core.assets import template
from scripts.harness import Server
from scripts.slow_link import slow_link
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


@pytest.fixture(scope="module")
def slow(server):
    with slow_link(server.port, 0.2) as port:
        yield f"http://127.0.0.1:{port}"


def watching(asked, script=""):
    def prepare(page):
        page.add_init_script(script)
        page.context.on("request", lambda request: asked.append(request.url))

    return prepare


def wait_for_worker(tab):
    expect(tab.app.locator("html")).to_have_attribute("data-python", "nearby", timeout=120_000)


def test_far_away_the_worker_takes_over_mid_gesture_and_goes_on_without_a_network(open_tab, slow):
    asked = []
    tab = open_tab(f"{slow}/unit_balls", prepare=watching(asked))
    tab.page.mouse.move(*tab.pixel_of((4, 5)))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.pixel_of((6, 2)))
    wait_for_worker(tab)
    tab.page.mouse.move(*tab.pixel_of((7, -3)))
    tab.page.mouse.up()
    tab.reads(l1=10)
    assert not [url for url in asked if url.endswith(".npz")]
    tab.follow_menu("Digits")
    tab.reads(vote=7)
    deadline = time.monotonic() + 60
    while not any(url.endswith("mnist20.npz") for url in asked) and time.monotonic() < deadline:
        tab.page.wait_for_timeout(100)
    tab.page.wait_for_timeout(3000)
    tab.page.context.set_offline(True)
    tab.button("Clear").first.click()
    tab.stroke("a", [(10, 1), (10, 18)])
    tab.reads(vote=1)
    assert not [url for url in asked if "words_" in url]


def test_a_second_visit_takes_the_workers_files_from_the_cache(open_tab, slow):
    def dates(**more):
        sent = {}
        tab = open_tab(
            f"{slow}/unit_balls",
            prepare=lambda page: page.on(
                "response", lambda got: sent.update({got.url: got.headers.get("date")})
            ),
            **more,
        )
        wait_for_worker(tab)
        return tab, {url: date for url, date in sent.items() if "api/python" in url and "manifest" not in url}

    tab, first = dates()
    assert {url.rpartition(".")[2] for url, date in first.items() if date} >= {"wasm", "whl", "zip"}
    assert dates(beside=tab)[1] == first


def test_the_worker_answers_after_the_server_has_gone(open_tab):
    with Server(worker=True) as server, slow_link(server.port, 0.2) as port:
        tab = open_tab(f"http://127.0.0.1:{port}/unit_balls")
        wait_for_worker(tab)
        tab.wait_for_streamlit()
        server.process.kill()
        expect(tab.app.locator("[data-test-connection-state=PINGING_SERVER]")).to_be_attached()
        tab.drag("B", (7, -3), release=False)
        tab.reads(l1=10)


def test_without_a_network_what_needs_the_server_says_so_and_can_be_taken_back(open_tab, slow):
    tab = open_tab(f"{slow}/edit_distance")
    wait_for_worker(tab)
    tab.page.context.set_offline(True)
    box = tab.app.locator("dp-stage input[type=text]").nth(1)
    box.fill("kit😀")
    expect(tab.toast).to_have_text(template("en", "browser.offline"), timeout=10_000)
    box.fill("mitten")
    expect(tab.readout("edits")).to_have_text("1", timeout=10_000)
    expect(tab.toast).to_be_empty()


def test_what_needs_the_server_still_gets_it(open_tab, slow):
    tab = open_tab(f"{slow}/ratings")
    wait_for_worker(tab)
    tab.app.get_by_text(template("en", "ratings.file.label")).click()
    tab.upload("marks.csv", b"user,a,b,c\nAda,1,2,\nBo,1,2,5\n")
    expect(tab.app.locator("dp-stage")).to_contain_text("Ada")
    tab.follow_menu("Graphs")
    tab.reads(pieces=1)


@pytest.mark.parametrize(
    "is_far, script",
    [
        (False, ""),
        (True, "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"),
        (True, "sessionStorage.setItem('distance-playground-python-running', '1')"),
    ],
    ids=["near", "saving data", "crashed last time"],
)
def test_who_downloads_nothing(open_tab, server, slow, is_far, script):
    asked = []
    tab = open_tab(f"{slow if is_far else server.url}/unit_balls", prepare=watching(asked, script))
    tab.drag("B", (7, -3))
    tab.reads(l1=10)
    expect(tab.app.locator("html")).to_have_attribute("data-python", "off")
    assert not [url for url in asked if "api/python" in url]


@pytest.mark.parametrize(
    "answering",
    ["throw new Error('lost')", "setTimeout(() => port.postMessage({ text: '{}' }), 5000)"],
    ids=["fails", "is slow"],
)
def test_the_route_carries_on_if_the_worker(open_tab, slow, answering):
    script = "let n = 0; onmessage = ({ ports: [port] }) => { if (++n < 3) port.postMessage({}); else "
    script += answering + "; }"

    def prepare(page):
        page.context.route(
            "**/worker.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
        )

    tab = open_tab(f"{slow}/unit_balls", prepare=prepare)
    wait_for_worker(tab)
    tab.drag("B", (7, -3))
    tab.reads(l1=10)
    tab.faults[:] = [fault for fault in tab.faults if "lost" not in fault]


def test_a_duplicated_tab_is_not_taken_for_a_crash(open_tab, slow):
    def prepare(page):
        script = "onmessage = ({ ports: [port] }) => port.postMessage({})"
        page.context.route(
            "**/worker.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
        )

    tab = open_tab(f"{slow}/unit_balls", prepare=prepare)
    wait_for_worker(tab)
    with tab.page.expect_popup() as opened:
        tab.page.evaluate("void open(location.href)")  # which copies the tab's storage, as duplicating does
    expect(opened.value.locator("html")).to_have_attribute("data-python", "nearby")
