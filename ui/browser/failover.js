// The backend that asks a first one, and a fallback while that fails. A reply is pure, so asking both is harmless.

import { pause } from "./route.js";

const FIRST_PATIENCE_MS = 4000;
const PROBE_GAP_MS = 900;

export class FailoverBackend {
  firstWorks = undefined; // not yet known
  probeAt = 0;

  constructor(first, fallback) {
    Object.assign(this, { first, fallback });
  }

  get pace() {
    return this.first.pace;
  }

  async sendToFirst(request) {
    this.probeAt = Infinity;
    try {
      const reply = await this.first.send(request);
      this.firstWorks = true;
      return reply;
    } catch (error) {
      this.firstWorks = false;
      throw error;
    } finally {
      this.probeAt = performance.now() + PROBE_GAP_MS;
    }
  }

  send(request) {
    if (this.firstWorks) return this.sendToFirst(request).catch(() => this.fallback.send(request));
    if (this.firstWorks === false) {
      const probes = performance.now() > this.probeAt ? [this.sendToFirst(request)] : [];
      return Promise.any([...probes, this.fallback.send(request)]);
    }
    // A host may swallow the very first request in silence.
    const first = this.sendToFirst(request);
    const fallback = Promise.race([first.catch(() => {}), pause(FIRST_PATIENCE_MS)]).then(() => {
      this.firstWorks ??= false;
      return this.firstWorks ? first : this.fallback.send(request);
    });
    return Promise.race([Promise.any([first, fallback]), fallback]);
  }
}
