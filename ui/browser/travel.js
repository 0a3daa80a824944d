// Going elsewhere: links, Back and Forward, Undo, and the modes beside the scene.

import { draftAt, isSameStep, pageAt } from "./address.js";
import { channel } from "./channel.js";
import { ownLecture } from "./lecture.js";
import { trail } from "./trail.js";

function jumpTo(draft) {
  channel.tell("jump");
  channel.open(draft);
  channel.commit();
}

export function setModes(modes) {
  channel.open({ ...channel.draft, modes: { ...channel.draft.modes, ...modes } });
}

export function canUndo() {
  return channel.draft.page === "lectures" ? ownLecture.canUndo : trail.undoIndex(channel.draft) >= 0;
}

export function undo() {
  const { draft } = channel;
  if (draft.page === "lectures") {
    ownLecture.undo();
    return jumpTo(draft);
  }
  const before = trail.takeUndo(draft);
  if (!before) return;
  trail.step(draft);
  jumpTo({ ...before, modes: draft.modes });
}

function followLink(event) {
  const link = event.target.closest?.("a[href]:not([download], [target^=_])");
  const isPlainClick = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey);
  if (!link || link.hash || !isPlainClick || !pageAt(new URL(link.href))) return;
  event.preventDefault();
  event.stopPropagation();
  // By the second half of a double click, the next step's link is under the pointer.
  if (event.detail === 2) return;
  const [from, linked] = [channel.draft, draftAt(new URL(link.href))];
  // From lesson to lesson is a detour: a presented lecture goes on, and the new scene starts hidden if the class guesses.
  const isDetour = SITE.stages.includes(from.page) && SITE.stages.includes(linked.page);
  const kept = from.modes.present
    ? from.modes
    : { ...from.modes, ...(from.modes.lecture && { lecture: undefined, stop: undefined }) };
  const modes = isDetour ? { ...kept, hide: from.modes.hide && "1" } : { lang: from.modes.lang };
  const scene = trail.visited[`${linked.page}?${linked.scene}`] ?? linked.scene;
  const to = { ...(scene ? { ...linked, scene } : trail.leftOn(linked.page)), modes };
  if (!isSameStep(from, to)) trail.step(from, to);
  if (from.page === to.page) trail.allowUndo(from);
  jumpTo(to);
}

function followHistory(event) {
  if (!event.isTrusted) return;
  const from = channel.draft;
  const isIdle = trail.isIdle(from);
  const to = trail.here();
  const isSamePlace = to.page === from.page && to.modes.stop === from.modes.stop;
  jumpTo({ ...to, modes: isSamePlace ? from.modes : { ...to.modes, lang: from.modes.lang } });
  if (isIdle && isSameStep(from, to)) history.back();
}

export function startTravel() {
  addEventListener("click", followLink, true);
  addEventListener("popstate", followHistory);
  addEventListener("storage", ({ key }) => {
    const { page, modes } = channel.draft;
    if (key?.endsWith("-lecture") && (page === "lectures" || modes.lecture === "own")) channel.open();
  });
  channel.open();
}
