// The backend for a far server: it loads Python into a worker, which then races the server for each screen.

import { BASE } from "./address.js";
import { GIVE_UP_MS, ONE_AT_A_TIME, pause } from "./route.js";
import { randomText, recall, store } from "./storage.js";

const FAR_MS = 60;
const PINGS = 5;
const MOST_WAITING = 3;
const MOST_LOSSES = 8; // in a row, after which a page stays with the server
const SHUNNED_MS = 7 * 24 * 3600 * 1000; // after a worker took its tab down
const ROLL_CALL_MS = 1000;
const ROOM_NETWORK = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$/;

// Times a request by the browser's own clock, which a busy page does not lengthen.
async function timeRoundTrip() {
  const url = new URL(`_stcore/health?${randomText(6)}`, BASE);
  const timed = new Promise((resolve) => {
    new PerformanceObserver((entries, observer) => {
      const [entry] = entries.getEntriesByName(url.href);
      if (!entry) return;
      observer.disconnect();
      resolve(entry.responseStart - entry.requestStart);
    }).observe({ type: "resource" });
  });
  await (await fetch(url, { cache: "no-store" })).text();
  return timed;
}

// A tab in view marks its storage while its worker runs, so a reload that finds the mark follows a crash.
// A duplicated tab finds the mark too, but then its maker is still there to answer.
class CrashMark {
  name = randomText(10);
  tabs = new BroadcastChannel("distance-playground-workers");

  constructor() {
    this.tabs.onmessage = ({ data }) => data.asks === this.name && this.tabs.postMessage({ isAlive: this.name });
  }

  set(isRunning) {
    store("sessionStorage", "python-running", isRunning ? this.name : "");
  }

  async hasCrashedLately() {
    const found = recall("sessionStorage", "python-running");
    this.set(false);
    if (found && !(await this.isAlive(found))) store("localStorage", "python-crashed", String(Date.now()));
    return Date.now() - recall("localStorage", "python-crashed") < SHUNNED_MS;
  }

  isAlive(name) {
    this.tabs.postMessage({ asks: name });
    return new Promise((resolve) => {
      this.tabs.addEventListener("message", ({ data }) => data.isAlive === name && resolve(true));
      setTimeout(resolve, ROLL_CALL_MS, false);
    });
  }
}

export class WorkerBackend {
  waiting = 0;
  pages = {}; // how each has fared in the worker
  roundTrip = Infinity;
  mark = new CrashMark();

  // `route` is the quick part of `server`, whose fallback would take long to fail when the network is cut.
  constructor(server, route) {
    Object.assign(this, { server, route });
  }

  get pace() {
    return this.ownPace ?? this.server.pace;
  }

  send(request) {
    const page = (this.pages[request.page] ??= { latency: Infinity, losses: 0 });
    const hasLost = page.losses >= MOST_LOSSES && this.route.pace.latency < Infinity;
    if (this.isReady && ["stage", "page"].includes(request.kind) && this.waiting < MOST_WAITING && !hasLost)
      return this.race(request, page);
    this.ownPace = undefined;
    return this.sendToServer(request);
  }

  sendToServer(request) {
    return (this.isReady && this.route.hasWorked ? this.route : this.server).send(request);
  }

  // The server is asked too, unless the worker answers within a head start that it has earned.
  race(request, page) {
    const [start, headStart] = [performance.now(), page.latency < this.roundTrip / 2 ? this.roundTrip / 2 : 0];
    let isBeaten = false;
    this.waiting++;
    const fromWorker = this.post({ body: JSON.stringify(request) })
      .then((reply) => {
        Object.assign(page, { latency: performance.now() - start, losses: isBeaten ? page.losses + 1 : 0 });
        if (!isBeaten) this.ownPace = { ...ONE_AT_A_TIME, latency: page.latency };
        return reply;
      })
      .finally(() => this.waiting--);
    const fromServer = Promise.race([fromWorker.catch(() => {}), pause(headStart)]).then(async (early) => {
      if (early) return early;
      // A server that says nothing must not keep the next change from the worker.
      this.ownPace = { ...this.server.pace, maxInFlight: Math.max(this.server.pace.maxInFlight, 2) };
      const reply = await this.sendToServer(request);
      isBeaten = true;
      return reply;
    });
    return Promise.any([fromWorker, fromServer]);
  }

  post(message) {
    const { port1, port2 } = new MessageChannel();
    this.worker.postMessage(message, [port2]);
    return new Promise((resolve, reject) => {
      const deadline = message.body && setTimeout(reject, GIVE_UP_MS);
      port1.onmessage = ({ data: { text, fault, isFatal } }) => {
        clearTimeout(deadline);
        port1.close();
        if (isFatal) this.stop();
        if (fault) reject(new Error(fault));
        else resolve(text && JSON.parse(text));
      };
    });
  }

  // Says on the page's root whether the worker is "off" for good, or answering "nearby".
  async startIfFar(firstRequest) {
    const isStarted = await this.start(firstRequest).catch(() => false);
    if (!isStarted) return this.stop();
    this.isReady = true;
    document.documentElement.dataset.python = "nearby";
  }

  async start(firstRequest) {
    if ((await this.mark.hasCrashedLately()) || navigator.connection?.saveData || ROOM_NETWORK.test(location.hostname))
      return false;
    for (let ping = 0; ping < PINGS; ping++) {
      this.roundTrip = Math.min(this.roundTrip, await timeRoundTrip());
      if (this.roundTrip < FAR_MS) return false;
    }
    const folder = new URL("api/python/", BASE);
    const manifest = await (await fetch(new URL("manifest.json", folder))).json();
    if (!manifest) return false;
    this.worker = new Worker(new URL(manifest.worker, folder), { type: "module" });
    this.worker.onerror = () => this.stop();
    this.mark.set(!document.hidden);
    addEventListener("visibilitychange", () => this.mark.set(this.worker && !document.hidden));
    addEventListener("pagehide", () => this.mark.set(false));
    await this.post({ manifest });
    // The first reply loads the lesson, and nobody need wait for that.
    await this.post({ body: JSON.stringify(firstRequest()) }).catch(() => {});
    return Boolean(this.worker);
  }

  stop() {
    this.worker?.terminate();
    Object.assign(this, { worker: undefined, isReady: false, ownPace: undefined });
    this.mark.set(false);
    document.documentElement.dataset.python = "off";
  }
}
