// All that the page needs of whatever runs the app: a notebook's kernel, or a worker.

import type { Sent } from "./files";

export type Write = { type: "write"; name: string; text: string; epoch: number; number: number };
export type Download = { type: "download"; name: string; text: string };

export interface Host {
  /** The app's latest frame, as JSON. */
  shown(): string;
  send(message: object): void;
  /** Calls `show` when there is a new frame, and `obey` with each other message, in order. */
  listen(show: () => void, obey: (message: Write | Download | Sent) => void): void;
}
