"""A wheel and a git URL each give a whole product, away from the checkout."""

import shutil
import zipfile

import pytest

from tests.install.checks import assert_lab_works, assert_site_works
from tests.install.environment import UV, Environment, run, snapshot

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return snapshot(tmp_path_factory.mktemp("source"))


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    """Built from the source distribution, so that both are tested."""
    folder = tmp_path_factory.mktemp("dist")
    run(UV, "build", "--out-dir", folder, source, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.fixture
def environment(tmp_path_factory):
    """New for each test, but at one path: Python then compiles each library only once."""
    base = tmp_path_factory.getbasetemp()
    environment = Environment(base / "installed")
    environment.variables["PYTHONPYCACHEPREFIX"] = str(base / "bytecode")
    yield environment
    shutil.rmtree(base / "installed")


def test_the_wheel_holds_every_file_of_the_product_and_no_other_module(source, wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    places = {
        "mitaine_tutor": "mitaine_tutor",
        "widgets/mitaine_widgets": "mitaine_widgets",
        "lessons": "mitaine_tutor/lessons",
    }
    assert {name for name in names if not name.startswith("mitaine_tutor-")} == {
        f"{installed}/{path.relative_to(source / folder).as_posix()}"
        for folder, installed in places.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }
    assert any(name.endswith("share/jupyter/voila/templates/mitaine/conf.json") for name in names)


def test_from_a_wheel(source, wheel, environment):
    # The site is checked before the extra is there, as it must not need it.
    environment.uv("install", wheel)
    assert_site_works(environment, source)
    environment.uv("install", f"mitaine-tutor[lab] @ {wheel.as_uri()}")
    assert_lab_works(environment, source)


@pytest.mark.matrix
def test_from_a_git_url(source, environment):
    environment.uv("install", f"mitaine-tutor[lab] @ git+file://localhost{source.as_posix()}")
    assert_site_works(environment, source)
    assert_lab_works(environment, source)
