// When the server is far away, Python is loaded into a worker and races the route for each reply.

import { BASE } from "./address.js";
import { channel } from "./channel.js";
import { recall, store } from "./storage.js";
import { GIVE_UP_MS, pause, transport } from "./transport.js";

const FAR_MS = 60;
const PINGS = 5;
const MOST_WAITING = 3;
const MOST_LOSSES = 8; // in a row, after which a page stays on the route
const SHUNNED_MS = 7 * 24 * 3600 * 1000; // after it took a tab down
const ROOM_NETWORK = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$/;

const python = { waiting: 0, pages: {}, trip: Infinity };

// The browser's own timing, which a busy page does not lengthen.
async function roundTrip() {
  const url = new URL("_stcore/health", BASE);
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

function inWorker(letter) {
  const { port1, port2 } = new MessageChannel();
  python.worker.postMessage(letter, [port2]);
  return new Promise((resolve, reject) => {
    const deadline = letter.body && setTimeout(reject, GIVE_UP_MS);
    port1.onmessage = ({ data: { text, fault, isFatal } }) => {
      clearTimeout(deadline);
      port1.close();
      if (isFatal) stopWorker();
      if (fault) reject(new Error(fault));
      else resolve(text && JSON.parse(text));
    };
  });
}

function race(request) {
  const page = (python.pages[request.page] ??= { took: Infinity, losses: 0 });
  const hasLost = page.losses >= MOST_LOSSES && transport.routeWorks;
  if (!["stage", "frame"].includes(request.wish) || python.waiting >= MOST_WAITING || hasLost) return;
  const [start, headStart] = [performance.now(), page.took < python.trip / 2 ? python.trip / 2 : 0];
  let isBeaten = false;
  python.waiting++;
  const here = inWorker({ body: JSON.stringify(request) })
    .then((message) => {
      Object.assign(page, { took: performance.now() - start, losses: isBeaten ? page.losses + 1 : 0 });
      if (!isBeaten) Object.assign(transport, { took: page.took, lanes: 1, gap: 0 });
      return message;
    })
    .finally(() => python.waiting--);
  const there = Promise.race([here.catch(() => {}), pause(headStart)])
    .then((message) => {
      if (message) return message;
      // A server that says nothing must not keep the next change from the worker.
      transport.lanes = Math.max(transport.lanes, 2);
      return transport.askServer(request);
    })
    .then((message) => {
      isBeaten = true;
      return message;
    });
  return Promise.any([here, there]);
}

// A tab that is in view and goes without a word has crashed, and its reload finds this mark.
const markRunning = (isRunning) => store("sessionStorage", "python-running", isRunning && python.worker ? "1" : "");

function stopWorker() {
  python.worker?.terminate();
  python.worker = transport.nearby = undefined;
  markRunning(false);
  delete document.documentElement.dataset.python;
}

async function startIfFar() {
  if (recall("sessionStorage", "python-running")) store("localStorage", "python-crashed", String(Date.now()));
  markRunning(false);
  const isShunned = Date.now() - recall("localStorage", "python-crashed") < SHUNNED_MS;
  if (isShunned || navigator.connection?.saveData || ROOM_NETWORK.test(location.hostname)) return;
  for (let ping = 0; ping < PINGS; ping++) {
    python.trip = Math.min(python.trip, await roundTrip());
    if (python.trip < FAR_MS) return;
  }
  const folder = new URL("api/python/", BASE);
  const manifest = await (await fetch(new URL("manifest.json", folder))).json();
  if (!manifest) return;
  python.worker = new Worker(new URL(manifest.worker, folder), { type: "module" });
  python.worker.onerror = stopWorker;
  markRunning(!document.hidden);
  addEventListener("visibilitychange", () => markRunning(!document.hidden));
  addEventListener("pagehide", () => markRunning(false));
  await inWorker({ manifest });
  // The first reply loads the lesson, and nobody need wait for that.
  await inWorker({ body: JSON.stringify(channel.request("frame", [])) }).catch(() => {});
  if (!python.worker) return;
  transport.nearby = race;
  document.documentElement.dataset.python = "nearby";
}

export function answerNearbyIfFar() {
  channel.addEventListener("settled", () => startIfFar().catch(stopWorker), { once: true });
}
