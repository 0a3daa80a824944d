// The visitor's own lecture. Its file is kept in this browser, where every tab reads it; Python makes the changes.

import { recall, recallForTab, store, storeForTab } from "./storage.js";

const LECTURE_UNDO_STEPS = 20;

class OwnLecture {
  changes = recallForTab("lecture-changes") ?? [];
  steps = recallForTab("lecture-steps") ?? [];

  get text() {
    return recall("localStorage", "lecture");
  }

  wait(changes) {
    this.changes = changes;
    storeForTab("lecture-changes", changes.length && changes);
  }

  // Python made `after` of `before`. Says whether the browser would keep it.
  accept(before, after, changes) {
    const [last, { slot, call }] = [this.steps.at(-1), changes.at(-1)];
    if (slot && slot === last?.slot && last.after === before && changes.length === 1) last.after = after;
    else if (call?.[0] !== "undo") this.steps = [...this.steps, { before, after, slot }].slice(-LECTURE_UNDO_STEPS);
    storeForTab("lecture-steps", this.steps);
    return store("localStorage", "lecture", after);
  }

  // Until the reply, a stop on screen may bear another's number.
  get isRenumbering() {
    return this.changes.some(({ call, edits }) => call || edits?.stops);
  }

  get canUndo() {
    return this.steps.length > 0 || this.changes.some(({ call }) => call?.[0] !== "undo");
  }

  undo() {
    const last = this.changes.at(-1);
    if (last && last.call?.[0] !== "undo") return this.wait(this.changes.slice(0, -1));
    const step = this.steps.pop();
    storeForTab("lecture-steps", this.steps);
    if (step) this.wait([...this.changes, { page: "lectures", call: ["undo", step.before, step.after] }]);
  }
}

export const ownLecture = new OwnLecture();
