// All that the page needs of whatever runs the app: a notebook's kernel, or a worker.

import type { Write } from "./database";
import type { Sent } from "./files";

export type Download = { type: "download"; name: string; text: string };

export type Order =
  | ({ type: "write" } & Write)
  | { type: "load"; names: string[] }
  | { type: "more" }
  | Download
  | Sent;

export interface Host {
  /** The site may use the address bar, the title and the whole window. Not so in a notebook. */
  ownsDocument: boolean;
  /** A card control: it has no frame, and needs nothing of the browser until it follows a link. */
  control?: boolean;
  /** The app's latest frame, as JSON. */
  shown(): string;
  send(message: object): void;
  /** Draws another of the kernel's widgets, where the host can. Gives what removes it. */
  embed?(id: string, el: HTMLElement): () => void;
  /** Calls `show` when there is a new frame, and `obey` with each other message, in order. */
  listen(show: () => void, obey: (message: Order) => void): void;
}
