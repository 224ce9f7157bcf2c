import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main
from mitaine_tutor.commands.lab import copy_lessons
from mitaine_tutor.notebooks.bundled import bundled_lessons
from mitaine_tutor.site import server
from mitaine_tutor.site.hosting import Hosting
from mitaine_tutor.site.kernels import OwnPython


def run(*arguments, **env):
    return CliRunner().invoke(main, arguments, env={"LC_ALL": "C", **env})


@pytest.fixture
def hostings(monkeypatch):
    """What `serve` would have served."""
    asked = []
    monkeypatch.setattr(server, "serve", lambda hosting, _on_ready: asked.append(hosting))
    return asked


@pytest.mark.parametrize("arguments", [["--help"], ["explain", "-"]])
def test_the_light_commands_import_no_server(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "mitaine_tutor", *arguments]
    imports = subprocess.run(command, input="", capture_output=True, text=True).stderr
    modules = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "mitaine_tutor.cli" in modules
    assert not modules & {"voila", "tornado", "jupyter_server", "ipywidgets", "IPython"}


def test_mitaine_alone_serves_on_loopback_and_opens_the_browser(monkeypatch):
    opened = []
    monkeypatch.setattr(server, "serve", lambda it, ready: ready(server.address(it, it.port)))
    monkeypatch.setattr("threading.Thread.start", lambda thread: thread.run())
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert "running at http://127.0.0.1:8866/" in run().output
    run("serve", "--no-browser")
    assert opened == ["http://127.0.0.1:8866/"]


def test_options_are_read_as_people_type_them(hostings):
    run("serve", "--base-url", "cartes", "--embed", "HTTPS://Club.example/", MITAINE_WARM="7")
    run("serve", MITAINE_EMBED="a.example b.example:8443", MITAINE_BASE_URL="/a/b")
    assert hostings == [
        Hosting(base_url="/cartes/", embedders=("https://club.example",), warm=7),
        Hosting(base_url="/a/b/", embedders=("a.example", "b.example:8443")),
    ]


@pytest.mark.parametrize(
    "link", ["tcp://10.0.0.11:80", "udp://10.0.0.11:80", "sctp://[fd00::1]:80"]
)
def test_the_variables_of_a_kubernetes_service_named_mitaine_are_passed_over(hostings, link):
    service = {"MITAINE_PORT": link, "MITAINE_SERVICE_PORT": "80", "MITAINE_PORT_80_TCP": link}
    run(**service)
    run("serve", "--port", "9000", **service)
    assert hostings == [Hosting(), Hosting(port=9000)]
    assert run("serve", "--port", link).exit_code == run(MITAINE_PORT="eighty").exit_code == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--embed", "https://a.example; script-src *"], "does not name a site"),
        (["--embed", "*"], "does not name a site"),
        (["--base-url", "https://a.example/x"], "is not a sub-path"),
        (["--base-url", "/a/../"], "is not a sub-path"),
        (["--max-learners", "0"], "not in the range"),
        (["no-such-folder"], "does not exist"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(hostings, arguments, cause):
    result = run("serve", *arguments)
    assert result.exit_code == 2 and cause in result.output and not hostings


def test_a_folder_without_lessons_is_refused_in_the_terminals_language(tmp_path):
    assert "aucun carnet" in run("serve", str(tmp_path), LC_ALL="fr_CA.UTF-8").output


def test_a_teachers_folder_needs_no_index(tmp_path):
    assert Hosting(lessons=tmp_path).index == bundled_lessons() / "index.ipynb"


def test_copying_the_lessons_overwrites_nothing(tmp_path):
    (tmp_path / "index.ipynb").write_text("mine")
    assert copy_lessons(tmp_path) > 0 and copy_lessons(tmp_path) == 0
    assert (tmp_path / "index.ipynb").read_text() == "mine"
    names = [{path.name for path in it.glob("*.ipynb")} for it in (tmp_path, bundled_lessons())]
    assert names[0] == names[1]


def test_lab_says_why_it_cannot_copy(tmp_path):
    (tmp_path / "file").touch()
    result = run("lab", str(tmp_path / "file"))
    assert result.exit_code == 1 and "Cannot copy the lessons" in result.output


def test_a_users_own_python3_kernelspec_is_not_used(tmp_path):
    (tmp_path / "python3").mkdir()
    spec = {"argv": ["/elsewhere/python"], "display_name": "Other", "language": "python"}
    (tmp_path / "python3" / "kernel.json").write_text(json.dumps(spec))
    kernels = OwnPython(kernel_dirs=[str(tmp_path)])
    assert kernels.get_kernel_spec("python3").argv[0] == sys.executable
