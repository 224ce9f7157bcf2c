// What the tutor says about a move.

import { Icon } from "../art";
import { Words } from "../card";
import { draw } from "../draw";
import type * as wire from "../wire";
import { Ruling } from "./rulebook";
import { Sheet } from "./text";

export function Explanation(told: wire.Explained) {
  const { tone, title, points, items, total } = told;
  // The one sentence that a phone shows unasked.
  const roles = ["leftovers", tone ? "why" : "near-miss", "what"];
  const [gist] = roles.flatMap((role) => told.sentences.filter((said) => said.role === role));
  const sentences = (aboutMarkers: boolean) =>
    told.sentences
      .filter(({ role }) => (role === "markers") === aboutMarkers)
      .map(({ text, role, ruling }) => (
        <p class={`says-${role}${text === gist?.text ? " gist" : ""}`}>
          <Words text={text} />
          {ruling && <Ruling text={told.ruling} />}
        </p>
      ));
  const rows = total ? [...items, total] : items;
  const kept = sentences(true);
  return (
    <div class={`explanation ${tone}`}>
      <p class="headline">
        {tone === "refused" && <Icon name="cross" />}
        <strong>{title}</strong> {points && <span class="gain">{points}</span>} {draw(told.rule)}
      </p>
      {sentences(false)}
      {rows.length > 0 && (
        <div class={total ? "summed" : ""}>
          <Sheet head={[]} rows={rows} caption="" />
        </div>
      )}
      {kept.length > 0 && (
        <div class="kept">
          {draw(told.markers)}
          <div>{kept}</div>
        </div>
      )}
      {told.changes.length > 0 && <p class="changes">{draw(...told.changes)}</p>}
    </div>
  );
}

export function Status({ verdict, told, earlier }: wire.Status) {
  return (
    <>
      {/* The announcer says it, once and in order, however little of it a phone shows. */}
      <div role="status" aria-live="off" class="stack live" tabIndex={-1}>
        {verdict && <div class="note verdict">{draw(verdict)}</div>}
        {draw(...told)}
      </div>
      {earlier && <div class="earlier">{draw(earlier)}</div>}
    </>
  );
}
