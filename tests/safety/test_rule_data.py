"""The rules and signs hang together."""

from collections import Counter

import yaml

from keepwell_profiler.safety.emergencies import sign_patterns, signs
from keepwell_profiler.safety.meaning import ORDINARY, examples
from keepwell_profiler.safety.phrasing import pattern, phrases
from keepwell_profiler.safety.questions import situations
from keepwell_profiler.safety.rules import DATA, load_rules, selectors, shared
from keepwell_profiler.vocabulary.core import listed


def test_there_are_over_300_rules_each_with_harm_advice_and_source():
    rules = load_rules()
    assert len(rules) >= 300
    assert [rule for rule in rules if not (rule.harm and rule.advice.endswith(".") and rule.source.title)] == []


def test_everything_that_a_rule_names_exists(vocabulary):
    named = {selector for rule in load_rules() for selector in (*rule.first, *rule.second)}
    named |= {selector for sign in signs().values() for selector in selectors(sign.only_with)}
    names = {name for selector in named for name in (selector.name, *selector.exceptions)}
    names |= {*listed(shared().allergy_families), *shared().may_hold}
    known = {concept.name for concept in vocabulary.concepts} | {*situations().general, *situations().of_a_medicine}
    assert names - known == {"age"}


def test_every_situation_has_a_rule():
    named = {selector.name for rule in load_rules() for selector in (*rule.first, *rule.second)}
    assert {*situations().general, *situations().of_a_medicine} - named == set()


def test_no_rule_is_lost_under_a_repeated_key():
    for path in DATA.glob("rules/*.yaml"):
        for topic in yaml.compose(path.read_text("utf-8"), yaml.CBaseLoader).value:
            keys = Counter(key.value for key, _ in topic.value[-1][1].value)
            assert max(keys.values()) == 1, path.name


def test_no_pattern_matches_an_empty_message():
    lay = situations()
    sources = [*sign_patterns(), *phrases().cues.values(), *lay.general.values(), *lay.of_a_medicine.values()]
    assert [
        part for source in sources for part in source.split(" & ") if pattern(part.removeprefix("!")).search("qq")
    ] == []


def test_examples_are_of_known_signs():
    assert set(examples()) - set(signs()) == {ORDINARY}
