// Starts Python, and hands it the page's messages in order.

/** @typedef {{urls: Record<string, string>, sizes: Record<string, number>, lock: object}} Site */

const STALL = 30_000;
const FIRST = ["glue.bin", "library.bin", "app.bin", "engine.bin"];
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

/** Gives the function that fetches a file and expands it as it comes. @param {Site} site */
function downloads({ urls, sizes }) {
  const total = FIRST.reduce((sum, name) => sum + sizes[name], 0);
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
  return async (/** @type {string} */ name) => {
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
}

/** See `packed` in library.py. @param {any} FS @param {ArrayBuffer} pack */
function unpack(FS, pack) {
  const bytes = new Uint8Array(pack);
  let at = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/"))}`);
    FS.writeFile(`/${path}`, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** @param {Site} site */
async function start(site) {
  const [glue, library, app, engine] = FIRST.map(downloads(site));
  // Pyodide would fetch its own files, and would only log a failure to compile.
  self.fetch = async () => new Response();
  WebAssembly.instantiateStreaming = async (_, imports) =>
    WebAssembly.instantiate(await engine, imports).catch(failed("unable"));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(site.urls["pyodide.js"]).catch(failed("cut")),
    glue.then((code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })))),
  ]);
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: location.href,
    lockFileContents: site.lock,
    env: { PYTHONPATH: "/site", PYTHONDONTWRITEBYTECODE: "1" },
    async fsInit(/** @type {any} */ FS) {
      FS.mkdirTree("/lessons");
      for (const pack of [library, app]) unpack(FS, await pack);
    },
  });
  receive = python.pyimport("mitaine_tutor.static.worker").start(post);
  for (const message of early.splice(0)) receive(message);
  return python;
}

/** What the start can do without. It is tried until it comes. */
async function fetchLater(/** @type {string} */ url, /** @type {any} */ python) {
  for (let delay = 1000; ; delay = Math.min(2 * delay, STALL)) {
    try {
      return unpack(python.FS, await expand((await download(url)).body));
    } catch {
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}

/** @param {Site} site */
async function run(site) {
  const python = await start(site);
  await fetchLater(site.urls["pictures.bin"], python);
  for (const message of forPictures ?? []) receive(message);
  forPictures = undefined;
  await fetchLater(site.urls["spare.bin"], python);
  python.pyimport("importlib").invalidate_caches();
  post("whole");
}

self.onmessage = async ({ data }) => {
  try {
    if (typeof data !== "string") await run(data);
    else if (forPictures && JSON.parse(data).type === "fetch") forPictures.push(data);
    else receive(data);
  } catch (error) {
    failed("died")(error);
  }
};

export {};
