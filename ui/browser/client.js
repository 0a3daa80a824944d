// The client holds the state, and asks its backend what that looks like. A change stays in the state until a reply
// includes it, and each request starts from a scene that Python encoded, so nothing is lost or made twice.
//
// A backend is `{ send(request), pace }`. `send` promises a reply, and `pace` says how fast it may be asked:
// `maxInFlight` requests at once, `gap` milliseconds apart. Its `latency` is how long replies take of late, and
// `travel` is the part of that which is spent on the network. `SITE` holds the constants that the server writes
// at the top of the script.
// The client's events are "screen", "progress", "trouble", "jump" (to another state) and "settled".

import { BASE } from "./address.js";
import { changesPage, enqueue, isForFile, isForLecture, isMove, toSend } from "./changes.js";
import { ownLecture } from "./lecture.js";
import { pause } from "./route.js";
import { recall, recallForTab, storeForTab } from "./storage.js";
import { undoHistory } from "./undo.js";

const TYPING_PAUSE_MS = 600;
const RETRY_MS = 1000;
const POLL_MS = 250;
// After a rough screen, the wait for the whole one: the least, the most, and how much each millisecond in the
// server's queue adds.
const REFINE = { least: 400, most: 3000, perQueued: 100 };

const idsIn = (files) => Object.values(files).flatMap(({ ids }) => Object.values(ids));

export class Client extends EventTarget {
  files = recallForTab("files") ?? {};
  lastSent = 0; // requests are numbered
  lastAnswered = 0;
  sentAt = 0;
  failures = 0;

  constructor({ backend, history, progress }) {
    super();
    Object.assign(this, { backend, history, progress, state: history.restore() });
  }

  emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  get pending() {
    return [...ownLecture.changes, ...this.state.changes];
  }

  get isBusy() {
    return Boolean(this.inGesture || this.needsRequest || this.lastSent > this.lastAnswered);
  }

  // Whose gestures Undo takes back: the lecture's, or those of the scene in this history entry.
  get undoOwner() {
    const { page, version } = this.state;
    return page === "lectures" ? "lecture" : [this.history.id, page, version].join(" ");
  }

  setState(state) {
    this.state = state;
    this.history.save(state);
  }

  // Shows another state, whole. Replies to the one before no longer count.
  open(state = this.state) {
    this.setState(state);
    this.history.showAddress(state);
    this.needsPage = true;
    this.restart();
  }

  // Opens a state as `open` does, after ending any drag or typing, which belonged to the old state.
  jumpTo(state, scroll) {
    this.emit("jump", { scroll });
    this.open(state);
    this.endGesture();
  }

  restart() {
    this.lastAnswered = this.lastSent;
    this.refresh();
  }

  // Asks again, as soon as the backend's pace allows.
  refresh(isWhole) {
    this.needsRequest = true;
    this.needsPage ||= isWhole;
    queueMicrotask(() => this.send());
  }

  refreshAfter(milliseconds = POLL_MS) {
    clearTimeout(this.refreshTimer);
    this.refreshTimer = setTimeout(() => this.refresh(), milliseconds);
  }

  // `entry` is the history entry on whose screen the change was made. The tab may have moved on since.
  add(change, entry = this.shownEntry) {
    if (!isForLecture(change) && !isMove(change) && entry !== this.history.id)
      return this.history.amend(entry, (state) => ({ ...state, changes: enqueue(state.changes, change) }));
    // A second Reset, before the first shows, would leave an Undo that does nothing.
    if (change.reset && this.state.changes.at(-1)?.reset) return;
    clearTimeout(this.gestureTimer);
    if (!this.inGesture && !isForLecture(change) && !isMove(change))
      undoHistory.recordScene(this.undoOwner, this.state);
    this.inGesture = true;
    const queue = enqueue(isForLecture(change) ? ownLecture.changes : this.state.changes, change);
    if (isForLecture(change)) ownLecture.setChanges(queue);
    else this.setState({ ...this.state, changes: queue });
    // The queue was rewritten, so replies that are on their way no longer match it.
    if (queue.at(-1) !== change) this.lastAnswered = this.lastSent;
    this.refresh(changesPage(change));
  }

  // Undo takes back all the changes since the last call of this.
  endGesture() {
    clearTimeout(this.gestureTimer);
    this.inGesture = false;
    this.settle();
  }

  endGestureAfterPause() {
    clearTimeout(this.gestureTimer);
    this.gestureTimer = setTimeout(() => this.endGesture(), TYPING_PAUSE_MS);
  }

  settle() {
    if (this.isBusy || this.needsPage) return;
    this.history.showAddress(this.state);
    this.emit("settled");
  }

  buildRequest(kind, changes = this.pending) {
    const { page, query, modes, version } = this.state;
    const isAboutLecture = page === "lectures" || modes.lecture === "own" || ownLecture.changes.length;
    return {
      ...{ kind, page, query, modes, version, files: this.files, changes: changes.map(toSend) },
      locale: recall("localStorage", "language") || navigator.language,
      rough: Boolean(this.isRough && changes.length && this.inGesture),
      lecture: kind !== "stage" && isAboutLecture ? ownLecture.text : "",
      progress:
        kind !== "stage" || query.includes("step=") || !SITE.stages.includes(page) ? this.progress?.read() : undefined,
      hosting: page === "lectures" ? recall("localStorage", "hosting") : "",
      visited: changes.some(({ go }) => go) ? this.history.visited : {},
    };
  }

