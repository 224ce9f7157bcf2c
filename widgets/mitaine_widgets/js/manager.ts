// Draws Jupyter's widgets on a static site, where static/comms.py stands in for the kernel.
// It is a bundle of its own, which only a notebook with live widgets loads.

import * as base from "@jupyter-widgets/base";
import * as controls from "@jupyter-widgets/controls";
import { AnyModel, anyView, OutputModel, OutputView } from "./manager-views";
import type ours from "./widget";

interface Message {
  kind: "comm_open" | "comm_msg" | "comm_close" | "name" | "idle";
  id: string;
  /** Of the page's message that this answers, if any. */
  serial: string;
  // biome-ignore lint/suspicious/noExplicitAny: a widget's state, which its own class reads
  data: any;
  buffers?: string[];
}

type Handler = (message: object) => void;

const decoded = (text: string) => Uint8Array.from(atob(text), (it) => it.charCodeAt(0)).buffer;

function encoded(buffer: ArrayBuffer | ArrayBufferView) {
  const bytes = ArrayBuffer.isView(buffer)
    ? new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength)
    : new Uint8Array(buffer);
  return btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
}

/** @param tutor Draws our own controls, whose code the page has already. */
export function openManager(send: (message: object) => void, tutor: typeof ours) {
  const modules: Record<string, Record<string, unknown>> = {
    "@jupyter-widgets/base": base,
    "@jupyter-widgets/controls": controls,
    "@jupyter-widgets/output": { OutputModel, OutputView },
    anywidget: { AnyModel, AnyView: anyView(tutor) },
  };
  const models = new Map<string, Promise<base.WidgetModel>>();
  /** A page that is shown again at a start names widgets that Python has yet to make. */
  const awaited = new Map<string, (model: Promise<base.WidgetModel>) => void>();
  const listeners = new Map<string, Record<string, Handler>>();
  const unanswered = new Map<string, base.ICallbacks | undefined>();
  let sent = 0;

  function classOf<T>(module: string, name: string) {
    const found = modules[module]?.[name];
    if (!found) throw new Error(`${module}: ${name}?`);
    return found as new (
      ...given: object[]
    ) => T;
  }

  function keep(id: string, model: Promise<base.WidgetModel>) {
    awaited.get(id)?.(model);
    awaited.delete(id);
    models.set(id, model);
  }

  function commOf(id: string) {
    const on: Record<string, Handler> = {};
    listeners.set(id, on);
    return {
      comm_id: id,
      on_msg: (comm_msg: Handler) => Object.assign(on, { comm_msg }),
      on_close: (comm_close: Handler) => Object.assign(on, { comm_close }),
      close: () => listeners.delete(id),
      send(data: object, callbacks?: base.ICallbacks, _?: object, buffers: ArrayBuffer[] = []) {
        const serial = String(++sent);
        unanswered.set(serial, callbacks);
        send({ type: "comm", id, serial, data, buffers: buffers.map(encoded) });
        return serial;
      },
    };
  }

  async function modelOf({ id, data: { state, buffer_paths }, buffers = [] }: Message) {
    base.put_buffers(state, buffer_paths ?? [], buffers.map(decoded));
    const Model = classOf<base.WidgetModel>(state._model_module, state._model_name);
    const kind = Model as unknown as typeof base.WidgetModel;
    const attributes = await kind._deserialize_state(state, manager as never);
    return new Model(attributes, { widget_manager: manager, model_id: id, comm: commOf(id) });
  }

  const manager = {
    callbacks: () => ({}),
    // The page's policy lets no script in a description run.
    inline_sanitize: (html: string) => html,

    get_model(id: string) {
      if (!models.has(id)) models.set(id, new Promise((found) => awaited.set(id, found)));
      return models.get(id) as Promise<base.WidgetModel>;
    },

    create_view(model: base.WidgetModel, options = {}) {
      const made = model.state_change.then(async () => {
        const View = classOf<base.WidgetView>(model.get("_view_module"), model.get("_view_name"));
        const view = new View({ model, options });
        view.listenTo(model, "destroy", view.remove);
        await view.render();
        view.once("remove", () => delete model.views?.[key]);
        return view;
      });
      const key = base.uuid();
      if (model.views) model.views[key] = made;
      return made;
    },

    async receive(message: Message) {
      const { kind, id, serial, data, buffers = [] } = message;
      if (kind === "comm_open") return keep(id, modelOf(message));
      if (kind === "name") return keep(data, manager.get_model(id));
      const model = await models.get(id);
      if (kind === "idle") {
        await model?.state_change;
        unanswered.get(serial)?.iopub?.status?.({ content: { execution_state: "idle" } } as never);
        unanswered.delete(serial);
        return;
      }
      const parent_header = { msg_id: serial };
      listeners.get(id)?.[kind]?.({
        content: { data },
        parent_header,
        buffers: buffers.map((it) => new DataView(decoded(it))),
      });
      if (kind === "comm_close") for (const kept of [models, listeners]) kept.delete(id);
    },
  };
  return manager;
}
