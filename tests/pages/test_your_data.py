import io
import weakref

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from core.assets import DATA
from core.compare.features import SEED
from core.tables import read_table, to_csv
from tests.pages.visitor import ROOT
from ui.lectures.lecture import Stop
from ui.lessons.your_data.study import Study
from ui.server import upload_store
from ui.stage.jobs import Pending
from ui.stage.links import parse_query
from ui.tables.table_file import TableFile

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


def correct(page, column, role):
    place = [row[0] for row in page.tables["columns"]].index(column)
    return page.choose(f"role.{place}", role)


def test_wine_opens_with_its_verdict(visit):
    said = visit("your_data").words
    for finding in ("Scaling matters more than the distance", "cannot be told apart", "flattered"):
        assert finding in said


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("label", ["guess", "none", "5"])
def test_every_view_opens_with_any_kind_of_label(visit, language, label):
    page = visit("your_data", source="penguins", lang=language)
    if label != "guess":
        page.choose("label", int(label) if label.isdigit() else label)
    for view in VIEWS:
        page.choose("view", view)
        assert not page.warnings
        drawn = page.charts or page.tables
        assert bool(drawn) == ((view, label) != ("compare", "none"))


def test_an_upload_is_accounted_for(visit):
    page = upload(visit("your_data", view="table"), pupils())
    assert "“tall” in row 7 of height" in page.warnings
    columns, account = page.tables["columns"], page.tables["left_out"]
    assert [row[1:3] for row in columns[2:]] == [["number", 1], ["category", 0], ["category", 1]]
    assert [row[:2] for row in account] == [
        ["Column id", "looks like an id or a name"],
        ["Column name", "looks like an id or a name"],
        ["Row 9", "no label, so not in the ranking"],
        ["Row 7, height", "not a number; read as a gap"],
        ["Row 1", "above the header"],
    ]


def test_kinds_can_be_corrected_and_a_wrong_correction_undone(visit):
    page = upload(visit("your_data", view="table"), pupils())
    correct(page, "height", "category")
    assert not page.warnings
    assert page.tables["columns"][2][1:3] == ["category", 0]
    assert correct(page, "id", "number").tables["columns"][0][-1] == "Feature"
    assert "exactly two" in correct(page, "height", "yes_no").choose("view", "compare").warnings
    correct(page.choose("view", "table"), "height", "left_out")
    assert "First is" in page.choose("view", "compare").words


def test_an_upload_stays_out_of_the_link_and_out_of_markup(visit):
    page = upload(visit("your_data", view="table"), pupils()).choose("label", 3)
    assert f"Predicting {TRAP} from" in page.choose("view", "compare").words
    for view in VIEWS:
        assert not [
            node for node in page.choose("view", view).nodes if node[0] == "img" or node[2:] == ["secret"]
        ]
        assert "<b>secret" not in str(page.charts)
    assert page.query == {"v": "1", "source": "own", "view": "map", "label": "3"}
    stranger = visit("your_data", **page.query)
    assert "Upload a CSV" in stranger.words
    assert not stranger.charts


def test_choices_outlast_a_change_of_language_and_table_and_reset_clears_them(visit):
    page = upload(visit("your_data"), pupils()).choose("label", 2).press("中文")
    assert page.choose("source", "iris").control("label")["value"] == 4
    assert page.choose("source", "own").control("label")["value"] == 2
    assert "排在第一" in page.words
    assert (page.press("重置").control("label")["value"], page.scene.source) == (4, "own")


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
def test_tables_too_poor_to_use_get_an_explanation_in_every_view(visit, data):
    page = upload(visit("your_data"), data)
    assert page.warnings or "Choose a label" in page.words
    for view in VIEWS if data else ():
        page.choose("view", view)


def test_a_zero_vector_leaves_the_other_side_standing(visit):
    page = upload(visit("your_data", view="neighbours"), b"a,b\n0,0\n1,2\n5,3\n")
    page.choose("first", "cosine-raw")
    assert "zero vector" in page.warnings
    assert len(page.tables) == 1


def test_a_long_table_is_sampled_and_its_rows_are_typed(visit):
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(4100, 1)), columns=["x"])
    page = upload(visit("your_data"), to_csv(frame.assign(label=np.where(frame.x > 0, "up", "down"))))
    assert "4,000 of the 4,100" in page.words
    page.choose("view", "neighbours").choose("row", 3000)
    assert page.tables["first"][0][0] == "★ 3000"
    assert "of the 4,100 rows is shown" in page.choose("view", "map").words


def test_the_neighbours_shown_are_the_nearest(visit):
    wine = read_table(DATA / "wine.csv").to_numpy()[:, :-1]
    nearest = np.argsort(np.linalg.norm(wine - wine[4], axis=1))[1:6]
    shown = visit("your_data", view="neighbours", row="6").tables["first"]
    assert [row[0] for row in shown[1:]] == [str(place + 2) for place in nearest]


def test_the_matrix_download_reads_back(visit):
    page = visit("your_data", source="iris", second="manhattan-raw", view="neighbours")
    back = read_table(io.BytesIO(page.download("matrix").encode()))
    assert back.shape == (150, 151)
    assert back.loc[0, "3"] == pytest.approx(abs(5.1 - 4.9) + abs(3.5 - 3.0))
    assert np.sort(back["2"])[1] == pytest.approx(page.tables["second"][1][1])


