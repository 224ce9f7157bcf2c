// Bars and lines.

import { h } from "../dom.js";
import { define } from "../draw.js";

define("bars", ({ label, rows }) => {
  const bar = (/** @type {[string, number, string]} */ [name, length, figure]) =>
    h(
      "li",
      {},
      h("span", {}, name),
      h("span", { class: "quiet" }, figure),
      h("span", { class: "track", "--length": length }),
    );
  return h("ul", { class: "bars", "aria-label": label }, rows.map(bar));
});

const [LEFT, RIGHT, TOP, BOTTOM] = [42, 350, 10, 160];

define("lines", ({ label, series, across }) => {
  const all = series.flatMap((/** @type {any} */ each) => each.values);
  const [low, high] = [Math.min(0, ...all), Math.max(10, ...all)];
  const y = (/** @type {number} */ value) =>
    BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  /** @type {(each: {values: number[]}, at: number) => any} */
  const line = ({ values }, at) => {
    const step = (RIGHT - LEFT) / Math.max(values.length - 1, 1);
    const points = values.map((value, index) => `${LEFT + index * step},${y(value)}`).join(" ");
    return h("polyline", { class: `series-${at}`, points });
  };
  const rule = (/** @type {number} */ value) => [
    h("path", { class: "rule", d: `M${LEFT} ${y(value)}H${RIGHT}` }),
    h("text", { x: LEFT - 6, y: y(value) + 4 }, value),
  ];
  /** @type {(each: {name: string}, at: number) => any} */
  const legend = ({ name }, at) => {
    const sample = h("polyline", { class: `series-${at}`, points: "0,4 30,4" });
    return h("span", {}, h("svg", { viewBox: "0 0 30 8", "aria-hidden": "true" }, sample), name);
  };
  return h(
    "figure",
    { class: "lines" },
    h(
      "svg",
      { viewBox: "0 0 360 182", role: "img", "aria-label": label },
      [low, Math.round((low + high) / 2), high].map(rule),
      h("text", { x: RIGHT, y: 178 }, across),
      series.map(line),
    ),
    h("figcaption", { class: "row" }, series.map(legend)),
  );
});
