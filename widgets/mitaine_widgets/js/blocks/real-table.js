// What hands do at a real table: deal to the seats, and keep cards as markers.

import { back, card, face } from "../card.js";
import { h } from "../dom.js";
import { define, draw } from "../draw.js";
import { arrows } from "../focus.js";
import { once } from "../taps.js";

/** @param {any} place @param {import("../draw.js").Ui} ui */
function place({ key, where, name, count, cards, backs, lit, focus, act }, ui) {
  const attrs = {
    key,
    type: "button",
    class: `place at-${where}${lit ? " lit" : ""}`,
    "data-key": key,
    "data-focus": focus,
    "aria-disabled": !act && "true",
    onclick: once(() => act && ui.act(act)),
  };
  const held = [cards.map((/** @type {string} */ code) => card(code, ui))];
  return h(
    "button",
    attrs,
    h("strong", {}, name),
    " ",
    h("span", { class: "held" }, held, Array.from({ length: backs }, back)),
    " ",
    h("span", { class: "label" }, count),
  );
}

define("round-table", ({ key, label, caption, places, stock, below }, ui) =>
  h(
    "div",
    { key, class: "felt", role: "group", "aria-label": label },
    caption && h("p", { class: "label" }, caption),
    h(
      "div",
      { key: "places", class: "places", onkeydown: arrows },
      places.map((/** @type {any} */ each) => place(each, ui)),
      stock && h("p", { key: "stock", class: "stock label" }, back(), stock),
    ),
    draw(below, ui),
  ),
);

define("taken-cards", ({ key, label, cards }, ui) => {
  const taken = (/** @type {any} */ { key, card: code, label, kept, lit, act }) => {
    const attrs = {
      key,
      type: "button",
      class: lit ? "card lit" : "card",
      "data-key": key,
      "aria-label": label,
      "aria-pressed": String(kept),
      "aria-disabled": !act && "true",
      onclick: () => act && ui.act(act, null, true),
    };
    return h("button", attrs, face(code, ui));
  };
  const attrs = { key, class: "taken-cards", role: "group", "aria-label": label };
  return h("div", { ...attrs, onkeydown: arrows }, cards.map(taken));
});
