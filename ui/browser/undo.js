// The tab's one undo history. A step has an owner, which is a scene or the visitor's lecture, and that owner's value
// before and after it. Undo and Redo each work on one owner's steps.

import { isForFile, isMove } from "./changes.js";
import { recallForTab, storeForTab } from "./storage.js";

const MOST_STEPS = 300;
const STORED_CHARACTERS = 1_000_000; // the newest steps that fit outlast a reload

// A scene's value is its query, and the edits that no reply has included yet.
function sceneOf({ query, changes }) {
  return { query, changes: changes.filter((change) => !isMove(change) && !isForFile(change)) };
}

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

class UndoHistory {
  steps = recallForTab("undo") ?? [];

  // A gesture begins on this state.
  recordScene(owner, state) {
    this.record({ owner, before: sceneOf(state) });
  }

  // Steps with the same `mergeKey` become one, such as the letters typed into one box.
  record(step) {
    const last = this.steps.findLast(({ owner }) => owner === step.owner);
    if (step.mergeKey && step.mergeKey === last?.mergeKey && last.after === step.before && !last.isUndone) {
      last.after = step.after;
    } else {
      const kept = this.steps.filter(({ owner, isUndone }) => owner !== step.owner || !isUndone);
      this.steps = [...kept, step].slice(-MOST_STEPS);
    }
    this.save();
  }

  // Finds the newest step that is not undone. Given a scene's `state`, it passes over steps that changed nothing.
  toUndo(owner, state) {
    const isDue = (step) => step.owner === owner && !step.isUndone && !(state && isSame(step.before, sceneOf(state)));
    return this.steps.findLast(isDue);
  }

  toRedo(owner) {
    return this.steps.find((step) => step.owner === owner && step.isUndone);
  }

  undo(owner, state) {
    const step = this.toUndo(owner, state);
    if (!step) return;
    const place = this.steps.indexOf(step);
    this.steps = this.steps.filter((other, index) => index <= place || other.owner !== owner || other.isUndone);
    Object.assign(step, { isUndone: true }, state && { after: sceneOf(state) });
    this.save();
    return step;
  }

  redo(owner) {
    const step = this.toRedo(owner);
    if (step) step.isUndone = false;
    this.save();
    return step;
  }

  // Once the frame that the gesture began in is drawn, since a long history takes some milliseconds to write.
  save() {
    this.saveTimer ??= setTimeout(() => {
      let size = 0;
      const first = this.steps.findLastIndex((step) => (size += JSON.stringify(step).length) > STORED_CHARACTERS);
      storeForTab("undo", this.steps.slice(Math.min(first + 1, this.steps.length - 1)));
      this.saveTimer = undefined;
    }, 30);
  }
}

export const undoHistory = new UndoHistory();
