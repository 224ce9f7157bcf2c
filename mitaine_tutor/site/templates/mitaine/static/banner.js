// What the page says about its line to the server.

const banner = /** @type {HTMLElement} */ (document.getElementById("banner"));
/** @type {Record<string, number>} Other news stays for as long as it is true. */
const LASTS = { back: 4000, redo: 12_000 };
let timer = 0;

/** @param {string} name */
function sentence(name) {
  const sentences = document.getElementById(`banner-${document.documentElement.lang}`);
  return sentences?.getAttribute(`data-${name}`) ?? "";
}

/**
 * @param {"lost" | "back" | "redo" | "busy" | "overran" | "idle" | "ended" | "stuck"} news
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
