// A JupyterLab extension, loaded only by a server that opens the learner's edition.
// It is written as the container that JupyterLab's own builder would make, so it needs no build.

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  /**
   * The server names the notebooks that may run unasked, each with its route on the site.
   * @type {Record<string, string>}
   */
  const routes = config.mitaineRoutes ?? {};
  const folderOf = (/** @type {string} */ path) => path.replace(/[^/]*$/, "");

  /** @param {any} panel @param {any} actions */
  async function run({ context, sessionContext, content }, actions) {
    await context.ready;
    await sessionContext.ready;
    await sessionContext.session?.kernel?.info;
    const edited = context.model.dirty;
    await actions.runCells(content, content.widgets, sessionContext);
    // The stars are in the browser, so running alone leaves nothing to save.
    context.model.dirty = edited;
  }

  /** A kernel takes about 100 MB, so only the start page and the page in view keep theirs.
   * @param {any} panel */
  function putAway(panel) {
    if (routes[panel.context.path] === "course" || panel.context.model.dirty) return;
    panel.sessionContext.shutdown().finally(() => panel.close());
  }

  /** On the course map, a lesson's link opens its notebook.
   * @param {any} app @param {string} from @param {MouseEvent} event */
  function follow(app, from, event) {
    const link = /** @type {Element} */ (event.target).closest(".mitaine a[href^='#/']");
    const wanted = decodeURIComponent(`${link?.getAttribute("href")?.slice(2)}/`);
    const path = Object.keys(routes).find(
      (each) => folderOf(each) === folderOf(from) && wanted.startsWith(`${routes[each]}/`),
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
        if (!(path in routes)) return;
        if (app.shell.mode === "single-document") {
          tracker
            .filter((/** @type {any} */ each) => each !== panel && started.has(each))
            .forEach(putAway);
        }
        if (started.has(panel)) return;
        started.add(panel);
        panel.addClass("mitaine-learner");
        if (routes[path] === "course") {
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
