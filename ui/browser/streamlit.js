// The adapter: the only script that knows of Streamlit. ui/shell/bridge.py is its other end.

import { BASE } from "./address.js";
import { channel } from "./channel.js";
import { answerNearbyIfFar } from "./nearby.js";
import { startStage } from "./stage.js";
import { newName, store } from "./storage.js";
import { transport } from "./transport.js";

const DETOUR_PATIENCE_MS = 20000;
const themeKey = (path) => `stActiveTheme-${path}-v2`;
const FIRST_THEME_KEY = themeKey(location.pathname);

const host = { doneOrders: new Set(), asking: new Map() };
const theStage = startStage();
answerNearbyIfFar();

// The address is the stage's. Streamlit would add entries of its own, for pages that have since been left.
history.pushState = history.replaceState = () => {};

const isConnected = () => Boolean(document.querySelector("[data-test-connection-state=CONNECTED]"));

// Streamlit answers Back by running the page that the address names. It need only hear of a new page.
addEventListener("popstate", (event) => event.isTrusted && event.stopImmediatePropagation());
const runPage = () => dispatchEvent(new PopStateEvent("popstate"));

transport.detour = (request) =>
  new Promise((resolve, reject) => {
    if (!host.setState || !isConnected()) return reject(new Error("not connected"));
    const name = newName();
    host.asking.set(name, { body: JSON.stringify(request), resolve, reject });
    setTimeout(() => host.asking.delete(name) && reject(new Error("no answer")), DETOUR_PATIENCE_MS);
    const newest = [...host.asking].reverse().map(([name, { body }]) => [name, body]);
    host.setState("requests", Object.fromEntries(newest));
  });

// Streamlit draws the folds in the reader's language, and one lesson whole, so it is told when they change.
function tellStreamlit() {
  const { page, scene, modes } = channel.draft;
  const { news } = host;
  theStage.toggleAttribute("data-ahead", news?.drawn !== theStage.message?.page);
  if (!news || channel.isBusy || !isConnected()) return;
  const told = {
    page,
    scene: page === "your_data" ? scene : "",
    modes,
    locale: navigator.language,
    lacks_file: Boolean(theStage.message?.lacksFile),
    done: host.lastOrder,
  };
  const [shelf] = channel.key.split("."); // without its count of changes, each of which would start a run
  if (shelf !== (host.shelf ?? "")) host.setState("shelf", (host.shelf = shelf));
  if (JSON.stringify(told) !== JSON.stringify(host.told)) host.setState("told", (host.told = told));
  if (news.page !== page) runPage();
}

function obey({ id, ...change }) {
  if (host.doneOrders.has(id)) return;
  host.doneOrders.add((host.lastOrder = id));
  channel.add(change);
  channel.commit();
  if (change.page !== "your_data" && change.page !== "lectures") theStage.scrollIntoView({ behavior: "smooth" });
}

// Streamlit keeps the theme under the path at which it was loaded, and its menu speaks only English.
function mendThemeMenu() {
  const menu = document.querySelector("[data-testid=stMainMenuPopover]");
  if (!menu) return;
  const texts = document.createTreeWalker(menu, NodeFilter.SHOW_TEXT);
  while (texts.nextNode())
    texts.currentNode.data = theStage.words[`menu.${texts.currentNode.data}`] ?? texts.currentNode.data;
  try {
    const theme = localStorage.getItem(FIRST_THEME_KEY);
    for (const page of theme ? ["", ...SITE.pages] : []) localStorage.setItem(themeKey(BASE.pathname + page), theme);
  } catch (error) {
    console.warn(error);
  }
}

function watchConnection() {
  if (host.wasConnected === isConnected()) return;
  host.wasConnected = isConnected();
  // After a restart the server has forgotten this visit; a run brings back all that it was told.
  if (host.wasConnected) return host.news && runPage();
  for (const { reject } of host.asking.values()) reject(new Error("disconnected"));
  host.asking.clear();
}

new MutationObserver(() => {
  watchConnection();
  setTimeout(mendThemeMenu);
  mendThemeMenu();
}).observe(document.documentElement, {
  subtree: true,
  attributeFilter: ["data-test-connection-state", "aria-expanded", "aria-checked"],
});

channel.addEventListener("message", tellStreamlit);
channel.addEventListener("settled", () => {
  tellStreamlit();
  // Community Cloud shows the app in a frame, and copies this to its own address bar.
  if (parent !== window)
    parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: location.search }, "/");
});

export function mount({ parentElement, setStateValue }, news) {
  const isFirst = !host.news;
  Object.assign(host, { news, setState: setStateValue, wasConnected: true });
  if (theStage.parentNode !== parentElement) parentElement.append(theStage);
  const [, green] = getComputedStyle(theStage).color.match(/[\d.]+/g) ?? [];
  if (theStage.dataset.theme !== (green > 128 ? "dark" : "light")) {
    theStage.dataset.theme = green > 128 ? "dark" : "light";
    theStage.drawWidgets();
  }
  for (const [name, answer] of Object.entries(news.answers)) {
    host.asking.get(name)?.resolve(JSON.parse(answer));
    host.asking.delete(name);
  }
  const isWaitingForDetour = isFirst && transport.routeWorks === false;
  const key = news.key ?? channel.key;
  if (key !== channel.key || isWaitingForDetour) {
    store("sessionStorage", "shelf", (channel.key = key));
    channel.open();
  }
  news.orders.forEach(obey);
  tellStreamlit();
}
