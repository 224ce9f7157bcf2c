// The static site's page: carries messages between the screen and the worker that runs the app.
// The learner's place is in the address and the browser's storage, so a reload mends any failure.

/** @typedef {import("../../../widgets/mitaine_widgets/js/host").Host} Host */

const BUSY_LIMIT = 60_000;
const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const html = document.documentElement;
const el = byId("widget");
const loading = byId("loading");
const { frames, ...site } = JSON.parse(byId("site").textContent ?? "");
site.build = document.querySelector("[id^=build-]")?.id;
site.scope = new URL(".", location.href).href;
/** @type {Record<string, string>} */
const urls = site.urls;
for (const name in urls) urls[name] = new URL(urls[name], location.href).href;

/** @type {[typeof import("../../../widgets/mitaine_widgets/js/widget"), typeof import("../../site/templates/mitaine/static/banner.js"), typeof import("./offline.js")]} */
const [tutor, { say, hush, sentence }, offline] = await Promise.all([
  import(urls["widget.js"]),
  import(urls["banner.js"]),
  import(urls["offline.js"]),
]).catch((error) => {
  html.dataset.trouble ??= "unloaded";
  throw error;
});

/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} Messages for the worker wait for this, in order. */
let ready = Promise.resolve();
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
  if (news !== "overran") blameUpload();
}

/** An upload that changes line ends spoils the files, which looks like any other failure. */
async function blameUpload() {
  for (const name of ["page.js", "glue.bin"]) {
    const found = await fetch(urls[name]).catch(() => {});
    const bytes = found?.ok && (await found.arrayBuffer().catch(() => {}));
    if (bytes && bytes.byteLength !== site.sizes[name]) return say("altered");
  }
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

/** The build's drawing of the first screen, for someone with nothing stored. */
async function firstFrame() {
  return !history.state?.unsaved?.length && (await tutor.isNewcomer())
    ? frames[html.lang]
    : undefined;
}

/** The pages that may follow the first, as the build drew them. */
async function drawnAhead() {
  const { body } = await fetch(urls[`ahead-${html.lang}.bin`]);
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** A link from elsewhere may name a lesson that only a newer build has. */
function followLink() {
  if (history.state || location.hash.length < 3) return;
  const newer = offline.newerBuild(() => say("newer"));
  ready = Promise.all([newer, ready]).then(([found]) => {
    hush("newer");
    if (found) location.reload();
    return found && new Promise(() => {});
  });
}

/** @param {object} message */
const send = (message) => ready.then(() => worker?.postMessage(JSON.stringify(message)));

let loadManager = () => {};
/** @type {Promise<any>} Jupyter's widgets, which come only once a notebook has asked for them. */
const manager = new Promise((resolve) => {
  loadManager = () => {
    import(urls["widgets.js"])
      .then(({ load }) => load(urls, send, tutor.default))
      .then(resolve, (error) => fail("cut", error));
  };
});

/** Messages wait until Python has started, so a tap on the first frame is kept. */
async function open() {
  let shown = JSON.stringify({ site: true, heard: 0 });
  /** @type {Parameters<Host["listen"]>} */
  let [show, obey] = [() => {}, () => {}];
  const frame = await firstFrame();
  const first = frame && { frame, ahead: drawnAhead().catch(() => ({})) };

  // The pages drawn ahead are small, and have the line to themselves before Python comes.
  ready = Promise.resolve(first?.ahead).then(() => {
    worker = new Worker(urls["worker.js"], { type: "module" });
    worker.postMessage({ ...site, lang: html.lang });
    // With no message, its script never arrived.
    worker.onerror = ({ message }) => fail(message ? "died" : "cut", message);
    worker.onmessage = ({ data: [kind, value] }) => {
      if (el.inert) return;
      if (kind === "progress") progress(value);
      else if (kind === "message") obey(JSON.parse(value));
      else if (kind === "whole") keep(value);
      else if (kind === "widgets") loadManager();
      else if (kind === "widget") manager.then((it) => it.receive(JSON.parse(value)));
      else if (kind === "frame") {
        loading.hidden = started = true;
        clearTimeout(overdue);
        hush("busy");
        shown = value;
        show();
      } else fail(kind, value);
    };
  });
  followLink();
  addEventListener("popstate", followLink);

  tutor.openScreen(el, {
    ownsDocument: true,
    build: site.build,
    first,
    shown: () => shown,
    send,
    embed: tutor.embedding({
      get_model: async (id) => (await manager).get_model(id),
      create_view: async (model) => (await manager).create_view(model),
    }),
    listen(...given) {
      [show, obey] = given;
    },
  });
}

/** @param {"offline" | "online" | "updated"} news */
function tell(news) {
  html.dataset.kept = news;
  if (!el.inert) say(news);
}

/**
 * Keeps the site for offline use. It waits until the app has all its files, so as to take nothing
 * from this start.
 * @param {"used" | "kept" | "none"} snapshot What this start did about one.
 */
async function keep(snapshot) {
  if (!(await offline.keepOffline())) {
    tell("online");
    blameUpload();
    addEventListener("online", () => keep(snapshot), { once: true });
    return;
  }
  html.dataset.kept ??= "offline";
  html.dataset.snapshot = snapshot;
}

offline.watchKeeper(tell);
document.addEventListener("mitaine:ready", () => {
  for (const cover of document.querySelectorAll(".cover")) cover.remove();
});
document.addEventListener("mitaine:silent", () => {
  if (!started || el.inert) return;
  say("busy", retry);
  overdue = setTimeout(() => fail("overran", BUSY_LIMIT), BUSY_LIMIT);
});

if (!html.dataset.trouble) {
  if (["WebAssembly", "DecompressionStream", "Worker"].every((need) => need in self)) {
    progress(0);
    open();
  } else fail("unable", "no WebAssembly");
}

export {};
