// The plane: handles that follow a pointer, the arrow keys or typed coordinates, over shapes from Python.

import { ARROWS, clamp, onEveryMove, patch, showText } from "./dom.js";
import { drawLabel, drawShapes, markerPath, paintRaster } from "./shapes.js";
import { drawAxes, makeViewport } from "./viewport.js";

const REACH = { mouse: 16, pen: 16, touch: 26 };
const TAP_SLACK = 4;
const tidy = (value) => Number(value.toPrecision(12)) + 0;
const toStep = (value, step) => tidy(Math.round(value / step) * step);
let planeCount = 0;

function cloudHandles({ field, prefix, points, looks, groups, move, tap, remove }) {
  return points.map((value, index) => ({
    name: `${prefix}${index + 1}`,
    field: move ? undefined : `${field}.${index}`,
    move: move && [move, index],
    value,
    minor: true,
    ...looks[groups ? groups[index] : 0],
    tap: tap && [tap, index],
    remove: remove && [remove, index],
  }));
}

export class Plane extends HTMLElement {
  nodes = new Map();
  clipId = `dp-clip-${++planeCount}`;

  connectedCallback() {
    this.stage = this.closest("dp-stage");
    if (this.frame) return;
    patch(this, [
      ["div", { class: "dp-frame" }, ["canvas", { hidden: true }], ["svg", { role: "group" }]],
      ["div", { class: "dp-coordinates dp-control" }],
    ]);
    [this.frame, this.footer] = this.children;
    [this.canvas, this.svg] = this.frame.children;
    new ResizeObserver(() => this.measure()).observe(this.frame);
    this.svg.onpointerdown = (event) => this.press(event);
    onEveryMove(this.svg, (event) => this.move(event));
    this.svg.onpointerup = this.svg.onpointercancel = (event) => this.release(event);
    this.svg.onkeydown = (event) => this.key(event);
    this.svg.addEventListener("focusin", (event) => this.select(event.target.dataset.handle));
    // Only a touch that took a handle is kept from scrolling. CSS cannot say that for parts of an SVG.
    this.svg.addEventListener("touchstart", (event) => this.drag && event.preventDefault(), { passive: false });
    this.footer.oninput = (event) => (event.target.isBeingTyped = true);
    this.footer.onchange = (event) => this.typed(event.target);
    this.footer.onclick = (event) => this.footerClick(event.target.dataset.does);
  }

  measure() {
    const { clientWidth: width, clientHeight: height } = this.frame;
    this.size = { width, height, em: parseFloat(getComputedStyle(this.frame).fontSize) };
    if (this.isConnected) this.draw();
  }

