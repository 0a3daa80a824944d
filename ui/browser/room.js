// The backend for a class's screens, and what the browser keeps of a class: its secrets and the projector's answers.

import { BASE } from "./address.js";
import { post, RouteBackend } from "./route.js";
import { randomText, recall, store } from "./storage.js";

const SECRET_LENGTH = 26;
const MOST_HOSTED = 4; // classes that the lectures page leads back to

// The browser makes its own secret and keeps it, so that asking twice starts or joins only once.
function secretOf(role, code) {
  const name = `${role}-${code}`;
  if (!recall("localStorage", name)) store("localStorage", name, randomText(SECRET_LENGTH));
  return recall("localStorage", name);
}

// `fields` are those of `RoomRequest`. The room is in the address too, where a proxy can route by it.
function postToRoom(role, code, fields, signal) {
  return post(`api/room?room=${code}`, { role, secret: secretOf(role, code), stamp: Date.now(), ...fields }, signal);
}

function noteHosting(code, isRunning) {
  const others = recall("localStorage", "hosting")
    .split(" ")
    .filter((each) => each && each !== code);
  store("localStorage", "hosting", (isRunning ? [code, ...others] : others).slice(0, MOST_HOSTED).join(" "));
}

export class RoomBackend extends RouteBackend {
  constructor(role, code) {
    super((request) => postToRoom(role, code, { request: { ...request, home: BASE.origin + BASE.pathname } }));
    Object.assign(this, { role, code });
  }

  async send(request) {
    if (request.kind === "download" && request.name === "answers") return this.downloadAnswers(request);
    const reply = await super.send(request);
    if (reply.room) this.keep(reply.room);
    return reply;
  }

  // Promises a student's new screen, or else `{ ok }`: whether there is news.
  async waitForNews(since, request, signal) {
    const { reply } = await postToRoom(this.role, this.code, { since, request }, signal);
    if (reply.refused) throw new Error(reply.refused);
    return reply;
  }

  // The projector keeps every answer that it has been sent, in case the server loses them.
  get keptAnswers() {
    return JSON.parse(recall("localStorage", `sheet-${this.code}`) || "{}");
  }

  keep({ state, answers }) {
    if (Object.keys(answers).length)
      store("localStorage", `sheet-${this.code}`, JSON.stringify({ ...this.keptAnswers, ...answers }));
    if (state === "ended") store("localStorage", `sheet-${this.code}`, "");
    if (state === "ended" || state === "lost") noteHosting(this.code, false);
  }

  async downloadAnswers(request) {
    const reply = await super.send(request).catch(() => ({}));
    if (reply.filename) return reply;
    const stops = Object.entries(this.keptAnswers).sort(([one], [other]) => one - other);
    return { filename: "answers.csv", text: stops.map(([, lines]) => lines).join("") };
  }
}

export async function startClass(stage, lecture) {
  if (stage.isStartingClass) return;
  stage.isStartingClass = true;
  const [code, request] = [randomText(SITE.code.length), stage.client.buildRequest("page")];
  const { reply } = await postToRoom("lecturer", code, { start: lecture, request }).catch(() => ({}));
  stage.isStartingClass = false;
  if (!reply?.ok) return stage.say(reply?.message ?? stage.words.no_class);
  noteHosting(code, true);
  location.assign(new URL(`class?room=${code}&lang=${stage.screen.language}`, BASE));
}
