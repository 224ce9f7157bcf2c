// Describe elements with h(), and patch() the page to match. Keyed elements stay, and keep focus.

/** @typedef {{tag: string, attrs: Record<string, any>, children: Child[]}} Tag */
/** @typedef {Tag | string} Child */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Child>} */
const drawn = new WeakMap();

/** @returns {Tag} */
export function h(/** @type {string} */ tag, attrs = {}, /** @type {any[]} */ ...children) {
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  return { tag, attrs, children: kept.map((child) => (child.tag ? child : String(child))) };
}

/** @param {Child | undefined} child */
function identity(child) {
  return typeof child === "object" ? `${child.tag} ${child.attrs.key ?? ""}` : "text";
}

/** @param {Element} parent @param {Child[]} children */
export function patch(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const id = drawn.has(node) ? identity(drawn.get(node)) : "foreign";
    spare.set(id, [...(spare.get(id) ?? []), node]);
  }
  const nodes = children.map((child) => spare.get(identity(child))?.shift() ?? make(parent, child));
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    update(node, children[index]);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  });
}

/** @param {Element} parent @param {Child} child */
function make(parent, child) {
  if (typeof child === "string") return document.createTextNode("");
  if (child.tag === "svg" || parent.namespaceURI === SVG) {
    return document.createElementNS(SVG, child.tag);
  }
  return document.createElement(child.tag);
}

/** @param {any} node @param {Child} child */
function update(node, child) {
  const old = drawn.get(node);
  if (old === child) return;
  drawn.set(node, child);
  if (typeof child === "string") {
    node.data = child;
    return;
  }
  const before = typeof old === "object" ? old.attrs : {};
  for (const name of Object.keys({ ...before, ...child.attrs })) {
    const value = child.attrs[name];
    if (name === "checked") node.checked = value;
    else if (name === "key" || value === before[name]) continue;
    else if (name.startsWith("on") || name === "value") node[name] = value ?? null;
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value === false || value == null) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
  patch(node, child.children);
}

/** Sets only those that differ, which spares the browser needless restyling. */
export function setAttributes(/** @type {Element} */ element, /** @type {object} */ attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
