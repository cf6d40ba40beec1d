"""Income, balances and payments. Prices and other sums stay."""

import re
from collections.abc import Iterator

from keepwell_deid.fields import Holds
from keepwell_deid.passage import Passage
from keepwell_deid.recognizers.stage import Recognizer
from keepwell_deid.results import Finding, Kind
from keepwell_deid.wordlists import any_of, terms

_FIGURE = r"\d{1,9}(?:,\d{3}){0,3}(?:\.\d\d?)?(?: ?(?:k|m|thousand|million)\b)?"
_CODES = "(?:USD|GBP|EUR|CAD|AUD|NZD)"
_WITH_CURRENCY = re.compile(
    rf"(?:[$£€] ?|\b{_CODES} ?(?=[\d,]{{4}})){_FIGURE}|(?<![\w.,]){_FIGURE} ?(?:€|(?:USD|GBP|EUR|dollars|euros?)\b)",
    re.I,
)
_BARE = re.compile(
    r"(?<![\w.,$£€])(?:\d{1,3}(?:,\d{3}){1,3}(?:\.\d\d)?|\d{1,9}\.\d\d|\d{2,3}k|\d{5,7})"
    r"(?![\w%]|[.,/-]\d| ?(?:m[lLg]|mcg|g|[Uu]nits|IU)\b)"
)
_CUE = re.compile(rf"\b{any_of(terms('words', 'money'))}", re.IGNORECASE)
_SURE_CUE = re.compile(rf"\b{any_of(terms('words', 'money without a sign'))}\b[^\n\d]{{0,24}}$", re.IGNORECASE)
_LARGE = re.compile(r"\d,\d{3}|\d{4}|\d ?[kKmM]\b")
_REACH = 70
_SENTENCE_END = re.compile(r"\n|\. (?=[A-Z])")


class AmountRecognizer(Recognizer):
    def __init__(self) -> None:
        super().__init__(Kind.AMOUNT)

    def find(self, passage: Passage) -> Iterator[Finding]:
        text = passage.text
        for start, end in passage.around(rf"[$£€]|{_CODES}|dollars|euro"):
            for match in _WITH_CURRENCY.finditer(text, start, end):
                before = _SENTENCE_END.split(text[max(0, match.start() - _REACH) : match.start()])[-1]
                after = _SENTENCE_END.split(text[match.end() : match.end() + _REACH // 2])[0]
                is_exact_and_large = _LARGE.search(match[0]) and "." in match[0]
                if is_exact_and_large or _CUE.search(f"{before} {after}"):
                    yield Finding(Kind.AMOUNT, *match.span())
        for match in _BARE.finditer(text):
            if _SURE_CUE.search(text, max(0, match.start() - _REACH), match.start()):
                yield Finding(Kind.AMOUNT, *match.span())
        for field in passage.fields:
            if field.holds is Holds.MONEY:
                figure = _WITH_CURRENCY.search(text, field.start, field.end) or _BARE.search(
                    text, field.start, field.end
                )
                if figure:
                    yield Finding(Kind.AMOUNT, *figure.span())
