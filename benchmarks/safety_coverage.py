"""How much of two public references the safety rules cover. Usage: safety_coverage.py KNOWLEDGE_FOLDER [--show]"""

import csv
import gzip
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from keepwell_profiler.environment import models_folder
from keepwell_profiler.safety.items import MEDICINES, Item, Role
from keepwell_profiler.safety.rules import clashes
from keepwell_profiler.vocabulary import Concept, Kind, load_vocabulary

Pair = tuple[Concept, Concept]
VOCABULARY = load_vocabulary(models_folder())
LABEL_SECTIONS = {"34073-7": "label interactions", "34070-3": "label contraindications"}


def covered(pair: Pair) -> bool:
    return any(clashes([Item(pair[0], Role.PROPOSED), Item(pair[1], Role.PRESENT)]))


def core_concepts(text: str, *kinds: Kind) -> list[Concept]:
    matches = VOCABULARY.find(text)
    return [m.concept for m in matches if m.concept.kind in kinds and m.concept.core and not m.needs_context]


def listed_pairs(knowledge: Path) -> Iterator[tuple[str, Pair]]:
    with gzip.open(knowledge / "va-ndfrt-interactions/interactions.tsv.gz", "rt", encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            sides = [core_concepts(name, Kind.MEDICATION) for name in row["pair"].split("/")]
            if len(sides) == 2 and all(sides):
                yield f"VA {row['severity'].lower()}", (sides[0][0], sides[1][0])


def label_pairs(knowledge: Path) -> Iterator[tuple[str, Pair]]:
    """Every core medicine or condition that a section names counts, even one that it says does not interact."""
    with tarfile.open(knowledge / "dailymed-spl/spl.tar.gz") as archive:
        for file in filter(None, map(archive.extractfile, archive)):
            label = ElementTree.parse(file)
            for drug in core_concepts(label.findtext(".//{*}genericMedicine/{*}name", ""), Kind.MEDICATION)[:1]:
                for section in label.iterfind(".//{*}section"):
                    code = section.find("{*}code")
                    if name := LABEL_SECTIONS.get("" if code is None else code.get("code", "")):
                        kinds = (Kind.MEDICATION,) if name == "label interactions" else (*MEDICINES, Kind.CONDITION)
                        others = core_concepts(" ".join(section.itertext()), *kinds)
                        yield from ((name, (drug, other)) for other in others if not drug.is_a(other.name))


def main(knowledge: Path, show: bool) -> None:
    references: dict[str, set[Pair]] = {}
    for name, pair in (*listed_pairs(knowledge), *label_pairs(knowledge)):
        references.setdefault(name, set()).add(pair)
    for name, pairs in sorted(references.items()):
        missed = sorted(f"{one.name} + {other.name}" for one, other in pairs if not covered((one, other)))
        print(f"{name}: {len(pairs) - len(missed)} of {len(pairs)}", *(missed if show else ()), sep="\n  ")
    medicines = [concept for concept in VOCABULARY.concepts if concept.kind is Kind.MEDICATION]
    reached = {
        concept
        for clash in clashes([Item(c, Role.PRESENT) for c in medicines])
        for concept in (clash.first, clash.second)
    }
    print(f"core medicines with a rule against another medicine: {len(reached)} of {len(medicines)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--show" in sys.argv)
