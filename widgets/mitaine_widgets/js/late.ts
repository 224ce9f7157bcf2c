// anywidget gives a widget's module two seconds to load. If a busy page takes longer, the widget
// is still drawn, but every later message from the kernel is dropped. This reconnects it.

type Handler = (message: object) => Promise<void>;

export interface JupyterModel {
  get(trait: string): string;
  _handle_comm_msg: Handler;
  comm?: { on_msg(handler: Handler): void; send(data: object): void };
}

export async function hearIfLate(model: JupyterModel) {
  try {
    await model._handle_comm_msg({ content: { data: { method: "nothing" } } });
  } catch {
    const ipywidgets: JupyterModel = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model.comm?.on_msg(ipywidgets._handle_comm_msg.bind(model));
    model.comm?.send({ method: "request_state" });
  }
}
