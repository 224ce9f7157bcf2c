// Cards glide from where they were to where they are.

/** @param {Element} root */
function cards(root) {
  return /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".felt [data-card]")]);
}

/** Call before a change; call the result after it. @param {HTMLElement} root */
export function glide(root) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const before = new Map(cards(root).map((c) => [c.dataset.card, [c, c.getBoundingClientRect()]]));
  const mover = root.querySelector(".seat.turn .backs")?.getBoundingClientRect();

  const animate = () => {
    for (const card of cards(root)) {
      const [was, box] = /** @type {[Element?, DOMRect?]} */ (before.get(card.dataset.card) ?? []);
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
