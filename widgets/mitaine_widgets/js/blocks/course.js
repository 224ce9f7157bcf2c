// The course's own parts: a lesson's steps, and its tile on the map.

import { icon } from "../art.js";
import { withCards } from "../card.js";
import { h } from "../dom.js";
import { define, draw } from "../draw.js";
import { linkTo } from "./controls.js";

define("steps", ({ label, steps }, ui) => {
  /** @type {(step: any, at: number) => any} */
  const step = ({ route, label, done, current }, at) => {
    const attrs = { class: done && "done", "aria-label": label, "aria-current": current && "step" };
    return h("a", { ...attrs, ...linkTo(route, ui) }, done && !current ? icon("check") : at + 1);
  };
  return h("nav", { class: "steps", "aria-label": label }, steps.map(step));
});

define("lesson", ({ route, number, title, summary, tally, share, stars }, ui) =>
  h(
    "a",
    { class: share === 1 ? "lesson done" : "lesson", ...linkTo(route, ui) },
    h("span", { class: "number" }, share === 1 ? icon("check") : number),
    h("strong", {}, withCards(title, ui)),
    h("span", { class: "quiet" }, withCards(summary, ui)),
    h(
      "span",
      { class: "tally" },
      h("span", { class: "track", "--length": share }),
      tally,
      draw(stars, ui),
    ),
  ),
);
