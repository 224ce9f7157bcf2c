// "Read aloud": the browser's own voice says the text that is on the screen.

import { all } from "./focus";

const LINES = "h1, h2, h3, h4, p, li, dt, dd, tr, legend, figcaption";
/** What a table's page asks and answers. The hand is left out: others may be listening. */
const READ = `:is(.before, .said) :is(${LINES}), .answers button, .packet-sizes p`;
const UNREAD = ".earlier, .table-rules, .unseen";
/** No voice is slower than this, in milliseconds a letter. One that never ends holds up no game. */
const SLOWEST = 150;

let endsBy = 0;

/** An element's words, with a card or the stars by name. Links and buttons inside are left out. */
export function wordsOf(node: Node, outermost = true): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("[role=img]")) return node.getAttribute("aria-label") ?? "";
  if (node.matches("[aria-hidden], .headline a, .ruling")) return "";
  if (!outermost && node.matches(".button")) return "";
  const words = [...node.childNodes].map((child) => wordsOf(child, false)).join("");
  if (node.matches("td, th")) return `${words} `;
  // A full stop makes a voice pause.
  return node.matches(`${LINES}, div`) ? `${words.trim().replace(/[\p{L}\d]$/u, "$&.")} ` : words;
}

/** The lines that a table's page now shows, in order. */
export function linesShown(root: HTMLElement) {
  const shown = all(root, READ).filter((line) => line.offsetWidth > 1 && !line.closest(UNREAD));
  const outermost = shown.filter((line) => !shown.some((e) => e !== line && e.contains(line)));
  return outermost.map((line) => wordsOf(line).trim()).filter(Boolean);
}

/** The text that was tapped, unless the tap was on a control. */
export function lineTapped(target: Element) {
  const line = target.closest("a, button, label, summary, input") ? null : target.closest(LINES);
  return line ? wordsOf(line).trim() : "";
}

/** A voice on the device comes first, since it needs no network; then one from Canada. */
function voiceFor(lang: string) {
  const worth = (voice: SpeechSynthesisVoice) =>
    4 * Number(voice.localService) + 2 * Number(voice.default) + Number(/CA$/.test(voice.lang));
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.startsWith(lang));
  return voices.sort((a, b) => worth(b) - worth(a))[0] ?? null;
}

export function readAloud(lines: string[], lang: string) {
  if (!("speechSynthesis" in window)) return;
  for (const line of lines) {
    const voice = voiceFor(lang);
    const said = new SpeechSynthesisUtterance(line);
    speechSynthesis.speak(Object.assign(said, { voice, lang: voice?.lang ?? `${lang}-CA` }));
    endsBy = Math.max(endsBy, performance.now()) + line.length * SLOWEST;
  }
}

export function speaking() {
  return performance.now() < endsBy && (speechSynthesis.speaking || speechSynthesis.pending);
}

export function hush() {
  if (endsBy) speechSynthesis.cancel();
  endsBy = 0;
}
