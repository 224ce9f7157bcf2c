// What is new between two descriptions of a page, in words. Two that are equal give nothing.

import { written } from "./card";
import type * as wire from "./wire";

/** What a description has to say. */
export interface Scene {
  table?: wire.Felt;
  status?: wire.Status;
}

export function sceneOf(part: unknown, scene: Scene = {}): Scene {
  if (!part || typeof part !== "object") return scene;
  const block = part as wire.Block;
  if (block.type === "table") scene.table ??= block;
  else if (block.type === "status") scene.status ??= block;
  else for (const inner of Object.values(part)) sceneOf(inner, scene);
  return scene;
}

/** The moves made since; or null, if this table does not follow from that one. */
export function movesSince({ table: was }: Scene, { table: now }: Scene) {
  if (!now) return [];
  const [before, after] = [was?.heard.moves ?? [], now.heard.moves];
  const follows = before.every(({ key }, at) => key === after[at]?.key);
  return follows && was?.heard.start === now.heard.start ? after.slice(before.length) : null;
}

const explanations = ({ status }: Scene) =>
  (status?.told ?? []).filter((block) => block?.type === "explanation");

/** Its first sentence names the card, so it tells one move of a deal from another. */
const identity = ({ title, sentences }: wire.Explained) => `${title} ${sentences[0]?.text}`;

/** With the `card` of a move that was just said, the sentence that repeats that is left out. */
function explained({ title, sentences, items, total }: wire.Explained, card = "") {
  const repeat = card && sentences.find(({ role, text }) => role === "what" && text.includes(card));
  const said = sentences.filter((each) => each !== repeat && each.role !== "markers");
  const sum = total ? items.map(([label, points]) => `${label}: ${points}.`) : [];
  return [`${title}.`, ...said.map(({ text }) => text), ...sum].join(" ");
}

export function wholeTable({ table }: Scene, { labels }: wire.Frame) {
  if (!table) return [];
  const { heard, prompt } = table;
  const last = heard.moves.at(-1);
  return [last ? `${labels["last-move"]} ${last.text}` : "", heard.table, table.act ? prompt : ""];
}

const guidance = ({ status }: Scene) => status?.told.find((block) => block?.type === "text")?.text;

/** Each move, then its explanation, then any new hand. After Undo or a new deal, the table. */
export function news(before: Scene, now: Scene, frame: wire.Frame) {
  const { table } = now;
  const moves = movesSince(before, now);
  const known = explanations(before).map(identity);
  const fresh = explanations(now).filter((told) => !known.includes(identity(told)));
  const last = (moves ?? table?.heard.moves)?.at(-1);
  const card = last && written(last.card, frame);
  // Where moves are not explained, the guidance only repeats the last.
  const guiding = last || guidance(now) === guidance(before) ? "" : guidance(now);
  if (!moves) {
    // When the Referee overrules a move, only its explanation says what was decided.
    const latest = fresh.slice(-1).filter((told) => !card || !identity(told).includes(card));
    return [...latest.map((told) => explained(told)), ...wholeTable(now, frame), guiding];
  }
  const held = before.table?.seats[0].cards ?? [];
  const dealt = table?.seats[0].cards?.some((code) => !held.includes(code));
  return [
    ...moves.map(({ text }) => text),
    ...fresh.map((told) => explained(told, card)),
    guiding,
    dealt ? table?.heard[last ? "hand" : "table"] : "",
  ];
}
