import gc

import ipykernel.ipkernel  # noqa: F401 It replaces the comm manager, so it must precede any widget.
import pytest
from hypothesis import settings

gc.set_threshold(100_000)  # or Python spends a tenth of the run walking the collected tests
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if item.path.parent.name == "browser" or item.get_closest_marker("matrix"):
        item.add_marker(pytest.mark.slow)
