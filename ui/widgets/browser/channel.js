// Carries changes to Python. Each is numbered and sent until a reply confirms it, so none is lost or doubled.
// During a gesture only the stage reruns; a commit reruns the page, which writes the link.

const SLOW_REPLY_MS = 100;
const SHORTEST_GAP_MS = 12;
const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 30000;
const IDLE_COMMIT_MS = 600;
// Typesetting a formula takes as long as the rest of a reply. So while the hand moves, formulas follow a few
// times a second, and they catch up as soon as it rests.
const FORMULA_LAG_MS = 250;
const RESTING_MS = 100;

class Channel {
  unconfirmed = [];
  newest = new Map();
  number = 0;
  waitingFor = 0;
  sentAt = 0;
  pauseUntil = 0;
  retryAfter = FIRST_RETRY_MS;

  // Changes with the same slot replace each other: only a handle's last position matters.
  add(page, change, slot) {
    const entry = { ...change, page, number: ++this.number, slot };
    if (slot && this.unconfirmed.at(-1)?.slot === slot) this.unconfirmed.pop();
    this.unconfirmed.push(entry);
    for (const [path, value] of Object.entries(change.shows ?? change.edits ?? {})) {
      this.newest.set(`${page}/${path}`, { number: entry.number, value });
    }
    this.uncommitted = true;
    clearTimeout(this.idleTimer);
    queueMicrotask(() => this.sendLive());
  }

  // What the visitor last made of a field, unless the reply on screen already includes that.
  latest(page, path, confirmed, replied) {
    const entry = this.newest.get(`${page}/${path}`);
    return entry && entry.number > confirmed ? entry.value : replied;
  }

  commit() {
    clearTimeout(this.idleTimer);
    if (!this.uncommitted) return;
    this.uncommitted = false;
    this.unconfirmed.push({ number: ++this.number, commits: true });
    this.hurriedSince = undefined;
    this.send(this.toPage);
  }

  get isBusy() {
    return this.unconfirmed.length > 0 || Boolean(this.uncommitted);
  }

  // Until the page has answered every change, or has been silent for too long to wait.
  async settled() {
    this.commit();
    const deadline = performance.now() + FIRST_RETRY_MS;
    const isRunning = () => !document.querySelector("[data-test-script-state=notRunning]");
    while ((this.isBusy || isRunning()) && performance.now() < deadline) {
      await new Promise((resume) => setTimeout(resume, 20));
    }
  }

  commitWhenIdle() {
    this.idleTimer = setTimeout(() => this.commit(), IDLE_COMMIT_MS);
  }

  sendLive() {
    clearTimeout(this.pauseTimer);
    if (this.waitingFor) return;
    const now = performance.now();
    const last = this.unconfirmed.at(-1);
    if (!last) {
      if (this.hurriedSince) this.pauseTimer = setTimeout(() => this.catchUp(), RESTING_MS);
    } else if (now < this.pauseUntil) {
      this.pauseTimer = setTimeout(() => this.sendLive(), this.pauseUntil - now);
    } else {
      this.hurriedSince ??= now;
      last.hurried = Boolean(last.page) && now - this.hurriedSince < FORMULA_LAG_MS;
      if (!last.hurried) this.hurriedSince = undefined;
      this.send(this.toStage);
    }
  }

  catchUp() {
    if (!this.unconfirmed.length) this.unconfirmed.push({ number: ++this.number });
    this.sendLive();
  }

  send(setState) {
    this.waitingFor = this.number;
    this.sentAt = performance.now();
    setState("message", { session: this.session, changes: this.unconfirmed, sentAt: this.sentAt });
    // A restarted server silently ignores requests for a stage it has not drawn; a page rerun wakes it.
    clearTimeout(this.retryTimer);
    this.retryTimer = setTimeout(() => this.retry(), this.retryAfter);
  }

  retry() {
    this.retryAfter = Math.min(2 * this.retryAfter, LONGEST_RETRY_MS);
    if (this.unconfirmed.length) this.send(this.toPage);
  }

  receive({ session, confirmed }, setState) {
    const isNewSession = session !== this.session;
    this.session = session;
    this.toStage = setState;
    this.unconfirmed = this.unconfirmed.filter((change) => change.number > confirmed);
    if (isNewSession) {
      this.newest.clear();
      this.waitingFor = 0;
      if (this.unconfirmed.length) this.send(this.toPage);
    } else if (this.waitingFor && confirmed >= this.waitingFor) {
      // A slow reply means a busy server: rest as long again, so a class cannot bury it.
      const took = performance.now() - this.sentAt;
      this.pauseUntil = this.sentAt + (took > SLOW_REPLY_MS ? 2 * Math.min(took, 2000) : SHORTEST_GAP_MS);
      this.waitingFor = 0;
      this.retryAfter = FIRST_RETRY_MS;
      clearTimeout(this.retryTimer);
      this.sendLive();
    }
  }
}

export const channel = new Channel();
