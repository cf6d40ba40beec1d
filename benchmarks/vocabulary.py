"""Checks the vocabulary's brands against the FDA's directory, and times it. Usage: vocabulary.py DATA_FOLDER"""

import csv
import gzip
import json
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

from keepwell_profiler.environment import models_folder
from keepwell_profiler.vocabulary import Kind, Vocabulary, load_vocabulary


def check_brands(vocabulary: Vocabulary, directory: Path) -> None:
    substances = defaultdict(set)
    with gzip.open(directory, "rt", encoding="latin-1") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            substances[row["PROPRIETARYNAME"].lower()].update(filter(None, [row["SUBSTANCENAME"]]))
    medicines = [concept for concept in vocabulary.concepts if concept.kind is Kind.MEDICATION]
    brands = [(b, m) for m in medicines for b in vocabulary.synonyms(m) if b[0].isupper() and substances[b.lower()]]
    differing = [
        f"{brand} ({medicine.name})"
        for brand, medicine in brands
        if not any(medicine.is_a(m.concept.name) for text in substances[brand.lower()] for m in vocabulary.find(text))
    ]
    print(f"brands that agree: {len(brands) - len(differing)} of {len(brands)}; others:", ", ".join(differing))


def main(data: Path) -> None:
    with gzip.open(data / "eval/notes_mtsamples/records.jsonl.gz", "rt", encoding="utf-8") as file:
        notes = [json.loads(line)["text"] for line in file]
    start = time.process_time()
    vocabulary = load_vocabulary(models_folder())
    loaded = time.process_time()
    found = sum(len(vocabulary.find(note)) for note in notes)
    speed = sum(map(len, notes)) / (time.process_time() - loaded) / 1e6
    print(f"load {loaded - start:.2f} s; {found} matches at {speed:.1f} million characters a second")
    print(dict(Counter(concept.kind.value for concept in vocabulary.concepts)))
    check_brands(vocabulary, data / "knowledge/fda-ndc/product.txt.gz")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
