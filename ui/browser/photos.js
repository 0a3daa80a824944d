// Photos that were sent once are left out of later replies, and put back here.

const PAGE = "perception";
const MOST_NAMED = 100;
const heldPhotos = new Map();

export const photosHeldFor = (page) => (page === PAGE ? [...heldPhotos.keys()].slice(-MOST_NAMED).join(" ") : "");

function fillIn(node) {
  if (!Array.isArray(node)) return;
  const [, attributes, ...children] = node;
  const name = attributes["data-photo"];
  if (name) heldPhotos.set(name, (attributes.src ??= heldPhotos.get(name)));
  children.forEach(fillIn);
}

export const restorePhotos = ({ page, stage }) => page === PAGE && fillIn(stage);
