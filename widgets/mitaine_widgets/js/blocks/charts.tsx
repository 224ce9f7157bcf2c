// Bars and lines.

import type * as wire from "../wire";

export function Bars({ label, rows }: wire.BarChart) {
  return (
    <ul class="bars" aria-label={label}>
      {rows.map(([name, length, figure]) => (
        <li>
          <span>{name}</span>
          <span class="quiet">{figure}</span>
          <span class="track" style={{ "--length": length }} />
        </li>
      ))}
    </ul>
  );
}

export function Meter({ label, done, count }: wire.Meter) {
  return (
    <span
      class="track meter"
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={count}
      style={{ "--length": done / count }}
    />
  );
}

const [LEFT, RIGHT, TOP, BOTTOM] = [42, 350, 10, 160];

export function Lines({ label, series, across, band, marks }: wire.LineChart) {
  const all = [...series.map((each) => each.values), ...band, marks.map(([, at]) => at)].flat();
  const [low, high] = [Math.min(0, ...all), Math.ceil(Math.max(10, ...all))];
  const y = (value: number) => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  const points = (values: number[]) => {
    const step = (RIGHT - LEFT) / Math.max(values.length - 1, 1);
    return values.map((value, at) => `${LEFT + at * step},${y(value)}`);
  };
  const [under, over] = [points(band.map(([at]) => at)), points(band.map(([, at]) => at))];
  return (
    <figure class="lines">
      <svg viewBox="0 0 360 182" role="img" aria-label={label}>
        {[low, Math.round((low + high) / 2), high].map((value) => (
          <>
            <path class="rule" d={`M${LEFT} ${y(value)}H${RIGHT}`} />
            <text x={LEFT - 6} y={y(value) + 4}>
              {value}
            </text>
          </>
        ))}
        <text x={RIGHT} y={178}>
          {across}
        </text>
        <polygon
          points={[...under, ...over.reverse()].join(" ")}
          fill="currentColor"
          opacity={0.12}
        />
        {marks.map(([name, value], at) => (
          <>
            <path
              d={`M${LEFT} ${y(value)}H${RIGHT}`}
              stroke="var(--quiet)"
              stroke-dasharray="2 4"
            />
            <text x={RIGHT - (at * (RIGHT - LEFT)) / marks.length} y={y(value) - 3}>
              {name}
            </text>
          </>
        ))}
        {series.map(({ values }, at) => (
          <polyline class={`series-${at}`} points={points(values).join(" ")} />
        ))}
      </svg>
      <figcaption class="row">
        {series.map(({ name }, at) => (
          <span>
            <svg viewBox="0 0 30 8" aria-hidden="true">
              <polyline class={`series-${at}`} points="0,4 30,4" />
            </svg>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
