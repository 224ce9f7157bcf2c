// A notebook's other widgets, drawn among its prose by Jupyter's own widget manager.

interface View {
  luminoWidget: { constructor: { attach(widget: object, el: HTMLElement): void } };
  model: Model;
  remove(): void;
}

export interface Manager {
  get_model(id: string): Promise<object>;
  create_view(model: object): Promise<View>;
}

/** The part of a widget's model that tells whether it has sent all its changes. */
interface Model {
  _msg_buffer?: object | null;
  get(trait: "children"): Model[] | undefined;
}

/** The longest that a gesture waits for the widgets beside it, in milliseconds. */
const PATIENCE = 10_000;
const drawn = new Set<Model>();

const holdsBack = (model: Model): boolean =>
  Boolean(model._msg_buffer) || [model.get("children") ?? []].flat().some(holdsBack);

/**
 * Runs a gesture once the kernel has been sent all that was done in the page's widgets. They hold
 * a change back while an earlier one is unanswered, and Check would mark the value before it.
 */
export function afterWidgets(root: HTMLElement, gesture: () => void, since = performance.now()) {
  const busy = root.querySelector(".embedded [data-waiting]") || [...drawn].some(holdsBack);
  if (busy && root.querySelector(".embedded") && performance.now() - since < PATIENCE) {
    setTimeout(() => afterWidgets(root, gesture, since), 20);
  } else gesture();
}

/** Opens this page again in Voilà's own front end, once the address names it. Gives what cancels. */
export function reloadWithWidgets(root: HTMLElement) {
  const waiting = setInterval(() => {
    if ("waiting" in root.dataset) return;
    clearInterval(waiting);
    const url = new URL(location.href);
    if (!document.getElementById("jupyter-config-data") || url.searchParams.has("widgets")) return;
    url.searchParams.set("widgets", "1");
    history.replaceState(history.state, "", url);
    location.reload();
  }, 50);
  return () => clearInterval(waiting);
}

/** Only a page that has a widget asks for Voilà's front end, so any other reloads quickly. */
export function markWidgets(url: URL) {
  if (!("voila" in document.body.dataset)) return;
  if (document.querySelector(".embedded")) url.searchParams.set("widgets", "1");
  else url.searchParams.delete("widgets");
}

/** Jupyter leaves a slider's handle with no name for a screen reader. */
function nameSliders(el: HTMLElement) {
  for (const handle of el.querySelectorAll<HTMLElement>("[role=slider]")) {
    const parts = handle.closest(".widget-slider");
    const [label, readout] = [".widget-label", ".widget-readout"].map((it) =>
      parts?.querySelector(it),
    );
    handle.setAttribute("aria-label", label?.textContent?.trim() || readout?.textContent || "–");
  }
}

export function embedding(manager: Manager) {
  return (id: string, el: HTMLElement) => {
    let view: View | undefined;
    let removed = false;
    const naming = new MutationObserver(() => nameSliders(el));
    naming.observe(el, { childList: true, subtree: true });
    manager
      .get_model(id)
      .then((model) => manager.create_view(model))
      .then((made) => {
        if (removed || !el.isConnected) return made.remove();
        view = made;
        drawn.add(made.model);
        made.luminoWidget.constructor.attach(made.luminoWidget, el);
      })
      .catch((error) => el.append(String(error)));
    // Lumino refuses to detach what has already left the document, so call this before it does.
    return () => {
      removed = true;
      naming.disconnect();
      if (view) drawn.delete(view.model);
      view?.remove();
    };
  };
}
