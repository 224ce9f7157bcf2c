// Whether a page is one fixed screen or scrolls, and whether that screen has room for the doors.

import { all } from "./focus";

export type Fit = "one-screen" | "one-screen sideways" | "scrolls";

const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** For a step, a puzzle or a game. Sizes are in rem, so with large text even a phone scrolls. */
export function fitOfScreen(): Fit {
  const unit = rem();
  const has = (side: string, rems: number) => matchMedia(`(min-${side}: ${rems * unit}px)`).matches;
  if (matchMedia("print").matches) return "scrolls";
  if (has("height", 35) && !has("width", 50)) return "one-screen";
  if (has("width", 36) && has("height", 20) && !has("height", 32)) return "one-screen sideways";
  return "scrolls";
}

export function watchScreen(changed: () => void, signal: AbortSignal) {
  addEventListener("resize", changed, { signal });
  matchMedia("print").addEventListener("change", changed, { signal });
}

/** In rem: under this height the pile is hard to read, and under that the Referee's deck takes all. */
const [LEAST_PILE, LEAST_REFEREE] = [2.5, 46];
/** A puzzle's replay buttons come with its verdict, and take this from the pile. */
const REPLAY = 3;

/** Whether the table or its question is short of room, or will be. */
function isCramped(root: HTMLElement) {
  const isUnder = (rems: number) => (part: HTMLElement) => part.offsetHeight < rems * rem();
  const overflows = (part: HTMLElement) => part.scrollHeight > part.clientHeight + 3;
  // A card in motion adds to a scroll height, so the table is judged by where its parts end.
  const foot = (part: Element | null) => part?.getBoundingClientRect().bottom ?? 0;
  const spills = (parts: string, box: string, rim = 0) =>
    all(root, parts).some((part) => foot(part) > foot(part.closest(box)) - rim + 1);
  const coming = all(root, ".replay").some(isUnder(1)) ? REPLAY : 0;
  return (
    all(root, ".before, .before > .prose").some(overflows) ||
    spills(".stage .felt > *", ".felt", 3) ||
    spills(".stage > .stack > *, .finale", ".stage") ||
    spills(".actions", ".page") ||
    all(root, ".stage .middle").some(isUnder(LEAST_PILE + coming)) ||
    (all(root, ".referee").length > 0 && isUnder(LEAST_REFEREE)(root))
  );
}

/** Where the doors would cramp one screen, the header's Menu stands in for them. */
export function placeDoors(root: HTMLElement) {
  if (root.matches(".sideways") || (root.matches(".one-screen") && isCramped(root))) {
    root.classList.add("doorless");
  }
}
