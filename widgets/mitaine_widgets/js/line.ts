// Messages on their way to the app: in order, in parts if they are long, and watched for an answer.

import type { Host } from "./host";

const SILENCE = 8000;
/** A kernel's socket takes only so much at once. A longer message goes in parts. */
export const PART = 300_000;

export type Line = ReturnType<typeof openLine>;

/** `heard` gives the number of the latest message that the app has answered. */
export function openLine(host: Host, heard: () => number) {
  let sent = 0;
  let alarm = 0;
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
    sent = Math.max(sent, heard()) + 1;
    const n = sent;
    post(message instanceof Promise ? message.then((made) => ({ ...made, n })) : { ...message, n });
    watch();
  }

  const answered = () => heard() >= sent;

  /** What needs no answer waits for the frame that is due, which it would only delay. */
  function note(message: object) {
    notes.push(message);
    if (answered()) sendNotes();
  }

  function sendNotes() {
    for (const message of notes.splice(0)) post(message);
  }

  /** After each frame. */
  function resume() {
    if (!answered()) return;
    sendNotes();
    clearTimeout(alarm);
  }

  return { send, post, more: () => more(), note, answered, resume };
}
