import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if item.path.parent.name == "browser" or item.get_closest_marker("matrix"):
        item.add_marker(pytest.mark.slow)
