// A double click acts once, whatever has slid under its second half.

/** Where the control last clicked was, at that time. */
let spot: DOMRect | undefined;
let echo = false;

/**
 * Sees each click before its handler does. A browser counts quick taps on two neighbours as a
 * double too, but those are both meant.
 */
function noteClick({ detail, clientX: x, clientY: y, target }: MouseEvent) {
  const { left = 0, right = 0, top = 0, bottom = 0 } = spot ?? {};
  echo = detail > 1 && left <= x && x <= right && top <= y && y <= bottom;
  if (echo || !(target instanceof Element)) return;
  spot = (target.closest("a, button, label, summary") ?? target).getBoundingClientRect();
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
