"""The two ends of what pyproject.toml allows."""

import json
import re
import sys
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from deploy.tests.learning import play_in_the_lab
from deploy.tests.programs import fetch_python
from tests.install.checks import assert_site_works, lab_of
from tests.install.environment import Environment
from tools.chromium import find_chromium

# What leans on a library: the server, Fluent, FSRS, OpenSkill, cattrs, click, Markdown, widgets.
TESTS = (
    "tests/site",
    "tests/released/test_stored.py",
    "tests/explanation/test_golden.py",
    "tests/learner/test_history.py",
    "tests/app/test_decisions.py",
    "tests/records/test_explain_command.py",
    "tests/course/test_authoring.py",
    "tests/test_exploring.py",
    "tests/browser/test_notebooks.py::test_a_card_is_played_under_plain_voila",
)
TEST_TOOLS = ("axe-playwright-python", "hypothesis", "nbval", "pytest", "websockets")


def project_of(source):
    return tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def assert_works(browser, environment, source, pins=(), options=()):
    print(environment.run("python", "--version"), *pins)
    assert_site_works(environment, source)
    with lab_of(environment) as lab, browser.new_context() as context:
        context.request.get(lab.url)  # logs in
        play_in_the_lab(context.new_page(), f"http://127.0.0.1:{lab.port}/")
    environment.uv("install", *TEST_TOOLS, *pins)
    environment.variables["CHROMIUM"] = find_chromium()
    print(environment.run("pytest", "--quiet", "--tb=short", *options, *TESTS, cwd=source))


def test_the_lowest_declared_versions(browser, source, tmp_path):
    project = project_of(source)
    oldest = project["requires-python"].removeprefix(">=")
    ours = sys.version.startswith(f"{oldest}.")
    python = sys.executable if ours else fetch_python(tmp_path / "python", oldest)
    floors = {}
    for line in project["dependencies"] + project["optional-dependencies"]["lab"]:
        floor = re.search(r">=([\w.]+)", line)
        assert floor, f"{line} has no lowest version."
        if not (needed := Requirement(line)).marker or needed.marker.evaluate():
            floors[canonicalize_name(needed.name)] = Version(floor[1])
    pins = [f"{name}=={floor}" for name, floor in floors.items()]

    environment = Environment(tmp_path, python)
    environment.uv("install", f"{source}[lab]", *pins)
    # Old libraries warn of their own deprecations as they are imported.
    assert_works(browser, environment, source, pins, ["-Wignore::DeprecationWarning"])
    listed = json.loads(environment.uv("list", "--format=json"))
    installed = {canonicalize_name(entry["name"]): Version(entry["version"]) for entry in listed}
    assert {name: installed[name] for name in floors} == floors


def test_the_newest_python(browser, source, tmp_path):
    environment = Environment(tmp_path, fetch_python(tmp_path / "python"))
    newest = Version(environment.run("python", "--version").split()[1])
    assert newest.release[:2] >= max(sys.version_info[:2], (3, 14))
    environment.uv("install", f"{source}[lab]")
    assert_works(browser, environment, source)
