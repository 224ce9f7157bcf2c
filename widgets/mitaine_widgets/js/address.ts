// The address bar: it names the page, so that links, Back and reload work.

import type { Write } from "./database";
import type { Frame } from "./wire";

/** Where the browser says that we are, and who was here before. */
export function place() {
  const { memo, profile } = history.state ?? {};
  const route = location.hash.replace(/^#\/?/, "");
  return { route, memo: typeof memo === "string" ? memo : "", leftBy: profile };
}

/** Writes that could not be saved. They go with the tab's history, which outlives a reload. */
let unsaved: Write[] = Array.isArray(history.state?.unsaved) ? history.state.unsaved : [];

export const unsavedBefore = () => unsaved;

export function keepUnsaved(writes: Write[]) {
  unsaved = writes;
  try {
    history.replaceState({ ...history.state, unsaved }, "");
  } catch {
    // They are too large for it, or it has changed too often.
  }
}

export function address(route: string) {
  return `${location.origin}${location.pathname}#/${route}`;
}

/** Sets the language and theme only if they differ, which spares the browser a restyling. */
export function dress(element: HTMLElement, { lang, theme }: Frame) {
  if (element.lang !== lang) element.lang = lang;
  if (element.dataset.theme !== theme) element.dataset.theme = theme;
}

/** Makes the document and its address follow the page. */
export function follow(page: Frame, push: boolean) {
  const title = `${page.title} · ${page.labels.brand}`;
  if (document.title !== title) document.title = title;
  dress(document.documentElement, page);
  const url = new URL(location.href);
  url.hash = `/${page.route}`;
  if (url.searchParams.has("lang")) url.searchParams.set("lang", page.lang);
  const state = { memo: page.memo, unsaved, profile: page.profile };
  try {
    if (push && url.href !== location.href) history.pushState(state, "", url);
    else if (
      url.href !== location.href ||
      JSON.stringify(state) !== JSON.stringify(history.state)
    ) {
      history.replaceState(state, "", url);
    }
  } catch {
    // Safari limits how often the history may change; the next change catches up.
  }
}
