"""deploy/Dockerfile's instructions, carried out in a folder. No image is built."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import chdir
from pathlib import Path

import pytest

from deploy.tests.programs import fetch_python
from tests.install.checks import assert_serves_every_page
from tests.install.environment import Environment, run
from tools.serving import running


@pytest.fixture
def root():
    """Unlike pytest's own folders, another user can read it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "tmp").mkdir()
        Path(folder, "tmp").chmod(0o1777)
        yield Path(folder)


def build(source, root):
    """Gives the instructions that take effect when a container starts."""
    image = {}
    for line in (source / "deploy" / "Dockerfile").read_text().splitlines():
        match line.split(" ", 1):
            case [""] | ["#", *_]:
                pass
            case ["FROM", base]:
                version = base.removeprefix("python:").removesuffix("-slim")
                environment = Environment(root, fetch_python(root / "python", version), pip=True)
                image["PATH"] = environment.variables["PATH"]
            case ["WORKDIR", path]:
                image["WORKDIR"] = root / path.lstrip("/")
                image["WORKDIR"].mkdir(parents=True)
            case ["COPY", paths]:
                *names, target = paths.split()
                for name in names:
                    copy = shutil.copytree if (source / name).is_dir() else shutil.copy
                    copy(source / name, image["WORKDIR"] / target)
            case ["RUN", command]:
                run("sh", "-c", command, env={"PATH": image["PATH"]}, cwd=image["WORKDIR"])
            case ["USER" | "ENV" | "EXPOSE" | "HEALTHCHECK" | "CMD" as name, value]:
                image[name] = value
            case _:
                pytest.fail(f"This test cannot carry out: {line}")
    return image


def test_it_serves_without_root_and_reports_its_health(source, root):
    image = build(source, root)
    user, group = map(int, image["USER"].split(":"))
    variables = dict(pair.split("=") for pair in image["ENV"].split())
    assert user != 0
    assert (variables["MITAINE_IP"], variables["MITAINE_PORT"]) == ("0.0.0.0", image["EXPOSE"])
    # Outside a container, the server must keep to loopback and to a /tmp of its own.
    variables |= {"MITAINE_IP": "127.0.0.1", "MITAINE_PORT": "0", "PATH": image["PATH"]}
    variables |= {"HOME": f"{root}{variables['HOME']}", "TMPDIR": f"{root}/tmp"}
    variables["MITAINE_DATA"] = f"{root}{variables['MITAINE_DATA']}"
    become = ("setpriv", f"--reuid={user}", f"--regid={group}", "--clear-groups")

    def inside(command):
        alone = ("env", "-i", *map("=".join, variables.items()), *json.loads(command))
        return (*become, *alone) if os.geteuid() == 0 else alone

    def health():
        command = inside(image["HEALTHCHECK"].partition("CMD ")[2])
        return subprocess.run(command, capture_output=True).returncode

    with chdir(image["WORKDIR"]), running(*inside(image["CMD"])) as server:
        variables["MITAINE_PORT"] = str(server.port)
        assert health() == 0
        assert Path(variables["MITAINE_DATA"], "rooms.sqlite").is_file()
        assert_serves_every_page(server.url, source)
        assert {process.uids().effective for process in server.family()} == {os.geteuid() or user}
        server.stop()
        assert server.process.returncode == 0
        assert health() == 1
