"""Reads tick boxes and yes-or-no answers."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise

from keepwell_profiler.observing.cues import Effect
from keepwell_profiler.observing.doses import amount_at
from keepwell_profiler.observing.pieces import Target
from keepwell_profiler.observing.sentences import Span


class Answer(Enum):
    YES = auto()
    NO = auto()
    BLANK = auto()


_BOX = r"(?:\[[ xX✓✔]?\]|\([ xX]\)|[☐☑☒])"
_BOXES = re.compile(_BOX)
_UNSURE = r"(?:unsure|not sure|don['’]t know|unknown|n/a)"
_OPTION = rf"(?:yes|no|y|n|never|{_UNSURE})\b"
_BOXED_CHOICE = re.compile(
    rf"(?:{_BOX} ?{_OPTION}[\s/|,]*){{2,3}}|(?:\b{_OPTION} ?{_BOX}[\s/|,]*){{2,3}}|{_BOX} ?(?:yes|no)\b(?! [a-z])",
    re.IGNORECASE,
)
_WORDED = re.compile(
    r"(?P<open>\b(?:yes|y) ?[/|] ?(?:no|n)\b|\byes +no\b)"
    r"|[(\[](?P<bracketed>yes|no)[)\]]"
    r"|(?:(?:[:?=|]|\s[-–—]|\.\.|__)\s*(?P<answer>yes|no|y|n|none|nil|never|denied|denies|false|true|n/a"
    r"|(?:not|none|nil) (?:present|at present|currently|known|seen|noted|found|reported)"
    r"|no (?:history|signs?|evidence))"
    r"|(?<=[\w)]) +(?P<bare>(?-i:Yes|No|YES|NO|Y|N)))"
    r"(?=\s*(?:$|[,;|(]|\.(?! ?\d)|[-–—] )|\s\s|(?(answer) (?-i:[A-Z][a-z])|(?!)))",
    re.IGNORECASE,
)
_SEVERAL = re.compile(r"\bor\b|/|e\.g|such as|,")  # a yes to these does not say which
_YES = frozenset({"yes", "y", "true"})
_DOUBTS = {Effect.CONDITIONAL, Effect.SUSPECTED, Effect.NAMED, Effect.CONSIDERED, Effect.DENIED}


def answers(text: str, sentence: Span) -> list[tuple[Span, Answer]]:
    """Each question in the sentence, with its answer."""
    found = list(_choices(text, sentence))
    if not found:
        found = list(_ticks(text, sentence))
    return found or list(_worded(text, sentence))


def apply_answers(text: str, found: Sequence[tuple[Span, Answer]], targets: Sequence[Target]) -> list[Target]:
    """Marks the targets, and leaves out those that the form only offers."""
    kept = list(targets)
    for question, answer in found:
        asked = [target for target in targets if question.start <= target.start < question.end]
        carried = {Effect.DENIED} if question != found[0][0] else set()  # from the answer before
        either = len(asked) > 1 and _SEVERAL.search(text, asked[0].end, asked[-1].start) is not None
        for target in asked:
            dosed = amount_at(text, target.end, question.end) is not None
            if answer is Answer.BLANK:
                # A form prints no doses: one that has them is a slip for reordering the person's own medicines.
                if not dosed:
                    kept.remove(target)
            elif answer is Answer.NO and dosed:
                continue  # it answers something else, such as "repeats"
            elif answer is Answer.NO:
                target.effects = target.effects - _DOUBTS - {Effect.PRESENT} | {Effect.DENIED}
                target.use = None
            elif either:
                target.effects.add(Effect.SUSPECTED)
            else:
                target.ticked = True
                target.effects = target.effects - {Effect.CONDITIONAL} - carried | {Effect.PRESENT}
    return kept


def _is_ticked(box: str) -> bool:
    return box.strip("[]() ☐") != ""


def _choices(text: str, sentence: Span) -> Iterator[tuple[Span, Answer]]:
    start = sentence.start
    for choice in _BOXED_CHOICE.finditer(text, *sentence):
        options = re.findall(_OPTION, _BOXES.sub(" ", choice[0]).lower())
        boxes = _BOXES.findall(choice[0])
        ticked = [option for option, box in zip(options, boxes, strict=False) if _is_ticked(box)]
        answer = Answer.BLANK
        if len(ticked) == 1 and not re.fullmatch(_UNSURE, ticked[0]):
            answer = Answer.YES if ticked[0] in _YES else Answer.NO
        leading = not any(c.isalpha() for c in text[sentence.start : choice.start()]) or start < 0
        if leading:
            following = _BOXES.search(text, choice.end(), sentence.end)
            yield Span(choice.end(), following.start() if following else sentence.end), answer
            start = -1
        else:
            yield Span(start, choice.start()), answer
            start = choice.end()


def _ticks(text: str, sentence: Span) -> Iterator[tuple[Span, Answer]]:
    boxes = list(_BOXES.finditer(text, *sentence))
    if not boxes:
        return
    trailing = not any(c.isalpha() for c in text[boxes[-1].end() : sentence.end])
    edges = [box.start() for box in boxes]
    spans = pairwise([sentence.start, *edges] if trailing else [*edges, sentence.end])
    for box, (start, end) in zip(boxes, spans, strict=True):
        yield Span(start, end), Answer.YES if _is_ticked(box[0]) else Answer.BLANK


def _worded(text: str, sentence: Span) -> Iterator[tuple[Span, Answer]]:
    start = sentence.start
    for match in _WORDED.finditer(text, *sentence):
        question = text[start : match.start()]
        if cut := max(question.rfind(";"), question.rstrip("| ").rfind("|"), 0):
            start += cut
        elif "," in question and "?" not in question + match[0] and not re.search(r"\bor\b", question):
            start += question.rindex(",")
        word = (match["answer"] or match["bracketed"] or match["bare"] or "").lower()
        answer = Answer.BLANK if word in ("", "n/a") else Answer.YES if word in _YES else Answer.NO
        yield Span(start, match.start()), answer
        start = match.end()
