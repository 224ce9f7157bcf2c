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
    const made = manager.get_model(id).then((model) => manager.create_view(model));
    made.then(
      ({ luminoWidget }) => el.isConnected && luminoWidget.constructor.attach(luminoWidget, el),
      (error) => el.append(String(error)),
    );
    return () => void made.then((view) => view.remove(), console.error);
  };
}
