"""Has the chat model describe an article, by one of four prompting strategies, to enrich its embedding."""

from collections.abc import Sequence
from textwrap import shorten

import numpy as np

from keepwell_profiler.datafiles import load_data
from keepwell_profiler.library.articles import Article, Strategy
from keepwell_profiler.library.meanings import Meanings, Vectors
from keepwell_profiler.library.words import DATA
from keepwell_profiler.models import ChatModel, Message, Role

_NEIGHBOURS = 2
_OPENING_CHARACTERS = 160
_TOKENS = 26


def describe(
    article: Article, liked: Sequence[Article], strategy: Strategy, meanings: Meanings, chat: ChatModel
) -> str:
    """The description is only embedded, never shown, so a mistake in it can misplace an article and no more."""
    others = [other for other in liked if other != article]
    others.sort(key=lambda other: -float(meanings.vector(other.id) @ meanings.vector(article.id)))
    prompt = f"Article: {article.title}. {shorten(article.opening, _OPENING_CHARACTERS, placeholder='…')}"
    if others and strategy in (Strategy.ENGAGEMENT, Strategy.BOTH):
        prompt += f"\nAlso liked: {'; '.join(other.title for other in others[:_NEIGHBOURS])}"
    task = load_data(DATA / "describing.yaml", dict[Strategy, str])[strategy]
    return chat.complete([Message(Role.SYSTEM, task, cache=True), Message(Role.USER, prompt)], max_tokens=_TOKENS).text


def enriched(original: Vectors, description: Vectors) -> Vectors:
    """Their mean, which ranks as joining the two end to end would."""
    return np.asarray((original + description) / 2)
