import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Host } from "../../widgets/mitaine_widgets/js/host";
import { openLine, PART } from "../../widgets/mitaine_widgets/js/line";
import type { Frame } from "../../widgets/mitaine_widgets/js/wire";

type Message = Record<string, unknown>;

function open() {
  const sent: Message[] = [];
  const page = { heard: 0, serial: 1, opened: 1 } as Frame;
  const root = { dataset: {} } as HTMLElement;
  const host = { send: (message: Message) => sent.push(message) } as unknown as Host;
  const line = openLine(host, () => page, root);
  const answer = (changes: Partial<Frame> = {}) => {
    Object.assign(page, { heard: page.heard + 1, serial: page.serial + 1 }, changes);
    line.resume();
  };
  return { line, sent, root, answer, values: () => sent.map(({ value }) => value) };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", new EventTarget());
});
afterEach(() => vi.useRealTimers());

test("gestures go one at a time, each aimed at the page that the last one left", () => {
  const { line, sent, root, answer } = open();
  line.act("play", "8C");
  line.act("play", "9C");
  expect([sent.length, line.unanswered()]).toEqual([1, ["8C", "9C"]]);
  answer();
  expect(sent[1]).toEqual({ type: "act", serial: 2, key: "play", value: "9C", n: 2 });
  expect(root.dataset).toHaveProperty("waiting");
  answer();
  expect(root.dataset).not.toHaveProperty("waiting");
});

test("the same gesture twice is one, unless it repeats", () => {
  const { line, answer, values } = open();
  for (const repeats of [false, false, true]) line.act("undo", 1, repeats);
  answer();
  answer();
  expect(values()).toEqual([1, 1]);
});

test("a gesture that waits is dropped if its page has closed", () => {
  const { line, answer, values } = open();
  line.act("next", 1);
  line.act("play", 2);
  answer({ opened: 2 });
  expect(values()).toEqual([1]);
});

test("a note waits for the frame that is due", () => {
  const { line, sent, answer } = open();
  line.act("play", "8C");
  line.note({ type: "written" });
  expect(sent).toHaveLength(1);
  answer();
  expect(sent[1]).toEqual({ type: "written" });
});

test("a message that is not ready keeps its turn", async () => {
  const { line, sent } = open();
  line.send(new Promise((resolve) => setTimeout(resolve, 50, { type: "hello" })));
  line.send({ type: "go" });
  expect(line.answered()).toBe(false);
  await vi.advanceTimersByTimeAsync(50);
  expect(sent).toEqual([
    { type: "hello", n: 1 },
    { type: "go", n: 2 },
  ]);
});

test("a long message goes in parts as they are asked for, with no letter cut in two", async () => {
  const { line, sent } = open();
  const silent = vi.fn();
  document.addEventListener("mitaine:silent", silent);
  const value = `x${"🧤".repeat(PART / 2)}`;
  line.act("import", value);
  line.post({ type: "after" });
  for (let parts = 1; sent.at(-1)?.last !== true; parts++) {
    if (parts > 1) line.more();
    await vi.advanceTimersByTimeAsync(5000);
    expect(sent).toHaveLength(parts);
  }
  const texts = sent.map(({ text }) => String(text));
  expect(texts.every((text) => text.length <= PART && !/[\ud800-\udfff]/.test(text))).toBe(true);
  expect(JSON.parse(texts.join("")).value).toBe(value);
  expect(silent).not.toHaveBeenCalled();
  line.more();
  await vi.advanceTimersByTimeAsync(5000);
  expect(sent.at(-1)).toEqual({ type: "after" });
  expect(silent).toHaveBeenCalledOnce();
});
