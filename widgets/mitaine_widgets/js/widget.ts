// The module that anywidget loads. The widget's model is the host.

import { isInstalled } from "./address";
import { embedding, type Manager } from "./embedding";
import type { Order } from "./host";
import { hearIfLate, type JupyterModel } from "./late";
import { openScreen } from "./screen";
import { isNewcomer as hasNoStorage } from "./storage";

// For a static site, whose host is a worker.
export { embedding, openScreen };
/** An empty installed app opens on another page, which offers Import. */
export const isNewcomer = async () => !isInstalled() && hasNoStorage();

interface Model {
  get(trait: "shown" | "_id" | "_bundle"): string;
  /** Which card control this is, if it is one. */
  get(trait: "_control"): string | undefined;
  /** Our own template has none. */
  widget_manager?: { get_model(id: string): Promise<JupyterModel> } & Manager;
  send(message: object): void;
  on(event: "change:shown" | "msg:custom", listener: (message: Order) => void): void;
}

export interface View {
  model: Model;
  el: HTMLElement;
  /** Our own template says so. */
  ownsDocument?: boolean;
}

export default {
  render({ model, el, ownsDocument = "voila" in document.body.dataset }: View) {
    model.widget_manager?.get_model(model.get("_id")).then(hearIfLate);
    const control = model.get("_control");
    if (control) {
      el.classList.add("mitaine-control");
      el.dataset.control = control;
    }
    return openScreen(el, {
      ownsDocument,
      control: Boolean(control),
      shown: () => model.get("shown"),
      embed: model.widget_manager && embedding(model.widget_manager),
      send: (message) => model.send(message),
      listen(show, obey) {
        model.on("change:shown", show);
        model.on("msg:custom", obey);
      },
    });
  },
};
