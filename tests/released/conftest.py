from zipfile import ZipFile

import pytest

from tests.released import FIXTURES


def unzipped(name, tmp_path_factory):
    folder = tmp_path_factory.mktemp("mitaine-lessons")
    with ZipFile(FIXTURES / name) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture(scope="session")
def copied(tmp_path_factory):
    """The folder that `mitaine lab` gave a teacher."""
    return unzipped("lessons.zip", tmp_path_factory)


@pytest.fixture(scope="session")
def copied_d5a5dff(tmp_path_factory):
    return unzipped("d5a5dff/lessons.zip", tmp_path_factory)
