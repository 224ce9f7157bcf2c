// A table with its words beside it, or on a phone above and below it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { draw } from "../draw";
import { once } from "../taps";
import { useUi } from "../ui";
import type * as wire from "../wire";

export function Arena({
  before,
  stage,
  said,
  controls,
  tools,
  ways,
  more,
  style,
  fixed,
}: wire.Arena) {
  const { labels } = useUi();
  const [open, setOpen] = useState(false);
  const dock = useRef<HTMLDivElement>(null);
  // A question's explanation opens as far as the pile, whose cards it names and lights.
  useLayoutEffect(() => {
    const sheet = dock.current;
    if (!sheet || !open) return;
    const pile = sheet.closest('[class*="by-"]')?.querySelector(".spot")?.getBoundingClientRect();
    const { bottom, left } = sheet.getBoundingClientRect();
    const room = pile && pile.right > left && `max(12rem, ${bottom - pile.bottom - 6}px)`;
    if (room) sheet.style.setProperty("--room", room);
    return () => {
      sheet.style.removeProperty("--room");
      sheet.scrollTo(0, 0);
    };
  }, [open]);
  const explains = said.some(
    (block) => block?.type === "status" && (block.verdict || block.told[0]?.type === "explanation"),
  );
  // Doing anything but reading or setting an option goes back to the table.
  const close = ({ target }: MouseEvent) => {
    if ((target as Element).closest("button[data-key], .stage, a")) setOpen(false);
  };
  const onward = ways.some(Boolean);
  return (
    // biome-ignore lint/a11y: it only hears the clicks of the controls inside.
    <div class={`arena ${style}${fixed ? " fixed" : ""}${open ? " open" : ""}`} onClick={close}>
      <div class="stack before">{draw(...before)}</div>
      <div class="stack stage">{draw(stage)}</div>
      <div class="dock">
        <div class="stack controls">{draw(...controls)}</div>
        <div class="sheet-of-words" ref={dock}>
          <div class="stack said">{draw(...said)}</div>
          <div class="stack rest">{draw(...more)}</div>
        </div>
        <div class={onward ? "row actions onward" : "row actions"}>
          {fixed && (
            <button
              type="button"
              class="button why"
              aria-expanded={open}
              onClick={once(() => setOpen(!open))}
            >
              {labels[open ? "less" : explains ? "why" : "more"]}
            </button>
          )}
          <div class="row tools">{draw(...tools)}</div>
          {draw(...ways)}
        </div>
      </div>
    </div>
  );
}
