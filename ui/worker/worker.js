// Starts Pyodide from the app's own files, and answers requests with ui/worker/answer.py.

const HOME = "/home/pyodide";
const loaded = new Map();
let python, answer, data;

const address = (path) => new URL(`../${path}`, location.href).href;

async function bytesOf(path) {
  const response = await fetch(address(path));
  if (!response.ok) throw new Error(`status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function start(manifest) {
  const downloads = Promise.all([manifest.sources, ...manifest.wheels].map(bytesOf));
  const { loadPyodide } = await import(address(`${manifest.runtime}pyodide.mjs`));
  python = await loadPyodide({ indexURL: address(manifest.runtime) });
  const [sources, ...wheels] = await downloads;
  for (const wheel of wheels) python.unpackArchive(wheel, "zip", { extractDir: HOME });
  python.unpackArchive(sources, "zip", { extractDir: HOME });
  answer = python.pyimport("ui.worker.answer").answer_text;
  data = manifest.data;
}

async function load(name) {
  try {
    python.FS.writeFile(`${HOME}/assets/data/${name}`, await bytesOf(data[name]));
  } catch (error) {
    loaded.delete(name);
    throw error;
  }
}

// A lesson's data is fetched when it is first missed.
async function answered(body) {
  try {
    return answer(body);
  } catch (error) {
    const name = error.type === "FileNotFoundError" && Object.keys(data).find((each) => error.message.includes(each));
    if (!name) throw error;
    if (!loaded.has(name)) loaded.set(name, load(name));
    await loaded.get(name);
    delete data[name];
    return answered(body);
  }
}

onmessage = async ({ data: { manifest, body }, ports: [port] }) => {
  try {
    port.postMessage({ text: await (manifest ? start(manifest) : answered(body)) });
  } catch (error) {
    port.postMessage({ fault: String(error), isFatal: Boolean(error.pyodide_fatal_error) });
  }
};
