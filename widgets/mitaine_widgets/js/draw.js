// The kinds of block. Each file in blocks/ defines some; the kernel's description names them.

import { h } from "./dom.js";

/**
 * @typedef {object} Ui
 * @property {any} page The kernel's whole description.
 * @property {Record<string, any>} local What the browser alone holds, until the page changes.
 * @property {(key: string, value?: any, repeats?: boolean) => void} act
 * @property {(route: string) => void} go
 * @property {(route: string) => string} address
 * @property {() => void} redraw
 * @property {(timer: any) => void} wait
 * @property {(key: string) => string | undefined} problem Claims the error of this action.
 * @property {string} id Starts the ids of this widget's elements.
 */
/** @typedef {(block: any, ui: Ui) => any} Drawer */

/** @type {Record<string, Drawer>} */
const drawers = {};

/** @param {string} type @param {Drawer} drawer */
export function define(type, drawer) {
  drawers[type] = drawer;
}

/** Draws a block, a list of blocks or nothing. @type {Drawer} */
export function draw(block, ui) {
  if (Array.isArray(block)) return block.map((each) => draw(each, ui));
  return block && drawers[block.type](block, ui);
}

/** Text for screen readers alone. @param {string} text */
export function unseen(text) {
  return text && h("span", { class: "unseen" }, text);
}

/** @param {string | undefined} text */
export function alertOf(text) {
  return text && h("p", { class: "problem", role: "alert", key: "problem" }, text);
}
