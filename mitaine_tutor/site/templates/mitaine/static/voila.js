// The same page, drawn by Voilà's own front end, which can also draw a notebook's other widgets.

import { hush, say } from "./banner.js";
import { kernelState } from "./kernel.js";

const VIEW = "application/vnd.jupyter.widget-view+json";
const WATCH = 5000;

/** @param {string} selector */
const json = (selector) => JSON.parse(document.querySelector(selector)?.textContent ?? "{}");

/** @param {string} parent @param {string} tag @param {object} properties */
function add(parent, tag, properties) {
  document.querySelector(parent)?.append(Object.assign(document.createElement(tag), properties));
}

/** Voilà mends a broken line by itself. A lost kernel takes its widgets' values with it. */
async function watch() {
  const state = await kernelState();
  if (state === "gone") return say("ended", { label: "retry", run: () => location.reload() });
  if (state === "alive") hush("lost");
  else say("lost");
  setTimeout(watch, WATCH);
}

const folder = json("#jupyter-config-data").fullStaticUrl;
const output = { data: { [VIEW]: json(`script[type="${VIEW}"]`) }, metadata: {}, trusted: true };
const type = "application/vnd.voila.cell-output+json";

document.body.dataset.voila = "voila";
add("#widget", "script", { type, textContent: JSON.stringify(output) });
add("head", "link", { rel: "stylesheet", href: `${folder}/labvariables.css` });
add("head", "script", { src: `${folder}/voila-style.js`, async: false });
add("head", "script", { src: `${folder}/voila.js`, async: false });
document.addEventListener("mitaine:silent", () => say("busy"));
setTimeout(watch, WATCH);
