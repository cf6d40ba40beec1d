from contextlib import closing

import pytest

from keepwell_profiler.models import Models
from keepwell_profiler.safety.checks import Safety
from keepwell_profiler.vocabulary import load_vocabulary


@pytest.fixture(scope="session")
def vocabulary(models_folder):
    return load_vocabulary(models_folder)


@pytest.fixture(scope="session")
def safety(vocabulary):
    return Safety(vocabulary, country="US")


@pytest.fixture(scope="session")
def safety_with_meaning(vocabulary, models_folder):
    with closing(Models(models_folder)) as models:
        yield Safety(vocabulary, models, "US")
