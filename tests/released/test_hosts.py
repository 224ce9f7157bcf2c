"""Commands, flags, variables, routes, and the paths that a host's configuration names."""

import json
import os
import runpy
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main
from mitaine_tutor.site.kernels import OwnPython
from tests.released import released
from tests.visitor import Visitor

COMMANDS, ROUTES = released("commands"), released("routes")
VARIABLES = [
    ("MITAINE_PORT", "9001", ["--port", "9001"]),
    ("MITAINE_IP", "0.0.0.0", ["--ip", "0.0.0.0"]),
    ("MITAINE_BROWSER", "0", ["--no-browser"]),
    ("MITAINE_BASE_URL", "/club/", ["--base-url", "/club/"]),
    ("MITAINE_MAX_LEARNERS", "7", ["--max-learners", "7"]),
    ("MITAINE_WARM", "30", ["--warm", "30"]),
    ("MITAINE_EMBED", "a.example b.example", ["--embed", "a.example", "--embed", "b.example"]),
    ("MITAINE_ABSENT_SECONDS", "5", ["--absent-seconds", "5"]),
    ("MITAINE_IDLE_SECONDS", "90", ["--idle-seconds", "90"]),
    ("MITAINE_LESSONS", ".", ["."]),
]


def parsed_by_serve(*arguments):
    with main.make_context("mitaine", ["serve"]) as parent:
        serve = main.get_command(parent, "serve")
        return serve.make_context("serve", list(arguments), parent=parent).params


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_its_flags(command):
    result = CliRunner().invoke(main, [*command.split(), "--help"])
    assert result.exit_code == 0
    assert set(COMMANDS[command]) <= set(result.output.replace(",", " ").split())


@pytest.mark.parametrize(("variable", "value", "arguments"), VARIABLES)
def test_a_variable_does_what_its_flag_does(monkeypatch, variable, value, arguments):
    monkeypatch.delenv(variable, raising=False)
    by_default, by_flag = parsed_by_serve(), parsed_by_serve(*arguments)
    monkeypatch.setenv(variable, value)
    assert parsed_by_serve() == by_flag != by_default


def test_explain_reads_standard_input():
    record = "Players: 2\nPile: KC 10D\nMoves: 6H mitten, JD, 6S"
    result = CliRunner().invoke(main, ["explain", "-", "--json"], input=record)
    assert json.loads(result.stdout)["scores"] == [60, 0]


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_opens_its_page(copied, route):
    assert Visitor(route, lessons=copied).page["title"] == ROUTES[route]


def test_the_hub_command_copies_the_lessons_and_starts_the_users_server(monkeypatch, tmp_path):
    started = []
    monkeypatch.setattr(os, "execv", lambda _program, arguments: started.append(arguments))
    monkeypatch.setattr(os, "environ", {"JUPYTERHUB_ROOT_DIR": str(tmp_path)})
    monkeypatch.setattr(sys, "argv", ["hub", "--debug"])
    runpy.run_module("mitaine_tutor.commands.hub", run_name="__main__")
    assert [arguments[-2:] for arguments in started] == [["jupyterhub.singleuser", "--debug"]]
    assert (tmp_path / "mitaine-lessons" / "index.ipynb").is_file()
    assert Path(os.environ["MITAINE_LESSONS"], "index.ipynb").is_file()


def test_own_python_starts_kernels_with_this_interpreter(tmp_path):
    (tmp_path / "python3").mkdir()
    other = {"argv": ["elsewhere"], "display_name": "Other", "language": "python"}
    (tmp_path / "python3" / "kernel.json").write_text(json.dumps(other))
    manager = OwnPython(kernel_dirs=[str(tmp_path)])
    assert manager.get_kernel_spec("python3").argv[0] == sys.executable
