// A double click acts once, whatever has slid under its second half.

/** Where the control last clicked was, at that time. @type {DOMRect | undefined} */
let spot;
let echo = false;

/**
 * Sees each click before its handler does. A browser counts quick taps on two neighbours as a
 * double too, but those are both meant.
 * @param {MouseEvent} event
 */
export function noteClick({ detail, clientX: x, clientY: y, target }) {
  const { left = 0, right = 0, top = 0, bottom = 0 } = spot ?? {};
  echo = detail > 1 && left <= x && x <= right && top <= y && y <= bottom;
  if (echo || !(target instanceof Element)) return;
  spot = (target.closest("a, button, label, summary") ?? target).getBoundingClientRect();
}

/** A click handler that ignores the second click of a double. @param {() => void} then */
export function once(then) {
  return (/** @type {MouseEvent} */ event) => {
    event.preventDefault();
    if (!echo) then();
  };
}
