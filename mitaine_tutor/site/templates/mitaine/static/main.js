// Connects the widget to its kernel, and gets the learner back to their place when the line drops.
// The place is in the address and the browser's storage, so any kernel on any server will do.

import { hush, say } from "./banner.js";
import { connect, kernelState, leave, offerSlot } from "./kernel.js";
import { comm, openWidget } from "./widget.js";

const IDLE = 4001;
const FAREWELL = 4002;
const RELOADING = 4003;
const OVERRAN = 4004;
const OPENING_PATIENCE = 15_000;
const MOST_FAILURES = 4;
const FAILURES = "mitaine-failures";
const UNANSWERED = "mitaine-unanswered";
const el = /** @type {HTMLElement} */ (document.getElementById("widget"));

/** @type {{line: import("./kernel.js").Connection, close: () => void} | undefined} */
let current;
/** The lines on which a late answer is being waited for. */
const watched = new WeakSet();
let opening = 0;
let leaving = false;
let unloadingAt = -Infinity;
/** The line dropped under a gesture, which may be lost. That outlives a reload. */
let unanswered = Boolean(remembered(() => sessionStorage.getItem(UNANSWERED)));
/** Lines lost since the page was last drawn. The count outlives a reload. */
let failures = Number(remembered(() => sessionStorage.getItem(FAILURES)));

const drawn = () => !el.inert && !document.querySelector(".cover");
const waiting = () => Boolean(el.querySelector("[data-due]"));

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
  opening = setTimeout(waitForKernel, OPENING_PATIENCE);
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
  // Firefox closes the socket as soon as a reload starts, while this page is still showing.
  const unloading = code === RELOADING || performance.now() - unloadingAt < OPENING_PATIENCE;
  close();
  // A forgotten tab waits for its learner, and takes no slot meanwhile.
  if (code === IDLE) say("idle", { label: "resume", run: () => recover() });
  // A reload would only do the same thing again, if a lesson is the cause.
  else if (code === OVERRAN) say("overran", { label: "to-site", run: toLessons });
  // The next page is on its way, and a second reload would cancel it.
  else if (unloading) setTimeout(recover, OPENING_PATIENCE);
  else recover();
}

function toLessons() {
  unanswered = false;
  location.hash = "/course";
  reload(0);
}

/** An answer is late. A kernel that is still working on it is waited for. */
async function waitForKernel() {
  const line = current?.line;
  if (!line || watched.has(line)) return;
  watched.add(line);
  const late = () => line === current?.line && (!drawn() || waiting());
  for (let working = true; late(); ) {
    if (!working) return recover({ hung: !drawn() });
    const busy = line.busy();
    if (busy) say("busy");
    working = (await line.answers()) && busy;
  }
  watched.delete(line);
}

function close() {
  clearTimeout(opening);
  unanswered ||= drawn() && Boolean(el.querySelector("[data-waiting]"));
  current?.close();
  current = undefined;
  el.inert = true;
}

/** With a new kernel. @param {number} count The failures to carry over. */
function reload(count) {
  remembered(() => sessionStorage.setItem(FAILURES, String(count)));
  if (unanswered) remembered(() => sessionStorage.setItem(UNANSWERED, "1"));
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

document.addEventListener("mitaine:ready", () => {
  clearTimeout(opening);
  for (const cover of document.querySelectorAll(".cover")) cover.remove();
  el.inert = false;
  remembered(offerSlot);
  hush("busy");
  if (failures) say(unanswered ? "redo" : "back");
  failures = 0;
  unanswered = false;
  for (const name of [FAILURES, UNANSWERED]) remembered(() => sessionStorage.removeItem(name));
});
document.addEventListener("mitaine:silent", waitForKernel);
new MutationObserver(() => waiting() || hush("busy")).observe(el, {
  subtree: true,
  attributeFilter: ["data-due"],
});
document.addEventListener("visibilitychange", () => document.hidden || check());
addEventListener("online", check);
addEventListener("focus", () => remembered(offerSlot));
addEventListener("beforeunload", () => {
  unloadingAt = performance.now();
  remembered(() => offerSlot(true));
});
addEventListener("pagehide", () => {
  leaving = true;
  current?.line.close(FAREWELL);
  close();
  leave();
});
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (document.documentElement.dataset.trouble) leave();
else if (new URLSearchParams(location.search).has("widgets")) {
  // Not `import()`: Voilà starts at the window's `load`, which only a script element holds back.
  const src = new URL("voila.js", import.meta.url);
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
} else open();
