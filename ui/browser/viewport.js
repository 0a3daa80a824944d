// Where a plane's coordinates fall on the screen, and the axes drawn behind its shapes.

import { clamp } from "./dom.js";

export function makeViewport({ window: [x0, x1, y0, y1], kind, axes, log }, width, height, em, points) {
  const titled = kind === "chart" || axes?.titles.some(Boolean);
  const box = titled
    ? { left: 3.6 * em, right: width - 0.9 * em, top: 0.7 * em, bottom: height - 2.7 * em }
    : { left: 0, right: width, top: 0, bottom: height };
  const warp = log ? Math.log : (x) => x;
  const [middleX, middleY] = [(warp(x0) + warp(x1)) / 2, (y0 + y1) / 2];
  const [halfWidth, halfHeight] = [(box.right - box.left) / 2, (box.bottom - box.top) / 2];
  const [centreX, centreY] = [box.left + halfWidth, box.top + halfHeight];
  let scaleX = halfWidth / (warp(x1) - middleX);
  let scaleY = halfHeight / (y1 - middleY);
  if (kind !== "chart") scaleX = scaleY = Math.min(scaleX, scaleY);
  if (kind === "open") {
    // A typed or linked point may lie outside: zoom out until it shows.
    const overshoots = points.map(([x, y]) =>
      Math.max((Math.abs(x - middleX) * scaleX) / halfWidth, (Math.abs(y - middleY) * scaleY) / halfHeight),
    );
    const overshoot = Math.max(...overshoots);
    if (overshoot > 1) scaleX = scaleY = scaleX / (1.15 * overshoot);
  }
  const toScreen = ([x, y]) => [centreX + (warp(x) - middleX) * scaleX, centreY - (y - middleY) * scaleY];
  const fromScreen = ([left, top]) => {
    const x = middleX + (left - centreX) / scaleX;
    return [log ? Math.exp(x) : x, middleY - (top - centreY) / scaleY];
  };
  if (kind === "fixed") [box.left, box.top, box.right, box.bottom] = [...toScreen([x0, y1]), ...toScreen([x1, y0])];
  const inset = kind === "open" ? 0.5 * em : 0;
  const [low, high] = [
    fromScreen([box.left + inset, box.bottom - inset]),
    fromScreen([box.right - inset, box.top + inset]),
  ];
  return { box, titled, em, scales: [scaleX, scaleY], low, high, toScreen, fromScreen };
}

function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least);
}

function evenTicks(low, high, step) {
  const first = Math.ceil(low / step - 1e-9);
  return Array.from({ length: Math.max(0, Math.floor(high / step + 1e-9) - first + 1) }, (_, index) => {
    const value = Number(((first + index) * step).toPrecision(12));
    return [value, String(value)];
  });
}

export function drawAxes({ axes }, { box, titled, em, scales, low, high, toScreen }) {
  if (!axes) return [];
  const [alongX, alongY] = [0, 1].map(
    (axis) => axes.ticks[axis] ?? evenTicks(low[axis], high[axis], roundStep((2.1 * em) / scales[axis])),
  );
  const [originX, originY] = toScreen([0, 0]);
  const labelTop = titled ? box.bottom + em : clamp(originY + em, box.top + em, box.bottom - 0.3 * em);
  const labelLeft = titled ? box.left - 0.4 * em : clamp(originX - 0.35 * em, box.left + 2 * em, box.right);
  const text = (x, y, anchor, words, more) => [
    "text",
    { class: "dp-tick", x, y, "text-anchor": anchor, ...more },
    words,
  ];
  let [grid, zero] = ["", ""];
  const labels = [];
  for (const [value, words] of alongX) {
    const [x] = toScreen([value, 0]);
    const rule = `M${x} ${box.top}V${box.bottom}`;
    if (value === 0) zero += rule;
    else grid += rule;
    if (titled || (value !== 0 && x > box.left + em && x < box.right - em))
      labels.push(text(x, labelTop, "middle", words));
  }
  for (const [value, words] of alongY) {
    const [, y] = toScreen([1, value]);
    const rule = `M${box.left} ${y}H${box.right}`;
    if (value === 0) zero += rule;
    else grid += rule;
    if (titled || (value !== 0 && y > box.top + em && y < box.bottom - em))
      labels.push(text(labelLeft, y + 0.28 * em, "end", words));
  }
  if (titled) {
    const turned = { transform: `translate(${box.left - 2.7 * em} ${(box.top + box.bottom) / 2}) rotate(-90)` };
    labels.push(text((box.left + box.right) / 2, box.bottom + 2.2 * em, "middle", axes.titles[0]));
    labels.push(text(0, 0, "middle", axes.titles[1], turned));
  }
  return [["path", { class: "dp-gridlines", d: grid }], ["path", { class: "dp-axis", d: zero }], ...labels];
}
