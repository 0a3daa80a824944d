// The stage shows one screen from Python: pictures, numbers, formulas and controls change together.

import { isAnswer, isForScene } from "./changes.js";
import { Client } from "./client.js";
import { wireCommands } from "./commands.js";
import { showValue, wireControls } from "./controls.js";
import { patch } from "./dom.js";
import { wireFileDrop } from "./files.js";
import { Grid } from "./grid.js";
import { ownLecture } from "./lecture.js";
import { canRedo, canUndo, startNavigation } from "./navigation.js";
import { Plane } from "./plane.js";
import { PlotlyChart } from "./plotly.js";
import { ProjectorFit } from "./projector.js";
import { recall } from "./storage.js";
import { DataTable } from "./table.js";
import { chosenTheme, followTheme } from "./theme.js";

const QUICK_REPLY_MS = 25;
const SLOW_REPLY_MS = 100; // beyond the round trip
const MESSAGE_MS = 7000;

class Stage extends HTMLElement {
  jumpCount = 0;
  uploadCount = 0;

  start(host) {
    const client = new Client(host);
    Object.assign(this, { host, client, fit: new ProjectorFit(this) });
    for (const wire of [followTheme, wireControls, wireCommands, wireFileDrop]) wire(this);
    // Here and not in the widgets, for a reply may take away the one that is being held.
    addEventListener("pointerdown", () => client.endGesture(), true);
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => client.endGesture());
    client.addEventListener("screen", ({ detail }) => this.show(detail));
    client.addEventListener("progress", ({ detail }) => this.showJob(detail ?? undefined));
    client.addEventListener("trouble", ({ detail }) => this.say(this.words[detail]));
    client.addEventListener("jump", ({ detail: { scroll } }) => {
      this.jumpCount += 1;
      this.nextScroll = scroll;
      this.letGo();
      this.showDialog(undefined);
      this.setAttribute("aria-busy", true);
      this.showBarIfSlow(true);
    });
    startNavigation(client);
  }

  get words() {
    const tag = this.screen?.language || this.client.state.modes.lang || recall("localStorage", "language");
    return SITE.words[/^zh/i.test(tag || navigator.language) ? "zh" : "en"];
  }

  get isBusy() {
    return this.client.isBusy || this.uploadCount > 0;
  }

  show(screen) {
    const before = this.screen;
    this.screen = screen;
    this.showBarIfSlow(this.client.pending.length > 0);
    if (screen.isRenumbered) this.letGo();
    if (screen.message || this.message === this.words.offline) this.say(screen.message);
    if (screen.header) this.setPage(screen);
    this.render();
    // A new prompt, or the formulas of an answer, leave the picture another height.
    const outline = (shown) => shown && JSON.stringify([shown.presenting, shown.lead, shown.stage.length, shown.lock]);
    if (outline(screen) !== outline(before) || (screen.presenting && screen.footer)) this.fit.refit();
    else this.fit.shrink();
    this.scrollFor(screen, before);
    if (this.querySelector(":scope > .dp-column [data-progress]")) this.client.refreshAfter();
  }

  setPage({ header, footer, title, language, presenting }) {
    Object.assign(this, { header, footer });
    if (title) document.querySelector("title").text = title;
    document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
    document.documentElement.toggleAttribute("data-presenting", presenting);
    this.classList.toggle("dp-presenting", presenting);
    this.removeAttribute("aria-busy");
  }

  // Back finds a page scrolled as it was left, and a new one starts at its top.
  scrollFor(screen, before) {
    const [scroll, isNew] = [this.nextScroll, screen.page !== before?.page || screen.step !== before?.step];
    this.nextScroll = undefined;
    if (scroll) return scrollTo(0, scroll);
    // On a small phone a step needs the toolbar's room too.
    if (isNew && screen.step && innerWidth <= 760 && innerHeight < 750 && this.offsetHeight > innerHeight)
      return this.querySelector(".dp-lead").scrollIntoView();
    if ((isNew && before) || scroll === 0) return scrollTo(0, 0);
    // A file's section is under the stage. Show the question about a new file, or else what the file has changed.
    if (!screen.files || !before || screen.page === "lectures") return;
    const question = this.querySelector("footer [role=alert]");
    if (question) question.scrollIntoView({ block: "nearest", behavior: "smooth" });
    else if (screen.query !== before.query) scrollTo({ top: 0, behavior: "smooth" });
  }

  render() {
    const sending = this.uploadCount > 0 && ["div", { class: "dp-waiting" }, this.words.sending, ["progress", {}]];
    const toast = ["div", { class: "dp-toast", role: "status" }, this.message || this.job || sending];
    // An open dialog covers all else, so the words go inside it.
    const last = this.dialog ? [...this.dialog, toast] : toast;
    patch(this, [this.header, this.screen?.lead, this.screen?.stage, this.footer, last]);
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
    this.drawWidgets();
  }

  drawWidgets() {
    clearTimeout(this.drawTimer);
    this.isBehind = false;
    this.toggleAttribute("data-renumbering", ownLecture.isRenumbering);
    for (const widget of this.querySelectorAll("dp-plane, dp-grid, dp-plotly, dp-table")) widget.draw();
    for (const control of this.querySelectorAll("input, select, textarea, .dp-command")) {
      const { fields, undo, redo, theme } = control.props ?? {};
      if (fields) showValue(control, this);
      else if (undo || redo) control.disabled = !(undo ? canUndo : canRedo)(this.client);
      else if (theme) control.setAttribute("aria-checked", theme === chosenTheme());
    }
  }

  showDialog(dialog) {
    // Closing it gives the focus back to the button that opened it.
    if (!dialog) this.querySelector("dialog")?.close();
    this.dialog = dialog;
    this.render();
  }

  // Shows the progress of a job that holds up the whole reply, or with nothing, that it is over.
  showJob(job) {
    if (job === this.job) return;
    this.job = job;
    this.render();
  }

  countUploads(change) {
    this.uploadCount += change;
    this.say("");
  }

  // Shows a bar along the top, once an awaited reply is late.
  showBarIfSlow(isAwaited) {
    clearTimeout(this.barTimer);
    this.removeAttribute("data-working");
    const show = () => this.toggleAttribute("data-working", this.client.lastSent > this.client.lastAnswered);
    this.barTimer = isAwaited && setTimeout(show, this.client.backend.pace.travel + SLOW_REPLY_MS);
  }

  say(message) {
    clearTimeout(this.messageTimer);
    if (message) this.messageTimer = setTimeout(() => this.say(""), MESSAGE_MS);
    this.message = message;
    this.render();
  }

  // Ends any drag or typing, because what the hand holds is about to stand for something else.
  letGo() {
    for (const widget of this.querySelectorAll("dp-plane, dp-grid")) widget.letGo();
    const typed = document.activeElement;
    if (!typed?.isBeingTyped) return;
    typed.isBeingTyped = false;
    typed.blur();
  }

  // The changes to this picture that it does not show yet.
  get pending() {
    const { client } = this;
    const changes = client.shownEntry === client.history.id ? client.pending : ownLecture.changes;
    return changes.filter(({ page }) => page === this.screen.page);
  }

  // Returns what the visitor last made of a field or a widget, or the reply's value if it includes that.
  latestValue(key, replied) {
    const change = this.pending.findLast((change) => change.mergeKey === key || key in (change.edits ?? {}));
    if (!change) return replied;
    return "preview" in change ? change.preview : change.edits[key];
  }

  // Every widget reports what the visitor did through this.
  change(change) {
    if (isForScene(change) && !isAnswer(change) && this.screen.lock && !this.pending.length) {
      this.letGo();
      return this.say(this.screen.lock);
    }
    if (this.message) this.say("");
    this.client.add({ page: this.screen.page, ...change, isRemoval: this.isRemoval(change) });
    if (!this.barTimer) this.showBarIfSlow(true);
    if (this.isBehind) return;
    this.isBehind = true;
    // A reply that comes within a frame moves the handle too, and drawing twice would only delay it.
    const drawSoon = () => requestAnimationFrame(() => this.isBehind && this.drawWidgets());
    if (this.client.backend.pace.latency < QUICK_REPLY_MS) this.drawTimer = setTimeout(drawSoon, QUICK_REPLY_MS / 2);
    else drawSoon();
  }

  isRemoval({ call }) {
    return this.screen.removals.includes(call?.[0]);
  }

  edit(edits) {
    this.change({ edits, mergeKey: Object.keys(edits).join() });
  }

  call(call) {
    this.change({ call });
  }
}

// A host is `{ backend, history, upload, progress }`; client.js describes a backend. A class has only the first two.
export function startStage(host) {
  document.body.appendChild(document.createElement("style")).textContent = SITE.style;
  const elements = { plane: Plane, grid: Grid, plotly: PlotlyChart, table: DataTable, stage: Stage };
  for (const [name, element] of Object.entries(elements)) customElements.define(`dp-${name}`, element);
  const stage = document.createElement("dp-stage");
  document.body.prepend(stage);
  stage.start(host);
  return stage;
}
