// The class report.

import { useUi } from "../ui";
import type * as wire from "../wire";
import { going } from "./controls";

function Grid({ label, head, rows, foot, meanings }: wire.Grid) {
  const ui = useUi();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls.
    <section class="grid" aria-label={label} tabIndex={0} data-columns={head.length - 1}>
      <table>
        <thead>
          <tr>
            {head.map((name) => (
              <th scope="col">
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, route, marks }) => (
            <tr key={route}>
              <th scope="row">
                <a href={`#/${route}`} onClick={going(route, ui)}>
                  {name}
                </a>
              </th>
              {marks.map((mark) => (
                <td class={meanings[mark][0]} aria-label={meanings[mark][1]}>
                  {mark}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>{foot.map((text, at) => (at ? <td>{text}</td> : <th scope="row">{text}</th>))}</tr>
        </tfoot>
      </table>
    </section>
  );
}

export const REPORT = { grid: Grid };
