import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.assets import LOCALES, catalogue
from tests.pages.visitor import sentences, walk
from ui.stage import widgets as w
from ui.stage.text import escape_markdown


def tags(view):
    return [node[0] for node in walk(view)][1:]


@pytest.mark.parametrize("text", ["是**(1, 1)**的", "**结论。**接着", "准确率**39.9%**就", "a **b** c"])
def test_stress_works_beside_chinese_and_punctuation(text):
    assert (tags(w.prose(text)), sentences([w.prose(text)])) == (["strong"], text.replace("*", ""))


def test_html_images_and_script_links_stay_text():
    shown = w.markdown("<script>x</script> <b>y</b>\n\n![a](/b.png) [c](javascript:alert(1))")
    assert not {"script", "b", "img"} & set(tags(shown))
    assert not [node for node in walk(shown) if "javascript" in node[1].get("href", "")]


def test_lists_tables_and_formulas():
    shown = tags(w.markdown("1. a $x^2$\n2. `b`\n\n$$\ny\n$$\n\n| h |\n| - |\n| c |"))
    assert [shown.count(tag) for tag in ("li", "msup", "code", "math", "td")] == [2, 1, 1, 2, 1]


@given(st.text("*_`$[]()<>!&#\\|~:/ab 中;", min_size=1).map(lambda text: " ".join(text.split())).filter(bool))
def test_escaped_text_shows_as_it_is(text):
    shown = w.prose(f"是**{escape_markdown(text)}**的")
    assert (tags(shown), sentences([shown])) == (["strong"], f"是{text}的")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_prompt_or_takeaway_has_markup_by_accident(language):
    for name in (path.stem for path in (LOCALES / language).iterdir()):
        for key, text in catalogue(language, name).items():
            if key.startswith(("step.", "lead")) and not key.endswith(".more"):
                outside_formulas = "".join(text.split("$")[::2])
                found = tags(w.prose(outside_formulas))
                assert set(found) <= {"strong", "code"}, key
                assert found.count("strong") == outside_formulas.count("**") / 2, key
