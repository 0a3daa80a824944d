// What buttons and shortcuts do. ui/stage/widgets/commands.py describes the buttons.

import { download } from "./dom.js";
import { pasteCells, pickFile } from "./files.js";
import { redo, setLanguage, setModes, undo } from "./navigation.js";
import { wireReordering } from "./reorder.js";
import { startClass } from "./room.js";
import { savePicture } from "./snapshot.js";
import { chooseTheme } from "./theme.js";

// A button's props have one of the fields of a change, or one of the commands.
const CHANGE_FIELDS = ["edits", "call", "load", "reset", "go", "start"];
const COMMANDS = {
  modes: (stage, modes) => setModes(stage.client, modes),
  language: (stage, language) => setLanguage(stage.client, language),
  theme: chooseTheme,
  undo: (stage) => undo(stage.client),
  redo: (stage) => redo(stage.client),
  request: requestDialogOrFile,
  start_class: startClass,
  pick: pickFile,
  copy: copyText,
  dialog: (stage, dialog) => stage.showDialog(dialog),
  print: () => print(),
  close: (stage) => stage.showDialog(undefined),
  save_text: (stage, file) => saveText(file),
  save: (stage) =>
    savePicture(stage.querySelector(".dp-layout"), stage.screen.page).catch(() => stage.say(stage.words.not_saved)),
};

const saveText = ({ filename, text }) => download(new Blob([text]), filename);

async function requestDialogOrFile(stage, request) {
  const { jumpCount } = stage;
  const reply = await stage.client.ask(request).catch(() => ({}));
  if (reply.filename) saveText(reply);
  else if (!reply.dialog) stage.say(reply.message ?? stage.words.not_now);
  else if (jumpCount === stage.jumpCount) stage.showDialog(reply.dialog);
}

// Copies in the older way, since `navigator.clipboard` is missing over plain http, which is how phones reach a laptop.
function copyText(stage) {
  const text = stage.querySelector("dialog :is(.dp-link, code)");
  if (text.select) text.select();
  else getSelection().selectAllChildren(text);
  stage.say(document.execCommand("copy") ? stage.words.copied : stage.words.not_copied);
}

function press(stage, props, clicks = 1) {
  // By the second half of a double click, another row has moved under the pointer.
  if (clicks > 1 && (props.once || stage.isRemoval(props))) return;
  const field = CHANGE_FIELDS.find((name) => (props[name] ?? null) !== null);
  if (field) {
    stage.change({ [field]: props[field], ...(props.go && { seen: stage.client.position }) });
    stage.client.endGesture();
  }
  for (const [name, command] of Object.entries(COMMANDS)) if (props[name]) command(stage, props[name]);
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
  const letter =
    (event.ctrlKey || event.metaKey) && !event.target.matches("[type=text], textarea") && event.key.toLowerCase();
  if (event.key === "Escape") togglePopups(stage);
  if (stage.dialog) return go && stage.showDialog(undefined);
  if (letter === "z" || (letter === "y" && event.ctrlKey))
    (letter === "y" || event.shiftKey ? redo : undo)(stage.client);
  if (!go || !stage.querySelector(".dp-steps")) return;
  event.preventDefault();
  event.stopPropagation();
  document.activeElement?.blur();
  press(stage, { go });
}

export function wireCommands(stage) {
  wireReordering(stage, (step, index) => press(stage, { call: ["move_stop", step, index] }));
  stage.addEventListener("click", (event) => {
    const props = event.target.closest("button, [data-term]")?.props;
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
  stage.addEventListener("keydown", (event) => {
    if (!event.target.matches("[data-term]") || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    event.target.click();
  });
  addEventListener("focusin", (event) => event.target.closest?.(".dp-popup") || togglePopups(stage));
  stage.addEventListener("close", () => stage.showDialog(undefined), true);
  stage.addEventListener("submit", (event) => {
    if (!event.target.props) return;
    event.preventDefault();
    const { page = stage.screen.page, call, paste } = event.target.props;
    if (paste) return pasteCells(stage, event.target);
    stage.say("");
    stage.client.add({ page, call: [...call, event.target.elements[0].value] });
    stage.client.endGesture();
    stage.showDialog(undefined);
  });
  addEventListener("click", (event) => togglePopups(stage, event.target.closest?.("button")), true);
  addEventListener("keydown", (event) => followShortcut(stage, event), true);
}
