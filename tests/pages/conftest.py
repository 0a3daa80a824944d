import pytest

from tests.pages.visitor import Session, Visitor


@pytest.fixture
def visit():
    """visit("unit_balls", b="2_3", lang="zh") opens a page from a link, by calling `reply`."""
    return Visitor


@pytest.fixture
def session(caplog):
    """The same, with what Streamlit draws under the stage."""
    yield Session
    assert not [record.exc_info for record in caplog.get_records("call") if record.exc_info]
