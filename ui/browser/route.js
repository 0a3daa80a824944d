// The backend that posts requests to one of the app's own routes.

import { BASE } from "./address.js";

export const GIVE_UP_MS = 30000;
export const ONE_AT_A_TIME = { maxInFlight: 1, gap: 0, latency: Infinity, travel: 0 };

const IDLE_SERVER_MS = 20;
const TRAVEL_PER_REQUEST_MS = 80;
const MOST_IN_FLIGHT = 3;

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

// Community Cloud lets a POST through only with a token that Streamlit's health check sets.
const tokenIsSet = BASE.pathname.includes("/~/+/") && fetch(new URL("_stcore/health", BASE)).catch(() => {});

// Promises the reply, and the milliseconds that the server spent on it.
export async function post(path, content, signal = AbortSignal.timeout(GIVE_UP_MS)) {
  if (tokenIsSet) await tokenIsSet;
  const token = document.cookie.match(/(?:^|; )_streamlit_xsrf=([^;]*)/)?.[1];
  const headers = { "Content-Type": "application/json", ...(token && { "X-Xsrftoken": token }) };
  const response = await fetch(new URL(path, BASE), { method: "POST", body: JSON.stringify(content), headers, signal });
  const reply = await response.json();
  if (!response.ok && !reply.refused) throw new Error(`status ${response.status}`);
  return { reply, serverTime: Number(response.headers.get("Server-Timing")?.match(/reply;dur=([\d.]+)/)?.[1]) };
}

export class RouteBackend {
  pace = ONE_AT_A_TIME;
  hasWorked = false;

  constructor(postRequest = (request) => post("api/reply", request)) {
    this.postRequest = postRequest;
  }

  // A far server may have several requests on their way, evenly spaced. A busy one gets one at a time.
  async send(request) {
    const start = performance.now();
    try {
      const { reply, serverTime } = await this.postRequest(request);
      const latency = performance.now() - start;
      const travel = latency - serverTime || 0;
      const wanted = serverTime < IDLE_SERVER_MS ? Math.ceil(travel / TRAVEL_PER_REQUEST_MS) : 1;
      const maxInFlight = Math.max(1, Math.min(MOST_IN_FLIGHT, wanted));
      this.pace = { maxInFlight, gap: maxInFlight > 1 ? travel / maxInFlight : 0, latency, travel };
      this.hasWorked = true;
      return reply;
    } catch (error) {
      this.pace = ONE_AT_A_TIME;
      throw error;
    }
  }
}
