// The only script that knows of Streamlit, which runs hidden beside the stage. It uploads files, and it is the backend
// where the app's route is blocked. ui/shell/component.py is its other end.

import { ONE_AT_A_TIME, pause } from "./route.js";
import { randomText } from "./storage.js";

const REPLY_MS = 20000;
const CONNECT_MS = { request: 3000, upload: 60000 };
const GLANCE_MS = 50;
const IDLE_MS = 1000;

const isConnected = () => Boolean(document.querySelector("[data-test-connection-state=CONNECTED]"));
const fileInput = () => document.querySelector("[data-testid=stFileUploader] input[type=file]:enabled");
const hasUploadFailed = () => Boolean(document.querySelector("[data-testid=stFileChipIconError]"));

// A file's name may hold anything, and Streamlit would tidy it.
const toHex = (text) =>
  Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, "0")).join("");

// Makes Streamlit run the page that the address names.
const runPage = () => dispatchEvent(new PopStateEvent("popstate"));

async function waitUntil(isSo, milliseconds) {
  for (const end = performance.now() + milliseconds; !isSo(); await pause(GLANCE_MS))
    if (performance.now() > end) throw new Error("Streamlit did not answer");
}

// Streamlit takes the address, the title and the styles for its own, and here they are the stage's.
function keepStreamlitOut() {
  history.pushState = history.replaceState = () => {};
  Object.defineProperty(document, "title", { get: () => document.querySelector("title").text, set() {} });
  const disableStyles = () => {
    for (const { sheet } of document.querySelectorAll("style[data-emotion]")) if (sheet) sheet.disabled = true;
  };
  new MutationObserver(disableStyles).observe(document.head, { childList: true });
  disableStyles();
}

// Keeps track of when a pointer, a key or the wheel was last in use.
class Hand {
  lastUsed = performance.now();

  constructor() {
    const note = ({ buttons }) => Object.assign(this, { lastUsed: performance.now(), isDown: Boolean(buttons) });
    for (const type of ["pointerdown", "pointerup", "pointercancel", "keydown", "wheel"])
      addEventListener(type, note, { capture: true, passive: true });
  }

  get isIdle() {
    return !this.isDown && performance.now() - this.lastUsed > IDLE_MS;
  }
}

export class Streamlit {
  pace = ONE_AT_A_TIME;
  requests = new Map();
  hand = new Hand();

  // `onFile` gets any file that is put straight into Streamlit's picker, as by a browser extension.
  constructor(onFile) {
    keepStreamlitOut();
    const intercept = (event) => {
      if (event.target !== fileInput() || this.isHandingOver) return;
      event.stopImmediatePropagation();
      if (event.type === "change" && event.target.files.length) onFile(event.target.files[0]);
    };
    for (const type of ["input", "change"]) addEventListener(type, intercept, true);
    const watched = { subtree: true, attributeFilter: ["data-test-connection-state"] };
    new MutationObserver(() => this.onConnectionChange()).observe(document.documentElement, watched);
  }

  // Fetches the scripts without running them. One that fails to load as a script is never tried again.
  download() {
    const fetchWhole = async (address) => {
      const response = await fetch(address, { priority: "low" });
      if (!response.ok) throw new Error(`status ${response.status}`);
      await response.blob();
    };
    const addresses = document.querySelector("meta[name=streamlit-scripts]")?.content.split(" ") ?? [];
    this.downloaded ??= Promise.all(addresses.map(fetchWhole)).catch((error) => {
      this.downloaded = undefined;
      throw error;
    });
    return this.downloaded;
  }

  // Starting takes a phone's processor for a second, so it waits until the hand rests.
  async loadWhenIdle(client) {
    const isIdle = () => this.hand.isIdle && !client.isBusy;
    await waitUntil(isIdle, Infinity);
    await this.download();
    await waitUntil(isIdle, Infinity);
    window.startStreamlit?.();
  }

  async connect(milliseconds) {
    if (!this.setState) await this.download();
    window.startStreamlit?.();
    await waitUntil(() => this.setState && isConnected(), milliseconds);
  }

  // The component calls this after each run of the script.
  mount({ setStateValue }, news) {
    Object.assign(this, { news, setState: setStateValue, wasConnected: true });
    for (const [name, reply] of Object.entries(news.replies)) this.requests.get(name)?.resolve(JSON.parse(reply));
  }

  onConnectionChange() {
    if (this.wasConnected === isConnected()) return;
    this.wasConnected = isConnected();
    // After a restart the server has no session for this tab until it runs the page.
    if (this.wasConnected) return this.news && runPage();
    for (const { reject } of this.requests.values()) reject(new Error("disconnected"));
  }

  async send(request) {
    await this.connect(this.setState ? 0 : CONNECT_MS.request);
    const name = randomText(10);
    return new Promise((resolve, reject) => {
      this.requests.set(name, { body: JSON.stringify(request), resolve, reject });
      setTimeout(reject, REPLY_MS, new Error("no reply"));
      this.setState("requests", Object.fromEntries([...this.requests].reverse().map(([key, { body }]) => [key, body])));
    }).finally(() => this.requests.delete(name));
  }

  // Sends a file that is meant for a page, and promises its secret id. Files go one after another.
  upload(file, page) {
    const before = this.lastUpload?.catch(() => {});
    return (this.lastUpload = Promise.resolve(before).then(() => this.uploadNow(file, page)));
  }

  async uploadNow(file, page) {
    const id = randomText(26);
    await this.connect(CONNECT_MS.upload);
    this.setState("upload", id);
    await waitUntil(() => this.news.awaited === id && fileInput(), CONNECT_MS.upload);
    const named = new DataTransfer();
    named.items.add(new File([file], [id, page, toHex(file.name)].join(".")));
    this.isHandingOver = true;
    Object.assign(fileInput(), { files: named.files }).dispatchEvent(new Event("change", { bubbles: true }));
    this.isHandingOver = false;
    await waitUntil(() => !hasUploadFailed(), REPLY_MS); // as the one before may have
    await waitUntil(() => this.news.hasArrived || hasUploadFailed() || !isConnected(), Infinity);
    if (!this.news.hasArrived) throw new Error("the upload failed");
    return id;
  }

  // Community Cloud shows the app in a frame, and copies the page and the query to its own address bar.
  tellOuterPage(page) {
    if (parent === window) return;
    if (this.news && this.news.page !== page && isConnected()) runPage();
    parent.postMessage({ stCommVersion: 1, type: "SET_QUERY_PARAM", queryParams: location.search }, "/");
  }
}
