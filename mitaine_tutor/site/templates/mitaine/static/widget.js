// Draws an anywidget. This stands in for Voilà's JupyterLab bundle, which is fifty times the size.

const view = document.querySelector('script[type="application/vnd.jupyter.widget-view+json"]');
/** @type {string} */
export const comm = JSON.parse(view?.textContent ?? "{}").model_id;

/** @type {Promise<any> | undefined} */
let loaded;

/** @param {{_esm: string, _css?: string}} state */
async function load({ _esm, _css = "" }) {
  document.head.appendChild(document.createElement("style")).textContent = _css;
  const url = URL.createObjectURL(new Blob([_esm], { type: "text/javascript" }));
  const module = await import(url);
  URL.revokeObjectURL(url);
  return typeof module.default === "function" ? module.default() : module.default;
}

/**
 * The widget's side of one line to the kernel. It is drawn when its state arrives.
 * @param {HTMLElement} el
 * @param {(data: object) => void} send
 */
export function openWidget(el, send) {
  /** @type {Record<string, any>} */
  const state = {};
  /** @type {{name: string, listener: Function}[]} */
  let listeners = [];
  /** @type {unknown} */
  let cleanUp;
  let closed = false;

  const model = {
    get: (/** @type {string} */ name) => state[name],
    send: (/** @type {unknown} */ content) => send({ method: "custom", content }),
    /** @param {string} name @param {Function} listener */
    on: (name, listener) => listeners.push({ name, listener }),
    /** @param {string} name @param {Function} [listener] */
    off(name, listener) {
      listeners = listeners.filter(
        (it) => it.name !== name || (listener && it.listener !== listener),
      );
    },
  };

  /** @param {string} name @param {unknown[]} values */
  function emit(name, ...values) {
    for (const it of listeners) if (it.name === name) it.listener(...values);
  }

  async function draw() {
    loaded ??= load(/** @type {any} */ (state));
    const widget = await loaded;
    if (closed) return;
    await widget.initialize?.({ model });
    el.replaceChildren();
    cleanUp = await widget.render({ model, el, ownsDocument: true });
  }

  send({ method: "request_state" });
  return {
    /** @param {any} data */
    async receive(data) {
      if (data.method === "custom") emit("msg:custom", data.content, []);
      if (data.method !== "update") return;
      const first = !state._esm;
      Object.assign(state, data.state);
      if (first && state._esm) await draw();
      else for (const name of Object.keys(data.state)) emit(`change:${name}`);
    },

    close() {
      closed = true;
      if (typeof cleanUp === "function") cleanUp();
    },
  };
}
