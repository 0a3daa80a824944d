// Browser storage that may be forbidden or full. What it will not take lasts until the page is left.

const unstored = new Map();
const fullName = (name) => `distance-playground-${name}`;

export function recall(area, name) {
  try {
    return unstored.get(name) ?? window[area].getItem(fullName(name)) ?? "";
  } catch {
    return "";
  }
}

export function store(area, name, text) {
  try {
    if (text) window[area].setItem(fullName(name), text);
    else window[area].removeItem(fullName(name));
    unstored.delete(name);
    return true;
  } catch {
    unstored.set(name, text);
    return false;
  }
}

export const recallForTab = (name) => JSON.parse(recall("sessionStorage", name) || "null");
export const storeForTab = (name, value) => store("sessionStorage", name, value ? JSON.stringify(value) : "");

// Fit for a secret, and for a room's code: no two of these letters look alike.
export function randomText(length) {
  const { letters } = SITE.code;
  const values = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(values, (value) => letters[value % letters.length]).join("");
}
