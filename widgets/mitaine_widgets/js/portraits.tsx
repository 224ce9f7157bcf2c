// The opponents' faces: animals of the Québec woods, dressed for winter.

import type * as wire from "./wire";

type Shape = [fill: string, path: string];

const [INK, SNOW, WOOL, GOLD, LINE] = ["#2b211a", "#fffefa", "#c22d36", "#f6cd62", "none"];
const disc = (x: number, y: number, r: number) => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`;
const pair = (x: number, y: number, r: number) => disc(32 - x, y, r) + disc(32 + x, y, r);

/** By level, in a box of 64, from back to front. The first colour is the ground's. */
const FACES: Record<string, [ground: string, ...shapes: Shape[]]> = {
  // A person has the site's mitten.
  person: [
    "#fdf2cf",
    [WOOL, "M23 46c-5-5-12-9-12-15 0-5 6-5 11 1V23c0-18 27-18 27 0 0 10-1 17-5 23z"],
    [SNOW, "M22 45h23v11H22zM35 21l4 6-4 6-4-6z"],
    [LINE, "M28 48v5M33.5 48v5M39 48v5"],
  ],
  // A hare in a red toque.
  beginner: [
    "#bfe0f2",
    [
      SNOW,
      "M20 30C10 18 11 4 16 3s11 12 11 24zM44 30c5-6 7-11 7-15l8 4c1-9-7-15-12-13s-9 12-10 21z",
    ],
    ["#f3b9bd", "M21 22c-4-5-5-11-4-13 2 1 5 7 6 12z"],
    [SNOW, "M32 23c11 0 15 8 17 18 2 11-7 17-17 17s-19-6-17-17c2-10 6-18 17-18z"],
    [WOOL, "M19 30c1-15 25-15 26 0z"],
    [GOLD, `M17 28q15-4 30 0v5q-15-4-30 0z${disc(32, 16, 3.5)}`],
    [INK, pair(7.5, 39.5, 1.8)],
    [SNOW, "M29.5 49h5v5h-5z"],
    ["#e9858d", "M29.5 43.5h5L32 46.5z"],
    [LINE, "M32 46.5v7M25.5 48q3.5 3 6.5-.5 3 3.5 6.5.5M19 45l-7-1M19 48l-7 2M45 45l7-1M45 48l7 2"],
  ],
  // An owl in spectacles, behind a book.
  book: [
    "#d9cdf0",
    [
      "#a9825a",
      "M13 9l11 6q8-2 16 0l11-6c-1 8 2 13 2 22 0 14-7 24-21 24S11 45 11 31c0-9 3-14 2-22z",
    ],
    [GOLD, pair(9.5, 29, 8.5)],
    [SNOW, pair(9.5, 29, 6.3)],
    [INK, pair(9, 30.5, 2.3)],
    ["#e8913a", "M28.5 36h7L32 43z"],
    [SNOW, "M16 46l1-3q9-1 15 4 6-5 15-4l1 3-16 8z"],
    ["#27466e", "M14 45q11 0 18 5 7-5 18-5v11q-11 0-18 6-7-6-18-6z"],
    [LINE, "M32 50v12"],
  ],
  // A beaver in a checked cap.
  club: [
    "#f7e2a8",
    ["#7b4f2c", pair(17, 26, 5)],
    ["#a06a3c", "M32 17c12 0 17 9 19 21 2 13-7 20-19 20s-21-7-19-20c2-12 7-21 19-21z"],
    [WOOL, "M17 24C18 5 46 5 47 24z"],
    [LINE, "M26 11v12M32 10v13M38 11v12M20 16.5h24"],
    [INK, "M14 26q18-9 36 0-18-3-36 0z"],
    [INK, pair(8.5, 33, 1.8)],
    [SNOW, "M27.5 46h9v8.5h-9z"],
    ["#e6c79c", "M32 38c-13-2-14 11-5 11q4 0 5-3 1 3 5 3c9 0 8-13-5-11z"],
    [INK, "M27.5 38.5q4.5-3 9 0-1 4-4.5 4t-4.5-4z"],
    [LINE, "M32 42v12"],
  ],
  // A fox in a scarf, who has seen it all.
  expert: [
    "#b9dcc6",
    ["#e2762d", "M11 5l15 12h12L53 5c2 9 1 17-1 23l6 10-26 16L6 38l6-10c-2-6-3-14-1-23z"],
    [INK, "M14.5 12l7 6.5-6 4.5zM49.5 12l-7 6.5 6 4.5z"],
    ["#27466e", "M16 46q16 8 32 0l1 8-4 2 2 7h-8l-1-5q-12 2-23-4z"],
    [SNOW, "M6 38c12-4 22 1 26 10 4-9 14-14 26-10L32 55z"],
    [INK, `M19 31q5-1 8 3-6 1-8-3zM45 31q-5-1-8 3 6 1 8-3z${disc(32, 47.5, 2.6)}`],
    [LINE, "M19 27l8 2M45 25.5q-4-1-8 2.5"],
  ],
};

/** A level with no face yet has the mitten. */
export function Portrait({ face }: Pick<wire.Portrait, "face">) {
  const [ground, ...shapes] = FACES[face] ?? FACES.person;
  return (
    <svg class="portrait" viewBox="0 0 64 64" aria-hidden="true">
      <rect width={64} height={64} rx={18} fill={ground} stroke="none" />
      {shapes.map(([fill, d]) => (
        <path fill={fill} d={d} />
      ))}
    </svg>
  );
}
