// The browser's history. It has an entry for each page, step and stop that was opened, and none for an edit.
// An entry names a saved state, which edits overwrite: so Back and Forward find each place as it was left.

import { addressOf, stateAt } from "./address.js";
import { isMove, withoutMoves } from "./changes.js";
import { randomText, recallForTab, storeForTab } from "./storage.js";

const STATES_KEPT = 80;

const savedState = (id) => recallForTab(`state-${id}`);

function writeEntry(method, id, state) {
  try {
    // Not `history[method]`, which streamlit.js disables.
    History.prototype[method].call(history, { id }, "", state && addressOf(state));
  } catch (error) {
    // Safari allows a hundred writes in ten seconds. The state is saved all the same.
    console.warn(error);
  }
}

export class TabHistory {
  // By the id of each saved state: its position, as `Screen.position` names it, and how far it was scrolled.
  places = new Map(recallForTab("places"));

  constructor() {
    history.scrollRestoration = "manual";
    addEventListener("pagehide", () => this.noteScroll());
    // A reload has asked for the address as it was, and would forget an entry that is rewritten while it waits.
    addEventListener("beforeunload", () => (this.isUnloading = true));
    addEventListener("pointerdown", () => (this.isUnloading = false), true);
  }

  // Returns the state of the entry that the browser is at.
  restore() {
    const addressed = stateAt(new URL(location.href));
    this.id = history.state?.id ?? randomText(10);
    this.isUnloading = false;
    writeEntry("replaceState", this.id);
    this.update(this.id, {});
    const saved = savedState(this.id);
    return saved ? { ...saved, modes: addressed.modes } : addressed;
  }

  get scroll() {
    return this.places.get(this.id)?.scroll ?? 0;
  }

  noteScroll() {
    this.update(this.id, { scroll: scrollY });
  }

  save(state) {
    storeForTab(`state-${this.id}`, state);
  }

  // Changes the state of an entry that the browser has left.
  amend(id, change) {
    if (savedState(id)) storeForTab(`state-${id}`, change(savedState(id)));
  }

  showAddress(state) {
    if (!this.isUnloading && addressOf(state).href !== location.href) writeEntry("replaceState", this.id, state);
  }

  // Goes to where a link leads, and returns the state there: as it was left, if it has been visited.
  follow(linked) {
    const position = linked.query ? `${linked.page}?${linked.query}` : linked.page;
    const saved = savedState(this.idOf(position));
    const state = { ...(saved ? withoutMoves(saved) : linked), modes: linked.modes };
    if (this.idOf(position) !== this.id) this.push(position, state);
    return state;
  }

  // A reply has said where the tab is. If the clicker took it elsewhere, that gets an entry of its own.
  arrive(before, state, position, hasMoved) {
    if (state.page === "lectures") this.forgetStops();
    if (!hasMoved || !position || this.idOf(position) === this.id) {
      this.name(position);
      return state;
    }
    this.save({ ...before, changes: before.changes.slice(0, before.changes.findIndex(isMove)) });
    const saved = savedState(this.idOf(position));
    this.push(position, state);
    const unanswered = saved?.query === state.query ? withoutMoves(saved).changes : [];
    return { ...state, changes: [...unanswered, ...state.changes] };
  }

  // The scenes in which steps and stops were left, for the clicker to come back to.
  get visited() {
    const steps = [...this.places].filter(([, { position }]) => position && !SITE.pages.includes(position));
    return Object.fromEntries(steps.map(([id, { position }]) => [position, savedState(id)?.query]));
  }

  // So that a lecture starts afresh.
  forgetStops() {
    for (const [id, { position }] of [...this.places])
      if (position && !SITE.pages.includes(position)) this.update(id, { position: undefined });
  }

  idOf(position) {
    return [...this.places].find(([, place]) => place.position === position)?.[0];
  }

  push(position, state) {
    this.noteScroll();
    this.id = this.idOf(position) ?? randomText(10);
    this.isUnloading = false;
    writeEntry("pushState", this.id, state);
    this.name(position);
  }

  // Makes the current entry the one that links to this position lead to.
  name(position) {
    if (position && this.idOf(position)) this.update(this.idOf(position), { position: undefined });
    this.update(this.id, { position });
  }

  // The states that were used longest ago make room, except for each playground's.
  update(id, fields) {
    const place = { ...this.places.get(id), ...fields };
    this.places.delete(id);
    this.places.set(id, place);
    if (this.places.size > STATES_KEPT) {
      const [oldest] = [...this.places].find(([, { position }]) => !SITE.pages.includes(position));
      this.places.delete(oldest);
      storeForTab(`state-${oldest}`, null);
    }
    storeForTab("places", [...this.places]);
  }
}

// In a class the room decides where a screen is, so the address stays as it is and Back leaves.
export class RoomHistory {
  visited = {};
  scroll = 0;
  playgrounds = {};

  constructor(id) {
    this.id = id;
  }

  restore() {
    return savedState(this.id) ?? { ...stateAt(new URL(location.href)), query: "" };
  }

  save(state) {
    storeForTab(`state-${this.id}`, state);
    this.playgrounds[state.page] = state;
  }

  follow(linked) {
    return { ...(this.playgrounds[linked.page] ?? linked), modes: linked.modes };
  }

  arrive(before, state) {
    return state;
  }

  amend() {}
  noteScroll() {}
  showAddress() {}
}
