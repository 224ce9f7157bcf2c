// A card's face and back, and its name inside a sentence.

import { courtFigure, SUITS } from "./art.js";
import { h } from "./dom.js";

/** @typedef {import("./draw.js").Ui} Ui */

/** @type {Record<string, string>} */
export const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** The rows of pips in the side columns, then in the middle one. @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [0, 6]],
  3: [[], [0, 3, 6]],
  4: [[0, 6], []],
  5: [[0, 6], [3]],
  6: [[0, 3, 6], []],
  7: [[0, 3, 6], [1.5]],
  8: [
    [0, 3, 6],
    [1.5, 4.5],
  ],
  9: [[0, 2, 4, 6], [3]],
  10: [
    [0, 2, 4, 6],
    [1, 5],
  ],
};
const faces = new Map();

/** @param {string} code */
export function colour(code) {
  return "DH".includes(code.slice(-1)) ? "red" : "black";
}

/** @param {string} code @param {Ui} ui @returns {string} */
export function spoken(code, ui) {
  return ui.page.deck[code][1];
}

/** The SVG of a card such as "10D". @param {string} code @param {Ui} ui */
export function face(code, ui) {
  const index = ui.page.deck[code][0];
  if (!faces.has(index + code)) faces.set(index + code, drawFace(code, index));
  return faces.get(index + code);
}

/** @param {string} code @param {string} index */
function drawFace(code, index) {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  /** @type {(size: number, places: number[][]) => any} */
  const pips = (size, places) => {
    const d = places.map(([x, y]) => `M${x / size} ${y / size}${SUITS[suit]}`).join("");
    return h("path", { d, transform: `scale(${size})` });
  };
  /** @type {(x: number, rows: number[]) => number[][]} */
  const column = (x, rows) => rows.map((row) => [x, 25 + row * 15]);
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const narrow = index === "10" && { textLength: 30, lengthAdjust: "spacingAndGlyphs" };
  return h(
    "svg",
    { class: `face ${colour(code)}`, viewBox: "0 0 100 140", "aria-hidden": "true" },
    h("text", { x: 19, y: 32, ...narrow }, index),
    pips(1.2, [[19, 51]]),
    h("rect", { x: 36, y: 7, width: 58, height: 126, rx: 4 }),
    rank in PIPS && pips(0.92, [...column(48, sides), ...column(65, middle), ...column(82, sides)]),
    rank === "A" ? pips(2.4, [[65, 70]]) : courtFigure(rank),
  );
}

/** A card to look at. It glides when it moves. @param {string} code @param {Ui} ui */
export function card(code, ui, style = "") {
  const attrs = { role: "img", "aria-label": spoken(code, ui), "data-card": code };
  return h("span", { class: `card ${style}`, ...attrs }, face(code, ui));
}

export function back() {
  return h("span", { class: "card back" });
}

/** Text in which each card, such as 8♣, stands out and is read by name. */
export function withCards(/** @type {string} */ text, /** @type {Ui} */ ui) {
  return text.split(/((?<![\p{L}\d])(?:10|[2-9AJQKVDR])[♣♦♥♠])/u).map((part, at) => {
    const { deck } = ui.page;
    const code = at % 2 && Object.keys(deck).find((c) => deck[c][0] + SIGNS[c.slice(-1)] === part);
    if (!code) return part;
    const attrs = { class: `chip ${colour(code)}`, role: "img", "aria-label": spoken(code, ui) };
    return h("span", attrs, part);
  });
}
