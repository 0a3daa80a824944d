// The tab's one undo history. A record has an owner, which is a scene or the visitor's lecture, and that owner's value
// before and after it. Undo and Redo each work on one owner's records.

import { isForFile, isMove } from "./changes.js";
import { recallForTab, storeForTab } from "./storage.js";

const MOST_RECORDS = 300;
const STORED_CHARACTERS = 1_000_000; // the newest records that fit outlast a reload

// A scene's value is its query, and the edits that no reply has included yet.
function sceneOf({ query, changes }) {
  return { query, changes: changes.filter((change) => !isMove(change) && !isForFile(change)) };
}

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

class UndoHistory {
  records = recallForTab("undo") ?? [];

  // A gesture begins on this state.
  recordScene(owner, state) {
    this.record({ owner, page: state.page, before: sceneOf(state) });
  }

  // Records with the same `mergeKey` become one, such as the letters typed into one box.
  record(record) {
    const last = this.records.findLast(({ owner }) => owner === record.owner);
    if (record.mergeKey && record.mergeKey === last?.mergeKey && last.after === record.before && !last.isUndone) {
      last.after = record.after;
    } else {
      const kept = this.records.filter(({ owner, isUndone }) => owner !== record.owner || !isUndone);
      this.records = [...kept, record].slice(-MOST_RECORDS);
    }
    this.save();
  }

  // Finds the newest record that is not undone. Given a scene's `state`, it passes over records that changed nothing.
  toUndo(owner, state) {
    const isDue = (record) =>
      record.owner === owner && !record.isUndone && !(state && isSame(record.before, sceneOf(state)));
    return this.records.findLast(isDue);
  }

  toRedo(owner) {
    return this.records.find((record) => record.owner === owner && record.isUndone);
  }

  undo(owner, state) {
    const record = this.toUndo(owner, state);
    if (!record) return;
    const place = this.records.indexOf(record);
    this.records = this.records.filter((other, index) => index <= place || other.owner !== owner || other.isUndone);
    Object.assign(record, { isUndone: true }, state && { after: sceneOf(state) });
    this.save();
    return record;
  }

  redo(owner) {
    const record = this.toRedo(owner);
    if (record) record.isUndone = false;
    this.save();
    return record;
  }

  // Drops the records of a page's scenes, which were about a file that is no longer open.
  forgetPage(page) {
    this.records = this.records.filter((record) => record.page !== page);
    this.save();
  }

  // Once the frame that the gesture began in is drawn, since a long history takes some milliseconds to write.
  save() {
    this.saveTimer ??= setTimeout(() => {
      let size = 0;
      const first = this.records.findLastIndex((record) => (size += JSON.stringify(record).length) > STORED_CHARACTERS);
      storeForTab("undo", this.records.slice(Math.min(first + 1, this.records.length - 1)));
      this.saveTimer = undefined;
    }, 30);
  }
}

export const undoHistory = new UndoHistory();
