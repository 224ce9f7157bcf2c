// Runs the app, and hands it the page's messages in order.

/** @typedef {import("./python.js").Site} Site */

const STALL = 30_000;
// Python has the line to itself, and then starts up while the app's files arrive.
const PYTHON = ["engine.bin", "glue.bin", "standard.bin"];
const APP = ["library.bin", "app.bin"];
const download = fetch.bind(self);
/** @type {string[]} */
const early = [];
/** @type {string[] | undefined} Requests for a lesson's files, until those have come. */
let forPictures = [];
/** @type {(message: string) => void} */
let receive = (message) => void early.push(message);

/** @param {string} kind @param {unknown} [value] */
const post = (kind, value) => postMessage([kind, value]);
/** The page shows the first failure, and ends this worker. @param {string} kind */
const failed = (kind) => (/** @type {unknown} */ error) => {
  post(kind, String(error));
  return /** @type {Promise<never>} */ (new Promise(() => {}));
};

/** Fails on a file that is cut short or damaged. @param {ReadableStream | null} body */
async function expand(body) {
  if (!body) throw new Error("empty");
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Starts fetching all that Python needs, and expands it as it comes. @param {Site} site */
function downloads({ urls, sizes }) {
  const total = [...PYTHON, ...APP].reduce((sum, name) => sum + sizes[name], 0);
  let arrived = 0;
  let alarm = 0;

  function count(bytes = 0) {
    const before = Math.floor((100 * arrived) / total);
    arrived += bytes;
    if (Math.floor((100 * arrived) / total) > before) post("progress", arrived / total);
    clearTimeout(alarm);
    if (arrived < total) alarm = setTimeout(failed("cut"), STALL, "stalled");
  }

  count();
  const fetchOne = async (/** @type {string} */ name) => {
    const { ok, status, body } = await download(urls[name]).catch(failed("cut"));
    if (!ok || !body) return failed("cut")(status);
    const counter = new TransformStream({
      transform(chunk, next) {
        count(chunk.length);
        next.enqueue(chunk);
      },
    });
    return expand(body.pipeThrough(counter)).catch(failed("cut"));
  };
  const files = new Map(PYTHON.map((name) => [name, fetchOne(name)]));
  const lineIsFree = Promise.all(files.values());
  for (const name of APP)
    files.set(
      name,
      lineIsFree.then(() => fetchOne(name)),
    );
  return files;
}

/** What the start can do without. It is tried until it comes. */
async function fetchLater(/** @type {string} */ url) {
  for (let delay = 1000; ; delay = Math.min(2 * delay, STALL)) {
    try {
      return await expand((await download(url)).body);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}

/** @param {Site} site */
async function run(site) {
  const files = downloads(site);
  const get = (/** @type {string} */ name) => /** @type {Promise<ArrayBuffer>} */ (files.get(name));
  /** @type {typeof import("./python.js")} */
  const { addSpare, addWidgets, boot, keepSnapshot, keptSnapshot, release, unpack } = await import(
    site.urls["python.js"]
  ).catch(failed("cut"));

  let snapshot = Promise.resolve("used");
  const start = async (/** @type {ArrayBuffer | undefined} */ kept) => {
    const python = await boot(site, get, kept);
    if (!kept) snapshot = keepSnapshot(python, site);
    const fetchWidgets = () => {
      post("widgets");
      addWidgets(python, site, failed("cut"));
    };
    receive = python.pyimport("mitaine_tutor.static.worker").start(post, fetchWidgets);
    return python;
  };
  const restored = await keptSnapshot(site)
    .then((kept) => kept && start(kept))
    .catch(console.warn);
  const python = restored ?? (await start(undefined));
  for (const message of early.splice(0)) receive(message);
  for (const file of files.values()) release(await file);
  files.clear();

  unpack(python, await fetchLater(site.urls["pictures.bin"]));
  for (const message of forPictures ?? []) receive(message);
  forPictures = undefined;
  const spare = ["spare.bin", "modules.bin"].map((name) => fetchLater(site.urls[name]));
  addSpare(python, await spare[0], await spare[1]);
  post("whole", await snapshot);
}

self.onmessage = async ({ data }) => {
  try {
    if (typeof data !== "string") await run(data);
    else if (forPictures && JSON.parse(data).type === "fetch") forPictures.push(data);
    else receive(data);
  } catch (error) {
    failed(error instanceof WebAssembly.CompileError ? "unable" : "died")(error);
  }
};

export {};
