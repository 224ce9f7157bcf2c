// What hands do at a real table: deal to the seats, and keep cards as markers.

import { backs, Card, Face } from "../card";
import { draw } from "../draw";
import { arrows } from "../focus";
import { flag, useUi } from "../ui";
import type * as wire from "../wire";
import { acting } from "./controls";

export function RoundTable({ label, caption, places, stock, below }: wire.RoundTable) {
  const ui = useUi();
  return (
    <div class="felt" role="group" aria-label={label}>
      {caption && <p class="label">{caption}</p>}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from its buttons. */}
      <div class="places" onKeyDown={arrows}>
        {places.map((place) => (
          <button
            key={place.key}
            type="button"
            class={`place at-${place.where}${place.lit ? " lit" : ""}`}
            data-focus={flag(place.focus)}
            {...acting(place, ui)}
          >
            <strong>{place.name}</strong>{" "}
            <span class="held">
              {place.cards.map((code) => (
                <Card code={code} />
              ))}
              {backs(place.backs)}
            </span>{" "}
            <span class="label">{place.count}</span>
          </button>
        ))}
        {stock && (
          <p class="stock label">
            {backs(1)}
            {stock}
          </p>
        )}
      </div>
      {draw(below)}
    </div>
  );
}

export function TakenCards({ label, cards }: wire.TakenCards) {
  const ui = useUi();
  return (
    <div class="taken-cards" role="group" aria-label={label} onKeyDown={arrows}>
      {cards.map((taken) => (
        <button
          key={taken.key}
          type="button"
          class={taken.lit ? "card lit" : "card"}
          aria-label={taken.label}
          aria-pressed={taken.kept}
          {...acting(taken, ui, true)}
        >
          <Face code={taken.card} />
        </button>
      ))}
    </div>
  );
}
