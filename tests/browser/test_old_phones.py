"""Chromium with everything deleted that iOS 17 or Chrome 112 lacks, by MDN's tables."""

import pytest
from playwright.sync_api import expect

from tests.browser.tour import open_every_lesson

AS_AT_THE_FLOOR = """
const lacks = (owner, names) => names.split(" ").forEach((name) => delete owner[name]);
lacks(Iterator.prototype, "drop every filter find flatMap forEach includes join map reduce some");
lacks(Iterator.prototype, "take toArray");
lacks(Set.prototype, "difference intersection isDisjointFrom isSubsetOf isSupersetOf");
lacks(Set.prototype, "symmetricDifference union");
lacks(globalThis, "Iterator Float16Array DisposableStack AsyncDisposableStack SuppressedError");
lacks(globalThis, "Temporal URLPattern trustedTypes");
lacks(globalThis, "CloseWatcher CustomStateSet Highlight navigation scheduler requestIdleCallback");
lacks(Promise, "try withResolvers");
lacks(Object, "groupBy");
lacks(Map, "groupBy");
lacks(Map.prototype, "getOrInsert getOrInsertComputed");
lacks(WeakMap.prototype, "getOrInsert getOrInsertComputed");
lacks(Array, "fromAsync");
lacks(ArrayBuffer.prototype, "detached transfer transferToFixedLength");
lacks(Uint8Array, "fromBase64 fromHex");
lacks(Uint8Array.prototype, "setFromBase64 setFromHex toBase64 toHex");
lacks(DataView.prototype, "getFloat16 setFloat16");
lacks(Error, "captureStackTrace isError");
lacks(JSON, "isRawJSON rawJSON");
lacks(Math, "f16round sumPrecise");
lacks(RegExp, "escape");
lacks(Intl, "DurationFormat");
lacks(URL, "canParse parse");
lacks(URLSearchParams.prototype, "size");
lacks(AbortSignal, "any");
lacks(Element.prototype, "checkVisibility");
lacks(HTMLElement.prototype, "popover showPopover hidePopover togglePopover onpointerrawupdate");
lacks(PointerEvent.prototype, "getCoalescedEvents");
for (const kind of [Blob, Request, Response]) lacks(kind.prototype, "bytes");
"""


@pytest.fixture
def old_phone(open_tab):
    return lambda address: open_tab(
        address, phone=True, prepare=lambda page: page.add_init_script(AS_AT_THE_FLOOR)
    )


def test_a_finger_drags_every_lesson_opens_and_a_table_is_uploaded(old_phone):
    tab = old_phone("unit_balls")
    tab.swipe(tab.centre_of("B"), tab.pixel_of((4, 8)))
    tab.reads(linf=7)
    tab.app.get_by_text("What is going on").click()
    expect(tab.app.locator("[data-section=explanation] math").first).to_be_attached()
    tab.button("Reset").click()
    open_every_lesson(tab)


def test_an_older_browser_is_told_so_in_both_languages(browser, server):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script("delete RegExp.prototype.unicodeSets")
        page.goto(f"{server.url}/unit_balls")
        for words in ("too old", "版本太旧"):
            expect(page.get_by_text(words)).to_be_in_viewport()
