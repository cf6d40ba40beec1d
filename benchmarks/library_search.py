"""Compares search with plain BM25 on the MedlinePlus topics, by a paired t-test on reciprocal rank.

Usage: python benchmarks/library_search.py DATA WORK [SET...] [--show]
WORK is a folder that keeps the library between runs. The sets are those of `query_sets`.
"""

import gzip
import json
import sqlite3
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import yaml
from scipy.stats import ttest_rel

from keepwell_profiler.environment import models_folder
from keepwell_profiler.library.library import Library
from keepwell_profiler.library.words import words
from keepwell_profiler.models import Models
from keepwell_profiler.vocabulary import load_vocabulary


def read_topics(data):
    with gzip.open(data / "knowledge/medlineplus/topics_english_2024.jsonl.gz") as lines:
        return [json.loads(line) for line in lines]


def open_library(topics, work, models):
    """The topics as Markdown handouts: titles and text, with none of the publisher's synonyms."""
    library = Library(work, models, load_vocabulary(models.folder))
    if library.is_empty:
        (work / "topics").mkdir(parents=True, exist_ok=True)
        for topic in topics:
            text = "\n\n".join([f"# {topic['title']}", *topic["chunks"]])
            (work / "topics" / f"{topic['id']}.md").write_text(text, "utf-8")
        library.add(work / "topics")
    return library


def linked_conditions(data, topics):
    """NLM's conditions that link to a topic, each with that topic's title."""
    titles = {topic["url"].rsplit("/", 1)[1]: topic["title"] for topic in topics}
    with gzip.open(data / "knowledge/nlm-conditions/cond_proc_download.json.gz") as file:
        for condition in json.load(file):
            pages = (url.rsplit("/", 1)[-1] for url, _ in condition["info_link_data"])
            if linked := [titles[page] for page in pages if page in titles]:
                yield condition, linked


def query_sets(data, topics):
    own = yaml.load(Path(__file__).with_name("library_queries.yaml").read_text("utf-8"), yaml.BaseLoader)
    sample = map(json.loads, (data / "eval/library/records.jsonl").read_text("utf-8").splitlines())
    nlm = defaultdict(set)
    for condition, linked in linked_conditions(data, topics):
        nlm["name", condition["consumer_name"]].update(linked)
        for synonym in condition["synonyms"][:1]:
            nlm["synonym", synonym].update(linked)
        for code in (condition.get("icd10cm") or [])[:1]:
            nlm["code", code["code"].rstrip("?")].update(linked)
    conditions = [(kind, query, linked) for (kind, query), linked in sorted(nlm.items())]
    return {
        "tuning": [(kind, query, titles) for kind, cases in own.items() for query, titles in cases.items()],
        "nlm-tuning": conditions[::5],
        "nlm": [case for number, case in enumerate(conditions) if number % 5 in (2, 3)],
        "sample": [(case["kind"], case["query"], case["titles"]) for case in sample],
    }


def plain_bm25(topics):
    index = sqlite3.connect(":memory:")
    index.execute("CREATE VIRTUAL TABLE topics USING fts5(title, text, tokenize = 'porter unicode61')")
    index.executemany("INSERT INTO topics VALUES (?, ?)", ((t["title"], " ".join(t["chunks"])) for t in topics))
    sql = "SELECT title FROM topics WHERE topics MATCH ? ORDER BY rank LIMIT 10"
    return lambda query: [title for (title,) in index.execute(sql, [" OR ".join(f'"{w}"' for w in words(query))])]


def reciprocal_rank(found, right):
    return next((1 / place for place, title in enumerate(found, 1) if title in right), 0)


def main():
    data, work, *chosen = (argument for argument in sys.argv[1:] if argument != "--show")
    topics = read_topics(Path(data))
    library, baseline = open_library(topics, Path(work), Models(models_folder())), plain_bm25(topics)
    sets = query_sets(Path(data), topics)
    for name in chosen or sets:
        ranks = defaultdict(list)
        for kind, query, right in sets[name]:
            results = library.search(query)
            found = [hit.article.title for hit in results.hits]
            pair = reciprocal_rank(found, right), reciprocal_rank(baseline(query), right)
            ranks["all"].append(pair)
            ranks[kind].append(pair)
            if pair[0] < 1 / 3 and "--show" in sys.argv:
                print(f"  {query} [{results.corrected}] wants {sorted(right)}, got {found[:3]}")
        for kind, pairs in ranks.items():
            ours, plain = np.array(pairs).T
            test = ttest_rel(ours, plain)
            print(
                f"{name} {kind} (n={len(pairs)}): hit@3 {(ours > 0.3).mean():.3f} against {(plain > 0.3).mean():.3f},"
                f" MRR {ours.mean():.3f} against {plain.mean():.3f}, t={test.statistic:.1f}, p={test.pvalue:.1g}"
            )


if __name__ == "__main__":
    main()
