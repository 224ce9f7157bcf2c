// The card table. It draws what it is given and reports the move tried.

import { icon } from "../art.js";
import { back, card, face, spoken } from "../card.js";
import { h } from "../dom.js";
import { define, draw, unseen } from "../draw.js";
import { arrows } from "../focus.js";
import { once } from "../taps.js";
import { fan, picker } from "./cards.js";

/** @typedef {import("../draw.js").Ui} Ui */

/** @param {any} seat */
function plate({ name, points, total, turn }) {
  return h(
    "p",
    { class: "plate" },
    h("bdi", { class: "name" }, name),
    unseen(turn && ` (${turn})`),
    " ",
    h("span", { class: "points" }, points),
    total && [" ", h("span", { class: "total" }, total)],
  );
}

/** @param {any} seat @param {string[]} lit @param {Ui} ui */
function otherSeat(seat, lit, ui) {
  const backs = { class: "backs", role: "img", "aria-label": seat.holds };
  return h(
    "div",
    { key: seat.seat, class: seat.turn ? "seat turn" : "seat" },
    plate(seat),
    seat.cards && fan({ cards: seat.cards, label: seat.name, lit }, ui, "shown"),
    seat.holds && h("div", backs, Array.from({ length: seat.backs }, back)),
    draw(seat.markers, ui),
  );
}

/** @param {any} table @param {Ui} ui */
function middle({ pile, taken, lit, call }, ui) {
  /** @type {(entry: any, at: number) => any} */
  const slot = ({ card: code, mark, note }, at) =>
    h(
      "li",
      { key: code, class: mark },
      card(code, ui, lit.includes(code) ? "lit" : ""),
      mark &&
        h("span", { class: "flag" }, icon(mark === "called" ? call.icon : "cross"), unseen(note)),
      at === pile.cards.length - 1 && h("span", { class: "top-card" }, pile.top),
    );
  const style = pile.cards.length > 5 ? "fan pile deep" : "fan pile";
  return h(
    "div",
    { class: "middle" },
    h(
      "div",
      { class: pile.cards.length ? "spot" : "spot bare", key: "pile" },
      h("p", { class: "label" }, pile.label),
      pile.cards.length
        ? h("ol", { class: style, "aria-label": pile.label }, pile.cards.map(slot))
        : h("span", { class: "card empty" }),
    ),
    taken &&
      h(
        "div",
        { class: "spot taken", key: "taken" },
        h("p", { class: "label" }, taken.label),
        fan({ ...taken, lit }, ui),
      ),
  );
}

/** @param {any} call */
function standingCall(call) {
  const words = call && h("p", {}, h("strong", {}, call.title), " ", h("span", {}, call.stake));
  return h("div", { class: call ? "standing" : "standing none" }, call && icon(call.icon), words);
}

/** A call is chosen first, and made with the next card tapped. @param {any} table @param {Ui} ui */
function callButtons({ calls, callLabel, act }, ui) {
  const button = (/** @type {any} */ { call, label }) => {
    const arm = () => {
      ui.local.call = act && ui.local.call !== call ? call : null;
      ui.redraw();
    };
    const attrs = {
      type: "button",
      "data-call": call,
      "aria-pressed": String(ui.local.call === call),
      "aria-disabled": !act && "true",
      onclick: once(arm),
    };
    return h("button", attrs, icon(call), label);
  };
  const attrs = { class: "calls", role: "group", "aria-label": callLabel, onkeydown: arrows };
  const label = h("span", { "aria-hidden": "true" }, callLabel);
  return calls.length > 0 && h("div", attrs, label, calls.map(button));
}

/** @param {any} table @param {Ui} ui */
function hand({ seats: [own], hand: label, unseen: offered, act, lit }, ui) {
  const play = (/** @type {string} */ code) => {
    if (!act) return;
    ui.act(act, ui.local.call ? `${code} ${ui.local.call}` : code);
    ui.local.call = null;
  };
  if (offered) return act && picker({ key: "unseen", label, offered }, ui, play);
  const slot = (/** @type {string} */ code) => {
    const attrs = {
      type: "button",
      class: lit.includes(code) ? "card lit" : "card",
      "data-card": code,
      "aria-label": spoken(code, ui),
      "aria-disabled": !act && "true",
      onclick: once(() => play(code)),
    };
    return h("div", { key: code }, h("button", attrs, face(code, ui)));
  };
  const attrs = { class: "hand", role: "group", "aria-label": label, onkeydown: arrows };
  const backs = Array.from({ length: own.backs }, () => h("div", {}, back()));
  return h("div", attrs, own.cards?.map(slot) ?? [backs, unseen(own.holds)]);
}

define("table", (table, ui) => {
  const [own, ...others] = table.seats;
  if (!table.act) ui.local.call = null;
  const armed = table.calls.find((/** @type {any} */ { call }) => call === ui.local.call);
  const seats = others.map((/** @type {any} */ seat) => otherSeat(seat, table.lit, ui));
  return h(
    "div",
    { key: table.key, class: "felt", role: "group", "aria-label": table.label },
    table.caption && h("p", { class: "label" }, table.caption),
    h("div", { class: "seats", key: "seats", "data-others": others.length }, seats),
    middle(table, ui),
    // Where calls can be made the sign keeps its room, so that the hand does not jump.
    (table.call || table.calls.length > 0) && standingCall(table.call),
    h(
      "div",
      { class: own.turn ? "own seat turn" : "own seat" },
      callButtons(table, ui),
      h("p", { class: armed ? "prompt armed" : "prompt" }, armed?.prompt ?? table.prompt),
      hand(table, ui),
      h("div", { class: "mine", key: "mine" }, plate(own), draw(own.markers, ui)),
    ),
  );
});
