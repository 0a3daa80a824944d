import io
import subprocess
import sys

import numpy as np
import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect

from core.assets import DATA
from core.tables import read_table
from scripts.harness import ROOT, Server

WINE = (DATA / "wine.csv").read_text()
SLOW_TO_READ = b"x,y\n" + b"".join(b"%d m,%d kg\n" % (at, at * 7) for at in range(110_000))


def upload(tab, name, data):
    tab.upload(name, data)
    expect(tab.app.locator("strong", has_text=name)).to_be_visible()
    tab.settle()


def view(tab, name):
    tab.app.get_by_role("radio", name=name).click()
    tab.settle()


def test_wine_from_chinese_excel_ranks_as_the_clean_file_does(open_tab):
    tab = open_tab("your_data?source=own")
    upload(tab, "clean.csv", WINE.encode())
    clean = tab.download("Whole ranking")

    saved = "葡萄酒成分表\n" + WINE.replace(",", ";").replace(".", ",").replace("proline", "脯氨酸")
    upload(tab, "葡萄酒.csv", saved.replace("\n", "\r\n").encode("gbk"))
    expect(tab.app.get_by_text("GBK · semicolons · decimal comma")).to_be_visible()
    assert tab.download("Whole ranking") == clean
    assert len(read_table(io.BytesIO(clean))) == 4 * 3 * 7 + 1
    expect(tab.app.get_by_text("Scaling matters more than the distance.")).to_be_visible()

    tab.button("中文").click()
    expect(tab.app.get_by_text("缩放方式比距离更重要")).to_be_visible()
    tab.app.get_by_role("link", name="←").click()
    expect(tab.app.locator(".dp-study-controls")).to_have_count(0)
    tab.settle()
    tab.app.get_by_role("link", name="你的数据").click()
    expect(tab.app.locator("strong", has_text="葡萄酒.csv")).to_be_visible()
    view(tab, "近邻")
    neighbours = read_table(io.BytesIO(tab.download("近邻（CSV）")))
    assert neighbours["脯氨酸"][0] == 1065


def test_the_downloaded_script_prints_the_score_on_the_page(open_tab, tmp_path):
    tab = open_tab("your_data?source=penguins")
    tab.app.get_by_text("reproduce a score").click()
    (tmp_path / "reproduce.py").write_bytes(tab.download("Script"))
    (tmp_path / "compared_rows.csv").write_bytes(tab.download("Its rows"))
    printed = subprocess.run(
        [sys.executable, "reproduce.py"], cwd=tmp_path, capture_output=True, check=True
    ).stdout
    tab.reads(best=f"{float(printed.split()[-1]):.1%}")


def test_a_sheet_is_chosen_and_cells_are_pasted(open_tab):
    book = openpyxl.Workbook()
    for page, count in ((book.active, 2), (book.create_sheet("Marks"), 3)):
        for row in [("x", "y"), *((at * at, 1.5 * at) for at in range(count))]:
            page.append(row)
    book.save(file := io.BytesIO())
    tab = open_tab("your_data?view=table")
    upload(tab, "book.xlsx", file.getvalue())
    tab.button("Marks").click()
    expect(tab.app.get_by_text("3 × 2 cells · Marks")).to_be_visible()

    tab.app.get_by_text("Paste cells").click()
    tab.app.get_by_role("textbox").fill("a\tb\tc\n1\t2\t3\n4\t5\t7")
    tab.button("Read these cells").dblclick()
    expect(tab.app.get_by_text("2 × 3 cells · tabs")).to_be_visible()
    expect(tab.app.get_by_text("book.xlsx")).to_have_count(0)


def test_tapping_the_map_picks_a_row(open_tab):
    tab = open_tab("your_data?source=iris&view=map")
    box = (
        tab.app.locator("[data-chart=map] .scatterlayer .trace")
        .nth(3)
        .locator(".point")
        .nth(18)
        .bounding_box()
    )
    tab.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    expect(tab.app.locator(".hovertext")).to_have_text("Row 120")
    tab.page.mouse.down()
    tab.page.mouse.up()
    tab.page.wait_for_url("**row=120*")
    assert read_table(io.BytesIO(tab.download("Matrix"))).shape == (150, 151)


@pytest.mark.parametrize("name", ["table", "compare", "neighbours", "map"])
def test_a_phone_does_not_scroll_sideways(open_tab, name):
    tab = open_tab(f"your_data?source=penguins&view={name}", phone=True)
    expect(tab.app.locator(".main-svg, dp-table td").first).to_be_visible()
    assert tab.scrolled()[2] == 0


def test_the_label_of_one_file_does_not_follow_to_the_next(open_tab, slow):
    tab = open_tab(f"{slow}/your_data")
    for name, label in (("yes_y_no_n.csv", "outcome"), ("second_table.csv", "class")) * 2:
        upload(tab, name, (ROOT / "tests" / "cases" / name).read_bytes())
        expect(tab.app.get_by_text(f"Predicting {label} from")).to_be_visible()


@pytest.mark.parametrize("closes_first", [False, True])
def test_undo_does_not_bring_the_label_of_one_file_to_the_next(open_tab, closes_first):
    tab = open_tab("your_data")
    upload(tab, "mine.csv", (ROOT / "tests" / "cases" / "label_first.csv").read_bytes())
    tab.button("Passed").click()
    tab.settle()
    if closes_first:
        tab.button("Close the table").click()
        tab.settle()
    upload(tab, "second.csv", (ROOT / "tests" / "cases" / "second_table.csv").read_bytes())
    expect(tab.app.get_by_text("Predicting class from")).to_be_visible()
    query = tab.query
    tab.page.keyboard.press("Control+z")
    tab.settle()
    assert tab.query == query == {"v": "1", "source": "own"}


