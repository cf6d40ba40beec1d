"""De-identification: identifiers removed, other words kept, and speed in CPU time.

Usage: python benchmarks/deid.py DATA [--baseline]   (DATA has deid_*/ and notes_mtsamples/)
--baseline measures stock Presidio too, and needs spaCy's en_core_web_lg on the path.
"""

import gzip
import json
import re
import sys
import time
from collections import Counter
from collections.abc import Callable
from difflib import SequenceMatcher
from pathlib import Path

from keepwell_deid import Deidentifier
from keepwell_profiler.environment import models_folder
from keepwell_profiler.vocabulary import load_vocabulary

# Labelled in some sets, but not identifiers under Safe Harbor: neither a leak nor a loss.
NEUTRAL_TYPES = {"TITLE", "NRP", "AGE", "GPE", "ORGANIZATION"}
HARMLESS = re.compile(
    "dr|mrs?|ms|miss|md|jr|sr|s|the|of|in|at|on|and|our|st|street|road|avenue|ave|apt|suite|unit|box|po|hospital"
    "|medical|med|center|centre|ctr|clinic|health|healthcare|general|university|county|city|mrn|id|no|number|ssn|ext"
    "|last|next|this|weeks?|months?|years?|ago|days?|(?:yester|to|mon|tues|wednes|thurs|fri|satur|sun)day",
    re.IGNORECASE,
)
NOTES = 200


def keepwell() -> Callable[[str], str]:
    vocabulary = load_vocabulary(models_folder())
    engine = Deidentifier(models_folder(), lambda text: [(m.start, m.end) for m in vocabulary.find(text)])
    return lambda text: engine.deidentify(text).text


def stock_presidio() -> Callable[[str], str]:
    import en_core_web_lg  # noqa: F401  (fail here, rather than let Presidio download it)
    from presidio_analyzer import AnalyzerEngine
    from presidio_anonymizer import AnonymizerEngine

    analyzer, anonymizer = AnalyzerEngine(), AnonymizerEngine()
    return lambda text: anonymizer.anonymize(text, analyzer.analyze(text, "en")).text


def score(record: dict, output: str) -> Counter[str]:
    """An identifier is removed if no telling word of it survives. A date's year may."""
    tokens = list(re.finditer(r"\w+", record["text"]))
    matcher = SequenceMatcher(None, [token[0] for token in tokens], re.findall(r"\w+", output), autojunk=False)
    survivors = {i for start, _, size in matcher.get_matching_blocks() for i in range(start, start + size)}
    others = {i for i, token in enumerate(tokens) if not HARMLESS.fullmatch(token[0])}
    telling, counts = set(others), Counter[str]()
    for span in record["spans"]:
        inside = {i for i in telling if tokens[i].start() < span["end"] and tokens[i].end() > span["start"]}
        others -= inside
        if "DATE" in span["type"]:
            inside = {i for i in inside if not re.fullmatch(r"(19|20)\d\d", tokens[i][0])}
        if inside and span["type"] not in NEUTRAL_TYPES:
            counts.update(identifiers=1, removed=int(not inside & survivors))
    counts.update(words=len(others), kept=len(others & survivors))
    return counts


def seconds(clean: Callable[[str], str], texts: list[str]) -> float:
    start = time.process_time()
    for text in texts:
        clean(text)
    return time.process_time() - start


def main(data: Path) -> None:
    with gzip.open(data / "notes_mtsamples/records.jsonl.gz", "rt", encoding="utf-8") as lines:
        notes = [json.loads(line)["text"] for line in lines]
    for load in (keepwell, stock_presidio) if "--baseline" in sys.argv else (keepwell,):
        clean = load()
        for path in sorted(data.glob("deid_*/records.jsonl")):
            records = [json.loads(line) for line in path.read_text("utf-8").split("\n") if line]
            for half, rows in (("even", records[::2]), ("odd", records[1::2])):
                total = sum((score(row, clean(row["text"])) for row in rows), Counter[str]())
                removed, kept = total["removed"] / total["identifiers"], total["kept"] / total["words"]
                print(f"{load.__name__} {path.parent.name}, {half} rows: removed {removed:.1%}, kept {kept:.1%}")
        speed = sum(map(len, notes[:NOTES])) / seconds(clean, notes[:NOTES])
        print(f"{load.__name__}: {speed:,.0f} characters a second")
    # Every tenth note makes the short text, so that it is like the long one. Each engine starts with no verdicts.
    short, long = "\n".join(notes[:800:10]), "\n".join(notes[:800])
    ratio = seconds(keepwell(), [long]) / seconds(keepwell(), [short])
    print(f"one text {len(long) / len(short):.1f} times as long takes {ratio:.1f} times as long")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