  // Asks for a dialog or a download, of the screen as it is now.
  async ask({ kind, ...more }) {
    const request = { ...this.buildRequest(kind), home: BASE.origin + BASE.pathname, ...more };
    try {
      for (;;) {
        const reply = await this.backend.send(request);
        if (!reply.progress) return reply;
        this.emit("progress", reply.progress);
        await pause(POLL_MS);
      }
    } finally {
      this.emit("progress");
    }
  }

  async send() {
    const [inFlight, { maxInFlight, gap }] = [this.lastSent - this.lastAnswered, this.backend.pace];
    if (!this.needsRequest || inFlight >= (this.needsPage ? 1 : maxInFlight)) return;
    for (const timer of [this.sendTimer, this.refreshTimer]) clearTimeout(timer);
    const early = inFlight && this.sentAt + gap - performance.now();
    if (early > 0) return void (this.sendTimer = setTimeout(() => this.send(), early));
    const sent = this.pending.slice(0, SITE.mostChanges);
    const request = this.buildRequest(this.needsPage ? "page" : "stage", sent);
    const number = ++this.lastSent;
    this.needsRequest = sent.length < this.pending.length;
    this.sentAt = performance.now();
    const reply = await this.backend.send(request).catch(() => undefined);
    if (number <= this.lastAnswered) return;
    if (!reply) return this.retry(number, RETRY_MS, ++this.failures > 1);
    this.failures = 0;
    this.emit("progress", reply.progress);
    if (reply.progress) return this.retry(number, POLL_MS);
    // Another tab has changed the lecture meanwhile.
    if (reply.lecture && request.lecture !== ownLecture.text) return this.restart();
    this.lastAnswered = number;
    if (reply.refused) this.giveUp(sent, reply.refused);
    else this.receive(request, sent, reply);
    this.send();
    this.settle();
  }

  retry(number, milliseconds, isOffline) {
    if (isOffline) this.emit("trouble", "offline");
    setTimeout(() => number > this.lastAnswered && this.restart(), milliseconds);
  }

  // Shows a screen that came unasked, in place of all that is pending.
  adopt(screen) {
    this.emit("jump", {});
    Object.assign(this, { lastAnswered: this.lastSent, needsRequest: false, failures: 0 });
    this.receive({}, this.state.changes, screen);
  }

  receive(request, sent, screen) {
    const isKept = !screen.lecture || ownLecture.accept(request.lecture, screen.lecture, sent.filter(isForLecture));
    const { page, query, modes } = screen;
    let state = { page, query, modes, version: screen.room?.version, changes: this.dropSent(sent) };
    if (screen.header) {
      state = this.history.arrive(this.state, state, screen.position, sent.some(isMove));
      this.position = screen.position;
      this.needsPage = [...ownLecture.changes, ...state.changes].some(changesPage);
    }
    this.needsRequest ||= state.changes.some((change) => !this.state.changes.includes(change));
    this.setState(state);
    this.shownEntry = this.history.id;
    if (screen.files) this.keepFiles(screen.files, sent);
    this.progress?.note(screen);
    // The busier the server is, the later it is asked for the whole picture.
    const { latency, travel } = this.backend.pace;
    if ((this.isRough = screen.rough))
      this.refreshAfter(Math.min(REFINE.most, REFINE.least + REFINE.perQueued * (latency - travel)));
    this.emit("screen", { ...screen, isRenumbered: sent.some((change) => change.isRemoval) });
    if (!isKept) this.emit("trouble", "not_kept");
  }

  // Takes changes out of the lecture's queue, and returns the scene's without them.
  dropSent(sent) {
    const isLeft = (change) => !sent.includes(change);
    if (sent.some(isForLecture)) ownLecture.setChanges(ownLecture.changes.filter(isLeft));
    return this.state.changes.filter(isLeft);
  }

  // Notes which files are open now, and has the server delete those that no longer are.
  keepFiles(changed, sent) {
    const offered = sent.filter((change) => isForFile(change) && change.call[1] === "open").map(({ call }) => call[2]);
    const before = [...idsIn(this.files), ...offered];
    for (const [page, files] of Object.entries(changed)) {
      const hasLostFile = Object.values(this.files[page]?.ids ?? {}).some((id) => !idsIn([files]).includes(id));
      if (hasLostFile) undoHistory.forgetPage(page);
    }
    storeForTab("files", (this.files = { ...this.files, ...changed }));
    const forget = before.filter((id) => !idsIn(this.files).includes(id));
    if (forget.length) this.backend.send({ kind: "forget", page: this.state.page, forget }).catch(() => {});
  }

  // Drops the changes that were refused. If there were none, it is the scene that cannot be shown.
  giveUp(sent, why) {
    console.error(why);
    const state = { ...this.state, changes: this.dropSent(sent) };
    if (sent.length) this.open(state);
    else if (state.query) {
      undoHistory.recordScene(this.undoOwner, state);
      this.open({ ...state, query: "" });
    }
    this.emit("trouble", "failed");
  }
}
