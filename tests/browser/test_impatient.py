"""Every control over a slow link, with Undo, Back, Reset and the language thrown in, never waiting.

The changes that the hand makes are logged. Made one by one in Python, they must give
 the scene that the address ends up with.
"""

import random
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.slow_link import slow_link
from tests.pages.visitor import Visitor
from ui.stage.changes import open_scene
from ui.stage.course import LESSONS, lesson_named
from ui.stage.lesson import Context
from ui.stage.links import encode_scene, from_query, to_query
from ui.stage.protocol import Change

WATCH = """() => {
  const stage = document.querySelector("dp-stage");
  const [change, say] = [stage.change, stage.say];
  Object.assign(window, { made: [], said: [] });
  stage.say = (words) => (words && said.push(words), say.call(stage, words));
  stage.change = (one) => (change.call(stage, one), made.push(one));
}"""
# Two points of a cloud stand for the rest, and one end of a graph's edge only springs back.
CONTROLS = """() => {
  const found = {};
  for (const fold of document.querySelectorAll(".dp-side > details")) fold.open = true;
  for (const plane of document.querySelectorAll("dp-plane")) {
    const movable = plane.handles.filter((handle) => !handle.onto || handle.move);
    const points = movable.filter(({ minor }) => minor).slice(0, 2);
    const few = [...movable.filter(({ minor }) => !minor), ...points];
    for (const [place, { name }] of plane.handles.entries()) {
      if (!few.some((handle) => handle.name === name)) continue;
      found[`handle ${plane.dataset.plane} ${place}`] = plane.querySelectorAll("[data-handle]")[place];
    }
    for (const box of plane.querySelectorAll(".dp-coordinates:not([hidden]) input:enabled"))
      found[`text ${plane.dataset.plane} ${box.name}`] = box;
  }
  for (const grid of document.querySelectorAll("[data-grid]")) found[`grid ${grid.dataset.grid}`] = grid;
  for (const input of document.querySelectorAll("dp-stage :is([type=range], [type=text])"))
    if (input.props) found[`${input.type} ${input.props.fields}`] = input;
  return found;
}"""
JUMPS = "document.querySelector('dp-stage').jumpCount"
REACH = f"""(name) => {{
  const control = (window.held = ({CONTROLS})()[name]);
  control?.scrollIntoView({{ block: "center" }});
  const {{ x, y, width, height }} = control?.getBoundingClientRect() ?? {{}};
  return control && [x, y, width, height, control.value];
}}"""


def views_of(name):
    """A scene for each different set of controls, as a link spells it."""
    views = {}
    for scene in (step.start() for step in lesson_named(name).steps.values()):
        nodes = [node[1] for node in Visitor(name, **to_query(scene)).nodes]
        fields = {
            node["props"]["fields"][0].split(".")[0] for node in nodes if "fields" in node.get("props", {})
        }
        views.setdefault(frozenset(fields | {node.get("data-plane") for node in nodes}), encode_scene(scene))
    return list(views.values())


def show_view(tab, scene):
    script = "(stage, scene) => (stage.change({ load: scene }), dispatchEvent(new PointerEvent('pointerup')))"
    tab.app.locator("dp-stage").evaluate(script, scene)
    tab.app.wait_for_function("!document.querySelector('dp-stage').isBusy")


def controls(tab):
    return tab.app.evaluate(f"Object.keys(({CONTROLS})())")


def use(tab, control, draw):
    """Whether that made a change. It does not if a Reset has just taken the control away."""
    count = tab.app.evaluate("made.length")
    if not (box := tab.app.evaluate(REACH, control)):
        return False
    (x, y, width, height, value), mouse, kind = box, tab.page.mouse, control.split()[0]
    mouse.move(x + width / 2, y + height / 2)
    mouse.down()
    for _ in range(0 if kind == "text" else 3):
        across, down = (50, 40) if kind == "handle" else (0.45 * width, 0.4 * height)
        mouse.move(
            x + width / 2 + draw.uniform(-across, across), y + height / 2 + draw.uniform(-down, down), steps=3
        )
    mouse.up()
    if kind == "text" and tab.app.evaluate("held === document.activeElement"):
        is_live = tab.app.evaluate("Boolean(held.props?.live)")
        typed = value[:3] + draw.choice("01") if is_live else value
        jumps = tab.app.evaluate(JUMPS)
        tab.page.keyboard.press("Control+a")
        tab.page.keyboard.type(typed if is_live else f"{typed} ", delay=15)
        shown = tab.app.evaluate("held.isConnected ? held.value.trim() : null")
        # Forward may arrive only now.
        assert shown in (typed.strip(), None) or tab.app.evaluate(JUMPS) > jumps, control
        tab.page.keyboard.press("Tab")
    return tab.app.evaluate("made.length") > count


