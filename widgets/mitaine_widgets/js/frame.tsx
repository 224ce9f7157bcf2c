// What surrounds every page: the site's header, or a notebook's language switch.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Announcer } from "./announcer";
import { Icon } from "./art";
import { Link } from "./blocks/controls";
import { Inks } from "./card";
import { draw } from "./draw";
import { Problem, useUi } from "./ui";
import type { Dialog, Frame } from "./wire";

/** The classes of the page's own blocks, which the header must know of. */
const styles = ({ blocks }: Frame) =>
  blocks.flatMap((block) => (block && "style" in block ? block.style.split(" ") : []));

function Header({ frame, skip }: { frame: Frame; skip: () => void }) {
  const { labels, nav } = frame;
  const around = styles(frame);
  if (around.includes("projected")) return null;
  const across =
    around.includes("referee") || frame.blocks.some((it) => it?.type === "arena" && it.cardless);
  const { route } = nav.find((door) => door.current) ?? nav[0];
  return (
    <>
      <header class={across ? "top across" : "top"}>
        <button type="button" class="skip button" onClick={skip}>
          {labels.skip}
        </button>
        <Link label={labels.menu} route={route} style="captioned leave" icon="menu" />
        <span class="brand">
          <Icon name="mitten" />
          <span>{labels.brand}</span>
        </span>
        {draw(frame.reference, frame.switch)}
      </header>
      <nav class="doors" aria-label={labels.menu}>
        <div>{draw(...nav)}</div>
      </nav>
    </>
  );
}

export const isFixed = ({ site, blocks }: Frame) =>
  site && blocks.some((block) => block?.type === "arena" && block.fixed);

/** A longer title may need the line that the site's name has. */
const ONE_LINE = 18;

/** On one screen, the page's first block folds into the header, behind the page's title. */
function Masthead({ frame }: { frame: Frame }) {
  const [open, setOpen] = useState(false);
  return (
    <div class={open ? "masthead open" : "masthead"}>
      <button type="button" class="fold" aria-expanded={open} onClick={() => setOpen(!open)}>
        {frame.title.length <= ONE_LINE && <small>{frame.labels.brand}</small>}
        <span>{frame.title}</span>
        <Icon name="down" />
      </button>
      <div class="folded">{draw(frame.blocks[0], frame.profiles)}</div>
    </div>
  );
}

function Modal({ label, children, close }: Dialog) {
  const ui = useUi();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing gives the keyboard back to the control that opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} aria-label={label} onCancel={() => ui.act(close)}>
      <div class="stack">{draw(...children)}</div>
    </dialog>
  );
}

/** Whether there is a block in here that shows this action's problem itself. */
function owns(part: unknown, key: string): boolean {
  if (!part || typeof part !== "object") return false;
  const { type, act } = part as Record<string, string>;
  if (act === key && ["choice", "form", "upload", "uploads"].includes(type)) return true;
  if (key === "check" && "cardless" in part && part.cardless) return true;
  return Object.values(part).some((inner) => owns(inner, key));
}

export function Plain({ frame }: { frame: Frame }) {
  const { opened, problem, blocks } = frame;
  return (
    <div key={opened} class="page plain" tabIndex={-1}>
      {draw(...blocks)}
      <Problem act={problem?.key} />
      <Announcer frame={frame} />
    </div>
  );
}

export function Page({ frame }: { frame: Frame }) {
  const { site, problem, blocks } = frame;
  const page = useRef<HTMLDivElement>(null);
  const { oneScreen } = useUi();
  const Main = site ? "main" : "div";
  return (
    <>
      {site ? (
        <Header frame={frame} skip={() => page.current?.focus()} />
      ) : (
        <div class="bar">
          {frame.away && <Link label={frame.labels.home} route="" />}
          {draw(frame.reference, frame.switch)}
        </div>
      )}
      {!oneScreen && draw(frame.profiles)}
      <Main key={frame.opened} ref={page} class="page" tabIndex={-1}>
        <div class="notices" aria-live="polite">
          {draw(...frame.notices)}
        </div>
        <div class="trouble" data-reveal>
          {problem && !owns(blocks, problem.key) && <Problem act={problem.key} />}
        </div>
        {isFixed(frame) ? (
          <>
            {oneScreen ? <Masthead frame={frame} /> : draw(blocks[0])}
            {draw(...blocks.slice(1))}
          </>
        ) : (
          draw(...blocks)
        )}
        <Announcer frame={frame} />
      </Main>
      {site && <Inks />}
      {frame.dialog && <Modal {...frame.dialog} />}
    </>
  );
}
