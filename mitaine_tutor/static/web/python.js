// Starts Python with the app's files: from a snapshot that this device made, or else afresh.

/** @typedef {(name: string) => Promise<ArrayBuffer>} Get Gives one of the site's large files. */
/**
 * @typedef {object} Site
 * @property {Record<string, string>} urls
 * @property {Record<string, number>} sizes
 * @property {object} lock
 * @property {string} build
 * @property {string} lang The page's.
 * @property {string} scope The site's address.
 */

/** @param {Site} site */
const snapshots = ({ scope }) => caches.open(`mitaine-snapshot ${scope}`);
/** @param {Site} site */
const keyOf = ({ scope, build }) => `${scope}snapshot-${build}`;

/** @param {BufferSource} bytes */
async function digest(bytes) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

/** This build's, if it is there and whole. @param {Site} site */
export async function keptSnapshot(site) {
  try {
    const found = await (await snapshots(site)).match(keyOf(site));
    const bytes = await found?.arrayBuffer();
    return bytes && found?.headers.get("Digest") === (await digest(bytes)) ? bytes : undefined;
  } catch {
    return undefined; // Plain HTTP has no caches.
  }
}

/** Frees a large buffer now, which the browser may not do for minutes. @param {ArrayBuffer} buffer */
export const release = (buffer) => void structuredClone(null, { transfer: [buffer] });

/** @param {any} python @param {ArrayBuffer} archive @param {boolean} code Compiled modules too. */
export function unpack(python, archive, code = true) {
  // `unpackArchive` would leave out a file with two dots in a row in its name.
  python.FS.writeFile("/tmp/arrived.zip", new Uint8Array(archive), { canOwn: true });
  const names = code ? "None" : "[name for name in files.namelist() if name[-4:] != '.pyc']";
  python.runPython(`with zipfile.ZipFile('/tmp/arrived.zip') as files:
    files.extractall('/', ${names})`);
  python.FS.unlink("/tmp/arrived.zip");
}

/**
 * Adds the modules that the start did without.
 * @param {any} python @param {ArrayBuffer} spare @param {ArrayBuffer} standard The whole library.
 */
export function addSpare(python, spare, standard) {
  const { STANDARD } = python.pyimport("mitaine_tutor.static.worker");
  python.FS.writeFile(`/${STANDARD}`, new Uint8Array(standard), { canOwn: true });
  unpack(python, spare);
  release(spare);
  python.pyimport("importlib").invalidate_caches();
}

/**
 * Adds the modules of live widgets. Python is in the middle of a gesture, so this cannot wait.
 * @param {any} python @param {Site} site @param {(error: unknown) => void} cut
 */
export function addWidgets(python, { urls }, cut) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", urls["widgets.bin"], false);
    request.responseType = "arraybuffer";
    request.send();
    python.FS.writeFile("/tmp/widgets.bin", new Uint8Array(request.response));
    python.pyimport("mitaine_tutor.static.worker").add_modules("/tmp/widgets.bin");
  } catch (error) {
    cut(error);
  }
}

/** @param {Site} site @param {Get} get @param {ArrayBuffer} [snapshot] */
export async function boot(site, get, snapshot) {
  // Pyodide would fetch these uncompressed, which doubles the site's download on a plain host.
  self.fetch = async (url) =>
    new Response(String(url).endsWith(".zip") ? await get("standard.bin") : null);
  /** @type {Promise<never>} Pyodide would only log this. */
  const unable = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const made = WebAssembly.instantiate(await get("engine.bin"), imports);
      made.catch(reject);
      return made;
    };
  });
  const glue = new Blob([await get("glue.bin")], { type: "text/javascript" });
  const [{ loadPyodide }, { default: create }] = await Promise.all([
    import(site.urls["pyodide.js"]),
    import(URL.createObjectURL(glue)),
  ]);
  const loading = loadPyodide({
    async createPyodideModule(/** @type {object} */ settings) {
      const module = await create(settings);
      if (snapshot) module.growMemory(snapshot.byteLength);
      return module;
    },
    indexURL: location.href,
    lockFileContents: site.lock,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    // Both are private to Pyodide.
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
  const python = await Promise.race([loading, unable]);
  if (snapshot) {
    release(snapshot); // Pyodide would hold it for good.
    unpack(python, await get("app.bin"), false);
  } else {
    python.runPython("import sys, zipfile");
    for (const name of ["library.bin", "app.bin"]) unpack(python, await get(name));
    python.runPython("sys.path.append('/site')");
  }
  return python;
}

/**
 * Imports the whole app, and keeps Python as it then is, before it knows any learner. A second
 * Python could do that later, but would double the tab's memory.
 * @param {any} python @param {Site} site
 */
export async function keepSnapshot(python, site) {
  if (!self.caches) return "none";
  try {
    python.globals.set("lang", site.lang);
    python.runPython("from mitaine_tutor.static.worker import import_all; import_all(lang)");
    const bytes = python.makeMemorySnapshot();
    const response = new Response(new Blob([bytes]), { headers: { Digest: await digest(bytes) } });
    release(bytes.buffer);
    const cache = await snapshots(site);
    for (const old of await cache.keys()) await cache.delete(old);
    await cache.put(keyOf(site), response);
    return "kept";
  } catch (error) {
    console.warn(error); // The device may be full.
    return "none";
  }
}
