from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests.profile.said import derived, observations

SENTENCES = [
    *("She has diabetes.", "Type 2 diabetes.", "No diabetes.", "CKD stage 3a.", "CKD stage 4.", "Possible gout."),
    *("Gout was ruled out.", "She has gout.", "Pneumonia.", "Pneumonia resolved.", "Her father has gout."),
    *("Warfarin 5 mg daily.", "Warfarin 3 mg.", "Stop warfarin.", "Avoid NSAIDs.", "Takes naproxen.", "On a statin."),
    *(
        "Simvastatin 40 mg.",
        "Amoxicillin for 7 days.",
        "Allergic to amoxicillin.",
        "NKDA.",
        "She is 12 weeks pregnant.",
    ),
    *("BP 150/95.", "BP 120/70.", "Glucose 5.5 mmol/L.", "Glucose 140 mg/dL.", "Repeat glucose in 6 weeks."),
]
DOCUMENT = st.tuples(
    st.sampled_from([None, "2019-05-01", "2026-03-01", "2026-12-01", "2026-12-20"]),
    st.lists(st.sampled_from(SENTENCES), min_size=1, max_size=6).map(" ".join),
)
DOCUMENTS = st.lists(DOCUMENT, min_size=1, max_size=6)


def observed(documents):
    return [o for number, document in enumerate(documents, 1) for o in observations(number, *document)]


def summary(profile):
    return [(f.attribute, f.value, f.status, f.support, f.detail, f.stop_uncertain) for f in profile.facts]


@given(DOCUMENTS, st.randoms(use_true_random=False))
def test_scan_order_changes_nothing(documents, random):
    first = observed(documents)
    assert derived(random.sample(first, len(first))) == derived(first)
    assert summary(derived(observed(random.sample(documents, len(documents))))) == summary(derived(first))


@given(DOCUMENTS, st.integers(0, 5))
def test_a_duplicate_never_confirms_a_fact(documents, index):
    first = observed(documents)
    original = index % len(documents) + 1
    copy = [
        replace(o, source=replace(o.source, document=99, file="copy")) for o in first if o.source.document == original
    ]
    assert summary(derived([*first, *copy])) == summary(derived(first))


@given(DOCUMENTS, DOCUMENT)
def test_adding_and_then_withdrawing_a_file_restores_the_profile(documents, added):
    before = derived(observed(documents))
    both = observed([*documents, added])
    derived(both)
    assert derived([o for o in both if o.source.document <= len(documents)]) == before


@given(DOCUMENTS)
def test_every_fact_has_evidence_and_an_allergy_is_never_lost(documents):
    found = derived(observed([("2010-01-01", "Allergic to codeine."), *documents]))
    assert all(fact.evidence for fact in found.facts)
    assert ("allergy", "codeine", "current") in {(f.attribute, f.value, f.status) for f in found.facts}
