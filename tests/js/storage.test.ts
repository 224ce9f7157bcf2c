import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Texts, Write } from "../../widgets/mitaine_widgets/js/database";
import { isNewcomer, openStorage } from "../../widgets/mitaine_widgets/js/storage";

let closing: AbortController;
let writes = 0;

function visit(path: string, jupyterBase?: string) {
  const config = jupyterBase && { textContent: JSON.stringify({ baseUrl: jupyterBase }) };
  vi.stubGlobal("location", new URL(path, "https://club.example"));
  vi.stubGlobal("document", { getElementById: () => config });
}

function leftByARelease(values: Record<string, string>) {
  const getItem = (key: string) => values[key];
  vi.stubGlobal("localStorage", Object.assign(Object.create({ getItem }), values));
}

function openTab(unsaved: Write[] = []) {
  const heard: Record<string, unknown>[] = [];
  const tab = { unsaved, keep: (writes: Write[]) => (tab.unsaved = writes) };
  const storage = openStorage((message) => heard.push({ ...message }), closing.signal, tab);
  async function write(put: Texts, more: Partial<Write> = {}) {
    const id = `w${writes++}`;
    storage.write({ id, put, drop: {}, profile: null, ...more });
    await vi.waitFor(() => expect(heard.some((each) => each.id === id)).toBe(true), {
      interval: 1,
    });
  }
  return { ...storage, write, heard, tab };
}

function fill() {
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
}

beforeEach(() => {
  closing = new AbortController();
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("navigator", {});
  leftByARelease({});
  visit("/mitaine/");
});
afterEach(() => {
  closing.abort();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("two tabs add to one value, and each hears of the other", async () => {
  const [one, other] = [openTab(), openTab()];
  await one.write({ "/stars": { a: "1" } });
  await other.write({ "/stars": { b: "2" } });
  expect((await openTab().contents()).stored).toEqual({ "/stars": { a: "1", b: "2" } });
  const found = { type: "found", put: { "/stars": { b: "2" } }, drop: {}, profile: null };
  await vi.waitFor(() => expect(one.heard).toContainEqual(found));
  await one.write({ "/stars": { c: "12" } }, { drop: { "/stars": ["a", "b"] } });
  expect((await other.contents()).stored).toEqual({ "/stars": { c: "12" } });
});

test("large values and other profiles' are only named, until they are asked for", async () => {
  const tab = openTab();
  const many = Object.fromEntries(Array.from({ length: 61 }, (_, at) => [at, "."]));
  const large = {
    "/games": { a: "x".repeat(20_000) },
    "/misses": many,
    "0000aaaa/stars": { a: "1" },
  };
  await tab.write({ ...large, "/stars": { a: "1" }, profiles: { a: "1" } });
  const contents = await tab.contents();
  expect(Object.keys(contents.stored).sort()).toEqual(["/stars", "profiles"]);
  expect(contents.large).toEqual(Object.keys(large));
  await tab.load(contents.large);
  expect(tab.heard.at(-1)).toEqual({ type: "found", put: large, loaded: contents.large });
  await tab.write({}, { profile: "0000aaaa" });
  expect(Object.keys((await tab.contents()).stored).sort()).toEqual(["0000aaaa/stars", "profiles"]);
});

test("sites on one host are apart, but a Jupyter server's notebooks are one site", async () => {
  await openTab().write({ "/stars": { a: "1" } });
  const hasStars = async (...at: [string, string?]) => {
    visit(...at);
    return !(await isNewcomer());
  };
  expect(await hasStars("/mitaine/index.html?lang=fr")).toBe(true);
  expect(await hasStars("/mitaine/lab/tree/01.ipynb", "/mitaine/")).toBe(true);
  expect(await hasStars("/mitaine/club/")).toBe(false);
  expect(await hasStars("/")).toBe(false);
});

test("what a release left is copied once for each site", async () => {
  const profiles = '{"current":"0000aaaa"}';
  leftByARelease({ "mitaine.progress": "old", "mitaine.profiles": profiles, other: "x" });
  const copied = { profile: "0000aaaa", stored: { released: { progress: "old", profiles } } };
  const tab = openTab();
  expect(await tab.contents()).toMatchObject(copied);
  await tab.write({}, { drop: { released: ["progress", "profiles"] } });
  expect((await openTab().contents()).stored).toEqual({ released: {} });
  visit("/other/");
  expect(await openTab().contents()).toMatchObject(copied);
});

test("a full browser's writes outlive a reload, and are saved once there is room", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const [full, one, other] = [fill(), openTab(), openTab()];
  await one.write({ "/stars": { a: "1" } });
  await other.write({ "/stars": { b: "2" } });
  expect(one.heard[0]).toMatchObject({ type: "written", saving: false });
  const reloaded = await openTab(one.tab.unsaved).contents();
  expect(reloaded).toMatchObject({ saving: false, stored: { "/stars": { a: "1" } } });
  full.mockRestore();
  await vi.advanceTimersByTimeAsync(3000);
  await vi.waitFor(() => expect([...one.tab.unsaved, ...other.tab.unsaved]).toEqual([]));
  expect(one.heard.at(-1)).toMatchObject({ type: "written", saving: true });
  expect((await openTab().contents()).stored).toEqual({ "/stars": { a: "1", b: "2" } });
});

test("blocked storage says so, and a value that cannot be read is not taken for empty", async () => {
  vi.stubGlobal("indexedDB", undefined);
  const tab = openTab();
  expect(await tab.contents()).toMatchObject({ saving: false, stored: {} });
  await tab.load(["/games"]);
  expect(tab.heard.at(-1)).toMatchObject({ put: { "/games": { unread: "" } } });
});
