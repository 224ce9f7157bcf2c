// The browser's storage. It writes only over the value that the app last saw.

import type { Write } from "./host";

const PREFIX = "mitaine.";
const PROFILES = "profiles";
const MOST_NAMES = 16;
// Enough of an oversized value for the app to refuse it.
const LONGEST_SENT = 1_000_001;

/** A value that could not be written, and the stored one that it was to replace. */
type Unsaved = Record<string, { text: string; over: string | null }>;

/** The first profile's values have no id in their names. */
const profileOf = (name: string) => name.slice(0, Math.max(name.indexOf("/"), 0));

/**
 * `unsaved` goes into the tab's history with the memo, so that it outlives a reload. The app is
 * sent one profile's values, and `greet` is called when another's turn has come.
 */
export function openStorage(
  send: (message: object) => void,
  greet: () => void,
  signal: AbortSignal,
  whole: boolean,
) {
  const known = new Map<string, { text: string | null; epoch: number }>();
  const unsaved: Unsaved = (whole && history.state?.unsaved) || {};
  let blocked = false;
  let asked = false;
  let profile: string | undefined;

  function stored(name: string) {
    return blocked ? null : localStorage.getItem(PREFIX + name);
  }

  function read(name: string) {
    const text = stored(name);
    const epoch = (known.get(name)?.epoch ?? 0) + 1;
    known.set(name, { text, epoch });
    if (unsaved[name]?.over !== text) delete unsaved[name];
    return { name, epoch, text: (unsaved[name]?.text ?? text)?.slice(0, LONGEST_SENT) ?? null };
  }

  function everyName() {
    const keys = blocked ? [] : Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const all = [...keys.map((key) => key.slice(PREFIX.length)), ...known.keys()];
    return [...new Set([...all, ...Object.keys(unsaved)])];
  }

  function names() {
    const own = everyName().filter((name) => name === PROFILES || profileOf(name) === profile);
    return own.slice(0, MOST_NAMES);
  }

  function current(): string {
    try {
      const { current } = JSON.parse(unsaved[PROFILES]?.text ?? stored(PROFILES) ?? "");
      return /^[0-9a-f]{8}$/.test(current) ? current : "";
    } catch {
      return "";
    }
  }

  /** Tells the app if another tab has changed a value. */
  function changed(name: string) {
    const differs = stored(name) !== (known.get(name)?.text ?? null);
    if (differs) send({ type: "found", value: read(name) });
    return differs;
  }

  function look() {
    if (profile === undefined) return;
    if (profile === current()) names().forEach(changed);
    else greet();
  }

  addEventListener("storage", look, { signal });

  return {
    unsaved,
    profile: () => profile,

    contents() {
      try {
        stored("");
      } catch {
        blocked = true;
      }
      profile = current();
      return {
        profile,
        stored: names().map(read),
        saving: !blocked,
        unsaved: Object.keys(unsaved),
      };
    },

    write({ name, text, epoch, number }: Write) {
      if (changed(name)) return;
      const ahead = epoch - (known.get(name)?.epoch ?? 0);
      // Behind, the app is about to hear of a newer value. Ahead, it knew an earlier page.
      if (ahead > 0) send({ type: "found", value: read(name) });
      if (ahead) return;
      try {
        localStorage.setItem(PREFIX + name, text);
        known.set(name, { text, epoch });
        delete unsaved[name];
      } catch {
        unsaved[name] = { text, over: stored(name) };
      }
      send({ type: "written", name, number, saved: !(name in unsaved) });
      // A browser may otherwise erase a site's storage when it is short of room.
      if (whole && !asked) setTimeout(() => navigator.storage?.persist?.().catch(() => {}));
      asked = true;
      // The browser tells only other tabs, and a notebook has many screens in this one.
      if (name === PROFILES) dispatchEvent(new Event("storage"));
    },

    erase(profile: string) {
      for (const name of everyName()) {
        if (name === PROFILES || profileOf(name) !== profile) continue;
        if (!blocked) localStorage.removeItem(PREFIX + name);
        known.delete(name);
        delete unsaved[name];
      }
    },
  };
}
