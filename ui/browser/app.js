// The host for every page but a class's. It gives the stage its backend, its history, its progress and its uploads.

import { FailoverBackend } from "./failover.js";
import { openFile } from "./files.js";
import { TabHistory } from "./history.js";
import { guideProgress } from "./progress.js";
import { WorkerBackend } from "./pyodide.js";
import { RouteBackend } from "./route.js";
import { startStage } from "./stage.js";
import { Streamlit } from "./streamlit.js";

function startApp() {
  const streamlit = new Streamlit((file) => openFile(stage, file));
  const route = new RouteBackend();
  const backend = new WorkerBackend(new FailoverBackend(route, streamlit), route);
  const stage = startStage({
    backend,
    history: new TabHistory(),
    progress: guideProgress,
    upload: (file, page) => streamlit.upload(file, page),
  });
  const { client } = stage;

  // Nothing else is loaded until the first screen is up.
  const loadStreamlit = () => streamlit.loadWhenIdle(client).catch(() => {});
  const startWorker = () => backend.startIfFar(() => client.buildRequest("page", []));
  for (const load of [loadStreamlit, startWorker]) client.addEventListener("settled", load, { once: true });
  const tellOuterPage = () => client.isBusy || streamlit.tellOuterPage(client.state.page);
  client.addEventListener("settled", tellOuterPage);

  return (component, news) => {
    streamlit.mount(component, news);
    tellOuterPage();
  };
}

export const mount = startApp();
