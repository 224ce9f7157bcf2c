// Buttons, links and the timer.

import { useLayoutEffect } from "preact/hooks";
import { speaking } from "../aloud";
import { Icon, isIcon } from "../art";
import { Words } from "../card";
import { afterWidgets } from "../embedding";
import { Portrait } from "../portraits";
import { once } from "../taps";
import { flag, type Ui, useUi } from "../ui";
import type * as wire from "../wire";

// An explanation longer than this many characters gets up to twice the pause.
const SHORT_TEXT = 130;

/** The attributes of a button that acts. Not `disabled`, which would drop the keyboard's focus. */
export function acting({ key, act }: { key: string; act: string | null }, ui: Ui, repeats = false) {
  const press = () => act && afterWidgets(ui.root, () => ui.act(act, null, repeats));
  const marks = { "data-key": key, "data-repeats": flag(repeats), "aria-disabled": flag(!act) };
  return { ...marks, onClick: once(press) };
}

export function Button(block: wire.Button) {
  const { label, style, icon, lang, focus, pressed, repeats } = block;
  return (
    <button
      type="button"
      class={`button ${style}`}
      lang={lang || undefined}
      aria-label={block.name ?? undefined}
      data-focus={flag(focus)}
      aria-pressed={pressed ?? undefined}
      {...acting(block, useUi(), repeats)}
    >
      {icon && <Icon name={icon} />}
      <span>
        <Words text={label} />
      </span>
    </button>
  );
}

/** The click handler of a link to a page. */
export function going(route: string, ui: Ui) {
  return (event: MouseEvent) => {
    if (ui.site && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.stopPropagation();
    once(() => ui.go(route))(event);
  };
}

type LinkProps = Partial<wire.Link> & { label: string; route: string };

export function Link({ label, route, style, focus, current, icon }: LinkProps) {
  return (
    <a
      class={!style || style === "door" ? style : `button ${style}`}
      data-focus={flag(focus)}
      aria-current={current ? "page" : undefined}
      href={`#/${route}`}
      onClick={going(route, useUi())}
    >
      {icon && <Icon name={icon} />}
      <Words text={label} />
    </a>
  );
}

export function Signpost({ title, about, picture, route, act, style }: wire.Signpost) {
  const ui = useUi();
  const inside = (
    <>
      {isIcon(picture) ? <Icon name={picture} /> : <Portrait face={picture} />}
      <span>
        <strong>{title}</strong> <span class="quiet">{about}</span>
      </span>
      <Icon name="down" />
    </>
  );
  return route === null ? (
    <button type="button" class={`signpost ${style}`} {...acting({ key: act ?? "", act }, ui)}>
      {inside}
    </button>
  ) : (
    <a class={`signpost ${style}`} href={`#/${route}`} onClick={going(route, ui)}>
      {inside}
    </a>
  );
}

export function Awake() {
  useLayoutEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go whenever the page is hidden. There is no lock on plain HTTP.
    const hold = () => {
      if (document.hidden || lock) return;
      lock = navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    };
    const release = () => {
      lock?.then((held) => held?.release());
      lock = undefined;
    };
    const closed = new AbortController();
    hold();
    document.addEventListener(
      "visibilitychange",
      () => (document.hidden ? release() : hold()),
      closed,
    );
    // WebKit refuses until there has been a tap.
    for (const tap of ["click", "keydown"]) {
      document.addEventListener(tap, hold, { capture: true, signal: closed.signal });
    }
    return () => {
      closed.abort();
      release();
    };
  }, []);
  return null;
}

/** Starts again with each frame, and waits while something is open over the table or read aloud. */
export function Timer({ act, delay, reading, idle }: wire.Timer) {
  const ui = useUi();
  useLayoutEffect(() => {
    if (ui.dialog || ui.root.querySelector(".arena.open")) return;
    const told = (reading && ui.root.querySelector("[role=status]")?.textContent) || "";
    const pause = delay * Math.min(Math.max(told.length / SHORT_TEXT, 1), 2);
    const go = () => {
      const typing = idle && ui.root.querySelector("form :is(input, textarea):focus");
      if (typing || (ui.comforts.aloud && speaking())) timer = setTimeout(go, 300);
      else ui.act(act);
    };
    let timer = setTimeout(go, pause);
    return () => clearTimeout(timer);
  });
  return null;
}
