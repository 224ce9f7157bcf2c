"""Each import contract in pyproject.toml can fail. `make lint` checks that they are kept."""

import os
import shutil
import subprocess
import sys
import tomllib
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[1]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
CONTRACTS = {contract["id"]: contract for contract in SETTINGS["contracts"]}
LINT = "from importlinter.cli import lint_imports_command; lint_imports_command()"

# Files to add under mitaine_tutor/, by the contract that they break.
BREACHES = {
    "layers": {"store/stray.py": "def late():\n    from ..course import Step"},
    "cycles": {
        "bots/coach/stray.py": "if TYPE_CHECKING:\n    from . import other",
        "bots/coach/other.py": "from . import stray",
    },
    "hosts": {"app/stray.py": "import traitlets"},
    "server": {"site/stray.py": "import mitaine_widgets"},
    "sqlite": {"app/stray.py": "from ..rooms import service"},
    "records": {"game/stray.py": "from . import records"},
}


@pytest.mark.parametrize("contract", CONTRACTS)
def test_a_contract_catches_its_breach(contract, tmp_path):
    for package in ROOT / "mitaine_tutor", ROOT / "widgets" / "mitaine_widgets":
        shutil.copytree(package, tmp_path / package.name, ignore=shutil.ignore_patterns("*.pyc"))
    for name, source in BREACHES[contract].items():
        (tmp_path / "mitaine_tutor" / name).write_text(source, encoding="utf-8")
    options = ["--no-cache", "--config", ROOT / "pyproject.toml", "--contract", contract]
    run = subprocess.run(
        [sys.executable, "-c", LINT, *options],
        cwd=tmp_path,
        env=os.environ | {"PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 1
    assert "0 kept, 1 broken" in run.stdout and ".stray" in run.stdout


def test_no_cycle_runs_through_a_package_itself():
    """The contract compares siblings, so it cannot see a module import its own `__init__`."""
    graph = grimp.build_graph(*SETTINGS["root_packages"], cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    TopologicalSorter(imports).prepare()
