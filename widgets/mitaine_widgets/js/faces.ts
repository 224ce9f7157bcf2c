// Prints each card's face as SVG, for the still pictures that Python draws. `make bundle` runs it.

import type { ComponentChildren, VNode } from "preact";
import { SUITS } from "./art";
import { drawFace } from "./card";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");

function markup(node: ComponentChildren): string {
  if (Array.isArray(node)) return node.map(markup).join("");
  if (!node || typeof node !== "object") return node ? String(node) : "";
  const { type, props } = node as VNode;
  const { children, ...attributes } = props;
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  return `<${type}${written.join("")}>${markup(children)}</${type}>`;
}

// A letter in the corner depends on the language, so Python fills it in.
const faces = RANKS.flatMap((rank) =>
  Object.keys(SUITS).map((suit) => [
    rank + suit,
    markup(drawFace(rank + suit, Number(rank) ? rank : "{index}")),
  ]),
);
console.log(JSON.stringify(Object.fromEntries(faces)));
