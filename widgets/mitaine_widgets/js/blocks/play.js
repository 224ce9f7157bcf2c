// The unseen cards, counted by rank.

import { h } from "../dom.js";
import { define, unseen } from "../draw.js";

define("tally", ({ label, ranks }) => {
  const rank = (/** @type {any} */ { index, count, label }) =>
    h(
      "li",
      { "data-count": count },
      h("b", { "aria-hidden": "true" }, index),
      h("span", { "aria-hidden": "true" }, String(count)),
      unseen(label),
    );
  return [
    h("p", { class: "strong" }, label),
    h("ul", { class: "ranks", "aria-label": label }, ranks.map(rank)),
  ];
});
