// The stage shows one reply from Python: pictures, numbers, formulas and controls change together.

import { channel } from "./channel.js";
import { wireCommands } from "./commands.js";
import { showValue, wireControls } from "./controls.js";
import { patch } from "./dom.js";
import { Grid } from "./grid.js";
import { ownLecture } from "./lecture.js";
import { Plane } from "./plane.js";
import { transport } from "./transport.js";
import { canUndo, startTravel } from "./travel.js";

const SMALLEST_FIT = 0.6;
const RIM = 32;
const RIM_WITH_UPLOAD = 240;
const PROMPT_MS = 25;
const WORKING_MS = 100; // beyond the round trip
const SAYING_MS = 7000;

class Stage extends HTMLElement {
  jumps = 0;

  start() {
    wireControls(this);
    wireCommands(this);
    new ResizeObserver(() => this.refit()).observe(this);
    addEventListener("resize", () => this.refit(true));
    // Here and not in the widgets, for a reply may take away the one that is being held.
    addEventListener("pointerdown", () => channel.commit(), true);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => channel.commit());
    channel.addEventListener("message", ({ detail }) => this.show(detail));
    channel.addEventListener("trouble", ({ detail }) => this.say(this.words[detail]));
    channel.addEventListener("jump", () => {
      this.jumps += 1;
      this.letGo();
      this.showDialog(undefined);
      this.setAttribute("aria-busy", true);
    });
    startTravel();
  }

  connectedCallback() {
    this.render();
  }

  get words() {
    return SITE.words[this.message?.language ?? (navigator.language.startsWith("zh") ? "zh" : "en")];
  }

  get isBusy() {
    return channel.isBusy;
  }

  show(message) {
    const before = this.message;
    this.message = message;
    this.showProgress(channel.waiting.length > 0);
    if (message.frame) this.frame = message.frame;
    if (message.renumbers) this.letGo();
    if (message.said || this.saying === this.words.offline) this.say(message.said);
    if (message.frame) {
      document.documentElement.lang = message.language === "zh" ? "zh-Hans" : "en";
      document.documentElement.toggleAttribute("data-presenting", message.presenting);
      this.classList.toggle("dp-presenting", message.presenting);
      this.removeAttribute("aria-busy");
    }
    this.render();
    if (message.page !== before?.page || message.step !== before?.step) this.turnTo(message, before);
    // A new prompt, or the formulas of an answer, leave the picture another height.
    const room = (shown) =>
      shown && JSON.stringify([shown.presenting, shown.lead, shown.stage.length, shown.lock, shown.lacksFile]);
    if (room(message) !== room(before)) this.refit(true);
    else this.shrinkToFit();
  }

  // On a small phone a step needs the toolbar's room too.
  turnTo(message, before) {
    const isCramped = message.step && innerWidth <= 760 && innerHeight < 750 && this.offsetHeight > innerHeight;
    if (isCramped) this.querySelector(".dp-lead").scrollIntoView();
    else if (before) this.scrollIntoView();
  }

  render() {
    if (!this.isConnected) return;
    // An open dialog covers all else, so the words go inside it.
    const toast = ["div", { class: "dp-toast", role: "status" }, this.saying];
    patch(this, [this.frame, this.message?.lead, this.message?.stage, this.dialog ? [...this.dialog, toast] : toast]);
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
    this.drawWidgets();
  }

  drawWidgets() {
    clearTimeout(this.drawTimer);
    this.isBehind = false;
    this.toggleAttribute("data-renumbering", ownLecture.isRenumbering);
    for (const widget of this.querySelectorAll("dp-plane, dp-grid")) widget.draw();
    for (const control of this.querySelectorAll("input, select, textarea, .dp-command")) {
      if (control.props?.fields) showValue(control, this);
      else if (control.props?.undo) control.disabled = !canUndo();
    }
  }

  showDialog(dialog) {
    // Closing it gives the focus back to the button that opened it.
    if (!dialog) this.querySelector("dialog")?.close();
    this.dialog = dialog;
    this.render();
  }

  // A bar along the top, once a reply has kept the hand waiting.
  showProgress(isAwaited) {
    clearTimeout(this.progressTimer);
    this.removeAttribute("data-working");
    const show = () => this.toggleAttribute("data-working", channel.asked > channel.answered);
    this.progressTimer = isAwaited && setTimeout(show, transport.travelling + WORKING_MS);
  }

  say(words) {
    clearTimeout(this.sayingTimer);
    if (words) this.sayingTimer = setTimeout(() => this.say(""), SAYING_MS);
    this.saying = words;
    this.render();
  }

  // What the hand holds or types in is about to stand for something else.
  letGo() {
    for (const widget of this.querySelectorAll("dp-plane, dp-grid")) widget.letGo();
    const typed = document.activeElement;
    if (!typed?.isBeingTyped) return;
    typed.isBeingTyped = false;
    typed.blur();
  }

  // Only a new width starts the fitting again: the fitting itself changes the height.
  refit(isForced) {
    if (!isForced && this.clientWidth === this.fittedWidth) return;
    this.fittedWidth = this.clientWidth;
    this.fit = 1;
    for (const name of ["--fit", "--height"]) this.style.removeProperty(name);
    const layout = this.isProjected && this.querySelector(".dp-layout, .dp-cover");
    const rim = this.message?.lacksFile ? RIM_WITH_UPLOAD : RIM;
    if (layout) this.style.setProperty("--height", `${innerHeight - this.offsetHeight + layout.offsetHeight - rim}px`);
    this.shrinkToFit();
    for (const plane of this.querySelectorAll("dp-plane")) plane.measure();
  }

  get isProjected() {
    return this.message?.presenting && !matchMedia("(max-width: 760px)").matches;
  }

  // On a projector nothing may need scrolling. The type only shrinks, so it cannot pulse during a drag.
  shrinkToFit() {
    if (!this.isProjected) return;
    const overflows = (part) => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth + 2;
    while (this.fit > SMALLEST_FIT && [...this.querySelectorAll(".dp-picture, .dp-side, .dp-scroll")].some(overflows)) {
      this.style.setProperty("--fit", (this.fit -= 0.04));
    }
  }

  // The changes to this picture that it does not show yet.
  get waiting() {
    return channel.waiting.filter(({ page }) => page === this.message.page);
  }

  // What the visitor last made of a field, or of a widget that calls an action, unless the reply includes it.
  latest(slot, replied) {
    const change = this.waiting.findLast((change) => change.slot === slot || slot in (change.edits ?? {}));
    return change ? (change.shows ?? change.edits[slot]) : replied;
  }

  change(change) {
    const isOnPicture = change.edits || (change.call && !/^(respond|room$)/.test(change.call[0]));
    if (isOnPicture && this.message.lock && !this.waiting.length) {
      this.letGo();
      return this.say(this.message.lock);
    }
    if (this.saying) this.say("");
    channel.add({ ...change, page: this.message.page });
    if (!this.progressTimer) this.showProgress(true);
    // A reply that comes within a frame moves the handle too, and drawing twice would only delay it.
    const soon = () => requestAnimationFrame(() => this.isBehind && this.drawWidgets());
    if (this.isBehind) return;
    this.isBehind = true;
    if (transport.took < PROMPT_MS) this.drawTimer = setTimeout(soon, PROMPT_MS / 2);
    else soon();
  }

  edit(edits) {
    this.change({ edits, slot: Object.keys(edits).join() });
  }

  call(call) {
    this.change({ call });
  }
}

export function startStage() {
  // In the body, so that it comes after the host page's own styles.
  document.body.appendChild(document.createElement("style")).textContent = SITE.style;
  customElements.define("dp-plane", Plane);
  customElements.define("dp-grid", Grid);
  customElements.define("dp-stage", Stage);
  const stage = document.createElement("dp-stage");
  stage.start();
  return stage;
}
