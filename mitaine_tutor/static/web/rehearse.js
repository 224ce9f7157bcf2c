// Run by Node.js during a build: node rehearse.mjs LESSONS, in the stage. See rehearsal.py.

const { argv, cwd, exit } = /** @type {any} */ (globalThis).process;
const loader = "./pyodide/pyodide.mjs";

try {
  const { loadPyodide } = await import(loader);
  // Without the columns of each instruction, which only a traceback uses, bytecode is smaller.
  const env = { PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" };
  const python = await loadPyodide({ env, stdin: () => null });
  python.mountNodeFS("/stage", cwd());
  python.mountNodeFS("/site", `${cwd()}/site`);
  python.mountNodeFS("/lessons", argv[2]);
  python.runPython("import sys; sys.path.append('/site')");
  python.runPython("from mitaine_tutor.static.rehearsal import rehearse; rehearse()");
} catch (error) {
  console.error(String(error));
  exit(1);
}

export {};
