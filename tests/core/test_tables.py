import csv
import datetime
import io
import math
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pandas.testing import assert_frame_equal

from core import InputError
from core.assets import DATA
from core.tables import Ambiguous, GapWord, LeftOut, Stray, limits, load_table, read_table, to_csv

CLEAN = "name,city,height,income\nAna,Paris,1.62,12500\nBo,New York,1.8,3400.5\nCy,Paris,1.755,1250000\n"
EXPECTED = {
    "name": ["Ana", "Bo", "Cy"],
    "city": ["Paris", "New York", "Paris"],
    "height": [1.62, 1.8, 1.755],
    "income": [12500, 3400.5, 1250000],
}
HEAD, BODY = CLEAN.split("\n", 1)


@pytest.fixture(autouse=True, params=[2, 30], ids=["mostly by Arrow", "by the csv module"])
def top_rows(request, monkeypatch):
    monkeypatch.setattr("core.tables.delimited._TOP_ROWS", request.param)


def read(text, **options):
    return read_table(io.StringIO(text), **options).replace({np.nan: None}).to_dict("list")


def column(*cells, **options):
    return read("key\tx\n" + "".join(f"k\t{cell}\n" for cell in cells), **options)["x"]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save(file := io.BytesIO())
    return file


@pytest.mark.parametrize("name", ["iris", "wine", "penguins"])
def test_clean_files_read_as_in_pandas(name):
    path = DATA / f"{name}.csv"
    assert_frame_equal(read_table(path), pd.read_csv(path), check_dtype=False)


def test_paths_and_files_of_both_kinds(tmp_path):
    path = tmp_path / "表 1.txt"
    path.write_text(CLEAN, encoding="utf-8-sig")
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        for source in (path, str(path), binary, binary, text):
            assert read_table(source).to_dict("list") == EXPECTED


