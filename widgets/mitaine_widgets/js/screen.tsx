// The tutor in an element: draws each of the app's frames, and reports gestures.

import { render } from "preact";
import { dress, follow, isInstalled, keepUnsaved, place, unsavedBefore } from "./address";
import { download } from "./download";
import { openFiles } from "./files";
import { type Fit, fitOfScreen, placeDoors, watchScreen } from "./fitting";
import { keepFocus, startPage } from "./focus";
import { isFixed, Page, Plain } from "./frame";
import { type Ahead, foresee, type Message, openGestures, type Standing } from "./gestures";
import { glide } from "./glide";
import type { Host } from "./host";
import { openLine } from "./line";
import { forgetGestures, leaveFrame, leaveGestures, placeOf, resume } from "./resuming";
import { openRooms, ownRooms } from "./rooms";
import { openStorage } from "./storage";
import { guardTaps } from "./taps";
import { type Ui, UiContext } from "./ui";
import type { Frame } from "./wire";

/** Returns the function that closes it. */
export function openScreen(el: HTMLElement, host: Host) {
  let latest: Frame = JSON.parse(host.shown());
  /** The frame with which the present page opened. */
  let opening: Frame | undefined;
  let greeted = false;

  const ownsDocument = latest.site && host.ownsDocument;
  const start = ownsDocument ? resume(host, latest) : undefined;
  const standing: Standing = {
    ...(start?.shown ?? { frame: latest, ahead: {} }),
    pending: start?.pending ?? [],
  };
  /** The frame on screen: the app's own, or one that it drew ahead. */
  let { frame } = foresee(standing);
  let { pushes } = frame;

  const root = el.appendChild(document.createElement("div"));
  root.className = ownsDocument ? "mitaine whole" : "mitaine";
  /** How the page was last laid out. */
  let fit: Fit | undefined;
  // Jupyter leaves the keyboard to us. Its shortcuts match on `:focus`, so the mark goes there.
  root.addEventListener("focusin", ({ target }) => {
    (target as HTMLElement).dataset.lmSuppressShortcuts = "true";
  });
  guardTaps(root);

  const closed = new AbortController();
  const { signal } = closed;
  const line = openLine(host, () => latest.heard);
  const gestures = openGestures(line, standing);
  const tab = ownsDocument ? { unsaved: unsavedBefore(), keep: keepUnsaved } : undefined;
  // The frame that is due may be waiting for a value, so that does not wait for the frame.
  const tell = (message: object) => ("loaded" in message ? line.post : line.note)(message);
  const storage = openStorage(tell, signal, tab);
  const { file, receive } = openFiles(line.note);
  const carry = openRooms(line.note, signal);
  const id = `m${Math.random().toString(36).slice(2)}`;
  const go = (route: string) => {
    if (!greeted) greet();
    make({ type: "go", route, memo: "", push: true });
  };
  const act: Ui["act"] = (key, value = null, repeats) => make({ type: "act", key, value }, repeats);

  function make(message: Message, repeats = false) {
    // A closed page stays in view while its host reconnects, but its timer must do nothing.
    if (signal.aborted) return;
    gestures.make(message, repeats);
    show();
  }

  /** Unless it starts `afresh`, doors that have made way stay away, so that the table is still. */
  function redraw(afresh = false) {
    dress(root, frame);
    const before = fit;
    fit = ownsDocument && isFixed(frame) ? fitOfScreen() : "scrolls";
    if (afresh || fit !== before) root.className = `mitaine ${fit}${ownsDocument ? " whole" : ""}`;
    const oneScreen = fit !== "scrolls";
    const ui = { ...frame, id, root, oneScreen, act, go, file, embed: host.embed };
    render(
      <UiContext value={ui}>
        {host.control && !frame.away ? <Plain frame={frame} /> : <Page frame={frame} />}
      </UiContext>,
      root,
    );
    // With :has() on the root, every change anywhere would restyle the whole page.
    const projected = root.querySelector(".projected, .projector");
    if (ownsDocument) document.documentElement.classList.toggle("on-projector", Boolean(projected));
    placeDoors(root);
  }

  function show() {
    const [first, before] = [!opening, frame];
    const { frame: next, unseen } = foresee(standing);
    const unknown = gestures.greeting() && !start?.shown;
    const waiting = unknown || unseen.length > 0;
    root.toggleAttribute("data-waiting", waiting || Boolean(next.rooms?.waiting));
    root.toggleAttribute("data-due", gestures.due());
    if (signal.aborted || (first && waiting && !start?.shown)) return;
    frame = next;
    if (opening?.opened !== frame.opened) {
      opening = frame;
      redraw(true);
      startPage(root, frame, first);
    } else if (frame !== before) {
      const afterwards = [glide(root), keepFocus(root, frame.serial !== opening.serial)];
      redraw();
      for (const finish of afterwards) finish();
    }
    if (ownsDocument && !waiting) {
      follow(frame, !first && frame.pushes !== pushes);
      pushes = frame.pushes;
    }
    if (first) document.dispatchEvent(new Event("mitaine:ready"));
  }

  function hear() {
    latest = JSON.parse(host.shown());
    if (signal.aborted) return;
    gestures.receive(latest);
    if (!gestures.greeting()) carry(latest.rooms);
    show();
  }

  function offer(moment: number, ahead: Ahead) {
    gestures.offer({ moment, ahead });
    if (standing.pending.length) show();
  }

  function leave() {
    leaveGestures(standing);
    leaveFrame(standing, host);
  }

  function greet() {
    greeted = true;
    const browser = {
      type: "hello",
      lang: new URLSearchParams(location.search).get("lang"),
      languages: navigator.languages,
      installed: ownsDocument && isInstalled(),
      rooms: ownRooms(),
      minutesWest: new Date().getTimezoneOffset(),
      ...(ownsDocument && (start?.from ? placeOf(start.from) : place())),
    };
    gestures.greet(storage.contents().then((contents) => ({ ...browser, ...contents })));
  }

  host.listen(hear, (message) => {
    if (message.type === "ahead") offer(message.moment, message.ahead);
    if (message.type === "write") storage.write(message);
    if (message.type === "load") storage.load(message.names);
    if (message.type === "more") line.more();
    if (message.type === "download") download(message);
    if (message.type === "file") receive(message);
  });
  if (ownsDocument) {
    watchScreen(() => opening && isFixed(frame) && redraw(true), signal);
    const reopen = () => make({ type: "go", ...place() }, true);
    addEventListener("popstate", reopen, { signal });
    // Back from another site may bring the page back as it was left, with a hand uncovered.
    const back = ({ persisted }: PageTransitionEvent) => {
      if (!persisted) return;
      forgetGestures();
      reopen();
    };
    addEventListener("pageshow", back, { signal });
    addEventListener("pagehide", leave, { signal });
    signal.addEventListener("abort", leave);
    // A phone may end a hidden page with no further word.
    const hide = () => document.hidden && leaveFrame(standing, host);
    document.addEventListener("visibilitychange", hide, { signal });
  }
  start?.coming?.then((ahead) => offer(start.from.moment, ahead));
  if (!host.control) greet();
  show();

  return () => closed.abort();
}
