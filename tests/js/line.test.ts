import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Host } from "../../widgets/mitaine_widgets/js/host";
import { openLine, PART } from "../../widgets/mitaine_widgets/js/line";

type Message = Record<string, unknown>;

function open() {
  const sent: Message[] = [];
  let heard = 0;
  const host = { send: (message: Message) => sent.push(message) } as unknown as Host;
  const line = openLine(host, () => heard);
  const answer = () => {
    heard += 1;
    line.resume();
  };
  return { line, sent, answer };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", new EventTarget());
});
afterEach(() => vi.useRealTimers());

test("a note waits for the frame that is due", () => {
  const { line, sent, answer } = open();
  line.send({ type: "act" });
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
  line.send({ value });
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
