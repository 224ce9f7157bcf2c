// The rulebook's clauses and its glossary.

import { draw } from "../draw";
import type * as wire from "../wire";

export function Ruling({ text }: { text: string }) {
  return (
    <>
      {" "}
      <span class="ruling">{text}</span>
    </>
  );
}

export function Clause({ prose, ruling }: wire.Clause) {
  return (
    <div class="clause">
      {draw(prose)}
      {ruling && <Ruling text={ruling} />}
    </div>
  );
}

export function Glossary({ other, terms }: wire.Glossary) {
  return (
    <dl class="glossary">
      {terms.map(([term, translated, meaning]) => (
        <div>
          <dt>
            <strong>{term}</strong> · <i lang={other}>{translated}</i>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
