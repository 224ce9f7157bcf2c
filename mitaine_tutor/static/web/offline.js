// The page's side of the service worker: keeping a build for offline use, and finding a newer one.

const KEEPER = new URL("service-worker.js", location.href).href;
const PATIENCE = { asking: 4000, fetching: 60_000 };

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
/** The one in charge of the page may be another site's. */
const ours = () => navigator.serviceWorker?.controller?.scriptURL === KEEPER;
let outdated = false;

/**
 * A service worker takes the page over once it has a whole build.
 * @param {(news: "offline" | "updated") => void} tell
 */
export function watchKeeper(tell) {
  let before = ours();
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    outdated ||= before && ours();
    if (ours()) tell(before ? "updated" : "offline");
    before = ours();
  });
}

/** Says whether it took over. @param {ServiceWorker} worker @returns {Promise<boolean>} */
function installed(worker) {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "redundant") resolve(false);
      if (worker.state === "activated") resolve(true);
    });
  });
}

/** Says whether a build is kept. A failed update leaves the old one whole. */
export async function keepOffline() {
  try {
    const registration = await navigator.serviceWorker.register(KEEPER);
    const { active, installing } = registration;
    // An installed site may stay open for weeks.
    document.onvisibilitychange = () => document.hidden || registration.update().catch(() => {});
    return Boolean(active || (installing && (await installed(installing))));
  } catch {
    return false;
  }
}

/**
 * Whether a newer build than this page's is now kept. One that is published is waited for.
 * @param {() => void} fetching Called if there is one to wait for.
 */
export async function newerBuild(fetching) {
  if (!ours() || outdated) return outdated;
  const registration = await navigator.serviceWorker.ready;
  await Promise.race([registration.update().catch(() => {}), pause(PATIENCE.asking)]);
  const next = registration.installing ?? registration.waiting;
  if (!next) return outdated;
  fetching();
  return Boolean(await Promise.race([installed(next), pause(PATIENCE.fetching)]));
}
