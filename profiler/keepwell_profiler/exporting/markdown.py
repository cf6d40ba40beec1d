"""A profile as Markdown, with its evidence."""

import re
from collections.abc import Iterator

from keepwell_profiler.profile.facts import Fact, Profile
from keepwell_profiler.profile.wording import SUPPORT, cite, describe, sections
from keepwell_profiler.sorting.notice import EXPORT_NOTICE


def as_markdown(profile: Profile) -> str:
    return "\n".join(_lines(profile)) + "\n"


def _lines(profile: Profile) -> Iterator[str]:
    yield f"# {_text(profile.person.label)}\n"
    yield f"{EXPORT_NOTICE} on {profile.today}. Read from documents by machine, and not checked by a clinician.\n"
    yield _text(profile.summary)
    for heading, facts in sections(profile):
        yield f"\n## {heading}\n"
        for fact in facts:
            yield from _fact(fact)
    if profile.due:
        yield "\n## Due\n"
        for due in profile.due:
            yield f"- {_text(due.what)}, {due.date or 'no date given'} ({_text(cite(due.evidence))})"


def _fact(fact: Fact) -> Iterator[str]:
    yield f"- **{_text(describe(fact))}** ({fact.status}, {SUPPORT[fact.support]})"
    for lead, evidence in (("", fact.evidence), ("But: ", fact.conflicts)):
        for seen in evidence:
            yield f"  - {lead}“{_text(seen.quote)}” ({_text(cite(seen))})"


def _text(words: str) -> str:
    """A document's words must not become links, images or HTML."""
    return re.sub(r"([\\`*_\[\]<>#|&!~])", r"\\\1", " ".join(words.split()))
