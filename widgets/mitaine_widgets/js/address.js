// The address bar: it names the page, so that links, Back and reload work.

import { setAttributes } from "./dom.js";

/** Where the browser says that we are. */
export function place() {
  const memo = history.state?.memo;
  return { route: location.hash.replace(/^#\/?/, ""), memo: typeof memo === "string" ? memo : "" };
}

/** @param {string} route */
export function address(route) {
  return `${location.origin}${location.pathname}#/${route}`;
}

/** Makes the document and its address follow the page. @param {any} page @param {boolean} push */
export function follow(page, push) {
  const title = `${page.title} · ${page.labels.brand}`;
  if (document.title !== title) document.title = title;
  setAttributes(document.documentElement, { lang: page.lang, "data-theme": page.theme });
  const url = new URL(location.href);
  url.hash = `/${page.route}`;
  if (url.searchParams.has("lang")) url.searchParams.set("lang", page.lang);
  const state = { memo: page.memo };
  try {
    if (push && url.href !== location.href) history.pushState(state, "", url);
    else if (url.href !== location.href || page.memo !== place().memo) {
      history.replaceState(state, "", url);
    }
  } catch {
    // Safari limits how often the history may change; the next change catches up.
  }
}
