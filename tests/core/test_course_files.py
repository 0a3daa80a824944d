"""Files as students bring them. Those in tests/cases are made up."""

import io
from pathlib import Path
from unittest import mock

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, read_digit, read_table, recognise_digits
from core.assets import DATA
from core.compare.features import describe, likely_label, prepare
from core.compare.giveaways import giveaways
from core.compare.overview import distance_matrix
from core.compare.spaces import GOWER, Space
from core.graphs.edge_list import read_edges
from core.tables import Ambiguous, load_table, to_csv

CASES = Path(__file__).parent.parent / "cases"


def prepared(frame, label=None):
    return prepare(frame, {column.name: column.kind for column in describe(frame) if not column.unfit}, label)


def test_a_label_is_never_guessed_from_its_position():
    assert likely_label(describe(read_table(CASES / "label_first.csv"))) is None


@pytest.mark.parametrize(("name", "header"), [("row_numbers.csv", "auto"), ("unnamed_id.csv", None)])
def test_an_unnamed_first_column_of_different_whole_numbers_starts_left_out(name, header):
    frame = read_table(CASES / name, header=header)
    assert [column.name for column in describe(frame) if column.unfit] == ["A"]
    assert not describe(frame.rename(columns={"A": "income"}))[0].unfit


def test_yes_y_no_and_n_are_two_classes():
    assert len(prepared(read_table(CASES / "yes_y_no_n.csv"), "outcome").label.levels) == 2


def test_gower_skips_a_gap():
    data = prepared(read_table(CASES / "gower_gap.csv"))
    space = Space(data, GOWER)
    assert distance_matrix(data, space, np.arange(3)).tolist() == [[0, 0.5, 0.5], [0.5, 0, 1], [0.5, 1, 0]]
    assert space.terms(space.embed(data.X)[0], space.embed(data.X[1:3])).sum(axis=1).tolist() == [0.5, 0.5]


def test_a_feature_that_gives_the_label_away_is_found_and_a_merely_good_one_is_not():
    iris = read_table(DATA / "iris.csv")
    assert giveaways(prepared(iris, "species")) == []
    codes = pd.factorize(iris.species)[0]
    leaky = iris.assign(bed=np.array(list("xyz"))[codes], score=codes + np.linspace(0, 0.9, 150))
    assert giveaways(prepared(leaky, "species")) == ["bed", "score"]
    first = iris.columns[0]
    assert giveaways(prepared(iris.assign(inches=iris[first] / 2.54), first)) == ["inches"]


@pytest.mark.parametrize("change", [("", ""), ("   oak", "\toak"), ("oak", '"old oak"'), ("\n", " \r\n")])
def test_columns_lined_up_with_spaces(change):
    text = (CASES / "spaces.data").read_text().replace(*change)
    assert read_table(io.StringIO(text), header=None).shape == (36, 4)


@pytest.mark.parametrize("text", ["name\nAna Li\nBo Wu\n", "income\n12 500\n13 400\n", "12 500\n13 400\n"])
def test_one_column_with_spaces_stays_one(text):
    assert read_table(io.StringIO(text), header=None, as_text=True).shape[1] == 1


def test_doubled_tabs_shift_nothing():
    assert read_table(CASES / "double_tabs.txt", header=None).notna().sum().tolist() == [36] * 4
    with pytest.raises(Ambiguous, match="Row 5"):
        read_table(CASES / "double_tabs.txt", header=None, delimiter="\t")


@pytest.mark.parametrize(
    ("name", "answer", "column"),
    [
        ("no_header_text.csv", {"header": None}, ["walk", "bus"]),
        ("inch_quote.csv", {"quotes": "text"}, [300, 200, 100, 50]),
        ("mixed_marks.csv", {"decimal": "."}, [1.25, 2.375]),
    ],
)
def test_a_doubtful_file_gets_a_question(name, answer, column):
    with pytest.raises(Ambiguous) as question:
        read_table(CASES / name, strays="text")
    assert answer[question.value.option] in question.value.choices
    assert read_table(CASES / name, strays="text", **answer).iloc[: len(column), -1].tolist() == column


def test_each_column_can_keep_its_own_decimal_mark():
    assert read_table(CASES / "mixed_marks.csv", decimal=".")["x"].tolist() == [1.5, 2.5, 3.25]


