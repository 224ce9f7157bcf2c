// A page by ear: its live region, its sounds and its reading aloud.
//
// All follow from how a description differs from the one before, and never from its arrival, so a
// frame may be shown twice.

import { useLayoutEffect, useRef } from "preact/hooks";
import { hush, linesShown, lineTapped, readAloud, wordsOf } from "./aloud";
import { named } from "./card";
import { movesSince, news, type Scene, sceneOf, wholeTable } from "./news";
import { allowSound, sound } from "./sounds";
import { useUi } from "./ui";
import type { Frame } from "./wire";

/** A screen reader ignores a live region that has only just appeared. In milliseconds. */
const SETTLING = 400;
/** By then it has taken a line, which would only be stale to whoever reads the page. */
const KEPT = 10_000;

interface Said {
  page: string;
  scene: Scene;
  verdict: string;
  /** The lines on the screen, while they are read aloud. */
  shown: string[];
}

/** It outlives the page's elements, which a new kernel makes again. */
const lastSaid = new WeakMap<HTMLElement, Said>();

/** Has a screen reader say this, after what it is saying. */
export function announce(root: HTMLElement, lines: (string | undefined)[]) {
  const log = root.querySelector(".announcer");
  const text = lines.filter(Boolean).join(" ");
  if (!log || !text) return;
  const line = Object.assign(document.createElement("p"), { textContent: text });
  log.append(line);
  setTimeout(() => line.remove(), KEPT);
}

function say(root: HTMLElement, frame: Frame, lines: (string | undefined)[]) {
  announce(
    root,
    lines.map((line) => line && named(line, frame)),
  );
}

/** Reads the lines that were not on the screen before. */
function readNew(root: HTMLElement, frame: Frame) {
  const said = lastSaid.get(root);
  if (!said || !frame.comforts.aloud) return;
  const shown = linesShown(root);
  readAloud(
    shown.filter((line) => !said.shown.includes(line)),
    frame.lang,
  );
  said.shown = shown;
}

/** T, where it would type nothing. With Alt too, which a screen reader lets through. */
function asksForTable({ key, code, altKey, ctrlKey, metaKey, repeat, target }: KeyboardEvent) {
  if (ctrlKey || metaKey || repeat) return false;
  if (altKey) return code === "KeyT";
  const typing = (target as Element).matches("textarea, input:not([type=radio], [type=checkbox])");
  return !typing && key.toLowerCase() === "t";
}

export function Announcer({ frame }: { frame: Frame }) {
  const { root, labels } = useUi();
  const log = useRef<HTMLDivElement>(null);
  const scene = sceneOf(frame.blocks);
  const latest = useRef({ frame, scene });
  latest.current = { frame, scene };
  /** What is said in a page's first moments waits here. */
  const early = useRef<(string | undefined)[] | null>([]);
  const mounted = useRef(false);

  useLayoutEffect(() => {
    const page = `${frame.profile} ${frame.route}`;
    const verdict = JSON.stringify(scene.status?.verdict ?? null);
    const last = lastSaid.get(root);
    const before = mounted.current || last?.page === page ? last : undefined;
    mounted.current = true;
    lastSaid.set(root, { page, scene, verdict, shown: before?.shown ?? [] });

    // What was said of a hand goes under the cover with it.
    if (before?.scene.table?.seats[0].cards && !scene.table?.seats[0].cards) {
      log.current?.replaceChildren();
      early.current &&= [];
    }
    const lines = before
      ? news(before.scene, scene, frame)
      : frame.site
        ? wholeTable(scene, frame)
        : [];
    const judged = before && verdict !== before.verdict && root.querySelector(".verdict");
    if (judged) lines.push(wordsOf(judged).trim());
    if (early.current) early.current.push(...lines);
    else say(root, frame, lines);

    const move = before && movesSince(before.scene, scene)?.at(-1);
    if (move && frame.site && frame.comforts.sounds) sound(move.sound);
    if (!before || !frame.comforts.aloud) hush();
    readNew(root, frame);
  }, [frame]);

  const sayTable = () => {
    const { frame, scene } = latest.current;
    say(root, frame, wholeTable(scene, frame));
  };

  useLayoutEffect(() => {
    const settle = () => {
      say(root, latest.current.frame, early.current ?? []);
      early.current = null;
    };
    const settling = setTimeout(settle, SETTLING);
    const onKey = (event: KeyboardEvent) => {
      if (!latest.current.scene.table || !asksForTable(event)) return;
      event.preventDefault();
      sayTable();
    };
    const onClick = (event: MouseEvent) => {
      const [{ frame, scene }, target] = [latest.current, event.target as Element];
      if (frame.site && frame.comforts.sounds && scene.table) allowSound();
      if (!frame.comforts.aloud) return;
      // Whoever taps has heard enough. The tap may also unfold more to read.
      // Even an empty line is spoken, since Safari speaks later only if it first did at a tap.
      hush();
      readAloud([lineTapped(target)], frame.lang);
      requestAnimationFrame(() => readNew(root, latest.current.frame));
    };
    const gone = new AbortController();
    const page = log.current?.parentElement;
    page?.addEventListener("keydown", onKey, gone);
    page?.addEventListener("click", onClick, { capture: true, signal: gone.signal });
    return () => {
      clearTimeout(settling);
      gone.abort();
    };
  }, []);

  return (
    <>
      {scene.table && (
        <button
          type="button"
          class="button say-table"
          aria-keyshortcuts="T Alt+T"
          onClick={sayTable}
        >
          {labels.repeat}
        </button>
      )}
      <div
        ref={log}
        class="announcer unseen"
        role="log"
        aria-live="polite"
        aria-relevant="additions"
      />
    </>
  );
}
