// The address bar: it names the page, so that links, Back and reload work.

import type { Frame } from "./wire";

/** Where the browser says that we are. Another profile's memo is left behind. */
export function place(profile = "") {
  const memo = (history.state?.profile ?? "") === profile && history.state?.memo;
  return { route: location.hash.replace(/^#\/?/, ""), memo: typeof memo === "string" ? memo : "" };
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
export function follow(page: Frame, push: boolean, unsaved: object, profile = "") {
  const title = `${page.title} · ${page.labels.brand}`;
  if (document.title !== title) document.title = title;
  dress(document.documentElement, page);
  const url = new URL(location.href);
  url.hash = `/${page.route}`;
  if (url.searchParams.has("lang")) url.searchParams.set("lang", page.lang);
  const state = { memo: page.memo, unsaved, profile };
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
