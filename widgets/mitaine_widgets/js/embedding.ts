// A notebook's other widgets, drawn among its prose by Jupyter's own widget manager.

interface View {
  luminoWidget: { constructor: { attach(widget: object, el: HTMLElement): void } };
  remove(): void;
}

export interface Manager {
  get_model(id: string): Promise<object>;
  create_view(model: object): Promise<View>;
}

export function embedding(manager: Manager) {
  return (id: string, el: HTMLElement) => {
    let view: View | undefined;
    manager
      .get_model(id)
      .then((model) => manager.create_view(model))
      .then((made) => {
        view = made;
        if (el.isConnected) made.luminoWidget.constructor.attach(made.luminoWidget, el);
        else made.remove();
      })
      .catch((error) => el.append(String(error)));
    // Lumino refuses to detach what has already left the document, so call this before it does.
    return () => view?.remove();
  };
}
