// A second tap does nothing to whatever has come under the finger since the first.

/** For this long after a tap is answered, in milliseconds. */
const HOLD = 1100;
/** How far the second tap may stray, in pixels. */
const STRAY = 16;
const AROUND = [0, -STRAY, STRAY].flatMap((dx) => [0, -STRAY, STRAY].map((dy) => [dx, dy]));
const CONTROLS = "a, button, label:not(.field), summary";
/** A button that acts is held from itself too, unless it is made to be pressed over and over. */
const ONCE = "button[data-key]:not([data-repeats], [aria-pressed], [data-key=next-move])";

export const controlOf = (target: EventTarget | null) =>
  (target instanceof Element && target.closest<HTMLElement>(CONTROLS)) || null;

/** The control last clicked, and where it was. */
let last: { key?: string; spot: DOMRect } | undefined;
let echo = false;

/**
 * Sees each click before its handler does. A browser counts quick taps on two neighbours as a
 * double too, but those are both meant. So are both on a control that repeats.
 */
function noteClick({ detail, clientX: x, clientY: y, target }: MouseEvent) {
  if (!(target instanceof Element)) return;
  const control = controlOf(target);
  const { key, repeats } = control?.dataset ?? {};
  const { left = 0, right = 0, top = 0, bottom = 0 } = last?.spot ?? {};
  const there = detail > 0 && left <= x && x <= right && top <= y && y <= bottom;
  echo = there && detail > 1 && !(repeats && key === last?.key);
  if (!echo) last = { key, spot: (control ?? target).getBoundingClientRect() };
}

let release = () => {};

/** Taps pass through each control that arrives at this spot, until the finger has had time. */
function holdSpot(root: HTMLElement, x: number, y: number) {
  release();
  const under = () =>
    AROUND.map(([dx, dy]) => controlOf(document.elementFromPoint(x + dx, y + dy)));
  const before = under();
  const held = new Set<HTMLElement>();
  const done = new AbortController();
  let answered: number | undefined;

  const hold = () => {
    under().forEach((control, at) => {
      // A link destroys nothing, and Back undoes it, so a quick learner is not kept from one.
      if (!control || !root.contains(control) || control.matches("a")) return;
      const arrived = at ? !before.includes(control) : control !== before[0];
      if (arrived || (control === before[0] && control.matches(ONCE))) held.add(control);
    });
    for (const control of held) control.style.pointerEvents = "none";
  };
  const watch = (now: number) => {
    if (done.signal.aborted) return;
    if (!("waiting" in root.dataset)) answered ??= now;
    if (now - (answered ?? now) > HOLD || !root.isConnected) return release();
    hold();
    requestAnimationFrame(watch);
  };
  requestAnimationFrame(watch);

  release = () => {
    done.abort();
    for (const control of held) control.style.pointerEvents = "";
  };
  // Whoever has moved away means their next tap.
  const moved = ({ clientX, clientY }: PointerEvent) => {
    if (Math.hypot(clientX - x, clientY - y) > 3 * STRAY) release();
    else hold();
  };
  for (const type of ["pointermove", "pointerdown"] as const) {
    addEventListener(type, moved, { signal: done.signal, capture: true });
  }
}

export function guardTaps(root: HTMLElement) {
  const tapped = (event: MouseEvent) => {
    noteClick(event);
    if (event.detail && !echo && controlOf(event.target)) {
      holdSpot(root, event.clientX, event.clientY);
    }
  };
  root.addEventListener("click", tapped, { capture: true });
  // A key held down is one press.
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/** Whether the click now being handled is the second of a double. */
export const isEcho = () => echo;

/** A click handler that ignores the second click of a double. */
export function once(then: () => void) {
  return (event: MouseEvent) => {
    event.preventDefault();
    if (!echo) then();
  };
}
