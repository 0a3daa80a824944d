import time

from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from ui.lessons.digits.scene import BLANK


def value(engine, expression):
    return engine.execute_script(f"return {expression}")


def slide(engine, first, *rest):
    actions = ActionBuilder(engine)
    actions.pointer_action.move_to_location(*first).pointer_down()
    for place in rest:
        actions.pointer_action.move_to_location(*place)
    actions.pointer_action.pointer_up()
    actions.perform()


def eventually(engine, expression, expected=True):
    deadline = time.monotonic() + 60
    while (found := value(engine, expression)) != expected and time.monotonic() < deadline:
        time.sleep(0.1)
    assert found == expected, expression


def reads(engine, name, text):
    eventually(engine, f"document.querySelector('[data-readout={name}]')?.textContent", text)


def opened(engine, address):
    engine.get(address)
    eventually(engine, "Boolean(document.querySelector('.dp-footer details'))")


def pixels(engine, selector, places, to_screen):
    script = f"""{places}.map((place) => {{
      const part = document.querySelector('{selector}'), box = part.getBoundingClientRect();
      const [x, y] = {to_screen};
      return [Math.round(box.x + x), Math.round(box.y + y)];
    }})"""
    return value(engine, script)


def drag(engine, *points):
    eventually(engine, "Boolean(document.querySelector('dp-plane')?.view)")
    slide(engine, *pixels(engine, ".dp-frame", list(points), "part.parentElement.view.toScreen(place)"))


def test_dragging_b_changes_the_numbers_the_formula_and_the_link_and_undo_takes_it_back(engine, server):
    opened(engine, f"{server.url}/unit_balls")
    drag(engine, [4, 5], [6, 0], [7, -3])
    reads(engine, "l1", "10")
    eventually(engine, "location.search", "?v=1&b=7_-3")
    assert "6+4=10" in value(engine, "document.querySelector('.dp-formulas').textContent")
    # Typeset, and not merely spelled out: the root sign rises above what is under it.
    rise = "((root) => root.firstChild.getBoundingClientRect().top - root.getBoundingClientRect().top)"
    assert value(engine, f"{rise}(document.querySelector('msqrt'))") > 0
    value(engine, "document.querySelector('.dp-undo').click()")
    reads(engine, "l1", "7")


def test_a_drawn_seven_is_read(engine, server):
    opened(engine, f"{server.url}/digits?v=1&a={BLANK}")
    cells = [[2, 1], [16, 1], [8, 19]]
    slide(engine, *pixels(engine, "[data-grid=a]", cells, "place.map((at) => ((at + 0.5) * box.width) / 20)"))
    reads(engine, "vote", "7")


def test_dragging_the_query_changes_the_guess(engine, server):
    opened(engine, f"{server.url}/knn")
    reads(engine, "guess", "A")
    drag(engine, [0.1, 0.2], [1, 0], [2, -1.6])
    reads(engine, "guess", "B")


def test_a_typed_cell_changes_the_distance(engine, server):
    opened(engine, f"{server.url}/feature_table")
    engine.find_element("css selector", '[aria-label="Selma: dress"]').send_keys(Keys.BACKSPACE * 3, "green")
    reads(engine, "distance", "4")
