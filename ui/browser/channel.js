// Holds the draft, and asks Python what it looks like. A change stays in the draft until a reply includes it,
// and each request starts from a scene that Python spelled, so nothing is lost or made twice.

import { BASE } from "./address.js";
import { ownLecture } from "./lecture.js";
import { recall, store } from "./storage.js";
import { trail } from "./trail.js";
import { transport } from "./transport.js";

const IDLE_COMMIT_MS = 600;
const RETRY_MS = 1000;

export const isRemoval = ({ call }) => Boolean(call?.[0].startsWith("remove"));
const isForLecture = (change) => change.page === "lectures" && !("go" in change);
const isNewScene = (change) => "scene" in change || "go" in change || change.call?.[0] === "room";

// The queue with one more change. A removal renumbers things, and until it shows, the hand works on the old
// numbers: so removals stay last, the highest index first.
function joined(queue, change) {
  const isRepeat = (other) => isRemoval(other) && String(other.call) === String(change.call);
  if (queue.some(isRepeat)) return queue;
  const goesBefore = (other) => isRemoval(other) && !(isRemoval(change) && change.call.at(-1) < other.call.at(-1));
  const place = isNewScene(change) ? queue.length : queue.findLastIndex((other) => !goesBefore(other)) + 1;
  // Changes with the same slot replace each other: only a handle's last position matters.
  const replaces = change.slot && queue[place - 1]?.slot === change.slot;
  return [...queue.slice(0, replaces ? place - 1 : place), change, ...queue.slice(place)];
}

function noteDone(step) {
  const done = recall("localStorage", "done").split(" ");
  if (!done.includes(step)) store("localStorage", "done", [...done, step].join(" ").trim());
}

class Channel extends EventTarget {
  draft = trail.here();
  key = recall("sessionStorage", "shelf");
  asked = 0;
  answered = 0;
  sentAt = 0;
  failures = 0;

  tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  get waiting() {
    return [...ownLecture.changes, ...this.draft.changes];
  }

  get isBusy() {
    return Boolean(this.inGesture || this.isDirty || this.asked > this.answered);
  }

  hold(draft) {
    this.draft = draft;
    trail.keep(draft);
  }

  // Show another draft. Replies to the one before no longer count.
  open(draft = this.draft) {
    this.hold(draft);
    this.needsFrame = true;
    this.askAfresh();
  }

  askAfresh() {
    this.answered = this.asked;
    this.askSoon();
  }

  askSoon() {
    this.isDirty = true;
    queueMicrotask(() => this.send());
  }

  add(change) {
    const isLectures = isForLecture(change);
    if (!isLectures && change.page !== this.draft.page && !("go" in change)) {
      const left = trail.leftOn(change.page);
      return trail.leave({ ...left, changes: joined(left.changes, change) });
    }
    // A second Reset, before the first shows, would leave a step that undoes nothing.
    if ("scene" in change && change.scene === this.draft.changes.at(-1)?.scene) return;
    clearTimeout(this.idleTimer);
    if (!this.inGesture && !isLectures) {
      trail.step(this.draft);
      if (!("go" in change)) trail.allowUndo(this.draft);
    }
    this.inGesture = true;
    const queue = joined(isLectures ? ownLecture.changes : this.draft.changes, change);
    if (isLectures) ownLecture.wait(queue);
    else this.hold({ ...this.draft, changes: queue });
    this.needsFrame ||= isLectures || isNewScene(change);
    if (queue.at(-1) === change) this.askSoon();
    else this.askAfresh();
  }

  // The end of a gesture, which is one step for Back and for Undo.
  commit() {
    clearTimeout(this.idleTimer);
    this.inGesture = false;
    this.settle();
  }

  commitWhenIdle() {
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => this.commit(), IDLE_COMMIT_MS);
  }

  settle() {
    if (this.isBusy || this.needsFrame) return;
    trail.write(this.draft);
    this.tell("settled");
  }

  request(wish, waiting) {
    const { page, scene, modes } = this.draft;
    // eslint-disable-next-line no-unused-vars
    const changes = waiting.map(({ slot, shows, ...change }) => change);
    const isAboutLecture = page === "lectures" || modes.lecture === "own" || ownLecture.changes.length;
    const lecture = wish !== "stage" && isAboutLecture ? ownLecture.text : "";
    const done = page === "home" ? recall("localStorage", "done") : "";
    const hosting = page === "lectures" ? recall("localStorage", "hosting") : "";
    const visited = changes.some(({ go }) => go) ? trail.visited : {};
    const locale = navigator.language;
    return { page, scene, modes, changes, wish, lecture, done, hosting, visited, locale, key: this.key };
  }

  // A file or a dialog, of the screen as it is now.
  wish(wish, more) {
    const home = BASE.origin + BASE.pathname;
    return transport.ask({ ...this.request(wish, this.waiting), home, ...more });
  }

  async send() {
    const flights = this.asked - this.answered;
    if (!this.isDirty || flights >= (this.needsFrame ? 1 : transport.lanes)) return;
    clearTimeout(this.sendTimer);
    const early = flights && this.sentAt + transport.gap - performance.now();
    if (early > 0) return void (this.sendTimer = setTimeout(() => this.send(), early));
    const sent = this.waiting.slice(0, SITE.mostChanges);
    const request = this.request(this.needsFrame ? "frame" : "stage", sent);
    const number = ++this.asked;
    this.isDirty = sent.length < this.waiting.length;
    this.sentAt = performance.now();
    const message = await transport.ask(request).catch(() => undefined);
    if (number <= this.answered) return;
    if (!message) return this.retry(number);
    // Another tab has changed the lecture meanwhile.
    if (message.lecture && request.lecture !== ownLecture.text) return this.askAfresh();
    this.answered = number;
    this.failures = 0;
    this.receive(request, sent, message);
    this.send();
    this.settle();
  }

  // A screen that came unasked takes the place of all that is waiting.
  adopt(message) {
    this.tell("jump");
    Object.assign(this, { answered: this.asked, isDirty: false, failures: 0 });
    this.receive({}, this.draft.changes, message);
  }

  retry(number) {
    if (++this.failures > 1) this.tell("trouble", "offline");
    setTimeout(() => number > this.answered && this.askAfresh(), RETRY_MS);
  }

  receive(request, sent, message) {
    const isLeft = (change) => !sent.includes(change);
    const forLecture = sent.filter(isForLecture);
    const isKept = !message.lecture || ownLecture.accept(request.lecture, message.lecture, forLecture);
    if (forLecture.length) ownLecture.wait(ownLecture.changes.filter(isLeft));
    const { page, scene, modes } = message.refused ? this.draft : message;
    this.hold({ page, scene, modes, changes: this.draft.changes.filter(isLeft) });
    if (message.refused) return this.recover(sent, message.refused);
    if (message.frame) this.spot = message.spot;
    trail.visit(message, this.spot);
    if (message.done) noteDone(message.done);
    if (message.frame) this.needsFrame = ownLecture.changes.length > 0 || this.draft.changes.some(isNewScene);
    this.tell("message", { ...message, renumbers: sent.some(isRemoval) });
    if (!isKept) this.tell("trouble", "not_kept");
  }

  // The changes are given up. If there were none, it is the scene that cannot be shown.
  recover(sent, why) {
    console.error(why);
    if (!sent.length && this.draft.scene) {
      trail.step(this.draft);
      this.open({ ...this.draft, scene: "" });
    } else if (sent.length) this.open();
    this.tell("trouble", "failed");
  }
}

export const channel = new Channel();
