"""deploy/jupyterhub_config.py, in a real hub with its usual proxy."""

import secrets

import pytest
from playwright.sync_api import expect

from deploy.tests.learning import SLOW, finish_the_first_step, kernel_of, play_in_the_lab
from deploy.tests.programs import fetch_hub_proxy
from tests.browser.tab import DESKTOP, Tab
from tests.install.checks import QUIET_LAB
from tests.install.environment import Environment
from tools.serving import eventually, free_port

PASSWORD = secrets.token_hex()
# What a site's own hub would supply. These need no system accounts.
HUB = """
load_subconfig({shipped!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = {password!r}
c.Authenticator.allowed_users = {{"learner"}}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.ip = "127.0.0.1"
c.Spawner.args += ["--allow-root", *{quiet!r}]
"""


@pytest.fixture(scope="module")
def hub(source, tmp_path_factory):
    environment = Environment(folder := tmp_path_factory.mktemp("hub"))
    environment.uv("install", "jupyterhub", f"{source}[lab]")
    environment.variables["PATH"] = fetch_hub_proxy(environment)
    print("JupyterHub", environment.run("jupyterhub", "--version"))
    ports = [free_port() for _ in range(3)]
    (environment.home / "jupyterhub_config.py").write_text(
        HUB.format(
            shipped=str(source / "deploy" / "jupyterhub_config.py"),
            ports=ports,
            password=PASSWORD,
            homes=str(folder / "users" / "{username}"),
            quiet=QUIET_LAB,
        )
    )
    with environment.running("jupyterhub") as server:
        server.url = f"http://127.0.0.1:{ports[0]}/"
        try:
            eventually(lambda: "JupyterHub is now running" in server.log, 120)
            yield server
        finally:
            (folder / "hub.log").write_text(server.log)


def test_a_user_logs_in_lands_on_the_site_and_finishes_a_step(hub, browser):
    with browser.new_context(**DESKTOP) as context:
        tab, home = Tab(context.new_page()), f"{hub.url}user/learner/"
        page = tab.page
        page.set_default_timeout(SLOW)
        page.goto(hub.url)
        page.get_by_label("Username").fill("learner")
        page.get_by_label("Password").fill(PASSWORD)
        page.get_by_role("button", name="Sign in").click()
        finish_the_first_step(tab.settled())
        assert page.url.startswith(f"{home}voila/render/")

        first = kernel_of(tab)
        expect(tab.reload().page.get_by_text("Well done!", exact=True)).to_be_visible()
        eventually(lambda: not hub.kernels(first))
        assert tab.errors == []

        play_in_the_lab(page, home, "mitaine-lessons/")


def test_the_site_asks_for_a_login(hub, browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{hub.url}user/learner/voila/render/mitaine-lessons/index.ipynb")
        assert page.url.startswith(f"{hub.url}hub/login")
