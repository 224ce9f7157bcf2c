// Keeping the keyboard's place, and what matters in view, as the page changes.

import type { Frame } from "./wire";

export function all(root: Element, selector: string) {
  return [...root.querySelectorAll<HTMLElement>(selector)];
}

/** How much of the screen's foot a sticky control covers. */
function footprint(control: HTMLElement) {
  return control.offsetHeight + (Number.parseFloat(getComputedStyle(control).bottom) || 0);
}

/**
 * On a phone the explanation lies under the table. Scrolls toward it, but keeps the table in
 * view, and the task too while there is still something to do.
 */
function revealExplanation(root: HTMLElement) {
  const box = (selector: string) => all(root, selector)[0]?.getBoundingClientRect();
  const [stage, status, onward] = [box(".arena > .stage"), box("[role=status]"), box(".onward")];
  if (!stage || !status?.height || status.left >= stage.right) return;
  const kept = (!onward && box(".arena .task")) || stage;
  const covered = Math.max(0, ...all(root, ".onward, .next-move").map(footprint));
  const top = Math.min(status.bottom + covered - innerHeight, kept.top - 4);
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (top > 0) scrollBy({ top, behavior: still ? "instant" : "smooth" });
}

/** Where the keyboard is at work, and a new round leaves it. */
const OCCUPIED = "dialog, input, textarea, [data-repeats], .arena.open .dock";

/** Where the keyboard goes from a button that has just been disabled, such as the last Hint. */
function afterSpent(root: HTMLElement, button: HTMLElement) {
  // After one that is pressed again and again, a press too many must answer nothing.
  const places = button.matches("[data-repeats]")
    ? [".hand"]
    : [
        ".hand .lit",
        ".hand button",
        ".answers button",
        ".controls input",
        ".stage button",
        ".hand",
      ];
  const usable = places.flatMap((place) => all(root, `${place}:not([aria-disabled])`));
  return usable[0] ?? all(root, "[role=status]")[0] ?? button;
}

/**
 * Call before a change; call the result after it.
 * Until the learner has `begun` they are reading the top, so nothing scrolls.
 */
export function keepFocus(root: HTMLElement, begun: boolean) {
  const active = document.activeElement as HTMLElement;
  const inside = root.contains(active);
  const handAt = all(root, ".hand button").indexOf(active);
  const held = all(root, ".hand button").length;
  const usable = !active.matches("[aria-disabled]");
  const asked = new Set(all(root, "[data-focus]"));
  const revealed = new Map(all(root, "[data-reveal]").map((live) => [live, live.textContent]));

  const told = root.querySelector("[role=status]")?.textContent;

  return () => {
    const retold = told !== root.querySelector("[role=status]")?.textContent;
    if (begun && retold && root.matches(".whole.scrolls")) {
      requestAnimationFrame(() => revealExplanation(root));
    }
    for (const live of all(root, "[data-reveal]")) {
      if (inside && live.textContent && revealed.get(live) !== live.textContent) {
        live.scrollIntoView({ block: "nearest" });
      }
    }
    if (!inside) return;
    const asking = all(root, "[data-focus]").find((each) => !asked.has(each));
    const hand = all(root, ".hand button");
    if (!asking && root.contains(active)) {
      const dealt = !held && hand.length > 0 && !active.closest(OCCUPIED);
      const spent = usable && active.matches(".button[aria-disabled]:not(.option)");
      const next = spent ? afterSpent(root, active) : dealt ? hand[0] : active;
      next.focus({ preventScroll: true });
      return;
    }
    const places = ["[data-focus]", '.picker [tabindex="0"]', ".hand", "[role=status]", ".page"];
    const card = hand[Math.min(Math.max(handAt, 0), hand.length - 1)];
    // A hand under its cover is not drawn, and cannot take the keyboard.
    for (const next of [asking, card, ...places.flatMap((place) => all(root, place))]) {
      next?.focus({ preventScroll: true });
      if (document.activeElement === next) break;
    }
  };
}

/** Starts a new page at its top, or at the heading that its route names. */
export function startPage(root: HTMLElement, page: Frame, first: boolean) {
  const last = page.route.split("/").pop();
  const named = all(root, "[data-anchor]").find((heading) => heading.dataset.anchor === last);
  if (named) named.scrollIntoView();
  else if (page.site) scrollTo(0, 0);
  if (!first) (named ?? all(root, "h1")[0] ?? all(root, ".page")[0]).focus({ preventScroll: true });
}

/** Arrow keys move among a group's buttons. */
export function arrows(event: KeyboardEvent) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const buttons = all(event.currentTarget as Element, "button:not(:disabled)");
  const at = buttons.indexOf(event.target as HTMLElement);
  buttons.at(at < 0 ? 0 : (at + step) % buttons.length)?.focus();
  event.preventDefault();
}
