"""Usefulness and subjects on labelled households: `python benchmarks/sorting.py HOUSEHOLDS`.

Each household is a folder with `files/` and a `truth.json` that lists its `useless` paths and its `people`.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from keepwell_profiler.reading import read_file
from keepwell_profiler.reading.document import RawDocument
from keepwell_profiler.sorting.identity import Footing
from keepwell_profiler.sorting.portions import sort
from keepwell_profiler.sorting.screening import file_refusal


def main(households: Path) -> None:
    tally: Counter[str] = Counter()
    for labels in sorted(households.glob("*/truth.json")):
        truth, folder = json.loads(labels.read_text("utf-8")), labels.parent / "files"
        named = set()
        for path in filter(Path.is_file, folder.rglob("*")):
            documents = [] if file_refusal(path.name) else [d for d in read_file(path) if isinstance(d, RawDocument)]
            useful = [p for d in documents for p in sort(d, b"benchmark").portions if p.classification.useful]
            named |= {p.clues.subjects[0].names[0].label for p in useful if p.clues.footing is Footing.FIRM}
            tally["files"] += 1
            tally["usefulness right"] += bool(useful) != (path.relative_to(folder).as_posix() in truth["useless"])
        people = {person["name"] for person in truth["people"]}
        tally.update({"people": len(people), "people found": len(people & named), "others": len(named - people)})
    print(dict(tally))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
