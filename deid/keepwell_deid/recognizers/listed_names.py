"""Names that nothing announces, but that the name lists and their own shape make plain."""

from collections.abc import Iterator

from keepwell_deid.clinical import EPONYMS, is_clinical, is_established_term
from keepwell_deid.gazetteer import place_key, regions
from keepwell_deid.lexicon import is_english_word
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.cued_names import role_of
from keepwell_deid.recognizers.name_shapes import (
    BEFORE_LETTER,
    Trust,
    extend_back,
    extend_name,
    is_credential,
    name_finding,
    read_name,
)
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import PEOPLE, Finding, Kind
from keepwell_deid.wordlists import terms
from keepwell_deid.words import Form, Sort

_ARTICLES = ("a", "an", "the")
PERSON_VERBS = terms("words", "verbs after a person")
_LATIN = terms("clinical", "Latin that looks like a name")


class ListedNameRecognizer(Recognizer):
    def __init__(self) -> None:
        super().__init__(*PEOPLE)

    def find(self, passage: Passage) -> Iterator[Finding]:
        reached = -1
        for first, (_, _, form) in enumerate(passage.words):
            if first <= reached or not (form.namelike or form.capital) or not passage.is_free(first):
                continue
            if form.text.lower() == form.text.upper():
                # A script without capitals: in English text, that is someone's name or address.
                last: int | None = first
            else:
                last = _capitalised(passage, first) if form.capital else _lower_case(passage, first)
            if last is not None:
                reached = last
                yield name_finding(passage, role_of(passage, first, last), extend_back(passage, first), last)


def _is_rare(form: Form) -> bool:
    return form.sort in (Sort.NAME, Sort.UNKNOWN) and not form.acronym


def _capitalised(passage: Passage, first: int) -> int | None:
    form = passage.form(first)
    if not (form.namelike or form.initial or form.listed):
        return None
    if first and passage.is_spaced(first - 1) and place_key(passage.written(first - 1, first)) in regions():
        return None
    if (last := _surname_first(passage, first)) is not None:
        return last
    last = read_name(passage, first, Trust.LIKELY)
    if last is None:
        return None
    if place_key(passage.written(first, last)) in regions():
        # "Virginia presents with a cough."
        verb = passage.form(last + 1).key
        acts = verb in PERSON_VERBS or (verb in ("is", "was", "has") and passage.starts_sentence(first))
        return last if form.given and first == last and (acts or passage.is_possessive(last)) else None
    forms = [passage.form(index) for index in range(first, last + 1)]
    words = [each for each in forms if not each.initial]
    is_signed = bool(words) and is_credential(passage, last + 1) and passage.gap(last) in (" ", ", ")
    if form.initial and not is_signed and (not words or _is_lettered_thing(passage, first, words[0])):
        return None
    is_described = (form.given or len(forms) > 1 or _is_rare(form)) and role_of(passage, first, last) is not Kind.PERSON
    is_name = is_described or _is_plainly_name(passage, first, forms)
    return last if is_name and not _is_medicine(passage, first, last) else None


def _is_lettered_thing(passage: Passage, first: int, word: Form) -> bool:
    """`vitamin D. Rose`, or an item lettered `B.` in a list."""
    return (
        passage.form(first - 1).key in BEFORE_LETTER or passage.gap(first - 1) in ("/", ".", "°") or not word.namelike
    )


def _is_plainly_name(passage: Passage, first: int, forms: list[Form]) -> bool:
    form, follows_article = forms[0], passage.form(first - 1).key in _ARTICLES and passage.is_spaced(first - 1)
    if len(forms) == 1:
        return not follows_article and _is_name_alone(passage, first)
    rare = sum(map(_is_rare, forms))
    if form.initial:
        return bool(rare) or (passage.gap(first).startswith(".") and not passage.starts_sentence(first))
    if form.given:
        is_dotted = forms[1].initial and passage.gap(first + 1).startswith(".")
        is_pair = all(each.namelike or each.initial or not form.upper for each in forms)
        return bool(rare) or is_dotted or (is_pair and not follows_article)
    if len(forms) > 2 and forms[1].initial:
        return form.namelike or (passage.form(first).key not in BEFORE_LETTER and bool(rare))
    return not follows_article and rare > 1 and any(each.sort is Sort.NAME for each in forms)


