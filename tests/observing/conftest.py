import datetime

import pytest

from keepwell_profiler.observing import observe
from keepwell_profiler.reading.document import RawDocument, RawPage
from keepwell_profiler.vocabulary import load_vocabulary


@pytest.fixture(scope="session")
def vocabulary(models_folder):
    return load_vocabulary(models_folder)


@pytest.fixture(scope="session")
def claims(vocabulary):
    """The claims in a text, written on 1 October 2026 unless told otherwise."""

    def read(text, attribute=None, *, date=datetime.date(2026, 10, 1), hints=None, format="text"):
        mentions = observe(RawDocument(format, (RawPage(1, text),)), vocabulary, date, hints)
        return [mention.claim for mention in mentions if attribute in (None, mention.claim.attribute)]

    return read
