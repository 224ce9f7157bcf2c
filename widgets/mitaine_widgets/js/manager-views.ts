// The two kinds of widget that Jupyter's controls lack: Output, and anywidget's.

import { DOMWidgetModel, DOMWidgetView, type WidgetModel } from "@jupyter-widgets/base";
import { embedding, type Manager } from "./embedding";
import type ours from "./widget";

const VIEW = "application/vnd.jupyter.widget-view+json";
const IMAGES = ["image/png", "image/jpeg", "image/gif"];

interface Output {
  name?: "stdout" | "stderr";
  text?: string;
  data?: Record<string, string> & { [VIEW]?: { model_id: string } };
}

const make = (tag: string, properties: object) =>
  Object.assign(document.createElement(tag), properties);

export class OutputModel extends DOMWidgetModel {}

export class OutputView extends DOMWidgetView {
  private removals: (() => void)[] = [];

  render() {
    this.el.classList.add("jupyter-widgets", "widget-output", "prose");
    this.el.setAttribute("aria-live", "polite");
    this.listenTo(this.model, "change:outputs", this.draw);
    this.draw();
  }

  remove() {
    this.clear();
    return super.remove();
  }

  private clear() {
    for (const remove of this.removals.splice(0)) remove();
  }

  private draw() {
    this.clear();
    this.el.replaceChildren(...this.model.get("outputs").map((it: Output) => this.drawn(it)));
  }

  private drawn({ name, text, data = {} }: Output) {
    const el = make("div", { className: name === "stderr" ? "output output-stderr" : "output" });
    const [widget, image] = [data[VIEW], IMAGES.find((kind) => kind in data)];
    const html = data["text/html"] ?? data["image/svg+xml"];
    if (widget) {
      const embed = embedding(this.model.widget_manager as unknown as Manager);
      this.displayed.then(() => this.removals.push(embed(widget.model_id, el)));
    } else if (html) el.innerHTML = html;
    else if (image) {
      el.append(
        make("img", { src: `data:${image};base64,${data[image]}`, alt: data["text/plain"] }),
      );
    } else el.append(make("pre", { textContent: (text ?? data["text/plain"] ?? "").trimEnd() }));
    return el;
  }
}

export class AnyModel extends DOMWidgetModel {}

/** An author's own module, with its style sheet. */
async function load(model: WidgetModel) {
  document.head.append(make("style", { textContent: model.get("_css") ?? "" }));
  const url = URL.createObjectURL(new Blob([model.get("_esm")], { type: "text/javascript" }));
  const module = await import(url).finally(() => URL.revokeObjectURL(url));
  const widget = await (typeof module.default === "function"
    ? module.default()
    : (module.default ?? module));
  await widget.initialize?.({ model });
  return widget;
}

export function anyView(tutor: typeof ours) {
  const loaded = new WeakMap<WidgetModel, ReturnType<typeof load>>();

  return class extends DOMWidgetView {
    async render() {
      const { model, el } = this;
      if (model.has("_id") && model.has("shown")) loaded.set(model, Promise.resolve(tutor));
      if (!loaded.has(model)) loaded.set(model, load(model));
      const cleanUp = await (await loaded.get(model)).render?.({ model, el });
      if (typeof cleanUp === "function") this.once("remove", cleanUp);
    }
  };
}
