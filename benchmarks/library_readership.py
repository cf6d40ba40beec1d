"""Trains the lay-or-expert classifier, and tests it on articles and on sources that it did not see.

Usage: python benchmarks/library_readership.py DATA [--write]
"""

import gzip
import json
import sys
import zlib
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from keepwell_profiler.library.articles import Draft
from keepwell_profiler.library.importing.sources import read_articles
from keepwell_profiler.library.outline import passages
from keepwell_profiler.library.readership import WEIGHTS, features

LAY = ["MedlinePlus", "NIDDK", "NHLBI", "patient leaflet"]
EXPERT = ["prescribing information"]
UNSEEN = ["NIHSeniorHealth", "CDC", "drug facts", "clinical notes"]


def sources(data):
    """Each source's articles, as a subject and its passages."""
    found = defaultdict(list)
    for archive in ("medquad/medquad.tar.gz", "dailymed-spl/spl.tar.gz"):
        for draft in read_articles(data / "knowledge" / archive):
            if isinstance(draft, Draft):
                source = draft.title.split(": ")[-1] if "spl" in archive else draft.publisher.split(",")[0]
                texts = [text for section in draft.sections for text in passages(section.text) if len(text) > 120]
                found[source].append((draft.title.split()[0], texts))
    with gzip.open(data / "eval/notes_mtsamples/records.jsonl.gz") as notes:
        found["clinical notes"] = [("", list(passages(json.loads(note)["text"]))) for note in notes]
    return {source: [article for article in articles if article[1]] for source, articles in found.items()}


def held_back(subject):
    return zlib.crc32(subject.encode()) % 4 == 0


def train(found):
    rows = [
        (subject, features(text), source in EXPERT)
        for source in LAY + EXPERT
        for subject, texts in found[source]
        for text in texts
        if not held_back(subject)
    ]
    # A word counts only if many subjects of both kinds use it, so that the model learns style and not medicines' names.
    spread = Counter((word, expert) for _, word, expert in {(s, w, e) for s, row, e in rows for w in row})
    common = {word for word, _ in spread if spread[word, True] >= 12 or spread[word, False] >= 100}
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform({k: v for k, v in row.items() if k in common} for _, row, _ in rows).toarray()
    model = LogisticRegression(l1_ratio=1, C=0.1, solver="liblinear", fit_intercept=False, random_state=0)
    model.fit(matrix, [expert for _, _, expert in rows])
    weights = zip(vectorizer.feature_names_, model.coef_[0].round(2), strict=True)
    return {name: float(weight) for name, weight in sorted(weights, key=lambda pair: pair[1]) if weight}


def main():
    found = sources(Path(sys.argv[1]))
    weights = train(found)
    for source in LAY + EXPERT + UNSEEN:
        tested = [texts for subject, texts in found[source] if source in UNSEEN or held_back(subject)]
        odds = [np.array([sum(weights.get(k, 0) * v for k, v in features(t).items()) for t in ts]) for ts in tested]
        expert = sum((1 / (1 + np.exp(-each))).mean() > 0.5 for each in odds)
        print(f"{source}: {expert} of {len(odds)} articles, {(np.concatenate(odds) > 0).mean():.0%} of passages expert")
    if "--write" in sys.argv:
        head = "# Logistic regression: above zero speaks for a clinician. Made by benchmarks/library_readership.py.\n"
        WEIGHTS.write_text(head + "".join(f"{name}: {weight}\n" for name, weight in weights.items()))


if __name__ == "__main__":
    main()
