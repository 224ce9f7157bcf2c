// The browser's storage. It writes only over the value that the kernel last saw.

const PREFIX = "mitaine.";
const MOST_NAMES = 12;
// Enough of an oversized value for the kernel to refuse it.
const LONGEST_SENT = 250_001;

/** @param {(message: object) => void} send @param {AbortSignal} signal */
export function openStorage(send, signal) {
  /** @type {Map<string, {text: string | null, epoch: number}>} */
  const known = new Map();

  /** @param {string} name */
  function read(name) {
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

  /** Tells the kernel if another tab has changed a value. @param {string} name */
  function changed(name) {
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

    /** @param {{name: string, text: string, epoch: number, number: number}} write */
    write({ name, text, epoch, number }) {
      let saved = true;
      try {
        if (changed(name)) return;
        const ahead = epoch - (known.get(name)?.epoch ?? 0);
        // Behind, the kernel is about to hear of a newer value. Ahead, it knew an earlier page.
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
