// Connects the widget to its kernel, and gets the learner back to their place when the line drops.
// The place is in the address and the browser's storage, so any kernel on any server will do.

import { say } from "./banner.js";
import { connect, kernelState, leave, offerSlot } from "./kernel.js";
import { comm, openWidget } from "./widget.js";

const IDLE = 4001;
const FAREWELL = 4002;
const RELOADING = 4003;
const OPENING_PATIENCE = 15_000;
const MOST_FAILURES = 4;
const FAILURES = "mitaine-failures";
const el = /** @type {HTMLElement} */ (document.getElementById("widget"));

/** @type {{line: import("./kernel.js").Connection, close: () => void} | undefined} */
let current;
let opening = 0;
let leaving = false;
/** Lines lost since the page was last drawn. The count outlives a reload. */
let failures = Number(remembered(() => sessionStorage.getItem(FAILURES)));

/** Storage may be blocked. @template T @param {() => T} use */
function remembered(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

function open() {
  const line = connect(
    (from, data) => from === comm && widget.receive(data).catch(broken),
    dropped,
  );
  const widget = openWidget(el, (data) => line.send(comm, data));
  opening = setTimeout(() => recover({ hung: true }), OPENING_PATIENCE);
  current = {
    line,
    close() {
      line.close();
      widget.close();
    },
  };
}

/** @param {number} code */
function dropped(code) {
  close();
  // A forgotten tab waits for its learner, and takes no slot meanwhile.
  if (code === IDLE) say("idle", { label: "resume", run: () => recover() });
  // The next page is on its way, and a second reload would cancel it.
  else if (code === RELOADING) setTimeout(recover, OPENING_PATIENCE);
  else recover();
}

function close() {
  clearTimeout(opening);
  current?.close();
  current = undefined;
  el.inert = true;
}

/** With a new kernel. @param {number} count The failures to carry over. */
function reload(count) {
  remembered(() => sessionStorage.setItem(FAILURES, String(count)));
  remembered(offerSlot);
  location.reload();
}

/** @param {unknown} [error] */
function broken(error) {
  if (error) console.error(error);
  close();
  say("stuck", { label: "retry", run: () => reload(0) });
}

async function recover({ hung = false } = {}) {
  close();
  if (leaving) return;
  if (++failures > MOST_FAILURES) return broken();
  say("lost");
  for (let delay = 250 * failures; ; delay = Math.min(2 * delay, 4000)) {
    // Spread out, so that a class does not return to a restarted server in the same instant.
    await new Promise((resolve) => setTimeout(resolve, delay * (0.5 + Math.random())));
    const state = await kernelState();
    if (state === "alive" && !hung) return open();
    if (state !== "unreachable") return reload(failures);
  }
}

async function check() {
  const line = current?.line;
  if (line && !el.inert && !(await line.answers()) && line === current?.line) recover();
}

function noteLook() {
  const { lang, dataset } = document.documentElement;
  const look = JSON.stringify({ version: 1, lang, theme: dataset.theme });
  remembered(() => localStorage.setItem("mitaine-cover", look));
}

document.addEventListener("mitaine:ready", () => {
  clearTimeout(opening);
  for (const cover of document.querySelectorAll(".cover")) cover.remove();
  el.inert = false;
  remembered(offerSlot);
  if (failures) say("back");
  failures = 0;
  remembered(() => sessionStorage.removeItem(FAILURES));
});
document.addEventListener("mitaine:silent", () => current && recover());
document.addEventListener("visibilitychange", () => document.hidden || check());
addEventListener("online", check);
addEventListener("focus", () => remembered(offerSlot));
addEventListener("pagehide", () => {
  leaving = true;
  current?.line.close(FAREWELL);
  close();
  noteLook();
  leave();
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

open();