SAVED_AS = {
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "semicolons and points": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "Chinese commas": CLEAN.replace(",", "，"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "declared separator": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "title": "Our class\n" + CLEAN,
    "padded title": "Our class,,,\n,,,\n" + CLEAN,
    "title with commas": "Class 3, autumn, 2024\n\n" + CLEAN,
    "commas only in the titles": "Class 3, autumn\nBy Li, Wu\n" + CLEAN.replace(",", ";").replace(".", ","),
    "metadata": "Author:,Li\nYear:,2024\n" + CLEAN,
    "grouped header": "Who,,Figures,\n" + CLEAN,
    "units": f"{HEAD}\n,,m,€\n{BODY}",
    "no units": f"{HEAD}\n,,-,-\n{BODY}",
    "comment": f"# made by hand, twice\n{CLEAN}",
    "empty rows": CLEAN.replace("\n", "\n\n , ,\n"),
    "empty columns": "".join(f",{line.replace(',', ',,', 1)},\n" for line in CLEAN.splitlines()),
    "spaces": CLEAN.replace(",", " ,\u00a0\u3000"),
    "total and note": CLEAN + "Total,,5.175,1265900.5\n\nSource: the school\n",
    "header again": CLEAN.replace("Bo,", f"{HEAD}\nBo,"),
    "Markdown": "```\n|"
    + f"{HEAD}\n---,---,---,---\n{BODY}".replace(",", "|").replace("\n", "|\n|")
    + "\n```",
    "thousands": CLEAN.replace("12500\n", '"12,500"\n').replace("1250000", '"1,250,000"'),
    "full width": CLEAN.replace("1.62", "１．６２").replace("Ana", "Ａｎａ"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_table_as_people_save_it_equals_the_clean_one(form):
    assert read(SAVED_AS[form]) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "body", ["张三,170\n", "A,170\n", "张三,170\n" + "A,170\n" * 3000 + "男,170\n"], ids=len
)
def test_chinese_excel(encoding, body):
    frame = read_table(io.BytesIO(f"姓名,身高\n{body}".encode(encoding)))
    assert frame.iloc[-1].to_dict() == {"姓名": body.splitlines()[-1][:-4], "身高": 170}


@pytest.mark.parametrize(
    ("word", "encoding"),
    [*((word, "cp1252") for word in ("größe", "José", "l’eau", "ação")), ("數學", "big5")],
)
def test_one_word_among_many_numbers_is_never_garbled(word, encoding):
    file = io.BytesIO((f"{word},x\n" + "1.5,2\n" * 500).encode(encoding))
    try:
        frame = read_table(file)
    except Ambiguous as question:
        assert question.option == "encoding"
        frame = read_table(file, encoding=encoding)
    assert list(frame) == [word, "x"]


def test_utf_8_needs_no_question_wherever_its_first_word_stands():
    for place in (*range(130), 300_000):
        text = "k,x\n" + "a" * (place % 1000) + ",1\n" + "abcdefg,1\n" * (place // 1000 * 100) + "男,2\n"
        assert read_table(io.BytesIO(text.encode()), header=1)["k"].iloc[-1] == "男"


def test_the_encoding_can_be_given():
    file = io.BytesIO("姓名,體重\nA,1\n".encode("big5"))
    assert list(read_table(file, encoding="big5")) == ["姓名", "體重"]
    with pytest.raises(Ambiguous, match="encoding"):
        read_table(file, encoding="utf-8")


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1.234,5", "1.234"], [1234.5, 1234]),
        (["1,234.5", "1,234"], [1234.5, 1234]),
        (["1.5", "1.250", "", "-3"], [1.5, 1.25, None, -3]),
        (["0,125", "1,250"], [0.125, 1.25]),
        (["1\u202f234,5", "1'000", "+3"], [1234.5, 1000, 3]),
        (["12,34,567", ".5", "5."], [1234567, 0.5, 5]),
        (["−2", "(3.5)", "4-", "－５"], [-2, -3.5, -4, -5]),
        (["1e3", "2.5E-2"], [1000, 0.025]),
        (["7%", "12.5 %", "0"], [0.07, 0.125, 0]),
        (["$5.50", "-$1,000"], [5.5, -1000]),
        (["170 cm", "165cm", "180"], [170, 165, 180]),
        (["007", "120"], ["007", "120"]),
        (["1班", "2班"], ["1班", "2班"]),
        (["9007199254740993", "1"], [9007199254740993, 1]),
        (["1" * 25, "2"], ["1" * 25, "2"]),
        (["2024-01-15", "15.01.2024"], ["2024-01-15", "15.01.2024"]),
    ],
)
def test_spellings_of_numbers(cells, values):
    assert column(*cells) == values


@pytest.mark.parametrize(
    "gap", ["", "NA", "n/a", "NaN", "NULL", "None", "-", "—", "?", ".", "#DIV/0!", "缺失", "无"]
)
def test_gaps_among_numbers(gap):
    assert column("1.5", gap, "3") == [1.5, None, 3]


def test_none_and_na_stay_categories_even_where_they_mark_missing_numbers():
    rows = ["NA,None,NA", "EU,mild,None", *["AS,severe,3"] * 6]
    table = read("\n".join(["region,pain,dose", *rows]))
    assert [table[name][0] for name in table] == ["NA", "None", None]
    assert column("NA", "Europe", "N/A") == ["NA", "Europe", None]
    assert column("NA", "Europe", gap_words="gap") == [None, "Europe"]


def test_a_file_from_r_has_the_same_gaps_and_says_so():
    clean = read_table(DATA / "penguins.csv")
    file = io.StringIO(clean.to_csv(index=False, na_rep="NA"))
    table = load_table(file)
    assert_frame_equal(table.frame, clean)
    assert table.gap_words == (GapWord("sex", "NA", 11, as_gap=True),)
    assert (read_table(file, gap_words="text")["sex"] == "NA").sum() == 11


@pytest.mark.parametrize("word", ["tall", "inf", "1e999", "1.2.3", "10²", "2 m", "1,5"])
def test_a_stray_word_is_pointed_out_by_its_row_in_the_file(word):
    text = f"Title\n\nname;height\nA;1.5 cm\nB;{word}\nC;2.5 cm\nD;3.5 cm\n"
    with pytest.raises(Ambiguous, match=r"'height'.*row 5"):
        read(text)
    assert load_table(io.StringIO(text), strays="gap").strays == (Stray(5, "height", word),)
    assert read(text, strays="gap")["height"] == [1.5, None, 2.5, 3.5]
    assert read(text, strays="text")["height"][1] == word


def test_a_stray_word_in_the_first_row_is_not_a_header():
    with pytest.raises(Ambiguous, match="row 2"):
        column("absent", "1", "2", "3")


def test_kinds_can_be_corrected():
    assert column("1", "2", kinds={"x": "text"}) == ["1", "2"]
    assert column("a", "b", "3", kinds={"x": "number"}, strays="gap") == [None, None, 3]
    assert column("a", "2", "3", kinds={"x": "number"}, strays="text") == [None, 2, 3]


@pytest.mark.parametrize(
    ("text", "option", "readings"),
    [
        ("k;x\na;1,234\n", "decimal", {".": [1234], ",": [1.234]}),
        ("k\tx\na\t1.234\n", "decimal", {".": [1.234], ",": [1234]}),
        ("1.5,2\n3.5,4\n", "header", {None: [2, 4], 1: [4]}),
        ("Ana,170\nBo,165\n", "header", {None: [170, 165], 1: [165]}),
        ("x\n1,5\n2,5\n", "delimiter", {"": [1.5, 2.5]}),
        ("a,b\nc,d\n1,2\n3,4\n", "header", {2: [2, 4]}),
    ],
)
def test_an_ambiguous_file_is_refused_until_the_option_is_given(text, option, readings):
    with pytest.raises(Ambiguous) as refusal:
        read(text)
    assert refusal.value.option == option
    for choice, last_column in readings.items():
        assert choice in refusal.value.choices
        assert list(read(text, **{option: choice}).values())[-1] == last_column


def test_other_columns_settle_the_decimal_mark():
    assert read("a;b\n1.234;2,5\n950;3\n") == {"a": [1234, 950], "b": [2.5, 3]}
    assert read("a;b\n1,234;2,5\n") == {"a": [1.234], "b": [2.5]}
    assert read("a,b\n1.234,2\n") == {"a": [1.234], "b": [2]}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("user,101,102\nAna,5,3\nBo,4,2\n", ["user", "101", "102"]),
        ("0,1,2\n1.5,2,3\n", ["0", "1", "2"]),
        (",x\nAna,1\nBo,2\n", ["A", "x"]),
        ("x,y\nAna,1,2\nBo,3,4\n", ["A", "x", "y"]),
        ("x,x,x (2)\n1,2,3\n", ["x", "x (3)", "x (2)"]),
        ('#,"body\nmass"\n1,2\n', ["#", "body mass"]),
        ("tags,n\na;b,1\nc;d,2\n", ["tags", "n"]),
        ("city\nParis\nRome, Italy\nOslo\n", ["city"]),
        ("Films\nname,colour,genre\nA,red,\nB,blue,drama\n", ["name", "colour", "genre"]),
        ("name,a,b,c,d\nAna,,,,\nBo,1,,,\nCy,,2,,\n", ["name", "a", "b", "c", "d"]),
    ],
)
def test_headers(text, names):
    assert list(read(text)) == names


