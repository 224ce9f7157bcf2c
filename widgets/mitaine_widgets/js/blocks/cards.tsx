// Cards away from the table: a row, a score's markers, the deck to pick from, a count by rank.

import { useState } from "preact/hooks";
import { backs, Card, colour, Face, spoken, written } from "../card";
import { gridKeys } from "../grid";
import { once } from "../taps";
import { flag, Unseen, useUi } from "../ui";
import type * as wire from "../wire";

/** Overlapping cards, which wrap when there are many. */
export function Cards({ cards, label, lit, style }: Omit<wire.Fan, "type">) {
  return (
    <ul class={`fan ${style ?? "loose"}`} aria-label={label}>
      {cards.map((code) => (
        <li key={code}>
          <Card code={code} lit={lit.includes(code)} />
        </li>
      ))}
    </ul>
  );
}

export function Markers({ label, markers, large }: wire.Markers) {
  return (
    <div class={large ? "markers large" : "markers"} role="group" aria-label={label}>
      {markers.map(({ card, index, down, label }) => (
        <span class="marker" role="img" aria-label={label}>
          {backs(down)}
          <span class={card ? "card" : "card borrowed"}>{card ? <Face code={card} /> : index}</span>
        </span>
      ))}
    </div>
  );
}

interface DeckProps {
  name: string;
  label: string;
  offered: string[];
  chosen?: string[] | null;
  pick(code: string): void;
}

/** The 52 cards, a column a suit. They are one tab stop: the card last visited. */
export function Deck({ name, label, offered, chosen, pick }: DeckProps) {
  const ui = useUi();
  const [stop, setStop] = useState(Object.keys(ui.deck)[0]);
  return (
    // A screen reader leaves the arrow keys to a toolbar.
    <div class="picker" role="toolbar" aria-label={label} data-key={name} onKeyDown={gridKeys}>
      <div>
        {Object.keys(ui.deck).map((code) => (
          <button
            type="button"
            class={`tile ${colour(code)}`}
            aria-label={spoken(code, ui)}
            aria-disabled={flag(!offered.includes(code))}
            tabIndex={code === stop ? 0 : -1}
            translate={false}
            onFocus={() => setStop(code)}
            aria-pressed={chosen?.includes(code)}
            onClick={once(() => pick(code))}
          >
            {written(code, ui)}
          </button>
        ))}
      </div>
    </div>
  );
}

export function Picker({ key, act, ...deck }: wire.Picker) {
  const ui = useUi();
  return <Deck name={key} pick={(code) => ui.act(act, code)} {...deck} />;
}

export function Tally({ label, ranks }: wire.RankCounts) {
  return (
    <>
      <p class="strong">{label}</p>
      <ul class="ranks" aria-label={label}>
        {ranks.map(({ index, count, label }) => (
          <li data-count={count}>
            <b aria-hidden="true">{index}</b>
            <span aria-hidden="true">{count}</span>
            <Unseen text={label} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** The ranks, as cards on a falling stair. */
export function Ladder({ label, ranks }: wire.Ladder) {
  return (
    <figure class="ladder">
      <figcaption class="strong">{label}</figcaption>
      <ol>
        {ranks.map((index, at) => (
          <li style={{ "--step": at }}>{index}</li>
        ))}
      </ol>
    </figure>
  );
}

/** The cards seen earlier: a tile a rank, with the suits that are gone. */
export function Gone({ label, ranks }: wire.Gone) {
  const ui = useUi();
  return (
    <figure class="gone">
      <figcaption>{label}</figcaption>
      <ul>
        {ranks.map((cards) => (
          <li>
            <b aria-hidden="true">{ui.deck[cards[0]][0]}</b>
            {cards.map((code) => (
              <span class={colour(code)} role="img" aria-label={spoken(code, ui)}>
                {written(code, ui).slice(-1)}
              </span>
            ))}
          </li>
        ))}
      </ul>
    </figure>
  );
}
