// The stage shows one reply from Python: pictures, numbers and controls change together.

import { channel } from "./channel.js";
import { showValue, wireControls } from "./controls.js";
import { patch } from "./dom.js";
import { savePicture } from "./snapshot.js";

const SMALLEST_FIT = 0.6;

function isDark(element) {
  const text = getComputedStyle(element).color.match(/[\d.]+/g);
  return Number(text[1]) > 128;
}

export class Stage extends HTMLElement {
  connectedCallback() {
    if (this.isWired) return;
    this.isWired = true;
    wireControls(this);
    this.addEventListener("click", (event) => this.press(event.target.closest("button")?.props));
    new ResizeObserver(() => this.refit()).observe(this.parentElement);
  }

  show({ data, setStateValue }) {
    const before = this.data;
    const isThemeChange = data === this.bytes;
    this.bytes = data;
    this.data = JSON.parse(new TextDecoder().decode(data));
    const { tree, isMain, presenting, hidden, recalls } = this.data;
    if (!before || isThemeChange) this.dataset.theme = isDark(this) ? "dark" : "light";
    this.classList.toggle("dp-presenting", presenting);
    this.classList.toggle("dp-guessing", hidden);
    patch(this, tree);
    this.drawWidgets();
    if (!isMain) return;
    channel.receive(this.data, setStateValue);
    if (presenting !== before?.presenting || this.data.stop !== before?.stop) this.refit();
    else this.shrinkToFit();
    if (recalls > before?.recalls)
      document.querySelector("[data-testid=stMain]").scrollTo({ top: 0, behavior: "smooth" });
  }

  drawWidgets() {
    cancelAnimationFrame(this.nextFrame);
    this.nextFrame = undefined;
    for (const widget of this.querySelectorAll("dp-plane, dp-grid")) widget.draw();
    for (const control of this.querySelectorAll("input, select")) {
      if (control.props) showValue(control, this);
    }
  }

  refit() {
    this.fit = 1;
    this.style.removeProperty("--fit");
    if (this.data?.isMain) this.shrinkToFit();
    for (const plane of this.querySelectorAll("dp-plane")) plane.measure();
  }

  // On a projector nothing may need scrolling. The type only shrinks, so it cannot pulse during a drag.
  shrinkToFit() {
    if (!this.data.presenting || matchMedia("(max-width: 760px)").matches) return;
    const overflows = (part) => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2;
    while (this.fit > SMALLEST_FIT && [...this.querySelectorAll(".dp-picture, .dp-side, .dp-scroll")].some(overflows)) {
      this.style.setProperty("--fit", (this.fit -= 0.04));
    }
  }

  get isBusy() {
    return channel.isBusy;
  }

  latest(path, replied) {
    return channel.latest(this.data.page, path, this.data.confirmed, replied);
  }

  change(change, slot) {
    channel.add(this.data.page, change, slot);
    this.nextFrame ??= requestAnimationFrame(() => this.drawWidgets());
  }

  edit(edits) {
    this.change({ edits }, Object.keys(edits).join());
  }

  call(call) {
    this.change({ call });
  }

  press({ edits, call, undo, save } = {}) {
    if (edits) this.edit(edits);
    if (call) this.call(call);
    if (edits || call) channel.commit();
    if (undo) this.querySelector(`[data-grid="${undo}"]`).parentElement.undo();
    if (save) savePicture(this, this.data.page);
  }
}
