// A JupyterLab extension, loaded only by a server that opens the learner's edition.
// It is written as the container that JupyterLab's own builder would make, so it needs no build.

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  /**
   * By path, each notebook's route on the site. Only the server says which may run unasked.
   * @type {Record<string, { route: string, runs: boolean } | undefined>}
   */
  const pages = config.mitainePages ?? {};
  const folderOf = (/** @type {string} */ path) => path.replace(/[^/]*$/, "");
  /** What was typed in each notebook when it ran. */
  const ran = new WeakMap();

  /** @param {any} panel */
  function typed(panel) {
    return JSON.stringify([...panel.model.cells].map((cell) => cell.sharedModel.getSource()));
  }

  /** The stars are in the browser, so a notebook that has only run has nothing to save.
   * @param {any} panel */
  function settle(panel) {
    const same = !panel.isDisposed && ran.get(panel) === typed(panel);
    if (same) panel.model.dirty = false;
    return same;
  }

  /** A cell at a time, so that each says that it is coming until its turn.
   * @param {any} panel @param {any} actions */
  async function run(panel, actions) {
    const { context, sessionContext, content } = panel;
    await context.ready;
    ran.set(panel, typed(panel));
    await sessionContext.ready;
    await sessionContext.session?.kernel?.info;
    for (const cell of [...content.widgets]) {
      if (panel.isDisposed) return;
      if (cell.model.type === "code") await actions.runCells(content, [cell], sessionContext);
    }
    settle(panel);
  }

  /** A kernel takes about 100 MB, so only the start page and the page in view keep theirs.
   * @param {any} panel */
  function putAway(panel) {
    if (pages[panel.context.path]?.route === "course" || !settle(panel)) return;
    panel.sessionContext.shutdown();
    panel.dispose();
  }

  /** On the course map, a lesson's link opens its notebook.
   * @param {any} app @param {string} from @param {MouseEvent} event */
  function follow(app, from, event) {
    const link = /** @type {Element} */ (event.target).closest(".mitaine a[href^='#/']");
    const wanted = decodeURIComponent(`${link?.getAttribute("href")?.slice(2)}/`);
    const path = Object.keys(pages).find(
      (each) => folderOf(each) === folderOf(from) && wanted.startsWith(`${pages[each]?.route}/`),
    );
    if (!path || path === from) return;
    event.preventDefault();
    event.stopPropagation();
    app.commands.execute("docmanager:open", { path });
  }

  /** @param {any} notebook The module @jupyterlab/notebook. */
  const plugin = ({ INotebookTracker, NotebookActions }) => ({
    id: "mitaine-learner:plugin",
    autoStart: true,
    requires: [INotebookTracker],
    /** @param {any} app @param {any} tracker */
    activate(app, tracker) {
      const href = new URL("learner.css", script.src).href;
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href }),
      );
      app.restored.then(() => app.shell.collapseLeft?.());
      const started = new WeakSet();
      tracker.currentChanged.connect((/** @type {any} */ _, /** @type {any} */ panel) => {
        // A table hears of stars won in another tab, but not in another notebook of this one.
        dispatchEvent(new Event("storage"));
        const path = panel?.context.path;
        if (!pages[path]?.runs) return;
        if (app.shell.mode === "single-document") {
          tracker
            .filter((/** @type {any} */ each) => each !== panel && started.has(each))
            .forEach(putAway);
        }
        if (started.has(panel)) return;
        started.add(panel);
        panel.addClass("mitaine-learner");
        if (pages[path].route === "course") {
          panel.node.addEventListener("click", follow.bind(null, app, path), true);
        }
        run(panel, NotebookActions);
      });
    },
  });

  /** @type {any} */
  let shared;
  const container = {
    init(/** @type {any} */ scope) {
      shared = scope;
    },
    async get() {
      const [provided] = Object.values(shared["@jupyterlab/notebook"]);
      const notebook = (await provided.get())();
      return () => ({ __esModule: true, default: plugin(notebook) });
    },
  };
  const host = /** @type {any} */ (window);
  host._JUPYTERLAB ??= {};
  host._JUPYTERLAB["mitaine-learner"] = container;
})();
