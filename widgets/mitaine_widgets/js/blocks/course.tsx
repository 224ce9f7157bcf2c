// The course's own parts: a lesson's steps, its tile on the map, and a question of the test.

import { Icon } from "../art";
import { Words } from "../card";
import { draw } from "../draw";
import { useUi } from "../ui";
import type * as wire from "../wire";
import { going } from "./controls";

export function Steps({ label, steps }: wire.StepDots) {
  const ui = useUi();
  const at = steps.findIndex(({ current }) => current);
  const done = at + Number(steps[at]?.done ?? 1);
  return (
    <nav class="steps" aria-label={label}>
      {steps.map(({ route, label, done, current }, at) => (
        <a
          class={done ? "done" : ""}
          href={`#/${route}`}
          aria-label={label}
          aria-current={current ? "step" : undefined}
          onClick={going(route, ui)}
        >
          {done && !current ? <Icon name="check" /> : at + 1}
        </a>
      ))}
      <span class="track meter" style={{ "--length": done / steps.length }} />
    </nav>
  );
}

export function Titled({ title, summary }: { title: string; summary: string }) {
  return (
    <>
      <strong>
        <Words text={title} />
      </strong>
      <span class="quiet">
        <Words text={summary} />
      </span>
    </>
  );
}

export function Lesson({ route, number, title, summary, tally, share, stars }: wire.LessonTile) {
  return (
    <a
      class={share === 1 ? "lesson done" : "lesson"}
      href={`#/${route}`}
      onClick={going(route, useUi())}
    >
      <span class="number">{share === 1 ? <Icon name="check" /> : number}</span>
      <Titled title={title} summary={summary} />
      <span class="tally">
        <span class="track" style={{ "--length": share }} />
        {tally}
        {draw(stars)}
      </span>
    </a>
  );
}

export function Stars({ earned, label }: wire.Stars) {
  return (
    <span class="stars" role="img" aria-label={label}>
      {[1, 2, 3].map((star) => (
        <Icon name="star" style={star <= earned ? "earned" : ""} />
      ))}
    </span>
  );
}

/** Each new one takes the keyboard, ahead of its table and answers. */
export function TestQuestion({ text }: wire.TestQuestion) {
  return (
    <p tabIndex={-1} data-focus>
      <Words text={text} />
    </p>
  );
}
