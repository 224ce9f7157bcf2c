// The static site's page: carries messages between the screen and the worker that runs the app.
// The learner's place is in the address and the browser's storage, so a reload mends any failure.

/** @typedef {import("../../../widgets/mitaine_widgets/js/host").Host} Host */

const BUSY_LIMIT = 60_000;
const KEEPER = new URL("service-worker.js", location.href).href;
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const html = document.documentElement;
const el = byId("widget");
const loading = byId("loading");
const { frames, ...site } = JSON.parse(byId("site").textContent ?? "");
/** @type {Record<string, string>} */
const urls = {};
for (const name in site.urls) urls[name] = new URL(site.urls[name], location.href).href;

/** @type {[typeof import("../../../widgets/mitaine_widgets/js/widget"), typeof import("../../site/templates/mitaine/static/banner.js")]} */
const [{ isNewcomer, openScreen }, { say, hush, sentence }] = await Promise.all([
  import(urls["widget.js"]),
  import(urls["banner.js"]),
]).catch((error) => {
  html.dataset.trouble ??= "unloaded";
  throw error;
});

/** @type {Worker | undefined} */
let worker;
let started = false;
let overdue = 0;
const retry = /** @type {const} */ ({ label: "retry", run: () => location.reload() });

/** @param {"cut" | "died" | "unable" | "overran"} news @param {unknown} cause */
function fail(news, cause) {
  console.error(news, cause);
  worker?.terminate();
  clearTimeout(overdue);
  loading.hidden = el.inert = true;
  say(news, news === "overran" ? { label: "to-site", run: toLessons } : retry);
}

/** A reload would only do the same thing again, if a lesson is the cause. */
function toLessons() {
  location.hash = "/course";
  location.reload();
}

/** @param {number} part How much has arrived, from 0 to 1. */
function progress(part) {
  const [words, bar] = loading.querySelectorAll("span, progress");
  const percent = new Intl.NumberFormat(html.lang, { style: "percent" }).format(part);
  words.textContent = part < 1 ? `${sentence("loading")} ${percent}` : sentence("starting");
  words.setAttribute("data-tapped", sentence("kept"));
  bar.setAttribute("value", String(part));
  loading.hidden = false;
}

/** The build's drawing of the first screen, if it is what the app is going to show. */
async function firstFrame() {
  const frame = frames[html.lang];
  const route = location.hash.replace(/^#\/?/, "");
  const there = !route || (route === frame?.route && !history.state?.memo);
  return there && !history.state?.unsaved?.length && (await isNewcomer()) ? frame : undefined;
}

/** Messages wait in the worker until Python has started, so a tap on the first frame is kept. */
function open() {
  let shown = JSON.stringify({ site: true, heard: 0 });
  /** @type {Parameters<Host["listen"]>} */
  let listeners;

  openScreen(el, {
    ownsDocument: true,
    shown: () => shown,
    send: (message) => worker?.postMessage(JSON.stringify(message)),
    listen(...given) {
      listeners = given;
    },
  });

  /** @param {string} frame */
  function show(frame) {
    shown = frame;
    listeners[0]();
  }

  firstFrame().then((first) => first && !started && show(JSON.stringify(first)));

  worker?.addEventListener("message", ({ data: [kind, value] }) => {
    if (el.inert) return;
    if (kind === "progress") progress(value);
    else if (kind === "message") listeners[1](JSON.parse(value));
    else if (kind === "whole") keepOffline();
    else if (kind === "frame") {
      loading.hidden = started = true;
      clearTimeout(overdue);
      hush("busy");
      show(value);
    } else fail(kind, value);
  });
}

/** @param {"offline" | "online" | "updated"} news */
function tell(news) {
  html.dataset.kept = news;
  if (!el.inert) say(news);
}

/** A service worker takes the page over once it has a whole build. It may be another site's. */
function watchKeeper() {
  const ours = () => navigator.serviceWorker.controller?.scriptURL === KEEPER;
  let before = ours();
  navigator.serviceWorker.oncontrollerchange = () => {
    if (ours()) tell(before ? "updated" : "offline");
    before = ours();
  };
}

/** Once the app has all its files, so that this takes nothing from the start. */
async function keepOffline() {
  const again = () => {
    tell("online");
    addEventListener("online", keepOffline, { once: true });
  };
  try {
    const registration = await navigator.serviceWorker.register(KEEPER);
    const { active, installing } = registration;
    if (active) html.dataset.kept ??= "offline";
    // A failed update needs no word: it leaves the old build whole.
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.active) again();
    });
    // An installed site may stay open for weeks.
    document.onvisibilitychange = () => document.hidden || registration.update().catch(() => {});
  } catch {
    again();
  }
}

if (navigator.serviceWorker) watchKeeper();
document.addEventListener("mitaine:ready", () => {
  for (const cover of document.querySelectorAll(".cover")) cover.remove();
});
document.addEventListener("mitaine:silent", () => {
  if (!started || el.inert) return;
  say("busy", retry);
  overdue = setTimeout(() => fail("overran", BUSY_LIMIT), BUSY_LIMIT);
});
addEventListener("pagehide", () => {
  const look = JSON.stringify({ version: 1, lang: html.lang, theme: html.dataset.theme });
  try {
    localStorage.setItem(`mitaine-cover ${location.pathname}`, look);
  } catch {
    // The cover will follow the browser's language.
  }
});

if (!html.dataset.trouble) {
  if (["WebAssembly", "DecompressionStream", "Worker"].every((need) => need in self)) {
    worker = new Worker(urls["worker.js"], { type: "module" });
    // With no message, its script never arrived.
    worker.onerror = ({ message }) => fail(message ? "died" : "cut", message);
    worker.postMessage({ ...site, urls });
    progress(0);
    open();
  } else fail("unable", "no WebAssembly");
}

export {};
