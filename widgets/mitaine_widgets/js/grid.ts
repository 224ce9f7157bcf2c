// The keyboard on the 52 cards: arrows in four directions, or a move typed.

import { all } from "./focus";

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The nearest tile that way, as the screen lays them out: a phone has other rows. */
function neighbour(tiles: HTMLElement[], from: HTMLElement, [right, down]: [number, number]) {
  const here = from.getBoundingClientRect();
  const ahead = tiles.flatMap((tile) => {
    const { x, y } = tile.getBoundingClientRect();
    const [dx, dy] = [(x - here.x) / here.width, (y - here.y) / here.height];
    const [along, aside] = right ? [dx * right, dy] : [dy * down, dx];
    return along > 0.5 && Math.abs(aside) < 0.5 ? [{ tile, along }] : [];
  });
  return ahead.sort((a, b) => a.along - b.along)[0]?.tile;
}

/** Hands a letter to the page's box for typed cards, and unfolds whatever hides that. */
function type(letter: string, grid: Element) {
  const arena = grid.closest(".arena");
  const box = arena?.querySelector<HTMLInputElement>('[data-key="typed"] input');
  if (!box) return;
  box.closest("details")?.setAttribute("open", "");
  box.value = letter;
  if (!box.getClientRects().length) arena?.querySelector<HTMLElement>(".why")?.click();
  // By then the fold has been drawn open.
  queueMicrotask(() => box.focus());
}

export function gridKeys(event: KeyboardEvent) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const grid = event.currentTarget as Element;
  const [tiles, step] = [all(grid, "button"), STEPS[event.key]];
  if (step) neighbour(tiles, event.target as HTMLElement, step)?.focus();
  else if (event.key === "Home") tiles[0].focus();
  else if (event.key === "End") tiles.at(-1)?.focus();
  else if (/^[1-9AJQKVDR]$/i.test(event.key)) type(event.key, grid);
  else return;
  event.preventDefault();
}
