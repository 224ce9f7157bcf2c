from pathlib import Path

import pytest

from tests.browser.conftest import open_tab  # noqa: F401
from tests.install.environment import snapshot


def pytest_itemcollected(item):
    if item.path.parent == Path(__file__).parent:
        item.add_marker(pytest.mark.matrix)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return snapshot(tmp_path_factory.mktemp("source"))
