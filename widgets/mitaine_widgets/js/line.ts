// Gestures on their way to the app: one at a time, so that none acts on a page it did not see.

import type { Host } from "./host";
import type { Frame } from "./wire";

const SILENCE = 8000;
/** A kernel's socket takes only so much at once. A longer message goes in parts. */
export const PART = 300_000;

const written = ({ key, value }: { key: string; value: unknown }) => JSON.stringify([key, value]);

export function openLine(host: Host, page: () => Frame, root: HTMLElement) {
  let sent = 0;
  let alarm = 0;
  let queue: { key: string; value: unknown; opened: number }[] = [];
  let inFlight = "";
  const notes: object[] = [];

  /** While a message is being made or is going in parts, the next ones wait for this. */
  let busy: Promise<unknown> | undefined;
  let more = () => {};

  function post(message: object | Promise<object>) {
    if (!busy && !(message instanceof Promise) && JSON.stringify(message).length <= PART) {
      return host.send(message);
    }
    const turn = Promise.all([message, busy]).then(([made]) => postInParts(made));
    busy = turn;
    turn.then(() => {
      if (busy === turn) busy = undefined;
    });
  }

  /** Each part waits for the app to ask for it. None ends in the middle of a letter. */
  async function postInParts(message: object) {
    const json = JSON.stringify(message);
    if (json.length <= PART) return host.send(message);
    const text = json.replace(
      /[\ud800-\udfff]/g,
      (half) => `\\u${half.charCodeAt(0).toString(16)}`,
    );
    for (let at = 0; at < text.length; at += PART) {
      const asked = new Promise<void>((resolve) => (more = resolve));
      const [first, last] = [!at, at + PART >= text.length];
      host.send({ type: "part", text: text.slice(at, at + PART), first, last });
      if (!answered()) watch();
      await asked;
    }
  }

  function watch() {
    clearTimeout(alarm);
    alarm = setTimeout(() => document.dispatchEvent(new Event("mitaine:silent")), SILENCE);
  }

  /** Sends what the app answers with a frame. It takes its turn now, even if it is not ready. */
  function send(message: object | Promise<object>) {
    sendNotes();
    sent = Math.max(sent, page().heard) + 1;
    const n = sent;
    root.dataset.waiting = "";
    post(message instanceof Promise ? message.then((made) => ({ ...made, n })) : { ...message, n });
    watch();
  }

  const answered = () => page().heard >= sent;

  /** What needs no answer waits for the frame that is due, which it would only delay. */
  function note(message: object) {
    notes.push(message);
    if (answered()) sendNotes();
  }

  function sendNotes() {
    for (const message of notes.splice(0)) post(message);
  }

  function act(key: string, value: unknown = null, repeats = false) {
    const gesture = written({ key, value });
    if (answered()) {
      inFlight = gesture;
      send({ type: "act", serial: page().serial, key, value });
    } else if (repeats || ![inFlight, ...queue.map(written)].includes(gesture)) {
      queue.push({ key, value, opened: page().opened });
    }
  }

  /** The cards tapped that the app has not answered yet. */
  function unanswered(): string[] {
    const gestures = [inFlight, ...queue.map(written)].map((text) => JSON.parse(text || "[]"));
    return gestures.flatMap(([key, card]) => (key === "play" ? card : []));
  }

  /** After each description: sends what was tapped meanwhile, if its page is still open. */
  function resume() {
    if (!answered()) return;
    sendNotes();
    clearTimeout(alarm);
    inFlight = "";
    delete root.dataset.waiting;
    queue = queue.filter((gesture) => gesture.opened === page().opened);
    const next = queue.shift();
    if (next) act(next.key, next.value);
  }

  return { send, post, more: () => more(), note, act, answered, unanswered, resume };
}
