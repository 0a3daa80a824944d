def test_the_contrast_falls_while_the_dimension_is_dragged(open_tab):
    tab = open_tab("dimensions")
    tab.reads(contrast=50.61)
    tab.drag("d", (100, 1.6), plane="contrast", release=False)
    tab.reads(contrast=1.39)
    tab.release()
    assert tab.query == {"v": "1", "d": "100"}


def test_dragging_noise_in_wears_knn_down(open_tab):
    tab = open_tab("dimensions?mode=noise")
    tab.drag("noise", (5, 0.25), plane="decay")
    tab.reads(none="73.3%", selection="94.0%")
