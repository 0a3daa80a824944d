// The visitor's own lecture. Its file is kept in this browser, where every tab reads it; Python makes the changes.

import { recall, recallForTab, store, storeForTab } from "./storage.js";
import { undoHistory } from "./undo.js";

const isRestoring = (change) => change.call?.[0] === "restore";

class OwnLecture {
  changes = recallForTab("lecture-changes") ?? [];

  get text() {
    return recall("localStorage", "lecture");
  }

  setChanges(changes) {
    this.changes = changes;
    storeForTab("lecture-changes", changes.length && changes);
  }

  // Keeps the text that Python made of `before` by these changes. Returns whether the browser would store it.
  accept(before, after, changes) {
    const mergeKey = changes.length === 1 ? changes[0].mergeKey : undefined;
    if (!isRestoring(changes.at(-1))) undoHistory.record({ owner: "lecture", before, after, mergeKey });
    return store("localStorage", "lecture", after);
  }

  // Until the reply, a stop on screen may bear another's number.
  get isRenumbering() {
    return this.changes.some(({ call, edits }) => call || edits?.stops);
  }

  // A change that has had no reply is not yet in the undo history, and can simply be dropped.
  get hasNewChange() {
    return this.changes.length > 0 && !isRestoring(this.changes.at(-1));
  }

  // Goes from one text to another, and keeps whatever another tab has done meanwhile.
  restore(wanted, replaced) {
    this.setChanges([...this.changes, { page: "lectures", call: ["restore", wanted, replaced] }]);
  }
}

export const ownLecture = new OwnLecture();
