"""The meta-prompt's wording, as messages for the model and as text for the user to read."""

from dataclasses import dataclass
from functools import cache

from keepwell_profiler.corroborating.topics import DATA
from keepwell_profiler.datafiles import load_data
from keepwell_profiler.models import Message, Role


@dataclass(frozen=True)
class _Example:
    first: str
    answer: str
    second: str = ""


@dataclass(frozen=True)
class FewShot:
    instruction: str
    question: str
    examples: tuple[_Example, ...]

    def ask(self, first: str, second: str = "", opening: str = "") -> list[Message]:
        """Each text is put on one line, so that it cannot pass for another field of the question."""
        messages = [Message(Role.SYSTEM, self.instruction)]
        for example in self.examples:
            question = self.question.format(first=example.first, second=example.second)
            messages += [
                Message(Role.USER, question),
                Message(Role.ASSISTANT, example.answer, example is self.examples[-1]),
            ]
        question = self.question.format(first=" ".join(first.split()), second=" ".join(second.split()))
        return [*messages, Message(Role.USER, question), *([Message(Role.ASSISTANT, opening)] if opening else [])]


@dataclass(frozen=True)
class Prompts:
    proposal: FewShot
    check: FewShot
    summary: FewShot


@cache
def prompts() -> Prompts:
    return load_data(DATA / "prompts.yaml", Prompts)


def meta_prompt_text() -> str:
    steps = {
        "1. Proposing an attribute": prompts().proposal.ask("<a passage>", "<a passage of an independent document>"),
        "2. Checking it against each passage alone": prompts().check.ask("<one passage>", "<the proposal>"),
        "3. Wording the summary": prompts().summary.ask("<confirmed facts>"),
    }
    return "\n\n".join(
        "\n".join([title, *(f"[{message.role}] {message.text}" for message in messages)])
        for title, messages in steps.items()
    )
