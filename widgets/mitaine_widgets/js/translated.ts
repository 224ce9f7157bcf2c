// Keeps a page true after the browser has translated it.
//
// A translator swaps each text node for elements of its own, and Preact would go on changing the
// node that is gone. So text is never changed in place: the element around it is keyed by it, and
// so is replaced. That also has a live region read out whole sentences.

import { type ComponentChild, h, isValidElement, options, type VNode } from "preact";
import { Words } from "./card";

type Props = { children?: ComponentChild; text?: string; tabIndex?: number };

/** These may hold the keyboard or what was typed, so only their text is replaced. */
const LASTING = ["a", "button", "label", "summary"];

const childrenOf = ({ props }: VNode<Props>): ComponentChild[] => [props.children].flat(3);

function textOf(child: ComponentChild): string {
  if (typeof child === "string" || typeof child === "number") return String(child);
  if (!isValidElement(child)) return "";
  const node = child as VNode<Props>;
  return node.props.text ?? childrenOf(node).map(textOf).join("");
}

function isText(child: ComponentChild) {
  const inline = isValidElement(child) ? (child.type as unknown) === Words : true;
  return inline && textOf(child) !== "";
}

const before = options.vnode;
options.vnode = (node: VNode<Props>) => {
  before?.(node);
  if (typeof node.type !== "string" || !childrenOf(node).some(isText)) return;
  if (LASTING.includes(node.type) || node.props.tabIndex !== undefined) {
    const wrapped = (child: ComponentChild) => (isText(child) ? h("x-text", null, child) : child);
    node.props.children = childrenOf(node).map(wrapped);
  } else {
    node.key = `${node.key ?? ""} ${childrenOf(node).map(textOf).join("")}`;
  }
};
