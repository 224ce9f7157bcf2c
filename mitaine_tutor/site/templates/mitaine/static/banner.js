// What the page says about its line to the server.

const banner = /** @type {HTMLElement} */ (document.getElementById("banner"));
/** @type {Record<string, number>} Other news stays for as long as it is true. */
const LASTS = { back: 4000, redo: 12_000, offline: 5000, updated: 5000, online: 8000 };
let timer = 0;

/** @param {string} name */
export function sentence(name) {
  const sentences = document.getElementById(`banner-${document.documentElement.lang}`);
  return sentences?.getAttribute(`data-${name}`) ?? "";
}

/**
 * @param {string} news The name of one of the page's sentences.
 * @param {{label: "resume" | "retry" | "to-site", run: () => void}} [offer]
 */
export function say(news, offer) {
  clearTimeout(timer);
  if (banner.dataset.news !== news) {
    const line = document.createElement("p");
    line.textContent = sentence(news);
    banner.dataset.news = news;
    banner.replaceChildren(line);
    if (offer) {
      const button = line.appendChild(document.createElement("button"));
      button.textContent = sentence(offer.label);
      button.onclick = offer.run;
      button.focus();
    }
  }
  if (news in LASTS) timer = setTimeout(() => hush(news), LASTS[news]);
}

/** @param {string} news */
export function hush(news) {
  if (banner.dataset.news !== news) return;
  delete banner.dataset.news;
  banner.replaceChildren();
}
