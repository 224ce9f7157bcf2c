// The browser's storage. It writes only over the value that the app last saw.

import type { Write } from "./host";

const PREFIX = "mitaine.";
const MOST_NAMES = 12;
// Enough of an oversized value for the app to refuse it.
const LONGEST_SENT = 250_001;

export function openStorage(send: (message: object) => void, signal: AbortSignal) {
  const known = new Map<string, { text: string | null; epoch: number }>();

  function read(name: string) {
    const text = localStorage.getItem(PREFIX + name);
    const epoch = (known.get(name)?.epoch ?? 0) + 1;
    known.set(name, { text, epoch });
    return { name, epoch, text: text?.slice(0, LONGEST_SENT) ?? null };
  }

  function names() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...keys.map((key) => key.slice(PREFIX.length)), ...known.keys()])].slice(
      0,
      MOST_NAMES,
    );
  }

  /** Tells the app if another tab has changed a value. */
  function changed(name: string) {
    const differs = localStorage.getItem(PREFIX + name) !== (known.get(name)?.text ?? null);
    if (differs) send({ type: "found", value: read(name) });
    return differs;
  }

  addEventListener("storage", () => names().forEach(changed), { signal });

  return {
    contents() {
      try {
        return { stored: names().map(read), saving: true };
      } catch {
        return { stored: [], saving: false };
      }
    },

    write({ name, text, epoch, number }: Write) {
      let saved = true;
      try {
        if (changed(name)) return;
        const ahead = epoch - (known.get(name)?.epoch ?? 0);
        // Behind, the app is about to hear of a newer value. Ahead, it knew an earlier page.
        if (ahead > 0) send({ type: "found", value: read(name) });
        if (ahead) return;
        localStorage.setItem(PREFIX + name, text);
        known.set(name, { text, epoch });
      } catch {
        saved = false;
      }
      send({ type: "written", name, number, saved });
    },
  };
}
