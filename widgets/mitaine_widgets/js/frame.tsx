// What surrounds every page: the site's header, or a notebook's language switch.

import { useRef, useState } from "preact/hooks";
import { Icon } from "./art";
import { Link } from "./blocks/controls";
import { draw } from "./draw";
import { Problem } from "./ui";
import type { Frame } from "./wire";

function Header({ frame, skip }: { frame: Frame; skip: () => void }) {
  const { labels, nav, opened } = frame;
  const [menuOn, setMenuOn] = useState<number>();
  const open = menuOn === opened;
  const [first, ...more] = nav.map((to) => <Link {...to} style="tab" />);
  return (
    <header class="top">
      <button type="button" class="skip button" onClick={skip}>
        {labels.skip}
      </button>
      <span class="brand">
        <Icon name="mitten" />
        <span>{labels.brand}</span>
      </span>
      <nav class={open ? "open" : ""} aria-label={labels.menu}>
        {first}
        <button
          type="button"
          class="button quiet menu"
          aria-expanded={open}
          aria-label={labels.menu}
          onClick={() => setMenuOn(open ? undefined : opened)}
        >
          <Icon name="menu" />
        </button>
        <div class="more">{more}</div>
      </nav>
      {draw(frame.switch)}
    </header>
  );
}

/** Whether there is a block in here that shows this action's problem itself. */
function owns(part: unknown, key: string): boolean {
  if (!part || typeof part !== "object") return false;
  const { type, act } = part as Record<string, string>;
  if (act === key && ["choice", "form", "upload"].includes(type)) return true;
  return Object.values(part).some((inner) => owns(inner, key));
}

export function Page({ frame }: { frame: Frame }) {
  const { site, problem, blocks } = frame;
  const page = useRef<HTMLDivElement>(null);
  const Main = site ? "main" : "div";
  return (
    <>
      {site ? (
        <Header frame={frame} skip={() => page.current?.focus()} />
      ) : (
        <div class="bar">
          {frame.away && <Link label={frame.labels.home} route="" />}
          {draw(frame.switch)}
        </div>
      )}
      <Main key={frame.opened} ref={page} class="page" tabIndex={-1}>
        <div class="notices" aria-live="polite">
          {draw(...frame.notices)}
        </div>
        <div class="trouble" data-reveal>
          {problem && !owns(blocks, problem.key) && <Problem act={problem.key} />}
        </div>
        {draw(...blocks)}
      </Main>
    </>
  );
}