def test_a_table_and_its_label_outlast_a_reload_and_reset_clears_only_the_label(open_tab):
    tab = open_tab("your_data")
    upload(tab, "mine.csv", (ROOT / "tests" / "cases" / "label_first.csv").read_bytes())
    tab.button("Passed").click()
    verdict = tab.readout("best").inner_text()
    tab.page.reload()
    tab.reads(best=verdict)
    expect(open_tab(tab.page.url).app.get_by_text("Upload a CSV")).to_be_visible()
    tab.button("Reset").click()
    expect(tab.app.get_by_text("Which column should be predicted?")).to_be_visible()
    tab.button("Undo").click()
    tab.reads(best=verdict)


def test_a_table_that_the_server_lost_is_said_to_be_gone(open_tab):
    with Server() as server:
        tab = open_tab(f"{server.url}/your_data")
        upload(tab, "mine.csv", WINE.encode())
    with server:
        tab.button("Reset").click()
        expect(tab.app.get_by_text("no longer on the server")).to_be_visible(timeout=60_000)
        expect(tab.app.get_by_text("mine.csv")).to_have_count(0)
        upload(tab, "again.csv", WINE.encode())
        expect(tab.readout("best")).to_be_visible()


def test_a_click_while_a_table_is_read_loses_nothing(open_tab):
    tab = open_tab("your_data?view=table")
    tab.upload("long.csv", SLOW_TO_READ)
    expect(tab.toast).to_contain_text("Reading the table")
    tab.app.get_by_role("radio", name="Neighbours").click()
    expect(tab.app.get_by_text("110,000 × 2 cells")).to_be_visible(timeout=60_000)


def test_a_file_too_large_to_send_is_told_the_limit(open_tab, tmp_path):
    (huge := tmp_path / "huge.csv").write_bytes(b"1" * 28_000_000)
    tab = open_tab("your_data?view=table")
    tab.app.locator("input[type=file]").set_input_files(huge)
    expect(tab.toast).to_contain_text("the limit is 25 MB")


def test_a_saved_chart_has_its_labels_whole(open_tab):
    tab = open_tab("your_data")
    tab.app.locator("[data-chart=ranking] .main-svg").first.hover(force=True)
    with tab.page.expect_download() as saved:
        tab.app.locator("[data-chart=ranking] .modebar-btn").click()
    assert np.asarray(Image.open(saved.value.path()).convert("L"))[:, [0, -1]].min() > 200


def test_a_reload_while_the_first_table_is_read_loses_nothing(open_tab):
    tab = open_tab("your_data?view=table")
    tab.upload("long.csv", b"Not yet read by the server\n" + SLOW_TO_READ)
    expect(tab.toast).to_contain_text("Reading the table")
    tab.page.reload()
    expect(tab.app.get_by_text("110,000 × 2 cells")).to_be_visible(timeout=60_000)


def test_a_column_that_was_left_out_comes_back_with_undo_and_the_table_stays(open_tab, slow):
    tab = open_tab(f"{slow}/your_data?view=table")
    upload(tab, "mine.csv", WINE.encode())
    kind = tab.app.get_by_label("Kind of ash", exact=True)
    kind.select_option(label="Leave out")
    expect(tab.app.get_by_text("features: 12")).to_be_visible()
    for button, count in (("Undo", 13), ("Redo", 12)):
        tab.button(button).click()
        expect(tab.app.get_by_text(f"features: {count}")).to_be_visible()
    assert tab.query["source"] == "own"


def test_a_table_sorts_and_makes_its_cells_as_they_are_scrolled_to(open_tab):
    tab = open_tab("your_data?source=penguins&view=table")
    table = tab.app.locator("[data-table=preview]")
    masses = read_table(DATA / "penguins.csv")["body_mass_g"][:100]
    for expected in (masses.min(), masses.max(), masses[0]):
        table.get_by_role("button", name="body_mass_g").click()
        expect(table.locator("tbody tr").first.locator("td").nth(6)).to_have_text(f"{expected:g}")
    table.locator("tr").last.scroll_into_view_if_needed()
    expect(table.locator("tbody tr")).to_have_count(100)


def test_a_dropped_file_opens_and_plotly_is_loaded_only_for_a_chart(open_tab):
    tab = open_tab("your_data?view=table")
    tab.app.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["a,b\\n1,2\\n3,5"], "dropped.csv"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""")
    expect(tab.app.locator("[data-file]")).to_contain_text("dropped.csv")
    assert tab.app.evaluate("typeof Plotly") == "undefined"


def test_a_fold_opens_without_moving_what_was_pressed(open_tab):
    tab = open_tab("your_data?view=table")
    upload(tab, "t.csv", b"x,y\n1,2\n3,5\n")
    for words, content in (("How it is read", "Encoding"), ("Paste cells", "Read these cells")):
        summary = tab.app.get_by_text(words, exact=True)
        before = summary.bounding_box()
        summary.click()
        expect(tab.app.get_by_text(content)).to_be_visible()
        assert summary.bounding_box() == before