  draw() {
    const { props, size } = this;
    if (!size?.width) return;
    this.handles = [...props.clouds.flatMap(cloudHandles), ...props.handles];
    this.positions = new Map(this.handles.map((handle) => [handle.name, this.position(handle)]));
    if (!this.positions.has(this.drag?.name)) this.drag = undefined;
    // The view holds still under a dragging hand.
    if (!this.drag) {
      this.view = makeViewport(props, size.width, size.height, size.em, [...this.positions.values()]);
      this.axes = ["g", { key: "axes", "aria-hidden": "true" }, ...drawAxes(props, this.view)];
    }
    const { view } = this;
    const { left: x, top: y, right, bottom } = view.box;
    const area = { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
    const selected = this.selected();
    const landing = this.drag?.landing && markerPath("circle", view.toScreen(this.drag.landing), 0.3 * view.em);
    this.svg.setAttribute("aria-label", props.description);
    this.svg.classList.toggle("dp-addable", Boolean(props.add));
    patch(this.svg, [
      ["clipPath", { id: this.clipId }, ["rect", area]],
      ["rect", { class: "dp-border", rx: 6, ...area }],
      this.axes,
      ["g", { key: "shapes", "clip-path": `url(#${this.clipId})` }, ...drawShapes(props.shapes, this.positions, view)],
      landing && ["path", { class: "dp-ring dp-muted", d: landing }],
      ["g", { key: "handles" }, ...this.handles.map((handle) => this.handleNode(handle, handle === selected))],
      ["g", { key: "names", "aria-hidden": "true" }, ...props.handles.map((handle) => this.drawName(handle))],
    ]);
    this.drawRaster(area);
    this.drawFooter(selected);
  }

  position(handle) {
    if (this.drag?.name === handle.name) return this.drag.at;
    return this.stage.latestValue(handle.field ?? this.mergeKeyOf(handle.name), handle.value).slice(0, 2);
  }

  // With a space, which no field's name has.
  mergeKeyOf(name) {
    return `handle ${name}`;
  }

  letGo() {
    this.drag = this.pressed = undefined;
  }

  selected() {
    return this.handles.find(({ name }) => name === this.selectedName) ?? this.handles.at(-1);
  }

  select(name) {
    this.selectedName = name;
    this.draw();
  }

  // A cloud's points that have not changed keep their nodes, which `patch` then passes over.
  handleNode(handle, isSelected) {
    const { name, label, tone, marker, minor, hollow } = handle;
    const state = [label, tone, marker, minor, hollow, isSelected, this.positions.get(name)].join();
    const known = this.nodes.get(name);
    if (known?.state === state && known.view === this.view) return known.node;
    const node = this.drawHandle(handle, isSelected);
    this.nodes.set(name, { state, node, view: this.view });
    return node;
  }

  drawHandle({ name, label, tone, marker, minor, hollow }, isSelected) {
    const at = this.positions.get(name);
    const { em, toScreen } = this.view;
    const attributes = {
      key: name,
      class: `dp-handle dp-${tone}${minor ? " dp-minor" : ""}${isSelected ? " dp-selected" : ""}`,
      "data-handle": name,
      transform: `translate(${toScreen(at)})`,
      // Tab stops at one point of a cloud; the list below the plane reaches the others.
      tabindex: minor && !isSelected ? -1 : 0,
      role: "slider",
      "aria-label": label || name,
      "aria-valuenow": at[0],
      "aria-valuetext": `x ${tidy(at[0])}, y ${tidy(at[1])}`,
    };
    const body = [
      "path",
      { class: hollow ? "dp-ring" : "dp-dot", d: markerPath(marker, [0, 0], (minor ? 0.34 : 0.52) * em) },
    ];
    return ["g", attributes, ["circle", { class: "dp-halo", r: (minor ? 0.7 : 1.1) * em }], body];
  }

  drawName({ name, label, tone, offset }) {
    const at = this.view.toScreen(this.positions.get(name));
    const align = offset[0] === 0 ? "middle" : offset[0] > 0 ? "start" : "end";
    return label && drawLabel({ text: label, tone, offset, align, bold: true }, at, this.view);
  }

  drawRaster({ x, y, width, height }) {
    const { raster } = this.props;
    this.canvas.hidden = !raster;
    if (!raster) return;
    this.canvas.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    const { theme } = this.stage.dataset;
    if (raster !== this.painted?.raster || theme !== this.painted.theme) paintRaster(this.canvas, raster, theme);
    this.painted = { raster, theme };
  }

  drawFooter(handle) {
    const { words } = this.stage;
    this.footer.hidden = !this.props.typed || !(handle || this.props.add);
    if (this.footer.hidden) return;
    const box = (axis) => [
      "label",
      { key: axis },
      axis,
      ["input", { type: "text", autocomplete: "off", name: axis, disabled: !handle }],
    ];
    const options = this.handles.map(({ name, label }) => ["option", { value: name }, label || name]);
    const button = (does, disabled) => [
      "button",
      { key: does, type: "button", "data-does": does, disabled },
      words[does],
    ];
    patch(this.footer, [
      ["select", { "aria-label": words.point }, ...options],
      box("x"),
      box("y"),
      this.props.add && button("add", false),
      (this.props.add || this.handles.some(({ remove }) => remove)) && button("remove", !handle?.remove),
    ]);
    if (this.footer.firstChild.value !== handle?.name) this.footer.firstChild.value = handle?.name;
    this.footer.querySelectorAll("input").forEach((input, axis) => {
      const value = handle ? (this.sent(handle)[axis].typed ?? Number(this.sent(handle)[axis].toPrecision(5))) : "";
      if (!input.isBeingTyped) showText(input, String(value));
    });
  }

  screenPoint(event) {
    const { left, top } = this.svg.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  handleAt([x, y], pointerType) {
    const gap = ({ name, minor }) => {
      const [left, top] = this.view.toScreen(this.positions.get(name));
      // Points of a cloud reach less far, which leaves room to scroll and to add between them.
      return Math.hypot(left - x, top - y) * (minor ? 1.6 : 1);
    };
    const nearest = this.handles.reduce((best, handle) => (gap(handle) <= gap(best) ? handle : best), this.handles[0]);
    return nearest && gap(nearest) <= (REACH[pointerType] ?? REACH.mouse) ? nearest : undefined;
  }

  press(event) {
    // A plane that has only just appeared is not yet measured.
    if (event.button !== 0 || this.drag || !this.view) return;
    const from = this.screenPoint(event);
    const handle = this.handleAt(from, event.pointerType);
    this.pressed = { from, pointer: event.pointerId, moved: false };
    if (!handle) return;
    const at = this.positions.get(handle.name);
    const [left, top] = this.view.toScreen(at);
    this.drag = { name: handle.name, at, grip: [left - from[0], top - from[1]] };
    this.svg.setPointerCapture(event.pointerId);
    event.preventDefault();
    this.svg.querySelector(`[data-handle="${CSS.escape(handle.name)}"]`).focus({ preventScroll: true });
    this.select(handle.name);
  }

  move(event) {
    if (event.pointerId !== this.pressed?.pointer) return;
    const [x, y] = this.screenPoint(event);
    const { from } = this.pressed;
    this.pressed.moved ||= Math.hypot(x - from[0], y - from[1]) > TAP_SLACK;
    if (!this.drag || !this.pressed.moved) return;
    const [handle, { grip }] = [this.selected(), this.drag];
    const at = this.view.fromScreen([x + grip[0], y + grip[1]]);
    this.drag.at = this.constrain(handle, this.rounded(at));
    this.drag.landing = this.props.snap && !handle.circle && this.constrain(handle, this.rounded(at, this.props.snap));
    this.report(handle, this.drag.at);
  }

  release(event) {
    if (event.pointerId !== this.pressed?.pointer) return;
    const [{ drag }, handle] = [this, this.selected()];
    const isTap = event.type === "pointerup" && !this.pressed.moved;
    const at = this.view.fromScreen(this.pressed.from);
    this.drag = this.pressed = undefined;
    if (drag?.landing) this.report(handle, drag.landing);
    else if (drag && isTap && handle.tap) this.stage.call(handle.tellsWhere ? [...handle.tap, at] : handle.tap);
    else if (drag && !isTap && handle.onto && event.type === "pointerup") this.drop(handle, event);
    else if (!drag && isTap && this.props.add) this.add(at);
    this.draw();
  }

  drop(handle, event) {
    this.draw();
    const target = this.handleAt(this.screenPoint(event), "touch");
    if (target && target.name !== handle.name) this.stage.call([...handle.onto, target.name]);
  }

  add(at) {
    const { low, high } = this.view;
    if (at.some((value, axis) => value < low[axis] || value > high[axis])) return;
    this.stage.call([this.props.add, ...this.rounded(at, this.props.snap)]);
  }

  // Inside the view, on a round number about one pixel fine unless a coarser step is asked for.
  rounded(at, snap) {
    const { low, high, scales } = this.view;
    return at.map((value, axis) => {
      const step = snap || 10 ** Math.floor(Math.log10(1 / scales[axis]));
      const [least, most] = [Math.ceil(low[axis] / step - 1e-6) * step, Math.floor(high[axis] / step + 1e-6) * step];
      return toStep(clamp(value, least, most), step);
    });
  }

  constrain({ lock, circle, value }, at) {
    if (circle) {
      const [x, y, radius] = circle;
      const angle = Math.atan2(at[1] - y, at[0] - x);
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    }
    const { kind, window: edges, limit } = this.props;
    return at.map((part, axis) => {
      if (lock === "xy"[axis]) return value[axis];
      return kind === "open" ? clamp(part, -limit, limit) : clamp(part, edges[2 * axis], edges[2 * axis + 1]);
    });
  }

  report({ name, field, move, value }, at, preview = at) {
    if (field) this.stage.change({ edits: { [field]: [...at, ...value.slice(2)] }, preview, mergeKey: field });
    else if (move) this.stage.change({ call: [...move, ...at], preview, mergeKey: this.mergeKeyOf(name) });
    else this.draw();
  }

  key(event) {
    const handle = this.selected();
    const arrow = ARROWS[event.key];
    if (!handle || event.altKey || event.metaKey) return;
    if (arrow) this.report(handle, this.constrain(handle, this.nudged(handle, arrow, event.shiftKey)));
    else if (["Enter", " "].includes(event.key) && handle.tap) this.stage.call(handle.tap);
    else if (["Delete", "Backspace"].includes(event.key) && handle.remove) this.stage.call(handle.remove);
    else return;
    event.preventDefault();
    this.stage.client.endGestureAfterPause();
    this.draw();
  }

  // The nearest of a handle's stops that lies in the arrow's direction.
  nextStop(stops, at, [right, up]) {
    const dots = () => this.props.shapes.flatMap(({ type, points }) => (type === "dots" ? points : []));
    const [x, y] = this.view.toScreen(at);
    const cost = (stop) => {
      const [left, top] = this.view.toScreen(stop);
      const [along, across] = [(left - x) * right + (y - top) * up, (left - x) * up + (y - top) * right];
      return along > 1 ? along + 2 * Math.abs(across) : Infinity;
    };
    return (stops === "dots" ? dots() : stops).reduce((best, stop) => (cost(stop) < cost(best) ? stop : best), at);
  }

  nudged({ name, circle, stops }, arrow, isFine) {
    const at = this.positions.get(name);
    if (stops) return this.nextStop(stops, at, arrow);
    if (circle) {
      const turn = (Math.PI / 180) * (isFine ? 1 : 5) * (arrow[1] - arrow[0]);
      const angle = Math.atan2(at[1] - circle[1], at[0] - circle[0]) + turn;
      return [circle[0] + Math.cos(angle), circle[1] + Math.sin(angle)];
    }
    return at.map((value, axis) => {
      const step = this.props.snap || 10 ** Math.round(Math.log10(8 / this.view.scales[axis]));
      return tidy(value + arrow[axis] * step * (isFine ? 0.1 : 1));
    });
  }

  // Its place, in which a coordinate may still be the text that was typed: only Python reads numbers.
  sent({ name, field }) {
    const waiting = this.stage.pending.findLast(({ mergeKey }) => mergeKey === (field ?? this.mergeKeyOf(name)));
    return waiting?.edits?.[field].slice(0, 2) ?? waiting?.call.slice(-2) ?? this.positions.get(name);
  }

  typed(input) {
    if (input.tagName === "SELECT") return this.select(input.value);
    const handle = this.selected();
    if (!input.isBeingTyped || !handle) return;
    const at = [...this.sent(handle)];
    at["xy".indexOf(input.name)] = { typed: input.value };
    if (input.value.trim()) this.report(handle, at, this.positions.get(handle.name));
    input.isBeingTyped = false;
    this.stage.client.endGesture();
  }

  footerClick(does) {
    const { low, high } = this.view;
    if (does === "add") this.add([(low[0] + high[0]) / 2, (low[1] + high[1]) / 2]);
    if (does === "remove") this.stage.call(this.selected().remove);
    if (does) this.stage.client.endGesture();
  }
}
