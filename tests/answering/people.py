"""Profiles made in a line, and an adviser over them with the real rules, notes and embedder."""

import datetime

from keepwell_profiler.answering.adviser import Adviser
from keepwell_profiler.profile.derive import derive_profile
from keepwell_profiler.vocabulary import load_vocabulary
from keepwell_storage.claims import Claim, Domain, Measurement
from keepwell_storage.records import Observation, SafeText, Source

TODAY = datetime.date(2026, 12, 31)


def seen(claim, document=1, date=datetime.date(2026, 6, 1), quote=""):
    source = Source(document, f"/records/letter-{document}.txt", document, date)
    return Observation(claim, SafeText(quote or f"{claim.value} {claim.detail}".strip()), 1, source)


def confirmed(*facts):
    """From words such as "medication: warfarin" or "lab: eGFR: 38", each seen in two documents."""
    return [seen(claim_of(fact), document) for fact in facts for document in (1, 2)]


def claim_of(fact):
    attribute, value, *rest = fact.split(": ")
    if attribute == "lab":
        number, _, unit = rest[0].partition(" ")
        return Claim(attribute, value, detail=rest[0], measurement=Measurement(float(number), unit))
    return Claim(
        attribute, value, detail="".join(rest), domain=Domain.LIFESTYLE if attribute == "diet" else Domain.HEALTH
    )


def adviser_for(vault, models, observations, birth_year=1970, edits=(), library=None):
    """The adviser and the person's id. De-identification is left to the tests that use a whole Workspace."""
    person = vault.people.add("Test Person", birth_year)
    vocabulary = load_vocabulary(models.folder)

    def profile(_):
        return derive_profile(person, observations, list(edits), TODAY, vocabulary)

    return Adviser(vault, models, vocabulary, profile, lambda text, _: SafeText(text), library), person.id
