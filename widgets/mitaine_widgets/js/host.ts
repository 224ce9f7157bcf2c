// All that the page needs of whatever runs the app: a notebook's kernel, or a worker.

import type { Write } from "./database";
import type { Sent } from "./files";
import type { Ahead } from "./gestures";
import type { Frame } from "./wire";

export type Download = { type: "download"; name: string; text: string };

export type Order =
  | ({ type: "write" } & Write)
  | { type: "load"; names: string[] }
  | { type: "more" }
  | { type: "ahead"; moment: number; ahead: Ahead }
  | Download
  | Sent;

export interface Host {
  /** The site may use the address bar, the title and the whole window. Not so in a notebook. */
  ownsDocument: boolean;
  /** A card control: it has no frame, and needs nothing of the browser until it follows a link. */
  control?: boolean;
  /** Names the build of an app that is slow to start. Its last frame is shown meanwhile. */
  build?: string;
  /** What such an app is going to show a newcomer, and what may follow. */
  first?: { frame: Frame; ahead: Promise<Ahead> };
  /** The app's latest frame, as JSON. */
  shown(): string;
  send(message: object): void;
  /** Draws another of the kernel's widgets, where the host can. Gives what removes it. */
  embed?(id: string, el: HTMLElement): () => void;
  /** Calls `show` when there is a new frame, and `obey` with each other message, in order. */
  listen(show: () => void, obey: (message: Order) => void): void;
}
