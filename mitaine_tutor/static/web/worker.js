// Starts Python, and hands it the page's messages in order.

/** @typedef {{urls: Record<string, string>, sizes: Record<string, number>, lock: object}} Site */

const STALL = 30_000;
const FIRST = ["glue.bin", "standard.bin", "library.bin", "app.bin", "engine.bin"];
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

/** @param {any} python @param {ArrayBuffer} archive */
function unpack(python, archive) {
  // `unpackArchive` would leave out a file with two dots in a row in its name.
  python.FS.writeFile("/tmp/arrived.zip", new Uint8Array(archive), { canOwn: true });
  python.runPython("with zipfile.ZipFile('/tmp/arrived.zip') as files: files.extractall('/')");
  python.FS.unlink("/tmp/arrived.zip");
}

/** @param {Site} site */
async function start(site) {
  const [glue, standard, library, app, engine] = FIRST.map(downloads(site));
  // Pyodide would fetch its engine uncompressed, which doubles the site's download on a plain
  // host, and it would only log a failure to compile.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await standard : null);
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
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  python.runPython("import sys, zipfile");
  for (const archive of [library, app]) unpack(python, await archive);
  python.runPython("sys.path.append('/site')");
  receive = python.pyimport("mitaine_tutor.static.worker").start(post);
  for (const message of early.splice(0)) receive(message);
  return python;
}

/** What the start can do without. It is tried until it comes. */
async function fetchLater(/** @type {string} */ url, /** @type {any} */ python) {
  for (let delay = 1000; ; delay = Math.min(2 * delay, STALL)) {
    try {
      return unpack(python, await expand((await download(url)).body));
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
