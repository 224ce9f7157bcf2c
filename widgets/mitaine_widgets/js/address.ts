// The address bar: it names the page, so that links, Back and reload work.

import type { Write } from "./database";
import { markWidgets } from "./embedding";
import type { Frame } from "./wire";

/** Where the browser says that we are, and who was here before. */
export function place() {
  // A mail filter may have encoded the "#" that follows "?lang=fr".
  const whole = location.href.replace(/%(25)*23(?=\/|%(25)*2F)/i, "#");
  if (!location.hash && whole !== location.href) history.replaceState(history.state, "", whole);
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

/** The link to a page, for somebody else. A server says its address on the network. */
export function address(route: string) {
  const url = new URL(location.pathname, location.href);
  const host = document.querySelector<HTMLMetaElement>("meta[name=mitaine-host]")?.content;
  if (host) url.host = host;
  return `${url.href}#/${route}`;
}

/** The label that says who cannot open this link, if anybody. */
export function reachOf(link: string, onSite: boolean) {
  const { hostname } = new URL(link);
  if (!onSite) return "only-notebook";
  if (/^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/.test(hostname)) return "only-here";
  const local =
    /^(10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[f[cde]|\.local$|^[^.:]+$/;
  return local.test(hostname) ? "only-network" : undefined;
}

/** Whether this is an app on a home screen, which has no address bar. */
export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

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
  markWidgets(url);
  const state = { memo: page.memo, unsaved, profile: page.profile };
  try {
    const moved = url.href !== location.href || page.memo !== history.state?.memo;
    if (push && moved) history.pushState(state, "", url);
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