def _surname_first(passage: Passage, first: int) -> int | None:
    """`OKAFOR, Ngozi` anywhere; `Okafor, Ngozi` only where it fills a line or a cell."""
    surname, forename = passage.form(first), passage.form(first + 1)
    if passage.gap(first) not in (", ", ",", "^") or not (
        forename.capital and forename.given and passage.is_free(first + 1)
    ):
        return None
    if (
        surname.initial
        or (surname.familiar and not surname.upper)
        or not (surname.namelike or (surname.upper and forename.familiar))
    ):
        return None
    last = extend_name(passage, first + 1)
    fills_cell = passage.starts_sentence(first) and (passage.starts_sentence(last + 1) or not passage.is_free(last + 1))
    if (surname.upper or fills_cell) and not is_clinical(passage, first) and not is_clinical(passage, first + 1):
        return last
    return None


def _lower_case(passage: Passage, first: int) -> int | None:
    form = passage.form(first)
    if len(form.key) < 3 or passage.gap(first - 1).endswith(("/", ".")):
        return None
    is_rare = form.sort in (Sort.NAME, Sort.UNKNOWN)
    # English has few accents, so an unknown word with one is most likely a name.
    is_accented = is_rare and not form.text.isascii() and not form.text.startswith(("µ", "μ", "α", "β"))
    is_stranger = form.sort is Sort.NAME and len(form.key) > 4 and _is_uncased(passage, first)
    if not (form.given or is_accented or is_stranger) or form.key in _LATIN:
        return None
    last = extend_name(passage, first)
    if last > first:
        surname = passage.form(last)
        is_name = surname.sort is Sort.NAME or (is_rare and not is_english_word(surname.key)) or form.familiar
    else:
        speaks = passage.gap(first).startswith(":") or passage.form(first + 1).key in PERSON_VERBS
        is_name = (form.familiar and passage.form(first - 1).key not in _ARTICLES) or (is_rare and speaks)
    return last if (is_name or is_accented or is_stranger) and not is_clinical(passage, first) else None


def _is_medicine(passage: Passage, first: int, last: int) -> bool:
    """`Lou Gehrig's disease` and `Clenil Modulite` are; `Yasmin Khan` is not."""
    form = passage.form(first)
    if last > first and not form.given and {form.key, passage.form(last).key} <= EPONYMS:
        return True
    if last > first and form.familiar:
        return is_established_term(passage, last) and is_established_term(passage, first)
    if last > first and form.given:
        return not passage.form(last).initial and is_clinical(passage, last)
    return is_clinical(passage, last) or (passage.form(last).sort is not Sort.NAME and is_clinical(passage, first))


def _is_uncased(passage: Passage, index: int) -> bool:
    """The writer uses no capitals here, so their lack says nothing of a word."""
    word = passage.words[index]
    # A chat's capitals are in the speaker's name, which is not the writer's doing.
    said = passage.before(index, 80).rpartition(": ")[2] + passage.text[word.start : word.end + 80].partition("\n")[0]
    return said.islower() and len(said.split()) > 3


def _is_name_alone(passage: Passage, index: int) -> bool:
    form, previous, following = passage.form(index), passage.form(index - 1), passage.form(index + 1)
    if form.familiar:
        return True
    if form.key in EPONYMS or form.upper:
        return False
    speaks = passage.gap(index).startswith((': "', ':"', ": “"))
    if speaks or (passage.is_spaced(index) and following.key in PERSON_VERBS):
        return form.given or _is_rare(form)
    # "I told Will about it": in running prose, only a name has a capital.
    stands_out = (
        passage.is_spaced(index - 1)
        and previous.text.islower()
        and not (passage.is_spaced(index) and following.capital)
    )
    return form.given and stands_out and is_english_word(form.key) and form.key not in regions()
