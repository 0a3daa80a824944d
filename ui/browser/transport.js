// Gets a request answered: by the app's route, or else by whatever detour the host page offers.
// A reply is pure, so asking both at once is harmless.

import { BASE } from "./address.js";

const FIRST_PATIENCE_MS = 4000;
export const GIVE_UP_MS = 30000;
const PROBE_GAP_MS = 900;
const IDLE_SERVER_MS = 20;
const ROUND_TRIP_A_LANE_MS = 80;
const MOST_LANES = 3;

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

// A large reply comes as its differences from this one: see ui/server/abridge.py.
let heldReply = { name: "none" };

export async function postTo(path, content, signal = AbortSignal.timeout(GIVE_UP_MS)) {
  // Community Cloud's proxy lets a POST through only with Streamlit's token.
  const token = document.cookie.match(/(?:^|; )_streamlit_xsrf=([^;]*)/)?.[1];
  const { name, pieces } = heldReply;
  const headers = { "Content-Type": "application/json", "X-Held": name, ...(token && { "X-Xsrftoken": token }) };
  const response = await fetch(new URL(path, BASE), { method: "POST", body: JSON.stringify(content), headers, signal });
  const [sent, newName] = [await response.text(), response.headers.get("X-Hold")];
  const filledIn = (piece) => (Array.isArray(piece) ? pieces.slice(...piece) : piece);
  const text = sent.startsWith("[") ? JSON.parse(sent).flatMap(filledIn).join(SITE.cut) : sent;
  if (newName) heldReply = { name: newName, pieces: text.split(SITE.cut) };
  return { response, message: JSON.parse(text) };
}

class Transport {
  post = (request) => postTo("api/reply", request);
  detour = () => Promise.reject(new Error("no detour"));
  nearby = undefined; // answers what it can without the server
  routeWorks = undefined;
  probeAt = 0;
  // A far server can have several requests on their way, this far apart. A busy one gets one at a time.
  lanes = 1;
  gap = 0;
  took = Infinity;
  travelling = 0;

  async byRoute(request) {
    const start = performance.now();
    this.probeAt = Infinity;
    try {
      const { response, message } = await this.post(request);
      if (!response.ok && !message.refused) throw new Error(`status ${response.status}`);
      const working = Number(response.headers.get("Server-Timing")?.match(/reply;dur=([\d.]+)/)?.[1]);
      this.took = performance.now() - start;
      const travelling = (this.travelling = this.took - working || 0);
      this.lanes = working < IDLE_SERVER_MS ? Math.min(MOST_LANES, Math.ceil(travelling / ROUND_TRIP_A_LANE_MS)) : 1;
      this.gap = this.lanes > 1 ? travelling / this.lanes : 0;
      this.routeWorks = this.routeHasWorked = true;
      return message;
    } catch (error) {
      Object.assign(this, { routeWorks: false, lanes: 1, gap: 0, took: Infinity });
      throw error;
    } finally {
      this.probeAt = performance.now() + PROBE_GAP_MS;
    }
  }

  ask(request) {
    return this.nearby?.(request) ?? this.askServer(request);
  }

  askServer(request) {
    // The detour would take long to fail, and hold up what the worker can answer.
    if (this.nearby && this.routeHasWorked) return this.byRoute(request);
    if (this.routeWorks) return this.byRoute(request).catch(() => this.detour(request));
    if (this.routeWorks === false) {
      const probes = performance.now() > this.probeAt ? [this.byRoute(request)] : [];
      return Promise.any([...probes, this.detour(request)]);
    }
    // The route is untried, and a host may swallow it in silence.
    const route = this.byRoute(request);
    const detour = Promise.race([route.catch(() => {}), pause(FIRST_PATIENCE_MS)]).then(() => {
      this.routeWorks ??= false;
      return this.routeWorks ? route : this.detour(request);
    });
    return Promise.race([Promise.any([route, detour]), detour]);
  }
}

export const transport = new Transport();
