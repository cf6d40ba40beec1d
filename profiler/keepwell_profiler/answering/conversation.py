"""One person's questions, each taken along the whole answer path."""

import threading
from collections.abc import Generator, Iterator
from concurrent.futures import Future
from contextlib import closing, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from keepwell_profiler.answering.answer import Alerts, Answer, Event, Ground, Sentence, joined
from keepwell_profiler.answering.background import StoppedError, in_background, result_of
from keepwell_profiler.answering.checking import fault_in
from keepwell_profiler.answering.circumstances import Circumstances
from keepwell_profiler.answering.draft import Draft, Point
from keepwell_profiler.answering.explaining import explain
from keepwell_profiler.answering.following import in_context
from keepwell_profiler.answering.preferences import Style
from keepwell_profiler.answering.prompt import for_reader, messages, object_prompt, opening_messages
from keepwell_profiler.answering.routing import Routed, route
from keepwell_profiler.errors import KeepwellError
from keepwell_profiler.models import Finish
from keepwell_storage.errors import VaultError
from keepwell_storage.records import SafeText

if TYPE_CHECKING:
    from keepwell_profiler.answering.adviser import Adviser

LONGEST_QUESTION = 4000
_TOKENS_PER_WORD = 1.6
_SPARE_TOKENS = 16
_LONGEST_NOTE = 45  # words


