import pytest
from playwright.sync_api import expect

from core.graphs.weights import example


def test_dropping_a_node_on_another_joins_them_and_a_tap_cuts_an_edge(open_tab):
    tab, layout = open_tab("graphs"), example("karate").layout
    tab.reads(hops=5, pieces=1, matched=33)
    home = tab.centre_of("#17")
    tab.drag("#17", layout[26].tolist(), plane="graph")
    tab.reads(hops=1)
    assert tab.centre_of("#17") == home
    tab.page.mouse.click(*tab.pixel_of((layout[[0, 11]].T @ (0.3, 0.7)).tolist(), "graph"))
    tab.reads(hops="∞", pieces=2)
    tab.settle()
    assert tab.query["flips"] == "16_26~0_11~"


def test_a_finger_joins_two_nodes_without_scrolling_the_page(open_tab):
    tab = open_tab("graphs?source=triangles", phone=True)
    tab.reads(pieces=2)
    tab.swipe(tab.centre_of("#4"), tab.centre_of("#3"))
    tab.reads(pieces=1, hops=1)
    assert tab.scrolled()[0] == 0


def test_each_of_several_files_is_opened_once_and_the_one_before_is_deleted(open_tab):
    tab, sent = open_tab("graphs"), []
    tab.page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data_json))
    for count in (150, 140, 130):
        edges = (f"n{node},n{(node * step + 1) % count}" for node in range(count) for step in (1, 7, 31))
        tab.upload("edges.csv", "\n".join(edges).encode())
        expect(tab.app.get_by_label("From").locator("option")).to_have_count(count)
        tab.settle()
    opened = [change["call"][2] for request in sent for change in request.get("changes", ())]
    assert len(opened) == 3
    assert [id for request in sent for id in request.get("forget", ())] == opened[:2]


def test_an_uploaded_edge_list_stays_out_of_the_link_and_survives_a_language_switch(open_tab):
    tab = open_tab("graphs")
    tab.app.get_by_text("Use your own edge list").click()
    content = "起点;终点\n北京;<b>\n<b>;广州\n广州;成都".encode("gbk")
    tab.app.locator("input[type=file]").set_input_files(
        {"name": "e.csv", "mimeType": "text/csv", "buffer": content}
    )
    tab.reads(hops=2)
    tab.settle()
    assert tab.query == {"v": "1", "source": "file"}
    tab.button("中文").click()
    expect(tab.app.locator("h1")).to_have_text("图距离与图嵌入")
    expect(tab.app.locator('[data-plane="graph"] text')).to_have_text(["北京", "<b>", "广州", "成都"])


@pytest.mark.parametrize("other", [5, 10])
def test_a_finger_cuts_an_edge_that_passes_a_node_and_still_picks_that_node(open_tab, other):
    tab, layout = open_tab("graphs", phone=True), example("karate").layout
    tab.page.touchscreen.tap(*tab.pixel_of((layout[[0, other]].T @ (0.35, 0.65)).tolist(), "graph"))
    tab.page.wait_for_url(f"**flips=0_{other}~*")
    x, y = tab.centre_of("#5")
    tab.page.touchscreen.tap(x - 3, y - 2)
    tab.page.wait_for_url(f"**pair={other}_4*")
