"""Lands each user of a hub on the site, with JupyterLab beside it.

Add these lines to your hub's configuration, or load them from it with `load_subconfig(PATH)`.
The authenticator and the spawner stay yours. Install Mitaine Tutor where the users' servers run.
"""

c = get_config()  # noqa: F821

c.Spawner.cmd = ["python3", "-P", "-m", "mitaine_tutor.commands.hub"]
c.Spawner.default_url = "/voila/render/mitaine-lessons/index.ipynb?template=mitaine"
c.Spawner.args = [
    "--ServerApp.kernel_spec_manager_class=mitaine_tutor.site.kernels.OwnPython",
    # A page ends its kernel as it closes. This is for pages that could not.
    "--MappingKernelManager.cull_idle_timeout=1800",
]
# A class that logs in together starts its servers together.
c.Spawner.http_timeout = 120
