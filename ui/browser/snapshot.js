// Saves what a stage shows as a PNG for slides, by drawing a styled copy of it through an SVG image.

import { download } from "./dom.js";

const SHARPNESS = 2;
const MARGIN = 16;
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function styledCopy(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.cloneNode();
  const isCanvas = node instanceof HTMLCanvasElement;
  const copy = isCanvas ? Object.assign(new Image(), { src: node.toDataURL() }) : node.cloneNode();
  const style = getComputedStyle(node);
  for (const name of style) copy.style.setProperty(name, style.getPropertyValue(name));
  // Firefox does not count an SVG transform attribute as style, and the copied "none" would cancel it.
  if (node.hasAttribute("transform")) copy.style.removeProperty("transform");
  if (node.matches(".dp-tools, .dp-coordinates, .dp-save")) copy.style.opacity = 0;
  if (node instanceof HTMLInputElement) copy.setAttribute("value", node.value);
  copy.toggleAttribute("checked", Boolean(node.checked));
  copy.toggleAttribute("selected", Boolean(node.selected));
  copy.append(...[...node.childNodes].map(styledCopy));
  return copy;
}

// An SVG image may load nothing, and a wider stand-in font would spill out of the copied boxes.
const embeddedFonts = () => SITE.style.match(/@font-face \{.*?\}/g).join("");

export async function savePicture(element, name) {
  const { width, height } = element.getBoundingClientRect();
  // Typed text may hold control characters, which XML forbids.
  const content = new XMLSerializer().serializeToString(styledCopy(element)).replace(NOT_XML, " ");
  const font = `<style>${embeddedFonts()}</style>`;
  const size = `width="${width}" height="${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${font}<foreignObject ${size}>${content}</foreignObject></svg>`;
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width, height].map((length) => SHARPNESS * (length + 2 * MARGIN));
  const context = canvas.getContext("2d");
  context.fillStyle = getComputedStyle(element).getPropertyValue("--dp-paper");
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.scale(SHARPNESS, SHARPNESS);
  context.drawImage(image, MARGIN, MARGIN);
  download(await new Promise((resolve) => canvas.toBlob(resolve)), `${name}.png`);
}