def interrupt(tab, draw):
    match draw.choice(["undo", "back", "reset", "language"]):
        case "undo" if tab.app.evaluate("made.length") > 1:
            for name in ("Undo|撤销", "Redo|重做"):
                tab.button(re.compile(name)).click()
        case "back":
            tab.app.locator('.dp-menu a[href="./"]').dispatch_event("click")
            tab.page.go_back()
            tab.app.locator("dp-stage:not([aria-busy]) [data-page]").wait_for(state="attached")
        case "reset":
            tab.button("Reset").or_(tab.button("重置")).click()
        case _:
            tab.app.locator(".dp-language").click()


def expected_scene(tab, name, language):
    made = tab.app.evaluate("made")
    changes = [
        Change(**{key: value for key, value in each.items() if key in Change.model_fields}) for each in made
    ]
    return open_scene(name, "", Context(language), changes).scene


def leaves(value):
    parts = value.values() if isinstance(value, dict) else value
    return [leaf for part in parts for leaf in leaves(part)] if isinstance(value, dict | tuple) else [value]


def check(tab, name):
    tab.settle()
    assert tab.app.evaluate("said") == []
    scene, dropped = from_query(lesson_named(name).scene, tab.query)
    # An ellipse's other axis is rounded at each move that is sent, and a slow link sends fewer.
    expected = [
        [
            pytest.approx(leaf, abs=0.02, rel=0.02) if isinstance(leaf, float) else leaf
            for leaf in leaves(expected_scene(tab, name, language).model_dump())
        ]
        for language in ("en", "zh")  # Reset opens the words of whichever was on at that moment
    ]
    assert leaves(scene.model_dump()) in expected
    assert dropped == []
    assert tab.readouts() == Visitor(name, **tab.query).readouts


@pytest.fixture(scope="module")
def far(server):
    with slow_link(server.port, 0.12) as port:
        yield f"http://127.0.0.1:{port}"


@pytest.mark.parametrize("name", LESSONS)
def test_nothing_breaks_and_nothing_is_lost(open_tab, far, name):
    tab, draw = open_tab(f"{far}/{name}"), random.Random(name)
    tab.app.evaluate(WATCH)
    for scene in views_of(name):
        show_view(tab, scene)
        for count, control in enumerate(draw.sample(found := controls(tab), len(found))):
            if not use(tab, control, draw):
                tab.settle()
                show_view(tab, scene)
                assert use(tab, control, draw), control
            if draw.random() < 0.35:
                interrupt(tab, draw)
            if count % 5 == 4:
                check(tab, name)
        check(tab, name)
    again = open_tab(urlsplit(tab.page.url)._replace(scheme="", netloc="").geturl()[1:])
    assert again.app.locator("dp-stage").text_content() == tab.app.locator("dp-stage").text_content()


def test_your_datas_switches_end_where_the_hand_left_them(open_tab, far):
    tab, draw = open_tab(f"{far}/your_data"), random.Random(0)
    tab.app.evaluate(WATCH)
    for _ in range(8):
        for group in draw.sample(["source", "view"], 2):
            tab.app.locator(f"input[name={group}]").nth(draw.randrange(3)).click()
            if draw.random() < 0.5:
                interrupt(tab, draw)
    check(tab, "your_data")


@pytest.mark.parametrize("name", LESSONS)
def test_the_arrow_keys_move_every_handle(open_tab, name):
    tab = open_tab(name)
    for scene in views_of(name):
        show_view(tab, scene)
        for control in (control for control in controls(tab) if control.startswith("handle")):
            tab.app.evaluate(REACH, control)
            tab.app.evaluate("held.focus()")
            places = {tab.app.evaluate("held.getAttribute('aria-valuetext')")}
            for key in ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"):
                tab.page.keyboard.press(key)
                tab.app.wait_for_function("!document.querySelector('dp-stage').pending.length")
                places.add(tab.app.evaluate("held.getAttribute('aria-valuetext')"))
            assert len(places) > 1, control


def test_a_reply_that_keeps_the_hand_waiting_shows_progress(open_tab):
    tab, held = open_tab("unit_balls"), []
    tab.page.route("**/api/reply", lambda route: held.append(route))
    tab.drag("B", (7, -3), release=False)
    expect(tab.app.locator("dp-stage[data-working]")).to_be_attached()
    tab.page.unroute("**/api/reply")
    tab.release()
    tab.reads(l1=10)
    expect(tab.app.locator("dp-stage[data-working]")).to_have_count(0)
