"""Median warm seconds to the alerts, the first checked sentence, the whole answer and a stop; and the model's share.

Usage: python benchmarks/answers_waiting.py FOLDER   (one person's files)
"""

import statistics
import sys
import threading
import time
from pathlib import Path

from keepwell_profiler.answering.answer import Alerts, Answer, Sentence
from keepwell_profiler.workspace import Workspace

QUESTIONS = (
    "What could I have for lunch at work?",
    "How do I start lifting weights?",
    "I feel stressed all the time, what can I do?",
    "What eases a sore throat?",
    "I'm constipated, what helps?",
    "How do I cut down on salt?",
    "What should I do in a heatwave?",
    "How do I look after my teeth?",
    "What helps with jet lag?",
    "How can I lose some weight?",
)


def main() -> None:
    seconds: dict[str, list[float]] = {"alerts": [], "first sentence": [], "whole answer": []}
    worded = []
    with Workspace.in_memory() as workspace:
        list(workspace.scan([Path(sys.argv[1])], use_model=False))
        conversation = workspace.adviser.conversation(workspace.people.find(None).id)
        conversation.answer("How do I prevent falls?")
        for question in QUESTIONS:
            started, reached = time.perf_counter(), {}
            for event in conversation.ask(question, follow_up=False):
                reached.setdefault(type(event), time.perf_counter() - started)
            for name, kind in zip(seconds, (Alerts, Sentence, Answer), strict=True):
                seconds[name].append(reached[kind])
            worded += [sentence.text for sentence in event.sentences if sentence.by_model]
        started = time.perf_counter()
        threading.Timer(0.5, conversation.stop).start()
        list(conversation.ask(QUESTIONS[0], follow_up=False))
        seconds["stop"] = [time.perf_counter() - started - 0.5]
    for name, each in seconds.items():
        print(f"{name}: {statistics.median(each):.2f} s")
    print(f"The model's sentence passed in {len(worded)} of {len(QUESTIONS)}:", *worded, sep="\n  ")


if __name__ == "__main__":
    main()
