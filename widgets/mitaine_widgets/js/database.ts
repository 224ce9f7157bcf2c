// A site's own IndexedDB database. A value is a set of pieces, which only the app can read.

import { type IDBPDatabase, openDB } from "idb";

/** By the value's name, then by piece. */
export type Texts = Record<string, Record<string, string>>;

export interface Write {
  id: string;
  put: Texts;
  drop: Record<string, string[]>;
  /** Whose turn it now is. */
  profile: string | null;
}

export interface Contents {
  profile: string;
  device: string;
  stored: Texts;
  /** The values that were not read: the large ones, and other profiles'. */
  large: string[];
}

/** The write that copies what earlier releases kept, and the name that the app finds it under. */
export const RELEASED = "released";
/** A value is read unasked only up to here, so that years of use do not slow the first card. */
const SMALL = { pieces: 60, characters: 16_000 };
const STORES = ["pieces", "names", "device"];

/** Tells apart the sites on one host. Under Jupyter, all of a server's notebooks are one site. */
export function siteName() {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  const base = new URL(JSON.parse(config ?? "{}").baseUrl ?? ".", location.href).pathname;
  // Binder ends each launch's address with new random letters.
  return `mitaine ${location.hostname.endsWith("mybinder.org") ? base.replace(/-\w+\/$/, "") : base}`;
}

/** A piece's key is its value's name, its id and its length. */
const under = (...start: string[]) => IDBKeyRange.bound(start, [...start, []]);
const owner = (name: string) => (name.includes("/") ? name.split("/")[0] : null);

export function openDatabase(name: string) {
  let opened: Promise<IDBPDatabase> | undefined;
  let device = Math.random().toString(36).slice(2);

  /** After a failure it is opened afresh: Safari drops the connection of a sleeping tab. */
  async function use<T>(work: (db: IDBPDatabase) => Promise<T>) {
    try {
      opened ??= openDB(name, 1, {
        upgrade: (db) => STORES.map((store) => db.createObjectStore(store)),
        blocking: close,
      });
      return await work(await opened);
    } catch (error) {
      close();
      throw error;
    }
  }

  function close() {
    opened?.then((db) => db.close()).catch(() => {});
    opened = undefined;
  }

  async function pieces(db: IDBPDatabase, names: string[], onlySmall: boolean) {
    const { store } = db.transaction("pieces");
    const found = names.map(async (name) => {
      const most = onlySmall ? SMALL.pieces + 1 : undefined;
      const keys = (await store.getAllKeys(under(name), most)) as [string, string, number][];
      const size = keys.reduce((sum, key) => sum + key[2], 0);
      if (onlySmall && (keys.length > SMALL.pieces || size > SMALL.characters)) return [];
      const texts: string[] = await store.getAll(under(name));
      return [[name, Object.fromEntries(keys.map(([, id], at) => [id, texts[at]]))] as const];
    });
    return Object.fromEntries((await Promise.all(found)).flat()) as Texts;
  }

  return {
    close,

    contents: () =>
      use(async (db): Promise<Contents & { copied: boolean }> => {
        const stores = db.transaction(STORES);
        const about = stores.objectStore("device");
        const [names, profile = "", id, copied] = await Promise.all([
          stores.objectStore("names").getAllKeys() as Promise<string[]>,
          ...["profile", "id", "copied"].map((key) => about.get(key)),
        ]);
        device = id ?? device;
        const own = names.filter((name) => (owner(name) ?? profile) === profile);
        const stored = await pieces(db, own, true);
        return { profile, device, copied, stored, large: names.filter((name) => !stored[name]) };
      }),

    load: (names: string[]) => use((db) => pieces(db, names, false)),

    /** All of it or none. It reads nothing, so that it is under way before a reload can stop it. */
    save: ({ id, put, drop, profile }: Write) =>
      use(async (db) => {
        const saving = db.transaction(STORES, "readwrite");
        const [pieces, names, about] = STORES.map((store) => saving.objectStore(store));
        const requests: Promise<unknown>[] = [saving.done];
        try {
          for (const [name, texts] of Object.entries(put)) {
            requests.push(names.put(true, name), about.put(device, "id"));
            for (const [id, text] of Object.entries(texts)) {
              requests.push(pieces.put(text, [name, id, text.length]));
            }
          }
          for (const [name, ids] of Object.entries(drop)) {
            for (const id of ids) requests.push(pieces.delete(under(name, id)));
          }
          if (profile !== null) requests.push(about.put(profile, "profile"));
          if (id === RELEASED) requests.push(about.put(true, "copied"));
          saving.commit();
        } catch {
          saving.abort();
        }
        await Promise.all(requests);
      }),
  };
}
