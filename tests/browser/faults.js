// What a phone would show badly. test_one_screen.py loads this beside the bundle.

const all = (selector) => [...document.querySelectorAll(selector)];
const box = (element) => element.getBoundingClientRect();
const name = (element) => element.ariaLabel || element.textContent || element.className;

/** Drawn, and not just there for a screen reader. */
function shown(element) {
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return false;
  return box(element).height > 0 && !isClipped(element);
}

let clipped = new Map();

function isClipped(element) {
  if (element && !clipped.has(element)) {
    const own = getComputedStyle(element).clipPath !== "none";
    clipped.set(element, own || isClipped(element.parentElement));
  }
  return clipped.get(element);
}

/** On the screen from top to bottom, with nothing over it. A card may lie on another. */
function inSight(element) {
  const { x, y, width, bottom, right } = box(element);
  if (y < -1 || x < -1 || bottom > innerHeight + 1 || right > innerWidth + 1) return false;
  const fanned = element.matches(".card, .marker");
  return [y + 4, bottom - 4].every((down) => {
    const top = document.elementFromPoint(x + (fanned ? Math.min(width / 2, 12) : width / 2), down);
    return element.contains(top) || (fanned && top?.closest(".card, .fan"));
  });
}

/** Whether a word of a label is broken in two, or runs out of its box. */
function isCut(label) {
  const { left, right, top, bottom } = box(label);
  const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
  const word = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!shown(text.parentElement) || text.parentElement.closest("svg")) continue;
    for (const found of text.data.matchAll(/[\p{L}\d]+/gu)) {
      word.setStart(text, found.index);
      word.setEnd(text, found.index + found[0].length);
      const [first, ...rest] = word.getClientRects();
      if (!first) continue;
      const out = Math.max(left - first.left, first.right - right);
      const over = Math.max(top - first.top, first.bottom - bottom);
      if (rest.some((piece) => piece.top > first.top + 2) || out > 1 || over > 3) return true;
    }
  }
  return false;
}

function cutLabels() {
  const labels = all(".button, .door, .signpost, .calls button, .place, .choice label, .fold > *");
  const plates = all(".plate, .plate .name");
  return [...labels, ...plates]
    .filter((it) => shown(it) && isCut(it))
    .map((it) => `cut: ${name(it)}`);
}

/** A label that crowds its button, and a move that shows as a name with neither words nor points. */
function poorWords() {
  const lines = (part) => part.offsetHeight / Number.parseFloat(getComputedStyle(part).lineHeight);
  const crowded = all(".actions .button > span").filter((it) => shown(it) && lines(it) > 2.5);
  const says = (move) => [...move.querySelectorAll(".gist, .gain")].some(shown);
  const bare = all(".shut .explanation").filter((it) => shown(it) && !says(it));
  return [...crowded.map((it) => `crowded: ${name(it)}`), ...bare.map((it) => `bare: ${name(it)}`)];
}

/** Of one fixed screen. The introduction may scroll, unless it must be `whole`. */
function screenFaults(whole) {
  const faults = [...cutLabels(), ...poorWords()];
  if (![1, 4].includes(all(".door, .leave").filter(shown).length)) faults.push("no way out");
  const { scrollHeight, scrollWidth } = document.documentElement;
  if (scrollHeight > innerHeight || scrollWidth > innerWidth) faults.push("the page scrolls");
  const table = ".pile .card, .taken .card, .gone li, .hand .card, .tile, .place, .marker, .plate";
  const controls = ".calls button, .answers button, .taken-cards button, .controls input";
  const words = ".task, .note, .actions .button, .top .button, .pinned, .door";
  for (const element of all(`${table}, ${controls}, ${words}`)) {
    if (shown(element) && !inSight(element)) faults.push(`hidden: ${name(element)}`);
  }
  const boxes = `.stage, .felt, .finale, .before, .sheet-of-words${whole ? ", .before > .prose" : ""}`;
  for (const element of all(boxes)) {
    const over = element.scrollHeight - element.clientHeight;
    if (over > 3) faults.push(`${element.className} is ${over} px short`);
  }
  for (const control of all(".arena :is(button, a, input), .top :is(button, a), .pinned, .door")) {
    const { width, height } = box(control);
    if (shown(control) && !control.closest(".prose") && Math.min(width, height) < 43.5) {
      faults.push(`small: ${name(control)}`);
    }
  }
  return faults;
}

/** Of a page that scrolls: the doors are at its foot, and hide nothing when it ends. */
function pageFaults() {
  const faults = cutLabels();
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const control of all(".page :is(.button, .signpost, .lesson, input, summary), .door")) {
    if (!shown(control)) continue;
    control.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = box(control);
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(top)) faults.push(`hidden: ${name(control)}`);
  }
  return faults;
}

/** What is wrong with each of a page's descriptions in turn. */
window.faultsOf = (frames, whole) => {
  let before;
  return frames.flatMap((frame, at) => {
    window.show(frame, Number(!at));
    clipped = new Map();
    const faults = all(".one-screen").length ? screenFaults(whole) : pageFaults();
    if (all(".whole[data-waiting]").length) faults.push("it was not drawn");
    const table = JSON.stringify(all(".one-screen .stage").map(box));
    if (at && table !== before) faults.push("the table moved");
    before = table;
    return faults.map((fault) => `${frame.route} ${frame.lang} #${at}: ${fault}`);
  });
};
