// The one socket to the rooms service. It is open only while the app's frame has something for it.

import type { Carried } from "./wire";

/** The service says something every ten seconds, and answers a request at once. */
const [QUIET, UNANSWERED] = [25_000, 6000];
const [FIRST_WAIT, LONGEST_WAIT] = [250, 5000];

/** `tell` passes a message on to the app. Gives what takes each of its frames. */
export function openRooms(tell: (message: object) => void, signal: AbortSignal) {
  let wanted: Carried | null = null;
  let socket: WebSocket | undefined;
  /** What has gone down this socket, of all that is still wanted. */
  let sent = new Set<string>();
  let [failures, alarm] = [0, 0];

  function after(delay: number, then: () => void) {
    clearTimeout(alarm);
    alarm = setTimeout(then, delay);
  }

  function hangUp() {
    clearTimeout(alarm);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  /** A dead line may never say that it has closed. One that is still sending is not dead. */
  function expectWord(within: number, unsent = Number.POSITIVE_INFINITY) {
    after(within, () => {
      const left = socket?.bufferedAmount ?? 0;
      if (left && left < unsent) expectWord(within, left);
      else lose();
    });
  }

  function lose() {
    hangUp();
    if (!failures++) tell({ type: "rooms", up: false });
    const wait = Math.min(FIRST_WAIT * 2 ** failures, LONGEST_WAIT);
    after(wait * (0.5 + Math.random() / 2), connect);
  }

  function connect() {
    hangUp();
    if (!wanted) return;
    const url = new URL(wanted.address, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    try {
      socket = new WebSocket(url);
    } catch {
      return lose(); // such as a plain address, from a page on HTTPS
    }
    sent = new Set();
    expectWord(UNANSWERED * Math.min(failures + 1, 4));
    socket.onopen = send;
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      // An answer to no request is a refusal of the socket itself.
      if (failures && !data.includes('"id":0,')) {
        failures = 0;
        tell({ type: "rooms", up: true });
      }
      expectWord(QUIET);
      if (data) tell({ type: "rooms", text: data });
    };
  }

  function send() {
    if (!wanted || socket?.readyState !== WebSocket.OPEN) return;
    const unsent = wanted.messages.filter((text) => !sent.has(text));
    for (const text of unsent) socket.send(text);
    if (unsent.length) expectWord(UNANSWERED);
    sent = new Set(wanted.messages);
  }

  /** After a sleep or a change of network, asking again shows whether the line still holds. */
  function check() {
    if (!wanted || document.hidden) return;
    if (!socket) return connect();
    sent.delete(wanted.messages[0]);
    send();
  }

  addEventListener("online", check, { signal });
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("pageshow", check, { signal });
  addEventListener("pagehide", hangUp, { signal });
  signal.addEventListener("abort", hangUp);

  return (next: Carried | null | undefined) => {
    const moved = wanted?.address !== next?.address;
    wanted = next ?? null;
    if (!moved) return send();
    if (failures) tell({ type: "rooms", up: true });
    failures = 0;
    connect();
  };
}

/** The socket of the server's own service, if it has one. */
export const ownRooms = () =>
  document.querySelector<HTMLMetaElement>("meta[name=mitaine-rooms]")?.content ?? "";
