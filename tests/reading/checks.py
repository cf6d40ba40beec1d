"""Short ways to ask what a file reads as."""

from keepwell_profiler.reading import read_data
from keepwell_profiler.reading.document import RawDocument, Unread


def read(name, data, password=None):
    return list(read_data(name, data.encode() if isinstance(data, str) else data, password))


def document(name, data, password=None):
    (found,) = read(name, data, password)
    assert isinstance(found, RawDocument), found
    return found


def text(name, data, password=None):
    return "\n".join(page.text for page in document(name, data, password).pages)


def lines(name, data):
    return [line for line in text(name, data).split("\n") if line]


def refusal(name, data, password=None):
    (found,) = read(name, data, password)
    assert isinstance(found, Unread), found
    return found


def claims(found):
    return [entry.claim for page in found.pages for entry in page.entries]


def statuses(found):
    return {(claim.attribute, claim.value): claim.status.value for claim in claims(found)}
