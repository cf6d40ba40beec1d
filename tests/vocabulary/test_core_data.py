"""The data files hang together."""

from collections import Counter, defaultdict

import pytest

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.vocabulary import Kind, load_vocabulary
from keepwell_profiler.vocabulary.core import DATA, Core, listed
from keepwell_profiler.vocabulary.words import key_of


@pytest.fixture(scope="module")
def core():
    return Core()


def test_the_core_is_as_large_as_promised(core):
    counts = Counter(concept.kind for concept in core.concepts)
    assert counts[Kind.MEDICATION] >= 700
    assert counts[Kind.CONDITION] >= 500
    assert counts[Kind.SYMPTOM] >= 200
    assert counts[Kind.LAB] >= 90


def test_no_concept_is_defined_twice(core):
    counts = Counter((concept.kind, concept.name) for concept in core.concepts)
    assert [name for name, count in counts.items() if count > 1] == []


def test_every_broader_concept_ingredient_and_class_member_exists(core):
    classes = load_data(DATA / "classes.yaml", dict)
    named = {name for concept in core.concepts for name in (*concept.broader, *concept.ingredients)}
    named |= {member for line in (*classes["risks"].values(), classes["short_course"]) for member in listed(line)}
    assert (named | set(core.naming.stems)) - {concept.name for concept in core.concepts} == set()


def test_a_term_that_needs_no_context_has_one_meaning_of_each_kind(core):
    meanings = defaultdict(set)
    for term in core.terms:
        if not term.needs_context:
            kind = {Kind.SYMPTOM: Kind.CONDITION, Kind.DRUG_CLASS: Kind.MEDICATION}.get(term.concept.kind)
            meanings[key_of(term.text), kind or term.concept.kind].add(term.concept.name)
    assert {key: names for key, names in meanings.items() if len(names) > 1} == {}


def test_every_term_is_found_whole_in_a_sentence(core, models_folder):
    vocabulary = load_vocabulary(models_folder)
    lost = [
        term.text
        for term in core.terms
        if not any(m.concept == term.concept and m.start == 4 for m in vocabulary.find(f"Re: {term.text}."))
    ]
    assert lost == []
