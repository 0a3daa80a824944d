// Ordinary form controls tied to scene fields. Unlike Streamlit's own, they act while held or typed in.

import { showText } from "./dom.js";

function nearestStop(stops, value) {
  const size = (stop) => (stop === "inf" ? Number.MAX_SAFE_INTEGER : Number(stop));
  const gaps = stops.map((stop) => Math.abs(size(stop) - size(value)));
  return gaps.indexOf(Math.min(...gaps));
}

// A control that calls an action only borrows a name, which a real field or a handle may have too.
const mergeKeyOf = ({ fields, call }) => (call ? `control ${fields[0]}` : fields[0]);

const isText = (control) => control.type.startsWith("text");

export function showValue(control, stage) {
  const { value: replied, options } = control.props;
  const latest = stage.latestValue(mergeKeyOf(control.props), replied);
  // Only Python reads a typed number, so a slider waits for the reply.
  const value = isText(control) ? (latest?.typed ?? latest) : latest?.typed ? replied : latest;
  if (control.type === "checkbox") control.checked = value;
  else if (control.type === "radio") control.checked = value === options[0];
  else if (control.type === "range") control.value = nearestStop(options, value);
  else if (control.isBeingTyped) return;
  else if (control.tagName === "SELECT") control.selectedIndex = options.indexOf(value);
  else showText(control, value === "inf" && !control.props.live ? "∞" : String(value));
}

function readValue(control) {
  const { options } = control.props;
  if (control.type === "checkbox") return control.checked;
  if (control.type === "radio") return options[0];
  if (control.type === "range") return options[control.valueAsNumber];
  if (control.tagName === "SELECT") return options[control.selectedIndex];
  return control.props.live ? control.value : { typed: control.value };
}

function send(control, stage) {
  const { fields, call } = control.props;
  const value = readValue(control);
  if (call) stage.change({ call: [...call, value], preview: value, mergeKey: mergeKeyOf(control.props) });
  else stage.edit(Object.fromEntries(fields.map((field) => [field, value])));
}

function moveAlongColumn(control, event) {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  const cell = control.closest("td, th");
  // Safari ends a composition before the Enter that ends it, which it gives the code 229.
  if (!step || !cell || control.type !== "text" || event.isComposing || event.keyCode === 229) return;
  const row = cell.closest("table").rows[cell.parentElement.rowIndex + step];
  const next = row?.cells[cell.cellIndex]?.querySelector("input");
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

export function wireControls(stage) {
  const onControl = (type, respond) =>
    stage.addEventListener(type, (event) => event.target.props?.fields && respond(event.target, event));
  const whileTyping = (control, event) => {
    // A list that springs back to its heading must wait, or the arrow keys would never pass its first entry.
    const isWalked = control.tagName === "SELECT" && control.props.springs && stage.lastInput === "keydown";
    control.isBeingTyped = isText(control) || isWalked;
    // Half-composed pinyin is not yet text, and half a number is not yet a number.
    if (event.isComposing || (isText(control) && !control.props.live)) return;
    send(control, stage);
    if (control.isBeingTyped) stage.client.endGestureAfterPause();
  };
  onControl("input", whileTyping);
  onControl("compositionend", whileTyping);
  onControl("change", (control) => {
    if (isText(control)) {
      if (control.isBeingTyped && !control.props.live && control.value.trim()) send(control, stage);
      control.isBeingTyped = false;
    }
    showValue(control, stage);
    // A held arrow key changes a slider many times, and should still be one step for Undo.
    if (control.type === "range" && stage.lastInput === "keydown") stage.client.endGestureAfterPause();
    else stage.client.endGesture();
  });
  onControl("keydown", moveAlongColumn);
  onControl("focusout", (control) => {
    control.isBeingTyped = false;
    showValue(control, stage);
  });
  for (const type of ["keydown", "pointerdown"]) stage.addEventListener(type, () => (stage.lastInput = type));
}
