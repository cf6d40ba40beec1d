import datetime

import pytest

from keepwell_deid import Deidentifier
from keepwell_profiler.vocabulary import load_vocabulary


@pytest.fixture(scope="session")
def deidentifier(models_folder):
    vocabulary = load_vocabulary(models_folder)
    return Deidentifier(models_folder, lambda text: [(match.start, match.end) for match in vocabulary.find(text)])


@pytest.fixture(scope="session")
def clean(deidentifier):
    return lambda text, **options: deidentifier.deidentify(text, today=datetime.date(2026, 12, 31), **options).text


@pytest.fixture(scope="session")
def removes(deidentifier):
    """Checks that exactly the stretches marked «so» are replaced, and gives their kinds."""

    def check(marked):
        text = marked.replace("«", "").replace("»", "")
        replacements = deidentifier.deidentify(text).replacements
        for each in reversed(replacements):
            text = f"{text[: each.source_start]}«{text[each.source_start : each.source_end]}»{text[each.source_end :]}"
        assert text == marked
        return {each.kind for each in replacements}

    return check
