// A table with its words beside it, or on a phone above and below it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { draw } from "../draw";
import { once } from "../taps";
import { flag, useUi } from "../ui";
import type * as wire from "../wire";

/** The blocks inside these, to any depth. Boxes count too, if they hold anything. */
function contents(blocks: (wire.Block | null)[]): wire.Block[] {
  return blocks.flatMap((block) => {
    if (block?.type !== "box" && block?.type !== "live") return block ?? [];
    const inside = contents(block.children);
    return inside.length ? [block, ...inside] : [];
  });
}

const isBox = (block: wire.Block, style: RegExp) => block.type === "box" && style.test(block.style);

export function Arena({ before, stage, said, controls, tools, ways, more, style }: wire.Arena) {
  const { labels, oneScreen } = useUi();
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
  const aside = contents(said);
  const noted = style.includes("decided") || aside.some((block) => isBox(block, /\bnote\b/));
  // Besides these, the shut sheet hides earlier hints and the table's rules.
  const folded = contents(more).length > 0 || aside.some((b) => isBox(b, /(hint|table-rules)$/));
  const opens = open || explains || folded;
  // Doing anything but reading or setting an option goes back to the table.
  const close = ({ target }: MouseEvent) => {
    if ((target as Element).closest("button[data-key], .stage, a")) setOpen(false);
  };
  const onward = ways.some(Boolean);
  const states = [
    oneScreen && (open ? "open" : "shut"),
    noted && "noted",
    !contents([stage]).length && "stageless",
  ].filter(Boolean);
  return (
    // biome-ignore lint/a11y: it only hears the clicks of the controls inside.
    <div class={["arena", style, ...states].join(" ")} onClick={close}>
      <div class="stack before">{draw(...before)}</div>
      <div class="stack stage">{draw(stage)}</div>
      <div class="dock">
        <div class="stack controls">{draw(...controls)}</div>
        <div class="sheet-of-words" ref={dock}>
          <div class="stack said">{draw(...said)}</div>
          <div class="stack rest">{draw(...more)}</div>
        </div>
        <div class={onward ? "row actions onward" : "row actions"}>
          {oneScreen && (
            <button
              type="button"
              class="button why"
              aria-expanded={open}
              aria-disabled={flag(!opens)}
              onClick={once(() => opens && setOpen(!open))}
            >
              {labels[open ? "less" : folded && !explains ? "more" : "why"]}
            </button>
          )}
          <div class="row tools">{draw(...tools)}</div>
          {draw(...ways)}
        </div>
      </div>
    </div>
  );
}
