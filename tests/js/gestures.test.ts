import { beforeEach, expect, test, vi } from "vitest";
import { type Ahead, foresee, openGestures } from "../../widgets/mitaine_widgets/js/gestures";
import type { Host } from "../../widgets/mitaine_widgets/js/host";
import { openLine } from "../../widgets/mitaine_widgets/js/line";
import type { Frame } from "../../widgets/mitaine_widgets/js/wire";

type Sent = Record<string, unknown>;

function open(ahead: Ahead = {}) {
  const sent: Sent[] = [];
  let latest = { heard: 0, serial: 1, opened: 1, moment: 1, title: "first" } as Frame;
  const standing = { frame: latest, ahead, pending: [] };
  const host = { send: (message: Sent) => sent.push(message) } as unknown as Host;
  const gestures = openGestures(
    openLine(host, () => latest.heard),
    standing,
  );
  return {
    sent,
    gestures,
    values: () => sent.map(({ value, route }) => value ?? route),
    seen: () => [foresee(standing).frame.title, foresee(standing).unseen.length],
    act: (key: string, value: unknown, repeats = false) =>
      gestures.make({ type: "act", key, value }, repeats),
    answer(changes: Partial<Frame> = {}) {
      const { heard, serial, moment } = latest;
      latest = { ...latest, heard: heard + 1, serial: serial + 1, moment: moment + 1, ...changes };
      gestures.receive(latest);
    },
  };
}

const drawn = (title: string, ahead: Ahead = {}, opened = 1) => ({
  changes: { title, opened },
  ahead,
});

beforeEach(() => void vi.useFakeTimers());

test("gestures go one at a time, each aimed at the page that the last one left", () => {
  const { act, sent, seen, answer } = open();
  act("play", "8C");
  act("play", "9C");
  expect([sent.length, seen()]).toEqual([1, ["first", 2]]);
  answer();
  expect(sent[1]).toEqual({ type: "act", serial: 2, key: "play", value: "9C", n: 2 });
  answer();
  expect(seen()).toEqual(["first", 0]);
});

test("the same gesture twice is one, unless it repeats", () => {
  const { act, answer, values } = open();
  for (const repeats of [false, false, true]) act("undo", 1, repeats);
  answer();
  answer();
  expect(values()).toEqual([1, 1]);
});

test("a gesture that waits is dropped if its page has closed", () => {
  const { act, answer, values } = open();
  act("next", 1);
  act("play", 2);
  answer({ opened: 2 });
  expect(values()).toEqual([1]);
});

test("what was drawn ahead shows at once, and stays while the app catches up", () => {
  const next = drawn("next", { "play 8C": drawn("won again", {}, 2) }, 2);
  const { act, gestures, answer, seen, values } = open({
    "play 8C": drawn("won", { "#next": next }),
  });
  act("play", "8C");
  expect(seen()).toEqual(["won", 0]);
  gestures.make({ type: "go", route: "next", memo: "", push: true });
  act("play", "8C");
  answer({ title: "really won" });
  gestures.offer({ moment: 2, ahead: { "#next": drawn("shallow", {}, 2) } });
  expect(seen()).toEqual(["won again", 0]);
  answer({ opened: 2 });
  answer({ title: "really won again" });
  expect([values(), seen()]).toEqual([
    ["8C", "next", "8C"],
    ["really won again", 0],
  ]);
});

test("pages are shown only after the frame that they were drawn from", () => {
  const { act, gestures, answer, seen } = open();
  act("hint", null);
  gestures.offer({ moment: 2, ahead: { "hint ": drawn("second hint") } });
  expect(seen()).toEqual(["first", 1]);
  answer();
  act("hint", null);
  expect(seen()).toEqual(["second hint", 0]);
  answer();
  act("hint", null);
  expect(seen()).toEqual(["first", 1]);
});
