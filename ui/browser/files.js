// Choosing, dropping and pasting a file. The host uploads it, and a change then opens it by its id.

const MOST_BYTES = 27_000_000; // as in .streamlit/config.toml; nearer the limit, the reader says so itself

// A file with no name holds pasted cells.
export async function openFile(stage, file) {
  const [{ client }, { page }] = [stage, stage.screen];
  if (file.size > MOST_BYTES) return stage.say(stage.words.too_large);
  const entry = client.shownEntry;
  stage.countUploads(+1);
  try {
    client.add({ page, call: ["file", "open", await stage.host.upload(file, page)] }, entry);
    client.endGesture();
  } catch {
    stage.say(stage.words.not_sent);
  } finally {
    stage.countUploads(-1);
  }
}

export function pickFile(stage) {
  // Kept on the stage, because Safari forgets an input that nothing refers to while its dialog is open.
  const input = (stage.fileInput = Object.assign(document.createElement("input"), { type: "file" }));
  input.onchange = () => input.files.length && openFile(stage, input.files[0]);
  input.click();
}

export function pasteCells(stage, form) {
  const [box] = form.elements;
  // The second half of a double click finds the box empty.
  if (box.value.trim()) openFile(stage, new File([box.value], ""));
  box.value = "";
  form.closest("details").open = false;
}

// A file may be dropped anywhere on a page that has a picker.
export function wireFileDrop(stage) {
  const picker = ({ dataTransfer }) => dataTransfer.types.includes("Files") && stage.querySelector(".dp-picker");
  addEventListener("dragover", (event) => picker(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!picker(event)) return;
    event.preventDefault();
    if (event.dataTransfer.files.length) openFile(stage, event.dataTransfer.files[0]);
  });
}
