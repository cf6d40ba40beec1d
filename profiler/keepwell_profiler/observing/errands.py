"""Finds shopping lists, and lists that are headed with another person: what is on them may be for anyone."""

import re
from collections.abc import Iterator, Sequence

from keepwell_deid.lexicon import nicknames_of
from keepwell_profiler.observing.grammar import BELONGINGS, ERRANDS, KIN_MODIFIERS
from keepwell_profiler.observing.people import Role, references
from keepwell_profiler.observing.phrases import Word, words
from keepwell_profiler.observing.sentences import Span

_HEADING = re.compile(
    r"^[ #*_]{0,6}([A-Za-z][A-Za-z'’ -]{1,40})(?:(?:[(\d]|, )[^\n:]{0,24})?[*_ ]{0,4}:?[*_ ]{0,4}$", re.M
)
_ERRAND_FOR = re.compile(r"\b([Ff]or (?:my |our )?[A-Za-z]{2,20}) ?(?:\([^()\n]{1,200}|[:–-] [^\n.;]{1,200})")
# It ends at a blank line, a heading, a label, or a line in which the writer or reader comes up.
_LIST = re.compile(r"\n?(?:\n(?!#|[^\d\n]{1,40}:|.{0,200}\b(?:i|me|my|mine|myself|you|your)\b).+){1,60}", re.IGNORECASE)
_TITLE = 120  # characters from the top of a page


def errands(text: str, names: frozenset[str]) -> Iterator[Span]:
    """`names` are the subject's. A page that bears them under the title "Dad's tablets" is Dad's own."""
    for heading in _HEADING.finditer(text):
        said = words(text, *heading.span(1))
        if " ".join(word.text for word in said) not in ERRANDS:
            if not _is_for_another(text, said, names):
                continue
            if heading.start() < _TITLE and any(word.text in names for word in words(text[: 4 * _TITLE])):
                continue
        if listed := _LIST.match(text, heading.end()):
            yield Span(*listed.span())
    for errand in _ERRAND_FOR.finditer(text):
        if _is_for_another(text, words(text, *errand.span(1)), names):
            yield Span(errand.end(1), errand.end())


def _is_for_another(text: str, said: Sequence[Word], names: frozenset[str]) -> bool:
    """ "For Mum", "Graham's tablets", or "Mum" alone. "Mother" alone is a field of a form."""
    is_marked = any(word.text in ("for", "'s") for word in said)
    if not is_marked and len(said) > 1:
        return False
    for first, after, figure in references(text, said, (), names, any_name=bool(names)):
        if not is_marked:
            return figure.role is Role.RELATIVE and figure.sex is not None and not said[0].text.startswith(figure.name)
        is_own = figure.name in names or any(
            figure.name in nicknames_of(name) or name in nicknames_of(figure.name) for name in names
        )
        if figure.role in (Role.RELATIVE, Role.OTHER, Role.NAME) and not is_own:
            rest = {word.text for word in (*said[:first], *said[after:])}
            return rest <= KIN_MODIFIERS | BELONGINGS and all(word.text not in names for word in said)
    return False
