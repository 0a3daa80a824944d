import pytest
from streamlit import config
from streamlit.testing.v1 import AppTest

from core.tables.limits import MAX_BYTES
from ui.server import shelves


def page():
    import streamlit as st

    from core import InputError
    from ui.shell.uploads import open_table
    from ui.shell.visit import visit

    def take(upload):
        table = upload.read()
        if "refused" in table.frame:
            raise InputError("errors.empty")
        st.session_state.setdefault("taken", []).append(table.frame.to_dict("list"))

    visit().listen()
    open_table("demo", on_read=take)


@pytest.fixture
def app():
    return AppTest.from_function(page, default_timeout=60).run()


def upload(app, data):
    app.file_uploader[0].set_value(("t.csv", data, "text/csv")).run()
    assert not app.exception


def test_a_file_is_handed_over_once(app):
    upload(app, "姓名;身高\n张三;1,7\n".encode("gbk"))
    assert app.run().session_state["taken"] == [{"姓名": ["张三"], "身高": [1.7]}]
    assert "GBK · semicolons · decimal comma" in app.markdown[0].value


def test_pasted_cells_raise_their_questions_one_by_one(app):
    app.text_area(key="demo.pasted").set_value("k\tx\na\t1,234\nb\toops\nc\t2,345")
    app.button(key="demo.read").click().run()
    assert "ambiguous" in app.warning[0].value
    app.button(key="demo.answer1").click().run()
    assert "row 3" in app.warning[0].value
    app.button(key="demo.answer0").click().run()
    assert app.session_state["taken"][0]["x"][::2] == [1.234, 2.345]
    assert "oops" in app.warning[0].value


def test_a_detected_setting_can_be_overruled_and_restored(app):
    upload(app, b"a,b\nc,d\n")
    app.selectbox(key="demo.header").set_value(1).run()
    app.selectbox(key="demo.header").set_value(0).run()
    assert [list(frame) for frame in app.session_state["taken"]] == [["a", "b"], ["A", "B"], ["a", "b"]]


def test_the_pages_own_refusal_is_shown_and_closing_forgets_the_file(app):
    upload(app, b"refused,b\n1,2\n")
    assert "empty" in app.error[0].value
    app.button(key="demo.close").click().run()
    assert not app.error
    assert not app.session_state["visit"].shelf.uploads


def test_each_encoding_on_offer_shows_a_word_of_the_file(app):
    upload(app, ("sex,x\n" + "男,80\n女,90\n" * 50).encode("gbk"))
    next(button for button in app.button if button.label.replace("\\", "") == "GBK: 男").click().run()
    assert app.session_state["taken"][0]["sex"][:2] == ["男", "女"]


def test_an_empty_paste_or_a_file_that_is_no_table_leaves_the_open_one(app):
    upload(app, b"a,b\n1,2\n")
    assert not app.button(key="demo.read").click().run().error
    upload(app, b"%PDF-1.7\n" + bytes(range(256)))
    assert "not a text table" in app.error[0].value
    assert "1 × 2 cells" in app.markdown[0].value


def test_a_file_just_over_the_limit_is_told_the_limit(app):
    upload(app, b"1,2\n" * (MAX_BYTES // 4 + 1))
    assert "25 MB" in app.error[0].value
    assert 1e6 * config.get_option("server.maxUploadSize") > MAX_BYTES


def test_a_full_server_refuses_and_keeps_the_open_table(app, monkeypatch):
    upload(app, b"a,b\n1,2\n")
    monkeypatch.setattr(shelves, "_ROOM_BYTES", 1000)
    upload(app, b"c,d\n" + b"1,2\n" * 500)
    assert "has room for" in app.error[0].value
    assert "1 × 2 cells" in app.markdown[0].value
