// Where this tab has been: history entries, the scene left on each page, and what Undo goes back to.
// A step gets its entry before any reply, so Back and a reload find it however slow the server is.

import { addressOf, draftAt, isSameStep } from "./address.js";
import { newName, recallForTab, storeForTab } from "./storage.js";

const UNDO_STEPS = 100;
const SPOTS_KEPT = 40;

// Without its moves through a lecture, a draft stays on its own page.
const stayingPut = (draft) => ({ ...draft, changes: draft.changes.filter((change) => !("go" in change)) });

function writeHistory(method, entry, draft) {
  try {
    History.prototype[method].call(history, { entry }, "", draft && addressOf(draft));
  } catch (error) {
    // Safari allows a hundred writes in ten seconds. The draft is still stored under the entry before.
    console.warn(error);
  }
}

class Trail {
  earlier = new Map(SITE.pages.map((page) => [page, []]));

  // The draft of the history entry that the browser is at.
  here() {
    this.steppedFrom = undefined;
    this.isUnloading = false;
    const draft = recallForTab(`entry-${history.state?.entry}`) ?? draftAt(new URL(location.href));
    if (!history.state?.entry) writeHistory("replaceState", newName());
    return draft;
  }

  leftOn(page) {
    return recallForTab(`page-${page}`) ?? { page, scene: "", modes: {}, changes: [] };
  }

  // Only the free playground is remembered, so that a step never takes the place of the visitor's own work.
  leave(draft) {
    if (/(^|&)(step|task|own)=/.test(draft.scene)) return;
    storeForTab(`page-${draft.page}`, stayingPut(draft));
  }

  // The scenes in which steps and stops were left. On the lectures page they are forgotten, for a fresh start.
  get visited() {
    return recallForTab("visited") ?? {};
  }

  visit({ page, scene }, spot) {
    const others = Object.entries(this.visited).filter(([name]) => name !== spot);
    if (page === "lectures") storeForTab("visited", null);
    else if (spot) storeForTab("visited", Object.fromEntries([...others, [spot, scene]].slice(-SPOTS_KEPT)));
  }

  keep(draft) {
    storeForTab(`entry-${history.state?.entry}`, draft);
    this.leave(draft);
  }

  // A step that changed nothing leaves an entry that says the same as the one before it.
  isIdle(draft) {
    return isSameStep(this.steppedFrom, draft);
  }

  step(from, to = from) {
    this.isUnloading = false;
    writeHistory(this.isIdle(from) ? "replaceState" : "pushState", newName(), to);
    this.steppedFrom = from;
  }

  // Once no change is waiting, the address alone says it all.
  write(draft) {
    if (this.isUnloading) return;
    if (addressOf(draft).href !== location.href) writeHistory("replaceState", history.state?.entry, draft);
    if (addressOf(draft).href === location.href) storeForTab(`entry-${history.state?.entry}`, null);
  }

  allowUndo(draft) {
    this.earlier.set(draft.page, [...this.earlier.get(draft.page), stayingPut(draft)].slice(-UNDO_STEPS));
  }

  // The newest scene of this page, and this stop, that differs from the present one.
  undoIndex(draft) {
    const differs = (before) => before.modes.stop === draft.modes.stop && !isSameStep(before, draft);
    return this.earlier.get(draft.page).findLastIndex(differs);
  }

  takeUndo(draft) {
    const index = this.undoIndex(draft);
    return index < 0 ? undefined : this.earlier.get(draft.page).splice(index)[0];
  }
}

export const trail = new Trail();

// A reload has asked for the address as it was, and would forget an entry that is rewritten while it waits.
addEventListener("beforeunload", () => (trail.isUnloading = true));
