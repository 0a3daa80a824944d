// What buttons and shortcuts do. ui/stage/widgets/commands.py describes the buttons.

import { channel, isRemoval } from "./channel.js";
import { download } from "./dom.js";
import { startClass } from "./keys.js";
import { wireReordering } from "./reorder.js";
import { savePicture } from "./snapshot.js";
import { setModes, undo } from "./travel.js";

async function grant(stage, { wish, network }) {
  const { jumps } = stage;
  const { file, dialog } = await channel.wish(wish, { network }).catch(() => ({}));
  if (file) download(new Blob([file[1]]), file[0]);
  else if (!dialog) stage.say(stage.words.not_now);
  else if (jumps === stage.jumps) stage.showDialog(dialog);
}

// The older way, since `navigator.clipboard` is missing over plain http, which is how phones reach a laptop.
function copyText(stage) {
  const text = stage.querySelector("dialog :is(.dp-link, code)");
  if (text.select) text.select();
  else getSelection().selectAllChildren(text);
  stage.say(document.execCommand("copy") ? stage.words.copied : stage.words.not_copied);
}

function press(stage, props, clicks = 1) {
  // By the second half of a double click, another row has moved under the pointer.
  if (clicks > 1 && (props.once || isRemoval(props))) return;
  const kind = ["edits", "call", "scene", "go"].find((name) => (props[name] ?? null) !== null);
  if (kind) stage.change({ [kind]: props[kind], ...(props.go && { on: channel.spot }) });
  if (props.modes) setModes(props.modes);
  if (kind) channel.commit();
  if (props.undo) undo();
  if (props.wish) grant(stage, props);
  if (props.host) startClass(stage, props.host);
  if (props.copy) copyText(stage);
  if (props.keep) download(new Blob([props.keep[1]]), props.keep[0]);
  if (props.close) stage.showDialog(undefined);
  if (props.save)
    savePicture(stage.querySelector(".dp-layout"), stage.message.page).catch(() => stage.say(stage.words.not_saved));
}

function togglePopups(stage, button) {
  for (const opener of stage.querySelectorAll("[aria-haspopup]")) {
    if (opener.nextSibling.contains(document.activeElement)) opener.focus({ preventScroll: true });
    opener.setAttribute("aria-expanded", opener === button && opener.getAttribute("aria-expanded") !== "true");
  }
}

function moveInPopup(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const items = [...(event.target.closest(".dp-popup")?.querySelectorAll("a, button") ?? [])];
  if (!step || !items.length) return;
  event.preventDefault();
  items[0].setAttribute("aria-expanded", true);
  items.at((items.indexOf(event.target) + step) % items.length).focus();
}

// Caught first, because a slider or list that still has the focus would take a clicker's keys for itself.
function followShortcut(stage, event) {
  const go = { PageDown: 1, PageUp: -1 }[event.key];
  const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey);
  if (event.key === "Escape") togglePopups(stage);
  if (stage.dialog) return go && stage.showDialog(undefined);
  if (isUndo && !event.target.matches("[type=text], textarea")) undo();
  if (!go || !stage.querySelector(".dp-steps")) return;
  event.preventDefault();
  event.stopPropagation();
  document.activeElement?.blur();
  press(stage, { go });
}

export function wireCommands(stage) {
  wireReordering(stage, (step, index) => press(stage, { call: ["move_stop", step, index] }));
  stage.addEventListener("click", (event) => {
    const props = event.target.closest("button")?.props;
    if (props && !event.target.closest("[data-renumbering] [data-stop], [aria-disabled=true]"))
      press(stage, props, event.detail);
  });
  // Beside the dialog, unless that is where the second half of a double click on Share fell.
  stage.addEventListener("mousedown", (event) => {
    if (event.target.tagName !== "DIALOG" || event.detail > 1) return;
    event.preventDefault();
    stage.showDialog(undefined);
  });
  stage.addEventListener("keydown", moveInPopup);
  addEventListener("focusin", (event) => event.target.closest?.(".dp-popup") || togglePopups(stage));
  stage.addEventListener("close", () => stage.showDialog(undefined), true);
  stage.addEventListener("submit", (event) => {
    if (!event.target.props) return;
    event.preventDefault();
    const { page, call } = event.target.props;
    stage.say("");
    channel.add({ page, call: [...call, event.target.elements[0].value] });
    channel.commit();
    stage.showDialog(undefined);
  });
  addEventListener("click", (event) => togglePopups(stage, event.target.closest?.("button")), true);
  addEventListener("keydown", (event) => followShortcut(stage, event), true);
}
