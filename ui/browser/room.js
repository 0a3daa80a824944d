// The host for a class's screens: the stage alone, which asks the room and waits for its news.

import { BASE } from "./address.js";
import { channel } from "./channel.js";
import { noteHosting, postToRoom } from "./keys.js";
import { startStage } from "./stage.js";
import { recall, store } from "./storage.js";
import { trail } from "./trail.js";
import { pause, transport } from "./transport.js";

const WAIT_MS = 30000;
const AGAIN_MS = 1000;
const KNOCK_MS = 4000;

const role = location.pathname.endsWith("/class") ? "lecturer" : "student";
const typed = new URLSearchParams(location.search).get("room") ?? "";
const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
const sheetName = `sheet-${code}`;
let [news, waiting] = [];

// The room decides where this screen is, so its address stays as it is and Back leaves.
trail.step = trail.write = () => {};
transport.post = (request) => postToRoom(role, code, { request: { ...request, home: BASE.origin + BASE.pathname } });

// The projector keeps every answer that it has been sent, in case the server loses them.
const keptSheet = () => JSON.parse(recall("localStorage", sheetName) || "{}");
const askFor = channel.wish.bind(channel);
channel.wish = async (wish, more) => {
  const granted = await askFor(wish, more).catch(() => ({}));
  if (wish !== "answers" || granted.file) return granted;
  const parts = Object.entries(keptSheet()).sort(([one], [other]) => one - other);
  return { file: ["answers.csv", parts.map(([, lines]) => lines).join("")] };
};

channel.addEventListener("message", ({ detail: message }) => {
  if (message.frame) news = message.news;
  if (message.sheet) store("localStorage", sheetName, JSON.stringify({ ...keptSheet(), ...message.sheet }));
  if (message.ended) store("localStorage", sheetName, "");
  if (message.ended || message.lost) noteHosting(code, false);
  if (message.knocks) setTimeout(() => channel.open(), KNOCK_MS);
});

const next = (type) => new Promise((resolve) => channel.addEventListener(type, resolve, { once: true }));

async function hearNews() {
  const [since, { lang }] = [news, channel.draft.modes];
  const request = { page: "slide", modes: { lang }, wish: "frame", locale: navigator.language };
  const deadline = setTimeout(() => waiting.abort(), WAIT_MS);
  waiting = new AbortController();
  try {
    const { message } = await postToRoom(role, code, { since, request }, waiting.signal);
    if (message.refused) throw new Error(message.refused);
    if (news !== since || !(message.stale || message.stage)) return;
    // An answer that is still on its way is told that it came too late.
    const isAnswering = channel.draft.changes.some(({ call }) => call?.[0].startsWith("respond"));
    if (message.stage && !isAnswering && lang === channel.draft.modes.lang) return channel.adopt(message);
    // Asking afresh now would give up the reply to a press of the clicker.
    channel.needsFrame = true;
    channel.askSoon();
    await next("message");
  } finally {
    clearTimeout(deadline);
  }
}

async function follow(stage) {
  for (let failures = 0; ;) {
    if (news === undefined) await next("message");
    try {
      if (news !== undefined) await hearNews();
      if (stage.saying === stage.words.reconnecting) stage.say("");
      failures = 0;
    } catch {
      if (++failures > 1) stage.say(stage.words.reconnecting);
      await pause(AGAIN_MS * (0.5 + Math.random()));
    }
  }
}

function start() {
  const stage = document.body.appendChild(startStage());
  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => {
    stage.dataset.theme = dark.matches ? "dark" : "light";
    if (stage.message) stage.drawWidgets();
  };
  dark.onchange();
  // A phone that was locked may hold a connection that is long dead.
  for (const type of ["online", "visibilitychange"]) addEventListener(type, () => document.hidden || waiting?.abort());
  follow(stage);
}

// Streamlit's health check sets the cookie that `postTo` may need.
if (BASE.pathname.includes("/~/+/")) fetch(new URL("_stcore/health", BASE)).finally(start);
else start();
