// The card table. It draws what it is given and reports the move tried.

import { useRef, useState } from "preact/hooks";
import { announce } from "../announcer";
import { Icon } from "../art";
import { backs, Card, spoken, Words } from "../card";
import { draw } from "../draw";
import { Portrait } from "../portraits";
import { Unseen, useUi } from "../ui";
import type * as wire from "../wire";
import { Cards, Deck } from "./cards";
import { Calls, Hand } from "./hand";

function Plate({ name, points, total, turn, face, note }: wire.Chair) {
  return (
    <p class="plate">
      <span class="who">
        {face && <Portrait face={face} />}
        <bdi class="name">{name}</bdi>
      </span>
      <Unseen text={`${turn && ` (${turn})`}${points && ": "}`} />
      <span class="score">
        <span class="points">{points}</span>
        {total && <span class="total">{` ${total}`}</span>}
      </span>
      {note && <span class="mark">{` ${note}`}</span>}
    </p>
  );
}

function OtherSeat({ seat, lit }: { seat: wire.Chair; lit: string[] }) {
  return (
    <div class={seat.turn ? "seat turn" : "seat"}>
      <Plate {...seat} />
      {seat.cards && <Cards cards={seat.cards} label={seat.name} lit={lit} style="shown" />}
      {seat.holds && (
        <div class="backs" role="img" aria-label={seat.holds}>
          {backs(seat.backs)}
        </div>
      )}
      {draw(seat.markers)}
    </div>
  );
}

export function Pile({
  pile: { cards, label, top },
  lit,
  call,
}: Pick<wire.Felt, "pile" | "lit" | "call">) {
  return (
    <div class={cards.length ? "spot" : "spot bare"}>
      <p class="label">{label}</p>
      {cards.length ? (
        <ol class={cards.length > 5 ? "fan pile deep" : "fan pile"} aria-label={label}>
          {cards.map(({ card, mark, note }, at) => (
            <li key={card} class={mark ?? undefined}>
              <Card code={card} lit={lit.includes(card)} />
              {mark && (
                <span class="flag">
                  <Icon name={call && mark === "called" ? call.icon : "cross"} />
                  <Unseen text={note} />
                </span>
              )}
              {at === cards.length - 1 && <span class="top-card">{top}</span>}
            </li>
          ))}
        </ol>
      ) : (
        <span class="card empty" />
      )}
    </div>
  );
}

function StandingCall({ call }: Pick<wire.Felt, "call">) {
  if (!call) return <div class="standing none" />;
  return (
    <div class="standing">
      <Icon name={call.icon} />
      <p>
        <strong>{call.title}</strong> <span>{call.stake}</span>
      </p>
    </div>
  );
}

/** What a pile scored, adding up a line at a time. The explanation says the same. */
function Sum({ lines }: Pick<wire.Taken, "lines">) {
  const total = lines.reduce((sum, [, points]) => sum + points, 0);
  return (
    <div class="standing sum" aria-hidden="true">
      {lines.map(([what, points], at) => (
        <b style={{ "--step": at }}>
          {/^[a-z]/.test(what) ? <Icon name={what} /> : <Words text={what} />}+{points}
        </b>
      ))}
      {lines.length > 1 && <b style={{ "--step": lines.length }}>= {total}</b>}
    </div>
  );
}

/** The call that is armed, the card that waits to be confirmed, and the tap that plays them. */
export function usePlaying({ calls, act }: Pick<wire.Felt, "calls" | "act">) {
  const ui = useUi();
  const [arming, setArming] = useState<{ call: string | null; until: number }>();
  // Any other gesture, such as Undo, puts the call down. Cards still on their way do not.
  const played = useRef(0);
  if (!("waiting" in ui.root.dataset)) played.current = Math.min(played.current, ui.serial);
  const armed = act && calls.length > 0 && arming && ui.serial <= arming.until ? arming.call : null;
  const arm = (call: string | null) => {
    const onTheirWay = "waiting" in ui.root.dataset ? played.current : 0;
    setArming({ call, until: Math.max(ui.serial, onTheirWay) });
  };
  const [picking, setPicking] = useState<{ code: string; serial: number }>();
  const picked = act && picking?.serial === ui.serial ? picking.code : undefined;
  const prompt = picked ? ui.labels["tap-again"] : calls.find(({ call }) => call === armed)?.prompt;
  const play = (code: string) => {
    if (ui.comforts.confirm && code !== picked) {
      setPicking({ code, serial: ui.serial });
      announce(ui.root, [`${spoken(code, ui)}. ${ui.labels["tap-again"]}`]);
      return;
    }
    setPicking(undefined);
    played.current = Math.max(ui.serial, played.current) + 1;
    if (act) ui.act(act, armed ? `${code} ${armed}` : code);
    arm(null);
  };
  return { armed, arm, prompt, picked, play };
}

function OwnSeat({ table }: { table: wire.Felt }) {
  const {
    seats: [own],
    calls,
    unseen,
    hand,
    lit,
    act,
  } = table;
  const { armed, arm, prompt, picked, play } = usePlaying(table);
  return (
    <div class={own.turn ? "own seat turn" : "own seat"}>
      {calls.length > 0 && (
        <Calls calls={calls} label={table.callLabel} armed={armed} disabled={!act} arm={arm} />
      )}
      <p class={prompt ? "prompt armed" : "prompt"}>{prompt ?? table.prompt}</p>
      {unseen ? (
        act && (
          <Deck
            name="unseen"
            label={hand}
            offered={unseen}
            chosen={picked ? [picked] : null}
            pick={play}
          />
        )
      ) : (
        <Hand {...own} label={hand} lit={lit} picked={picked} disabled={!act} play={play} />
      )}
      <div class="mine">
        <Plate {...own} />
        {draw(own.markers)}
      </div>
    </div>
  );
}

export function Table(table: wire.Felt) {
  const { label, caption, pile, taken, call, lit } = table;
  const others = table.seats.slice(1);
  return (
    <div class="felt" role="group" aria-label={label}>
      {caption && <p class="label caption">{caption}</p>}
      <div class="seats" data-others={others.length}>
        {others.map((seat) => (
          <OtherSeat key={seat.seat} seat={seat} lit={lit} />
        ))}
      </div>
      <div class="middle">
        <Pile pile={pile} lit={lit} call={call} />
        {taken && (
          <div class={taken.own ? "spot taken ours" : "spot taken theirs"}>
            <p class="label">{taken.label}</p>
            <Cards cards={taken.cards} label={taken.label} lit={lit} style="" />
          </div>
        )}
      </div>
      {/* The sign keeps its room, so that the hand does not jump. */}
      {taken?.lines.length ? (
        <Sum key={taken.cards.join()} lines={taken.lines} />
      ) : (
        <StandingCall call={call} />
      )}
      <OwnSeat table={table} />
    </div>
  );
}
