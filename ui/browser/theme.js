// The light or the dark theme: the system's, unless the visitor has chosen one.

import { recall, store } from "./storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export const chosenTheme = () => recall("localStorage", "theme") || "system";

function applyTheme(stage) {
  const theme = chosenTheme() === "system" ? (systemIsDark.matches ? "dark" : "light") : chosenTheme();
  document.documentElement.dataset.theme = stage.dataset.theme = theme;
  if (stage.screen) stage.drawWidgets();
}

export function chooseTheme(stage, theme) {
  store("localStorage", "theme", theme);
  applyTheme(stage);
}

export function followTheme(stage) {
  systemIsDark.onchange = () => applyTheme(stage);
  applyTheme(stage);
}
