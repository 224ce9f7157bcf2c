// The module that anywidget loads. The widget's model is the host.

import type { Sent } from "./files";
import type { Download, Write } from "./host";
import { openScreen } from "./screen";

interface Model {
  get(trait: "shown"): string;
  send(message: object): void;
  on(
    event: "change:shown" | "msg:custom",
    listener: (message: Write | Download | Sent) => void,
  ): void;
}

export default {
  render: ({ model, el }: { model: Model; el: HTMLElement }) =>
    openScreen(el, {
      shown: () => model.get("shown"),
      send: (message) => model.send(message),
      listen(show, obey) {
        model.on("change:shown", show);
        model.on("msg:custom", obey);
      },
    }),
};
