// Words, and the boxes that hold them.

import { icon } from "../art.js";
import { withCards } from "../card.js";
import { h } from "../dom.js";
import { define, draw } from "../draw.js";

define("heading", ({ text, level, anchor }, ui) =>
  h(`h${level}`, { tabindex: -1, "data-anchor": anchor }, withCards(text, ui)),
);

define("text", ({ text, tone }, ui) =>
  h("p", { class: tone }, tone === "code" ? text : withCards(text, ui)),
);

/** @param {any} node @param {import("../draw.js").Ui} ui @returns {any} */
function fromHtml(node, ui) {
  if (node.nodeType !== Node.ELEMENT_NODE) return withCards(node.textContent, ui);
  const href = node.getAttribute("href");
  if (href?.startsWith("#/")) {
    return draw({ type: "link", label: node.textContent, route: href.slice(2) }, ui);
  }
  if (node.localName === "img") return node.alt;
  const attrs = href ? { href, target: "_blank", rel: "noreferrer" } : {};
  return h(
    node.localName,
    attrs,
    [...node.childNodes].map((child) => fromHtml(child, ui)),
  );
}

define("prose", ({ html }, ui) => {
  ui.local.parsed ??= new Map();
  const { parsed } = ui.local;
  if (!parsed.has(html)) parsed.set(html, new DOMParser().parseFromString(html, "text/html").body);
  const { childNodes } = parsed.get(html);
  return h(
    "div",
    { class: "prose" },
    [...childNodes].map((node) => fromHtml(node, ui)),
  );
});

define("box", ({ style, key, children }, ui) =>
  h("div", { class: style, key: key ?? style }, draw(children, ui)),
);

define("live", ({ key, reveal, children }, ui) => {
  const attrs = { class: "stack live", key, "aria-live": "polite", "data-reveal": reveal };
  return h("div", attrs, draw(children, ui));
});

define("details", ({ key, summary, open, children }, ui) =>
  h(
    "details",
    { key, open },
    h("summary", {}, summary),
    h("div", { class: "stack" }, draw(children, ui)),
  ),
);

define("items", ({ ordered, style, children }, ui) =>
  h(
    ordered ? "ol" : "ul",
    { class: `items ${style}` },
    children.map((/** @type {any} */ child) => h("li", {}, draw(child, ui))),
  ),
);

define("sheet", ({ head, rows, caption }, ui) => {
  /** @type {(content: any, scope?: string | false) => any} */
  const cell = (content, scope) =>
    h(
      scope && content !== "" ? "th" : "td",
      { scope: content !== "" && scope, class: typeof content === "number" && "figure" },
      content?.type ? draw(content, ui) : withCards(String(content), ui),
    );
  /** @type {(cells: any[]) => any} */
  const row = (cells) =>
    h(
      "tr",
      {},
      cells.map((content, at) => cell(content, !at && "row")),
    );
  const heads = head.map((/** @type {string} */ name) => cell(name, "col"));
  return h(
    "table",
    { class: "sheet" },
    caption && h("caption", {}, caption),
    heads.length > 0 && h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows.map(row)),
  );
});

define("stars", ({ earned, label }) =>
  h(
    "span",
    { class: "stars", role: "img", "aria-label": label },
    [1, 2, 3].map((star) => icon("star", star <= earned ? "earned" : "")),
  ),
);
