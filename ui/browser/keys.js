// A class's secrets. The browser makes them and keeps them, so that asking twice starts or joins only once.

import { BASE } from "./address.js";
import { channel } from "./channel.js";
import { recall, store } from "./storage.js";
import { postTo } from "./transport.js";

const SECRET_LENGTH = 26;
const MOST_HOSTED = 4; // classes that the lectures page leads back to

function randomText(length) {
  const { letters } = SITE.code;
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (value) => letters[value % letters.length]).join(
    "",
  );
}

export function secretOf(role, code) {
  const name = `${role}-${code}`;
  if (!recall("localStorage", name)) store("localStorage", name, randomText(SECRET_LENGTH));
  return recall("localStorage", name);
}

// The room is in the address too, where a proxy can route by it.
export function postToRoom(role, code, letter, signal) {
  return postTo(`api/room?room=${code}`, { role, secret: secretOf(role, code), stamp: Date.now(), ...letter }, signal);
}

export function noteHosting(code, isRunning) {
  const others = recall("localStorage", "hosting")
    .split(" ")
    .filter((each) => each && each !== code);
  store("localStorage", "hosting", (isRunning ? [code, ...others] : others).slice(0, MOST_HOSTED).join(" "));
}

export async function startClass(stage, start) {
  if (stage.isStarting) return;
  stage.isStarting = true;
  const [code, request] = [randomText(SITE.code.length), channel.request("frame", channel.waiting)];
  const answer = await postToRoom("lecturer", code, { start, request }).catch(() => {});
  const { started, said } = answer?.message ?? {};
  stage.isStarting = false;
  if (!started) return stage.say(said ?? stage.words.no_class);
  noteHosting(code, true);
  location.assign(new URL(`class?room=${code}&lang=${stage.message.language}`, BASE));
}
