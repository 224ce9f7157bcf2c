// What every component may use, beside its own block.

import { createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Host } from "./host";
import type { Frame } from "./wire";

export interface Ui
  extends Pick<
    Frame,
    "comforts" | "deck" | "labels" | "problem" | "site" | "route" | "serial" | "profile" | "dialog"
  > {
  root: HTMLElement;
  /** Whether the page is a phone's fixed screen, and does not scroll. */
  oneScreen: boolean;
  /** Starts the names of this widget's elements. */
  id: string;
  /** A gesture that `repeats` counts even while its like is unanswered. */
  act(key: string, value?: unknown, repeats?: boolean): void;
  go(route: string): void;
  /** The data URL of a file that the page names, or nothing if it cannot be served. */
  file(name: string): Promise<string>;
  embed: Host["embed"];
}

export const UiContext = createContext<Ui>(null as never);
export const useUi = () => useContext(UiContext);

/** For an attribute that is true or absent: Preact would write `aria-x="false"`. */
export const flag = (on: unknown) => (on ? true : undefined);

/** Text for screen readers alone. */
export function Unseen({ text }: { text: string }) {
  return text ? <span class="unseen">{text}</span> : null;
}

/** A page's main button may be stuck to the foot of the screen. */
const ABOVE_THE_FOOT = { scrollMarginBottom: "5rem" };

/** What went wrong with this action, if anything did. */
export function Problem({ act }: { act?: string | null }) {
  const { problem, serial } = useUi();
  const ref = useRef<HTMLParagraphElement>(null);
  useEffect(() => void ref.current?.scrollIntoView({ block: "nearest" }), [problem?.text, serial]);
  return (
    problem &&
    problem.key === act && (
      <p ref={ref} class="problem" role="alert" style={ABOVE_THE_FOOT}>
        {problem.text}
      </p>
    )
  );
}
