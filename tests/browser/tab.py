"""One visitor in a real browser. Script errors and requests to other hosts are collected as faults."""

import io
import re
from urllib.parse import parse_qsl, urlsplit

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

# For three frames, since a reply can start the next request or a chart's drawing.
SETTLED = """async () => {
  const isCalm = () => {
    const stage = document.querySelector("dp-stage");
    return stage?.screen && !stage.isBusy && !stage.querySelector("[data-progress], dp-plotly[data-note]");
  };
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  for (let [calm, end] = [0, Date.now() + 60000]; calm < 3; await frame()) {
    calm = isCalm() ? calm + 1 : 0;
    if (Date.now() > end) throw new Error("The stage did not settle");
  }
}"""


class Tab:
    def __init__(
        self,
        browser,
        url,
        *,
        phone=False,
        size=(1366, 768),
        locale="en-US",
        theme="light",
        frame=None,
        prepare=None,
        beside=None,
    ):
        width, height = (390, 844) if phone else size
        context = (
            beside.page.context
            if beside
            else browser.new_context(
                viewport={"width": width, "height": height},
                has_touch=phone,
                locale=locale,
                color_scheme=theme,
            )
        )
        self.faults = []
        self.page = context.new_page()
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.faults.append(f"script error: {error}"))
        self.page.on("request", self._check_request)
        self.page.on("console", self._check_console)
        if prepare:
            prepare(self.page)
        self.page.goto(url)
        self.app = self.page.wait_for_selector(frame).content_frame() if frame else self.page.main_frame
        self.settle()

    def _check_console(self, message):
        # Streamlit tries the page's own path as a base first, and says when its socket is down.
        if message.type == "error" and not re.search(
            "Failed to load resource|WebSocket|Client Error|server is not responding", message.text
        ):
            self.faults.append(f"logged error: {message.text}")

    def _check_request(self, request):
        parts = urlsplit(request.url)
        if parts.scheme.startswith("http") and not parts.hostname.startswith(("127.", "localhost")):
            self.faults.append(f"outside request: {request.url}")

    def settle(self):
        """Wait until every change is confirmed and every job is done."""
        self.app.locator("dp-stage").wait_for(state="attached")
        self.app.evaluate(SETTLED)

    def wait_for_streamlit(self):
        self.app.locator("[data-test-script-state=notRunning] input[type=file]").wait_for(state="attached")

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.app.url).query))

    def readout(self, name):
        return self.app.locator(f'[data-readout="{name}"]')

    def reads(self, **expected):
        for name, value in expected.items():
            expect(self.readout(name)).to_have_text(str(value))

    def readouts(self):
        script = "all => Object.fromEntries(all.map(one => [one.dataset.readout, one.textContent]))"
        return self.app.locator("[data-readout]").evaluate_all(script)

    def button(self, name):
        return self.app.get_by_role("button", name=name)

    def choose_example(self, label):
        self.app.locator(".dp-examples > button").click()
        self.app.get_by_role("menuitem", name=label).click()
        self.settle()

    def unfold_options(self):
        self.app.locator(".dp-side > details > summary").click()

    def follow_menu(self, title):
        self.app.locator(".dp-menu > button").click()
        self.app.get_by_role("navigation").get_by_role("link", name=title).click()

    def download(self, label):
        with self.page.expect_download() as started:
            self.button(label).click()
        return started.value.path().read_bytes()

    def upload(self, name, content):
        self.settle()
        if self.app.locator("[data-section=file]:not([open])").count():
            self.app.locator("[data-section=file] > summary").click()
        with self.page.expect_file_chooser() as chooser:
            self.app.locator(".dp-picker > button").click()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    @property
    def toast(self):
        return self.app.locator(".dp-toast")

    def scan_code(self):
        """The link in the QR code, read from the pixels on the screen."""
        self.button(re.compile("Share|分享")).click()
        code = self.app.locator(".dp-qr")
        expect(code).to_be_in_viewport(ratio=1)
        self.settle()
        link = zxingcpp.read_barcode(Image.open(io.BytesIO(code.screenshot()))).text
        self.page.keyboard.press("Escape")
        expect(code).to_have_count(0)
        return link

    def handle(self, name):
        return self.app.locator(f'[data-handle="{name}"]').first

    def centre_of(self, name):
        box = self.handle(name).locator(".dp-halo").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def pixel_of(self, point, plane=None):
        """Where a plane's coordinates are on the screen."""
        frame = self.app.locator(f'[data-plane="{plane}"] .dp-frame' if plane else ".dp-frame").first
        frame.locator(".dp-border").wait_for(state="attached")
        x, y = frame.evaluate("(frame, point) => frame.parentElement.view.toScreen(point)", list(point))
        box = frame.bounding_box()
        return box["x"] + x, box["y"] + y

    def drag(self, name, to, *, plane=None, release=True):
        """Drag a handle to a plane's coordinates. With release=False the button stays down."""
        self.handle(name).scroll_into_view_if_needed()
        self.page.mouse.move(*self.centre_of(name))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel_of(to, plane), steps=8)
        if release:
            self.release()

    def release(self):
        self.page.mouse.up()
        self.settle()

    def hold_slider(self, label, share):
        """Press a slider's track and slide to a share of its length, without letting go."""
        track = self.app.get_by_role("slider", name=label, exact=True).first
        track.scroll_into_view_if_needed()
        box = track.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.mouse.down()
        self.page.mouse.move(box["x"] + box["width"] * share, box["y"] + box["height"] / 2, steps=6)

    def cell_pixel(self, grid, cell, side=20):
        box = self.app.locator(f'[data-grid="{grid}"]').bounding_box()
        return box["x"] + (cell[0] + 0.5) * box["width"] / side, box["y"] + (cell[1] + 0.5) * box[
            "height"
        ] / side

    def stroke(self, grid, cells, *, side=20, steps=4, release=True):
        """Draw through (column, row) cells."""
        self.page.mouse.move(*self.cell_pixel(grid, cells[0], side))
        self.page.mouse.down()
        for cell in cells[1:]:
            self.page.mouse.move(*self.cell_pixel(grid, cell, side), steps=steps)
        if release:
            self.release()

    def swipe(self, start, end):
        """A real finger, which the browser may take for scrolling."""
        session = self.page.context.new_cdp_session(self.page)
        for step in range(9):
            x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
            self.page.wait_for_timeout(20)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.settle()

    def overflow(self):
        """On a projector: by how many pixels the worst part would have to be scrolled."""
        script = (
            "all => all.map(p => Math.max(p.scrollHeight - p.clientHeight, p.scrollWidth - p.clientWidth))"
        )
        parts = self.app.locator(".dp-picture, .dp-side, .dp-scroll, .dp-formulas, .dp-toolbar")
        return max(*self.scrolled()[1:], *parts.evaluate_all(script))

    def scrolled(self):
        """How far the page is scrolled down, how far it could be, and how far it could be sideways."""
        script = (
            "m => [m.scrollTop, m.scrollHeight - m.clientHeight, Math.max(0, m.scrollWidth - m.clientWidth)]"
        )
        return self.app.locator("html").evaluate(script)
