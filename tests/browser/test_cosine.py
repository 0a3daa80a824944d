def test_dragging_a_tip_turns_the_angle(open_tab):
    tab = open_tab("cosine")
    tab.drag("v2", (-1, 6))
    tab.reads(cosine=0, angle="90°", dot=0)
    tab.drag("v2", (0, 0))
    tab.reads(cosine="—")
    tab.drag("v2", (-6, -1))
    tab.reads(cosine=-1)


def test_typed_vectors_answer_on_every_key(open_tab):
    tab = open_tab("cosine?mode=typed")
    tab.app.get_by_role("textbox", name="banana").fill("")
    tab.app.get_by_role("textbox", name="v2").press_sequentially("4.6 3.6 1 2.2")
    tab.reads(cosine=1)