def test_with_no_column_named_as_a_label_the_page_asks_before_any_verdict(visit):
    page = upload(visit("your_data"), (CASES / "label_first.csv").read_bytes())
    assert "Which column" in page.words
    assert not page.charts
    assert "Predicting Passed" in page.press("Passed").words


def test_row_numbers_are_one_tap_away_and_then_said_to_give_the_label_away(visit):
    page = upload(visit("your_data"), (CASES / "row_numbers.csv").read_bytes())
    first = read_table(CASES / "row_numbers.csv").columns[0]
    assert not page.warnings
    assert "gives the label away" in page.press(f"{first} was left out as an id: use it").warnings
    assert not page.press(f"Leave out {first}").warnings


def test_a_replaced_or_closed_table_is_freed(visit):
    page = upload(visit("your_data"), b"Nobody else has this one" + pupils())
    for finish in (lambda: upload(page, b"Nor this" + pupils()), lambda: page.press("Close the table")):
        (id,) = page.file_ids
        table = weakref.ref(TableFile(upload_store.find(id, "your_data"), {"strays": "gap"}).read())
        assert table() is not None
        finish()
        assert (table(), upload_store.has(id)) == (None, False)


def test_the_column_that_leaves_only_gower_is_named_and_one_tap_away(visit):
    rows = "".join(f"{at * 7 % 31},t{at % 210},{'ab'[at % 11 > 4]}\n" for at in range(440))
    page = upload(visit("your_data"), f"age,ticket,class\n{rows}".encode())
    assert "ticket has the most" in page.warnings
    assert not page.press("Leave out ticket").warnings


def test_numbers_are_refused_for_a_label_of_text_and_the_switch_stays(visit):
    page = visit("your_data", source="penguins").choose("task", "number")
    assert "'species' holds no numbers" in page.warnings
    assert (page.control("task")["value"], page.control("label")["value"]) == ("category", 0)
    assert "Predicting species" in page.words
    assert (page.press("Keep it as it is").warnings, page.scene.roles) == ("", ())


def test_a_question_of_ones_own_hides_the_verdict_until_it_is_answered(visit):
    stop = Stop(page="your_data", caption="Which matters?", choices=("Scaling", "Distance"), right=1)
    page = visit("your_data", **parse_query(stop.full_query))
    assert (page.charts, page.readouts, "matters more" in page.words) == ({}, {}, False)
    assert "Scaling matters more" in page.respond("2").words


def test_a_ranking_that_is_under_way_shows_its_progress_beside_the_controls(visit):
    def under_way(job):
        raise Pending(0.4, is_queued=False)

    page = visit("your_data")
    page.host = page.host._replace(run=under_way)
    assert [node[1]["value"] for node in page.send().nodes if node[0] == "progress"] == [0.4]
    assert page.choose("view", "neighbours").tables
    assert "progress" in page.ask("download", name="ranking")


def test_choices_outlast_another_reading_of_the_same_columns_only(visit):
    page = upload(visit("your_data"), pupils()).choose("label", 2)
    assert page.choose("file.decimal", ".").scene.label == 2
    assert page.choose("file.header", None).scene.label == "guess"


def test_a_question_about_the_file_takes_the_invitations_place(visit):
    page = visit("your_data", source="own")
    assert "Upload a CSV" in page.words
    upload(page, b"x;y\n1.250;2.000\n3.500;1.125\n")
    assert "ambiguous" in page.words
    assert "Upload a CSV" not in page.words


def test_the_same_file_again_keeps_the_choices_that_were_made_for_it(visit):
    page = upload(visit("your_data"), pupils()).choose("label", 2).choose("source", "iris")
    ids = page.file_ids
    assert (upload(page, pupils()).scene.source, page.scene.label, page.file_ids) == ("own", 2, ids)


@pytest.mark.parametrize(
    ("sizes", "is_solved"),
    [((45, 5), True), ((9, 1), True), ((2, 18), True), ((60, 1), False), ((44, 5), False), ((10, 10), False)],
)
def test_only_a_baseline_of_exactly_nine_tenths_solves_the_task(visit, sizes, is_solved):
    page = visit("your_data", step="lopsided").edit(**{"sizes.0": sizes[0], "sizes.1": sizes[1]})
    assert (page.verdict == "solved") == is_solved


@pytest.mark.parametrize("step", ["commonest", "validate", "gower", "baseline"])
def test_a_question_to_work_by_hand_needs_no_ranking(visit, monkeypatch, step):
    monkeypatch.setattr(Study, "ranking_job", property(lambda _: pytest.fail("a ranking was asked for")))
    assert visit("your_data", step=step, deal=7654).respond("?").marked("data-takeaway")


def test_the_folds_of_the_idea_score_as_in_scikit_learn(visit):
    wines = pd.read_csv(DATA / "wine.csv")
    folds = RepeatedStratifiedKFold(n_splits=5, n_repeats=1, random_state=SEED)
    model = make_pipeline(StandardScaler(), KNeighborsClassifier(5))
    scores = cross_val_score(model, wines.drop(columns="cultivar"), wines["cultivar"], cv=folds)
    assert visit("your_data", step="folds").readouts["mean"] == f"{scores.mean():.1%}"


def test_a_picture_of_the_guide_gives_way_to_any_view_in_the_playground(visit):
    assert visit("your_data", sketch="classes").choose("view", "map").charts
