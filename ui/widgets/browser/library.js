// Mounted once, outside the stage, so that replies during a drag carry no code.

import { channel } from "./channel.js";
import { Grid } from "./grid.js";
import { keepLecture } from "./keeper.js";
import { Plane } from "./plane.js";
import { Stage } from "./stage.js";

function watchConnection() {
  const app = document.querySelector("[data-test-connection-state]");
  // After a long sleep or a restart the server has forgotten us; a rerun brings the scene back from the link.
  const wake = () => app.dataset.testConnectionState === "CONNECTED" && channel.toPage("woke", Date.now());
  new MutationObserver(wake).observe(app, { attributeFilter: ["data-test-connection-state"] });
}

// Caught first, because a slider or list that still has the focus would take these keys for itself.
function followClicker(event) {
  const key = { PageDown: "stop_on", PageUp: "stop_back" }[event.key];
  const button = key && document.querySelector(`.st-key-${key} :is(button, a)`);
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  document.activeElement?.blur();
  button.click();
}

// The page that is left must have its last edit in its history entry, and the link may carry that edit too.
async function finishBeforeLeaving(event) {
  const link = event.target.closest?.("[data-testid=stPageLink] a");
  if (!link || !channel.isBusy || link.hasWaited) return;
  event.preventDefault();
  event.stopPropagation();
  await channel.settled();
  link.hasWaited = true;
  link.click();
  link.hasWaited = false;
}

function followHistory() {
  // Back overrules what was being typed.
  document.activeElement.isBeingTyped = false;
  // Python cannot tell Back from a request that left before the link was updated, so it is told.
  channel.toPage("went", { query: location.search, at: Date.now() });
}

export default function library({ setStateValue, setTriggerValue, data: [language, presenting, session, lecture] }) {
  channel.toPage = setStateValue;
  document.documentElement.lang = language;
  document.documentElement.toggleAttribute("data-presenting", presenting);
  keepLecture(session, lecture, (text) => setTriggerValue("stored", text));
  if (customElements.get("dp-stage")) return;
  customElements.define("dp-plane", Plane);
  customElements.define("dp-grid", Grid);
  customElements.define("dp-stage", Stage);
  addEventListener("popstate", followHistory);
  addEventListener("click", finishBeforeLeaving, true);
  addEventListener("keydown", followClicker, true);
  watchConnection();
}
