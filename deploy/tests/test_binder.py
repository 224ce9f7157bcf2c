"""binder/, put through the steps that repo2docker writes for it, with no container."""

import re
import secrets

import pytest

from deploy.tests.learning import SLOW, finish_the_first_step, play_in_the_lab
from deploy.tests.programs import fetch_python
from tests.browser.tab import DESKTOP, Tab
from tests.install.checks import QUIET_LAB
from tests.install.environment import Environment, run, snapshot
from tools.serving import free_port

# Binder's image already has these, at older versions that pip then keeps.
IN_THE_IMAGE = "ipykernel|ipywidgets|jupyter_client|jupyter_server|jupyterlab|notebook|tornado"
LOOPBACK = ("--no-browser", "--allow-root", "--ip=127.0.0.1", *QUIET_LAB)


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    folder = tmp_path_factory.mktemp("binder")
    home = snapshot(folder / "home")
    builder = Environment(folder / "builder")
    builder.uv("install", "jupyter-repo2docker")
    recipe = builder.run("repo2docker", "--no-build", "--user-id=1000", "--user-name=jovyan", home)
    version = (home / "binder" / "runtime.txt").read_text().strip().removeprefix("python-")
    assert version.replace(".", "-2e") in recipe

    (lock,) = builder.prefix.rglob(f"environment.py-{version}-linux-64.lock")
    pinned = re.findall(rf"/({IN_THE_IMAGE})-(\d[^-]*)-", lock.read_text())
    assert len(pinned) == len(IN_THE_IMAGE.split("|"))
    image = Environment(folder, fetch_python(folder / "python", version), pip=True)
    image.uv("install", *map("==".join, pinned))

    steps = re.findall(r"^RUN (.*binder/.*)", recipe, re.MULTILINE)
    print("repo2docker", builder.run("repo2docker", "--version"), *steps, pinned, sep="\n")
    assert "requirements.txt" in steps[0] and steps[-1] == "./binder/postBuild"
    variables = image.variables | {"KERNEL_PYTHON_PREFIX": str(image.prefix)}
    for step in steps:
        run("sh", "-c", step, env=variables, cwd=home)
    return image


def visit(browser, link, root):
    with browser.new_context(**DESKTOP) as context:
        tab = Tab(context.new_page())
        tab.page.set_default_timeout(SLOW)
        tab.page.goto(link)
        assert tab.page.url.startswith(f"{root}doc/tree/learner-en/00-start.ipynb")
        tab.page.get_by_role("link", name="Français").click()
        tab.page.get_by_role("link", name="Le but du jeu").click()
        tab.page.get_by_role("button", name="8 de trèfle").first.click()
        tab.page.get_by_role("img", name="meilleur résultat : 3 sur 3").wait_for()
    with browser.new_context(**DESKTOP) as context:
        context.request.get(link)  # logs in
        tab = Tab(context.new_page())
        tab.page.set_default_timeout(SLOW)
        tab.page.goto(f"{root}voila/render/lessons/index.ipynb")
        finish_the_first_step(tab.settled())
        assert tab.page.locator("#widget .mitaine").count() == 1, "This is not our template."
        assert tab.errors == []
        play_in_the_lab(tab.page, root, "lessons/")


def test_started_as_binderhub_starts_it(image, browser):
    port, token = free_port(), secrets.token_hex()
    options = ("--NotebookApp.base_url=/user/visitor/", f"--NotebookApp.token={token}")
    root = f"http://127.0.0.1:{port}/user/visitor/"
    with image.running("jupyter-lab", *LOOPBACK, f"--port={port}", *options):
        visit(browser, f"{root}?token={token}", root)


def test_started_as_repo2docker_starts_it(image, browser):
    options = (f"--port={free_port()}", "--ServerApp.default_url=/lab")
    with image.running("jupyter-notebook", *LOOPBACK, *options) as server:
        visit(browser, server.url, f"http://127.0.0.1:{server.port}/")