class Conversation:
    """Holds only the numbers of its exchanges. Facts and earlier questions are read afresh for each answer."""

    def __init__(self, adviser: "Adviser", person: int, use_model: bool, resume: bool) -> None:
        self._adviser = adviser
        self._person = person
        self._use_model = use_model
        self._exchanges = {exchange.id for exchange in adviser.vault.history.of_person(person)} if resume else set()
        self._stopping = threading.Event()

    def warm(self) -> threading.Thread:
        """Load, in the background, what the first question would wait for."""

        def load() -> None:
            with suppress(KeepwellError, VaultError):  # the first real use reports it
                if self._use_model:
                    self._adviser.models.chat.warm(opening_messages(self._adviser.prompt(self._person)))
                self._deidentified("")
                self._adviser.safety.warm()

        thread = threading.Thread(target=load, daemon=True)
        thread.start()
        return thread

    def stop(self) -> None:
        """End the answer in hand, from any thread. It is not kept."""
        self._stopping.set()

    def answer(self, question: str, follow_up: bool = True) -> Answer:
        *_, last = self.ask(question, follow_up)
        if not isinstance(last, Answer):
            raise KeepwellError("The answer was stopped. Ask again.")
        return last

    def ask(self, question: str, follow_up: bool = True) -> Generator[Event, None, None]:
        """Alerts first, then each sentence once it is checked, then the whole answer."""
        if not question.strip():
            raise KeepwellError("The question is empty. Type what you would like to know.")
        if len(question) > LONGEST_QUESTION:
            raise KeepwellError(f"A question can be at most {LONGEST_QUESTION:,} characters long. Shorten it.")
        self._stopping = threading.Event()
        return self._until_stopped(self._events(question, follow_up, self._stopping), self._stopping)

    @staticmethod
    def _until_stopped(events: Generator[Event, None, None], stop: threading.Event) -> Generator[Event, None, None]:
        try:
            with closing(events), suppress(StoppedError):
                while not stop.is_set() and (event := next(events, None)):
                    yield event
        finally:
            stop.set()  # frees the model if the generator was closed or interrupted

    def _events(self, asked: str, follow_up: bool, stop: threading.Event) -> Generator[Event, None, None]:
        adviser = self._adviser
        profile = adviser.profile(self._person)
        style = adviser.style(profile)
        prompt = object_prompt(profile, style)
        whole = in_context(asked, self._earlier() if follow_up else (), adviser.shelf, adviser.vocabulary)
        notices: list[str] = []
        alerts = adviser.safety.emergencies(asked, profile) + adviser.safety.check_question(whole, profile)
        yield Alerts(tuple(alerts))

        safe = self._deidentified(asked)
        routed = result_of(in_background(route, adviser, whole, profile, style, alerts), stop)
        notices += routed.notices
        sentences: list[Sentence] = []
        for sentence in self._sentences(routed, prompt, safe, style, stop, notices):
            sentences.append(sentence)
            yield sentence

        answer = explain(Answer(asked, routed.draft.ground, tuple(alerts), tuple(sentences), prompt=prompt), routed)
        try:
            answer = replace(answer, exchange=self._keep(result_of(safe, stop), answer, routed, stop))
        except (KeepwellError, VaultError) as error:
            notices.append(f"This question was not added to the history. {error}")
        yield replace(answer, notices=tuple(dict.fromkeys(notices)))

    def _sentences(
        self,
        routed: Routed,
        prompt: str,
        question: Future[SafeText],
        style: Style,
        stop: threading.Event,
        notices: list[str],
    ) -> Iterator[Sentence]:
        """The model words the opening. If it cannot, or its words fail a check, the note's own stand."""
        draft = routed.draft
        advice = draft.ground in (Ground.NOTES, Ground.RELATED)
        opening = _opening(draft) if self._use_model else None
        for point in draft.points:
            text, worded = for_reader(point.text, style.reader) if advice else point.text, None
            if point is opening:
                try:
                    worded = self._worded(text, result_of(question, stop), prompt, routed.person, stop)
                except KeepwellError as error:
                    notices.append(f"This answer is in the notes' own words. {error}")
            listed = advice and style.as_list
            yield Sentence("• " * listed + (worded or text), bool(worded), point.opens_paragraph or listed)

    def _worded(
        self, note: str, question: SafeText, prompt: str, person: Circumstances, stop: threading.Event
    ) -> str | None:
        most = int(_TOKENS_PER_WORD * len(note.split())) + _SPARE_TOKENS

        def write() -> str | None:
            reply = ""
            with closing(self._adviser.models.chat.stream(messages(prompt, question, note), max_tokens=most)) as pieces:
                for piece in pieces:
                    reply += piece.text
                    if stop.is_set():
                        return None
                    if piece.finish is Finish.COMPLETE or (piece.text.endswith(".") and not reply[-2:-1].isdigit()):
                        said = " ".join(reply.split())
                        return None if fault_in(said, note, question, person, self._adviser.vocabulary) else said
            return None

        return result_of(in_background(write), stop)

    def _earlier(self) -> list[str]:
        if not self._exchanges:
            return []
        history = self._adviser.vault.history.of_person(self._person)
        return [exchange.question for exchange in history if exchange.id in self._exchanges]

    def _deidentified(self, text: str) -> Future[SafeText]:
        return in_background(self._adviser.deidentify, text, self._person)

    def _keep(self, question: SafeText, answer: Answer, routed: Routed, stop: threading.Event) -> int:
        shown = [] if answer.ground is Ground.ALERT else [alert.text for alert in answer.alerts]
        text = SafeText("\n".join([*shown, joined(answer.sentences)]))
        if question != answer.question and (answer.alerts or answer.ground is not Ground.RECORD):
            # An alert or a refusal can repeat a word of the question.
            text = result_of(self._deidentified(text), stop)
        # Withdrawing a file must also take what the person or the model said of its facts.
        spoken = " ".join([question, *(sentence.text for sentence in answer.sentences if sentence.by_model)])
        names = {match.concept.name for match in self._adviser.vocabulary.find(spoken)}
        named = (item.fact for item in routed.person.items if item.fact and any(map(item.concept.is_a, names)))
        facts = (*answer.facts, *named)
        documents = [seen.source.document for fact in facts for seen in (*fact.evidence, *fact.conflicts)]
        documents += (point.document for point in routed.draft.points if point.document)
        exchange = self._adviser.vault.history.add(self._person, routed.person.profile.today, question, text, documents)
        self._exchanges.add(exchange)
        return exchange


def _opening(draft: Draft) -> Point | None:
    first = (point for point in draft.points[:4] if point.wordable and len(point.text.split()) <= _LONGEST_NOTE)
    return next(first, None)
