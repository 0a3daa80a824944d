// Going to another state: by a link, by Back and Forward, by Undo and Redo, or by a change of mode.

import { pageAt, stateAt } from "./address.js";
import { withoutMoves } from "./changes.js";
import { ownLecture } from "./lecture.js";
import { store } from "./storage.js";
import { undoHistory } from "./undo.js";

const isOnLectures = (client) => client.state.page === "lectures";

export function setModes(client, modes) {
  client.open({ ...client.state, modes: { ...client.state.modes, ...modes } });
}

// The choice holds for this browser's other tabs too, unless their address names a language.
export function setLanguage(client, lang) {
  store("localStorage", "language", lang);
  setModes(client, { lang });
}

export function canUndo(client) {
  if (isOnLectures(client)) return ownLecture.hasNewChange || Boolean(undoHistory.toUndo("lecture"));
  return Boolean(undoHistory.toUndo(client.undoOwner, client.state));
}

export function canRedo(client) {
  return Boolean(undoHistory.toRedo(client.undoOwner)) && !(isOnLectures(client) && ownLecture.hasNewChange);
}

export function undo(client) {
  if (!canUndo(client)) return;
  if (!isOnLectures(client))
    return client.jumpTo({ ...client.state, ...undoHistory.undo(client.undoOwner, client.state).before });
  if (ownLecture.hasNewChange) ownLecture.setChanges(ownLecture.changes.slice(0, -1));
  else {
    const { before, after } = undoHistory.undo("lecture");
    ownLecture.restore(before, after);
  }
  client.jumpTo(client.state);
}

export function redo(client) {
  if (!canRedo(client)) return;
  const { before, after } = undoHistory.redo(client.undoOwner);
  if (isOnLectures(client)) ownLecture.restore(after, before);
  client.jumpTo(isOnLectures(client) ? client.state : { ...client.state, ...after });
}

// From lesson to lesson, a lecture that is being presented goes on, and a scene starts hidden if the class guesses.
function modesAfterLink(from, { page, modes: { practice } }) {
  const { lang, present, hide } = from.modes;
  if (practice) return { lang, practice };
  if (!SITE.stages.includes(from.page) || !SITE.stages.includes(page)) return { lang };
  return { ...(present ? from.modes : { lang }), practice, hide: hide && "1" };
}

function followLink(client, event) {
  const link = event.target.closest?.("a[href]:not([download], [target^=_])");
  const isPlainClick = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!link || link.hash || !isPlainClick || !pageAt(new URL(link.href))) return;
  event.preventDefault();
  // By the second half of a double click, the next step's link is under the pointer.
  if (event.detail === 2) return;
  const [from, to, edits] = [client.state, stateAt(new URL(link.href)), link.props?.edits];
  const { page, query } = to;
  // A link that carries edits makes them to the playground as it was left.
  const linked = { page, query: edits ? "" : query, modes: modesAfterLink(from, to), changes: [] };
  client.jumpTo({ ...client.history.follow(linked), version: from.version }, 0);
  if (!edits) return;
  client.add({ page, edits }, client.history.id);
  client.endGesture();
}

function followHistory(client) {
  const { lang } = client.state.modes;
  client.history.noteScroll();
  const state = withoutMoves(client.history.restore());
  client.jumpTo({ ...state, modes: { ...state.modes, lang } }, client.history.scroll);
}

export function startNavigation(client) {
  addEventListener("click", (event) => followLink(client, event), true);
  addEventListener("popstate", (event) => event.isTrusted && followHistory(client), true);
  addEventListener("storage", ({ key }) => {
    if (key?.endsWith("-lecture") && (isOnLectures(client) || client.state.modes.lecture === "own")) client.open();
  });
  client.jumpTo(client.state, client.history.scroll || undefined);
}
