// Words, and the boxes that hold them.

import { h } from "preact";
import { Words } from "../card";
import { draw } from "../draw";
import { flag, Unseen } from "../ui";
import type * as wire from "../wire";

export function Heading({ text, level, anchor, place }: wire.Heading) {
  const said = [<Words text={text} />, <Unseen text={place && `, ${place}`} />];
  return h(`h${level}`, { tabIndex: -1, "data-anchor": anchor }, said);
}

export function Text({ text, tone }: wire.Para) {
  return <p class={tone}>{tone === "code" ? text : <Words text={text} />}</p>;
}

export function Box({ style, children, label }: wire.Box) {
  const group = label ? { role: "group" as const, "aria-label": label } : {};
  return (
    <div class={style} {...group}>
      {draw(...children)}
    </div>
  );
}

export function Live({ reveal, children }: wire.Live) {
  return (
    <div class="stack live" aria-live="polite" data-reveal={flag(reveal)}>
      {draw(...children)}
    </div>
  );
}

export function Details({ summary, open, children }: wire.Details) {
  return (
    <details open={open}>
      <summary>{summary}</summary>
      <div class="stack">{draw(...children)}</div>
    </details>
  );
}

export function Items({ ordered, style, children }: wire.Items) {
  const List = ordered ? "ol" : "ul";
  return (
    <List class={`items ${style}`}>{children.map((child) => child && <li>{draw(child)}</li>)}</List>
  );
}

function cell(content: wire.Sheet["rows"][0][0], scope?: "row" | "col") {
  const inside = typeof content === "object" ? draw(content) : <Words text={String(content)} />;
  const style = typeof content === "number" ? "figure" : undefined;
  if (!scope || content === "") return <td class={style}>{inside}</td>;
  return (
    <th scope={scope} class={style}>
      {inside}
    </th>
  );
}

export function Sheet({ head, rows, caption }: Omit<wire.Sheet, "type">) {
  return (
    <table class="sheet">
      {caption && <caption>{caption}</caption>}
      {head.length > 0 && (
        <thead>
          <tr>{head.map((name) => cell(name, "col"))}</tr>
        </thead>
      )}
      <tbody>
        {rows.map((row) => (
          <tr>{row.map((content, at) => cell(content, at ? undefined : "row"))}</tr>
        ))}
      </tbody>
    </table>
  );
}
