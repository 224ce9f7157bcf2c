// Ways to pass a page or a file on: a link, a QR code, the phone's share sheet, paper.

import { toSvgPath } from "lean-qr/extras/svg";
import { generate } from "lean-qr/nano";
import { useMemo, useRef, useState } from "preact/hooks";
import { address, reachOf } from "../address";
import { once } from "../taps";
import { useUi } from "../ui";
import type * as wire from "../wire";

/** The blank border that a scanner needs, in modules. */
const QUIET = 4;

function Reach({ url }: { url: string }) {
  const { labels, site } = useUi();
  const reach = reachOf(url, site);
  return reach ? <p class="quiet no-print">{labels[reach]}</p> : null;
}

export function QrCode({ label, route }: wire.QrCode) {
  const url = address(route);
  const [size, path] = useMemo(() => {
    const code = generate(url);
    return [code.size + 2 * QUIET, toSvgPath(code as Parameters<typeof toSvgPath>[0])] as const;
  }, [url]);
  return (
    <figure class="qr">
      <svg role="img" aria-label={label} viewBox={`${-QUIET} ${-QUIET} ${size} ${size}`}>
        <rect x={-QUIET} y={-QUIET} width={size} height={size} fill="#fff" />
        <path d={path} fill="#000" shape-rendering="crispEdges" />
      </svg>
      <Reach url={url} />
      <figcaption>{url}</figcaption>
    </figure>
  );
}

export function Send({ label, name, text }: wire.Send) {
  const files = [new File([text], name, { type: "text/plain" })];
  // Closing the sheet rejects.
  const send = () => navigator.share({ files }).catch(() => {});
  return (
    navigator.canShare?.({ files }) && (
      <button type="button" class="button" onClick={once(send)}>
        {label}
      </button>
    )
  );
}

export function Share({ label, route }: wire.Share) {
  const { labels } = useUi();
  const [shared, setShared] = useState<{ url: string; copied?: boolean }>();
  const url = address(route);
  const copy = async () => {
    // There is no clipboard on plain HTTP, so the address is always shown too.
    const copying = navigator.clipboard?.writeText(url).then(() => true);
    setShared({ url, copied: await copying?.catch(() => false) });
  };
  return (
    <>
      <button type="button" class="button" onClick={copy}>
        {label}
      </button>
      <div class="shared live" aria-live="polite">
        {shared?.url === url && (
          <label class="field">
            {labels[shared.copied ? "copied" : "copy-by-hand"]}
            <input readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
          </label>
        )}
        {shared?.url === url && <Reach url={url} />}
      </div>
    </>
  );
}

export function Copy({ label, name, text, copied }: wire.Copy) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [done, setDone] = useState(false);
  const copy = () => {
    box.current?.select(); // Plain HTTP has no clipboard, so it is left ready to copy by hand.
    navigator.clipboard?.writeText(text).then(
      () => setDone(true),
      () => {},
    );
  };
  return (
    <>
      <label class="field">
        {name}
        <textarea class="code" readOnly rows={text.split("\n").length} value={text} ref={box} />
      </label>
      <div class="row">
        <button type="button" class="button" onClick={copy}>
          {label}
        </button>
        <span aria-live="polite">{done && copied}</span>
      </div>
    </>
  );
}

export function Printer({ label }: wire.Printer) {
  return (
    <button type="button" class="button" onClick={() => print()}>
      {label}
    </button>
  );
}
