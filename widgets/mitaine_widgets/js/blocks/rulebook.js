// The rulebook's clauses and its glossary.

import { h } from "../dom.js";
import { define, draw } from "../draw.js";

define("clause", ({ prose, ruling }, ui) =>
  h(
    "div",
    { class: "clause" },
    draw(prose, ui),
    ruling && [" ", h("span", { class: "ruling" }, ruling)],
  ),
);

define("glossary", ({ other, terms }) => {
  const entry = (/** @type {string[]} */ [term, translated, meaning]) =>
    h(
      "div",
      {},
      h("dt", {}, h("strong", {}, term), " · ", h("i", { lang: other }, translated)),
      h("dd", {}, meaning),
    );
  return h("dl", { class: "glossary" }, terms.map(entry));
});
