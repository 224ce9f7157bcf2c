// All the code that a step or a control carries. The rest is in one model that they share.

import type widget from "./widget";
import type { View } from "./widget";

// anywidget imports this module once for each widget, so the page holds what was loaded.
const page = globalThis as { mitaineBundles?: Map<string, Promise<typeof widget>> };
page.mitaineBundles ??= new Map();
const loaded = page.mitaineBundles;

async function load(script: string, style: string): Promise<typeof widget> {
  document.head.appendChild(document.createElement("style")).textContent = style;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  return (await import(url).finally(() => URL.revokeObjectURL(url))).default;
}

export default {
  async render(view: View) {
    const id = view.model.get("_bundle").replace("IPY_MODEL_", "");
    const bundle = await view.model.widget_manager?.get_model(id);
    if (!bundle) throw new Error("A step or a control needs Jupyter or plain Voilà.");
    const [script, style] = [bundle.get("script"), bundle.get("style")];
    const loading = loaded.get(script + style) ?? load(script, style);
    loaded.set(script + style, loading);
    return (await loading).render(view);
  },
};
