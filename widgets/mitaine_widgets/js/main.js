// The widget: draws the kernel's description of a page, and reports gestures.

import { address, follow, place } from "./address.js";
import { patch, setAttributes } from "./dom.js";
import { keepFocus, startPage } from "./focus.js";
import { frame } from "./frame.js";
import { glide } from "./glide.js";
import { openLine } from "./line.js";
import { openStorage } from "./storage.js";
import { noteClick } from "./taps.js";

// An explanation longer than this many characters gets up to twice the pause.
const SHORT_TEXT = 130;

/** @param {{name: string, text: string}} file */
function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{model: any, el: HTMLElement}} widget */
export function render({ model, el }) {
  const root = el.appendChild(document.createElement("div"));
  root.className = "mitaine";
  // JupyterLab leaves the keyboard to us inside this element.
  root.dataset.lmSuppressShortcuts = "true";
  const closed = new AbortController();
  const { signal } = closed;
  const inLab = document.querySelector("body:not([data-voila]) .jp-LabShell") !== null;
  let timer = 0;
  /** @type {any} The page's timer block. */
  let waiting;
  let claimed = false;
  let pushes = 0;
  let first = true;

  const line = openLine(model, () => ui.page, root);
  const storage = openStorage((message) => model.send(message), signal);
  /** @type {import("./draw.js").Ui} */
  const ui = {
    page: JSON.parse(model.get("shown")),
    local: {},
    id: `m${Math.random().toString(36).slice(2)}`,
    act: line.act,
    go: (route) => line.send({ type: "go", route, memo: "", push: true }),
    address,
    redraw,
    wait(block) {
      waiting = block;
    },
    problem(key) {
      if (ui.page.problem?.key !== key) return undefined;
      claimed = true;
      return ui.page.problem.text;
    },
  };
  const ownsDocument = ui.page.site && !inLab;

  function redraw() {
    clearTimeout(timer);
    waiting = null;
    claimed = false;
    setAttributes(root, { lang: ui.page.lang, "data-theme": ui.page.theme });
    root.classList.toggle("whole", ownsDocument);
    patch(
      root,
      frame(ui, () => (claimed ? undefined : ui.page.problem?.text)),
    );
    if (waiting) startTimer(waiting);
  }

  /** @param {{act: string, delay: number, reading: boolean}} block */
  function startTimer({ act, delay, reading }) {
    const length = reading ? (root.querySelector("[role=status]")?.textContent?.length ?? 0) : 0;
    timer = setTimeout(() => line.act(act), delay * Math.min(Math.max(length / SHORT_TEXT, 1), 2));
  }

  function show() {
    const { opened } = ui.page;
    ui.page = JSON.parse(model.get("shown"));
    if (first && !line.answered()) return;
    if (first || opened !== ui.page.opened) {
      ui.local = { serial: ui.page.serial };
      redraw();
      startPage(root, ui.page, first);
    } else {
      const afterwards = [glide(root), keepFocus(root, ui.page.serial !== ui.local.serial)];
      redraw();
      for (const finish of afterwards) finish();
    }
    if (ownsDocument && line.answered()) {
      follow(ui.page, !first && ui.page.pushes !== pushes);
      pushes = ui.page.pushes;
    }
    if (first) document.dispatchEvent(new Event("mitaine:ready"));
    first = false;
    line.resume();
  }

  model.on("change:shown", show);
  model.on("msg:custom", (/** @type {any} */ message) => {
    if (message.type === "write") storage.write(message);
    if (message.type === "download") download(message);
  });
  root.addEventListener("click", noteClick, { capture: true });
  // A key held down is one press.
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  if (ownsDocument) {
    addEventListener("popstate", () => line.send({ type: "go", ...place() }), { signal });
  }
  line.send({
    type: "hello",
    lang: new URLSearchParams(location.search).get("lang"),
    languages: navigator.languages,
    minutesWest: new Date().getTimezoneOffset(),
    ...storage.contents(),
    ...(ownsDocument && place()),
  });

  return () => {
    closed.abort();
    clearTimeout(timer);
  };
}
