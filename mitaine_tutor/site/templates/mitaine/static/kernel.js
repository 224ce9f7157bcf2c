// One websocket to the page's kernel, speaking as much of Jupyter's protocol as a widget needs.

/** @type {{baseUrl: string, kernelId: string}} */
const { baseUrl, kernelId } = JSON.parse(
  document.getElementById("jupyter-config-data")?.textContent ?? "{}",
);
const kernelUrl = new URL(`${baseUrl}api/kernels/${kernelId}`, location.href).href;
const PATIENCE = 5000;
// A Jupyter server or a hub wants a login, or has stopped the user's server. Its page says so.
const TURNED_AWAY = [401, 403, 424];

/** A Jupyter server wants its cookie repeated; our own server sets none. */
function xsrf() {
  try {
    return document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  } catch {
    return "";
  }
}

/** @typedef {ReturnType<typeof connect>} Connection */

/**
 * @param {(comm: string, data: any) => void} onMessage
 * @param {(code: number) => void} onClose
 */
export function connect(onMessage, onClose) {
  const session = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const socket = new WebSocket(
    `${kernelUrl.replace(/^http/, "ws")}/channels?session_id=${session}`,
  );
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
  let sent = 0;
  let heard = 0;
  /** The widget's latest message, until the kernel has finished with it. */
  let pending = "";

  socket.onclose = (event) => onClose(event.code);
  socket.onmessage = (event) => {
    heard += 1;
    if (typeof event.data !== "string") return;
    const { header, parent_header, content } = JSON.parse(event.data);
    if (content.execution_state === "idle" && parent_header.msg_id === pending) pending = "";
    if (header.msg_type === "comm_msg") onMessage(content.comm_id, content.data);
  };

  /** @param {string} channel @param {string} type @param {object} content */
  async function post(channel, type, content) {
    const header = { msg_id: `${session}-${++sent}`, msg_type: type, session, version: "5.3" };
    const message = { channel, header, parent_header: {}, metadata: {}, content };
    if (type === "comm_msg") pending = header.msg_id;
    await opened;
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  return {
    /** @param {string} comm @param {object} data */
    send: (comm, data) => post("shell", "comm_msg", { comm_id: comm, data }),

    busy: () => pending !== "",

    /** A socket can look open long after its network has gone. Even a busy kernel answers this. */
    async answers() {
      const [before, unsent] = [heard, socket.bufferedAmount];
      post("control", "kernel_info_request", {});
      await new Promise((resolve) => setTimeout(resolve, PATIENCE));
      // The question may be queued behind a long record that is still going up.
      return heard > before || socket.bufferedAmount < unsent;
    },

    /** @param {number} [code] */
    close(code) {
      socket.onclose = null;
      socket.onmessage = null;
      socket.close(code);
    },
  };
}

/** @returns {Promise<"alive" | "gone" | "unreachable">} */
export async function kernelState() {
  try {
    const headers = { "X-XSRFToken": xsrf() };
    /** @type {RequestInit} */
    const options = { headers, signal: AbortSignal.timeout(PATIENCE), cache: "no-store" };
    const { ok, status } = await fetch(kernelUrl, options);
    if (ok) return "alive";
    // A proxy has many ways to say that a server is down, and a reload would end on its page.
    const ours = status === 404 && (await fetch(import.meta.url, options)).ok;
    return ours || TURNED_AWAY.includes(status) ? "gone" : "unreachable";
  } catch {
    return "unreachable";
  }
}

/**
 * If this browser reloads while the site is full, it hands in this slot for a new one.
 * @param {boolean} leaving The page is about to unload, so any request for the site may have it.
 */
export function offerSlot(leaving = false) {
  const offer = leaving ? `mitaine-leaving=${kernelId}; max-age=5` : `mitaine-seat=${kernelId}`;
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS, and a class may lack it.
  document.cookie = `${offer}; path=${baseUrl}; samesite=strict`;
}

/** Gives the slot back, even if the line is down. */
export function leave() {
  const form = new URLSearchParams({ _xsrf: xsrf() });
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
}
