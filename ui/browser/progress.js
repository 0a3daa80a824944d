// What this browser has done of the guides, in the form of `GuideProgress` in ui/stage/guide_progress.py.

import { recall, store } from "./storage.js";

export const guideProgress = {
  read: () => ({ done: recall("localStorage", "done"), checks: JSON.parse(recall("localStorage", "checks") || "{}") }),

  // Keeps what a screen says is new. It adds to what is stored now, since another tab may have added too.
  note({ done, checks }) {
    if (!done && !checks) return;
    const kept = this.read();
    if (done && !kept.done.split(" ").includes(done)) store("localStorage", "done", `${kept.done} ${done}`.trim());
    if (checks) store("localStorage", "checks", JSON.stringify({ ...kept.checks, ...checks }));
  },
};