def test_a_last_row_is_a_mean_only_if_its_numbers_are():
    text = (CASES / "grade_avg.csv").read_text()
    assert len(read_table(io.StringIO(text))) == 4
    assert len(read_table(io.StringIO(text.replace("9,4", "2.67,3.67")))) == 3


def test_long_ids_stay_different_beside_a_gap():
    assert read_table(CASES / "long_id_gap.csv")["id"].nunique() == 2


def test_a_numbered_pair_of_headings_is_no_edge():
    def edges(text):
        return read_edges(lambda **options: load_table(io.StringIO(text), header=None, **options))

    assert len(edges("Friend 1,Friend 2\nAna,Bo\nBo,Cy\nCy,Ana")) == 3
    assert len(edges("Town 1,Town 2\nTown 3,Town 4")) == 2


def test_a_small_digit_is_cropped_before_it_is_reduced():
    assert recognise_digits([read_digit(CASES / "small_8.png", fit=True)]).tolist() == [8]
    assert read_digit(CASES / "small_8.png").any(axis=1).sum() <= 6


def test_a_whole_number_beside_a_gap_is_written_whole():
    assert to_csv(pd.DataFrame({"k": [21, None], "x": "a"}, dtype=object)).endswith(b"21,a\r\n,a\r\n")


def test_arff():
    frame = read_table(CASES / "weka.arff")
    assert (list(frame), frame.iloc[0].tolist()) == (
        ["len", "wid", "dep", "class"],
        [9.22, 6.47, 8.25, "oak"],
    )
    with pytest.raises(InputError, match="ARFF"):
        read_table(io.StringIO("@relation r\n@attribute a numeric\n@data\n1,2\n"))


def test_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("marks")
    for (row, column), value in np.ndenumerate(np.array([["姓名", "x"], ["Ana", 1.234]], dtype=object)):
        sheet.write(row, column, value)
    book.save(file := io.BytesIO())
    assert read_table(file).to_dict("list") == {"姓名": ["Ana"], "x": [1.234]}


def test_a_merged_cell_stands_in_each_of_its_rows():
    assert read_table(CASES / "merged.xlsx")["group"].tolist() == list("AABB")


@pytest.mark.parametrize(("header", "encoding"), [("姓名,身高,體重", "big5"), ("Имя,Рост", "cp1251")])
def test_big5_and_cyrillic(header, encoding):
    row = ",".join("1" * len(header.split(",")))
    assert ",".join(read_table(io.BytesIO(f"{header}\n{row}\n".encode(encoding)))) == header


@pytest.mark.parametrize("stray", ["tall", "inf", "1,5", "0x10"])
def test_a_stray_word_in_the_last_of_many_rows_is_named(stray):
    text = "a;b\n" + "".join(f"{row}.25;{row}\n" for row in range(50_000)) + f"{stray};1\n"
    with pytest.raises(Ambiguous, match=f"row 50002 has '{stray}'"):
        read_table(io.StringIO(text))


@given(
    st.lists(
        st.sampled_from(
            ["1", "-20", "007", "1.5", "1.250", "0,5", "1,250", "1e3", "+2", ".5", "5.", "", "NA", "x"]
        ),
        min_size=1,
        max_size=5,
    )
)
def test_arrow_reads_a_column_as_the_reader_of_single_cells_does(cells):
    def outcome():
        try:
            table = load_table(
                io.StringIO("k\tx\n" + "".join(f"k\t{cell}\n" for cell in cells)), header=1, strays="gap"
            )
        except InputError as refusal:
            return str(refusal)
        return table.frame.to_csv(), table.strays, table.decimal

    with mock.patch("core.tables.columns._SAMPLE_CELLS", 2):
        quick = outcome()
    with mock.patch("core.tables.columns._plain", return_value=None):
        assert outcome() == quick


@pytest.mark.parametrize("kind", ["xlsx", "xls"])
def test_one_cell_in_the_far_corner_is_refused_and_ends_nothing(kind):
    if kind == "xlsx":
        book = openpyxl.Workbook()
        book.active["A1"] = book.active["XFD1048576"] = 1
    else:
        book = xlwt.Workbook()
        sheet = book.add_sheet("marks")
        sheet.write(0, 0, 1)
        sheet.write(65_535, 255, 1)
    book.save(file := io.BytesIO())
    with pytest.raises(InputError, match="13,000,000 cells"):
        read_table(file)
