// One websocket to the page's kernel, speaking as much of Jupyter's protocol as a widget needs.

/** @type {{baseUrl: string, kernelId: string}} */
const { baseUrl, kernelId } = JSON.parse(
  document.getElementById("jupyter-config-data")?.textContent ?? "{}",
);
const kernelUrl = new URL(`${baseUrl}api/kernels/${kernelId}`, location.href).href;
const PATIENCE = 5000;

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

  socket.onclose = (event) => onClose(event.code);
  socket.onmessage = (event) => {
    heard += 1;
    if (typeof event.data !== "string") return;
    const { header, content } = JSON.parse(event.data);
    if (header.msg_type === "comm_msg") onMessage(content.comm_id, content.data);
  };

  /** @param {string} type @param {object} content */
  async function post(type, content) {
    const header = { msg_id: `${session}-${++sent}`, msg_type: type, session, version: "5.3" };
    const message = { channel: "shell", header, parent_header: {}, metadata: {}, content };
    await opened;
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  return {
    /** @param {string} comm @param {object} data */
    send: (comm, data) => post("comm_msg", { comm_id: comm, data }),

    /** A socket can look open long after the network under it has gone. */
    async answers() {
      const before = heard;
      post("kernel_info_request", {});
      await new Promise((resolve) => setTimeout(resolve, PATIENCE));
      return heard > before;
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
    const signal = AbortSignal.timeout(PATIENCE);
    const reply = await fetch(kernelUrl, { headers, signal, cache: "no-store" });
    if (reply.ok) return "alive";
    // A proxy answers 502 for a server that is down; a hub answers 424 or 503.
    return reply.status < 500 ? "gone" : "unreachable";
  } catch {
    return "unreachable";
  }
}

/** If this browser reloads while the site is full, it hands in this slot for a new one. */
export function offerSlot() {
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS, and a class may lack it.
  document.cookie = `mitaine-seat=${kernelId}; path=${baseUrl}; samesite=strict`;
}

/** Gives the slot back, even if the line is down. */
export function leave() {
  const form = new URLSearchParams({ _xsrf: xsrf() });
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
}
