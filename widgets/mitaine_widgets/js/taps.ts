// A double click acts once, whatever has slid under its second half.

// Some phones count no double tap, so for what erases or shows a hand, a tap this soon at one spot
// is one too.
const HASTE = 400;
const GRAVE = ["undo", "erase", "lift", "hide"];

/** The control last clicked, where it was, and when. */
let last: { key?: string; spot: DOMRect; time: number } | undefined;
let echo = false;

/**
 * Sees each click before its handler does. A browser counts quick taps on two neighbours as a
 * double too, but those are both meant. So are both on a control that repeats.
 */
function noteClick({ detail, clientX: x, clientY: y, target, timeStamp: time }: MouseEvent) {
  if (!(target instanceof Element)) return;
  const control = target.closest<HTMLElement>("a, button, label, summary");
  const { key, repeats } = control?.dataset ?? {};
  const { left = 0, right = 0, top = 0, bottom = 0 } = last?.spot ?? {};
  const there = detail > 0 && left <= x && x <= right && top <= y && y <= bottom;
  const double = detail > 1 || (GRAVE.includes(key ?? "") && time - (last?.time ?? 0) < HASTE);
  echo = there && double && !(repeats && key === last?.key);
  if (!echo) last = { key, spot: (control ?? target).getBoundingClientRect(), time };
}

export function guardTaps(root: HTMLElement) {
  root.addEventListener("click", noteClick, { capture: true });
  // A key held down is one press.
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/** A click handler that ignores the second click of a double. */
export function once(then: () => void) {
  return (event: MouseEvent) => {
    event.preventDefault();
    if (!echo) then();
  };
}
