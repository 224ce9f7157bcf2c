// Cards away from the table: a row, a score's markers, the deck to pick from.

import { back, card, colour, face, SIGNS, spoken } from "../card.js";
import { h } from "../dom.js";
import { define } from "../draw.js";
import { arrows } from "../focus.js";
import { once } from "../taps.js";

/** @typedef {import("../draw.js").Ui} Ui */

/** Overlapping cards, which wrap when there are many. */
export function fan(/** @type {any} */ { cards, label, lit }, /** @type {Ui} */ ui, style = "") {
  const slot = (/** @type {string} */ code) =>
    h("li", { key: code }, card(code, ui, lit.includes(code) ? "lit" : ""));
  return h("ul", { class: `fan ${style}`, "aria-label": label }, cards.map(slot));
}

define("cards", (block, ui) => fan(block, ui, block.style ?? "loose"));

define("markers", ({ label, markers, large }, ui) => {
  const marker = (/** @type {any} */ { card: code, index, down, label }) =>
    h(
      "span",
      { class: "marker", role: "img", "aria-label": label },
      Array.from({ length: down }, back),
      h("span", { class: code ? "card" : "card borrowed" }, code ? face(code, ui) : index),
    );
  const attrs = { class: large ? "markers large" : "markers", role: "group", "aria-label": label };
  return h("div", attrs, markers.map(marker));
});

/** The deck, a column a suit. @param {any} block @param {Ui} ui @param {(code: string) => void} pick */
export function picker({ key, label, offered, chosen }, ui, pick) {
  const tile = (/** @type {string} */ code) =>
    h(
      "button",
      {
        type: "button",
        class: `tile ${colour(code)}`,
        "aria-label": spoken(code, ui),
        "aria-disabled": !offered.includes(code) && "true",
        "aria-pressed": chosen && String(chosen.includes(code)),
        onclick: once(() => pick(code)),
      },
      ui.page.deck[code][0] + SIGNS[code.slice(-1)],
    );
  const attrs = { key, role: "group", "aria-label": label, "data-key": key, onkeydown: arrows };
  return h("div", { class: "picker", ...attrs }, h("div", {}, Object.keys(ui.page.deck).map(tile)));
}

define("picker", (block, ui) => picker(block, ui, (code) => ui.act(block.act, code)));
