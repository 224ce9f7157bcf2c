// What an author wrote. Its HTML has been sanitized by the app.

import { type ComponentChild, h } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Words } from "../card";
import { useUi } from "../ui";
import type * as wire from "../wire";
import { going } from "./controls";
import { Titled } from "./course";

type Attributes = Record<string, string | boolean>;

export function Prose({ html }: wire.Prose) {
  return useMemo(() => {
    // What a template holds is inert: no script runs, and no image loads.
    const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
    return <div class="prose">{[...content.childNodes].map(fromHtml)}</div>;
  }, [html]);
}

function fromHtml(node: Node): ComponentChild {
  if (!(node instanceof Element)) {
    const text = node.textContent ?? "";
    return node.parentElement?.closest("math, pre") ? text : <Words text={text} />;
  }
  const tag = node.localName;
  const attributes: Attributes = {};
  for (const { name, value } of node.attributes) {
    attributes[name] = name === "open" || name === "reversed" || value;
  }
  const inside = [...node.childNodes].map(fromHtml);
  const widget = node.getAttribute("data-place")?.match(/^widget-(.+)/)?.[1];
  if (widget) return <Widget key={widget} id={widget} />;
  if (tag === "img") return <Picture key={attributes["data-file"]} given={attributes} />;
  if (tag === "audio" || tag === "video") {
    return <Player key={attributes["data-file"]} tag={tag} given={attributes} />;
  }
  if (tag === "a") return <Anchor given={attributes}>{inside}</Anchor>;
  const element = h(tag, attributes, inside);
  const wide = ["table", "pre"].includes(tag) || attributes.display === "block";
  return wide ? <Scrolling>{element}</Scrolling> : element;
}

/** What is too wide for a phone scrolls by itself, and so must take the keyboard. */
function Scrolling({ children }: { children: ComponentChild }) {
  const reach = (box: HTMLElement | null) => {
    requestAnimationFrame(() => {
      if (box && box.scrollWidth > box.clientWidth) box.tabIndex = 0;
    });
  };
  return (
    <span class="scrolling" ref={reach}>
      {children}
    </span>
  );
}

/** The data URL of the file that an element names, once it has come. */
function useFile(given: Attributes) {
  const { file } = useUi();
  const [url, setUrl] = useState("");
  const name = given["data-file"];
  useEffect(() => {
    if (name) file(String(name)).then(setUrl);
  }, [name, file]);
  return url;
}

/** A sound or a video, which waits to be played. */
function Player({ tag, given }: { tag: string; given: Attributes }) {
  const src = useFile(given);
  return src ? h(tag, { width: given.width, loop: "loop" in given, controls: true, src }) : null;
}

/** An image. Its description stands in its place until it comes, or if it never does. */
function Picture({ given }: { given: Attributes }) {
  const url = useFile(given);
  const alt = String(given.alt ?? "");
  return url ? <img {...given} src={url} alt={alt} /> : <span class="quiet">{alt}</span>;
}

function Anchor({ given, children }: { given: Attributes; children: ComponentChild }) {
  const ui = useUi();
  const href = String(given.href ?? "");
  const name = String(given["data-file"] ?? "");

  async function save(event: Event) {
    event.preventDefault();
    const url = await ui.file(name);
    const download = name.split("/").pop();
    if (url) Object.assign(document.createElement("a"), { href: url, download }).click();
  }

  /** The address bar names the page, so a place within it is only scrolled to. */
  function scroll(event: Event) {
    event.preventDefault();
    const wanted = decodeURIComponent(href.slice(1)).toLowerCase();
    const named = (place: HTMLElement) =>
      place.dataset.place ?? place.textContent.replace(/ /g, "-");
    const places = ui.root.querySelectorAll<HTMLElement>("[data-place], h1, h2, h3, h4, h5, h6");
    [...places].find((place) => named(place).toLowerCase() === wanted)?.scrollIntoView();
  }

  let acts: object = href ? { target: "_blank", rel: "noreferrer" } : {};
  if (name) acts = { href: name, onClick: save };
  else if (href.startsWith("#")) {
    acts = { onClick: href.startsWith("#/") ? going(href.slice(2), ui) : scroll };
  }
  return h("a", { ...given, ...acts }, children);
}

/** The same page in Voilà's own front end, which the site loads only when asked. */
function withWidgets(hash: string) {
  const query = new URLSearchParams(location.search);
  query.set("widgets", "1");
  return `?${query}${hash}`;
}

function Widget({ id }: { id: string }) {
  const { embed, labels } = useUi();
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (place.current ? embed?.(id, place.current) : undefined), [id, embed]);
  if (embed) return <div class="embedded" ref={place} />;
  // The address bar may not have caught up with the page yet.
  const open = (event: MouseEvent) => {
    (event.currentTarget as HTMLAnchorElement).href = withWidgets(location.hash);
  };
  return (
    <p>
      <a class="button" href={withWidgets(location.hash)} onClick={open}>
        {labels["open-widgets"]}
      </a>
    </p>
  );
}

export function NotebookTile({ route, title, summary, kind, live }: wire.NotebookTile) {
  const ui = useUi();
  const away = live && !ui.embed;
  return (
    <a
      class="notebook-tile"
      href={away ? withWidgets(`#/${route}`) : `#/${route}`}
      onClick={away ? undefined : going(route, ui)}
    >
      <Titled title={title} summary={summary} />
      <span class="kind">{kind}</span>
    </a>
  );
}
