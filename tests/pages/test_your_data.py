import io
import weakref

import numpy as np
import pandas as pd
import pytest

from core import distance
from core.assets import DATA
from core.compare.neighbours import find_neighbours
from core.compare.spaces import Setting
from core.tables import read_table, to_csv
from tests.pages.visitor import ROOT
from ui.lessons.your_data.map_view import matrix_table
from ui.lessons.your_data.study import example_study
from ui.server.shelves import uploads_under

CASES = ROOT / "tests" / "cases"
VIEWS = ("table", "compare", "neighbours", "map")
TRAP = "![x](y) <b>secret</b>"


def pupils():
    rows = [
        f"{at + 1},=pupil{at},{150 + at * 7 % 40},{['red', 'blue'][at % 2]},{'ab'[at % 3 > 0]}"
        for at in range(30)
    ]
    rows[4] = "5,=pupil4,tall,red,a"
    rows[6] = "7,=pupil6,160,red,"
    return "\n".join(["Our class", f"id,name,height,{TRAP},class", *rows]).encode()


def upload(page, data):
    return page.upload("mine.csv", data)


def choose(page, name, value):
    page.app.get_by_key(f"your_data_{name}").set_value(value)
    return page.run()


def correct(page, column, role):
    return choose(page, "picked", [column]).click(f"make_{role}")


def words(page):
    return " ".join(part.value for part in (*page.app.markdown, *page.app.caption, *page.app.info))


def grids(page):
    return [part.value.to_numpy().tolist() for part in page.app.dataframe]


def test_wine_opens_with_its_verdict(session):
    said = words(session("your_data"))
    for finding in ("Scaling matters more than the distance", "cannot be told apart", "flattered"):
        assert finding in said


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("label", ["guess", "none", "5"])
def test_every_view_opens_with_any_kind_of_label(session, language, label):
    page = session("your_data", source="penguins", lang=language)
    if label != "guess":
        choose(page, "label", int(label) if label.isdigit() else label)
    for view in VIEWS:
        choose(page, "view", view)
        assert not page.warnings
        drawn = page.app.get("plotly_chart") or page.app.dataframe
        assert bool(drawn) == ((view, label) != ("compare", "none"))


def test_an_upload_is_accounted_for(session):
    page = upload(session("your_data", view="table"), pupils())
    assert "“tall” in row 7 of height" in page.warnings
    columns, account, _ = grids(page)
    assert [row[1:3] for row in columns[2:]] == [["Number", 1], ["Category", 0], ["Category", 1]]
    assert [row[:2] for row in account] == [
        ["Column id", "looks like an id or a name"],
        ["Column name", "looks like an id or a name"],
        ["Row 9", "no label, so not in the ranking"],
        ["Row 7, height", "not a number; read as a gap"],
        ["Row 1", "above the header"],
    ]


def test_kinds_can_be_corrected_and_a_wrong_correction_undone(session):
    page = upload(session("your_data", view="table"), pupils())
    correct(page, "height", "category")
    assert not page.warnings
    assert grids(page)[0][2][1:3] == ["Category", 0]
    assert grids(correct(page, "id", "number"))[0][0][-1] == "Feature"
    assert "exactly two" in choose(correct(page, "height", "yes_no"), "view", "compare").warnings
    correct(choose(page, "view", "table"), "height", "left_out")
    assert "First is" in words(choose(page, "view", "compare"))


def test_columns_picked_in_one_table_do_not_follow_to_the_next(session):
    page = choose(choose(session("your_data", view="table"), "picked", ["ash"]), "source", "iris")
    assert page.app.button(key="make_left_out").disabled


def test_an_upload_stays_out_of_the_link_the_cache_and_markup(session):
    page = session("your_data", view="table")
    shared = example_study.cache_info()
    upload(page, pupils())
    choose(page, "label", 3)
    for view in VIEWS:
        assert TRAP not in words(choose(page, "view", view))
        assert not any("<b>secret" in chart.proto.spec for chart in page.app.get("plotly_chart"))
    assert page.query == {"v": "1", "source": "own", "view": "map"}
    assert example_study.cache_info() == shared
    stranger = session("your_data", **page.query)
    assert "Upload a CSV" in words(stranger)
    assert not stranger.app.get("plotly_chart")


