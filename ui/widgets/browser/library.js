// Mounted once, outside the stage, so that replies during a drag carry no code.

import { channel } from "./channel.js";
import { Grid } from "./grid.js";
import { Plane } from "./plane.js";
import { Stage } from "./stage.js";

function watchConnection() {
  const app = document.querySelector("[data-test-connection-state]");
  // After a long sleep or a restart the server has forgotten us; a rerun brings the scene back from the link.
  const wake = () => app.dataset.testConnectionState === "CONNECTED" && channel.toPage("woke", Date.now());
  new MutationObserver(wake).observe(app, { attributeFilter: ["data-test-connection-state"] });
}

export default function library({ setStateValue, data }) {
  channel.toPage = setStateValue;
  document.documentElement.lang = data[0];
  if (customElements.get("dp-stage")) return;
  customElements.define("dp-plane", Plane);
  customElements.define("dp-grid", Grid);
  customElements.define("dp-stage", Stage);
  // Python cannot tell Back from a request that left before the link was updated, so it is told.
  addEventListener("popstate", () => channel.toPage("went", { query: location.search, at: Date.now() }));
  watchConnection();
}
