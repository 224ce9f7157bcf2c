import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openRooms } from "../../widgets/mitaine_widgets/js/rooms";

let sockets: Socket[];

class Socket {
  static OPEN = 1;
  readyState = 0;
  sent: string[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  url: string;
  constructor(url: URL) {
    this.url = String(url);
    sockets.push(this);
  }
  open() {
    this.readyState = 1;
    this.onopen?.();
    return this;
  }
  send = (text: string) => this.sent.push(text);
  close = () => (this.readyState = 3);
}

function open() {
  const told: object[] = [];
  const carry = openRooms((message) => told.push(message), new AbortController().signal);
  const want = (...messages: string[]) => carry({ address: "/rooms", messages, waiting: false });
  return { told, carry, want };
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("location", { href: "https://club.example/mitaine/" });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("addEventListener", () => {});
});
afterEach(() => void vi.unstubAllGlobals());

test("the socket is open only while a frame wants it, and a message goes down it once", () => {
  const { carry, want } = open();
  carry(null);
  expect(sockets).toEqual([]);
  want("enter");
  sockets[0].open();
  want("enter", "play");
  want("enter", "play");
  carry(null);
  vi.advanceTimersByTime(60_000);
  expect(sockets).toMatchObject([
    { url: "wss://club.example/rooms", sent: ["enter", "play"], readyState: 3 },
  ]);
});

test("a line that goes dead is replaced, and what is unanswered is sent again", () => {
  const { told, want } = open();
  want("enter");
  sockets[0].open().onmessage?.({ data: "view" });
  want("enter", "play");
  vi.advanceTimersByTime(7000);
  sockets[1].open().onmessage?.({ data: "answer" });
  expect(sockets[1].sent).toEqual(["enter", "play"]);
  expect(told).toMatchObject([{ text: "view" }, { up: false }, { up: true }, { text: "answer" }]);
});

test("the service's heartbeat keeps an idle line, and is not passed on", () => {
  const { told, want } = open();
  want("enter");
  sockets[0].open();
  for (let beat = 0; beat < 9; beat++) {
    sockets[0].onmessage?.({ data: "" });
    vi.advanceTimersByTime(10_000);
  }
  expect([sockets.length, told]).toEqual([1, []]);
});