def test_everything_left_out_is_accounted_for():
    table = load_table(io.StringIO("Marks\n\nname,,mark\nAna,,1\n\nBo,,2\n合计,,3\n"))
    assert (table.header, table.rows) == (3, (4, 6))
    assert table.left_out == (
        LeftOut("row", 1, "title", "Marks"),
        LeftOut("row", 2, "empty"),
        LeftOut("row", 5, "empty"),
        LeftOut("row", 7, "total", "合计, 3"),
        LeftOut("column", "B", "empty"),
    )


def test_cells_as_text_with_no_header():
    assert read(" 01 ,NA\n2.50,\n", as_text=True, header=None) == {"A": ["01", "2.50"], "B": ["NA", ""]}
    assert read("a b\nb  c\n", as_text=True, header=None, delimiter=" ") == {"A": ["a", "b"], "B": ["b", "c"]}


def test_a_workbook_keeps_its_numbers_and_dates():
    rows = [["Title"], [], [None, "x", "y", "day"], [None, 1.234, "2,5", datetime.datetime(2024, 1, 15)]]
    table = load_table(workbook(notes=[["Read me"]], empty=[], data=rows))
    assert table.frame.to_dict("list") == {"x": [1.234], "y": [2.5], "day": ["2024-01-15"]}
    assert (table.sheet, table.sheets, table.rows) == ("data", ("notes", "data"), (4,))


