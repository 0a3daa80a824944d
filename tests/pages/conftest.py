import pytest

from tests.pages.visitor import Visitor


@pytest.fixture
def visit():
    """visit("unit_balls", b="2_3", lang="zh") opens a page from a link, by calling `reply`."""
    return Visitor
