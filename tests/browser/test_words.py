from playwright.sync_api import expect


def test_typing_a_word_and_dragging_to_another(open_tab):
    tab = open_tab("words")
    box = tab.app.get_by_role("textbox", name="Word 2")
    box.fill("boatt")
    tab.app.get_by_role("button", name="boat", exact=True).click()
    tab.reads(cosine="0.162")
    box.fill("banana")
    tab.reads(cosine="0.505")
    tab.drag("word2", (5.2, 3.6), release=False)
    expect(box).to_have_value("microsoft")
    tab.reads(cosine="0.745")


def test_dragging_the_sum_back_to_its_start_changes_the_answer(open_tab):
    tab = open_tab("words?mode=analogy")
    tab.reads(nearest="queen")
    tab.drag("sum", (-1, 3))
    tab.reads(nearest="prince")
    assert tab.query["share"] == "0"
