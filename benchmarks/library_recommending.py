"""Compares the four prompting strategies with no prompting, by nDCG@5 and a paired t-test over invented readers.

Usage: python benchmarks/library_recommending.py DATA WORK [SECONDS]
Descriptions are kept in WORK, so a run that stops after SECONDS goes on from there the next time.
"""

import json
import math
import sys
import time
from itertools import product
from pathlib import Path

import numpy as np
import yaml
from library_search import open_library, read_topics
from scipy.stats import ttest_rel

from keepwell_profiler.environment import models_folder
from keepwell_profiler.library.articles import Strategy
from keepwell_profiler.library.describing import describe, enriched
from keepwell_profiler.library.taste import Taste
from keepwell_profiler.models import Models


def ndcg(ranking, suits):
    gains = [1 / math.log2(place + 2) for place in range(5)]
    return sum(gain for gain, title in zip(gains, ranking, strict=False) if title in suits) / sum(gains[: len(suits)])


def main():
    data, work = Path(sys.argv[1]), Path(sys.argv[2])
    deadline = time.monotonic() + float(sys.argv[3] if sys.argv[3:] else "inf")
    readers = yaml.safe_load(Path(__file__).with_name("library_readers.yaml").read_text("utf-8"))
    models = Models(models_folder())
    library = open_library(read_topics(data), work, models)
    meanings = library.index().meanings
    titles = {title for reader in readers for title in (reader["liked"], *reader["suits"])}
    pool = {article.title: article for article in library.articles() if article.title in titles}
    liked = [pool[reader["liked"]] for reader in readers]

    kept = work / "descriptions.json"
    described = json.loads(kept.read_text()) if kept.exists() else {}
    for strategy, title in product(list(Strategy)[1:], pool):
        if time.monotonic() > deadline:
            sys.exit(f"{len(described)} of {4 * len(pool)} descriptions are written.")
        if f"{strategy}:{title}" not in described:
            described[f"{strategy}:{title}"] = describe(pool[title], liked, strategy, meanings, models.chat)
            kept.write_text(json.dumps(described))

    scores = {}
    for strategy in Strategy:
        vectors = {title: meanings.vector(article.id) for title, article in pool.items()}
        if strategy is not Strategy.NONE:
            written = models.embedder.embed([described[f"{strategy}:{title}"] for title in pool])
            vectors = {title: enriched(vectors[title], row) for title, row in zip(pool, written, strict=True)}
        scores[strategy] = []
        for reader, article in zip(readers, liked, strict=True):
            taste = Taste(list(models.embedder.embed([reader["summary"]], query=True)), [meanings.vector(article.id)])
            ranking = sorted(titles - {article.title}, key=lambda title: -taste.affinity(vectors[title]))
            scores[strategy].append(ndcg(ranking, reader["suits"]))
        test = ttest_rel(scores[strategy], scores[Strategy.NONE])
        print(f"{strategy}: nDCG@5 {np.mean(scores[strategy]):.3f}, t={test.statistic:.2f}, p={test.pvalue:.2f}")
    print(f"{len(readers)} readers, {len(pool)} articles")


if __name__ == "__main__":
    main()
