// The pixel grid: strokes by pointer or keyboard on a square of bits.

import { ARROWS, clamp, onEveryMove, patch } from "./dom.js";

const PEN_RADIUS = { thick: 1.15, thin: 0, eraser: 1.5 };
const TOUCH_SLACK = 8;
const TAP_MS = 1000;
let strokeCount = 0;

// The same packing as in links: eight cells to a byte, in URL-safe Base64.
function unpack(text, count) {
  const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Array.from({ length: count }, (_, cell) => (bytes.charCodeAt(cell >> 3) >> (7 - (cell & 7))) & 1);
}

function pack(cells) {
  const bytes = new Uint8Array(Math.ceil(cells.length / 8));
  cells.forEach((bit, cell) => (bytes[cell >> 3] |= bit << (7 - (cell & 7))));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export class Grid extends HTMLElement {
  cursor = [0, 0];
  touches = new Map(); // that have not inked yet, each with its first event

  connectedCallback() {
    this.stage = this.closest("dp-stage");
    if (this.svg) return;
    patch(this, [
      ["svg", { class: "dp-cells", tabindex: 0, role: "application" }],
      ["span", { class: "dp-spoken", "aria-live": "polite" }],
    ]);
    [this.svg, this.spoken] = this.children;
    this.svg.onpointerdown = (event) => this.press(event);
    onEveryMove(this.svg, (event) => this.move(event));
    this.svg.onpointerup = this.svg.onpointercancel = (event) => this.release(event);
    this.svg.onkeydown = (event) => this.key(event);
  }

  draw() {
    const { name, bits, side, description } = this.props;
    this.cells = unpack(bits, side * side);
    for (const { edits, call } of this.stage.pending) {
      if (edits?.[name]) this.cells = unpack(edits[name], side * side);
      if (call?.[0] !== "paint" || call[1] !== name) continue;
      unpack(call[2], side * side).forEach((isPainted, cell) => isPainted && (this.cells[cell] = Number(call[3])));
    }
    const ink = this.cells.map((bit, cell) => (bit ? `M${cell % side} ${Math.floor(cell / side)}h1v1h-1z` : ""));
    const rules = Array.from({ length: side - 1 }, (_, index) => `M${index + 1} 0V${side}M0 ${index + 1}H${side}`);
    this.svg.dataset.grid = name;
    this.svg.setAttribute("viewBox", `0 0 ${side} ${side}`);
    this.svg.setAttribute("aria-label", `${description}. ${this.stage.words.grid_keys}`);
    patch(this.svg, [
      ["path", { class: "dp-pixels", d: ink.join("") }],
      ["path", { class: "dp-gridlines", d: rules.join("") }],
      ["rect", { class: "dp-cursor", x: this.cursor[0], y: this.cursor[1], width: 1, height: 1 }],
    ]);
  }

  letGo() {
    this.stroke = undefined;
    this.touches.clear();
  }

  report({ cells, bit, mergeKey }) {
    this.stage.change({ call: ["paint", this.props.name, pack(cells), Boolean(bit)], mergeKey });
  }

  cellPoint(event) {
    const { left, top, width } = this.svg.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top].map((offset) => (offset / width) * this.props.side);
  }

  // A mouse or a pen inks at once. A touch may be a resting palm, so it inks only once it moves or turns out a tap.
  press(event) {
    if (this.stroke || event.button === 1) return;
    this.svg.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") this.touches.set(event.pointerId, event);
    else this.beginStroke(event);
  }

  beginStroke(event) {
    this.touches.clear(); // whatever else rests on the grid
    const { pen, side } = this.props;
    const at = this.cellPoint(event);
    const [column, row] = at.map((value) => clamp(Math.floor(value), 0, side - 1));
    const tool = pen && this.stage.latestValue(pen.field, pen.value);
    // With no pen to choose, a stroke does the opposite of the cell it starts on.
    const erases = tool ? tool === "eraser" : this.cells[row * side + column];
    this.stroke = { at, pointer: event.pointerId, bit: erases ? 0 : 1, radius: PEN_RADIUS[tool] ?? 0 };
    Object.assign(this.stroke, { cells: this.cells.map(() => 0), mergeKey: `stroke ${++strokeCount}` });
    this.paintThrough([at]);
  }

  move(event) {
    const first = this.touches.get(event.pointerId);
    if (first && Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > TOUCH_SLACK)
      this.beginStroke(first);
    if (event.pointerId !== this.stroke?.pointer) return;
    const merged = event.getCoalescedEvents?.() ?? [];
    this.paintThrough([...merged, event].map((part) => this.cellPoint(part)));
  }

  release(event) {
    const first = this.touches.get(event.pointerId);
    this.touches.delete(event.pointerId);
    if (first && event.type === "pointerup" && event.timeStamp - first.timeStamp < TAP_MS) this.beginStroke(first);
    if (event.pointerId === this.stroke?.pointer) this.letGo();
  }

  // Dabs a quarter of a cell apart join the reported positions, so a fast stroke leaves no gaps.
  paintThrough(points) {
    const before = pack(this.stroke.cells);
    for (const [x, y] of points) {
      const [x0, y0] = this.stroke.at;
      const steps = Math.max(1, Math.ceil(4 * Math.hypot(x - x0, y - y0)));
      for (let step = 1; step <= steps; step++)
        this.dab(x0 + ((x - x0) * step) / steps, y0 + ((y - y0) * step) / steps);
      this.stroke.at = [x, y];
    }
    if (pack(this.stroke.cells) !== before) this.report(this.stroke);
  }

  dab(x, y) {
    const [{ side }, { cells, radius }] = [this.props, this.stroke];
    for (let row = Math.max(0, Math.floor(y - radius)); row <= Math.min(side - 1, y + radius); row++) {
      for (let column = Math.max(0, Math.floor(x - radius)); column <= Math.min(side - 1, x + radius); column++) {
        if (!radius || Math.hypot(column + 0.5 - x, row + 0.5 - y) <= radius) cells[row * side + column] = 1;
      }
    }
  }

  key(event) {
    const { side } = this.props;
    const arrow = ARROWS[event.key];
    const toggles = [" ", "Enter"].includes(event.key);
    if (!arrow && !toggles) return;
    event.preventDefault();
    if (arrow)
      this.cursor = [this.cursor[0] + arrow[0], this.cursor[1] - arrow[1]].map((value) => clamp(value, 0, side - 1));
    const cell = this.cursor[1] * side + this.cursor[0];
    if (toggles || event.shiftKey) {
      this.report({ cells: this.cells.map((_, other) => other === cell), bit: !(toggles && this.cells[cell]) });
      this.stage.client.endGestureAfterPause();
    }
    this.draw();
    const { words } = this.stage;
    this.spoken.textContent = `${words.row} ${this.cursor[1] + 1}, ${words.column} ${this.cursor[0] + 1}: ${this.cells[cell]}`;
  }
}
