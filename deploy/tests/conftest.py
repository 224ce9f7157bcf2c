import pytest

from tests.browser.conftest import browser, open_tab  # noqa: F401
from tests.install.environment import snapshot


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return snapshot(tmp_path_factory.mktemp("source"))
