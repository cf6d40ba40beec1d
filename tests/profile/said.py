"""Builds profiles from short dated texts, through the real reader."""

import datetime

from keepwell_profiler.observing import observe
from keepwell_profiler.profile.derive import derive_profile
from keepwell_profiler.reading.document import RawDocument, RawPage
from keepwell_profiler.vocabulary import load_vocabulary
from keepwell_storage.records import Observation, Person, Sex, Source
from tests.conftest import TEST_MODELS, TODAY

PERSON = Person(1, "Marit", 1980, Sex.FEMALE)


def day(iso):
    return datetime.date.fromisoformat(iso) if iso else None


def observations(number, date, text, witness=None):
    source = Source(number, f"{number}.txt", witness or number, day(date))
    mentions = observe(RawDocument("text", (RawPage(1, text),)), load_vocabulary(TEST_MODELS), source.date)
    return [Observation(m.claim, text[m.quote_start : m.quote_end], m.page, source) for m in mentions]


def derived(observed, edits=(), today=TODAY, person=PERSON):
    return derive_profile(person, observed, edits, day(today), load_vocabulary(TEST_MODELS))


def profile(*documents, **options):
    """Each document is a date, or None, and a text."""
    return derived(
        [o for number, document in enumerate(documents, 1) for o in observations(number, *document)], **options
    )


def fact(found, value, attribute=None):
    (only,) = [f for f in found.facts if f.value == value and attribute in (None, f.attribute)]
    return only


def values(found, attribute):
    return {f.value: f.status.value for f in found.facts if f.attribute == attribute}
