"""The ways in which the app is served, and what a phone must load."""

import random

import pytest
from playwright.sync_api import expect

from scripts.harness import Server
from scripts.slow_link import slow_link
from tests.browser.community_cloud import cloud_server, host
from tests.browser.tour import open_every_lesson
from ui.lessons.feature_table.scene import FeatureTable
from ui.stage.links import encode_scene


@pytest.fixture(scope="module")
def cloud():
    with cloud_server() as server:
        yield f"http://127.0.0.1:{server.port}"


@pytest.mark.parametrize("routes", ["open", "missing", "silent"])
def test_on_community_cloud_a_lesson_works_with_or_without_the_route(open_tab, cloud, routes):
    framed = {"frame": "iframe", "prepare": host(routes)}
    tab = open_tab(f"{cloud}/unit_balls", **framed)
    answered = []
    tab.page.on("response", lambda response: response.ok and answered.append(response.url))
    tab.page.wait_for_timeout(1000)
    tab.drag("B", (7, 1))
    tab.reads(l2=6)
    assert any(url.endswith("/~/+/api/reply") for url in answered) == (routes == "open")
    link = tab.scan_code()
    assert (link, tab.page.url) == (f"{cloud}/unit_balls?v=1&b=7_1&lang=en", f"{cloud}/unit_balls?v=1&b=7_1")
    open_tab(link, phone=True, **framed).reads(l2=6)

    tab.follow_menu("Collaborative filtering")
    tab.upload("marks.csv", b"user,p,q,r\nU1,10,2,\nU2,9,1,7\nU3,2,10,3")
    tab.reads(nearest="U2")
    expect(tab.page).to_have_url(f"{cloud}/ratings?v=1&from_file=1")
    tab.button("Undo").click()
    tab.reads(nearest="B")
    tab.page.evaluate("history.back()")
    tab.reads(l2=6)
    expect(tab.page).to_have_url(f"{cloud}/unit_balls?v=1&b=7_1")


@pytest.mark.parametrize("routes", ["open", "missing"])
def test_on_community_cloud_every_lesson_opens(open_tab, cloud, routes):
    open_every_lesson(open_tab(cloud, frame="iframe", prepare=host(routes)))


def test_where_only_the_route_is_blocked_streamlit_is_loaded_for_it(open_tab):
    tab = open_tab("unit_balls", prepare=lambda page: page.route("**/api/reply", lambda route: route.abort()))
    tab.drag("B", (7, 1))
    tab.reads(l2=6)


def test_under_a_base_path(open_tab):
    with Server(base="course/ml") as server:
        tab = open_tab(server.url)
        tab.app.get_by_role("link", name="Unit balls").click()
        tab.drag("B", (7, 1))
        link = tab.scan_code()
        assert link == f"{server.url}/unit_balls?v=1&b=7_1&lang=en"
        open_tab(link, phone=True).reads(l2=6)
        tab.follow_menu("Home")
        expect(tab.app.get_by_text("Data and credits")).to_be_visible()


def test_the_longest_link_opens_when_it_comes_in_packets(open_tab, server):
    draw = random.Random(0)
    words = ["".join(chr(draw.randrange(0x4E00, 0x9FA5)) for _ in range(29)) for _ in range(31 * 21)]
    scene = encode_scene(FeatureTable(cells=[words[at : at + 21] for at in range(0, len(words), 21)]))
    assert len(scene) > 55_000
    with slow_link(server.port, 0.02, packet=1400) as port:
        open_tab(f"http://127.0.0.1:{port}/feature_table?{scene}").reads(distance=20)


def test_a_first_visit_is_small_and_a_second_almost_nothing(open_tab):
    sizes = []

    def count(page):
        wire = page.context.new_cdp_session(page)
        wire.send("Network.enable")
        addresses = {}
        wire.on(
            "Network.requestWillBeSent",
            lambda sent: addresses.update({sent["requestId"]: sent["request"]["url"]}),
        )
        wire.on(
            "Network.loadingFinished",
            lambda event: (
                addresses[event["requestId"]].startswith("http") and sizes.append(event["encodedDataLength"])
            ),
        )
        wire.on(
            "Network.webSocketFrameReceived",
            lambda event: sizes.append(len(event["response"]["payloadData"])),
        )

    first = open_tab("unit_balls", phone=True, prepare=count)
    first.wait_for_streamlit()
    assert 500_000 < sum(sizes) < 1_800_000
    sizes.clear()
    open_tab("unit_balls", beside=first, prepare=count).wait_for_streamlit()
    assert 0 < sum(sizes) < 50_000
