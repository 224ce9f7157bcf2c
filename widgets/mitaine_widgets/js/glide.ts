// Cards glide from where they were to where they are.

import { all } from "./focus";

/** Call before a change; call the result after it. */
export function glide(root: HTMLElement) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const cards = () => all(root, ".felt [data-card]");
  const before = new Map(
    cards().map((was) => [was.dataset.card, { was, box: was.getBoundingClientRect() }]),
  );
  const mover = root.querySelector(".seat.turn .backs")?.getBoundingClientRect();

  const animate = () => {
    for (const card of cards()) {
      const { was, box } = before.get(card.dataset.card) ?? {};
      const from = box ?? (card.closest(".middle") && mover);
      if (was === card || !from) continue;
      const to = card.getBoundingClientRect();
      const scale = box && to.width ? box.width / to.width : 0.5;
      const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${scale})`;
      card.animate({ transform: [start, "none"] }, { duration: 380, easing: "ease-out" });
    }
  };
  // With the next frame's own layout, rather than forcing another.
  return () => requestAnimationFrame(animate);
}
