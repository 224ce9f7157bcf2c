// A hand or a pile by itself, on its own piece of felt.

import type * as wire from "../wire";
import { Calls, Hand } from "./hand";
import { Pile, usePlaying } from "./table";

export function LoneHand({ label, cards, lit, callLabel, calls, act }: wire.LoneHand) {
  const { armed, arm, prompt, picked, play } = usePlaying({ calls, act });
  return (
    <div class="felt">
      <div class="own seat">
        {calls.length > 0 && (
          <>
            <Calls calls={calls} label={callLabel} armed={armed} disabled={!act} arm={arm} />
            <p class="prompt armed">{prompt}</p>
          </>
        )}
        <Hand label={label} cards={cards} lit={lit} picked={picked} disabled={!act} play={play} />
      </div>
    </div>
  );
}

export function LonePile({ pile, lit }: wire.LonePile) {
  return (
    <div class="felt">
      <div class="middle">
        <Pile pile={pile} lit={lit} call={null} />
      </div>
    </div>
  );
}
