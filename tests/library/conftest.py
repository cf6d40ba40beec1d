import shutil
from contextlib import closing

import pytest

from keepwell_profiler.environment import vault_folder
from keepwell_profiler.library.library import Library, library_folder
from keepwell_profiler.models import Models
from keepwell_profiler.vocabulary import load_vocabulary
from tests.library.published import label, medlineplus, medquad
from tests.papers import write


@pytest.fixture(scope="session")
def open_library(models_folder):
    with closing(Models(models_folder)) as models:
        yield lambda folder, **options: Library(folder, models, load_vocabulary(models_folder), **options)


@pytest.fixture(scope="session")
def stocked_folder(open_library, tmp_path_factory):
    files = {
        "topics.xml": medlineplus(),
        "marfan.xml": medquad(),
        "metformin.xml": label(),
        "hydroxyzine.xml": label("hydroxyzine", "Calmitch", ["hydroxyzine"]),
        "combination.xml": label("buprenorphine and naloxone", "Twofold", ["buprenorphine", "naloxone"]),
    }
    folder = tmp_path_factory.mktemp("library")
    with closing(open_library(folder)) as library:
        assert not library.add(write(tmp_path_factory.mktemp("published"), files)).not_read
    return folder


@pytest.fixture(scope="session")
def library(open_library, stocked_folder):
    with closing(open_library(stocked_folder, read_only=True)) as library:
        yield library


@pytest.fixture
def own_library(open_library, stocked_folder):
    """A copy that a test may change, in its own home."""
    with closing(open_library(shutil.copytree(stocked_folder, library_folder(vault_folder())))) as library:
        yield library
