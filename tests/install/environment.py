"""Clean Python environments outside the checkout, and a copy of the project to install in them."""

import os
import socket
import subprocess
import sys
from contextlib import chdir, contextmanager
from pathlib import Path

from uv import find_uv_bin

from tools.serving import eventually, running

PROJECT = Path(__file__).parents[2]
UV = find_uv_bin()


def run(*command, env=None, **options):
    """Gives what the command printed. `env` adds to the environment."""
    env = os.environ | {"PYTHONPATH": ""} | (env or {})
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout}\n{done.stderr}"
    return done.stdout


def snapshot(repository):
    """A new git repository that holds the project as it stands, uncommitted work included."""
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    plain = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    # All three are named, as a git hook that runs the tests has set them to the real ones.
    plain |= {"GIT_DIR": f"{repository}/.git", "GIT_INDEX_FILE": f"{repository}/.git/index"}
    here, there = ({**plain, "GIT_WORK_TREE": str(tree)} for tree in (PROJECT, repository))
    repository.mkdir(exist_ok=True)
    run(*git, "init", env=there, cwd=repository)
    run(*git, "add", "--all", env=here, cwd=PROJECT)
    run(*git, "commit", "--message", "Snapshot", env=here, cwd=PROJECT)
    run(*git, "checkout-index", "--all", env=there, cwd=repository)
    return repository


def wait_for(server):
    """Jupyter prints its address a moment before it listens there."""

    def listening():
        assert server.process.poll() is None, server.log
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) == 0

    eventually(listening)
    return server


class Environment:
    """A virtual environment with an empty home, which is also where its commands run."""

    def __init__(self, folder, python=sys.executable, pip=False):
        self.prefix, self.home = folder / "env", folder / "home"
        self.bin = self.prefix / ("Scripts" if os.name == "nt" else "bin")
        self.home.mkdir(parents=True, exist_ok=True)
        seed = ["--seed"] if pip else []
        run(UV, "venv", "--python", python, *seed, self.prefix, cwd=self.home)
        self.variables = {
            "HOME": str(self.home),
            "PATH": f"{self.bin}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": "",
            "PYTHONDONTWRITEBYTECODE": "",
            "LC_ALL": "C.UTF-8",
            "IPYTHONDIR": str(self.home / ".ipython"),
            "JUPYTER_CONFIG_DIR": str(self.home / ".jupyter"),
            "JUPYTER_DATA_DIR": str(self.home / ".jupyter-data"),
            "JUPYTER_RUNTIME_DIR": str(self.home / ".jupyter-runtime"),
        }

    def uv(self, action, *arguments):
        return run(UV, "pip", action, "--python", self.prefix, *arguments, cwd=self.home)

    def run(self, program, *arguments, **options):
        options = {"cwd": self.home, **options}
        return run(self.bin / program, *arguments, env=self.variables, **options)

    @contextmanager
    def running(self, program, *arguments):
        with (
            chdir(self.home),
            running(self.bin / program, *arguments, env=self.variables) as server,
        ):
            yield wait_for(server)
