// A player's own cards, and the calls that can go with them.

import { Icon } from "../art";
import { backs, Face, spoken } from "../card";
import { arrows } from "../focus";
import { once } from "../taps";
import { flag, Unseen, useUi } from "../ui";
import type * as wire from "../wire";

interface CallsProps extends Pick<wire.Felt, "calls"> {
  label: string;
  armed: string | null;
  disabled: boolean;
  arm(call: string | null): void;
}

/** A call is armed first, and made with the next card tapped. */
export function Calls({ calls, label, armed, disabled, arm }: CallsProps) {
  return (
    <div class="calls" role="group" aria-label={label} onKeyDown={arrows}>
      <span aria-hidden="true">{label}</span>
      {calls.map(({ call, label }) => (
        <button
          type="button"
          data-call={call}
          aria-pressed={armed === call}
          aria-disabled={flag(disabled)}
          onClick={once(() => disabled || arm(armed === call ? null : call))}
        >
          <Icon name={call} />
          {label}
        </button>
      ))}
    </div>
  );
}

interface HandProps {
  label: string;
  /** If null, so many `backs` are drawn, and `holds` says so. */
  cards: string[] | null;
  backs?: number;
  holds?: string;
  lit: string[];
  /** Tapped once, where a card must be confirmed. */
  picked?: string;
  disabled: boolean;
  play(code: string): void;
}

export function Hand({
  label,
  cards,
  backs: hidden = 0,
  holds = "",
  lit,
  picked,
  disabled,
  play,
}: HandProps) {
  const ui = useUi();
  return (
    <div class="hand" role="group" aria-label={label} tabIndex={-1} onKeyDown={arrows}>
      {cards?.map((code) => (
        <div key={code}>
          <button
            type="button"
            class={lit.includes(code) ? "card lit" : "card"}
            data-card={code}
            aria-label={spoken(code, ui)}
            aria-disabled={flag(disabled)}
            aria-pressed={flag(code === picked)}
            onClick={once(() => disabled || play(code))}
          >
            <Face code={code} />
          </button>
        </div>
      ))}
      {backs(hidden).map((back) => (
        <div>{back}</div>
      ))}
      <Unseen text={holds} />
    </div>
  );
}
