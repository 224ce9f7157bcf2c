// Our drawings: suits, court figures and icons.

/** Each is 20 wide, around the pen, so that one path can draw many. */
export const SUITS: Record<string, string> = {
  C: "m0-10a4.7 4.7 0 0 1 3.7 7.6a4.7 4.7 0 1 1-2.5 6.4c0.2 3 1.1 4.7 2.8 6h-8c1.7-1.3 2.6-3 2.8-6a4.7 4.7 0 1 1-2.5-6.4a4.7 4.7 0 0 1 3.7-7.6z",
  D: "m0-10.5q3.5 6 8.2 10.5q-4.7 4.5-8.2 10.5q-3.5-6-8.2-10.5q4.7-4.5 8.2-10.5z",
  H: "m0 10c-3-4.5-9.6-8.5-9.6-14a5 5 0 0 1 9.6-1.9a5 5 0 0 1 9.6 1.9c0 5.5-6.6 9.5-9.6 14z",
  S: "m0-10.5c3 4.5 9.2 8 9.2 12.7a4.3 4.3 0 0 1-8 2.2c0.2 2.6 1.1 4.3 2.8 5.6h-8c1.7-1.3 2.6-3 2.8-5.6a4.3 4.3 0 0 1-8-2.2c0-4.7 6.2-8.2 9.2-12.7z",
};

/** A toque for the Jack, a tiara for the Queen, a crown and beard for the King. */
const HEADS: Record<string, [part: string, path: string][]> = {
  J: [
    ["cloth", "M-15-10C-15-34 15-34 15-10z"],
    ["gold", "M-17-15h34v8h-34zM0-38a5 5 0 1 0 .1 0z"],
  ],
  Q: [
    ["hair", "M-14-12C-22 0-20 12-23 19l11-1-1-22h26l-1 22 11 1C20 12 22 0 14-12z"],
    ["gold", "M-15-9l-3-15q9 7 11 3l7-12 7 12q2 4 11-3l-3 15q-15-5-30 0zM0-39a3 3 0 1 0 .1 0z"],
  ],
  K: [
    ["hair", "M-14 1q5 7 14 4 9 3 14-4C15 15 6 22 0 26-6 22-15 15-14 1z"],
    ["gold", "M-15-8l-4-24 11 10 8-14 8 14 11-10-4 24z"],
  ],
};

export function courtFigure(rank: string) {
  return (
    rank in HEADS && (
      <g transform="translate(65 68)">
        <path class="cloth" d="M-27 63V44C-27 24-18 16 0 16s27 8 27 28v19z" />
        <path
          class="knit"
          d="M-24 40l6-5 6 5 6-5 6 5 6-5 6 5 6-5 6 5M-24 52l6-5 6 5 6-5 6 5 6-5 6 5 6-5 6 5"
        />
        <ellipse class="skin" rx={14} ry={17} />
        {HEADS[rank].map(([part, d]) => (
          <path class={part} d={d} />
        ))}
        <path class="features" d="M-5.5-2v1.5M5.5-2v1.5M-4 9q4 3 8 0" />
      </g>
    )
  );
}

/** Outlines in a box of 24. */
const ICONS: Record<string, string> = {
  mitten:
    "M8 17C6 15 3 13 3 10.5c0-2 2.8-2 4.5.5V8a5.75 5.75 0 0 1 11.5 0c0 4-.5 7-2 9M7.5 17h10v4.5h-10z",
  glove:
    "M8 18l-4.5-6c-1-2 1-3 2.5-1.5L7.5 12V5a1.5 1.5 0 0 1 3 0v5-6.5a1.5 1.5 0 0 1 3 0V10 4.5a1.5 1.5 0 0 1 3 0v6-3.5a1.5 1.5 0 0 1 3 0c0 5 0 8-2 11M8 18h9.5v4H8z",
  sock: "M10 2.5h8V14c0 1.5-.5 2.5-2 3.5l-6 3.5c-4.5 2-8-3-4-6l4-3zM10 6.5h8",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  retry: "M19 4v5h-5M19 9a8 8 0 1 0 1 5",
  next: "M5 12h14M13 6l6 6-6 6",
  back: "M19 12H5M11 6l-6 6 6 6",
  check: "M5 13l4.5 4.5L19 7",
  cross: "M6 6l12 12M18 6L6 18",
  points: "M3 4h18v16H3zM3 9.5h18M3 14.8h18M14 4v16",
  globe: "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  reading: "M12 6.5C10 4.5 6 4.5 3 5v13.5c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V5c-3-.5-7-.5-9 1.5zv13.5",
  target: "M12 3a9 9 0 1 0 .01 0zM12 7.5a4.5 4.5 0 1 0 .01 0zM12 11.6a.4.4 0 1 0 .01 0z",
  cards: "M10 3.5l10.5 2.3-3 14.7L7 18.2zM8.8 5.8L2.5 7.5 6 20.5l4.5-1.3",
  person: "M12 3.5a4 4 0 1 0 .01 0zM4.5 20.5c0-8 15-8 15 0",
  people:
    "M9 4.5a3.5 3.5 0 1 0 .01 0zM2.5 20c0-7.5 13-7.5 13 0M16 5a3.3 3.3 0 0 1 0 6.3M18 14.7c2.2.8 3.5 2.5 3.5 5.3",
  plus: "M12 5v14M5 12h14",
  scales: "M12 4v16M8 20h8M5 6.5h14M5 6.5L2 14c1.5 2 4.5 2 6 0zM19 6.5L16 14c1.5 2 4.5 2 6 0z",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  chart: "M4 4v16h16M9 16v-4M13.5 16V7M18 16v-6",
  sliders: "M4 7h8m4 0h4M4 17h4m4 0h8M14 5a2 2 0 1 0 .01 0zM10 15a2 2 0 1 0 .01 0z",
  house: "M3 11.5L12 4l9 7.5M5.5 10v10h13V10M10 20v-5.5h4V20",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5V7M16 3.5V7",
  flame:
    "M12 3c1 4.5 6.5 6.5 6.5 11.5a6.5 6.5 0 0 1-13 0c0-2 1-3.5 2.5-5 .3 1.5 1 2.3 2 2.5-.5-3.5.3-6.5 2-9z",
  send: "M21 3L3 10.5l7 3.5 3.5 7zM10 14L21 3",
  paper: "M6 3h8l4.5 4.5V21H6zM9.5 12h5.5M9.5 16h5.5",
  down: "M6 9l6 6 6-6",
  menu: "M4 7h16M4 12h16M4 17h16",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
};

export function Icon({ name, style = "" }: { name: string; style?: string }) {
  return (
    <svg class={`icon ${style}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export const isIcon = (name: string) => name in ICONS;
