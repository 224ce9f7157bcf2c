// A question with no table. Its words and its widget take all the room above the verdict.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { draw } from "../draw";
import { reloadWithWidgets } from "../embedding";
import { Problem, useUi } from "../ui";
import type * as wire from "../wire";

export function Cardless({ before, stage, controls, said, more, tools, ways, style }: wire.Arena) {
  const box = useRef<HTMLDivElement>(null);
  // What scrolls must take the keyboard. The latest hint is the last thing said.
  useEffect(() => {
    for (const part of box.current?.querySelectorAll<HTMLElement>(":scope > .stack") ?? []) {
      if (part.scrollHeight > part.clientHeight) part.tabIndex = 0;
    }
    const words = box.current?.querySelector(":scope > .said");
    words?.scrollTo(0, style.includes("decided") ? 0 : words.scrollHeight);
  });
  return (
    <div class={`cardless ${style}`} ref={box}>
      <div class="stack work">{draw(...before, stage, ...controls, ...more)}</div>
      <div class="stack said">
        {draw(...said)}
        <Problem act="check" />
      </div>
      <div class={ways.some(Boolean) ? "row actions onward" : "row actions"}>
        <div class="row tools">{draw(...tools)}</div>
        {draw(...ways)}
      </div>
    </div>
  );
}

export function Embedded({ id, still }: wire.Embedded) {
  const { embed, labels, root } = useUi();
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (embed && place.current ? embed(id, place.current) : reloadWithWidgets(root)),
    [id, embed, root],
  );
  if (embed) return <div class="embedded" ref={place} inert={still} />;
  return (
    <p class="quiet" data-waiting>
      {labels["loading-widgets"]}
    </p>
  );
}