def test_several_sheets_need_a_choice():
    file = workbook(first=[["a", "b"], [1, 2]], 第二=[["c", "d"], [3, 4]])
    with pytest.raises(Ambiguous) as refusal:
        read_table(file)
    assert refusal.value.choices == ("first", "第二")
    assert list(read_table(file, sheet="第二")) == ["c", "d"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b",\n , \n", "empty"),
        (b"a,b\n", "no rows"),
        (b'a,b\n1,2\n"3,4\n5,6\n', "row 3"),
        (b"a,b\n1,2\n1,5,2\n3,4\n", "Row 3 has 3 cells"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "password"),
        ((DATA / "photos" / "cat_kitten.jpg").read_bytes(), "not a text table"),
        (b"x" * (limits.MAX_BYTES + 1), "25 MB"),
        (b"x\n" + b"1\n" * (limits.MAX_ROWS + 1), "120,000 rows"),
        (b"x," * 5000, "1,000 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(data, message):
    with pytest.raises(InputError, match=message):
        read_table(io.BytesIO(data))


def test_bad_arguments_are_refused(tmp_path):
    for source in (tmp_path / "absent.csv", tmp_path, 5):
        with pytest.raises(InputError):
            read_table(source)
    for options in ({"decimal": ";"}, {"header": 9}, {"kinds": {"absent": "text"}}, {"delimiter": "ab"}):
        with pytest.raises(InputError):
            read(CLEAN, **options)


def test_a_workbook_counts_by_its_unpacked_size():
    file = workbook(data=[["a", "b"], [1, 2]])
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive, archive.open("padding", "w") as entry:
        for _ in range(limits.MAX_UNPACKED_BYTES // limits.MEGABYTE):
            entry.write(bytes(limits.MEGABYTE))
    assert len(file.getvalue()) < limits.MEGABYTE
    with pytest.raises(InputError, match="unpacks to 101 MB"):
        read_table(file)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(alphabet='ab1.,;\t"\n -#中', max_size=40), st.sampled_from(["utf-8", "gbk", "utf-16"]))
def test_any_text_gives_a_table_or_a_refusal(text, encoding):
    try:
        table = load_table(io.BytesIO(text.encode(encoding)))
    except InputError as refusal:
        assert str(refusal)
    else:
        assert len(table.frame) == len(table.rows) > 0


def test_downloads_hold_no_formula_and_read_back():
    texts = ["=1+1", "+A1", "-A1", "@SUM(A1)", "＝1", "'=1", "a;=1", "b\n=1", "张三", "it's", 'a,"b"']
    frame = pd.DataFrame({"=name": texts, "身高": np.linspace(-2, 2, len(texts))})
    data = to_csv(frame)
    assert data.startswith(b"\xef\xbb\xbf'=name")
    for delimiter in ",;":
        rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter)
        risky = [cell for row in rows for cell in row if cell.startswith(tuple("=+-@＝"))]
        assert all(float(cell) < 0 for cell in risky)
    assert_frame_equal(read_table(io.BytesIO(data)), frame)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.floats(allow_infinity=False), min_size=1, max_size=8))
def test_every_float_reads_back_exactly(values):
    back = read_table(io.BytesIO(to_csv(pd.DataFrame({"key": "k", "x": values}))))["x"]
    assert all(a == b or (math.isnan(a) and math.isnan(b)) for a, b in zip(back, values, strict=True))
