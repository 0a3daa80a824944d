"""The questions about a table, and its options, on the pages that take one."""

import pytest
from streamlit import config

from core.tables.limits import MAX_BYTES
from ui.server import upload_store
from ui.stage.scene import Malformed


@pytest.fixture
def page(visit):
    return visit("your_data", view="table")


def cells(page):
    props = page.widgets("data-table")["preview"]
    return {
        name: [row[place] for row in props["rows"]] for place, name in enumerate(props["headings"]) if place
    }


def test_how_a_file_was_read_is_said(page):
    page.upload("t.csv", "姓名;身高\n张三;1,7\n".encode("gbk"))
    assert cells(page) == {"姓名": ["张三"], "身高": [1.7]}
    assert "t.csv 1 × 2 cells · GBK · semicolons · decimal comma" in page.words


def test_pasted_cells_raise_their_question(page):
    page.paste("k\tx\na\t1,234\nb\toops\nc\t2,345")
    assert "ambiguous" in page.warnings
    assert cells(page.press("decimal comma (1.234,5)"))["x"] == [1.234, None, 2.345]
    assert "oops" in page.warnings


def test_a_detected_setting_can_be_overruled_and_restored(page):
    assert list(cells(page.upload("t.csv", b"a,b\nc,d\n"))) == ["a", "b"]
    assert list(cells(page.choose("file.header", None))) == ["A", "B"]
    assert list(cells(page.choose("file.header", "*"))) == ["a", "b"]


@pytest.mark.parametrize("option", [("encoding", "rot13"), ("kinds", "x"), ("header", -1), ("as_text", 1)])
def test_an_option_that_no_control_offers_is_refused(page, option):
    with pytest.raises(Malformed):
        page.upload("t.csv", b"a,b\nc,d\n").call("file", "set", *option)


def test_the_pages_own_refusal_is_shown_and_closing_forgets_the_file(visit):
    page = visit("feature_table").upload("t.csv", b"name,k\n" + b"".join(b"o%d,1\n" % at for at in range(40)))
    (id,) = page.file_ids
    assert "30" in page.warnings
    assert not page.press("Close the table").warnings
    assert not upload_store.has(id)


def test_each_encoding_on_offer_shows_a_word_of_the_file(page):
    page.upload("t.csv", ("sex,x\n" + "男,80\n女,90\n" * 50).encode("gbk"))
    assert cells(page.press("GBK: 男"))["sex"][:2] == ["男", "女"]


def test_a_file_that_is_no_table_leaves_the_open_one_and_is_refused_in_either_language(page):
    page.upload("t.csv", b"a,b\n1,2\n").upload("x.pdf", b"%PDF-1.7\n" + bytes(range(256)))
    assert "x.pdf: " in page.warnings
    assert "not a text table" in page.warnings
    assert "1 × 2 cells" in page.words
    assert "x.pdf：" in page.press("中文").warnings


def test_a_file_just_over_the_limit_is_told_the_limit(page):
    assert "25 MB" in page.upload("t.csv", b"1,2\n" * (MAX_BYTES // 4 + 1)).warnings
    assert 1e6 * config.get_option("server.maxUploadSize") > MAX_BYTES


def test_a_full_server_refuses_and_keeps_the_open_table(page, monkeypatch):
    page.upload("t.csv", b"a,b\n1,2\n")
    monkeypatch.setattr(upload_store, "_ROOM_BYTES", 10)
    assert "has room for" in page.upload("u.csv", b"c,d\n" + b"1,2\n" * 500).warnings
    assert "1 × 2 cells" in page.words


def test_opening_twice_is_opening_once(page):
    upload_store.add("a" * 26, "your_data", "t.csv", lambda: b"a,b\n1,2\n")
    opening = {"call": ["file", "open", "a" * 26]}
    assert page.ask("page", opening) == page.ask("page", opening) == page.ask("page", opening, opening)


def test_a_file_for_one_page_is_not_opened_on_another(visit):
    upload_store.add("b" * 26, "your_data", "t.csv", lambda: b"a,b\n1,2\n")
    assert "no longer on the server" in visit("perception").call("file", "open", "b" * 26).warnings
