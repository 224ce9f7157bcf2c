// A card's face and back, and its name inside a sentence. A code is a card such as "10D".

import type { VNode } from "preact";
import { courtFigure, SUITS } from "./art";
import { type Ui, useUi } from "./ui";

const SIGNS: Record<string, string> = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** The rows of pips in the side columns, then in the middle one. */
const PIPS: Record<string, number[][]> = {
  2: [[], [0, 6]],
  3: [[], [0, 3, 6]],
  4: [[0, 6], []],
  5: [[0, 6], [3]],
  6: [[0, 3, 6], []],
  7: [[0, 3, 6], [1.5]],
  8: [
    [0, 3, 6],
    [1.5, 4.5],
  ],
  9: [[0, 2, 4, 6], [3]],
  10: [
    [0, 2, 4, 6],
    [1, 5],
  ],
};
/** Preact skips a drawing that it has been given before. */
const faces: Record<string, VNode> = {};

type Deck = Pick<Ui, "deck">;

export const colour = (code: string) => (/[DH]$/.test(code) ? "red" : "black");
export const written = (code: string, { deck }: Deck) => deck[code][0] + SIGNS[code.slice(-1)];
export const spoken = (code: string, { deck }: Deck) => deck[code][1];

/**
 * A page cannot refuse Chrome's forced dark mode while the system prefers light. That darkens
 * backgrounds and lightens plain ink, but spares a drawn blank, and ink that is a gradient.
 */
const BLANK = <rect class="blank" width={100} height={140} rx={9} />;

export function Inks() {
  return (
    <svg class="unseen" aria-hidden="true">
      {["red", "black"].map((ink) => (
        <linearGradient id={`mitaine-${ink}`} class={ink}>
          <stop stop-color="currentColor" />
        </linearGradient>
      ))}
    </svg>
  );
}

export function Face({ code }: { code: string }) {
  const [index] = useUi().deck[code];
  faces[index + code] ??= drawFace(code, index, BLANK);
  return faces[index + code];
}

export function drawFace(code: string, index: string, under?: VNode) {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  const pips = (size: number, places: number[][]) => {
    const d = places.map(([x, y]) => `M${x / size} ${y / size}${SUITS[suit]}`).join("");
    return <path d={d} transform={`scale(${size})`} />;
  };
  const column = (x: number, rows: number[]) => rows.map((row) => [x, 25 + row * 15]);
  const [sides, middle] = PIPS[rank] ?? [];
  const narrow = index === "10" && { textLength: 30, lengthAdjust: "spacingAndGlyphs" };
  return (
    <svg class={`face ${colour(code)}`} viewBox="0 0 100 140" aria-hidden="true">
      {under}
      <text x={19} y={32} {...narrow}>
        {index}
      </text>
      {pips(1.2, [[19, 51]])}
      <rect x={36} y={7} width={58} height={126} rx={4} />
      {sides && pips(0.92, [...column(48, sides), ...column(65, middle), ...column(82, sides)])}
      {rank === "A" ? pips(2.4, [[65, 70]]) : courtFigure(rank)}
    </svg>
  );
}

/** A card to look at. It glides when it moves. */
export function Card({ code, lit }: { code: string; lit?: boolean }) {
  const name = spoken(code, useUi());
  return (
    <span class={lit ? "card lit" : "card"} role="img" aria-label={name} data-card={code}>
      <Face code={code} />
    </span>
  );
}

export function backs(length: number) {
  return Array.from({ length }, () => <span class="card back" />);
}

const WRITTEN = /((?<![\p{L}\d])(?:10|[2-9AJQKVDR])[♣♦♥♠])/u;
const codeOf = (part: string, ui: Deck) =>
  Object.keys(ui.deck).find((code) => written(code, ui) === part);

/** Text with each card, such as 8♣, by name. */
export function named(text: string, ui: Deck) {
  const name = (part: string, at: number) => {
    const code = at % 2 && codeOf(part, ui);
    return code ? spoken(code, ui) : part;
  };
  return text.split(WRITTEN).map(name).join("");
}

/** Text in which each card, such as 8♣, stands out and is read by name. */
export function Words({ text }: { text: string }) {
  const ui = useUi();
  return text.split(WRITTEN).map((part, at) => {
    const code = at % 2 && codeOf(part, ui);
    if (!code) return part || null;
    return (
      <span
        class={`chip ${colour(code)}`}
        role="img"
        aria-label={spoken(code, ui)}
        translate={false}
      >
        {part}
      </span>
    );
  });
}
