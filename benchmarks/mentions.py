"""Mention recall, and agreement on denial, against two labelled sets. Usage: python benchmarks/mentions.py DATA"""

import json
import sys
from collections import Counter
from pathlib import Path

from keepwell_profiler.environment import models_folder
from keepwell_profiler.observing import read_concepts
from keepwell_profiler.vocabulary import load_vocabulary


def main(data: Path) -> None:
    vocabulary = load_vocabulary(models_folder())
    for name in ("mentions_ctakes", "mentions_medcat"):
        labelled: Counter[str] = Counter()
        found: Counter[str] = Counter()
        for line in (data / name / "records.jsonl").read_text("utf-8").splitlines():
            record = json.loads(line)
            read = read_concepts(record["text"], vocabulary)
            for mention in record["mentions"]:
                if not mention.get("correct", True):
                    continue
                overlapping = [a for a in read if a.match.start < mention["end"] and mention["start"] < a.match.end]
                kind = mention.get("type", "disease")
                labelled[kind] += 1
                found[kind] += bool(overlapping)
                if overlapping and "negated" in mention:
                    labelled["denial agrees"] += 1
                    found["denial agrees"] += any(a.status == "absent" for a in overlapping) == mention["negated"]
        for kind, count in labelled.most_common():
            print(f"{name}  {kind}: {found[kind]} of {count} ({found[kind] / count:.0%})")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
