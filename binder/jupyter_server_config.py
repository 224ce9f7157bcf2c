"""Opens the site at the server's own address. JupyterLab stays at /lab."""

c = get_config()  # noqa: F821

SITE = "/voila/render/lessons/index.ipynb"
# BinderHub starts JupyterLab and repo2docker starts Notebook. Each has a default of its own.
c.ServerApp.default_url = c.LabApp.default_url = c.JupyterNotebookApp.default_url = SITE
