// The browser's side of storage: saves the app's writes, and tells it of other tabs'.

import { type Contents, openDatabase, RELEASED, siteName, type Write } from "./database";

const AGAIN = 3000;
const OLD_PREFIX = "mitaine.";

/** What earlier releases left in localStorage. It stays there, for other sites on this host. */
function released(): Write | undefined {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(OLD_PREFIX));
    const old = keys.map((key) => [key.slice(OLD_PREFIX.length), localStorage.getItem(key)]);
    const texts = Object.fromEntries(old);
    const profile = /"current": ?"([0-9a-f]{8})"/.exec(texts.profiles)?.[1] ?? null;
    return keys.length
      ? { id: RELEASED, put: { [RELEASED]: texts }, drop: {}, profile }
      : undefined;
  } catch {
    return undefined; // Blocked storage holds nothing.
  }
}

/** Whether this site has nothing stored, of this release or an earlier one. */
export async function isNewcomer() {
  const database = openDatabase(siteName());
  const found = await database.contents().catch(() => undefined);
  database.close();
  const names = found ? [...Object.keys(found.stored), ...found.large] : [];
  return !names.length && !released();
}

function apply(contents: Contents, { put, drop, profile }: Write) {
  for (const name in put) contents.stored[name] = { ...contents.stored[name], ...put[name] };
  for (const name in drop) for (const id of drop[name]) delete contents.stored[name]?.[id];
  contents.profile = profile ?? contents.profile;
}

/**
 * A write that fails is tried again until it is saved. Meanwhile the `tab`, if the site has it
 * to itself, keeps it over a reload.
 */
export function openStorage(
  send: (message: object) => void,
  signal: AbortSignal,
  tab?: { unsaved: Write[]; keep(unsaved: Write[]): void },
) {
  const database = openDatabase(siteName());
  const tabs = new BroadcastChannel(siteName());
  const unsaved = new Map(tab?.unsaved.map((write) => [write.id, write]));
  let alarm = 0;
  let asked = false;

  tabs.onmessage = ({ data }) => send({ ...data, type: "found" });
  signal.addEventListener("abort", () => {
    clearTimeout(alarm);
    tabs.close();
    database.close();
  });

  async function save(write: Write) {
    const failed = await database.save(write).catch(() => true);
    const known = unsaved.has(write.id);
    if (failed) unsaved.set(write.id, write);
    else unsaved.delete(write.id);
    if (known !== unsaved.has(write.id)) tab?.keep([...unsaved.values()]);
    if (!(failed && known)) send({ type: "written", id: write.id, saving: !unsaved.size });
    clearTimeout(alarm);
    if (unsaved.size && !signal.aborted) alarm = setTimeout(saveAgain, AGAIN);
  }

  async function saveAgain() {
    for (const write of [...unsaved.values()]) await save(write);
  }

  return {
    /** The small values of the learner whose turn it is, and the names of the rest. */
    async contents() {
      await saveAgain();
      const nothing = { profile: "", device: "", stored: {}, large: [], copied: false };
      const found = await database.contents().catch(() => undefined);
      const { copied, ...contents }: Contents & { copied: boolean } = found ?? nothing;
      const old = copied ? undefined : released();
      if (old) await save(old);
      for (const write of [old ?? [], ...unsaved.values()].flat()) apply(contents, write);
      return { ...contents, saving: Boolean(found) && !unsaved.size };
    },

    write({ id, put, drop, profile }: Write) {
      save({ id, put, drop, profile }).then(() => {
        // After it is saved, so that a tab that is just opening either reads it or hears of it.
        if (!signal.aborted) tabs.postMessage({ put, drop, profile });
      });
      // A browser may otherwise erase a site's storage when it is short of room.
      if (tab && !asked) setTimeout(() => navigator.storage?.persist?.().catch(() => {}));
      asked = true;
    },

    /** A value that cannot be read comes as a damaged piece, so that it is not taken for empty. */
    async load(names: string[]) {
      const damaged = () => Object.fromEntries(names.map((name) => [name, { unread: "" }]));
      const read = () => database.load(names);
      send({ type: "found", put: await read().catch(read).catch(damaged), loaded: names });
    },
  };
}
