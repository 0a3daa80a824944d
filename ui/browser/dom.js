// Brings the DOM in line with a tree of [tag, attributes, ...children]. Text is only ever set as text.

const NAMESPACES = { svg: "http://www.w3.org/2000/svg", math: "http://www.w3.org/1998/Math/MathML" };

function identity(node) {
  return typeof node === "string" ? "#text" : `${node[0]} ${node[1].key ?? node[1].class ?? ""}`;
}

function create(node, parent) {
  if (typeof node === "string") return document.createTextNode(node);
  return document.createElementNS(NAMESPACES[node[0]] ?? parent.namespaceURI, node[0]);
}

function update(element, node) {
  if (typeof node === "string") {
    if (element.data !== node) element.data = node;
    return;
  }
  if (element.node === node) return;
  element.node = node;
  const [attributes, before] = [node[1], element.shown ?? {}];
  for (const name in before) if (!(name in attributes)) element.removeAttribute(name);
  for (const name in attributes) {
    const value = attributes[name];
    if (name === "key" || name === "props" || value === before[name]) continue;
    if (value === undefined || value === null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.shown = attributes;
  element.props = attributes.props;
  // A widget draws its own inside.
  if (!element.draw && (node.length > 2 || element.firstChild)) patch(element, node.slice(2));
}

// Elements are kept and never moved needlessly: moving one would end a drag and drop the focus.
export function patch(parent, nodes) {
  const wanted = nodes.filter(Boolean);
  let [next, done] = [parent.firstChild, 0];
  // Usually nothing has come or gone.
  for (; done < wanted.length && next?.identity === identity(wanted[done]); next = next.nextSibling) {
    update(next, wanted[done++]);
  }
  if (next || done < wanted.length) rearrange(parent, next, wanted.slice(done));
}

function rearrange(parent, first, wanted) {
  const [spare, last] = [new Map(), first ? first.previousSibling : parent.lastChild];
  for (let child = first; child; child = child.nextSibling) {
    if (!spare.has(child.identity)) spare.set(child.identity, []);
    spare.get(child.identity).push(child);
  }
  const elements = wanted.map((node) => spare.get(identity(node))?.shift() ?? create(node, parent));
  const focused = document.activeElement;
  for (const unused of [...spare.values()].flat()) {
    // Chromium reports a box that is taken away as changed, though it may hold half a number.
    if (unused.contains(focused)) focused.isBeingTyped = false;
    unused.remove();
  }
  let next = last ? last.nextSibling : parent.firstChild;
  elements.forEach((element, index) => {
    element.identity = identity(wanted[index]);
    // The others move round the one that has the focus.
    if (element === next || element.contains(focused)) next = element.nextSibling;
    else parent.insertBefore(element, next);
    update(element, wanted[index]);
  });
}

// `pointermove` waits for the next frame. Where the browser can tell us sooner, Python gets that head start.
export function onEveryMove(element, listener) {
  const isEarly = isSecureContext && "onpointerrawupdate" in element;
  element.addEventListener(isEarly ? "pointerrawupdate" : "pointermove", listener);
}

export function download(blob, name) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();
}

export function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

// Whoever has just selected a box's text is about to type over it, so the selection outlasts a reply.
export function showText(box, text) {
  if (box.value === text) return;
  const isSelected = box === document.activeElement && box.selectionEnd > box.selectionStart;
  box.value = text;
  if (isSelected) box.select();
}
