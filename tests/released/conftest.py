from zipfile import ZipFile

import pytest

from tests.released import FIXTURES


@pytest.fixture(scope="session")
def copied(tmp_path_factory):
    """The folder that `mitaine lab` gave a teacher."""
    folder = tmp_path_factory.mktemp("mitaine-lessons")
    with ZipFile(FIXTURES / "lessons.zip") as archive:
        archive.extractall(folder)
    return folder
