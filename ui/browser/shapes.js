// Turns the shapes that Python describes into SVG. It moves and scales them, and measures no distance.

import { clamp } from "./dom.js";

const MARKERS = {
  circle: (r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`,
  square: (r) => `m${-0.9 * r} ${-0.9 * r}h${1.8 * r}v${1.8 * r}h${-1.8 * r}z`,
  triangle: (r) => `m0 ${-1.25 * r}l${1.15 * r} ${2.05 * r}h${-2.3 * r}z`,
  diamond: (r) => `m0 ${-1.25 * r}l${1.25 * r} ${1.25 * r}l${-1.25 * r} ${1.25 * r}l${-1.25 * r} ${-1.25 * r}z`,
};

// Outlines on a small grid, which is drawn larger than a dot.
const outline = (corners) => (r) => `m${corners.map((value) => (value * r) / 6.5).join(" ")}z`;
MARKERS.taxi = outline([
  -19, 7, 0, -8, 7, -2, 4, -7, 5, 0, 0, -3, 6, 0, 0, 3, 5, 0, 4, 7, 7, 2, 0, 8, -4, 0, -2, 4, -5, 0, -2, -4, -12, 0, -2,
  4, -5, 0, -2, -4,
]);
MARKERS.bird = outline([0, -2, 5, -6, 7, -3, 9, 3, -8, 1, -7, 4, -6, 9, -6, -9, -7, -4, -8, -1, 9, -3, 7, 3]);

const pixels = ([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export function markerPath(marker, at, radius) {
  return `M${pixels(at)}${MARKERS[marker](radius)}`;
}

// How much an outline round the origin must grow to pass through a point.
function growthToReach(outline, [x, y]) {
  for (let index = 0; index < outline.length; index++) {
    const [[ax, ay], [bx, by]] = [outline[index], outline[(index + 1) % outline.length]];
    const span = ax * by - ay * bx;
    const [partA, partB] = [(x * by - y * bx) / span, (ax * y - ay * x) / span];
    if (span !== 0 && partA >= -1e-9 && partB >= -1e-9) return partA + partB;
  }
  return 0;
}

function arrowHead(points, size) {
  const [[x0, y0], [x, y]] = points.slice(-2);
  if (x0 === x && y0 === y) return "";
  const heading = Math.atan2(y - y0, x - x0);
  const barb = (turn) => pixels([x - size * Math.cos(heading + turn), y - size * Math.sin(heading + turn)]);
  return `M${barb(0.4)}L${pixels([x, y])}L${barb(-0.4)}`;
}

function stroke({ tone, dash, width, fill, opacity }, d) {
  const style = `--width:${width};fill-opacity:${fill};opacity:${opacity}`;
  return ["path", { class: `dp-line dp-${tone} dp-${dash}`, d, style }];
}

export function drawLabel({ text, tone, offset, align, bold }, [x, y], { box, em }) {
  // Wide characters are about twice as wide; the guess only keeps the words inside the frame.
  const width = em * [...text].reduce((sum, character) => sum + (character > "\u2e7f" ? 1 : 0.56), 0);
  const before = { start: 0, middle: width / 2, end: width }[align];
  const isInside = x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;
  const attributes = {
    class: `dp-label dp-${tone}${bold ? " dp-bold" : ""}`,
    x: clamp(x + offset[0] * em, box.left + before + 2, box.right - width + before - 2),
    y: clamp(y - (offset[1] - 0.35) * em, box.top + em, box.bottom - 0.3 * em),
    "text-anchor": align,
  };
  return isInside && ["text", attributes, text];
}

const PAINTERS = {
  line(shape, locate, view) {
    let points = shape.points.map(locate);
    if (shape.around) {
      const [x, y] = locate(shape.around);
      const target = shape.through && locate(shape.through);
      const growth = target ? growthToReach(points, [target[0] - x, target[1] - y]) : 1;
      points = points.map(([dx, dy]) => [x + growth * dx, y + growth * dy]);
    }
    if (!points.length) return [];
    points = points.map(view.toScreen);
    const body = stroke(shape, `M${points.map(pixels).join("L")}${shape.closed ? "z" : ""}`);
    return [body, shape.arrow && stroke({ ...shape, dash: "solid" }, arrowHead(points, 1.1 * view.em))];
  },
  segments(shape, locate, view) {
    const pieces = shape.pairs.map((pair) => `M${pair.map((end) => pixels(view.toScreen(locate(end)))).join("L")}`);
    return [stroke(shape, pieces.join(""))];
  },
  dots({ points, marker, size, tone, hollow, opacity }, locate, view) {
    const d = points.map((point) => markerPath(marker, view.toScreen(locate(point)), (size * view.em) / 16)).join("");
    return [["path", { class: `${hollow ? "dp-ring" : "dp-dot"} dp-${tone}`, d, opacity }]];
  },
  label(shape, locate, view) {
    const [[x0, y0], [x1, y1]] = [shape.at, shape.towards ?? shape.at].map((point) => view.toScreen(locate(point)));
    return [drawLabel(shape, [(x0 + x1) / 2, (y0 + y1) / 2], view)];
  },
};

// A point is [x, y], a handle's name, or one of each: ["B", "A"] takes x from B and y from A.
export function drawShapes(shapes, positions, view) {
  const locate = (point) =>
    typeof point === "string"
      ? positions.get(point)
      : point.map((part, axis) => (typeof part === "string" ? positions.get(part)[axis] : part));
  return shapes.flatMap((shape) => PAINTERS[shape.type](shape, locate, view));
}

export function paintRaster(canvas, { width, height, runs, colours }, theme) {
  Object.assign(canvas, { width, height });
  const bytes = colours.flatMap(([tone, opacity]) => {
    const rgb = parseInt(SITE.colours[tone][Number(theme === "dark")].slice(1), 16);
    return [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255 * opacity];
  });
  const palette = new Uint32Array(Uint8ClampedArray.from(bytes).buffer);
  const image = new ImageData(width, height);
  const cells = new Uint32Array(image.data.buffer);
  for (let run = 0, at = 0; run < runs.length; run += 2) cells.fill(palette[runs[run]], at, (at += runs[run + 1]));
  canvas.getContext("2d").putImageData(image, 0, 0);
}
