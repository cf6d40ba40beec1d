import pytest

from keepwell_profiler.safety.checks import Safety
from keepwell_profiler.vocabulary import load_vocabulary


@pytest.fixture(scope="session")
def vocabulary(models_folder):
    return load_vocabulary(models_folder)


@pytest.fixture(scope="session")
def safety(vocabulary):
    return Safety(vocabulary, country="US")
