// The tutor in an element: draws each of the app's frames, and reports gestures.

import { render } from "preact";
import { dress, follow, isInstalled, keepUnsaved, place, unsavedBefore } from "./address";
import { download } from "./download";
import { draft, keepDraft } from "./drafts";
import { openFiles } from "./files";
import { keepFocus, startPage } from "./focus";
import { isFixed, Page, Plain } from "./frame";
import { glide } from "./glide";
import type { Host } from "./host";
import { openLine } from "./line";
import { openStorage } from "./storage";
import { guardTaps } from "./taps";
import { type Ui, UiContext } from "./ui";
import type { Frame } from "./wire";

/** Returns the function that closes it. */
export function openScreen(el: HTMLElement, host: Host) {
  let frame: Frame = JSON.parse(host.shown());
  /** The frame with which the present page opened. */
  let opening: Frame | undefined;
  let pushes = 0;
  let greeted = false;

  const ownsDocument = frame.site && host.ownsDocument;
  const root = el.appendChild(document.createElement("div"));
  root.className = ownsDocument ? "mitaine whole" : "mitaine";
  // Jupyter leaves the keyboard to us. Its shortcuts match on `:focus`, so the mark goes there.
  root.addEventListener("focusin", ({ target }) => {
    (target as HTMLElement).dataset.lmSuppressShortcuts = "true";
  });
  guardTaps(root);

  const closed = new AbortController();
  const { signal } = closed;
  const line = openLine(host, () => frame, root);
  const tab = ownsDocument ? { unsaved: unsavedBefore(), keep: keepUnsaved } : undefined;
  // The frame that is due may be waiting for a value, so that does not wait for the frame.
  const tell = (message: object) => ("loaded" in message ? line.post : line.note)(message);
  const storage = openStorage(tell, signal, tab);
  const { file, receive } = openFiles(line.note);
  const id = `m${Math.random().toString(36).slice(2)}`;
  const go = (route: string) => {
    if (!greeted) greet();
    line.send({ type: "go", route, memo: "", push: true });
  };
  // A closed page stays in view while its host reconnects, but its timer must do nothing.
  const act: Ui["act"] = (...gesture) => signal.aborted || line.act(...gesture);

  function redraw() {
    dress(root, frame);
    root.classList.toggle("one-screen", ownsDocument && isFixed(frame));
    const ui = { ...frame, id, root, act, go, file, embed: host.embed };
    render(
      <UiContext value={ui}>
        {host.control && !frame.away ? <Plain frame={frame} /> : <Page frame={frame} />}
      </UiContext>,
      root,
    );
  }

  function show() {
    const first = !opening;
    frame = JSON.parse(host.shown());
    if (signal.aborted || (first && !line.answered())) return;
    if (opening?.opened === frame.opened) {
      const afterwards = [glide(root), keepFocus(root, frame.serial !== opening.serial)];
      redraw();
      for (const finish of afterwards) finish();
    } else {
      opening = frame;
      redraw();
      startPage(root, frame, first);
    }
    if (ownsDocument && line.answered()) {
      follow(frame, !first && frame.pushes !== pushes);
      pushes = frame.pushes;
    }
    if (first) document.dispatchEvent(new Event("mitaine:ready"));
    line.resume();
    if (first && ownsDocument) resumeTaps();
  }

  /** Cards tapped just before a reload or a lost kernel are played once the same page is back. */
  function keepTaps() {
    const cards = line.unanswered();
    if (cards.length)
      keepDraft("taps", JSON.stringify([frame.profile + frame.route, frame.memo, cards]));
  }

  function resumeTaps() {
    const [route, memo, cards] = JSON.parse(draft("taps") ?? "[]");
    keepDraft("taps", null);
    if (route !== frame.profile + frame.route || memo !== frame.memo) return;
    for (const card of cards) act("play", card);
  }

  function greet() {
    greeted = true;
    const browser = {
      type: "hello",
      lang: new URLSearchParams(location.search).get("lang"),
      languages: navigator.languages,
      installed: ownsDocument && isInstalled(),
      minutesWest: new Date().getTimezoneOffset(),
      ...(ownsDocument && place()),
    };
    line.send(storage.contents().then((contents) => ({ ...browser, ...contents })));
  }

  host.listen(show, (message) => {
    if (message.type === "write") storage.write(message);
    if (message.type === "load") storage.load(message.names);
    if (message.type === "more") line.more();
    if (message.type === "download") download(message);
    if (message.type === "file") receive(message);
  });
  if (ownsDocument) {
    const reopen = () => line.send({ type: "go", ...place() });
    addEventListener("popstate", reopen, { signal });
    // Back from another site may bring the page back as it was left, with a hand uncovered.
    addEventListener("pageshow", ({ persisted }) => persisted && reopen(), { signal });
    addEventListener("pagehide", keepTaps, { signal });
    signal.addEventListener("abort", keepTaps);
  }
  if (host.control) show();
  else greet();

  return () => closed.abort();
}
