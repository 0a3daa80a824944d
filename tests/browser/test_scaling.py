from playwright.sync_api import expect


def test_the_raw_neighbours_change_while_the_unit_is_held_and_the_scaled_ones_do_not(open_tab):
    tab = open_tab("scaling")
    tab.reads(raw=289, zscore=314, share_raw=">99.9%")
    tab.hold_slider("Body mass ×", 0)
    tab.reads(share_raw="2.1%", zscore=314)
    expect(tab.readout("raw")).not_to_have_text("289")
    tab.release()
    tab.drag("Q", (49.2, 6300), plane="plotted")
    expect(tab.app.locator(".dp-note")).to_contain_text("Q is Gentoo")
    assert tab.query["factor"] == "0.001"
