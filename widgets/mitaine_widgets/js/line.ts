// Gestures on their way to the app: one at a time, so that none acts on a page it did not see.

import type { Host } from "./host";
import type { Frame } from "./wire";

const SILENCE = 8000;

export function openLine(host: Host, page: () => Frame, root: HTMLElement) {
  let sent = 0;
  let alarm = 0;
  let queue: { key: string; value: unknown; opened: number }[] = [];
  let inFlight = "";
  const notes: object[] = [];

  function send(message: object) {
    sendNotes();
    sent = Math.max(sent, page().heard) + 1;
    root.dataset.waiting = "";
    host.send({ ...message, n: sent });
    clearTimeout(alarm);
    alarm = setTimeout(() => document.dispatchEvent(new Event("mitaine:silent")), SILENCE);
  }

  const answered = () => page().heard >= sent;

  /** What needs no answer waits for the frame that is due, which it would only delay. */
  function note(message: object) {
    notes.push(message);
    if (answered()) sendNotes();
  }

  function sendNotes() {
    for (const message of notes.splice(0)) host.send(message);
  }

  function act(key: string, value: unknown = null, repeats = false) {
    const gesture = JSON.stringify([key, value]);
    if (answered()) {
      inFlight = gesture;
      send({ type: "act", serial: page().serial, key, value });
    } else if (repeats || (gesture !== inFlight && !queue.some((next) => next.key === key))) {
      queue.push({ key, value, opened: page().opened });
    }
  }

  /** After each description: sends what was tapped meanwhile, if its page is still open. */
  function resume() {
    if (!answered()) return;
    sendNotes();
    clearTimeout(alarm);
    delete root.dataset.waiting;
    queue = queue.filter((gesture) => gesture.opened === page().opened);
    const next = queue.shift();
    if (next) act(next.key, next.value);
  }

  return { send, note, act, answered, resume };
}
