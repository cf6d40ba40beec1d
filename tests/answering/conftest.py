import pytest

from keepwell_profiler.models import Models
from tests.answering.people import adviser_for, confirmed


@pytest.fixture(scope="package")
def models(models_folder):
    models = Models(models_folder)
    yield models
    models.close()


@pytest.fixture
def talk(vault, models):
    """A conversation, without the chat model, with someone of whom these facts are confirmed."""

    def start(*facts, observations=(), use_model=False, **options):
        adviser, person = adviser_for(vault, models, [*confirmed(*facts), *observations], **options)
        return adviser.conversation(person, use_model)

    return start
