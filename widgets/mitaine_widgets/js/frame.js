// What surrounds every page: the site's header, or a notebook's language switch.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { alertOf, draw } from "./draw.js";

/** @typedef {import("./draw.js").Ui} Ui */

/** @param {Ui} ui */
function header(ui) {
  const { labels, nav } = ui.page;
  /** @type {(entry: any, style?: string) => any} */
  const link = (entry, style) => draw({ type: "link", ...entry, style }, ui);
  const toggle = () => {
    ui.local.menu = !ui.local.menu;
    ui.redraw();
  };
  const skip = (/** @type {any} */ event) =>
    event.currentTarget.closest(".mitaine").querySelector(".page").focus();
  const menu = { "aria-expanded": String(!!ui.local.menu), "aria-label": labels.menu };
  return h(
    "header",
    { class: "top" },
    h("button", { class: "skip button", onclick: skip }, labels.skip),
    h("span", { class: "brand" }, icon("mitten"), h("span", {}, labels.brand)),
    h(
      "nav",
      { class: ui.local.menu ? "open" : "", "aria-label": labels.menu },
      link(nav[0], "tab"),
      h("button", { class: "button quiet menu", onclick: toggle, ...menu }, icon("menu")),
      h(
        "div",
        { class: "more" },
        nav.slice(1).map((/** @type {any} */ to) => link(to, "tab")),
      ),
    ),
    draw(ui.page.switch, ui),
  );
}

/** @param {Ui} ui */
function notebookBar(ui) {
  const home = ui.page.away && { type: "link", label: ui.page.labels.home, route: "" };
  return h("div", { class: "bar" }, draw([home, ui.page.switch], ui));
}

/** @param {Ui} ui @param {() => string | undefined} unclaimed The error that no block showed. */
export function frame(ui, unclaimed) {
  const { page } = ui;
  const blocks = draw(page.blocks, ui);
  const notices = h("div", { class: "notices", "aria-live": "polite" }, draw(page.notices, ui));
  const error = alertOf(unclaimed());
  return [
    page.site ? header(ui) : notebookBar(ui),
    h(
      page.site ? "main" : "div",
      { class: "page", tabindex: -1, key: page.opened },
      notices,
      h("div", { class: "trouble", "data-reveal": true }, error),
      blocks,
    ),
  ];
}
