// Which component draws each kind of block. tsc fails here if a kind has none.

import type { ComponentChildren } from "preact";
import { Arena } from "./blocks/arena";
import { Cardless, Embedded } from "./blocks/cardless";
import { Cards, Gone, Ladder, Markers, Picker, Tally } from "./blocks/cards";
import { Bars, Lines, Meter } from "./blocks/charts";
import { Awake, Button, Link, Signpost, Timer } from "./blocks/controls";
import { Lesson, Stars, Steps, TestQuestion } from "./blocks/course";
import { Explanation, Status } from "./blocks/explanation";
import { Choice, Form, Toggle, Upload } from "./blocks/forms";
import { LoneHand, LonePile } from "./blocks/lone";
import { NotebookTile, Prose } from "./blocks/prose";
import { RoundTable, TakenCards } from "./blocks/real-table";
import { REPORT } from "./blocks/report";
import { Clause, Glossary } from "./blocks/rulebook";
import { Copy, Printer, QrCode, Send, Share } from "./blocks/sharing";
import { Table } from "./blocks/table";
import { Box, Details, Heading, Items, Live, Sheet, Text } from "./blocks/text";
import { Portrait } from "./portraits";
import "./translated";
import type { Block } from "./wire";

const KINDS: { [Kind in Block as Kind["type"]]: (block: Kind) => ComponentChildren } = {
  arena: (block) => (block.cardless ? <Cardless {...block} /> : <Arena {...block} />),
  awake: Awake,
  bars: Bars,
  box: Box,
  button: Button,
  cards: Cards,
  choice: Choice,
  clause: Clause,
  details: Details,
  explanation: Explanation,
  form: Form,
  glossary: Glossary,
  gone: Gone,
  hand: LoneHand,
  heading: Heading,
  items: Items,
  ladder: Ladder,
  lesson: Lesson,
  lines: Lines,
  link: Link,
  live: Live,
  markers: Markers,
  meter: Meter,
  picker: Picker,
  pile: LonePile,
  portrait: Portrait,
  printer: Printer,
  prose: Prose,
  notebook: NotebookTile,
  "round-table": RoundTable,
  qr: QrCode,
  send: Send,
  share: Share,
  copy: Copy,
  sheet: Sheet,
  signpost: Signpost,
  stars: Stars,
  status: Status,
  steps: Steps,
  table: Table,
  "taken-cards": TakenCards,
  tally: Tally,
  "test-question": TestQuestion,
  text: Text,
  timer: Timer,
  toggle: Toggle,
  upload: Upload,
  uploads: Upload,
  widget: Embedded,
  ...REPORT,
};

/** A block goes whole to its component, as Preact would keep back a prop named `key`. */
function Drawn({ block }: { block: Block }) {
  return KINDS[block.type](block as never);
}

function nameOf(block: Block) {
  if ("key" in block && block.key) return block.key;
  return block.type === "box" ? block.style : block.type === "link" ? block.route : "";
}

/** The nth block of a type and name keeps its elements, and so its focus and what was typed. */
export function draw(...blocks: (Block | null)[]) {
  const seen: Record<string, number> = {};
  return blocks.map((block) => {
    if (!block) return null;
    const name = `${block.type} ${nameOf(block)}`;
    seen[name] = (seen[name] ?? 0) + 1;
    return <Drawn key={`${name} ${seen[name]}`} block={block} />;
  });
}
