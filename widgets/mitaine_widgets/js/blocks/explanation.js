// What the tutor says about a move.

import { icon } from "../art.js";
import { withCards } from "../card.js";
import { h } from "../dom.js";
import { define, draw } from "../draw.js";

define("explanation", (told, ui) => {
  const sentence = (/** @type {any} */ { text, role, ruling }) =>
    h(
      "p",
      { class: `says-${role}` },
      withCards(text, ui),
      ruling && [" ", h("span", { class: "ruling" }, told.ruling)],
    );
  const aboutMarkers = (/** @type {any} */ said) => said.role === "markers";
  const rows = told.total ? [...told.items, told.total] : told.items;
  const kept = told.sentences.filter(aboutMarkers);
  return h(
    "div",
    { class: `explanation ${told.tone}` },
    h(
      "p",
      { class: "headline" },
      told.tone === "refused" && icon("cross"),
      h("strong", {}, told.speaker && `${told.speaker} · `, told.title),
      told.points && [" ", h("span", { class: "gain" }, told.points)],
      " ",
      draw(told.rule, ui),
    ),
    told.sentences.filter((/** @type {any} */ said) => !aboutMarkers(said)).map(sentence),
    rows.length > 0 &&
      h("div", { class: told.total ? "summed" : "" }, draw({ type: "sheet", head: [], rows }, ui)),
    kept.length > 0 &&
      h("div", { class: "kept" }, draw(told.markers, ui), h("div", {}, kept.map(sentence))),
  );
});

define("status", ({ key, latest, earlier }, ui) => [
  h("div", { key, role: "status", class: "live", tabindex: -1 }, draw(latest, ui)),
  earlier && h("div", { key: "earlier", class: "earlier" }, draw(earlier, ui)),
]);
