// The host for a class's screens. It gives the stage the room as its backend, and follows the room's news.

import { isAnswer } from "./changes.js";
import { RoomHistory } from "./history.js";
import { RoomBackend } from "./room.js";
import { pause } from "./route.js";
import { startStage } from "./stage.js";

const WAIT_MS = 30000;
const AGAIN_MS = 1000;
const KNOCK_MS = 4000;

class NewsFollower {
  news = undefined; // as the last whole screen had it; none outside a room

  constructor(stage, backend) {
    Object.assign(this, { stage, backend, client: stage.client });
    this.client.addEventListener("screen", ({ detail: { header, room } }) => {
      if (header) this.news = room.news ?? undefined;
      if (room.state === "waiting") setTimeout(() => this.client.open(), KNOCK_MS);
    });
    // A phone that was locked may hold a connection that is long dead.
    for (const type of ["online", "visibilitychange"])
      addEventListener(type, () => document.hidden || this.wait?.abort());
  }

  nextScreen() {
    return new Promise((resolve) => this.client.addEventListener("screen", resolve, { once: true }));
  }

  async follow() {
    const { stage } = this;
    for (let failures = 0; ;) {
      if (this.news === undefined) await this.nextScreen();
      try {
        if (this.news !== undefined) await this.waitOnce();
        if (stage.message === stage.words.reconnecting) stage.say("");
        failures = 0;
      } catch {
        if (++failures > 1) stage.say(stage.words.reconnecting);
        await pause(AGAIN_MS * (0.5 + Math.random()));
      }
    }
  }

  async waitOnce() {
    const { client, news: since } = this;
    const { modes, locale } = client.buildRequest("page");
    this.wait = new AbortController();
    const deadline = setTimeout(() => this.wait.abort(), WAIT_MS);
    const request = { kind: "page", page: "slide", modes, locale };
    const reply = await this.backend
      .waitForNews(since, request, this.wait.signal)
      .finally(() => clearTimeout(deadline));
    if (this.news !== since || !(reply.ok || reply.stage)) return;
    // An answer that is still on its way must be told that it came too late.
    const isAnswering = client.state.changes.some(isAnswer);
    if (reply.stage && !isAnswering && modes.lang === client.state.modes.lang) return client.adopt(reply);
    // Not `open`, which would give up the reply to a press of the clicker.
    client.refresh(true);
    await this.nextScreen();
  }
}

function startClassroom() {
  const role = location.pathname.endsWith("/class") ? "lecturer" : "student";
  const typed = new URLSearchParams(location.search).get("room") ?? "";
  const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const backend = new RoomBackend(role, code);
  new NewsFollower(startStage({ backend, history: new RoomHistory(`${role}-${code}`) }), backend).follow();
}

startClassroom();