def test_an_upload_and_its_choices_outlast_a_change_of_language_page_and_table(session):
    page = choose(upload(session("your_data"), pupils()), "label", 2)
    page.press("中文").press("重置").go_to("unit_balls").go_to("your_data")
    choose(page, "source", "own")
    assert page.app.get_by_key("your_data_label").value == 2
    assert "排在第一" in words(page)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"a,b\n1,2\n",
        b"a\n1\n5\n",
        b"a,b\nx,y\nx,y\n",
        b"a,b,class\n0,0,\n0,1,\n1,1,p\n",
        b"a,b\n1e300,1\n2,5\n",
    ],
)
def test_tables_too_poor_to_use_get_an_explanation_in_every_view(session, data):
    page = upload(session("your_data"), data)
    assert page.warnings or "Choose a label" in words(page)
    for view in VIEWS if data else ():
        choose(page, "view", view)


def test_a_zero_vector_leaves_the_other_side_standing(session):
    page = upload(session("your_data", view="neighbours"), b"a,b\n0,0\n1,2\n5,3\n")
    choose(page, "first", "cosine-raw")
    assert "zero vector" in page.warnings
    assert len(page.app.dataframe) == 1


def test_a_long_table_is_sampled_and_its_rows_are_typed(session):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(4100, 1)), columns=["x"])
    page = upload(session("your_data"), to_csv(frame.assign(label=np.where(frame.x > 0, "up", "down"))))
    assert "4,000 of the 4,100" in words(page)
    choose(choose(page, "view", "neighbours"), "typed_row", 3000)
    assert grids(page)[0][0][0] == "★ 3000"
    assert "of the 4,100 rows is shown" in words(choose(page, "view", "map"))


def test_the_neighbours_shown_are_the_nearest(session):
    wine = read_table(DATA / "wine.csv").to_numpy()[:, :-1]
    nearest = np.argsort(np.linalg.norm(wine - wine[4], axis=1))[1:6]
    shown = grids(session("your_data", view="neighbours", row="6"))[0]
    assert [row[0] for row in shown[1:]] == [str(place + 2) for place in nearest]


def test_the_matrix_download_reads_back():
    study = example_study("iris", "guess", ())
    space = study.space(Setting("manhattan", "raw"))
    back = read_table(io.BytesIO(to_csv(matrix_table(study, space, np.arange(150), "Row"))))
    assert back.shape == (150, 151)
    assert back.loc[0, "3"] == pytest.approx(distance(*study.data.X[:2], "manhattan"))
    assert np.sort(back["2"])[1] == pytest.approx(find_neighbours(study.data, space, 0, 1).distances[0])


def test_with_no_column_named_as_a_label_the_page_asks_before_any_verdict(session):
    page = upload(session("your_data"), (CASES / "label_first.csv").read_bytes())
    assert "Which column" in words(page)
    assert not page.app.get("plotly_chart")
    assert "Predicting **Passed**" in words(page.click("predict_0"))


def test_row_numbers_are_one_tap_away_and_then_said_to_give_the_label_away(session):
    page = upload(session("your_data"), (CASES / "row_numbers.csv").read_bytes())
    assert not page.warnings
    assert "gives the label away" in page.click("bring_back_0").warnings
    assert not page.click("leave_out_0").warnings


def test_a_replaced_or_closed_table_is_freed(session):
    page = upload(session("your_data"), pupils())
    for finish in (lambda: upload(page, pupils() + b"\n"), lambda: page.click("your_data.close")):
        file = weakref.ref(uploads_under(page.key)["your_data.file"])
        finish()
        assert file() is None


def test_the_column_that_leaves_only_gower_is_named_and_one_tap_away(session):
    rows = "".join(f"{at * 7 % 31},t{at % 210},{'ab'[at % 11 > 4]}\n" for at in range(440))
    page = upload(session("your_data"), f"age,ticket,class\n{rows}".encode())
    assert "ticket has the most" in page.warnings
    assert not page.click("leave_out_1").warnings


def test_picked_columns_do_not_follow_to_a_file_that_has_them_too(session):
    page = choose(upload(session("your_data", view="table"), pupils()), "picked", ["height"])
    assert upload(page, pupils() + b"\n").app.get_by_key("your_data_picked").value == []
