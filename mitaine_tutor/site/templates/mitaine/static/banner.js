// What the page says about its line to the server.

const banner = /** @type {HTMLElement} */ (document.getElementById("banner"));
const GOOD_NEWS_LASTS = 4000;
let timer = 0;

/** @param {string} name */
function sentence(name) {
  const sentences = document.getElementById(`banner-${document.documentElement.lang}`);
  return sentences?.dataset[name] ?? "";
}

/**
 * @param {"lost" | "back" | "idle" | "stuck"} news
 * @param {{label: "resume" | "retry", run: () => void}} [offer]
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
  if (news === "back") timer = setTimeout(hush, GOOD_NEWS_LASTS);
}

function hush() {
  delete banner.dataset.news;
  banner.replaceChildren();
}
