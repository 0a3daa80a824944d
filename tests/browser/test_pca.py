import re

from playwright.sync_api import expect


def test_the_variance_follows_the_axis_while_it_is_held(open_tab):
    tab = open_tab("pca?v=1&points=-1_-1~0_0~1_1~&angle=135")
    tab.reads(along=0, across=2)
    tab.drag("axis", (3, 3), release=False)
    expect(tab.readout("along")).to_have_text(re.compile(r"^(2|1\.99\d+)$"))
    tab.release()
    assert abs(float(tab.query["angle"]) - 45) < 1


def test_one_far_point_tips_the_principal_axis(open_tab):
    tab = open_tab("pca")
    tab.choose_example("One point")
    note = tab.app.locator(".dp-note")
    expect(note).to_contain_text("±(0.8787, 0.4773)")
    tab.drag("P4", (-4.5, 4))
    expect(note).to_contain_text(re.compile(r"±\(0\.\d+, -0\.\d+\)"))
