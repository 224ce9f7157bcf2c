// Gestures on their way to the app: one at a time, so that none acts on a page it did not see.

import type { Host } from "./host";
import type { Frame } from "./wire";

const SILENCE = 8000;

const written = ({ key, value }: { key: string; value: unknown }) => JSON.stringify([key, value]);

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

  return { send, note, act, answered, unanswered, resume };
}
