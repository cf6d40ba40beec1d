"""Has the model propose what two passages share, then checks the proposal against each passage alone."""

import re
from dataclasses import dataclass, replace

from keepwell_profiler.corroborating.destinations import destinations
from keepwell_profiler.corroborating.pairing import Pair
from keepwell_profiler.corroborating.prompts import prompts
from keepwell_profiler.corroborating.topics import (
    OTHER_NAME,
    OWN_NAME,
    Theme,
    Topic,
    holds,
    listed,
    places,
    stems,
    themes,
    topic_named,
    wording,
)
from keepwell_profiler.models import Finish, Models
from keepwell_profiler.observing.phrases import words
from keepwell_profiler.vocabulary import Kind, Vocabulary
from keepwell_storage.claims import Claim
from keepwell_storage.records import Passage

_VALUE = 'value ::= (" " [A-Za-z0-9] [A-Za-z0-9\'-]{0,19}){1,9}'
_GRAMMAR_OF_VALUE = f"root ::= value\n{_VALUE}"
_GRAMMAR_OF_BOTH = f'root ::= "nothing" | [a-z]{{3,15}} (" " [a-z]{{2,15}})? ":" value\n{_VALUE}'
_PROPOSAL_TOKENS = 16
_LONGEST_VALUE = 5
_PLAINLY_ON_TOPIC = 0.5
# The model's own "yes" is weak evidence, so the less the words and the theme bear a value out, the more is asked of it.
_SURE_WITH_SUPPORT = 0.45
_SURE_WITHOUT = 0.7
_RELATED = 0.25


@dataclass(frozen=True)
class Judge:
    models: Models
    vocabulary: Vocabulary

    def compare(self, pair: Pair) -> Claim | None:
        claim = self._propose(pair)
        if claim is None:
            return None
        # The likelier refusal is tried first.
        weakest_first = sorted((pair.first, pair.second), key=lambda passage: passage.strength)
        return _detailed(claim, pair) if all(self._supports(passage, claim) for passage in weakest_first) else None

    def _propose(self, pair: Pair) -> Claim | None:
        theme = pair.theme
        if theme and theme.value:
            return fixed_claim(theme)
        if theme and theme.topic.places:
            return Claim(theme.topic.attribute, pair.shared_places[0], domain=theme.topic.domain)
        opening = f"{theme.topic.attribute.replace('_', ' ')}:" if theme else ""
        reply = self.models.chat.complete(
            prompts().proposal.ask(pair.first.excerpt, pair.second.excerpt, opening),
            max_tokens=_PROPOSAL_TOKENS,
            grammar=_GRAMMAR_OF_VALUE if theme else _GRAMMAR_OF_BOTH,
        )
        attribute, _, value = (opening + reply.text).partition(":")
        topic = theme.topic if theme else topic_named(attribute)
        value = _tidied(value, topic, pair)
        if reply.finish is not Finish.COMPLETE or not self._is_fit(topic, value, pair):
            return None
        return Claim(topic.attribute, value, domain=topic.domain)

    def _is_fit(self, topic: Topic, value: str, pair: Pair) -> bool:
        """The value is in the passages' own words or their theme's, and is nothing that the rules should read."""
        telling = stems(value) - stems(wording().empty_values) - stems(topic.attribute)
        known = stems(f"{pair.first.excerpt} {pair.second.excerpt}") | (pair.theme.terms if pair.theme else set())
        if not telling or not telling <= known or telling & stems(f"{OWN_NAME} {OTHER_NAME}"):
            return False
        if pair.theme:
            return True
        medical = (m for m in self.vocabulary.find(value) if m.concept.kind is not Kind.SUBSTANCE)
        has_own_rules = topic.single or topic.places or any(theme.value for theme in topic.themes)
        return not (has_own_rules or any(medical) or listed(wording().not_attributes) & set(topic.attribute.split("_")))

    def _supports(self, passage: Passage, claim: Claim) -> bool:
        if states(passage, claim):
            return True
        topic, theme, value = topic_named(claim.attribute), themes().get(passage.theme), stems(claim.value)
        if theme and theme.value and passage.cued and theme.value != claim.value:
            return False
        in_theme = theme is not None and not theme.several and (theme.value == claim.value or bool(value & theme.terms))
        statement = topic.claim.format(claim.value)
        if not (in_theme or value & stems(passage.excerpt)):
            meanings = self.models.embedder.embed([passage.excerpt, claim.value])
            if meanings[0] @ meanings[1] < _RELATED:
                return False
        borne_out = (in_theme and passage.cued) or bool(topic.themes and value & stems(passage.excerpt))
        sureness = self.models.chat.choose(prompts().check.ask(passage.excerpt, statement), ("Yes", "No"))["Yes"]
        return sureness >= (_SURE_WITH_SUPPORT if borne_out else _SURE_WITHOUT)


def fixed_claim(theme: Theme) -> Claim:
    return Claim(theme.topic.attribute, theme.value, domain=theme.topic.domain, detail=theme.detail)


def states(passage: Passage, claim: Claim) -> bool:
    """Whether it says so in as many words, with no denial that the rules have not already read."""
    theme = themes().get(passage.theme)
    if not (
        theme and passage.cued and theme.topic.attribute == claim.attribute and passage.strength >= _PLAINLY_ON_TOPIC
    ):
        return False
    denied = holds(wording().denials, words(passage.excerpt))
    if theme.value:
        return theme.value == claim.value and (not denied or holds(wording().denials, words(theme.words)))
    if theme.topic.places:
        return claim.value in destinations(passage.excerpt) and not denied
    return stems(claim.value) <= stems(passage.excerpt) and not denied


def _tidied(value: str, topic: Topic, pair: Pair) -> str:
    """A short phrase: what comes before any long tail, without a dangling "and" or "diet"."""
    # Of two things joined by "and", the second is often from one passage only.
    joined = value.split(" and ")
    common = [part for part in joined if stems(part) & pair.shared_words] or joined[:1]
    kept = " and ".join(common).split()[:_LONGEST_VALUE]
    tail = next((at for at, word in enumerate(kept) if at and word in ("with", "on", "at")), len(kept))
    if pair.theme and not stems(" ".join(kept[tail:])) & (pair.theme.terms | pair.shared_words):
        kept = kept[:tail]
    while kept and not stems(kept[-1]) - stems(topic.attribute):
        kept.pop()
    text = f"{pair.first.excerpt}\n{pair.second.excerpt}"
    is_title = len(kept) > 1 and all(word[0].isupper() for word in kept)

    def is_proper(word: str) -> bool:
        return word.isupper() or (not is_title and re.search(rf"(?:[a-z,] |\(){re.escape(word)}", text) is not None)

    return " ".join(word if is_proper(word) else word.lower() for word in kept)


def _detailed(claim: Claim, pair: Pair) -> Claim:
    """With the passages' telling words that the value lacks."""

    def lacking(notation: str) -> list[str]:
        both = (words(passage.excerpt) for passage in (pair.first, pair.second))
        found = (" ".join(said[at].text for at in place) for said in both for place in places(notation, said))
        return list({stems(each): each for each in found if not stems(each) <= stems(claim.value)}.values())

    topic = topic_named(claim.attribute)
    value = " ".join([*lacking(topic.qualifiers), claim.value])
    return replace(claim, value=value, detail=claim.detail or ", ".join(lacking(topic.kinds)))
