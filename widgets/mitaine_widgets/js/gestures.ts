// Gestures that the app has yet to answer. They go one at a time, so that none acts on a page it
// did not see. Meanwhile the page shows what the app drew ahead for them.

import type { Line } from "./line";
import type { Frame } from "./wire";

/** By the gesture's name: the fields of the frame that it changes, and what may follow. */
export type Ahead = Record<string, { changes: Partial<Frame>; ahead: Ahead }>;

export type Message =
  | { type: "act"; key: string; value: unknown }
  | { type: "go"; route: string; memo: string; push?: boolean };

export interface Gesture {
  message: Message;
  /** The count of the page on which it was made. */
  opened: number;
}

/** A frame of the app's, what was drawn ahead of it, and the gestures made since. */
export interface Standing {
  frame: Frame;
  ahead: Ahead;
  pending: Gesture[];
}

/** As app/messages.py writes it. */
function nameOf(message: Message) {
  if (message.type === "act") return `${message.key} ${message.value ?? ""}`;
  return message.push ? `#${message.route}` : "";
}

/** The frame to show, and the gestures of which it shows nothing yet. */
export function foresee({ frame, ahead, pending }: Standing) {
  const unseen = [...pending];
  for (const { message } of pending) {
    const drawn = ahead[nameOf(message)];
    if (!drawn) break;
    unseen.shift();
    frame = { ...frame, ...drawn.changes };
    ahead = drawn.ahead;
  }
  return { frame, unseen };
}

/** Nothing is sent until `greet`. */
export function openGestures(line: Line, standing: Standing) {
  /** What the app is working on. */
  let inFlight: "greeting" | "gesture" | undefined;
  let offered: { moment: number; ahead: Ahead } | undefined;

  function sendNext() {
    const { frame, pending } = standing;
    while (pending[0]?.message.type === "act" && pending[0].opened !== frame.opened)
      pending.shift();
    if (!pending[0]) return;
    inFlight = "gesture";
    line.send({ ...pending[0].message, serial: frame.serial });
  }

  /** It may come before its frame. What a build drew reaches further, so that stays while in use. */
  function takeOffer() {
    if (offered?.moment !== standing.frame.moment) return;
    if (foresee(standing).unseen.length === standing.pending.length) standing.ahead = offered.ahead;
  }

  return {
    greet(hello: Promise<object>) {
      inFlight = "greeting";
      line.send(hello);
    },

    /** A gesture that `repeats` counts even while its like is unanswered. */
    make(message: Message, repeats = false) {
      const { frame, unseen } = foresee(standing);
      const text = JSON.stringify(message);
      if (!repeats && unseen.some((each) => JSON.stringify(each.message) === text)) return;
      standing.pending.push({ message, opened: frame.opened });
      if (!inFlight) sendNext();
    },

    /** Takes the app's latest frame. */
    receive(frame: Frame) {
      line.resume();
      if (inFlight && !line.answered()) return;
      if (inFlight !== "greeting") {
        const done = inFlight && standing.pending.shift();
        standing.ahead = (done && standing.ahead[nameOf(done.message)]?.ahead) || {};
      } else if (frame.route !== standing.frame.route) standing.ahead = {};
      standing.frame = frame;
      inFlight = undefined;
      takeOffer();
      offered = offered && offered.moment > frame.moment ? offered : undefined;
      sendNext();
    },

    offer(drawn: { moment: number; ahead: Ahead }) {
      offered = drawn;
      takeOffer();
    },

    /** Whether the app owes an answer. */
    due: () => Boolean(inFlight),
    greeting: () => inFlight === "greeting",
  };
}
