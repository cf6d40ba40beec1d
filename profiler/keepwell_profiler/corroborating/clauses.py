"""Cuts de-identified pages into clauses, and keeps those that state something of the person themselves."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from keepwell_profiler.corroborating.topics import (
    OTHER_NAME,
    OWN_NAME,
    Theme,
    Topic,
    holds,
    places,
    signs,
    theme_words,
    themes,
    wording,
)
from keepwell_profiler.observing.people import Role, is_personal, references
from keepwell_profiler.observing.phrases import Word, words
from keepwell_profiler.observing.pieces import Target, Whose
from keepwell_profiler.observing.sentences import paragraphs, split
from keepwell_profiler.observing.speakers import Speakers
from keepwell_storage.records import SafeText, SourcePage

_PLAIN = [
    (re.compile(pattern), plain)
    for pattern, plain in (
        (r"\[PATIENT\](?:[ ,/]+\[PATIENT\])*", OWN_NAME),
        (r"\[(?:PERSON|RELATIVE|CLINICIAN)(?:_\d+)?\]", OTHER_NAME),
        (r"^Dear [^,\n]{0,60}[,:\n]", ""),
        (r"\[PLACE in ([^]]+)\]", r"\1"),
        (r"\[((?:before )?\d{4})\]", r"\1"),
        (r"<?\[(?:[A-Z_]+\d*|[^][]*\d{3})\]>?|[*_#]{2,}", ""),
        (r"\s+", " "),
        (r" ?\|", " :"),
        (r"^[\s,.:*#>-]+| (?=[,.])|(?<=[,:])(?: ?[,:])+", ""),
    )
]
_NAMES = re.compile(rf"(?:M[rs]s?\.? )?(?:{OWN_NAME}|{OTHER_NAME})(?:['’]s)?")
_ANSWER = re.compile(r"(?i) +(?:yes|no|not|never|none)\b")
_IDENTIFIER = re.compile(r"\[(?:ADDRESS|POSTCODE|PHONE|EMAIL|\w*ID|ACCOUNT)\]")
_SIGNATURE = re.compile(
    r"(?:\w+,?\s){0,3}\[(?:PERSON|CLINICIAN)\w*\]"
)  # the short line after one is its signer's title
_HEADER = re.compile(r"(?:From|To|Cc|Date|Signed(?! up))\b")
_BREAKS = frozenset({",", ";", ":", "-", "(", ")", "but", "because", "although", "though", "so", "while", "who"})
_PHRASE_BREAKS = frozenset({",", ";", "but", "and", "or"})
_LIST_JOINERS = frozenset({",", "and", "or"})
_LIST_ITEM = 3
_SHORT_SENTENCE = 8
_SHORTEST_CLAUSE = 3
_EXCERPT_WORDS = 22
_EXCERPT_CHARACTERS = 240
_DENIAL_REACH = 4
_LABEL_REACH = 5

_Cued = Sequence[tuple[range, tuple[Topic | Theme, ...]]]


@dataclass(frozen=True, slots=True)
class Clause:
    page: int
    sentence: SafeText  # as the vault has it, for evidence
    text: str  # without names, which would draw unlike passages together
    excerpt: SafeText  # the clause with as much of its sentence as the model needs
    theme: Theme | None  # where its words give one
    denied: bool
    personal: bool  # the person wrote it themselves


@dataclass(frozen=True, slots=True)
class _Sentence:
    text: str
    said: Sequence[Word]

    def of(self, part: range) -> str:
        return self.text[self.said[part.start].start : self.said[part.stop - 1].end].strip(" ,;:-(")

    def target(self, part: range) -> Target:
        return Target(self.said[part.start].start, self.said[part.stop - 1].end, (), frozenset())


def read_clauses(pages: Sequence[SourcePage]) -> Iterator[Clause]:
    speakers = Speakers(is_personal(pages[0].text, pages[0].source.kind), frozenset({OWN_NAME.lower()}))
    previous = ""
    for page in pages:
        for paragraph in paragraphs(page.text):
            speakers.new_paragraph()
            spans = split(page.text, paragraph)
            for start, end in spans:
                # A form's question takes its answer.
                is_asked = page.text[end - 1] == "?" and (not speakers.personal or _ANSWER.match(page.text, end))
                stop = next(spans, (start, end))[1] if is_asked else end
                quote = SafeText(page.text[start:stop])
                if not (_SIGNATURE.fullmatch(previous) and len(quote.split()) <= _SHORT_SENTENCE // 2):
                    yield from _read(page.number, quote, speakers)
                previous = quote


def _read(page: int, quote: SafeText, speakers: Speakers) -> Iterator[Clause]:
    text = quote[:]
    for pattern, plain in _PLAIN:
        text = pattern.sub(plain, text)
    sentence = _Sentence(text, said := words(text))
    if not said:
        return
    cued = [(range(first, after), meanings) for first, after, meanings in signs().find(said)]
    targets = [sentence.target(place) for place, _ in cued]
    whose = speakers.assign(text, said, targets)
    if _tells_nothing(quote, sentence):
        return
    parts = _parts(said)
    of_a_thing = not speakers.personal and _is_of_a_thing(sentence)

    def clause(at: range, theme: Theme | None) -> Clause:
        part = next(part for part in parts if at.start in part)
        excerpt = SafeText(sentence.of(_around(part, at, parts))[:_EXCERPT_CHARACTERS])
        own = _NAMES.sub("", sentence.of(part))
        return Clause(page, quote, own, excerpt, theme, holds(wording().denials, said[: part.stop]), speakers.personal)

    themed = [
        (place, theme, target)
        for (place, meanings), target in zip(cued, targets, strict=True)
        for meaning in meanings
        if (theme := meaning if isinstance(meaning, Theme) else _theme_of(meaning, said, place, cued))
    ]
    for place, theme, target in themed:
        if theme.topic.signs and any(other.topic is theme.topic and other is not theme for _, other, _ in themed):
            continue  # it reads both ways
        could_be_theirs = theme.topic.household or not of_a_thing
        if could_be_theirs and _is_theirs(sentence, place, theme.topic, target) and _is_real(said, place):
            yield clause(place, theme)
    if whose is Whose.SUBJECT and not (of_a_thing or _IDENTIFIER.search(quote) or _names_another(sentence)):
        for part in parts:
            if not any(place.start in part for place, _, _ in themed) and _is_real(said, range(part.stop, part.stop)):
                yield clause(part, None)


def _tells_nothing(quote: str, sentence: _Sentence) -> bool:
    if quote.endswith(("?", ":")) or _HEADER.match(sentence.text):
        return True
    return holds(wording().orders, sentence.said) or holds(wording().small_print, sentence.said)


def _is_of_a_thing(sentence: _Sentence) -> bool:
    names_nobody = OWN_NAME not in sentence.text and not holds(wording().persons, sentence.said)
    return names_nobody and holds(wording().things, sentence.said[:1])


def _names_another(sentence: _Sentence) -> bool:
    found = references(sentence.text, sentence.said, (), frozenset(), any_name=False)
    return OTHER_NAME in sentence.text or any(reference.figure.role is Role.CLINICIAN for reference in found)


def _is_real(said: Sequence[Word], place: range) -> bool:
    before = said[: place.start]
    if holds(wording().unreal, before):
        return False
    return holds(wording().own_voice, said) or not holds(wording().advice, before)


def _answer_no(said: Sequence[Word], place: range) -> range | None:
    """The answer to a label or question that holds the telling words, if it opens with a denial."""
    for at in range(place.stop, min(len(said) - 1, place.stop + _LABEL_REACH)):
        if said[at].text in (":", "?"):
            return range(at + 1, len(said)) if holds(wording().denials, said[at + 1 : at + 2]) else None
    return None


def _is_anothers_title(said: Sequence[Word], place: range) -> bool:
    beside = (*said[max(0, place.start - 2) : place.start], *said[place.stop : place.stop + 2])
    if any(word.text == OTHER_NAME.lower() for word in beside):
        return True
    return any(found.stop == place.start for found in places(wording().hired, said))


def _is_theirs(sentence: _Sentence, place: range, topic: Topic, target: Target) -> bool:
    before = [word.text for word in sentence.said[max(0, place.start - _DENIAL_REACH) : place.start]]
    clause_start = max((index + 1 for index, word in enumerate(before) if word in _BREAKS), default=0)
    near = sentence.said[place.start - len(before) + clause_start : place.start]
    if not topic.denials and (holds(wording().denials, near) or _answer_no(sentence.said, place)):
        return False
    if topic.titles and _is_anothers_title(sentence.said, place):
        return False
    if topic.household and target.relation in ("pet", "partner"):
        return True
    return target.whose is Whose.SUBJECT


def _theme_of(topic: Topic, said: Sequence[Word], place: range, cued: _Cued) -> Theme | None:
    """Read from the sign's own phrase, then from those on no other topic, then from a list's opening denial."""
    cuts = [index for index, word in enumerate(said) if word.text in _PHRASE_BREAKS]
    phrases = [range(start, end) for start, end in pairwise([0, *cuts, len(said)])]
    own = next(phrase for phrase in phrases if place.start in phrase)
    foreign = {at.start for at, meanings in cued if topic not in meanings}
    listed = [theme for theme in themes().values() if theme.topic is topic]

    def read(parts: Sequence[range]) -> list[Theme]:
        found = {
            t for part in parts for *_, each in theme_words(topic).find(said[part.start : part.stop]) for t in each
        }
        return [theme for theme in listed if theme in found]

    nearby = read([own, *(phrase for phrase in phrases if foreign.isdisjoint(phrase))])
    opening = read([range(own.start)]) if len(own) <= _LIST_ITEM and said[own.start].text in _LIST_JOINERS else []
    answer = _answer_no(said, place)
    for theme in read([answer]) if answer else read([own]) or nearby or opening:
        # "Does not smoke, having quit" is one story; "smoked 20 a day, but quit" and "smokes, quit once" are two.
        if implying := [other for other in nearby if other.value == theme.implied_by != ""]:
            return implying[0]
        later = read([phrase for phrase in phrases if phrase.start > own.start and foreign.isdisjoint(phrase)])
        return None if any(other.ends == theme.value != "" and not other.implied_by for other in later) else theme
    return None


def _parts(said: Sequence[Word]) -> list[range]:
    """A fragment, such as an item of a list, stays with the clause before it."""
    if len(said) <= _SHORT_SENTENCE:
        return [range(len(said))]
    cuts = [0]
    breaks = [index for index, word in enumerate(said) if word.text in _BREAKS]
    for index, following in pairwise([*breaks, len(said)]):
        if index - cuts[-1] >= 2 and following - index >= _SHORTEST_CLAUSE:
            cuts.append(index)
    return [range(start, end) for start, end in pairwise([*cuts, len(said)])]


def _around(part: range, at: range, parts: Sequence[range]) -> range:
    """Whole clauses where they fit. Earlier ones come first, since they may hold the subject or a denial."""
    if len(part) > _EXCERPT_WORDS:
        start = max(part.start, min(at.start - _EXCERPT_WORDS // 2, part.stop - _EXCERPT_WORDS))
        return range(start, start + _EXCERPT_WORDS)
    start = min(other.start for other in parts if part.stop - other.start <= _EXCERPT_WORDS)
    return range(start, max(other.stop for other in parts if other.stop - start <= _EXCERPT_WORDS))
